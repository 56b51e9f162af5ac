//! The best play for a goal: a short list for people, and every row for programs.

use std::io::{self, Write};

use craps::exact::best::{Best, Play, RuleOfThumb};
use craps::rules::Point;
use craps::table::{Bet, Dollars, usd};
use dice_core::numbers::grouped;
use dice_core::terminal::rows::{Cell, Column, Format, write_table};

use super::{cents, fitted, percent, round_amounts, table, wrapped};

/// The most amounts that are shown to people, besides the bankroll.
const MOST_SHOWN: Dollars = 20;

/// A row for every amount from $0 to the target.
pub fn export(out: &mut impl Write, best: &Best, format: Format) -> io::Result<()> {
    let points = best.house.variant.points();
    let odds: Vec<_> = points.clone().map(|point| format!("odds_{point}")).collect();
    let names =
        ["cash", "chance", "bet", "stake"].into_iter().chain(odds.iter().map(String::as_str));
    let columns: Vec<_> = names.map(Column::named).collect();
    let dollars = |amount: Dollars| Cell::Whole(amount as u64);
    let row = |cash| {
        let mut row = vec![dollars(cash), Cell::Share(best.chance(cash))];
        if let Some(play) = best.play(cash) {
            row.extend([Cell::Text(play.bet.to_string()), dollars(play.stake)]);
            row.extend(points.clone().map(|point| dollars(play.odds(point))));
        }
        row.resize(columns.len(), Cell::Empty);
        row
    };
    write_table(out, format, &columns, (0..=best.target).map(row))
}

/// The list comes first, so that the answer is what stays on a small screen.
pub fn tell(out: &mut impl Write, best: &Best, width: usize) -> io::Result<()> {
    let Best { house, bankroll, target, rivals, .. } = best;
    let from = usd(*bankroll);
    let to = usd(*target);
    let plays = plays_shown(best);
    let heading = format!("The best play for reaching {to} at {}:", table(house));
    writeln!(out, "{}\n", wrapped(&heading, width))?;
    write_plays(out, best, &plays, width)?;
    let Play { stake, bet, .. } = best.play(*bankroll).expect("the bankroll covers a bet");
    let first =
        format!("First bet: {} on {bet}. Your chance of turning {from} into {to} is", usd(stake));
    writeln!(out, "\n{}", wrapped(&first, width))?;
    let mut tell_chance = |chance: f64, how: &str| {
        writeln!(out, "{}", wrapped(&format!("{:>7}  {how}", percent(chance)), width))
    };
    tell_chance(best.chance(*bankroll), "with the best play")?;
    if rivals.pass_odds != rivals.flat_pass {
        tell_chance(
            rivals.pass_odds,
            "with the minimum on the pass line every game, and full odds",
        )?;
    }
    tell_chance(rivals.flat_pass, "with the minimum on the pass line every game, and no odds")?;
    tell_chance(rivals.fair_game, "if the house had no edge; no play can beat this")?;
    writeln!(out, "\n{}", wrapped(&how_to_use(best, plays.len()), width))?;
    writeln!(out, "{}", wrapped(&caveat(best), width))
}

/// The plays at the bankroll, and at round amounts from the table minimum to the target.
fn plays_shown(best: &Best) -> Vec<(Dollars, Play)> {
    let multiples = |step| (best.target - 1) / step - (best.house.min - 1) / step;
    let step = round_amounts().find(|&step| multiples(step) <= MOST_SHOWN);
    let step = step.expect("the steps grow without end");
    let amounts = (0..best.target).filter(|&cash| cash % step == 0 || cash == best.bankroll);
    amounts.filter_map(|cash| Some((cash, best.play(cash)?))).collect()
}

fn write_plays(
    out: &mut impl Write,
    best: &Best,
    plays: &[(Dollars, Play)],
    width: usize,
) -> io::Result<()> {
    // Points as far above 7 as below it take the same odds.
    let points: Vec<Point> = best.house.variant.points().collect();
    let mut low_points = Vec::new();
    let mut odds = Vec::new();
    for (&low, &high) in points.iter().zip(points.iter().rev()) {
        let takes_odds = best.house.odds.multiple(low) > 0;
        if low < high && takes_odds {
            low_points.push(low);
            odds.push(format!("{low} or {high}"));
        }
    }
    if let Some(first) = odds.first_mut() {
        first.insert_str(0, "Odds on ");
    }
    let names =
        ["Cash", "Chance", "Bet", "Stake"].into_iter().chain(odds.iter().map(String::as_str));
    let dollars = |amount| Cell::Figure(usd(amount));
    let row = |&(cash, play): &(Dollars, Play)| {
        let chance = Cell::Figure(percent(best.chance(cash)));
        let bet = Cell::Text(play.bet.to_string());
        let mut row = vec![dollars(cash), chance, bet, dollars(play.stake)];
        row.extend(low_points.iter().map(|&point| dollars(play.odds(point))));
        row
    };
    fitted::write(out, &names.collect::<Vec<_>>(), plays.iter().map(row), width)
}

fn how_to_use(best: &Best, shown: usize) -> String {
    let all = best.target - best.house.min;
    if shown as Dollars == all {
        return "The list has every amount at which there is a bet to make.".into();
    }
    let RuleOfThumb { bet, parts } = best.rule_of_thumb;
    let (share, odds) = match parts {
        1 => ("all".into(), ""),
        _ => (format!("1/{parts}"), " Add full odds, or just enough to reach the goal."),
    };
    format!(
        "The best play has its own bet for each of {} amounts, and --format csv lists them. Without \
         that list, a simple rule gives {}. Bet {share} of your cash on {bet}, or {share} of what \
         you still need if that is less, within the table's limits.{odds}",
        grouped(all as u64),
        percent(best.rivals.rule_of_thumb),
    )
}

fn caveat(best: &Best) -> String {
    let has_dont = best.house.offers(Bet::DONT_PASS).is_ok();
    format!(
        "Nothing beats the best play if you make one {} bet at a time, of up to {} plus any odds, \
         with no limit on time. It still loses {} on average.",
        if has_dont { "pass or don't pass" } else { "pass" },
        usd(best.house.max),
        cents(best.mean_loss),
    )
}
