//! `craps play`: a game by hand.

use std::path::PathBuf;

use anyhow::Result;
use craps::table::Dollars;
use dice_core::dice::random::RandomDice;
use dice_core::dice::source::{Dice, DiceOptions};
use dice_core::terminal::console::Console;

use super::common::seed_or_fresh;
use super::load;
use super::table::{BankrollOption, TableOptions, amount};
use crate::named_strategy;
use crate::play::{Extras, Game, RollLog, sit_down};
use crate::report::counted;

const EXAMPLES: &str = "\
Examples:
  craps play                           then type pass 10, and Enter to roll; ? helps
  craps play three-point-molly         a strategy bets, and you press Enter
  craps play --win-goal 300            then type hint for the best play
  craps play --min 5 --bankroll 200    a cheaper table
  craps play --quiz                    learn the payouts
  craps play --log friday.txt          keep the rolls, for replay --dice friday.txt";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub struct PlayOptions {
    /// A standing order: a built-in strategy, a file, or bets such as "pass 10, double odds"
    strategy: Option<PathBuf>,

    #[command(flatten)]
    dice: DiceOptions,

    /// Ask what each winning bet pays, and keep score
    #[arg(long)]
    quiz: bool,

    /// Keep the rolls as a dice file; adds to an earlier log
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,

    #[command(flatten)]
    money: BankrollOption,

    /// Say when you are up by this much, and have hint give the best play for that
    #[arg(long, value_name = "AMOUNT", value_parser = amount)]
    win_goal: Option<Dollars>,

    #[command(flatten)]
    table: TableOptions,
}

pub fn take_a_seat(options: &PlayOptions, console: &mut Console) -> Result<()> {
    let house = options.table.house()?;
    let load = |name: &PathBuf| named_strategy::load(name, &house);
    let strategy = options.strategy.as_ref().map(load).transpose()?;
    let recorded = match options.dice.dice {
        Some(_) => Some(load::dice_for(&strategy, &options.dice, console)?),
        None => None,
    };
    let has_faces = recorded.as_ref().is_none_or(Dice::has_faces);
    let inputs: Vec<_> = options.dice.dice.iter().chain(&options.strategy).cloned().collect();
    let reserve = |path| RollLog::reserve(path, &inputs, has_faces);
    let log = options.log.as_deref().map(reserve).transpose()?;
    if let Some(RollLog { name, earlier_rolls: rolls @ 1.., .. }) = &log {
        console.remark(format_args!("Adding to the {} in {name}", counted(*rolls, "roll")))?;
    }
    let dice = match recorded {
        Some(dice) => dice,
        // The dice that `replay` plays with this seed.
        None => {
            Dice::Random(RandomDice::new(seed_or_fresh(&options.dice.random, console)?.stream(0)))
        }
    };
    let game = Game::new(house, options.money.bankroll, has_faces);
    let extras = Extras { log, has_quiz: options.quiz, strategy, win_goal: options.win_goal };
    sit_down(console, game, dice, extras)
}
