//! The ways in which a strategy will not be played as it is written.

use std::mem;

use dice_core::terminal::text::quoted;

use super::{Fact, News, Odds, Slot, Strategy};
use crate::rules::Point;
use crate::table::{Bet, Dollars, HouseRules, LARGEST, usd};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[doc(hidden)]
pub enum Flaw {
    #[error("{} covers no bet, as the cheapest is {}", usd(*.money), usd(*.cheapest))]
    CoversNoBet { money: Dollars, cheapest: Dollars },
    #[error("it waits in stage {} for a win or a loss that cannot come, as it makes no bet until then", quoted(.stage))]
    NeverBets { stage: String },
    #[error("{} on {bet} is always cut to the table's {}", usd(*.asked), usd(*.most))]
    AlwaysCut { bet: Bet, asked: Dollars, most: Dollars },
    #[error("{asked} odds on {bet} are cut to the table's limit")]
    OddsCut { bet: Bet, asked: Odds },
    #[error("{asked} odds on {bet} never go up, as they are too small to win $1")]
    OddsTooSmall { bet: Bet, asked: Odds },
    #[error("{asked} odds on {bet} stay down on the {number}, where they round down to $0")]
    OddsRoundedAway { bet: Bet, asked: Odds, number: Point },
    #[error("{bet} is never pressed, as no larger proper bet is within its up-to of {}", usd(*.up_to))]
    NeverPressed { bet: Bet, up_to: Dollars },
    #[error("{bet} never goes up, as no proper amount on it is within the table's {}", usd(*.max))]
    OverMaximum { bet: Bet, max: Dollars },
    #[error("play never reaches {bet}{}", .stage.as_ref().map_or(String::new(), |s| format!(" in stage {}", quoted(s))))]
    UnreachedBet { bet: Bet, stage: Option<String> },
}

impl Flaw {
    /// Whether it keeps every bet off the table.
    pub fn stops_all_bets(&self) -> bool {
        matches!(self, Self::CoversNoBet { .. } | Self::NeverBets { .. })
    }
}

impl Strategy {
    /// Each flaw is certain from the file alone. A strategy may have others that only play shows.
    #[doc(hidden)]
    pub fn flaws(&self, bankroll: Dollars) -> Vec<Flaw> {
        let money = self.funds(bankroll, 0);
        let cheapest = *self.cheapest_bets.start();
        let mut flaws = Vec::new();
        if money < cheapest {
            flaws.push(Flaw::CoversNoBet { money, cheapest });
        }
        if !self.reaches_a_bet() {
            flaws.push(Flaw::NeverBets { stage: self.stages[0].name.clone() });
        }
        for slot in &self.slots {
            match self.largest_scale(slot) {
                0 => flaws.push(self.never_made(slot)),
                scale => {
                    flaws.extend(cut_amount(slot, scale, bankroll));
                    flaws.extend(cut_odds(slot, scale, &self.house));
                    flaws.extend(never_pressed(slot));
                }
            }
        }
        flaws.dedup();
        flaws
    }

    /// Whether play can get from the first stage to one with a bet. Until then nothing is won or
    /// lost, so only the dice can fire a switch.
    fn reaches_a_bet(&self) -> bool {
        let of_the_point = News::from_iter([Fact::PointSet, Fact::PointMade, Fact::SevenOut]);
        let of_the_dice = News::any_roll() | of_the_point;
        let mut reached = vec![false; self.stages.len()];
        let mut to_visit = vec![0];
        while let Some(stage) = to_visit.pop() {
            if mem::replace(&mut reached[stage], true) {
                continue;
            } else if self.cheapest_bets_in(stage).is_some() {
                return true;
            }
            for switch in self.switches.iter().filter(|switch| switch.from.include(stage)) {
                if switch.after.has_any_of(of_the_dice) {
                    to_visit.extend(switch.to);
                }
                to_visit.extend(switch.otherwise);
            }
        }
        false
    }

    fn never_made(&self, slot: &Slot) -> Flaw {
        let bet = slot.spot.bet;
        let max = self.house.max;
        let is_over_maximum = slot.unit > max && slot.amounts().any(|amount| amount > max);
        if is_over_maximum {
            return Flaw::OverMaximum { bet, max };
        }
        let first_stage = slot.plan.stages.listed.first();
        Flaw::UnreachedBet { bet, stage: first_stage.map(|&stage| self.stages[stage].name.clone()) }
    }
}

/// A later rung is no news to a player who could not cover the table's maximum anyway, or who only
/// asks what to bring.
fn cut_amount(slot: &Slot, scale: i64, bankroll: Dollars) -> Option<Flaw> {
    let Slot { spot, sizes, .. } = slot;
    let covers_the_maximum = (sizes.most..=LARGEST).contains(&bankroll);
    let rungs_within_reach = if covers_the_maximum { usize::MAX } else { 1 };
    let amounts = slot.amounts().filter(|&amount| amount > 0).take(rungs_within_reach);
    let asked = amounts.map(|amount| amount * scale).find(|&amount| amount > sizes.most)?;
    Some(Flaw::AlwaysCut { bet: spot.bet, asked, most: sizes.proper(sizes.most) })
}

fn cut_odds(slot: &Slot, scale: i64, house: &HouseRules) -> Option<Flaw> {
    let bet = slot.spot.bet;
    let side = bet.side()?;
    // Odds that round down to nothing behind one stake may go up behind another.
    let has_one_stake = !slot.plan.presses() && slot.amounts().min() == slot.amounts().max();
    // A put bet has one number, and any other bet may get any point.
    let can_have = |number: &Point| slot.spot.number(None).is_none_or(|own| own == *number);
    for (rung, amount) in slot.plan.ladder.iter().zip(slot.amounts()) {
        let Some(odds) = rung.odds else { continue };
        let asked = odds.scaled(scale);
        let stake = (amount * scale).min(house.max);
        if stake == 0 {
            continue;
        }
        for number in house.variant.points().filter(can_have) {
            let sizes = house.odds_sizes(stake, side, number);
            let wanted = asked.behind(stake, side, number, house);
            if wanted > sizes.most || sizes.most == 0 {
                return Some(Flaw::OddsCut { bet, asked });
            }
            if (1..sizes.least).contains(&wanted) {
                return Some(Flaw::OddsTooSmall { bet, asked });
            }
            let asks_for_some =
                matches!(asked, Odds::Multiple(limit) if limit.multiple(number) > 0);
            if wanted == 0 && asks_for_some && has_one_stake {
                return Some(Flaw::OddsRoundedAway { bet, asked, number });
            }
        }
    }
    None
}

fn never_pressed(slot: &Slot) -> Option<Flaw> {
    let bet = slot.spot.bet;
    let up_to = slot.plan.up_to?.dollars(slot.unit);
    let is_at_limit = |amount| amount == 0 || amount >= slot.sizes.proper(up_to);
    slot.amounts().all(is_at_limit).then_some(Flaw::NeverPressed { bet, up_to })
}
