//! `?`, `rules`, `? WORD` and `? BET`. Every figure comes from the table.

use craps::rules::{Decision, Game, Point, Variant};
use craps::srr::Srr;
use craps::table::edge::{Edges, rounded};
use craps::table::{
    Bet, Bonus, Contract, Dollars, HouseRules, OddsLimit, OneRoll, Pays, Side, Standing, Table,
    names, usd,
};
use dice_core::dice::{Roll, Total};

use super::throw::Throw;
use super::{listed, sentence};
use crate::report::{cents, percent};
use crate::talk::{Owner, Target, mistake};

const COMMANDS: &str = include_str!("help/commands.txt");
const RULES: &str = include_str!("help/rules.txt");
/// Each paragraph starts with a line of the words that it explains.
const GLOSSARY: &str = include_str!("help/glossary.txt");

/// `bet` is what the words of the topic name, if anything.
pub fn about(topic: &str, bet: Option<&Target>, table: &Table) -> Result<String, String> {
    let house = &table.house;
    let text = match (topic, glossary(topic, house), bet) {
        ("", ..) => lines_for(house, COMMANDS).join("\n"),
        ("rules", ..) => lines_for(house, RULES).join("\n"),
        (_, Some(entry), _) => entry,
        (_, _, Some(target)) => return about_bet(target, table),
        _ => return Err(mistake::unknown(topic, house)),
    };
    Ok(with_figures(&text, house))
}

fn glossary(topic: &str, house: &HouseRules) -> Option<String> {
    let is_multiple = topic.ends_with('x') && OddsLimit::parse(topic).is_ok();
    let asked = names::plain(if is_multiple { "3-4-5x" } else { topic });
    let is_asked = |word: &str| {
        let word = names::plain(word);
        asked == word || asked == word + "s"
    };
    let mut entries = GLOSSARY.split("\n\n").filter_map(|entry| entry.split_once('\n'));
    let (_, text) = entries.find(|(words, _)| words.split(", ").any(is_asked))?;
    Some(lines_for(house, text).join(" "))
}

/// A line that starts with a condition, such as `[crapless]`, is only for tables that meet it.
fn lines_for<'a>(house: &HouseRules, text: &'a str) -> Vec<&'a str> {
    let holds = |condition| match condition {
        "standard" => house.variant == Variant::Standard,
        "crapless" => house.variant == Variant::Crapless,
        "auto-buy" => house.auto_buy,
        "commission on win" => house.commission_on_win,
        "commission in advance" => !house.commission_on_win,
        _ => unreachable!("the help has no condition {condition}"),
    };
    let if_it_applies =
        |line: &'a str| match line.strip_prefix('[').and_then(|line| line.split_once("] ")) {
            Some((condition, line)) => holds(condition).then_some(line),
            None => Some(line),
        };
    text.lines().filter_map(if_it_applies).collect()
}

/// Fills in the figures of this table.
fn with_figures(text: &str, house: &HouseRules) -> String {
    let six = Bet::Standing(Standing::Place(Point::Six));
    let edge = Edges::new(*house, Srr::FAIR).of_bet::<f64>(Bet::PASS, house.min).edge;
    text.replace("{min}", &house.min.to_string())
        .replace("{six}", &house.unit(six).to_string())
        .replace("{edge}", &percent(edge))
        .replace("{cost of $100}", &cents(100.0 * edge))
        .replace("{odds}", &house.odds.to_string())
        .replace("{first roll}", &first_roll(house))
}

fn about_bet(target: &Target, table: &Table) -> Result<String, String> {
    if let Target::Odds(owner, _) = *target {
        let is_dont = table.layout.spots().any(|spot| spot.bet.side() == Some(Side::Dont));
        let bet = match owner {
            Owner::Bet(bet) => bet,
            Owner::Any if !is_dont => Bet::PASS,
            Owner::Any | Owner::Donts => Bet::DONT_PASS,
        };
        table.house.offers(bet).map_err(|refusal| refusal.to_string())?;
        return Ok(odds(&table.house, bet.side().unwrap_or(Side::Do)));
    }
    let bets: Vec<_> = target.spots(&table.layout).iter().map(|spot| spot.bet).collect();
    bets.iter()
        .try_for_each(|&bet| table.house.offers(bet))
        .map_err(|refusal| refusal.to_string())?;
    let opening = match (target, bets[0]) {
        (Target::Group(name, _), _) => {
            let unit = usd(bets.iter().map(|bet| bet.step()).sum());
            format!("{name} is {}, in totals that are multiples of {unit}", listed(&bets))
        }
        (_, bet) => format!("{bet} {}. {}", how_it_wins(&table.house, bet), limits(table, bet)),
    };
    let lines = [opening].into_iter().chain(bets.iter().map(|&bet| price(table, bet)));
    Ok(lines.map(|line| sentence(&line)).collect::<Vec<_>>().join("\n"))
}

