//! A game by hand. It states no rule of craps: every chip is moved by `craps::table`.
//!
//! A typed line is read as table [`talk`](crate::talk). The [`dealer`] carries out its orders on a copy of the
//! table, which the game's [`state`] keeps only if all of them were allowed. The [`sitting`] is the loop
//! around that, in which a [`standing`] order may bet too, and the [`screen`] shows it in words or on the [`felt`].

mod advice;
mod amounts;
mod calls;
mod dealer;
mod editor;
mod felt;
mod goal;
mod help;
mod hint;
mod log;
mod lowering;
mod next_roll;
mod offers;
mod quiz;
mod reckoning;
mod screen;
mod sitting;
mod standing;
mod state;
mod throw;
mod winners;

pub use log::RollLog;
pub use sitting::{Extras, sit_down};
pub use state::Game;

use crate::report::listed;

/// The dealer's words with a capital and a full stop. A name such as `hard-8` keeps its case.
fn sentence(words: &str) -> String {
    let starts_with_name = words.split(' ').next().is_some_and(|word| word.contains('-'));
    let (first, rest) =
        words.split_at_checked(usize::from(!starts_with_name)).unwrap_or(("", words));
    let stop = if words.ends_with(['.', '?']) { "" } else { "." };
    format!("{}{rest}{stop}", first.to_uppercase())
}
