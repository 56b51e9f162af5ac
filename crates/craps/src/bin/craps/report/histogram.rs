//! Histograms of the money left, over one axis for all strategies.
//!
//! So that one wild strategy cannot flatten the others, the axis follows the tamer ones, and each
//! histogram has a height of its own. Those who leave broke, or off the axis, get a figure at its
//! end and no bar, which would look like a bump.

use std::ops::Range;

use console::{Alignment, measure_text_width, pad_str};
use craps::session::{Distribution, Summary};
use craps::table::{Dollars, usd};

use super::{Answer, round_amounts, short_names, wrapped};

const BLOCKS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
/// Less than this gets no block and no figure.
const RARE: f64 = 0.001;
/// The axis reaches this many times as far as a middling strategy needs, at most.
const MOST_REACH: Dollars = 3;
/// A figure and its arrow, as in `43% ◂`.
const TAIL_WIDTH: usize = 6;
const MOST_BARS: usize = 30;
const WIDEST_BAR: usize = 4;

/// The amounts worth showing for these strategies, which include the bankroll.
pub fn span(answers: &[Answer<Summary>]) -> Range<Dollars> {
    let bankroll = answers[0].scenario.visit.bankroll;
    let below = reach(answers, |money| bankroll - money.quantile(0.005));
    let above = reach(answers, |money| money.quantile(0.99) - bankroll);
    bankroll - below..bankroll + above + 1
}

/// How far the axis goes to one side of the bankroll, given how far each strategy `needs` it to.
fn reach(answers: &[Answer<Summary>], needs: impl Fn(&Distribution) -> Dollars) -> Dollars {
    let mut reaches: Vec<_> = answers.iter().map(|answer| needs(&answer.found.money)).collect();
    reaches.retain(|&reach| reach > 0);
    reaches.sort_unstable();
    let Some(&farthest) = reaches.last() else { return 0 };
    let middling = reaches[(reaches.len() - 1) / 2];
    farthest.min(MOST_REACH * middling)
}

/// Bars of a round width, counted from the bankroll: bar 0 starts at it.
struct Bars {
    bankroll: Dollars,
    dollars: Dollars,
    numbers: Range<Dollars>,
    columns_each: usize,
}

/// Where one strategy's sessions end: below the bars, in each of them, or above them.
struct Shares {
    below: f64,
    in_bars: Vec<f64>,
    above: f64,
}

impl Bars {
    fn new(answers: &[Answer<Summary>], columns: usize) -> Self {
        let bankroll = answers[0].scenario.visit.bankroll;
        let span = span(answers);
        let numbers = |dollars: Dollars| {
            (span.start - bankroll).div_euclid(dollars)..(span.end - 1 - bankroll) / dollars + 1
        };
        let count = |dollars| numbers(dollars).count();
        let most = columns.clamp(2, MOST_BARS);
        let dollars =
            round_amounts().find(|&dollars| count(dollars) <= most).expect("the widths never end");
        let columns_each = (columns / count(dollars)).clamp(1, WIDEST_BAR);
        Self { bankroll, dollars, numbers: numbers(dollars), columns_each }
    }

    fn shares(&self, answer: &Answer<Summary>) -> Shares {
        let mut shares =
            Shares { below: 0.0, in_bars: vec![0.0; self.numbers.clone().count()], above: 0.0 };
        for (money, share) in answer.found.money.shares() {
            let bar = (money - self.bankroll).div_euclid(self.dollars);
            let is_broke = money < answer.scenario.broke_below();
            if is_broke || bar < self.numbers.start {
                shares.below += share;
            } else if bar >= self.numbers.end {
                shares.above += share;
            } else {
                shares.in_bars[(bar - self.numbers.start) as usize] += share;
            }
        }
        shares
    }

    /// The bars side by side, with a line where the bankroll is.
    fn line(&self, bar: impl Fn(usize) -> &'static str) -> String {
        let mut line = String::new();
        for (index, number) in self.numbers.clone().enumerate() {
            if number == 0 {
                line.push('│');
            }
            line += &bar(index).repeat(self.columns_each);
        }
        line
    }

    /// Amounts under the bars at which they start, the bankroll among them.
    fn labels(&self, columns: usize) -> String {
        let amount = |number: Dollars| self.bankroll + number * self.dollars;
        let widest = usd(amount(self.numbers.end)).len() + 1;
        let leaves_room = |&bars: &Dollars| bars as usize * self.columns_each > widest;
        let every = [1, 2, 4, 5, 8, 10].into_iter().find(leaves_room).unwrap_or(20);
        let mut labels = String::new();
        for (index, number) in self.numbers.clone().enumerate() {
            let label = usd(amount(number));
            // The line at the bankroll moves the bars after it one column to the right.
            let column = index * self.columns_each + usize::from(number > 0);
            let is_labelled = number % every == 0 && amount(number) >= 0;
            let fits = column + label.len() <= columns;
            if is_labelled && fits {
                labels = format!("{labels:<column$}{label}");
            }
        }
        labels
    }
}

/// Each histogram is `lines` tall. There is no newline at the end.
pub fn draw(answers: &[Answer<Summary>], lines: usize, width: usize) -> String {
    let names = short_names(answers.iter().map(|answer| &answer.scenario));
    let name_width = names.iter().map(|name| measure_text_width(name)).max().unwrap_or(0);
    let columns = width.saturating_sub(name_width + 2 * TAIL_WIDTH + " │".chars().count());
    let bars = Bars::new(answers, columns);
    let key = format!(
        "Money left, in bars of {} (│ your bankroll, ◂ ▸ broke or off the scale):",
        usd(bars.dollars)
    );
    let mut picture = wrapped(&key, width);
    let mut add = |name: &str, left: &str, middle: &str, right: &str| {
        let name = pad_str(name, name_width, Alignment::Left, None);
        picture += format!("\n{name} {left:>TAIL_WIDTH$}{middle}{right}").trim_end();
    };
    for (answer, name) in answers.iter().zip(&names) {
        let Shares { below, in_bars, above } = bars.shares(answer);
        let tallest = in_bars.iter().copied().fold(RARE, f64::max);
        let block = |share: f64, line: usize| {
            if share < RARE {
                return BLOCKS[0];
            }
            let eighths = (share / tallest * (8 * lines) as f64).round() as usize;
            let eighths_from_this_line = eighths.max(1).saturating_sub(8 * line);
            BLOCKS[eighths_from_this_line.min(8)]
        };
        let row = |line: usize| bars.line(|bar| block(in_bars[bar], line));
        for line in (1..lines).rev() {
            add("", "", &row(line), "");
        }
        let left = rounded(below).map_or(String::new(), |share| format!("{share} ◂"));
        let right = rounded(above).map_or(String::new(), |share| format!("▸ {share}"));
        add(name, &left, &row(0), &right);
    }
    add("", "", &bars.labels(columns + TAIL_WIDTH), "");
    picture
}

fn rounded(share: f64) -> Option<String> {
    let percent = 100.0 * share;
    let decimals = if percent < 0.95 { 1 } else { 0 };
    (share >= RARE).then(|| format!("{percent:.decimals$}%"))
}