/// What the pass line does on a come-out roll.
fn first_roll(house: &HouseRules) -> String {
    let ending = |end| totals(|total| house.variant.after_roll(None, total) == Game::Over(end));
    match (ending(Decision::Win), ending(Decision::Loss)) {
        (wins, loses) if loses.is_empty() => format!("wins on a first roll of {wins}"),
        (wins, loses) => format!("wins on a first roll of {wins} and loses on {loses}"),
    }
}

fn totals(is_meant: impl Fn(Total) -> bool) -> String {
    listed(Total::all().filter(|&total| is_meant(total)))
}

fn how_it_wins(house: &HouseRules, bet: Bet) -> String {
    match bet {
        Bet::Contract(Contract::Put(number)) => {
            format!("is a come bet that starts on the {number}")
        }
        Bet::Contract(bet) if bet.side() == Side::Do => {
            first_roll(house) + ". Any other total is its point, which must come again before a 7"
        }
        Bet::Contract(_) => "bets against the shooter: it wins when pass or come would lose, \
                             but a first roll of 12 is a push"
            .into(),
        Bet::Standing(Standing::Lay(number)) => format!("wins if a 7 comes before the {number}"),
        Bet::Standing(hard @ Standing::Hard(_)) => {
            format!("wins on {0} as a pair, and loses on any other {0} or a 7", hard.number())
        }
        Bet::Standing(bet) => format!("wins each time the {} comes, until a 7 does", bet.number()),
        Bet::OneRoll(OneRoll::Hop(hop)) => format!("wins if the next roll is {}", hop.roll()),
        Bet::OneRoll(_) => {
            let mut table = Table::new(*house, house.sizes(bet).most);
            let _ = table.set(bet, table.cash, |_| {});
            let wins = |roll| Throw::at(&mut { table }, roll).wins().next().is_some();
            let can_win = |total| Roll::distinct().any(|roll| roll.total() == total && wins(roll));
            format!("wins if the next roll is {}", totals(can_win))
        }
        Bet::Bonus(Bonus::Fire) => "wins if the shooter makes four or more different points".into(),
        Bet::Bonus(bonus) => {
            format!("wins if all of {} come before any 7", totals(|total| bonus.collects(total)))
        }
    }
}

fn limits(table: &Table, bet: Bet) -> String {
    let sizes = table.house.sizes(bet);
    let step = (sizes.step > 1).then(|| format!(", best in multiples of {}", usd(sizes.step)));
    let when = match (bet.may_go_up(false), bet.may_go_up(true)) {
        (true, false) => ", before a come-out roll",
        (false, true) => ", while a point is on",
        _ if table.layout.works_on_come_out(bet) => "",
        _ => ", and is off on come-out rolls",
    };
    let [least, most] = [sizes.least, sizes.most].map(usd);
    format!("It takes {least} to {most}{}{when}", step.unwrap_or_default())
}

/// At the stake that is up, or else the least that is paid in full.
fn price(table: &Table, bet: Bet) -> String {
    let least = table.house.sizes(bet).least_proper();
    let up = table.layout.stake(bet.into());
    let stake: Dollars = if up > 0 { up } else { least };
    let [proper, played] =
        [least, stake].map(|stake| Edges::new(table.house, Srr::FAIR).of_bet(bet, stake));
    let either = |each: Vec<String>| each.join(" or ");
    let fee = if let Bet::Standing(bet) = bet { bet.commission(stake) } else { 0 };
    let commission = if fee > 0 { format!(" less {} commission", usd(fee)) } else { String::new() };
    format!(
        "{bet} pays {}, so {} wins {}{commission}. It wins {} of the time, \
         and costs {} on average: a house edge of {}",
        either(proper.pays.iter().map(Pays::to_string).collect()),
        usd(stake),
        either(played.pays.iter().map(|pays| usd(pays.on(stake))).collect()),
        percent(rounded(&played.win_chance)),
        cents(rounded(&played.mean_loss)),
        percent(rounded(&played.edge)),
    )
}

fn odds(house: &HouseRules, side: Side) -> String {
    let limit = if side == Side::Do { "up to" } else { "to win up to" };
    let line = |number: Point| {
        let pays = Pays::true_odds(side, number);
        let multiple = house.odds.multiple(number);
        format!("\n  on the {number} they pay {pays}, {limit} {multiple}x the bet")
    };
    let lines: String = house.variant.points().map(line).collect();
    format!(
        "Odds go behind a line, come or put bet that has its point, and win with it. \
         They pay the true price, so they cost nothing on average: a house edge of 0%.{lines}"
    )
}
