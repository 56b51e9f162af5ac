//! The orders that look back at the last roll: `press`, `parlay`, `same bet`, `again` and `it`.

use craps::table::{Bet, Dollars, Layout, Spot};

use super::dealer::Dealer;
use super::throw::Throw;
use super::{amounts, listed};
use crate::talk::{Amount, Objection, Order, Target, Verb, Wording, group};

/// A bet that has just won.
#[derive(Clone, Copy)]
struct Win {
    /// Where it goes back up. For a come bet, that is the box.
    spot: Spot,
    stake: Dollars,
    won: Dollars,
    had_travelled: bool,
}

impl Dealer<'_> {
    fn wins(&self) -> Vec<Win> {
        let wins = self.last_throw.into_iter().flat_map(Throw::wins);
        let win = |(spot, stake, won): (Spot, _, _)| {
            let had_travelled = spot.travelled_to.is_some();
            (!spot.odds).then(|| Win { spot: spot.bet.into(), stake, won, had_travelled })
        };
        wins.filter_map(win).collect()
    }

    fn win_on(&self, spot: Spot) -> Option<Win> {
        self.wins().into_iter().find(|win| win.spot == spot)
    }

    /// The stake of a winner that the dealer has handed back, as a place bet never is.
    fn handed_back(&self, spot: Spot) -> Option<Dollars> {
        let stays_up = matches!(spot.bet, Bet::Standing(_));
        if stays_up || self.is_up(spot) { None } else { Some(self.win_on(spot)?.stake) }
    }

    /// The winners that an order is about if it names none.
    pub fn winners(&self, verb: Verb) -> Result<Vec<Target>, Objection> {
        let puts_back = matches!(verb, Verb::Set | Verb::Press);
        let may_go_back =
            |spot| self.handed_back(spot).is_some() && self.table.may_raise(spot).is_ok();
        let mut wins = self.wins();
        wins.retain(|win| self.is_up(win.spot) || (puts_back && may_go_back(win.spot)));
        // When the 6 pays a place bet and a come bet, it is the place bet that gets pressed.
        if wins.iter().any(|win| !win.had_travelled) || !puts_back {
            wins.retain(|win| !win.had_travelled);
        }
        let mut winners: Vec<_> = wins.iter().map(|win| Target::Spot(win.spot)).collect();
        winners.dedup();
        if winners.is_empty() {
            let mut up = self.table.layout.spots();
            let standing = up.find(|spot| puts_back && matches!(spot.bet, Bet::Standing(_)));
            let offer = standing.map(|spot| format!("press {spot}"));
            return Err(Objection::new("no bet that you can change has just won", offer));
        }
        Ok(winners)
    }

    /// The winners, unless another bet has been named since, as in `8 12, make it 18`.
    pub fn it(&self, order: &Order) -> Result<Vec<Target>, Objection> {
        let winners = self.winners(order.verb)?;
        let now = &self.table.layout;
        let state = |layout: &Layout, spot| (layout.stake(spot), layout.is_off(spot));
        let has_changed = |&spot: &Spot| state(now, spot) != state(self.after_roll, spot);
        let changed = now.stacks().map(|(spot, _)| spot).filter(has_changed);
        let Some(other) = changed.map(Target::Spot).find(|bet| !winners.contains(bet)) else {
            return Ok(winners);
        };
        let why = format!("\"it\" could be {other} or {}", listed(&winners));
        let about = |targets| Order { targets, ..order.clone() }.to_string();
        Err(Objection::question(why, [vec![other], winners].map(about)))
    }

    /// Doubles the bets, or adds to each. A winner that was handed back goes up with the raise.
    pub fn press(&mut self, targets: &[Target], order: &Order) -> Result<(), Objection> {
        let mut spots = Vec::new();
        for target in targets {
            let mut named = target.spots(&self.table.layout);
            named.retain(|&spot| self.handed_back(spot).is_some());
            match target.stacks(&self.table.layout) {
                Err(nothing) if named.is_empty() => return Err(nothing.into()),
                Ok(up) if named.is_empty() || matches!(target, Target::Group(..)) => {
                    named.extend(up)
                }
                _ => {}
            }
            named.retain(|spot| !spots.contains(spot));
            spots.extend(named);
        }
        let spots = amounts::meant(spots, order, &self.table.layout)?;
        let mut stakes = Vec::new();
        if let Some(total) = order.total() {
            for (spot, more) in group::split(&spots, total)? {
                stakes.push((spot, self.before_press(spot) + more));
            }
        } else {
            for spot in spots {
                stakes.push((spot, self.pressed(spot, order.amount)?));
            }
        }
        self.set(&stakes, Wording::Up)
    }

    fn before_press(&self, spot: Spot) -> Dollars {
        self.handed_back(spot).unwrap_or(self.table.layout.stake(spot))
    }

    fn pressed(&self, spot: Spot, amount: Option<Amount>) -> Result<Dollars, Objection> {
        let stake = self.before_press(spot);
        let sizes = self.table.sizes(spot).map_err(|refusal| refusal.to_string())?;
        Ok(match amount {
            None => 2 * stake,
            // Half of the smallest bet is less than a step, and still has to raise it.
            Some(Amount::Half) => sizes.proper(stake + sizes.step.max(stake / 2)),
            Some(Amount::Winnings) => {
                let why = format!("a full press adds the win, and {spot} has not just won");
                let win =
                    self.win_on(spot).ok_or(Objection::new(why, [format!("press {spot}")]))?;
                sizes.proper(win.stake + win.won)
            }
            Some(amount) => stake + amounts::dollars(&self.table, spot, amount, Verb::Press)?,
        })
    }

    /// Puts a bet that has just won up again, with its winnings.
    pub fn parlay(&mut self, target: &Target) -> Result<(), Objection> {
        let named = target.spots(&self.table.layout);
        let mut wins = self.wins();
        wins.retain(|win| *target == Target::It || named.contains(&win.spot));
        match wins[..] {
            [win] => self.set(&[(win.spot, win.stake + win.won)], Wording::Up),
            [] => Err("only a bet that has just won can be parlayed".into()),
            _ => {
                let offers = wins.iter().map(|win| format!("parlay {}", win.spot));
                Err(Objection::question("more than one bet won", offers))
            }
        }
    }

    /// Puts back the winners that were handed back: all of them, or those that are named.
    pub fn same(&mut self, targets: &[Target]) -> Result<(), Objection> {
        let layout = self.table.layout;
        let mut spots: Vec<_> = self.wins().iter().map(|win| win.spot).collect();
        if !matches!(targets, [] | [Target::It]) {
            spots = targets.iter().flat_map(|target| target.spots(&layout)).collect();
            for target in targets {
                let has_won = target.spots(&layout).iter().any(|&spot| self.win_on(spot).is_some());
                if !has_won {
                    target.stacks(&layout)?;
                }
            }
        }
        let bets = spots.into_iter().filter_map(|spot| Some((spot, self.handed_back(spot)?)));
        self.put_back(bets.collect(), "your bets stay as they are");
        Ok(())
    }

    pub fn again(&mut self) -> Result<(), Objection> {
        if self.last_bets.is_empty() {
            return Err("there are no bets to repeat yet".into());
        }
        let bets = self.last_bets.iter().map(|(&bet, &stake)| (bet.into(), stake));
        self.put_back(bets.collect(), "your last bets are still up");
        Ok(())
    }

    /// Puts up those of the bets that are down, and names any that cannot go up now.
    fn put_back(&mut self, bets: Vec<(Spot, Dollars)>, if_all_are_up: &str) {
        let told_before = self.told.len();
        for (spot, stake) in bets {
            if !self.is_up(spot) {
                self.set_or_tell(spot, stake, Wording::Up);
            }
        }
        if self.told.len() == told_before {
            self.told.push(if_all_are_up.into());
        }
    }
}
