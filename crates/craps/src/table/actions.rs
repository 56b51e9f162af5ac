//! What a player may do between rolls. An action is done exactly as asked, or not at all.

use super::{Bet, BetSet, Contract, Dollars, Event, Log, Refusal, Side, Sizes, Spot, Table};

impl Table {
    /// Puts up, raises, lowers or, with 0, takes down the stake on a spot. Odds come down with
    /// their bet.
    #[inline]
    pub fn set(
        &mut self,
        spot: impl Into<Spot>,
        stake: Dollars,
        log: impl Log,
    ) -> Result<(), Refusal> {
        self.house.check()?;
        self.set_under_checked_rules(spot.into(), stake, log)
    }

    /// [`Self::set`] for a strategy, whose house rules were checked once when it was read.
    #[inline]
    pub(crate) fn set_under_checked_rules(
        &mut self,
        spot: Spot,
        stake: Dollars,
        mut log: impl Log,
    ) -> Result<(), Refusal> {
        self.check(spot, stake)?;
        if stake == 0 {
            self.move_chips(spot.odds(), 0, &mut log);
        }
        self.move_chips(spot, stake, &mut log);
        Ok(())
    }

    /// Raises a stake for a caller that has already made it fit the table and the cash. Checking
    /// again would take a sixth of a strategy's time, so only tests do.
    #[inline]
    pub(crate) fn raise_to_fit(&mut self, spot: Spot, stake: Dollars, mut log: impl Log) {
        debug_assert_eq!(self.check(spot, stake), Ok(()));
        self.move_chips(spot, stake, &mut log);
    }

    /// Calls a bet, or a come or put bet's odds, on or off for come-out rolls. The call holds
    /// until the next, whether or not the bet is up.
    pub fn call(&mut self, bet: Bet, works: bool, mut log: impl Log) -> Result<(), Refusal> {
        self.house.check()?;
        self.house.offers(bet)?;
        let by_default = bet.works_by_default().ok_or(Refusal::CannotBeCalled(bet))?;
        if works != self.layout.works_on_come_out(bet) {
            self.layout.called.set(bet, works != by_default);
            log(Event::Called { bet, works });
        }
        Ok(())
    }

    /// Turns the chips on a spot off for every roll, or on again. It lasts while they are up, so a
    /// new bet on the same spot works as usual.
    pub fn turn(&mut self, spot: Spot, works: bool) -> Result<(), Refusal> {
        self.house.check()?;
        if !spot.can_be_off() {
            return Err(Refusal::CannotBeCalled(spot.bet));
        }
        let is_empty = self.layout.stake(spot) == 0;
        self.layout.turn(spot, works || is_empty);
        Ok(())
    }

    /// Takes down all but the bets that are played out, as a player does on leaving.
    pub fn take_down(&mut self, mut log: impl Log) {
        for spot in self.layout.removable(BetSet::EMPTY) {
            self.move_chips(spot, 0, &mut log);
        }
    }

    /// The amounts that the table takes on this spot, cash aside.
    pub fn sizes(&self, spot: Spot) -> Result<Sizes, Refusal> {
        self.house.check()?;
        self.sizes_under_checked_rules(spot)
    }

    #[inline(always)]
    fn sizes_under_checked_rules(&self, spot: Spot) -> Result<Sizes, Refusal> {
        self.house.offers(spot.bet)?;
        if !spot.odds {
            return Ok(self.house.sizes(spot.bet));
        }
        let flat = self.layout.stake(spot.flat());
        match (spot.side, self.layout.number(spot)) {
            (Some(side), Some(number)) if flat > 0 => Ok(self.house.odds_sizes(flat, side, number)),
            _ => Err(Refusal::NothingToBack),
        }
    }

    /// The largest stake on this spot that the cash covers, with the chips already there.
    #[inline]
    #[doc(hidden)]
    pub fn affordable(&self, spot: Spot) -> Dollars {
        let budget = self.cash + self.house.outlay(spot.bet, self.layout.stake(spot));
        self.house.affordable(spot.bet, budget)
    }

    /// Whether the rules let this spot's stake go up before the coming roll.
    #[inline]
    #[doc(hidden)]
    pub fn may_raise(&self, spot: Spot) -> Result<(), Refusal> {
        let point_is_on = self.layout.point.is_some();
        let is_up = self.layout.stake(spot) > 0;
        match spot.bet {
            _ if spot.odds => Ok(()),
            Bet::Bonus(_) if is_up => Err(Refusal::CannotRaise(spot)),
            _ if spot.travelled_to.is_some() => Err(Refusal::CannotRaise(spot)),
            bet if bet.may_go_up(point_is_on) => Ok(()),
            bet if point_is_on => Err(Refusal::OnlyOnComeOut(bet)),
            bet => Err(Refusal::OnlyWithPoint(bet)),
        }
    }

    fn may_lower(&self, spot: Spot, stake: Dollars) -> Result<(), Refusal> {
        match (spot.bet, self.layout.number(spot)) {
            _ if spot.odds => Ok(()),
            (Bet::Standing(_) | Bet::OneRoll(_), _) | (Bet::Contract(_), None) => Ok(()),
            (
                Bet::Contract(Contract::Line(Side::Dont) | Contract::Come(Side::Dont)),
                Some(number),
            ) => {
                let odds = spot.odds();
                let most = self.house.odds.behind(stake, Side::Dont, number);
                let fits = stake == 0 || self.layout.stake(odds) <= most;
                if fits { Ok(()) } else { Err(Refusal::OddsInTheWay { odds, most }) }
            }
            (Bet::Contract(_), Some(_)) | (Bet::Bonus(_), _) => Err(Refusal::CannotLower(spot)),
        }
    }

    #[inline]
    fn check(&self, spot: Spot, stake: Dollars) -> Result<(), Refusal> {
        let Sizes { least, most, .. } = self.sizes_under_checked_rules(spot)?;
        let now = self.layout.stake(spot);
        if stake > now {
            self.may_raise(spot)?;
        } else if stake < now {
            self.may_lower(spot, stake.max(0))?;
        }
        if stake != 0 && stake < least {
            Err(Refusal::TooSmall { spot, least })
        } else if stake > most {
            Err(Refusal::TooLarge { spot, most })
        } else if stake > now && self.cost(spot, stake) > self.cash {
            Err(Refusal::NotEnoughCash { spot, most: self.affordable(spot) })
        } else {
            Ok(())
        }
    }

    /// The cash that it takes to bring the spot to this stake.
    #[inline(always)]
    pub(crate) fn cost(&self, spot: Spot, stake: Dollars) -> Dollars {
        let outlay =
            |stake| if spot.has_commission { self.house.outlay(spot.bet, stake) } else { stake };
        outlay(stake) - outlay(self.layout.stake(spot))
    }

    #[inline]
    fn move_chips(&mut self, spot: Spot, to: Dollars, log: &mut impl Log) {
        let from = self.layout.stake(spot);
        let cost = self.cost(spot, to);
        if from != to {
            self.cash -= cost;
            self.layout.put(spot, to);
            if to == 0 && self.layout.is_turned_off(spot) {
                self.layout.turn(spot, true);
            }
            log(Event::Staked { spot, from, to });
            let commission = cost - (to - from);
            if commission != 0 {
                log(Event::Commission(commission));
            }
        }
    }
}
