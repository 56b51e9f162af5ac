//! Chances in blocks of cells, and the transfers along which one roll moves them. It knows nothing of
//! craps.
//!
//! The transfers are laid once and used for every roll. Blocks of one size share a page, which keeps
//! the transfers that lead into it, so each page can be filled by any thread, always in the same order.

use multiversion::multiversion;
use rayon::prelude::*;

use super::{add_scaled, total};

/// The cells of a page fit the processor's first cache.
const PAGE: usize = 2048;
pub const LARGEST_BLOCK: usize = 128;
/// A run this short is quicker as single cells, whose loop has no length to guess.
const SHORT_RUN: usize = 3;
/// Less than this counts as nothing, before it gets small enough to slow the processor down.
const VANISHING: f64 = 1e-200;
/// A roll with less work than this is not worth handing to other threads.
const WORK_TO_SHARE: f64 = 1e5;

const WORK_PER_SINGLE: f64 = 1.2;
const WORK_PER_RUN: f64 = 4.0;
const WORK_PER_CELL: f64 = 0.2;

/// A block, as the index of its first cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Block(u32);

impl Block {
    fn first_cell(self) -> usize {
        self.0 as usize
    }

    fn page(self) -> usize {
        self.first_cell() / PAGE
    }
}

/// One cell of a block.
#[derive(Clone, Copy)]
pub struct Place {
    pub block: Block,
    pub offset: usize,
}

impl Place {
    fn cell(self) -> usize {
        self.block.first_cell() + self.offset
    }
}

#[derive(Clone, Copy)]
pub enum Use {
    /// It has no transfers out yet, so what flows in is lost unless it is opened.
    Closed,
    Open {
        mean_wagered: f64,
    },
    /// It keeps all that flows in.
    Sink,
}

/// Each roll moves a share of what some neighbouring cells hold to as many others.
#[derive(Clone, Copy)]
struct Transfer {
    /// The first cell that gives, counted over all the pages.
    from: u32,
    /// The first cell that gets, counted within its page.
    to: u16,
    cells: u8,
    /// A place in [`Flow::transfer_chances`], which keeps a transfer to eight bytes.
    chance: u8,
}

struct Page<Label> {
    block_size: usize,
    uses: Vec<Use>,
    labels: Vec<Label>,
    singles: Vec<Transfer>,
    runs: Vec<Transfer>,
}

impl<Label> Page<Label> {
    fn new(block_size: usize) -> Self {
        Self {
            block_size,
            uses: Vec::new(),
            labels: Vec::new(),
            singles: Vec::new(),
            runs: Vec::new(),
        }
    }

    fn cells_in_use(&self) -> usize {
        self.uses.len() * self.block_size
    }

    /// Where one of the page's blocks is in [`Self::uses`] and [`Self::labels`].
    fn index_of(&self, block: Block) -> usize {
        block.first_cell() % PAGE / self.block_size
    }
}

/// A closed block, and the chance that has flowed into it.
#[derive(Clone, Copy)]
pub struct ClosedBlock {
    pub chance: f64,
    pub block: Block,
}

/// What the blocks hold after a roll.
#[derive(Default)]
pub struct Holdings {
    /// The chance in open blocks, and the same weighted by what each will wager.
    pub open: f64,
    pub wagered: f64,
    /// The closed blocks that hold more than a trace, and the sum of the traces.
    pub closed: Vec<ClosedBlock>,
    pub traces: f64,
    /// All that has flowed into the sinks so far.
    pub sunk: f64,
}

impl Holdings {
    fn add(&mut self, other: Self) {
        self.open += other.open;
        self.wagered += other.wagered;
        self.closed.extend(other.closed);
        self.traces += other.traces;
        self.sunk += other.sunk;
    }
}

pub struct Flow<Label> {
    pages: Vec<Page<Label>>,
    /// The page that is being filled with blocks of each size, by the size's logarithm.
    filling: [Option<usize>; LARGEST_BLOCK.ilog2() as usize + 1],
    chances: Vec<f64>,
    /// A roll writes here, and then this trades places with `chances`.
    spare: Vec<f64>,
    pub blocks: usize,
    transfers: usize,
    /// The different chances that transfers have. Each is that of up to 6 sevens and up to
    /// 30 other rolls, so there are at most 7 × 31 = 217.
    transfer_chances: Vec<f64>,
    pub work_per_roll: f64,
}

impl<Label: Copy + Sync> Flow<Label> {
    pub fn new() -> Self {
        Self {
            pages: Vec::new(),
            filling: [None; _],
            chances: Vec::new(),
            spare: Vec::new(),
            blocks: 0,
            transfers: 0,
            transfer_chances: Vec::new(),
            work_per_roll: 0.0,
        }
    }

    pub fn bytes(&self) -> usize {
        let blocks = self.blocks * (size_of::<Use>() + size_of::<Label>());
        2 * size_of_val(&self.chances[..]) + blocks + self.transfers * size_of::<Transfer>()
    }

    /// `size` is a power of two.
    pub fn add_block(&mut self, size: usize, label: Label, usage: Use) -> Block {
        let page_number = self.page_with_room(size);
        let page = &mut self.pages[page_number];
        let block = Block((page_number * PAGE + page.cells_in_use()) as u32);
        page.uses.push(usage);
        page.labels.push(label);
        self.blocks += 1;
        self.charge(size);
        if let Use::Sink = usage {
            let start = Place { block, offset: 0 };
            self.connect(start, start, size, 1.0);
        }
        block
    }

