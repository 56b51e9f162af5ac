//! The top of the felt: a box for each number, with the puck and the chips that are on it.

use console::{Alignment, measure_text_width, pad_str, style};
use craps::rules::Point;
use craps::table::{Bet, Contract, Spot, Standing};

use super::{WIDTH, chips, left, rail};
use crate::play::state::Game;

/// The left rail and the narrowest labels.
const LEAST_MARGIN: usize = 9;

/// What a number's box can hold, from the top, each with the label of its row.
fn column(number: Point) -> [(&'static str, Spot); 9] {
    let [come, dont_come] = [Bet::COME, Bet::DONT_COME].map(|bet| Spot::from(bet).on(number));
    let put = Spot::from(Bet::Contract(Contract::Put(number)));
    [
        ("place", Bet::Standing(Standing::Place(number)).into()),
        ("buy", Bet::Standing(Standing::Buy(number)).into()),
        ("lay", Bet::Standing(Standing::Lay(number)).into()),
        ("come", come),
        (" odds", come.odds()),
        ("put", put),
        (" odds", put.odds()),
        ("don't come", dont_come),
        (" odds", dont_come.odds()),
    ]
}

pub fn puck(point: Option<Point>) -> String {
    match point {
        Some(_) => style("( ON )").bold().reverse().to_string(),
        None => style("( OFF )").bold().to_string(),
    }
}

pub fn boxes(game: &Game) -> Vec<String> {
    let layout = &game.table.layout;
    let numbers: Vec<_> = game.table.house.variant.points().collect();
    let width = (WIDTH - LEAST_MARGIN - 1) / numbers.len() - 1;
    let margin = WIDTH - numbers.len() * (width + 1) - 2;
    let line = |[start, between, end]: [&str; 3], label: String, cell: &dyn Fn(Point) -> String| {
        let cells: String = numbers.iter().map(|&number| rail(between) + &cell(number)).collect();
        format!("{}{label}{cells}{}", rail(start), rail(end))
    };
    let row = |label: &str, cell: &dyn Fn(Point) -> String| {
        let centred = |number| pad_str(&cell(number), width, Alignment::Center, None).into_owned();
        line(["│"; 3], left(&format!(" {label}"), margin), &centred)
    };
    let puck_over = |number: Option<Point>, width: usize| {
        let puck = if number == layout.point() { puck(number) } else { String::new() };
        let rest = width - measure_text_width(&puck);
        rail(&"─".repeat(rest / 2)) + &puck + &rail(&"─".repeat(rest - rest / 2))
    };
    let mut lines = vec![
        line(["╭", "┬", "╮"], puck_over(None, margin), &|number| {
            puck_over(Some(number), width)
        }),
        row("", &|number| heading(number, layout.point() == Some(number))),
    ];
    for (index, (label, first)) in column(numbers[0]).into_iter().enumerate() {
        let spot = |number| column(number).map(|(_label, spot)| spot)[index];
        let is_always_shown = matches!(first.bet, Bet::COME | Bet::Standing(Standing::Place(_)));
        if is_always_shown || numbers.iter().any(|&number| layout.stake(spot(number)) > 0) {
            let label = style(label).dim().to_string();
            lines.push(row(&label, &|number| chips::stack(layout, spot(number), width)));
        }
    }
    lines.push(line(["├", "┴", "┤"], rail(&"─".repeat(margin)), &|_| {
        rail(&"─".repeat(width))
    }));
    lines
}

/// Six and nine are spelled out, as on a real table.
fn heading(number: Point, is_the_point: bool) -> String {
    let name = match number {
        Point::Six => "SIX".into(),
        Point::Nine => "NINE".into(),
        _ => number.to_string(),
    };
    let heading = style(name).bold();
    if is_the_point { heading.underlined() } else { heading }.to_string()
}
