//! The table alone. Whole sessions are tested through the binary.
