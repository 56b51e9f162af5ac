//! The game's loop, and its words.

use anyhow::Result;
use dice_core::dice::source::{Dice, RAN_OUT};
use dice_core::money::wallet::{BANK, Outcome, Wallet};
use dice_core::terminal::answers;
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::Format;

use crate::{odds, rules};

pub fn play(console: &mut Console, mut dice: Dice, mut wallet: Wallet) -> Result<()> {
    let show_odds = |console: &mut Console| odds::show(console, Format::Text);
    console.hint("Type ? for the odds, or q to quit.")?;
    loop {
        let question = format!("You have {}. How much do you bet this round?", wallet.balance());
        let parse_bet = |answer: &str| answers::bet(answer, &wallet, rules::SMALLEST_BET);
        let Some(bet) = console.ask_in_round(&question, show_odds, parse_bet)? else { break };

        let question =
            format!("You bet {}. What is your prediction for the dice roll?", bet.stake());
        let prediction = console.ask_in_round(&question, show_odds, answers::guess)?;
        let Some(prediction) = prediction else { break };

        let Some(roll) = dice.next() else {
            console.remark(RAN_OUT)?;
            break;
        };
        let [first, second] = roll.dice();
        console.say(format_args!("Payout is {}:1", rules::multiplier(prediction)))?;
        console.draw(roll)?;
        console.say(format_args!("Dice 1 comes up {first}. Dice 2 comes up {second}"))?;
        console.say(format_args!("Total roll is {}", roll.total()))?;

        let outcome = rules::outcome(prediction, roll);
        let amount = wallet.settle(bet, outcome);
        match outcome {
            Outcome::Win(_) => console.announce(outcome, format_args!("You Win {amount}!"))?,
            Outcome::Lose => console.announce(outcome, format_args!("You lose {amount}"))?,
        }
        console.say(format_args!("You now have {}", wallet.balance()))?;

        if wallet.is_empty() {
            return console.say("You are now out of money. Better luck next time!");
        }
        if wallet.broke_the_bank() {
            console.say(format_args!("You broke the bank! Play ends at {BANK}."))?;
            break;
        }
        let question = "Do you want to keep playing (y/n)?";
        if console.ask_in_round(question, show_odds, answers::yes_or_no)? != Some(true) {
            break;
        }
    }
    console.say(format_args!("You leave with {}. Hope you play again!", wallet.balance()))
}
