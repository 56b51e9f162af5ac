//! Dice files: one roll a line, as people type them and spreadsheets save them.

mod columns;
mod line;
mod title;

use anyhow::{Result, anyhow, bail};

use crate::dice::Roll;
use crate::terminal::progress::Progress;
use crate::terminal::text::quoted;
use columns::Columns;

/// Every roll in the text, or the first mistake with its line number.
pub fn parse(text: &str) -> Result<Vec<Roll>> {
    let mut reader = Reader { text, rolls: Vec::new(), progress: Progress::new(text.len() as f64) };
    let (mut first_title, mut has_header) = (None, false);
    let mut next = 0;
    for row in text.split_inclusive(['\n', '\r']) {
        let start = next;
        next += row.len();
        let titles_may_come = reader.rolls.is_empty() && !has_header;
        if titles_may_come && let Some(columns) = Columns::named_in(row) {
            columns.read(&mut reader, next)?;
            break;
        }
        let Some(content) = line::content(row) else { continue };
        match line::roll(content) {
            Ok(roll) => reader.push(roll, row.len())?,
            Err(cause) if !titles_may_come => bail!(reader.mistake(start, cause)),
            Err(_) if columns::names_both_dice(content) => (first_title, has_header) = (None, true),
            Err(_) if title::heads_totals(content) => {
                bail!(reader.mistake(start, "heads a file of totals, and both dice are needed"))
            }
            Err(cause) if title::is_title(content) => {
                first_title = first_title.or(Some((start, cause)))
            }
            Err(cause) => bail!("{} (a title may start with #)", reader.mistake(start, cause)),
        }
    }
    match first_title {
        _ if !reader.rolls.is_empty() => Ok(reader.rolls),
        Some((start, cause)) => bail!("no rolls found; {}", reader.mistake(start, cause)),
        None => bail!("no rolls found; write one a line, as in \"5 2\""),
    }
}

struct Reader<'a> {
    text: &'a str,
    rolls: Vec<Roll>,
    progress: Progress,
}

impl Reader<'_> {
    fn push(&mut self, roll: Roll, bytes: usize) -> Result<()> {
        const ROLLS_PER_TICK: usize = 1 << 16;
        self.rolls.try_reserve(1)?;
        self.rolls.push(roll);
        if self.rolls.len().is_multiple_of(ROLLS_PER_TICK) {
            self.progress.advance((bytes * ROLLS_PER_TICK) as f64);
        }
        Ok(())
    }

    /// Names and quotes the line that starts at this byte.
    fn mistake(&self, start: usize, cause: &str) -> anyhow::Error {
        let rest = self.text[start..].trim_start_matches(['\n', '\r']);
        let above = &self.text[..self.text.len() - rest.len()];
        let breaks = above.matches(['\n', '\r']).count() - above.matches("\r\n").count();
        let row = rest.split(['\n', '\r']).next().unwrap_or_default();
        anyhow!("line {}: {} {cause}", breaks + 1, quoted(row.trim()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn rolls_read_as_people_write_them() {
        for text in [
            "5 2\n3 4\n",
            "5\t2\r\n3,4",
            "5;2\r3-4\r",
            "\"5\",\"2\"\n'3' '4'\n",
            "\"5 2\"\n 3 – 4 \n",
            "# Friday\n\n5, 2 # a natural\n,,\n\"\";\"\"\n,3.0,4.0,,\n",
            "Session 3\n=========\nfirst,second\n5,2\n3,4\n",
            "2026 trip, table 4\nd1 d2\n5 2\n3 4\n",
            "Dice for 2 games\nDie 1 - Die 2\n5 - 2\n3 4\n",
            "sep=;\nroll;DIE2;Die1;note\n1;2;5;\"a;\nb\"\n;;;\n# pause\n2;4;3\n",
            "roll,die1,die2,events\r\n1,5,2,\"won, #1\"\r\n\r\n2, \"3\", 4,\r\n",
            "roll  die1  die2\n   1     5     2\n   2     3     4 # easy\n",
            "note\tDie 1\tDie 2\n\t5\t2\nx\t3\t4\n",
            "n,die1,die2\n#REF!,5,2\n2,3,4\n",
            "Two dice\nTour of 3/4/2026, table 4, game 2\nDice 1,Dice 2\n5 2\n3 4\n",
            "die2,die1\n2,5\n4,3\n",
            "die1,die2\n5 2\n3-4\n",
            "#,die1,die2\n1,5,2\n2,3,4\n",
            "# columns: die1 die2\n5 2\n3 4\n",
        ] {
            let rolls: Vec<_> = parse(text).expect(text).iter().map(Roll::to_string).collect();
            assert_eq!(rolls, ["5-2", "3-4"], "{text:?}");
        }
    }

    #[test]
    fn the_manuals_example_reads() {
        let mut blocks = include_str!("../../../README.md").split("```");
        let rolls = parse(blocks.find_map(|block| block.strip_prefix("text")).unwrap()).unwrap();
        assert_eq!(rolls.iter().map(Roll::to_string).collect::<Vec<_>>(), ["5-2", "3-4"]);
    }

    #[test]
    fn mistakes_name_their_line_and_cause() {
        for (text, message) in [
            ("5 2x\n3 4\n", "line 1: \"5 2x\" is not two dice"),
            ("five 2\n3 4\n", "line 1"),
            ("fvie two\n3 4\n", "line 1"),
            ("x 2\n3 4\n", "line 1"),
            ("Alice: 5 2\n3 4\n", "line 1"),
            ("5 and 2\n3 4\n", "line 1"),
            ("five and two\n3 4\n", "line 1"),
            ("⚄ ⚁\n3 4\n", "line 1"),
            ("about 5,2\n3 4\n", "line 1"),
            ("die1,die2\nNA,NA\n3,4\n", "line 2"),
            ("NaN 2\n3 4\n", "line 1"),
            ("die1,die2\nabout 5,2\n3,4\n", "line 2"),
            ("5,2\n#DIV/0!,2\n3,4\n", "line 2"),
            ("5 oops\n3 4\n", "line 1"),
            ("5 2 easy\n3 4\n", "line 1"),
            ("-5 2\n3 4\n", "line 1"),
            ("5,-2\n3 4\n", "line 1"),
            ("Title\r\n\r\n5 2\r\n7 1\r\n", "line 4: \"7 1\" has a face that is not 1 to 6"),
            ("5 2\rlunch\r3 4\r", "line 2"),
            ("5 2 1\n", "line 1"),
            ("total\n7\n11\n", "line 2: \"7\" is one number, and both dice are needed"),
            ("roll,total\n1,6\n2,5\n", "both dice are needed"),
            ("n,die1,die2\r\n1,5,2\r\n\r\n2,5,9\r\n", "line 4: \"2,5,9\" has a face"),
            ("n,die1,die2\n1,5,2\n2,5\n", "line 3"),
            ("n,die1,die2,note\n1,5,2,\"open\n2,3,4,\n", "line 2"),
            ("Friday night\n", "no rolls found; line 1"),
            ("", "no rolls found"),
        ] {
            let error = parse(text).expect_err(text).to_string();
            assert!(error.contains(message), "{text:?}: {error}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(3000))]

        #[test]
        fn any_text_gives_rolls_or_one_clean_line(
            text in "(?s).{0,30}|(n,die1,die2\n|die2 die1\r)?[0-7 ,;\t\"#é\r\n–-]{0,30}",
        ) {
            match parse(&text) {
                Ok(rolls) => prop_assert!(!rolls.is_empty()),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
