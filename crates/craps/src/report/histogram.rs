//! Histograms of the money left, on one scale for all strategies, and how a terminal shows them.

use std::io::{self, Write};

use console::{Alignment, pad_str};

use super::comparison::percent;
use super::{NAME_WIDTH, short_name, usd};
use crate::session::{Endings, Summary};
use crate::table::Dollars;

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

    /// Each strategy's share of sessions in each bin, and the largest of all those shares.
    pub fn shares(&self, summaries: &[Summary]) -> (Vec<Vec<f64>>, f64) {
        let fill = |endings: &Endings| {
            let mut shares = vec![0.0; self.count];
            for &(money, weight) in &endings.weights {
                shares[self.holding(money)] += weight / endings.total;
            }
            shares
        };
        let shares: Vec<_> = summaries.iter().map(|summary| fill(&summary.endings)).collect();
        let tallest = shares.iter().flatten().copied().fold(0.0, f64::max);
        (shares, tallest)
    }
}

const COLUMNS: usize = 60;
const ROWS: usize = 3;
const BLOCKS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub fn draw(out: &mut impl Write, summaries: &[Summary], bankroll: Dollars) -> io::Result<()> {
    let bins = Bins::covering(summaries, bankroll, 30);
    let (shares, tallest) = bins.shares(summaries);
    let bar_width = (COLUMNS / bins.count).min(6);
    let (width, tallest_share) = (usd(bins.width), percent(tallest));
    writeln!(out, "Money left, in bars of {width}. The tallest is {tallest_share} of sessions.")?;
    let mut line = |label: &str, rest: String| {
        let label = pad_str(label, NAME_WIDTH, Alignment::Left, None);
        writeln!(out, "{}", format!("{label} {rest}").trim_end())
    };
    for (summary, shares) in summaries.iter().zip(shares) {
        for row in (0..ROWS).rev() {
            let bars = shares.iter().map(|&share| {
                // A share that is small but not rare still gets the lowest block.
                let eighths = (share / tallest * (8 * ROWS) as f64).round() as usize;
                let eighths = eighths.max(usize::from(share >= 0.001));
                BLOCKS[eighths.saturating_sub(8 * row).min(8)].repeat(bar_width)
            });
            let (label, edge) =
                if row == 0 { (short_name(&summary.name), '┤') } else { (String::new(), '│') };
            line(&label, format!("{edge}{}", bars.collect::<String>()))?;
        }
    }
    let widest_label = usd(bins.start(bins.count)).to_string().len();
    let bins_per_label = [1, 2, 4, 5, 10].into_iter().find(|n| n * bar_width > widest_label + 1);
    let bins_per_label = bins_per_label.unwrap_or(10);
    let (mut axis, mut labels) = (String::from("└"), String::from(" "));
    for bin in 0..bins.count {
        let (label, column) = (usd(bins.start(bin)).to_string(), bin * bar_width);
        let is_labelled = bins.start(bin) % (bins.width * bins_per_label as Dollars) == 0;
        if is_labelled && column + label.len() <= COLUMNS {
            labels = format!("{labels:<0$}{label}", column + 1);
        }
        axis += &format!("{:─<bar_width$}", if is_labelled { '┬' } else { '─' });
    }
    line("", axis)?;
    line("", labels)
}
