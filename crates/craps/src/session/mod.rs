//! Sessions at the table: one, roll by roll; many, sampled; and all, exactly.

mod engine;
pub mod exact;
mod lookup;
mod machine;
mod one;
pub mod sampled;
mod summary;
#[cfg(test)]
mod tests;

pub use engine::{Engine, Reason, Visit};
pub use one::{Session, Turn};
pub use summary::{Endings, Summary};
