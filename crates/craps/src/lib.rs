//! Craps: the rules, a table, strategies, and what they do to a bankroll.

mod chain;
pub mod estimate;
pub mod fairness;
pub mod pass_line;
pub mod rules;
pub mod session;
pub mod strategy;
pub mod table;
