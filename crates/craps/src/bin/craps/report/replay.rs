//! One session, told roll by roll.

use std::io::{self, Write};
use std::iter;

use dice_core::terminal::rows::{Cell, Column};
use dice_core::terminal::text::quoted;

use super::{counted, setting, usd, wrapped};
use craps::session::{Engine, Reason, Session, Turn};
use craps::table::{Bet, Dollars, Event, Shortfall, Spot, Verdict};

pub const COLUMNS: [Column; 8] = [
    Column::named("roll"),
    Column::named("die1"),
    Column::named("die2"),
    Column::named("point"),
    Column::named("cash"),
    Column::named("on_table"),
    Column::named("worth"),
    Column::named("events"),
];

pub fn row(turn: &Turn) -> Vec<Cell> {
    let [die1, die2] = turn.roll.dice().map(|die| Cell::Whole(die.get().into()));
    let point = turn.point.map_or(Cell::Empty, |point| Cell::Whole(point.total().get().into()));
    let money =
        [turn.cash, turn.on_table, turn.cash + turn.on_table].map(|m| Cell::Whole(m as u64));
    let events: Vec<_> =
        turn.before.iter().map(event).chain(results(turn)).chain(leaving(turn)).collect();
    let mut row = vec![Cell::Whole(turn.number), die1, die2, point];
    row.extend(money);
    row.push(Cell::Text(events.join("; ")));
    row
}

pub fn opening(out: &mut impl Write, engine: &Engine) -> io::Result<()> {
    let setting = setting(&engine.table, &engine.visit);
    writeln!(out, "{}\n", wrapped(&format!("{}: {setting}.", engine.strategy.name)))
}

pub fn tell(out: &mut impl Write, turn: &Turn) -> io::Result<()> {
    let Turn { number, roll, cash, on_table, .. } = *turn;
    turn.before.iter().try_for_each(|before| writeln!(out, "    {}", event(before)))?;
    writeln!(out, "Roll {number}: {} ({roll})", roll.total())?;
    results(turn).try_for_each(|result| writeln!(out, "    {result}"))?;
    if turn.after.iter().any(|event| event.wagered() > 0) {
        let worth = usd(cash + on_table);
        writeln!(out, "    worth {worth}: {} in cash, {} on the table", usd(cash), usd(on_table))?;
    }
    leaving(turn).try_for_each(|step| writeln!(out, "    {step}"))
}

pub fn closing(out: &mut impl Write, engine: &Engine, session: &Session) -> io::Result<()> {
    let worth = session.cash + session.on_table();
    let change = match worth - engine.visit.bankroll {
        0 => "even".to_owned(),
        up @ 1.. => format!("up {}", usd(up)),
        down => format!("down {}", usd(down)),
    };
    let (rolls, wagered) = (counted(session.rolls, "roll"), usd(session.wagered));
    let words = if !session.is_over() {
        let on_table = usd(session.on_table());
        format!("After {rolls} you are worth {}, {change}, with {on_table} still up.", usd(worth))
    } else if engine.is_broke(worth) {
        let cheapest = usd(engine.cheapest_bet);
        format!(
            "After {rolls} you leave broke, with {}: the cheapest bet is {cheapest}.",
            usd(worth)
        )
    } else {
        format!("After {rolls} you leave with {}, {change}.", usd(worth))
    };
    writeln!(out, "\n{}", wrapped(&format!("{words} You wagered {wagered}.")))
}

fn results(turn: &Turn) -> impl Iterator<Item = String> {
    let stage = turn.new_stage.map(|stage| format!("switch to stage {}", quoted(stage)));
    turn.after.iter().map(event).chain(stage)
}

fn leaving(turn: &Turn) -> impl Iterator<Item = String> {
    turn.leaving.iter().flat_map(|(reason, taken_down)| {
        iter::once(format!("leave: {}", why(*reason))).chain(taken_down.iter().map(event))
    })
}

fn why(reason: Reason) -> &'static str {
    match reason {
        Reason::Broke => "the cash covers no bet",
        Reason::StopLoss => "the stop-loss is reached",
        Reason::WinGoal => "the win goal is reached",
        Reason::Strategy => "the strategy says so",
        Reason::LastRoll => "that was the last roll",
    }
}

fn event(event: &Event) -> String {
    match *event {
        Event::Staked { spot, from, to } => staked(&name(spot), from, to),
        Event::Short { spot, asked, got, because } => {
            let why = match because {
                Shortfall::Cash => "not enough cash",
                Shortfall::TableLimit => "over the table's limit",
            };
            let what = if got == 0 { "skipped".into() } else { format!("cut to {}", usd(got)) };
            format!("{} of {} {what}: {why}", name(spot), usd(asked))
        }
        Event::Commission(paid @ 1..) => format!("pay {} commission", usd(paid)),
        Event::Commission(returned) => format!("{} commission returned", usd(returned)),
        Event::Decided { spot, stake, verdict } => match verdict {
            Verdict::Won(winnings) => format!("win {} on {}", usd(winnings), name(spot)),
            Verdict::Lost => format!("lose {} on {}", usd(stake), name(spot)),
            Verdict::Pushed => format!("push on {}", name(spot)),
        },
        Event::Returned { spot, stake } => {
            format!("{} were off: {} returned", name(spot), usd(stake))
        }
        Event::Travelled { bet, to } => format!("{bet} moves to {to}"),
        Event::PointSet(point) => format!("the point is {point}"),
        Event::PointMade => "point made".into(),
        Event::SevenOut => "seven-out".into(),
    }
}

fn staked(name: &str, from: Dollars, to: Dollars) -> String {
    match (from, to) {
        (0, _) => format!("bet {} on {name}", usd(to)),
        (_, 0) => format!("take {} off {name}", usd(from)),
        _ if to > from => format!("raise {name} to {}", usd(to)),
        _ => format!("lower {name} to {}", usd(to)),
    }
}

fn name(Spot { bet, number, odds }: Spot) -> String {
    let odds = if odds { " odds" } else { "" };
    match (bet, number) {
        (Bet::Come(_), Some(number)) => format!("{bet}-{number}{odds}"),
        _ => format!("{bet}{odds}"),
    }
}
