//! Table talk: what a player types, as orders for the dealer.
//!
//! All that can be said is written in `grammar.txt`, and no word is ever skipped. Players use
//! little punctuation, and a number may be a bet or an amount, so a [`line`] often has several
//! readings. All of them are found. Then [`choose`] tries each, and takes one only if no other
//! would end differently.

mod choice;
mod grammar;
pub mod group;
mod kept_up;
pub mod line;
pub mod mistake;
mod order;
mod target;
mod terminals;
mod words;

pub use choice::choose;
pub use kept_up::strategy_file;
pub use order::{Amount, Order, Share, Verb};
pub use target::{Owner, Target};
