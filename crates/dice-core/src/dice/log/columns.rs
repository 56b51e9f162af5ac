//! Which columns of a log hold the dice. The headings decide, and the values can only rule a
//! column out.

use super::heading::{Heading, NUMBERED_DICE, Role, listed};
use super::sheet::Sheet;
use super::written::Written;
use super::{Refusal, entry, headed};

/// The one or two names given to `--columns`.
#[derive(Clone, Debug)]
pub struct ColumnNames(pub Vec<Heading>);

impl ColumnNames {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let names: Vec<_> = text.split(',').map(Heading::new).collect();
        let are_filled = names.iter().all(|heading| !heading.name.is_empty());
        match &names[..] {
            [_] if are_filled => Ok(Self(names)),
            [one, other] if are_filled && one.name != other.name => Ok(Self(names)),
            _ => Err("name one column, or two different ones, as in red,white"),
        }
    }

    pub fn are_among(&self, headings: &[Heading]) -> bool {
        self.0.iter().all(|asked| headings.iter().any(|heading| heading.name == asked.name))
    }

    /// The place of each among the headings.
    pub fn places(&self, headings: &[Heading]) -> Result<Vec<usize>, Refusal> {
        self.0.iter().map(|asked| place(headings, asked)).collect()
    }
}

/// The place of the one heading that has this name.
pub fn place(headings: &[Heading], asked: &Heading) -> Result<usize, Refusal> {
    let mut places = (0..headings.len()).filter(|&at| headings[at].name == asked.name);
    let name = listed([asked]);
    match (places.next(), places.next()) {
        (Some(place), None) => Ok(place),
        (Some(_), Some(_)) => Err(Refusal::Contents(format!("it has the heading {name} twice"))),
        (None, _) => Err(Refusal::Layout(format!("it has no {name}, but {}", listed(headings)))),
    }
}

/// The places of `die1` and `die2`, or of another such pair.
pub(super) fn numbered_dice(headings: &[Heading]) -> Option<[usize; 2]> {
    let place = |name: String| headings.iter().position(|heading| heading.name == name);
    NUMBERED_DICE
        .iter()
        .find_map(|die| Some([place(format!("{die}1"))?, place(format!("{die}2"))?]))
}

/// The two columns that the headings call dice, if they do.
pub fn two_dice(sheet: &Sheet) -> Result<Option<Vec<usize>>, Refusal> {
    let headings = sheet.headings();
    let too_many = || Err(Refusal::Layout("its header names more than two dice".into()));
    let Some([first, second]) = numbered_dice(headings) else {
        let named: Vec<_> =
            (0..sheet.width()).filter(|&at| sheet.role(at) == Role::NamedDie).collect();
        return if named.len() > 2 { too_many() } else { Ok((named.len() == 2).then_some(named)) };
    };
    // The very names `die1,die2` are read even beside a `die3`, so that stored files keep opening.
    let third = headings[first].name.replace('1', "3");
    let has_third = headings.iter().any(|heading| heading.name == third);
    if has_third && !headings[first].text.eq_ignore_ascii_case("die1") {
        return too_many();
    }
    Ok(Some(vec![place(headings, &headings[first])?, place(headings, &headings[second])?]))
}

/// The refusal for a header in which no heading names the dice.
pub fn none_named(sheet: &Sheet) -> Refusal {
    Refusal::Layout(format!("none of {} names the dice", listed(sheet.headings())))
}

/// The rolls in some columns.
pub struct Reading {
    pub columns: Vec<usize>,
    pub written: Written,
    /// What the headings say that the rolls are.
    pub role: Role,
}

impl Reading {
    pub fn of(sheet: &Sheet, columns: Vec<usize>) -> Result<Self, Refusal> {
        let role = if let [column] = columns[..] { sheet.role(column) } else { Role::Dice };
        Ok(Self { written: headed::read(sheet, &columns)?, role, columns })
    }

    /// Whether these are the same rolls as `other`, or the faces that make its totals.
    fn agrees_with(&self, other: &Self) -> bool {
        let ours = &self.written.numbers;
        let totals = ours.iter().map(|&number| entry::total_of(number));
        *ours == other.written.numbers || totals.eq(other.written.numbers.iter().copied())
    }
}

/// Whether the command can use rolls such as these.
pub type IsUsable<'a> = &'a dyn Fn(&Reading) -> bool;

