//! Table talk: what a player types, as orders for the dealer.
//!
//! All that can be said is written in `grammar.txt`, and no word is ever skipped. Players use
//! little punctuation, and a number may be a bet or an amount, so a [`line`] often has several
//! [`readings`]. All of them are found. Then [`choose`] tries each, and takes one only if no other
//! would end differently. A line that is refused is answered with a [`guess`] at one that works.

mod choice;
mod grammar;
pub mod group;
pub mod guess;
mod kept_up;
mod kind;
pub mod line;
mod lookup;
mod meaning;
pub mod mistake;
mod objection;
mod order;
mod readings;
mod speech;
mod spelling;
mod target;
mod terminals;
#[cfg(test)]
mod tests;
mod words;

pub use choice::choose;
pub use kept_up::strategy_file;
pub use kind::Kind;
pub use objection::Objection;
pub use order::{Amount, Order, Share, Verb, Wording};
pub use target::{Owner, Target};
