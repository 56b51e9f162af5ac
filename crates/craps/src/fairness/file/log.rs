//! A log, which has a row for each roll. It is read as the games read it, but may be of one die.

use dice_core::dice::Roll;
use dice_core::dice::log::bare::{self, Bare};
use dice_core::dice::log::columns::{self, Reading};
use dice_core::dice::log::heading::{Role, listed};
use dice_core::dice::log::sheet::Sheet;
use dice_core::dice::log::top::Top;
use dice_core::dice::log::written::Written;
use dice_core::dice::log::{ColumnNames, NO_SUCH_HEADER, Refusal, lines};

use super::{Choice, Counts, DiceFile};
use crate::fairness::{Kind, Record};

/// How the logs of `craps play` start.
pub const OUR_FIRST_LINE: &str = "# Rolls from craps play";
const TOTALS_OR_ONE_DIE: &str = "it has only numbers from 2 to 6, which could be totals or the \
    rolls of one die; a heading of \"total\" or \"die\" would say which";

pub fn read(sheet: &Sheet, choice: &Choice) -> Result<DiceFile, Refusal> {
    let reading = match &choice.columns {
        Some(names) => Reading::of(sheet, names.places(sheet.headings())?)?,
        None => {
            columns::read_named(sheet, &is_usable)?.ok_or_else(|| columns::none_named(sheet))?
        }
    };
    let headings = reading.columns.iter().map(|&column| &sheet.headings()[column]);
    let noun = if reading.columns.len() == 1 { "column" } else { "columns" };
    Ok(DiceFile {
        record: record(&reading.written, reading.role)?,
        place: format!("the {noun} {}", listed(headings)),
        skipped: lines::named(sheet.file, &reading.written.skipped),
    })
}

/// With no header to look in, `--columns` says what the rolls are, as a heading would.
pub fn read_bare(text: &str, top: &Top, choice: &Choice) -> Result<DiceFile, Refusal> {
    if !matches!(choice.counts, None | Some(Counts::None)) {
        return Err(Refusal::Contents("it has no header in which to find the counts".into()));
    }
    let bare = bare::read(text, top)?;
    let written = &bare.written;
    let role = match &choice.columns {
        Some(names) => role_asked_for(names, written)?,
        None if may_be_a_tally(written, bare.role()) && !text.starts_with(OUR_FIRST_LINE) => {
            let cause = "its first numbers run from 1 to 6, so it could be a tally or two dice";
            return Err(Refusal::Layout(cause.into()));
        }
        None if may_be_counts(&bare) => {
            let cause = "it has a number for each outcome under words that name no dice, so they \
                         could be counts; write each count's outcome beside it";
            return Err(Refusal::Layout(cause.into()));
        }
        None => bare.role(),
    };
    let place = match &bare.heading {
        Some(heading) => format!("the lines under {}", listed([heading])),
        None => "lines with no header".into(),
    };
    Ok(DiceFile {
        record: record(written, role)?,
        place,
        skipped: lines::named(text, &written.skipped),
    })
}

fn role_asked_for(ColumnNames(names): &ColumnNames, written: &Written) -> Result<Role, Refusal> {
    match &names[..] {
        [first, second]
            if first.name == "die1" && second.name == "die2" && written.gives_faces() =>
        {
            Ok(Role::Dice)
        }
        [only] if only.role.names_a_kind_of_roll() && !written.gives_faces() => Ok(only.role),
        _ => Err(Refusal::Layout(NO_SUCH_HEADER.into())),
    }
}

/// `1,3` over `2,5` and so on may be how often each face came, in one group or in several.
fn may_be_a_tally(written: &Written, role: Role) -> bool {
    let first_numbers = written.numbers.iter().map(|number| number / 10);
    let faces = (1..=6).cycle().take(written.numbers.len().next_multiple_of(6));
    role != Role::Dice && written.gives_faces() && first_numbers.eq(faces)
}

/// Six or eleven numbers under a title, such as `Anzahl`.
fn may_be_counts(Bare { written, heading }: &Bare) -> bool {
    let has_title = heading.is_none() && !written.skipped.is_empty();
    has_title && !written.gives_faces() && [6, 11].contains(&written.numbers.len())
}

pub fn is_usable(reading: &Reading) -> bool {
    reading.written.fits_one_die() || reading.written.rolls(reading.role).is_ok()
}

fn record(written: &Written, role: Role) -> Result<Record, Refusal> {
    let (kind, rolls) = rolls(written, role)?;
    Ok(Record::of_log(kind, rolls.into_iter()))
}

/// What the numbers of a log or a tally stand for, under a heading with this role.
pub fn rolls(written: &Written, role: Role) -> Result<(Kind, Vec<Roll>), Refusal> {
    if written.is_one_die(role) {
        let double = |&face: &u8| Roll::from_faces(face, face).expect("it fits one die");
        return Ok((Kind::OneDie, written.numbers.iter().map(double).collect()));
    }
    let rolls = written.rolls(role)?;
    if written.fits_one_die() && !matches!(role, Role::Total | Role::SaysTotal) {
        return Err(Refusal::Layout(TOTALS_OR_ONE_DIE.into()));
    }
    Ok((if rolls.has_faces { Kind::Faces } else { Kind::Totals }, rolls.in_order))
}
