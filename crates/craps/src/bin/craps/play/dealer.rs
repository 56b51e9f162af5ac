//! Carries out orders on a copy of the table. Nothing is cut: what cannot be done is refused.

use craps::table::{Bet, Contract, Dollars, Event, Spot, Table, usd};

use super::game::Game;
use super::grammar::{Amount, Order};
use super::target::Target;
use super::{advice, group, listed};
use crate::report::words;

pub struct Dealer<'a> {
    game: &'a Game,
    pub table: Table,
    /// What was done, in words.
    pub told: Vec<String>,
}

impl<'a> Dealer<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self { game, table: game.table, told: Vec::new() }
    }

    pub fn take(&mut self, order: &Order) -> Result<(), String> {
        match order {
            Order::Set(target, amount) => self.bet(target, *amount),
            Order::Press { targets, by } => self.press(targets, *by),
            Order::Down(targets) if targets.is_empty() => self.all_down(),
            Order::Down(targets) => {
                self.stacks(targets)?.into_iter().try_for_each(|spot| self.set(spot, 0))
            }
            Order::Call { targets, works } => self.call(targets, *works),
            Order::Again => self.again(),
        }
    }

    fn stacks(&self, targets: &[Target]) -> Result<Vec<Spot>, String> {
        let stacks = targets.iter().map(|target| target.stacks(&self.table.layout));
        Ok(stacks.collect::<Result<Vec<_>, _>>()?.concat())
    }

    fn set(&mut self, spot: Spot, stake: Dollars) -> Result<(), String> {
        let before = self.table;
        let done = self.table.set(spot, stake, |event| self.told.push(words::event(event)));
        done.map_err(|refusal| advice::refused(&before, refusal, spot, stake))?;
        if stake > 0 && !self.game.has_faces && spot.bet.depends_on_faces() {
            return Err(format!(
                "{spot} depends on the faces, and the dice file gives only totals"
            ));
        }
        if stake == before.layout.stake(spot) {
            self.told.push(format!("{spot} stays at {}", usd(stake)));
        }
        Ok(())
    }

    fn bet(&mut self, target: &Target, amount: Amount) -> Result<(), String> {
        let spots = match (target, &target.spots(&self.table.layout)?[..]) {
            (Target::Group(name, bets), _) => {
                let mut stakes = group::split(&self.table, name, bets, amount)?;
                // What comes down may be needed for what goes up.
                stakes.sort_by_key(|&(spot, stake)| stake > self.table.layout.stake(spot));
                return stakes.into_iter().try_for_each(|(spot, stake)| self.set(spot, stake));
            }
            (_, spots) if spots.len() == 1 || amount == Amount::Full => spots.to_vec(),
            (_, [line, next, ..]) if is_line(line) && !is_line(next) => vec![*line],
            (_, spots) => return Err(format!("say which odds: {}", listed(spots))),
        };
        for spot in spots {
            let sizes = self.table.sizes(spot);
            let stake = match amount {
                Amount::Exactly(stake) => stake,
                Amount::Full => sizes.map_or(1, |sizes| sizes.proper(sizes.most).max(sizes.least)),
                Amount::AllCash => self.table.affordable(spot).max(1),
            };
            self.set(spot, stake)?;
        }
        Ok(())
    }

    /// Doubles the bets, or adds to each. With none named, those that just won and are still up.
    fn press(&mut self, targets: &[Target], by: Option<Dollars>) -> Result<(), String> {
        let spots = match targets {
            [] => self.table.layout.spots().filter(|&spot| self.game.just_won(spot)).collect(),
            _ => self.stacks(targets)?,
        };
        if spots.is_empty() {
            return Err("no bet that is up has just won; say which, as in \"press 6\"".into());
        }
        spots.into_iter().try_for_each(|spot| {
            let stake = self.table.layout.stake(spot);
            self.set(spot, stake + by.unwrap_or(stake))
        })
    }

    fn all_down(&mut self) -> Result<(), String> {
        let layout = self.table.layout;
        if layout.is_empty() {
            return Err("you have no bets up".into());
        }
        for (spot, _) in layout.stacks() {
            if self.table.layout.stake(spot) > 0
                && let Err(stays) = self.set(spot, 0)
            {
                self.told.push(stays);
            }
        }
        Ok(())
    }

    fn call(&mut self, targets: &[Target], works: bool) -> Result<(), String> {
        let house = self.table.house;
        let callable = || house.bets().filter(|bet| bet.works_by_default().is_some());
        let mut all_of = |kinds: &str, bets: Vec<Bet>| {
            let state = if works { "on" } else { "off" };
            self.told.push(format!("call {kinds} {state} for the come-out"));
            bets.into_iter().try_for_each(|bet| self.table.call(bet, works, |_| {}))
        };
        let called = match targets {
            [] => {
                all_of("all place, buy, lay and hardway bets and come odds", callable().collect())
            }
            [Target::Odds { bet: None, number: None }] => {
                all_of("all come odds", callable().filter(|bet| bet.side().is_some()).collect())
            }
            _ => self.named_bets(targets)?.into_iter().try_for_each(|bet| {
                self.told.push(words::event(Event::Called { bet, works }));
                self.table.call(bet, works, |_| {})
            }),
        };
        if !works && self.table.layout.point().is_some() {
            self.told.push("they still work while the point is on, unless you say down".into());
        }
        called.map_err(|refusal| refusal.to_string())
    }

    /// A call holds for a bet wherever it travels, and whether or not it is up.
    fn named_bets(&self, targets: &[Target]) -> Result<Vec<Bet>, String> {
        let mut bets = Vec::new();
        for target in targets {
            match *target {
                Target::Odds { bet: Some(bet), .. } => bets.push(bet),
                _ => bets.extend(target.spots(&self.table.layout)?.iter().map(|spot| spot.bet)),
            }
        }
        Ok(bets)
    }

    /// Puts back those of the last bets that are down, and names any that must wait.
    fn again(&mut self) -> Result<(), String> {
        if self.game.last_bets.is_empty() {
            return Err("there are no bets to repeat yet".into());
        }
        let told_before = self.told.len();
        for (&bet, &stake) in &self.game.last_bets {
            match self.table.may_raise(bet.into()) {
                _ if self.table.layout.stake(bet.into()) > 0 => {}
                Ok(()) => self.set(bet.into(), stake)?,
                Err(waits) => self.told.push(waits.to_string()),
            }
        }
        if self.told.len() == told_before {
            self.told.push("your last bets are still up".into());
        }
        Ok(())
    }
}

fn is_line(spot: &Spot) -> bool {
    matches!(spot.bet, Bet::Contract(Contract::Line(_)))
}