    /// The number of a page with room for a block of this size. A new one is made if need be.
    fn page_with_room(&mut self, block_size: usize) -> usize {
        let filling = &mut self.filling[block_size.ilog2() as usize];
        if let Some(number) = *filling
            && self.pages[number].cells_in_use() < PAGE
        {
            return number;
        }
        let number = self.pages.len();
        *filling = Some(number);
        self.pages.push(Page::new(block_size));
        self.chances.resize(self.pages.len() * PAGE, 0.0);
        number
    }

    /// From now on, each roll moves this share of so many cells.
    pub fn connect(&mut self, from: Place, to: Place, cells: usize, chance: f64) {
        let chance = self.number_of(chance);
        let transfer = |skipped: usize, cells: usize| Transfer {
            from: (from.cell() + skipped) as u32,
            to: (to.cell() % PAGE + skipped) as u16,
            cells: cells as u8,
            chance,
        };
        let page = &mut self.pages[to.block.page()];
        if cells <= SHORT_RUN {
            page.singles.extend((0..cells).map(|skipped| transfer(skipped, 1)));
            self.transfers += cells;
        } else {
            page.runs.push(transfer(0, cells));
            self.transfers += 1;
        }
        self.charge(cells);
    }

    /// The chance's place in [`Self::transfer_chances`], to which it is added if it is new.
    fn number_of(&mut self, chance: f64) -> u8 {
        // Sums of the same chances in another order differ in their last digits.
        let is_same = |known: &f64| (known - chance).abs() < 1e-14;
        if let Some(number) = self.transfer_chances.iter().position(is_same) {
            return number as u8;
        }
        self.transfer_chances.push(chance);
        (self.transfer_chances.len() - 1) as u8
    }

    pub fn open(&mut self, block: Block, mean_wagered: f64) {
        let page = &mut self.pages[block.page()];
        let index = page.index_of(block);
        page.uses[index] = Use::Open { mean_wagered };
    }

    pub fn label(&self, block: Block) -> Label {
        let page = &self.pages[block.page()];
        page.labels[page.index_of(block)]
    }

    /// How many cells the block has.
    pub fn size(&self, block: Block) -> usize {
        self.pages[block.page()].block_size
    }

    pub fn cells(&mut self, block: Block) -> &mut [f64] {
        let size = self.size(block);
        &mut self.chances[block.first_cell()..][..size]
    }

    /// Every block's label, use and cells.
    pub fn contents(&self) -> impl Iterator<Item = (Label, Use, &[f64])> {
        self.pages.iter().zip(self.chances.chunks(PAGE)).flat_map(|(page, cells)| {
            let blocks = page.labels.iter().zip(&page.uses).zip(cells.chunks(page.block_size));
            blocks.map(|((&label, &usage), cells)| (label, usage, cells))
        })
    }

    /// Moves the chances by one roll. A closed block that gets no more than `trace` is not listed.
    pub fn roll(&mut self, trace: f64) -> Holdings {
        self.spare.resize(self.chances.len(), 0.0);
        let before = &self.chances;
        let fill_page = |(number, (page, cells)): (usize, (&Page<Label>, &mut [f64]))| {
            let cells = &mut cells[..page.cells_in_use()];
            fill(cells, before, &self.transfer_chances, &page.singles, &page.runs);
            count(cells, &page.uses, page.block_size, number * PAGE, trace)
        };
        let holdings_by_page: Vec<_> = if self.work_per_roll < WORK_TO_SHARE {
            let pages = self.pages.iter().zip(self.spare.chunks_mut(PAGE));
            pages.enumerate().map(fill_page).collect()
        } else {
            let pages = self.pages.par_iter().zip(self.spare.par_chunks_mut(PAGE));
            pages.enumerate().map(fill_page).collect()
        };
        std::mem::swap(&mut self.chances, &mut self.spare);
        let mut holdings = Holdings::default();
        for of_page in holdings_by_page {
            holdings.add(of_page);
        }
        holdings
    }

    /// Adds a pass over so many cells to the work of every roll.
    fn charge(&mut self, cells: usize) {
        if cells <= SHORT_RUN {
            self.work_per_roll += WORK_PER_SINGLE * cells as f64;
        } else {
            self.work_per_roll += WORK_PER_RUN + WORK_PER_CELL * cells as f64;
        }
    }
}

/// Fills one page's cells by its transfers, from what all the cells held `before` the roll.
#[multiversion(targets("x86_64+avx2"))]
fn fill(
    cells: &mut [f64],
    before: &[f64],
    chances: &[f64],
    singles: &[Transfer],
    runs: &[Transfer],
) {
    let chance = |transfer: &Transfer| chances[usize::from(transfer.chance)];
    cells.fill(0.0);
    for transfer in singles {
        cells[usize::from(transfer.to)] += before[transfer.from as usize] * chance(transfer);
    }
    for transfer in runs {
        let run = &before[transfer.from as usize..][..transfer.cells.into()];
        add_scaled(&mut cells[transfer.to.into()..], run, chance(transfer));
    }
}

/// Adds up what one page holds. `first` is the index of its first cell.
#[multiversion(targets("x86_64+avx2"))]
fn count(cells: &mut [f64], uses: &[Use], block_size: usize, first: usize, trace: f64) -> Holdings {
    let mut holdings = Holdings::default();
    for (number, (cells, usage)) in cells.chunks_exact_mut(block_size).zip(uses).enumerate() {
        let chance = if let [only] = cells { *only } else { total(cells) };
        match *usage {
            Use::Open { .. } if chance < VANISHING => cells.fill(0.0),
            Use::Open { mean_wagered } => {
                holdings.open += chance;
                holdings.wagered += chance * mean_wagered;
            }
            Use::Closed if chance > trace => {
                let block = Block((first + number * block_size) as u32);
                holdings.closed.push(ClosedBlock { chance, block });
            }
            Use::Closed => holdings.traces += chance,
            Use::Sink => holdings.sunk += chance,
        }
    }
    holdings
}
