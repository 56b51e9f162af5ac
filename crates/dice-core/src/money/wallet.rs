//! A player's money in the betting games.

use crate::money::Money;

/// A balance this large breaks the bank, long before 64 bits of cents could overflow.
pub const BANK: Money = Money::from_dollars(1_000_000_000_000);

/// What a round does to a bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The stake is kept, and this many times the stake is added.
    Win(u8),
    /// The stake is lost.
    Lose,
}

/// A stake that the wallet covered when it was made. It can be settled once.
#[derive(Debug, PartialEq, Eq)]
pub struct Bet(Money);

impl Bet {
    /// The amount that was bet.
    pub fn stake(&self) -> Money {
        self.0
    }
}

/// A player's money, from which bets are made and settled.
#[derive(Clone, Debug)]
pub struct Wallet {
    balance: Money,
}

impl Wallet {
    /// Reads `--bankroll`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let allowed = format!("a bankroll is above $0 and below {BANK}");
        match text.parse() {
            Ok(balance) if Money::ZERO < balance && balance < BANK => Ok(Self { balance }),
            Ok(_) => Err(allowed),
            Err(cause) => Err(format!("it {cause}; {allowed}")),
        }
    }

    /// The money that the player has.
    pub fn balance(&self) -> Money {
        self.balance
    }

    /// Whether the player is out of money.
    pub fn is_empty(&self) -> bool {
        self.balance == Money::ZERO
    }

    /// Whether the balance has reached [`BANK`], which ends the game.
    pub fn broke_the_bank(&self) -> bool {
        self.balance >= BANK
    }

    /// No money moves until the bet is settled, so a bet that is dropped is a bet returned.
    pub fn bet(&self, stake: Money) -> Option<Bet> {
        (stake <= self.balance).then_some(Bet(stake))
    }

    /// Returns the amount won or lost.
    pub fn settle(&mut self, bet: Bet, outcome: Outcome) -> Money {
        let balance = self.balance.cents();
        let stake = bet.stake().cents();
        let settled = match outcome {
            Outcome::Win(multiplier) => balance + stake * u64::from(multiplier),
            Outcome::Lose => balance - stake,
        };
        self.balance = Money::from_cents(settled);
        Money::from_cents(settled.abs_diff(balance))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn money_is_conserved(
            start in 1..BANK.cents(),
            rounds in prop::collection::vec((0..=100_u64, prop::option::of(1..=50_u8)), 0..50),
        ) {
            let mut wallet = Wallet { balance: Money::from_cents(start) };
            let mut house = 0;
            for (percent, multiplier) in rounds {
                let balance = wallet.balance().cents();
                prop_assert!(wallet.bet(Money::from_cents(balance + 1)).is_none());
                let stake = balance * percent / 100;
                let bet = wallet.bet(Money::from_cents(stake)).unwrap();
                let moved = wallet.settle(bet, multiplier.map_or(Outcome::Lose, Outcome::Win));
                let to_house = i128::from(stake) * multiplier.map_or(1, |m| -i128::from(m));
                house += to_house;
                prop_assert_eq!(i128::from(moved.cents()), to_house.abs());
                prop_assert_eq!(i128::from(wallet.balance().cents()) + house, i128::from(start));
                if wallet.broke_the_bank() {
                    break;
                }
            }
        }
    }
}
