//! Bare rolls: after the titles, every line holds only dice.

use super::entry::{self, Entry, NOT_A_ROLL};
use super::heading::{self, Heading, Role};
use super::top::Top;
use super::written::Written;
use super::{Cause, Refusal, lines, title};

const LIKE_A_ROLL: Cause =
    "is not two dice, as in \"5 2\", or one total; if it is a title, start it with #";
const LABELLED: Cause = "could be a roll; remove its label, or start a title with #";
const RUN_OF_ONE_DIE: Cause =
    "could be one die or two; give one die's rolls a line each, or put \"dice\" above pairs";
const ROW_NUMBERS: Cause =
    "is one heading over two columns, of which the first may number the rows; head them both";

pub struct Bare {
    pub written: Written,
    /// The line above the rolls, if it says what they are.
    pub heading: Option<Heading>,
}

impl Bare {
    pub fn role(&self) -> Role {
        self.heading.as_ref().map_or(Role::Unknown, |heading| heading.role)
    }
}

pub fn read(text: &str, top: &Top) -> Result<Bare, Refusal> {
    let mut written = Written::default();
    for line in lines::from(text, top.end) {
        if let Some(content) = line.content() {
            let read = entry::entries(content, &mut |entry| written.push(entry, line.start));
            if let Err(cause) = read {
                let may_be_a_title = line.start == top.end && content.contains(char::is_alphabetic);
                return Err(Refusal::row(
                    line.start,
                    if may_be_a_title { LIKE_A_ROLL } else { cause },
                ));
            }
        }
    }
    if written.numbers.is_empty()
        && let Some(&title) = top.titles.first()
    {
        return Err(Refusal::row(title, NOT_A_ROLL));
    }
    written.skipped = top.titles.clone();
    if top.two_dice.is_some() {
        if let Some(row) = written.first_single() {
            return Err(Refusal::row(row, "is one number, under a header that names two dice"));
        }
        return Ok(Bare { written, heading: top.two_dice.clone() });
    }
    check_titles(text, top, &written)?;
    let Some(&last_title) = top.titles.last() else { return Ok(Bare { written, heading: None }) };
    let heading = Heading::new(content_at(text, last_title));
    check_heading(heading.role, content_at(text, top.end), &written)
        .map_err(|cause| Refusal::row(last_title, cause))?;
    if heading.role > Role::Outcome {
        return Ok(Bare { written, heading: None });
    }
    written.skipped.pop();
    Ok(Bare { written, heading: Some(heading) })
}

/// With no header, only the rolls can tell whether `Al: 7` is one of them.
fn check_titles(text: &str, top: &Top, written: &Written) -> Result<(), Refusal> {
    let starts_with_run = title::has_run(content_at(text, top.end));
    for &start in &top.titles {
        let title = content_at(text, start);
        if title::labels_a_roll(title, written) || (starts_with_run && title::has_run(title)) {
            return Err(Refusal::row(start, LABELLED));
        } else if starts_with_run && heading::has_word(title, "die d6") {
            return Err(Refusal::row(top.end, RUN_OF_ONE_DIE));
        }
    }
    Ok(())
}

/// The line above single numbers is their heading. Above two faces it is only a title, unless the
/// first faces run 1, 2, 3 as the row numbers do that R saves without a heading.
fn check_heading(role: Role, first_line: &str, written: &Written) -> Result<(), Cause> {
    let has_two_cells = matches!(Entry::parse(first_line), Ok(Entry::Faces(_)));
    let first_faces = written.numbers.iter().map(|number| usize::from(number / 10));
    let is_numbered = has_two_cells && first_faces.eq(1..=written.numbers.len());
    let is_one_column = matches!(Entry::parse(first_line), Ok(Entry::Lone(_) | Entry::Pair(_)));
    match role {
        Role::Count if is_one_column => Err("heads counts with no outcomes beside them"),
        Role::Money if is_one_column => Err("names money, but no dice"),
        Role::Total | Role::OneDie | Role::Outcome if is_numbered => Err(ROW_NUMBERS),
        _ => Ok(()),
    }
}

fn content_at(text: &str, start: usize) -> &str {
    entry::content(lines::at(text, start)).unwrap_or_default()
}
