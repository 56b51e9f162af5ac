//! Carries out orders on a copy of the table. Nothing is cut: what cannot be done is refused.

use std::collections::BTreeMap;

use craps::table::{Bet, Contract, Dollars, Layout, Spot, Standing, Table, usd};

use super::throw::Throw;
use super::{advice, calls, listed};
use crate::report::words;
use crate::talk::{Amount, Order, Target, Verb, group, mistake};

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
    pub fn take_all(mut self, orders: &[Order]) -> Result<Self, String> {
        orders.iter().try_for_each(|order| self.take(order)).map(|()| self)
    }

    fn take(&mut self, order: &Order) -> Result<(), String> {
        let targets = match (order.verb, &order.targets[..]) {
            (Verb::Set | Verb::Press | Verb::Down | Verb::Call, [Target::It]) => self.it()?,
            (Verb::Press, []) => self.winners()?,
            _ => order.targets.clone(),
        };
        match order.verb {
            Verb::Set => self.bet(&targets, order)?,
            Verb::Press => self.press(&targets, order)?,
            Verb::Down if targets.is_empty() => self.all_down()?,
            Verb::Down => self.stacks(&targets)?.into_iter().try_for_each(|it| self.set(it, 0))?,
            Verb::Again => self.again()?,
            Verb::Same => self.told.push("your bets stay as they are".into()),
            Verb::Parlay => targets.iter().try_for_each(|target| self.parlay(target))?,
            Verb::Call => {}
        }
        if let Some(works) = order.works {
            self.told.extend(calls::call(&mut self.table, &targets, works, order.is_for_come_out)?);
        }
        Ok(())
    }

    /// The bets that have just won, each with its stake and its winnings.
    fn wins(&self) -> impl Iterator<Item = (Spot, Dollars, Dollars)> {
        self.last_throw.into_iter().flat_map(Throw::wins).filter(|(spot, ..)| !spot.odds)
    }

    /// Those of them that are up.
    fn winners(&self) -> Result<Vec<Target>, String> {
        let has_won = |spot: &Spot| self.wins().any(|(won, ..)| won == *spot);
        let winners: Vec<_> = self.table.layout.spots().filter(has_won).map(Target::Spot).collect();
        match winners.is_empty() {
            true => Err("no bet that is up has just won; name one, as in \"press 6\"".into()),
            false => Ok(winners),
        }
    }

    /// The winners, unless another bet has been named since, as in `8 12, make it 18`.
    fn it(&self) -> Result<Vec<Target>, String> {
        let (winners, now) = (self.winners()?, &self.table.layout);
        let state = |layout: &Layout, spot| (layout.stake(spot), layout.is_off(spot));
        let changed = now.stacks().filter(|it| state(now, it.0) != state(self.after_roll, it.0));
        match changed.map(|(spot, _)| Target::Spot(spot)).find(|it| !winners.contains(it)) {
            Some(other) => {
                Err(format!("\"it\" could be {other} or {}; name the bet", listed(winners)))
            }
            None => Ok(winners),
        }
    }

    /// Each stack once, however often it is named.
    fn stacks(&self, targets: &[Target]) -> Result<Vec<Spot>, String> {
        let stacks = targets.iter().map(|target| target.stacks(&self.table.layout));
        let named = stacks.collect::<Result<Vec<_>, _>>()?.concat();
        let up = self.table.layout.stacks().map(|(spot, _)| spot);
        Ok(up.filter(|spot| named.contains(spot)).collect())
    }

    fn set(&mut self, spot: Spot, stake: Dollars) -> Result<(), String> {
        let before = self.table;
        let done = self.table.set(spot, stake, |event| self.told.push(words::event(event)));
        done.map_err(|refusal| advice::refused(&before, refusal, spot, stake))?;
        if stake == before.layout.stake(spot) {
            self.told.push(format!("{spot} stays at {}", usd(stake)));
        }
        Ok(())
    }

    fn bet(&mut self, targets: &[Target], order: &Order) -> Result<(), String> {
        let amount = order.amount.ok_or_else(|| mistake::needs_amount(&listed(targets)))?;
        if let Some(total) = order.total() {
            let mut stakes = group::stakes(&self.table, order, total)?;
            // What comes down may be needed for what goes up.
            stakes.sort_by_key(|&(spot, stake)| stake > self.table.layout.stake(spot));
            return stakes
                .into_iter()
                .try_for_each(|(it, stake)| self.set_as_said(it, stake, order));
        }
        if let Some(odds) = targets.iter().find(|it| it.spots(&self.table.layout).is_empty()) {
            return Err(advice::nothing_to_back(&self.table, odds));
        }
        let spots = targets.iter().flat_map(|it| it.spots(&self.table.layout)).collect();
        let mut spots = meant(spots, order)?.into_iter();
        spots.try_for_each(|spot| self.set_as_said(spot, self.dollars(spot, amount)?, order))
    }

    /// Refuses `raise the 8 to 12` if that would lower it, and `lower the 10 to 20` if that would
    /// place a 10 that was not up, or was laid.
    fn set_as_said(&mut self, spot: Spot, stake: Dollars, order: &Order) -> Result<(), String> {
        let now = self.table.layout.stake(spot);
        let is_laid = matches!(spot.bet, Bet::Standing(Standing::Place(number))
            if self.table.layout.stake(Bet::Standing(Standing::Lay(number)).into()) > 0);
        let is_group = matches!(order.targets[..], [Target::Group(..)]);
        if now == 0 && !is_group && order.goes_up.is_some_and(|goes_up| !goes_up || is_laid) {
            return Err(format!("you have nothing on {spot}; say bets to hear what is up"));
        } else if now > 0 && stake != now && order.goes_up == Some(stake < now) {
            let [now, stake] = [now, stake].map(usd);
            return Err(format!("{spot} is {now} now; if you mean it, say \"{spot} {stake}\""));
        }
        self.set(spot, stake)
    }

    fn dollars(&self, spot: Spot, amount: Amount) -> Result<Dollars, String> {
        let Table { house, layout, .. } = &self.table;
        Ok(match amount {
            Amount::Exactly(stake) => stake,
            Amount::Units(_) if spot.odds => return Err("odds go by dollars, or as in 2x".into()),
            Amount::Units(count) => count * house.unit(spot.bet),
            Amount::Times(multiple) => match (spot.bet.side(), layout.number(spot)) {
                (Some(side), Some(number)) if spot.odds => {
                    multiple.behind(layout.stake(spot.flat()), side, number)
                }
                _ if spot.odds => {
                    return Err(advice::nothing_to_back(&self.table, &Target::Spot(spot)));
                }
                _ => return Err(format!("only odds go by a multiple; try \"press {spot}\"")),
            },
            Amount::Full => self.table.sizes(spot).map_or(1, |it| it.proper(it.most).max(it.least)),
            Amount::AllCash => self.table.affordable(spot).max(1),
        })
    }

    /// Doubles the bets, or adds to each.
    fn press(&mut self, targets: &[Target], order: &Order) -> Result<(), String> {
        let spots = meant(self.stacks(targets)?, order)?;
        let each = |&spot: &Spot| match order.amount {
            Some(amount) => Ok((spot, self.dollars(spot, amount)?)),
            None => Ok((spot, self.table.layout.stake(spot))),
        };
        let raises = match order.total() {
            Some(total) => group::split(&spots, total)?,
            None => spots.iter().map(each).collect::<Result<_, String>>()?,
        };
        raises.into_iter().try_for_each(|(it, by)| self.set(it, self.table.layout.stake(it) + by))
    }

    /// Puts a bet that has just won up again, with its winnings.
    fn parlay(&mut self, target: &Target) -> Result<(), String> {
        let named = target.spots(&self.table.layout);
        let is_meant = |spot: Spot| *target == Target::It || named.contains(&spot.bet.into());
        match self.wins().filter(|win| is_meant(win.0)).collect::<Vec<_>>()[..] {
            [(spot, stake, won)] => self.set(spot.bet.into(), stake + won),
            [] => Err("only a bet that has just won can be parlayed".into()),
            ref several => {
                let offers = several.iter().map(|win| format!("\"parlay {}\"", win.0.bet));
                Err(format!("more than one bet won; say which: {}", listed(offers)))
            }
        }
    }

    fn all_down(&mut self) -> Result<(), String> {
        let layout = self.table.layout;
        if layout.is_empty() {
            return Err("you have no bets up; make one, or say q to leave".into());
        }
        for (spot, _) in layout.stacks() {
            if self.table.layout.stake(spot) > 0
                && let Err(stays) = self.table.set(spot, 0, |it| self.told.push(words::event(it)))
            {
                self.told.push(stays.to_string());
            }
        }
        Ok(())
    }

    /// Puts back those of the last bets that are down, and names any that must wait.
    fn again(&mut self) -> Result<(), String> {
        if self.last_bets.is_empty() {
            let instead = advice::first_bet(&self.table);
            return Err(format!("there are no bets to repeat yet; {instead}"));
        }
        let told_before = self.told.len();
        for (&bet, &stake) in self.last_bets {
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

/// A sum of money is for one stack, unless `each` or `total` goes with it. Of several odds, those
/// on the line are meant.
fn meant(spots: Vec<Spot>, order: &Order) -> Result<Vec<Spot>, String> {
    let is_sum = matches!(order.amount, Some(Amount::Exactly(_) | Amount::AllCash));
    let is_on_line = |it: Spot| it.odds && matches!(it.bet, Bet::Contract(Contract::Line(_)));
    match spots[..] {
        _ if spots.len() == 1 || !is_sum || order.share.is_some() => Ok(spots),
        [first, next, ..] if is_on_line(first) && !is_on_line(next) => Ok(vec![first]),
        _ => Err(format!("say which: {}", listed(spots))),
    }
}
