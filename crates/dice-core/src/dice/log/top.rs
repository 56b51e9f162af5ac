//! The top of a file: its titles, and its header if it has one.

use csv::StringRecord;

use super::columns::{self, ColumnNames};
use super::entry;
use super::heading::{Heading, NUMBERED_DICE, Role, name};
use super::{lines, sheet, title};

const SEPARATORS: [u8; 5] = *b",;\t| ";
/// Looking for a header is slow, so it stops at sizes that no list of titles or header has.
const MOST_TITLES: usize = 1000;
const LONGEST_HEADER: usize = 1 << 16;

/// A row that may be a header, split at one separator.
#[derive(Clone)]
pub struct Header {
    pub headings: Vec<Heading>,
    pub separator: u8,
    /// The cells of the next row.
    pub below: Vec<String>,
    /// The bytes at which the header starts, and the rows under it.
    pub start: usize,
    pub end: usize,
}

impl Header {
    /// The row that starts at this byte, with each separator that it has.
    pub fn splits(text: &str, start: usize) -> impl Iterator<Item = Self> {
        let line = lines::at(text, start);
        // A heading in quotes may go on to another line, with the separator after it.
        let may_have = move |&separator: &u8| {
            separator == b',' || line.contains(char::from(separator)) || line.starts_with('"')
        };
        SEPARATORS.into_iter().filter(may_have).filter_map(move |separator| {
            let (cells, end) = row_at(text, start, separator)?;
            let next = lines::from(text, end).find(|line| line.content().is_some());
            let below = next.and_then(|line| row_at(text, line.start, separator));
            let below = below.map(|(cells, _)| cells).unwrap_or_default();
            Some(Self {
                headings: cells.iter().map(Heading::new).collect(),
                separator,
                below: below.iter().map(|cell| cell.trim().into()).collect(),
                start,
                end,
            })
        })
    }

    /// Whether it has the columns that were asked for, or else names the dice.
    pub fn has_dice(&self, asked: Option<&ColumnNames>) -> bool {
        if let Some(asked) = asked {
            return asked.are_among(&self.headings);
        }
        let is_over_rolls = |(heading, cell): (&Heading, &String)| {
            heading.role.names_rolls() && entry::holds_rolls(cell)
        };
        let mut columns = self.headings.iter().zip(&self.below);
        if columns::numbered_dice(&self.headings).is_some() {
            true
        } else if self.is_spaced() {
            // Spaces part the words of a title too, so it takes more than a word such as `dice`.
            let ends_with_total = self.headings.last().is_some_and(Heading::says_total);
            let has_counts = self.headings.iter().any(|heading| heading.role == Role::Count);
            let is_no_title = self.is_as_wide()
                && (ends_with_total || (has_counts && !self.is_over_bare_rolls()));
            self.has_columns() && is_no_title && columns.any(is_over_rolls)
        } else {
            self.has_columns() && columns.any(is_over_rolls)
        }
    }

    /// Whether it is words above figures, whatever the words are.
    fn heads_figures(&self) -> bool {
        let is_figure = |cell: &String| entry::whole(cell).is_some() || entry::holds_rolls(cell);
        self.has_columns()
            && self.has_several_headings()
            && !self.is_spaced()
            && !self.headings.iter().any(Heading::is_number)
            && self.below.iter().any(is_figure)
    }

    /// False for a title over bare rolls, which may have a comma or be padded with empty cells.
    fn has_columns(&self) -> bool {
        let filled = self.below.iter().filter(|cell| !cell.is_empty()).count();
        let is_title = !self.has_several_headings()
            || self.headings.len() > self.below.len()
            || self.headings.len() < filled;

        self.headings.len() > 1 && self.below.len() > 1 && !(is_title && self.is_over_bare_rolls())
    }

    fn is_over_bare_rolls(&self) -> bool {
        entry::holds_rolls(&self.below.join(" "))
    }

    fn has_several_headings(&self) -> bool {
        !self.headings.iter().skip(1).all(Heading::is_blank)
    }

    pub fn is_spaced(&self) -> bool {
        self.separator == b' '
    }

    pub fn is_as_wide(&self) -> bool {
        self.headings.len() == self.below.len()
    }
}

/// The cells of the row that starts at this byte, and the byte at which it ends.
fn row_at(text: &str, start: usize, separator: u8) -> Option<(StringRecord, usize)> {
    let nearby = &text[start..text.floor_char_boundary(start + LONGEST_HEADER)];
    let mut reader = sheet::csv_reader(nearby, separator);
    let mut cells = StringRecord::new();
    sheet::read_row(&mut reader, &mut cells, separator)
        .then(|| (cells, start + reader.position().byte() as usize))
}

#[derive(Default)]
pub struct Top {
    /// The byte at which each title starts.
    pub titles: Vec<usize>,
    /// The first row that is surely a header.
    pub header: Option<Header>,
    /// Without one, the last title that could be a header in words that we do not know.
    pub unknown_header: Option<Header>,
    /// The line `die1,die2`, if it stands above bare rolls.
    pub two_dice: Option<Heading>,
    /// The byte at which the titles end.
    pub end: usize,
}

impl Top {
    /// Reads down to the first row that `is_header` accepts, or else to the first roll.
    pub fn of(
        text: &str,
        asked: Option<&ColumnNames>,
        is_header: impl Fn(&Header) -> bool,
    ) -> Self {
        let mut top = Self::default();
        let mut looks_left = MOST_TITLES;
        for line in lines::from(text, 0) {
            // A `#` alone in its cell is the heading of a column of numbers.
            let is_numbered = ["#,", "#;", "#\t"].iter().any(|cell| line.text.starts_with(cell));
            let content = line.content();
            let may_be_header = content.is_some() || (is_numbered && looks_left > 0);
            if may_be_header && line.text.len() <= LONGEST_HEADER && !entry::holds_rolls(line.text)
            {
                looks_left = looks_left.saturating_sub(1);
                if asked.is_none() && names_only_the_dice(line.text) {
                    let two_dice = Heading { role: Role::Dice, ..Heading::new(line.text) };
                    top.two_dice = Some(two_dice);
                    return Self { unknown_header: None, end: line.end(), ..top };
                }
                let mut splits: Vec<_> = Header::splits(text, line.start).collect();
                if let Some(header) = splits.iter().find(|header| is_header(header)) {
                    return Self { header: Some(header.clone()), unknown_header: None, ..top };
                }
                splits.retain(Header::heads_figures);
                top.unknown_header = splits.into_iter().next().or(top.unknown_header);
            }
            if let Some(content) = content {
                let is_roll = entry::holds_rolls(content) || title::is_like_a_roll(content);
                if is_roll || entry::is_error_cell(content) || top.titles.len() == MOST_TITLES {
                    break;
                }
                top.titles.push(line.start);
            }
            top.end = line.end();
        }
        top
    }

    /// The titles above a header.
    pub fn titles_above(&self, header: &Header) -> Vec<usize> {
        self.titles.iter().copied().filter(|&title| title < header.start).collect()
    }
}

/// As `die1,die2` and `Die 1 - Die 2` do. The rolls under such a line may be parted in any way.
fn names_only_the_dice(line: &str) -> bool {
    let first_cell = line.split([',', ';', '\t']).next().unwrap_or_default();
    let line = name(line);
    first_cell.contains(char::is_alphanumeric)
        && NUMBERED_DICE.iter().any(|die| line == format!("{die}1{die}2"))
}
