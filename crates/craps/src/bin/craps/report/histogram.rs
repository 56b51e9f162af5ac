//! Histograms of the money left, on one scale for all strategies, and how a terminal shows them.

use std::io::{self, Write};

use console::{Alignment, pad_str};

use super::{NAME_WIDTH, percent, short_name, usd};
use craps::session::{Endings, Summary};
use craps::table::Dollars;

/// Bins of a round width that cover all but the far tails, which join the outer bins.
pub struct Bins {
    pub first: Dollars,
    pub width: Dollars,
    pub count: usize,
}

impl Bins {
    pub fn covering(summaries: &[Summary], bankroll: Dollars, most: Dollars) -> Self {
        let at = |chance| summaries.iter().map(move |summary| summary.endings.percentile(chance));
        let low = at(0.005).fold(bankroll, Dollars::min);
        let high = at(0.995).fold(bankroll, Dollars::max);
        let mut widths = (0..).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10_i64.pow(zeros)));
        let count = |width: Dollars| high / width - low / width + 1;
        let width = widths.find(|&width| count(width) <= most).expect("the widths never end");
        Self { first: low - low % width, width, count: count(width) as usize }
    }

    pub fn start(&self, bin: usize) -> Dollars {
        self.first + bin as Dollars * self.width
    }

    fn holding(&self, money: Dollars) -> usize {
        ((money - self.first) / self.width).clamp(0, self.count as Dollars - 1) as usize
    }

    /// The share of sessions in each bin.
    pub fn shares(&self, endings: &Endings) -> Vec<f64> {
        let mut shares = vec![0.0; self.count];
        for &(money, weight) in &endings.weights {
            shares[self.holding(money)] += weight / endings.total;
        }
        shares
    }
}

const COLUMNS: usize = 60;
const ROWS: usize = 3;
const BLOCKS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
/// Below this, a share gets no block at all.
const RARE: f64 = 0.001;

pub fn draw(out: &mut impl Write, summaries: &[Summary], bankroll: Dollars) -> io::Result<()> {
    let bins = Bins::covering(summaries, bankroll, 30);
    let shares: Vec<_> = summaries.iter().map(|summary| bins.shares(&summary.endings)).collect();
    // The first bar holds all who went broke. It may run off the scale, or it would flatten the rest.
    let full = shares.iter().flat_map(|shares| &shares[1..]).copied().fold(0.05, f64::max);
    let bar_width = (COLUMNS / bins.count).min(6);
    let (width, height) = (usd(bins.width), percent(full));
    writeln!(out, "Money left, in bars of {width}. A full bar is {height} of sessions.")?;
    let mut line = |label: &str, rest: String| {
        let label = pad_str(label, NAME_WIDTH, Alignment::Left, None);
        writeln!(out, "{}", format!("{label} {rest}").trim_end())
    };
    for (summary, shares) in summaries.iter().zip(shares) {
        let bars = |row: usize| -> String {
            let blocks = shares.iter().map(|&share| {
                let eighths = (share / full * (8 * ROWS) as f64).round() as usize;
                BLOCKS[eighths.max(usize::from(share >= RARE)).saturating_sub(8 * row).min(8)]
            });
            blocks.map(|block| block.repeat(bar_width)).collect()
        };
        let off_scale =
            (shares[0] > full).then(|| format!("{:>NAME_WIDTH$}", percent(shares[0]) + " →"));
        line(&off_scale.unwrap_or_default(), format!("│{}", bars(2)))?;
        line("", format!("│{}", bars(1)))?;
        line(&short_name(&summary.name), format!("┤{}", bars(0)))?;
    }
    axis(&bins, bar_width).into_iter().try_for_each(|row| line("", row))
}

/// The line under the bars, and its labels.
fn axis(bins: &Bins, bar_width: usize) -> [String; 2] {
    let widest_label = usd(bins.start(bins.count)).len();
    let bins_per_label = [1, 2, 4, 5].into_iter().find(|n| n * bar_width > widest_label + 1);
    let label_step = bins.width * bins_per_label.unwrap_or(10) as Dollars;
    let (mut axis, mut labels) = (String::from("└"), String::new());
    for bin in 0..bins.count {
        let (label, column) = (usd(bins.start(bin)), bin * bar_width);
        let is_labelled = bins.start(bin) % label_step == 0 && column + label.len() <= COLUMNS;
        if is_labelled {
            labels = format!("{labels:<0$}{label}", column + 1);
        }
        axis += &format!("{:─<bar_width$}", if is_labelled { '┬' } else { '─' });
    }
    [axis, labels]
}
