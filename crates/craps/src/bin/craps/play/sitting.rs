//! The loop of a game by hand, from sitting down to leaving.

use anyhow::Result;
use craps::strategy::Strategy;
use craps::table::{Dollars, usd};
use dice_core::dice::source::{Dice, RAN_OUT};
use dice_core::money::wallet::BANK;
use dice_core::terminal::console::Console;

use super::goal::Goal;
use super::log::RollLog;
use super::screen::Screen;
use super::standing::{self, CurrentOrder};
use super::state::Game;
use super::{help, hint, sentence};
use crate::named_strategy;
use crate::report::{change, counted};
use crate::talk::line::Command;

/// What the command line may add to a plain game.
pub struct Extras {
    pub log: Option<RollLog>,
    pub has_quiz: bool,
    /// The standing order to sit down with.
    pub strategy: Option<Strategy>,
    pub win_goal: Option<Dollars>,
}

/// Plays until the player leaves, or the money or the recorded rolls run out.
pub fn sit_down(console: &mut Console, game: Game, dice: Dice, extras: Extras) -> Result<()> {
    let goal = extras.win_goal.map(|win_goal| Goal::new(game.bankroll, win_goal));
    let mut sitting = Sitting {
        screen: Screen::new(console, extras.has_quiz, goal.as_ref().map(|goal| goal.target))?,
        game,
        dice: Some(dice),
        log: extras.log,
        standing: CurrentOrder::default(),
        goal,
    };
    sitting.screen.welcome(&sitting.game, extras.strategy.is_some())?;
    if let Some(strategy) = extras.strategy {
        sitting.start_order(strategy)?;
    }
    while sitting.take_line()? {}
    sitting.leave()
}

struct Sitting<'a> {
    screen: Screen<'a>,
    game: Game,
    /// `None` once recorded rolls have run out.
    dice: Option<Dice>,
    log: Option<RollLog>,
    standing: CurrentOrder,
    goal: Option<Goal>,
}

/// What became of one command.
enum Done {
    Yes,
    Refused(String),
    TimeToLeave,
}

impl Sitting<'_> {
    /// Carries out a line as far as its first refusal. False if it is time to leave.
    fn take_line(&mut self) -> Result<bool> {
        let prompt = self.screen.prompt(&self.game)?;
        let read = |text: &str| self.game.read(text);
        let Some(commands) = self.screen.console.ask(&prompt, read)? else { return Ok(false) };
        for (index, command) in commands.iter().enumerate() {
            match self.carry_out(command)? {
                Done::Yes => {}
                Done::TimeToLeave => return Ok(false),
                Done::Refused(why) => {
                    self.screen
                        .refuse(&self.game, sentence(&why) + left_undone(&commands, index))?;
                    break;
                }
            }
        }
        Ok(true)
    }

    fn carry_out(&mut self, command: &Command) -> Result<Done> {
        let Self { screen, game, .. } = self;
        // The outer result says whether the dealer agreed, and the inner whether it could be shown.
        let shown = match command {
            Command::Leave => return Ok(Done::TimeToLeave),
            Command::Roll => {
                let stays = self.roll()? && self.can_go_on()?;
                return Ok(if stays { Done::Yes } else { Done::TimeToLeave });
            }
            Command::Orders(readings) => {
                let before = game.table.layout;
                game.order(readings).map(|mut told| {
                    told.extend(self.standing.after_line(&before, &game.table));
                    screen.tell(told)
                })
            }
            Command::Undo => game.undo().map(|told| screen.tell(told)),
            Command::Always(words) => {
                standing::strategy(words, game).map(|named| self.start_order(named))
            }
            Command::Stop => self.standing.stop().map(|told| self.tell_of_order(told)),
            Command::Look => Ok(screen.look(game)),
            Command::Hint => Ok(screen.console.say(match &mut self.goal {
                Some(goal) => goal.hint(&game.table),
                None => hint::cheapest_step(&game.table),
            })),
            Command::Help(topic, bet) => {
                game.has_read_rules |= topic == "rules";
                help::about(topic, bet.as_ref(), &game.table).map(|text| screen.console.say(text))
            }
        };
        match shown {
            Ok(written) => written.map(|()| Done::Yes),
            Err(why) => Ok(Done::Refused(why)),
        }
    }

    fn start_order(&mut self, strategy: Strategy) -> Result<()> {
        let warning = named_strategy::flaws(&strategy, self.game.table.worth());
        let target = self.goal.as_ref().map(|goal| goal.target);
        self.game.close_betting();
        let told = self.standing.start(strategy, &mut self.game.table, target);
        self.tell_of_order(told)?;
        warning.map_or(Ok(()), |warning| self.screen.refuse(&self.game, warning))
    }

    fn tell_of_order(&mut self, told: Vec<String>) -> Result<()> {
        self.screen.seat.standing_order = self.standing.name().map(String::from);
        self.screen.tell(told)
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
        let before = self.game.table;
        self.game.roll(roll);
        self.screen.settle(&self.game)?;

        let table = &mut self.game.table;
        let mut told = self.standing.after_roll(&before, roll, table);
        told.extend(self.goal.as_mut().and_then(|goal| goal.news(table)));
        self.tell_of_order(told)?;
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
        self.game.close_betting();
        self.screen.tell(self.standing.withdraw(&mut self.game.table))?;
        self.screen.tell(self.game.leave())?;
        // Bets that are played out are not asked about, and a player who is leaving has no goal.
        let quiz = self.screen.seat.quiz.take();
        self.goal = None;
        if self.game.table.outlay() > 0 && self.dice.is_some() {
            let up = usd(self.game.table.outlay());
            self.screen.console.say(format_args!("The {up} still up is played out."))?;
            while !self.game.table.layout.is_empty() && self.roll()? {}
        }
        let Self { screen: Screen { console, .. }, game, .. } = self;
        if game.table.outlay() > 0 {
            let up = usd(game.table.outlay());
            console.say(format_args!("The {up} still up is undecided, and is returned."))?;
        }
        let money = usd(game.table.worth());
        let rolls = counted(game.rolls, "roll");
        let gain = change(game.gain());
        console.say(format_args!("\nYou leave with {money} after {rolls}, {gain}."))?;
        let luck = game.reckoning.words(game.gain());
        let score = quiz.map(|quiz| quiz.score() + ".");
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
