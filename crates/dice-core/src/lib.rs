#![doc = include_str!("../README.md")]

pub mod dice;
pub mod files;
pub mod money;
pub mod numbers;
pub mod terminal;
#[cfg(feature = "testing")]
pub mod testing;
