//! Carries out orders on a copy of the table. Nothing is cut: what cannot be done is refused.

use std::collections::BTreeMap;

use craps::table::{Bet, Dollars, Layout, Spot, Standing, Table, usd};

use super::throw::Throw;
use super::{advice, amounts, calls, listed, lowering};
use crate::report::words;
use crate::talk::group::{self, Stakes};
use crate::talk::{Amount, Kind, Objection, Order, Target, Verb, Wording, guess, mistake};

pub struct Dealer<'a> {
    pub table: Table,
    /// What was done, in words.
    pub told: Vec<String>,
    /// The bets as the last roll left them.
    pub after_roll: &'a Layout,
    pub last_throw: Option<&'a Throw>,
    /// What `again` puts back.
    pub last_bets: &'a BTreeMap<Bet, Dollars>,
}

impl Dealer<'_> {
    pub fn take_all(mut self, orders: &[Order]) -> Result<Self, Objection> {
        let before = self.table;
        for order in orders {
            if let Err(objection) = self.take(order) {
                return Err(Objection { guesses: guess::for_order(order, &before), ..objection });
            }
        }
        Ok(self)
    }

    fn take(&mut self, order: &Order) -> Result<(), Objection> {
        let targets = match (order.verb, &order.targets[..]) {
            (Verb::Set | Verb::Press | Verb::Down | Verb::Call, [Target::It]) => self.it(order)?,
            (Verb::Press, []) => self.winners(Verb::Press)?,
            _ => order.targets.clone(),
        };
        match order.verb {
            Verb::Set => self.bet(&targets, order)?,
            Verb::Press => self.press(&targets, order)?,
            Verb::Down if targets.is_empty() => self.all_down()?,
            Verb::Down => self.down(&targets)?,
            Verb::Move => self.shift(&targets)?,
            Verb::Again => self.again()?,
            Verb::Same => self.same(&targets)?,
            Verb::Parlay => targets.iter().try_for_each(|target| self.parlay(target))?,
            Verb::Call => {}
        }
        if let Some(works) = order.works {
            self.told.extend(calls::call(&mut self.table, &targets, works, order.is_for_come_out)?);
        }
        Ok(())
    }

    pub fn is_up(&self, spot: Spot) -> bool {
        self.table.layout.stake(spot) > 0
    }

    /// The only way in which the dealer moves chips.
    pub fn set(&mut self, stakes: &[(Spot, Dollars)], wording: Wording) -> Result<(), Objection> {
        lowering::check(&self.table, stakes, wording)?;
        for &(spot, stake) in stakes {
            let before = self.table;
            let done = self.table.set(spot, stake, |event| self.told.push(words::event(event)));
            done.map_err(|refusal| advice::refused(&before, refusal, spot, stake))?;
            if stake == before.layout.stake(spot) {
                self.told.push(format!("{spot} stays at {}", usd(stake)));
            }
        }
        Ok(())
    }

    /// For an order about whichever bets allow it, so that one of them does not stop the rest.
    pub fn set_or_tell(&mut self, spot: Spot, stake: Dollars, wording: Wording) {
        if let Err(objection) = self.set(&[(spot, stake)], wording) {
            self.told.push(objection.why);
        }
    }

    fn bet(&mut self, targets: &[Target], order: &Order) -> Result<(), Objection> {
        if order.at_once.is_some() {
            return Err("such bets go up one roll at a time, unless a strategy makes them".into());
        }
        let stakes = self.stakes(targets, order)?;
        let layout = self.table.layout;
        let is_group = matches!(order.targets[..], [Target::Group(..)]);
        for &(spot, _) in &stakes {
            if order.is_for_come_out && layout.point().is_some() {
                return Err("the next roll is no come-out roll".into());
            }
            if order.is_for_come_out && !layout.works_on_come_out(spot) {
                let why = format!("{spot} is off for the come-out, unless you call it on");
                return Err(Objection::new(why, [lowering::plain_line(stakes) + " working"]));
            }
            if !is_group && self.must_be_up(spot, order.wording) && !self.is_up(spot) {
                return Err(format!("you have nothing on {spot}").into());
            }
        }
        self.set(&stakes, order.wording)
    }

    /// `lower the 10 to 20` makes no new bet, nor does `raise the 10 to 60` if the 10 is laid.
    fn must_be_up(&self, spot: Spot, wording: Wording) -> bool {
        match (wording, spot.bet) {
            (Wording::Up, Bet::Standing(Standing::Place(number))) => {
                self.is_up(Bet::Standing(Standing::Lay(number)).into())
            }
            _ => wording == Wording::Down,
        }
    }

    fn stakes(&self, targets: &[Target], order: &Order) -> Result<Stakes, Objection> {
        let layout = &self.table.layout;
        let amount = order.amount.ok_or_else(|| mistake::needs_amount(&listed(targets)))?;
        if let Some(total) = order.total() {
            let mut stakes = group::stakes(&self.table, order, total)?;
            // What comes down may be needed for what goes up.
            stakes.sort_by_key(|&(spot, stake)| stake > layout.stake(spot));
            return Ok(stakes);
        }
        if let Some(odds) = targets.iter().find(|target| target.spots(layout).is_empty()) {
            return Err(advice::nothing_to_back(&self.table, odds));
        }
        let spots = targets.iter().flat_map(|target| target.spots(layout)).collect();
        let mut stakes = Vec::new();
        for spot in amounts::meant(spots, order, layout)? {
            stakes.push((spot, amounts::dollars(&self.table, spot, amount, order.verb)?));
        }
        // `double odds` is about the bets that have less than that, if there are any.
        let is_multiple = matches!(amount, Amount::Times(_)) && order.wording != Wording::Down;
        let is_raise = |&(spot, stake): &(Spot, Dollars)| stake >= layout.stake(spot);
        if is_multiple && stakes.iter().any(is_raise) {
            stakes.retain(is_raise);
        }
        Ok(stakes)
    }

    fn down(&mut self, targets: &[Target]) -> Result<(), Objection> {
        let layout = self.table.layout;
        let named = targets.iter().map(|target| target.stacks(&layout));
        let named = named.collect::<Result<Vec<_>, _>>()?.concat();
        for (spot, _) in layout.stacks() {
            // Odds may have come down with their bet.
            if named.contains(&spot) && self.is_up(spot) {
                self.set(&[(spot, 0)], Wording::Down)?;
            }
        }
        Ok(())
    }

    fn all_down(&mut self) -> Result<(), Objection> {
        let layout = self.table.layout;
        if layout.is_empty() {
            return Err("you have no bets up, and q leaves".into());
        }
        for (spot, _) in layout.stacks() {
            if self.is_up(spot) {
                self.set_or_tell(spot, 0, Wording::Down);
            }
        }
        Ok(())
    }

    /// Moves a bet to another number, on top of any that is there. It stays the same kind of bet.
    fn shift(&mut self, targets: &[Target]) -> Result<(), Objection> {
        let layout = self.table.layout;
        let from = targets[0].stacks(&layout)?[0];
        let to = match targets[1] {
            Target::Number(number) => {
                Kind::of(&Target::Spot(from)).and_then(|kind| kind.on(number))
            }
            ref named => Some(named.clone()),
        };
        let to = match to {
            Some(Target::Spot(to)) if matches!(from.bet, Bet::Standing(_)) && to != from => to,
            _ => return Err(format!("{from} cannot be moved there").into()),
        };
        let stake = layout.stake(from) + layout.stake(to);
        let step = to.bet.step();
        if stake % step != 0 {
            let why = format!("{to} goes by {}, and that would make it {}", usd(step), usd(stake));
            let near = [stake - stake % step, stake - stake % step + step];
            return Err(Objection::new(why, near.map(|near| format!("down {from}, {to} ${near}"))));
        }
        self.set(&[(from, 0)], Wording::Down)?;
        self.set(&[(to, stake)], Wording::Up)
    }
}
