//! The options that describe a table, and a visit to it.

use anyhow::Result;
use clap::error::ErrorKind;

use craps::session::Visit;
use craps::table::{Dollars, OddsLimit, Table, parse_dollars};

pub const USUAL_ROLLS: u64 = 200;

fn amount(text: &str) -> Result<Dollars, String> {
    match parse_dollars(text) {
        Ok(0) => Err("it must be at least $1".into()),
        other => other.map_err(|cause| format!("it {cause}")),
    }
}

/// The house rules that change a bet's edge.
#[derive(clap::Args)]
#[command(next_help_heading = "Table")]
pub struct PayoutOptions {
    /// The field pays triple on 12
    #[arg(long)]
    field_triple: bool,

    /// Buy and lay bets pay their commission only on a win
    #[arg(long)]
    commission_on_win: bool,
}

impl PayoutOptions {
    pub fn table(&self) -> Table {
        let Self { field_triple, commission_on_win } = *self;
        Table { field_triple, commission_on_win, ..Table::USUAL }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Table")]
pub struct TableOptions {
    /// The table minimum
    #[arg(long, value_name = "AMOUNT", default_value_t = Table::USUAL.min, value_parser = amount)]
    min: Dollars,

    /// The table maximum, which does not bind odds
    #[arg(long, value_name = "AMOUNT", default_value_t = Table::USUAL.max, value_parser = amount)]
    max: Dollars,

    /// The odds allowed: 3-4-5, or one multiple
    #[arg(long, default_value_t = Table::USUAL.odds, value_parser = OddsLimit::parse)]
    odds: OddsLimit,

    #[command(flatten)]
    payouts: PayoutOptions,
}

impl TableOptions {
    pub fn table(&self) -> Result<Table> {
        let Self { min, max, odds, .. } = *self;
        if min > max {
            let message = format!("--min {min} is above --max {max}");
            return Err(clap::Error::raw(ErrorKind::ArgumentConflict, message).into());
        }
        Ok(Table { min, max, odds, ..self.payouts.table() })
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Session")]
pub struct VisitOptions {
    /// The money that you bring
    #[arg(long, value_name = "AMOUNT", default_value = "300", value_parser = amount)]
    bankroll: Dollars,

    /// Leave after this many rolls; 200 is about two hours [default: 200]
    #[arg(long, value_name = "N", value_parser = super::common::up_to(1_000_000_000))]
    rolls: Option<u64>,

    /// Leave when down by this much
    #[arg(long, value_name = "AMOUNT", value_parser = amount)]
    stop_loss: Option<Dollars>,

    /// Leave when up by this much
    #[arg(long, value_name = "AMOUNT", value_parser = amount)]
    win_goal: Option<Dollars>,
}

impl VisitOptions {
    pub fn visit(&self, default_rolls: u64) -> Visit {
        let Self { bankroll, rolls, stop_loss, win_goal } = *self;
        Visit { bankroll, rolls: rolls.unwrap_or(default_rolls), stop_loss, win_goal }
    }
}
