//! Chances over a run of neighbouring amounts, in a form that vector instructions can add.

use std::ops::Range;

/// The cells in `used` may hold chances; all others in the buffer are zero.
#[derive(Default)]
pub struct Spread {
    first: i64,
    buffer: Vec<f64>,
    used: Range<i64>,
}

/// A view of a spread: the number of its first cell, and the cells.
#[derive(Clone, Copy)]
pub struct Cells<'a>(pub i64, pub &'a [f64]);

impl<'a> Cells<'a> {
    /// The cells below this number, and the rest.
    pub fn split(self, number: i64) -> (Self, Self) {
        let count = (number - self.0).clamp(0, self.1.len() as i64);
        let (below, rest) = self.1.split_at(count as usize);
        (Self(self.0, below), Self(self.0 + count, rest))
    }

    pub fn numbered(self) -> impl Iterator<Item = (i64, &'a f64)> {
        (self.0..).zip(self.1).filter(|(_, chance)| **chance > 0.0)
    }

    pub fn sum(self) -> f64 {
        // Eight running sums, because one would make each addition wait for the last.
        let (rows, rest) = self.1.as_chunks::<8>();
        let sums =
            rows.iter().fold([0.0; 8], |sums, row| std::array::from_fn(|i| sums[i] + row[i]));
        sums.iter().chain(rest).sum()
    }

    /// Cuts up to `allowance` off the two ends. Returns what is left, and what was cut.
    pub fn trimmed(self, allowance: f64) -> (Self, f64) {
        let Self(mut first, mut cells) = self;
        let mut cut = 0.0;
        while let [low, rest @ ..] = cells
            && cut + low <= allowance / 2.0
        {
            (first, cells, cut) = (first + 1, rest, cut + low);
        }
        while let [rest @ .., high] = cells
            && cut + high <= allowance
        {
            (cells, cut) = (rest, cut + high);
        }
        (Self(first, cells), cut)
    }
}

impl Spread {
    pub fn is_empty(&self) -> bool {
        self.used.is_empty()
    }

    pub fn cells(&self) -> Cells<'_> {
        Cells(self.used.start, &self.buffer[self.indices(&self.used)])
    }

    pub fn clear(&mut self) {
        let used = self.indices(&self.used);
        self.buffer[used].fill(0.0);
        self.used.end = self.used.start;
    }

    /// Adds these cells times `weight`. `None` if that takes more new cells than `room` has.
    #[inline]
    pub fn add(&mut self, Cells(first, cells): Cells, weight: f64, room: &mut usize) -> Option<()> {
        let added = first..first + cells.len() as i64;
        self.used = if self.is_empty() {
            added.clone()
        } else {
            self.used.start.min(added.start)..self.used.end.max(added.end)
        };
        if added.start < self.first || added.end > self.first + self.buffer.len() as i64 {
            self.grow(room)?;
        }
        let added = self.indices(&added);
        for (sum, chance) in self.buffer[added].iter_mut().zip(cells) {
            *sum += chance * weight;
        }
        Some(())
    }

    /// Moves the chances to a buffer that holds `used`, with a margin to grow into.
    #[cold]
    fn grow(&mut self, room: &mut usize) -> Option<()> {
        let margin = (self.used.end - self.used.start) / 8;
        let first = self.used.start - margin;
        let length = (self.used.end + margin - first) as usize;
        *room = (*room + self.buffer.len()).checked_sub(length)?;
        let mut buffer = vec![0.0; length];
        let (kept, _) =
            Cells(self.first, &self.buffer).split(self.used.start).1.split(self.used.end);
        if !kept.1.is_empty() {
            buffer[(kept.0 - first) as usize..][..kept.1.len()].copy_from_slice(kept.1);
        }
        (self.first, self.buffer) = (first, buffer);
        Some(())
    }

    fn indices(&self, numbers: &Range<i64>) -> Range<usize> {
        (numbers.start - self.first) as usize..(numbers.end - self.first) as usize
    }
}

/// A spread for each position, and a list of those that hold anything.
#[derive(Default)]
pub struct Spreads {
    spreads: Vec<Spread>,
    filled: Vec<usize>,
}

impl Spreads {
    pub fn filled(&self) -> usize {
        self.filled.len()
    }

    #[inline]
    pub fn add(
        &mut self,
        position: usize,
        cells: Cells,
        weight: f64,
        room: &mut usize,
    ) -> Option<()> {
        if cells.1.is_empty() {
            return Some(());
        }
        if self.spreads.len() <= position {
            self.spreads.resize_with(position + 1, Spread::default);
        }
        let spread = &mut self.spreads[position];
        if spread.is_empty() {
            self.filled.push(position);
        }
        spread.add(cells, weight, room)
    }

    /// Frees the buffers, which must be empty, and returns how many cells they had.
    pub fn release(&mut self) -> usize {
        self.spreads.drain(..).map(|spread| spread.buffer.len()).sum()
    }

    /// Hands over each filled spread and empties it.
    pub fn drain<E>(
        &mut self,
        mut take: impl FnMut(usize, Cells) -> Result<(), E>,
    ) -> Result<(), E> {
        // In the order in which they lie in memory.
        self.filled.sort_unstable();
        for position in self.filled.drain(..) {
            let spread = &mut self.spreads[position];
            take(position, spread.cells())?;
            spread.clear();
        }
        Ok(())
    }
}
