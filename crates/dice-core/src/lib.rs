#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

pub mod dice;
pub mod files;
pub mod money;
pub mod numbers;
pub mod terminal;
#[cfg(feature = "testing")]
#[doc(hidden)]
pub mod testing;
