//! The loop of a game by hand, from sitting down to leaving.

use anyhow::Result;
use craps::table::{Dollars, usd};
use dice_core::dice::source::{Dice, RAN_OUT};
use dice_core::money::wallet::BANK;
use dice_core::terminal::console::Console;

use super::game::Game;
use super::log::RollLog;
use super::screen::Screen;
use super::{help, sentence};
use crate::report::{change, counted};
use crate::talk::line::{self, Command};

/// Plays until the player leaves, or the money or the recorded rolls run out.
pub fn sit_down(
    console: &mut Console,
    game: Game,
    dice: Dice,
    log: Option<RollLog>,
    has_quiz: bool,
) -> Result<()> {
    let screen = Screen::new(console, has_quiz);
    let mut sitting = Sitting { screen, game, dice: Some(dice), log };
    sitting.screen.welcome(&sitting.game)?;
    while sitting.take_line()? {}
    sitting.leave()
}

struct Sitting<'a> {
    screen: Screen<'a>,
    game: Game,
    /// `None` once recorded rolls have run out.
    dice: Option<Dice>,
    log: Option<RollLog>,
}

impl Sitting<'_> {
    /// Carries out a line as far as its first refusal. False if it is time to leave.
    fn take_line(&mut self) -> Result<bool> {
        let (prompt, house) = (self.screen.prompt(&self.game)?, self.game.table.house);
        let read = |text: &str| line::read(text, &house).map_err(|why| sentence(&why));
        let Some(commands) = self.screen.console.ask(&prompt, read)? else { return Ok(false) };
        for (index, command) in commands.iter().enumerate() {
            let Self { screen, game, .. } = self;
            let shown = match command {
                Command::Leave => return Ok(false),
                Command::Roll => match self.roll()? && self.can_go_on()? {
                    true => continue,
                    false => return Ok(false),
                },
                Command::Orders(readings) => game.order(readings).map(|told| screen.tell(told)),
                Command::Undo => game.undo().map(|told| screen.tell(told)),
                Command::Always(_) | Command::Stop | Command::Hint => Err("not yet".into()),
                Command::Look => Ok(screen.look(game)),
                Command::Help(topic, bet) => {
                    game.has_read_rules |= topic == "rules";
                    help::about(topic, bet.as_ref(), &game.table).map(|it| screen.console.say(it))
                }
            };
            match shown {
                Ok(written) => written?,
                Err(why) => {
                    screen.refuse(game, sentence(&why) + left_undone(&commands, index))?;
                    break;
                }
            }
        }
        Ok(true)
    }

    /// False if there was no roll left, or the player left during the quiz.
    fn roll(&mut self) -> Result<bool> {
        let Some(roll) = self.dice.as_mut().and_then(Dice::next) else {
            self.dice = None;
            self.screen.finish(&self.game)?;
            self.screen.console.remark(RAN_OUT)?;
            return Ok(false);
        };
        if let Some(log) = &mut self.log {
            log.record(roll)?;
        }
        self.screen.dice_land(&self.game, roll)?;
        let has_stayed = self.screen.ask_payouts(&self.game, roll)?;
        self.game.roll(roll);
        self.screen.settle(&self.game)?;
        Ok(has_stayed)
    }

    fn can_go_on(&mut self) -> Result<bool> {
        let last_words = match self.game.table.worth() {
            0 => "You are out of money.",
            worth if worth >= (BANK.cents() / 100) as Dollars => "You have broken the bank.",
            _ => return Ok(true),
        };
        self.screen.finish(&self.game)?;
        self.screen.console.say(last_words)?;
        Ok(false)
    }

    fn leave(mut self) -> Result<()> {
        self.screen.finish(&self.game)?;
        self.screen.tell(self.game.leave())?;
        // Bets that are played out are not asked about.
        let quiz = self.screen.quiz.take();
        let still_up = |game: &Game| Some(game.table.outlay()).filter(|&up| up > 0).map(usd);
        if let Some(up) = still_up(&self.game).filter(|_| self.dice.is_some()) {
            self.screen.console.say(format_args!("The {up} still up is played out."))?;
            while !self.game.table.layout.is_empty() && self.roll()? {}
        }
        let Self { screen: Screen { console, .. }, game, .. } = self;
        if let Some(up) = still_up(&game) {
            console.say(format_args!("The {up} still up is undecided, and is returned."))?;
        }
        let (money, rolls) = (usd(game.table.worth()), counted(game.rolls, "roll"));
        let gain = change(game.gain());
        console.say(format_args!("\nYou leave with {money} after {rolls}, {gain}."))?;
        let (luck, score) = (game.reckoning.words(game.gain()), quiz.map(|it| it.score() + "."));
        luck.into_iter().chain(score).try_for_each(|line| console.say(line))
    }
}

/// What is added to the refusal of the command at `index`, if more was said than that.
fn left_undone(commands: &[Command], index: usize) -> &'static str {
    match commands {
        _ if index > 0 => " The rest of that line was not done.",
        [Command::Orders(readings)] if readings[0].len() > 1 => " Nothing on that line was done.",
        [_] => "",
        _ => " Nothing on that line was done.",
    }
}
