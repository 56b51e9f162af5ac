//! Widening a sample's intervals for the kinds of session that it may have missed.
//!
//! The usual interval for a mean judges by the spread of the sample itself. That fails when rare
//! sessions matter. About 1 session in 1,000 wins the fire bet's 999 to 1, so a sample of 1,000
//! often has none, and then it shows both too low a mean and too small a spread.
//!
//! A kind of session that is missing from a sample of n has, with 95% confidence, a chance below
//! 3/n; this is the rule of three. So each bound is moved as far as three more sessions would move
//! the figure, if they were as extreme as the strategy's bets can make them.

use std::collections::BTreeMap;

use crate::estimate::Estimate;
use crate::session::{Scenario, Summary};
use crate::srr::Srr;
use crate::table::edge::Edges;
use crate::table::{Dollars, Pays};

/// Where there is hardly a limit on the rolls, an unseen session is taken to last this many times
/// as long as the longest that was seen.
const UNSEEN_STAY: f64 = 100.0;

/// `charged` is the mean of the sessions' charges.
pub fn allow_for(summary: Summary, charged: Estimate, scenario: &Scenario) -> Summary {
    let Summary { mean, deviation, mean_rolls, wagered, ref money, ref rolls, .. } = summary;
    let unseen_share = 3.0 / money.sessions();
    let Extremes { swing, dearest_bet, favours_player } = Extremes::of(scenario);

    // A jackpot can keep a player at the table long after the others have gone broke. Cost and
    // wagers grow in step with the stay, and the money wanders as its square root.
    let most_rolls = scenario.visit.longest_stay() as f64;
    let longest_seen = rolls.quantile(1.0) as f64;
    let longest_stay = most_rolls.min(UNSEEN_STAY * longest_seen);
    let times_longer = longest_stay / mean_rolls.value.max(1.0);
    let unseen_cost = dearest_bet.max(charged.value.abs() * times_longer);
    let unseen_wagers = swing.max(wagered.value * times_longer);
    let extra_rolls = longest_stay - mean_rolls.value;

    let least_money = money.quantile(0.0) as f64;
    let most_money = money.quantile(1.0) as f64;
    let jackpot = (swing * times_longer.sqrt()).max(most_money - mean.value);
    // A long losing run goes about three deviations of a random walk, if the money lasts.
    let losing_run = 3.0 * swing * longest_stay.sqrt();
    let ruin = losing_run.clamp(mean.value - least_money, mean.value);
    let farthest = jackpot.max(ruin);
    let seen_variance = deviation.map(|deviation| deviation * deviation);
    let variance = seen_variance.widened(0.0, unseen_share * farthest * farthest);

    let mean = mean.widened(unseen_share * mean.value, unseen_share * jackpot);
    let mean_rolls =
        mean_rolls.widened(unseen_share * mean_rolls.value, unseen_share * extra_rolls);
    let wagered = wagered.widened(unseen_share * wagered.value, unseen_share * unseen_wagers);
    let charged = charged.widened(unseen_share * unseen_cost, unseen_share * unseen_cost);

    let bankroll = scenario.visit.bankroll as f64;
    let least_cost = if favours_player { f64::NEG_INFINITY } else { 0.0 };
    let most_loss = most_loss(scenario, swing).max(bankroll - least_money);
    let mean = mean.within(bankroll - most_loss, f64::INFINITY);
    let charged = charged.within(least_cost, f64::INFINITY);
    // Where nearly everyone plays until they are broke, the money left hardly varies, but the
    // charges vary as much as the stays do. They may even add up to more than anyone can lose.
    let lost = Estimate {
        value: bankroll - mean.value,
        low: bankroll - mean.high,
        high: bankroll - mean.low,
    };
    let money_tells_more = lost.margin() < charged.margin() || charged.value > most_loss;
    let cost = if money_tells_more { lost } else { charged };
    let fewest_rolls = rolls.quantile(0.0).min(1) as f64;

    let of_few = |chance| allow_for_few(chance, money.sessions());
    Summary {
        broke: of_few(summary.broke),
        ahead: of_few(summary.ahead),
        lasted: of_few(summary.lasted),
        goal: of_few(summary.goal),
        stopped: of_few(summary.stopped),
        mean,
        deviation: Estimate { high: variance.high.sqrt(), ..deviation },
        mean_rolls: mean_rolls.within(fewest_rolls, most_rolls),
        wagered: wagered.within(0.0, f64::INFINITY),
        cost: cost.within(least_cost, most_loss),
        charged,
        ..summary
    }
}

