//! `craps odds`: the exact odds of every bet, and how those of the pass line come about.

use std::path::Path;

use anyhow::{Result, anyhow};
use craps::strategy;
use craps::table::{Bet, Contract, HouseRules, OneRoll, Spot, names};
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::{Format, FormatOption};

use super::table::{SrrOption, TableOptions, remark_on_dice};
use crate::named_strategy;
use crate::report::{edges, odds, supposed_dice};

const EXAMPLES: &str = "\
Examples:
  craps odds                      every bet, the usual ones first
  craps odds pass field inside    just these
  craps odds --min 25 --commission-on-win --field-triple";

/// The bets that most players make, in the order in which the text lists them.
const USUAL_BETS: &str = "pass pass-odds dont-pass dont-pass-odds come come-odds dont-come \
    dont-come-odds place-6 place-8 inside across field hardways yo any-craps horn";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub struct OddsOptions {
    /// Bets such as field or pass-odds, or groups such as inside [default: every bet]
    #[arg(value_name = "BET")]
    bets: Vec<String>,

    #[command(flatten)]
    format: FormatOption,

    #[command(flatten)]
    dice: SrrOption,

    #[command(flatten)]
    table: TableOptions,
}

pub fn odds(options: &OddsOptions, console: &mut Console) -> Result<()> {
    let format = options.format.format;
    let house = options.table.house()?;
    let srr = options.dice.srr;
    let mut spots = asked_for(&options.bets, &house)?;
    if spots.is_empty() {
        spots = if format == Format::Text { usual_first(&house) } else { all(&house) };
    }
    remark_on_dice(srr, format, console)?;
    if let (Format::Text, Some(words)) = (format, supposed_dice(srr)) {
        console.say(words + "\n")?;
    }
    let width = console.width();
    edges::tell(console, format, &spots, (&house, srr), width)?;
    if format == Format::Text && options.bets.is_empty() {
        console.say("Every hop on a pair is like hop-3-3, and every other like hop-2-3.")?;
        console.say("\nHow the pass line's chance comes about:")?;
        odds::pass_line(console, house.variant, srr)?;
        console.hint("\nThe bets are listed above. To see just a few: craps odds pass field")?;
    }
    Ok(())
}

fn asked_for(names: &[String], house: &HouseRules) -> Result<Vec<Spot>> {
    // A name such as `hard 8` may have been typed without its quotes.
    let as_one = names.join(" ");
    if let Ok(spots) = named(&as_one, house) {
        return Ok(spots);
    }
    let mut spots = Vec::new();
    for name in names {
        match named(name, house) {
            Ok(more) => spots.extend(more),
            Err(why) => {
                return Err(whole_strategy(&as_one, house)
                    .or(whole_strategy(name, house))
                    .unwrap_or(why));
            }
        }
    }
    Ok(spots)
}

/// Where to find the edge of these words, if they name a strategy and not a bet.
fn whole_strategy(words: &str, house: &HouseRules) -> Option<anyhow::Error> {
    let strategy = named_strategy::load(Path::new(words), house).ok()?;
    let typed = match strategy::built_in_file(words) {
        Some((name, _)) => name,
        None => format!("\"{words}\""),
    };
    Some(anyhow!(
        "{} is a strategy, not a bet; craps compare {typed} gives its edge",
        strategy.name
    ))
}

/// Every bet, and then the odds behind line and come bets.
fn all(house: &HouseRules) -> Vec<Spot> {
    let has_odds_row =
        |bet: &Bet| matches!(bet, Bet::Contract(Contract::Line(_) | Contract::Come(_)));
    let odds = house.bets().filter(has_odds_row).map(|bet| Spot::from(bet).odds());
    house.bets().map(Spot::from).chain(odds).collect()
}

/// The same for people, to whom two hops stand for all 21.
fn usual_first(house: &HouseRules) -> Vec<Spot> {
    let spots_of = |names: &str| -> Vec<_> {
        names.split(' ').flat_map(|name| named(name, house)).flatten().collect()
    };
    let usual = spots_of(USUAL_BETS);
    let hops = spots_of("hop-2-3 hop-3-3");
    let mut spots = all(house);
    spots.retain(|spot| match spot.bet {
        Bet::OneRoll(OneRoll::Hop(_)) => hops.contains(spot),
        _ => true,
    });
    spots.sort_by_key(|spot| usual.iter().position(|usual| usual == spot).unwrap_or(usize::MAX));
    spots
}

fn named(name: &str, house: &HouseRules) -> Result<Vec<Spot>> {
    let odds = all(house).into_iter().filter(|spot| spot.odds);
    let plain = names::plain(name);
    let is_meant = |spot: &Spot| {
        let spellings = ["odds".into(), spot.to_string(), format!("odds-on-{}", spot.bet)];
        spellings.iter().any(|spelling| names::plain(spelling) == plain)
    };
    let meant: Vec<_> = odds.clone().filter(is_meant).collect();
    if !meant.is_empty() {
        return Ok(meant);
    }
    let known = names::of_bets_and_groups().chain(odds.map(|spot| format!("{}-odds", spot.bet)));
    let bets = names::bets(name).or_else(|| names::bets(&format!("place-{name}")));
    let bets = bets.ok_or_else(|| anyhow!(names::unknown("bet", name, known)))?;
    bets.into_iter().map(|bet| Ok(house.offers(bet).map(|()| bet.into())?)).collect()
}
