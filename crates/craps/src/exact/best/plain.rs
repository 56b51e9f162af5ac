//! Plain ways of playing, to set beside the best.

use dice_core::dice::Roll;

use super::line::{Line, Points};
use super::{Play, Plays, Problem, RuleOfThumb};
use crate::session::Player;
use crate::strategy::{built_in_file, parse};
use crate::table::{Bet, Spot, edge};

/// The plays of a built-in strategy that bets only the pass line and remembers nothing.
pub fn built_in(problem: &Problem, name: &str) -> Plays {
    let (name, file) = built_in_file(name).expect("it is built in");
    let strategy = parse(&file, &name, &problem.house).expect("every table has a pass line");
    let spot = Spot::from(Bet::PASS);
    problem.plays(|cash| {
        let mut player = Player::new(&strategy, cash);
        player.bet(&strategy, 0, |_| {});
        let stake = player.table.layout.stake(spot);
        let mut play = Play { bet: spot.bet, stake, odds: Default::default() };
        for point in problem.house.variant.points() {
            let mut player = player.clone();
            let roll = Roll::all().find(|roll| roll.total() == point.total());
            player.table.roll(roll.expect("every total can be rolled"), |_| {});
            player.bet(&strategy, 0, |_| {});
            play.odds[point as usize] = player.table.layout.stake(spot.odds());
        }
        play
    })
}

impl RuleOfThumb {
    /// So many parts that the cash covers the stake and full odds on the likeliest points.
    pub(super) fn of(problem: &Problem) -> Self {
        let line = cheapest_line(problem);
        let points = line.points.last().expect("every game has points");
        let full_odds = points.allowed(&problem.house, edge::UNROUNDED) * points.lot.stake;
        Self { bet: line.bet, parts: 1 + full_odds / edge::UNROUNDED }
    }

    pub(super) fn plays(self, problem: &Problem) -> Plays {
        let Problem { house, target, .. } = problem;
        problem.plays(|cash| {
            let still_needed = target - cash;
            let one_part = cash.min(still_needed) / self.parts;
            let stake = one_part.clamp(house.min, house.max);
            let lots = |points: &Points| {
                points.allowed(house, stake).min(points.useful(cash, stake, *target))
            };
            cheapest_line(problem).play(stake, lots)
        })
    }
}

/// The don't pass has the smaller edge, where there is one.
fn cheapest_line(problem: &Problem) -> &Line {
    problem.lines.last().expect("every table has a pass line")
}
