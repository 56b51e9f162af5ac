//! A strategy's sessions at the table. A [`Scenario`] says what is played, and a [`Summary`] how
//! the sessions end.

mod catalog;
mod distribution;
mod one;
mod player;
pub(crate) mod positions;
#[doc(hidden)]
pub mod sampled;
mod scenario;
mod standing_order;
pub(crate) mod summary;
#[cfg(test)]
mod tests;
mod trip;

pub use distribution::Distribution;
pub use one::{Ending, Session, Turn};
pub(crate) use player::Player;
pub use scenario::{BOTTOMLESS, Reason, Scenario, Visit};
pub use standing_order::StandingOrder;
pub use summary::Summary;
pub use trip::{TooSpread, Trip};

/// Is told of each share of a long job as it gets done. The shares add up to 1.
pub type Progress<'a> = &'a (dyn Fn(f64) + Sync);