/// Reads the columns that the headings name, if they name any. It refuses if others could just as
/// well be the rolls.
pub fn read_named(sheet: &Sheet, is_usable: IsUsable) -> Result<Option<Reading>, Refusal> {
    if let Some(dice) = two_dice(sheet)? {
        return Reading::of(sheet, dice).map(Some);
    }
    let mut named: Vec<_> =
        (0..sheet.width()).filter(|&at| may_hold_the_rolls(sheet, at)).collect();
    named.sort_by_key(|&at| sheet.role(at));
    let Some((&best, others)) = named.split_first() else { return Ok(None) };
    let reading = Reading::of(sheet, vec![best])?;
    if reading.role == Role::Dice && reading.written.gives_faces() {
        return Ok(Some(reading));
    }

    let is_beaten = |at| sheet.role(at) == Role::SaysTotal && reading.role != Role::SaysTotal;
    let other_columns = others.iter().filter(|&&at| !is_beaten(at)).map(|&at| vec![at]);
    // In `Result,Friday` over two faces, the header may be a title over bare rolls.
    let may_be_a_die = |at| sheet.role(at) == Role::Unknown || (at == best && sheet.width() == 2);
    let other_pairs = neighbours(sheet).filter(|pair| pair.iter().copied().all(may_be_a_die));
    let rivals = other_columns.chain(other_pairs);
    if readings(sheet, rivals, is_usable).any(|rival| !rival.agrees_with(&reading)) {
        return Err(Refusal::Layout("more than one of its columns could be the rolls".into()));
    }
    Ok(Some(reading))
}

fn may_hold_the_rolls(sheet: &Sheet, column: usize) -> bool {
    let is_a_face = |cell| matches!(entry::whole(cell), Some(1..=6));
    // The word `dice` promises more than one face.
    let is_ruled_out = || sheet.role(column) == Role::Dice && sheet.column(column).all(is_a_face);
    sheet.role(column).names_rolls()
        && !sheet.numbers_the_rows(column)
        && sheet.column(column).any(entry::holds_rolls)
        && !is_ruled_out()
}

/// Each two columns side by side, of which neither numbers the rows.
fn neighbours(sheet: &Sheet) -> impl Iterator<Item = Vec<usize>> {
    let pairs = (1..sheet.width()).map(|second| vec![second - 1, second]);
    pairs.filter(|pair| !pair.iter().any(|&at| sheet.numbers_the_rows(at)))
}

fn readings(
    sheet: &Sheet,
    choices: impl Iterator<Item = Vec<usize>>,
    is_usable: IsUsable,
) -> impl Iterator<Item = Reading> {
    choices
        .filter_map(|columns| Reading::of(sheet, columns).ok())
        .filter(move |reading| is_usable(reading))
}

/// Every reading that `--columns` could pick and that no heading speaks against, pairs first.
pub fn possible_readings(sheet: &Sheet, is_usable: IsUsable) -> impl Iterator<Item = Reading> {
    let is_open = |at: usize| {
        let heading = &sheet.headings()[at];
        let can_be_named = !heading.name.is_empty() && place(sheet.headings(), heading).is_ok();
        can_be_named
            && (heading.role.names_rolls()
                || matches!(heading.role, Role::NamedDie | Role::Unknown))
    };
    // `Roll 1` to `Roll 10` are someone's ten rolls, and no two of them are the dice.
    let is_a_block = sheet.headings().iter().any(|heading| heading.name == "roll3");
    let may_be_a_die =
        move |at: usize| is_open(at) && !sheet.headings()[at].says_total() && !is_a_block;
    let may_be_alone = move |&at: &usize| {
        is_open(at) && !sheet.headings()[at].is_one_of_several_dice() && !sheet.numbers_the_rows(at)
    };
    let pairs = neighbours(sheet).filter(move |pair| pair.iter().copied().all(may_be_a_die));
    let alone = (0..sheet.width()).filter(may_be_alone);
    readings(sheet, pairs.chain(alone.map(|at| vec![at])), is_usable)
}

/// The option that picks these headings, as it is typed in a shell.
pub fn option<'a>(flag: &str, headings: impl IntoIterator<Item = &'a Heading>) -> String {
    let names: Vec<_> = headings.into_iter().map(Heading::as_option).collect();
    let names = names.join(",");
    let needs_quotes = names.contains(|c: char| !c.is_alphanumeric() && !",._".contains(c));
    if needs_quotes { format!("{flag} \"{names}\"") } else { format!("{flag} {names}") }
}