/// The most that a session can lose, if one roll can lose the `swing`.
fn most_loss(scenario: &Scenario, swing: f64) -> f64 {
    let visit = &scenario.visit;
    let at_the_stop_loss = visit.stop_loss.map_or(f64::INFINITY, |loss| (loss - 1) as f64 + swing);
    let in_the_time = swing * visit.longest_stay() as f64;
    (visit.bankroll as f64).min(at_the_stop_loss).min(in_the_time)
}

/// Wilson's interval makes too much of something that was seen, or missed, only a few times.
fn allow_for_few(chance: Estimate, sessions: f64) -> Estimate {
    let low = lower_bound_for_few(chance.value, sessions);
    let high = 1.0 - lower_bound_for_few(1.0 - chance.value, sessions);
    Estimate { low: chance.low.min(low), high: chance.high.max(high), ..chance }
}

/// A lower bound on the chance of something that this share of the sessions did. It is 1 where
/// Wilson's bound needs no help.
fn lower_bound_for_few(share: f64, sessions: f64) -> f64 {
    let times_seen = (share * sessions).round() as u64;
    let is_tiny_and_unanimous = times_seen < 30 && times_seen as f64 == sessions;
    if is_tiny_and_unanimous {
        // With this chance, every session would agree 1 time in 40.
        return 0.025_f64.powf(1.0 / sessions);
    }
    // Each number is the mean count with which Poisson's law gives that many 1 time in 20.
    match times_seen {
        1 => 0.051 / sessions,
        2 => 0.355 / sessions,
        3 => 0.818 / sessions,
        _ => 1.0,
    }
}

/// The stakes of one bet, over every step of its ladders.
#[derive(Default)]
struct Stakes {
    largest: Dollars,
    sum: f64,
}

/// The most that the strategy's bets can do, in dollars.
struct Extremes {
    /// What is won or lost if every step of every ladder has its best or its worst result.
    swing: f64,
    /// The largest mean loss on any one bet.
    dearest_bet: f64,
    /// Whether any bet may gain on average.
    favours_player: bool,
}

impl Extremes {
    fn of(scenario: &Scenario) -> Self {
        let house = scenario.house();
        let mut stakes_by_bet = BTreeMap::<_, Stakes>::new();
        let mut swing = 0.0;
        for step in scenario.strategy.largest_stakes() {
            let stakes = stakes_by_bet.entry(step.bet).or_default();
            stakes.largest = stakes.largest.max(step.stake);
            stakes.sum += step.stake as f64 * step.at_once as f64;
            if !step.has_odds {
                continue;
            }
            let Some(side) = step.bet.side() else { continue };
            let odds_swings = house.variant.points().map(|number| {
                let odds = house.odds.behind(step.stake, side, number);
                odds.max(Pays::true_odds(side, number).on(odds))
            });
            swing += odds_swings.max().unwrap_or(0) as f64 * step.at_once as f64;
        }

        let edges = Edges::new(*house, scenario.visit.srr);
        let mut dearest_bet = 0.0_f64;
        // With other dice, odds may gain where their bet does not.
        let mut favours_player = scenario.visit.srr != Srr::FAIR;
        for (bet, stakes) in stakes_by_bet {
            let prospects = edges.of_bet::<f64>(bet, stakes.largest);
            let prices = prospects.pays.iter().map(|pays| pays.win as f64 / pays.stake as f64);
            swing += stakes.sum * prices.fold(1.0, f64::max);
            dearest_bet = dearest_bet.max(prospects.mean_loss.abs());
            favours_player |= prospects.mean_loss < 0.0;
        }
        Self { swing, dearest_bet, favours_player }
    }
}
