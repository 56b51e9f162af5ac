//! What happens at the table, and what a strategy does, in words.

use craps::session::Reason;
use craps::strategy::{Hold, Note, Shortfall, Strategy, Trigger};
use craps::table::{Bet, Event, Table, Verdict, usd};
use dice_core::dice::Roll;
use dice_core::terminal::text::{printable, quoted};

use super::listed;

/// As in `Roll 3: 6 (5-1)`. The faces are left out where a log has only totals.
pub fn roll(number: u64, roll: Roll, has_faces: bool) -> String {
    let faces = if has_faces { format!(" ({roll})") } else { String::new() };
    format!("Roll {number}: {}{faces}", roll.total())
}

pub fn event(event: Event) -> String {
    match event {
        Event::Staked { spot, from: 0, to } => format!("bet {} on {spot}", usd(to)),
        Event::Staked { spot, from, to: 0 } => format!("take {} off {spot}", usd(from)),
        Event::Staked { spot, from, to } if to > from => format!("raise {spot} to {}", usd(to)),
        Event::Staked { spot, to, .. } => format!("lower {spot} to {}", usd(to)),
        Event::Commission(paid @ 1..) => format!("pay {} commission", usd(paid)),
        Event::Commission(returned) => format!("{} commission returned", usd(returned)),
        Event::Called { bet, works } => {
            let odds = if bet.side().is_some() { " odds" } else { "" };
            format!("call {bet}{odds} {} for the come-out", if works { "on" } else { "off" })
        }
        Event::Decided { spot, stake, verdict } => match verdict {
            Verdict::Won(winnings) => format!("win {} on {spot}", usd(winnings)),
            Verdict::Lost => format!("lose {} on {spot}", usd(stake)),
            Verdict::Pushed => format!("push on {spot}"),
        },
        Event::Returned { spot, stake } => format!("{spot} were off: {} returned", usd(stake)),
        Event::Travelled { bet, to } => format!("{bet} moves to {to}"),
        Event::PointSet(point) => format!("the point is {point}"),
        Event::PointMade => "point made".into(),
        Event::SevenOut => "seven-out".into(),
    }
}

/// As in `worth $99: $90 in cash, $9 on the table`.
pub fn worth(table: &Table) -> String {
    let worth = table.worth();
    let cash = table.cash;
    let on_table = table.layout.face_value();
    let commission = match worth - cash - on_table {
        0 => String::new(),
        paid => format!(", {} in commission", usd(paid)),
    };
    format!(
        "worth {}: {} in cash, {} on the table{commission}",
        usd(worth),
        usd(cash),
        usd(on_table)
    )
}

pub fn note(note: Note, strategy: &Strategy) -> String {
    match note {
        Note::Table(happened) => event(happened),
        Note::Short { spot, asked, got, because } => {
            let why = match because {
                Shortfall::Cash => "not enough cash",
                Shortfall::ShooterBudget => "over the budget for this shooter",
                Shortfall::TableLimit => "over the table's limit",
                Shortfall::WinsNothing => "too little to win $1",
            };
            let what = if got == 0 { "skipped".into() } else { format!("cut to {}", usd(got)) };
            format!("{spot} of {} {what}: {why}", usd(asked))
        }
        Note::Held { bet, because } => held(&bet.to_string(), because),
        Note::Moved { bet, after, from, to } => {
            let way = if to > from { "up" } else { "down" };
            format!("{bet} goes {way} to {} after {}", usd(to), trigger(after))
        }
        Note::OddsMoved { bet, after, to } => {
            let odds = to.map_or("none".into(), |odds| odds.to_string());
            format!("{bet} odds go to {odds} after {}", trigger(after))
        }
        Note::SeriesOver { bet } => format!("the series on {bet} has reached its goal"),
        Note::Switched { stage, by, otherwise } => {
            let stage = quoted(strategy.stage_name(stage));
            let cause = printable(strategy.cause(by));
            let why = if otherwise { "as there was no" } else { "after" };
            format!("switch to stage {stage} {why} {cause}")
        }
    }
}

/// Why bets stay down on purpose, in one line for each reason.
pub fn holds(notes: &[Note]) -> Vec<String> {
    let mut holds = Vec::new();
    for &note in notes {
        if let Note::Held { bet, because } = note {
            holds.push((because, bet));
        }
    }
    holds.sort_by_key(|&(because, _)| because as u8);
    let for_each_reason = holds.chunk_by(|(because, _), (next, _)| because == next);
    let line = |alike: &[(Hold, Bet)]| {
        let (because, _) = alike[0];
        held(&listed(alike.iter().map(|(_, bet)| bet)), because)
    };
    for_each_reason.map(line).collect()
}

fn held(bets: &str, because: Hold) -> String {
    let why = match because {
        Hold::IsThePoint => "it is the point",
        Hold::IsNotThePoint => "not the point",
        Hold::Covered => "covered by another bet",
        Hold::NotAmongFirst => "earlier numbers go first",
        Hold::AmountIsZero => "the amount is $0 for now",
        Hold::WaitsForPoint => "waiting for a point",
        Hold::WaitsForComeOut => "waiting for a come-out roll",
    };
    format!("no {bets}: {why}")
}

pub fn reason(reason: Reason) -> &'static str {
    match reason {
        Reason::Broke => "the cash covers no bet",
        Reason::StopLoss => "the stop-loss is reached",
        Reason::WinGoal => "the win goal is reached",
        Reason::LastShooter => "that was the last shooter",
        Reason::Strategy => "the strategy says so",
        Reason::LastRoll => "that was the last roll",
    }
}

fn trigger(trigger: Trigger) -> &'static str {
    match trigger {
        Trigger::Win => "a win",
        Trigger::Loss => "a loss",
        Trigger::Travel => "a bet travelled",
        Trigger::PointSet => "the point was set",
        Trigger::PointMade => "the point was made",
        Trigger::SevenOut => "the seven-out",
    }
}
