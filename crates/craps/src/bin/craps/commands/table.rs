//! The options that describe a table, and a visit to it.

use anyhow::Result;
use clap::error::ErrorKind;
use craps::rules::Variant;
use craps::session::Visit;
use craps::srr::Srr;
use craps::table::{BadRules, Dollars, HouseRules, MOST_PAYS, OddsLimit, parse_dollars};
use dice_core::numbers;
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::Format;

use super::common::up_to;
use crate::report::supposed_dice;

const USUAL: HouseRules = HouseRules::USUAL;
const MOST_ROLLS: u64 = 1_000_000_000;
const MOST_SHOOTERS: u64 = 10_000;
const FASTEST_PACE: u64 = 10_000;

pub fn amount(text: &str) -> Result<Dollars, String> {
    match parse_dollars(text) {
        Ok(0) => Err("it must be at least $1".into()),
        other => other.map_err(|cause| format!("it {cause}")),
    }
}

/// A pay table, such as `34,175`.
fn pays<const N: usize>(text: &str) -> Result<[Dollars; N], String> {
    let price = |text| numbers::count(text, 1..=MOST_PAYS as u64).map(|to_one| to_one as Dollars);
    let prices = text.split([',', '-', '/']).map(price).collect::<Result<Vec<_>, _>>()?;
    prices.try_into().map_err(|_| format!("expected {N} numbers with commas between them"))
}

fn hundredths_of_hours(text: &str) -> Result<u64, &'static str> {
    let hundredths = numbers::hundredths(text).filter(|&hundredths| hundredths > 0);
    hundredths.ok_or("expected hours with up to two decimals, such as 4 or 1.5")
}

fn usage_error(message: String) -> anyhow::Error {
    clap::Error::raw(ErrorKind::ArgumentConflict, message).into()
}

#[derive(clap::Args)]
#[command(next_help_heading = "Table")]
pub struct TableOptions {
    /// The table minimum
    #[arg(long, value_name = "AMOUNT", default_value_t = USUAL.min, value_parser = amount)]
    min: Dollars,

    /// The table maximum; odds may be larger
    #[arg(long, value_name = "AMOUNT", default_value_t = USUAL.max, value_parser = amount)]
    max: Dollars,

    /// The odds allowed: one multiple, or three
    #[arg(long, default_value_t = USUAL.odds, value_parser = OddsLimit::parse)]
    odds: OddsLimit,

    /// 2, 3, 11 and 12 are points too; no don't or lay bets
    #[arg(long)]
    crapless: bool,

    /// The field pays triple on 12
    #[arg(long)]
    field_triple: bool,

    /// Buy and lay bets pay their commission only on a win
    #[arg(long)]
    commission_on_win: bool,

    /// $20 or more placed on the 4 or 10 is paid as a buy bet
    #[arg(long)]
    auto_buy: bool,

    /// The payouts to 1: A for small or tall, B for all [default: 30,150]
    #[arg(long, value_name = "A,B", value_parser = pays::<2>)]
    ats_pays: Option<[Dollars; 2]>,

    /// What the fire bet pays for 4, 5 and 6 points [default: 24,249,999]
    #[arg(long, value_name = "A,B,C", value_parser = pays::<3>)]
    fire_pays: Option<[Dollars; 3]>,
}

impl TableOptions {
    pub fn house(&self) -> Result<HouseRules> {
        let Self { min, max, odds, field_triple, commission_on_win, auto_buy, .. } = *self;
        let house = HouseRules {
            variant: if self.crapless { Variant::Crapless } else { Variant::Standard },
            min,
            max,
            odds,
            field_triple,
            commission_on_win,
            auto_buy,
            all_tall_small_pays: self.ats_pays.unwrap_or(USUAL.all_tall_small_pays),
            fire_pays: self.fire_pays.unwrap_or(USUAL.fire_pays),
        };
        house.check().map(|()| house).map_err(|bad| match bad {
            BadRules::MinimumAboveMaximum { .. } => {
                usage_error(format!("--min {min} is above --max {max}"))
            }
            other => usage_error(other.to_string()),
        })
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Session")]
pub struct BankrollOption {
    /// The money that you bring
    #[arg(long, value_name = "AMOUNT", default_value_t = Visit::USUAL.bankroll, value_parser = amount)]
    pub bankroll: Dollars,
}

#[derive(clap::Args)]
pub struct SrrOption {
    /// Suppose that the shooter rolls a seven once in R rolls; fair dice are 6
    #[arg(long, value_name = "R", default_value_t = Srr::FAIR, value_parser = Srr::parse)]
    pub srr: Srr,
}

/// CSV and JSON have no heading in which to say that the dice are supposed.
pub fn remark_on_dice(srr: Srr, format: Format, console: &mut Console) -> Result<()> {
    match supposed_dice(srr) {
        Some(words) if format != Format::Text => Ok(console.remark(words)?),
        _ => Ok(()),
    }
}

/// When the player leaves, and the dice that they meet.
#[derive(clap::Args)]
#[command(next_help_heading = "Session")]
pub struct VisitOptions {
    /// Leave after this many rolls [default: 200]
    #[arg(long, value_name = "N", value_parser = up_to(MOST_ROLLS))]
    rolls: Option<u64>,

    /// The same in hours
    #[arg(long, value_name = "H", value_parser = hundredths_of_hours, conflicts_with = "rolls")]
    hours: Option<u64>,

    /// Leave after this many seven-outs; alone, it sets no limit on rolls
    #[arg(long, value_name = "N", value_parser = up_to(MOST_SHOOTERS))]
    shooters: Option<u64>,

    /// The rolls in an hour
    #[arg(long, value_name = "R", default_value_t = Visit::USUAL.pace, value_parser = up_to(FASTEST_PACE))]
    pace: u64,

    /// Leave when down by this much
    #[arg(long, value_name = "AMOUNT", value_parser = amount)]
    stop_loss: Option<Dollars>,

    /// Leave when up by this much
    #[arg(long, value_name = "AMOUNT", value_parser = amount)]
    win_goal: Option<Dollars>,

    #[command(flatten)]
    dice: SrrOption,
}

impl VisitOptions {
    /// Recorded dice are played to their end, unless the options say otherwise.
    pub fn visit(&self, bankroll: Dollars, is_recorded: bool) -> Result<Visit> {
        let Self { shooters, pace, stop_loss, win_goal, .. } = *self;
        let rolls = match (self.rolls, self.hours) {
            (Some(rolls), _) => rolls,
            (None, Some(hundredths)) => rolls_in(hundredths, pace)?,
            (None, None) if is_recorded || shooters.is_some() => u64::MAX,
            (None, None) => Visit::USUAL.rolls,
        };
        let shooters = shooters.map(|shooters| shooters as u32);
        Ok(Visit { bankroll, rolls, shooters, pace, stop_loss, win_goal, srr: self.dice.srr })
    }
}

/// The rolls in so many hundredths of an hour, to the nearest one.
fn rolls_in(hundredths: u64, pace: u64) -> Result<u64> {
    let rolls = hundredths.saturating_mul(pace).saturating_add(50) / 100;
    if !(1..=MOST_ROLLS).contains(&rolls) {
        let most = numbers::grouped(MOST_ROLLS);
        let message = format!("--hours must come to between 1 and {most} rolls, at {pace} an hour");
        return Err(usage_error(message));
    }
    Ok(rolls)
}
