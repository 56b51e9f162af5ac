//! What a player sees and types: prompts, report rows, progress and exit codes.

pub mod answers;
pub mod console;
pub mod program;
pub mod progress;
pub mod rows;
pub mod text;
