//! The game's loop, and its words.

use anyhow::Result;
use dice_core::dice::source::{Dice, RAN_OUT};
use dice_core::money::wallet::{BANK, Outcome, Wallet};
use dice_core::terminal::answers;
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::Format;

use crate::history::History;
use crate::{odds, rules};

const BANNER: &str = r"Welcome to Dice Game
   ____
  /\' .\    _____
 /: \___\  / .  /\
 \' / . / /____/..\
  \/___/  \'  '\  /
           \'__'\/";

pub fn play(
    console: &mut Console,
    mut dice: Dice,
    mut wallet: Wallet,
    history: &mut History,
) -> Result<()> {
    let show_odds = |console: &mut Console| odds::show(console, Format::Text);
    console.say(BANNER)?;
    console.say(format_args!("You are given {} to start with", wallet.balance()))?;
    console.say("You can't play once you are out of money")?;
    console.hint("At a bet or a guess, type ? for the odds, or q to quit.")?;
    loop {
        let parse_bet = |answer: &str| answers::bet(answer, &wallet, rules::SMALLEST_BET);
        let bet = console.ask_in_round("How much are you betting?", show_odds, parse_bet)?;
        let Some(bet) = bet else { break };

        let Some(roll) = dice.next() else {
            console.remark(RAN_OUT)?;
            break;
        };
        console.say("Rolling the dice...")?;
        let question = "What is the sum of the two dice?";
        let Some(guess) = console.ask_in_round(question, show_odds, answers::guess)? else { break };

        let outcome = rules::outcome(guess, roll);
        let amount = wallet.settle(bet, outcome);
        history.record(roll.total(), guess, wallet.balance())?;

        let [first, second] = roll.dice();
        console.draw(roll)?;
        console.say(format_args!("Die 1 is {first}\nDie 2 is {second}"))?;
        match outcome {
            Outcome::Win(_) => console.announce(outcome, format_args!("You won {amount}"))?,
            Outcome::Lose => console.announce(outcome, format_args!("You lost {amount}"))?,
        }
        console.say(format_args!("Your current balance is {}", wallet.balance()))?;

        if wallet.is_empty() {
            return console.say("Sorry, you are out of money.\nSee you later.");
        }
        if wallet.broke_the_bank() {
            console.say(format_args!("You broke the bank! Play ends at {BANK}."))?;
            break;
        }
        if console.ask("Do you want another game? Y/N:", y_or_n)? != Some(true) {
            break;
        }
    }
    console.say("Bye")
}

/// This game takes the one letter and nothing else, not even `yes`.
fn y_or_n(answer: &str) -> Result<bool, String> {
    match answer {
        "Y" | "y" => Ok(true),
        "N" | "n" => Ok(false),
        _ => Err(answers::refusal(answer, "is not one of the choices", "Type Y, y, N or n")),
    }
}
