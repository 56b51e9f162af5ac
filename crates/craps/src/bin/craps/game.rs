//! Plain `craps`: the game's loop, and its words. The computer plays the pass line.

use anyhow::Result;
use dice_core::terminal::answers;
use dice_core::terminal::console::Console;

use crate::report::scoreboard::Scoreboard;
use crate::sets::Sets;

pub const GAMES_PER_SET: u64 = 10_000;

/// Plays a set at a time and asks whether to go on, unless the command line asked for so many sets.
pub fn play(console: &mut Console, sets: &mut Sets, sets_asked_for: Option<u64>) -> Result<()> {
    let asks = sets_asked_for.is_none();
    console.say(description())?;
    if asks {
        console.hint("After a set, type ? for these rules, or q to quit.")?;
    }
    console.say("\nLet's start playing")?;

    let mut scoreboard = Scoreboard::in_words();
    loop {
        sets.play_and_report(sets_asked_for.unwrap_or(1), &mut scoreboard, console)?;
        if let Some(remark) = sets.ran_out() {
            console.remark(remark)?;
            break;
        }
        if !asks || !plays_again(console)? {
            break;
        }
    }
    console.say("Have a nice day. Goodbye")?;
    console.hint("\nNext: craps play (a seat at the table), craps compare, or craps --help.")
}

fn description() -> &'static str {
    "\
Computer will play a craps game for you. Here are the rules of the game:
Two six-sided dice are rolled.
Come out roll: The first roll of the dice in a craps round.
A come out roll of 7 or 11 automatically wins.
A come out roll of 2, 3, or 12 automatically loses.
A come out roll of 4, 5, 6, 8, 9, or 10 becomes the point.
If the player gets the point, he/she will keep playing by rolling the dice
until he/she gets a 7 or the point.
If the point is rolled first, then the player wins the bet.
If a 7 is rolled first, then the player loses."
}

fn plays_again(console: &mut Console) -> Result<bool> {
    let question = "Would you like to play another game yes/no?";
    let show_rules = |console: &mut Console| console.say(description());
    Ok(console.ask_in_round(question, show_rules, answers::yes_or_no)? == Some(true))
}
