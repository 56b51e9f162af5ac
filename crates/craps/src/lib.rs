//! Craps: the rules, a table to play at, strategies, and what they do to a bankroll.
//!
//! Nothing here prints, reads a file or knows an option. `DESIGN.md` explains the words and how
//! the parts fit together. The modules depend on each other in one direction:
//! [`exact`] → [`session`] → [`strategy`] → [`table`] → [`rules`].
//!
//! # A table by itself
//!
//! ```
//! use craps::table::{Bet, HouseRules, Refusal, Spot, Table};
//! use dice_core::dice::Roll;
//!
//! let four = Roll::from_faces(1, 3).unwrap();
//! let mut table = Table::new(HouseRules::USUAL, 100);
//! table.set(Bet::PASS, 10, |_| {})?;
//! table.roll(four, |_| {});
//!
//! // An action is done exactly as asked, or refused with the reason.
//! let odds = Spot::from(Bet::PASS).odds();
//! assert_eq!(table.set(odds, 50, |_| {}), Err(Refusal::TooLarge { spot: odds, most: 30 }));
//! table.set(odds, 30, |_| {})?;
//!
//! table.roll(four, |event| println!("{event:?}"));
//! assert_eq!(table.worth(), 100 + 10 + 60);
//! # Ok::<(), Refusal>(())
//! ```
//!
//! # What a strategy does to $300
//!
//! ```
//! use craps::exact::{self, Budget};
//! use craps::session::{Scenario, Visit};
//! use craps::table::HouseRules;
//!
//! let house = HouseRules::USUAL;
//! let strategy = craps::strategy::parse("[[bet]]\non = 'pass'\nodds = 'full'", "mine", &house)?;
//! let scenario = Scenario::new(strategy, Visit::USUAL);
//! let summary = exact::summary(&scenario, Budget::FULL, &|_progress| {})?;
//! assert_eq!(format!("{:.6}", summary.lasted.value), "0.572312");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # What is promised
//!
//! Programs may rely on every item that these pages show: a change that breaks one gets a new
//! version number, and its upgrade step in `CHANGELOG.md`. Enums and structs may gain variants and
//! fields, so match with a `_` arm and start from a `USUAL` value. Items that are hidden from these
//! pages are public only for the sake of the `craps` program, and may change at any time.

#![warn(missing_docs)]

mod chain;
pub mod estimate;
pub mod exact;
#[doc(hidden)]
pub mod fairness;
pub mod pass_line;
pub mod rules;
pub mod session;
pub mod srr;
pub mod strategy;
pub mod table;
