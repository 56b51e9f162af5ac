//! Stacks of chips, as text.

use console::{Style, style};
use craps::table::{Bet, Bonus, Dollars, Layout, Spot, usd};
use dice_core::dice::Total;

use crate::play::state::Game;
use crate::report::listed;

/// The stake in the fullest form that fits: `$1,250 off`, `(1250)` or `(1k)`. Empty if none.
pub fn stack(layout: &Layout, spot: Spot, width: usize) -> String {
    let stake = layout.stake(spot);
    if stake == 0 {
        return String::new();
    }
    let mut forms = vec![usd(stake), stake.to_string(), rounded(stake)];
    let mut look = Style::new().yellow().bold();
    if layout.is_off(spot) {
        let in_brackets = forms.iter().map(|form| format!("({form})"));
        forms = [usd(stake) + " off"].into_iter().chain(in_brackets).collect();
        look = Style::new().dim();
    }
    let form = forms.iter().find(|form| form.len() <= width).unwrap_or(&forms[forms.len() - 1]);
    look.apply_to(form).to_string()
}

fn rounded(stake: Dollars) -> String {
    let scales = [(1_000_000_000, "B"), (1_000_000, "M"), (1000, "k")];
    let (scale, letter) = scales.into_iter().find(|&(scale, _)| stake >= scale).unwrap_or((1, ""));
    format!("{}{letter}", stake / scale)
}

/// As in `hard-8 $5`.
pub fn named(layout: &Layout, spot: Spot) -> String {
    format!("{spot} {}", stack(layout, spot, usize::MAX))
}

/// Every stack by name, and what each side bet has so far, in words that can be read aloud.
pub fn every_bet(game: &Game) -> Vec<String> {
    let layout = &game.table.layout;
    let told = |(spot, _): (Spot, _)| match spot.bet {
        Bet::Bonus(bonus) if layout.collected(bonus).count() > 0 => {
            let has = Total::all().filter(|&total| layout.collected(bonus).contains(total));
            format!("{} has {}", named(layout, spot), listed(has))
        }
        _ => named(layout, spot),
    };
    layout.stacks().map(told).collect()
}

/// Each side bet that is up, with a dot for every total that it still lacks.
pub fn side_bets(game: &Game) -> Vec<String> {
    let layout = &game.table.layout;
    let variant = game.table.house.variant;
    let progress = |bonus: Bonus| {
        let counts = |total: &Total| match bonus {
            Bonus::Fire => variant.points().any(|point| point.total() == *total),
            _ => bonus.collects(*total),
        };
        let mark = |total: Total| {
            if layout.collected(bonus).contains(total) {
                style(total.to_string()).green().bold().to_string()
            } else {
                style("·").dim().to_string()
            }
        };
        let marks: Vec<_> = Total::all().filter(counts).map(mark).collect();
        format!("{} [{}]", named(layout, Bet::Bonus(bonus).into()), marks.join(" "))
    };
    let is_up = |bonus: &Bonus| layout.stake(Bet::Bonus(*bonus).into()) > 0;
    Bonus::ALL.into_iter().filter(is_up).map(progress).collect()
}
