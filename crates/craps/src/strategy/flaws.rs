//! The ways in which a strategy will not be played as it is written.

use dice_core::terminal::text::quoted;

use super::{Odds, Slot, Strategy};
use crate::rules::Point;
use crate::table::{Bet, Dollars, HouseRules, LARGEST, usd};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("{} covers no bet, as the cheapest is {}", usd(*.money), usd(*.cheapest))]
    CoversNoBet { money: Dollars, cheapest: Dollars },
    #[error("{} on {bet} is always cut to the table's {}", usd(*.asked), usd(*.most))]
    AlwaysCut { bet: Bet, asked: Dollars, most: Dollars },
    #[error("{asked} odds on {bet} are cut to the table's limit")]
    OddsCut { bet: Bet, asked: Odds },
    #[error("{asked} odds on {bet} never go up, as they are too small to win $1")]
    OddsTooSmall { bet: Bet, asked: Odds },
    #[error("{asked} odds on {bet} stay down on the {number}, where they round down to $0")]
    OddsRoundedAway { bet: Bet, asked: Odds, number: Point },
    #[error("{bet} is never pressed, as it starts at its up-to of {} or more", usd(*.up_to))]
    NeverPressed { bet: Bet, up_to: Dollars },
    #[error("{bet} never goes up, as no proper amount on it is within the table's {}", usd(*.max))]
    OverMaximum { bet: Bet, max: Dollars },
    #[error("play never reaches {bet}{}", .stage.as_ref().map_or(String::new(), |s| format!(" in stage {}", quoted(s))))]
    UnreachedBet { bet: Bet, stage: Option<String> },
    #[error("play never reaches stage {}", quoted(.0))]
    UnreachedStage(String),
}

impl Strategy {
    /// The least cash with which any bet that play reaches can go up, odds aside.
    pub fn cheapest_bet(&self, house: &HouseRules) -> Dollars {
        let outlays = self.reached_slots().filter_map(|slot| {
            let sizes = house.sizes(slot.bet);
            let smallest_cut = sizes.proper(sizes.least + sizes.step - 1);
            let rungs = self.plans[slot.plan].ladder.iter();
            let amounts = rungs.map(|rung| rung.amount.on(slot.bet, house));
            let least = amounts.filter(|&amount| amount > 0).min()?;
            Some(house.outlay(slot.bet, least.min(smallest_cut)))
        });
        outlays.min().unwrap_or(0)
    }

    /// Each bet that play reaches, with the largest stake that it can have.
    pub(crate) fn largest_stakes(
        &self,
        house: &HouseRules,
    ) -> impl Iterator<Item = (Bet, Dollars)> {
        let scale = self.stages.iter().map(|stage| stage.scale).fold(1, i64::max);
        self.reached_slots().map(move |slot| {
            let (plan, most) = (&self.plans[slot.plan], house.sizes(slot.bet).most);
            (slot.bet, (plan.largest_amount(slot.bet, house).min(most) * scale).min(most))
        })
    }

    pub fn flaws(&self, house: &HouseRules, bankroll: Dollars) -> Vec<Flaw> {
        let (money, cheapest) = (bankroll - self.reserve(bankroll, 0), self.cheapest_bet(house));
        let mut flaws =
            Vec::from_iter((money < cheapest).then_some(Flaw::CoversNoBet { money, cheapest }));
        let stage = |stage: usize| self.stages[stage].name.clone();
        flaws.extend(self.unreached.stages.iter().map(|&s| Flaw::UnreachedStage(stage(s))));
        for slot in self.unreached.slots.iter().map(|&slot| self.slots[slot as usize]) {
            let stages = &self.plans[slot.plan].stages.0;
            let reached = stages.iter().find(|stage| !self.unreached.stages.contains(stage));
            if house.unit(slot.bet) > house.max {
                flaws.push(Flaw::OverMaximum { bet: slot.bet, max: house.max });
            } else if stages.is_empty() || reached.is_some() {
                flaws
                    .push(Flaw::UnreachedBet { bet: slot.bet, stage: reached.copied().map(stage) });
            }
        }
        for slot in self.reached_slots() {
            flaws.extend(self.cut_amount(slot, house, bankroll));
            flaws.extend(self.cut_odds(slot, house));
            flaws.extend(self.never_pressed(slot, house));
        }
        flaws.dedup();
        flaws
    }

    /// A later rung is no news to a player who could not cover the table's maximum anyway,
    /// or who only asks what to bring.
    fn cut_amount(&self, slot: Slot, house: &HouseRules, bankroll: Dollars) -> Option<Flaw> {
        let (bet, plan, sizes) = (slot.bet, &self.plans[slot.plan], house.sizes(slot.bet));
        let stages = (0..self.stages.len()).filter(|&stage| plan.stages.include(stage));
        let scale = stages.map(|stage| self.stages[stage].scale).max()?;
        let amounts = plan.ladder.iter().map(|rung| rung.amount.on(bet, house) * scale);
        let within_reach = if (sizes.most..=LARGEST).contains(&bankroll) { usize::MAX } else { 1 };
        let mut amounts = amounts.filter(|&amount| amount > 0).take(within_reach);
        let asked = amounts.find(|&amount| amount > sizes.most)?;
        Some(Flaw::AlwaysCut { bet, asked, most: sizes.proper(sizes.most) })
    }

    fn cut_odds(&self, slot: Slot, house: &HouseRules) -> Option<Flaw> {
        let (bet, side) = (slot.bet, slot.bet.side()?);
        self.plans[slot.plan].ladder.iter().find_map(|rung| {
            let (asked, stake) = (rung.odds?, rung.amount.on(bet, house).min(house.max));
            let mut numbers = house.variant.points().filter(|_| stake > 0);
            numbers.find_map(|number| {
                let sizes = house.odds_sizes(stake, side, number);
                match asked.behind(stake, side, number, house) {
                    wanted if wanted > sizes.most || sizes.most == 0 => {
                        Some(Flaw::OddsCut { bet, asked })
                    }
                    wanted if (1..sizes.least).contains(&wanted) => {
                        Some(Flaw::OddsTooSmall { bet, asked })
                    }
                    0 if matches!(asked, Odds::Multiple(it) if it.multiple(number) > 0) => {
                        Some(Flaw::OddsRoundedAway { bet, asked, number })
                    }
                    _ => None,
                }
            })
        })
    }

    fn never_pressed(&self, Slot { bet, plan, .. }: Slot, house: &HouseRules) -> Option<Flaw> {
        let plan = &self.plans[plan];
        let up_to = plan.up_to?.on(bet, house);
        let mut amounts = plan.ladder.iter().map(|rung| rung.amount.on(bet, house));
        let most = house.sizes(bet).proper(up_to);
        amounts
            .all(|amount| amount == 0 || amount >= most)
            .then_some(Flaw::NeverPressed { bet, up_to })
    }

    fn reached_slots(&self) -> impl Iterator<Item = Slot> {
        self.slots.iter().copied().filter(|slot| !self.unreached.slots.contains(&slot.number))
    }
}
