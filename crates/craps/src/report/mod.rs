//! Results in words, rows and charts.

pub mod chart;
pub mod convergence;
pub mod odds;
pub mod scoreboard;
