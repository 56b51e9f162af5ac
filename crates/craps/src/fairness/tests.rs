//! Fair dice, written down in every way that is read, are seldom doubted.

use dice_core::dice::random::{RandomDice, Seed};

use super::*;

const LOGS: u64 = 3000;

/// The same rolls as a log and as a tally of pairs, of sorted pairs and of totals, and as one die.
fn every_kind(rolls: &[Roll]) -> [Examination; 7] {
    let log = |kind| Record::of_log(kind, rolls.iter().copied());
    let sorted = || Record::of_log(Kind::Faces, rolls.iter().map(|roll| roll.sorted()));
    let tally = |log| Record { hands: None, ..log };
    [
        log(Kind::Faces),
        sorted(),
        log(Kind::Totals),
        tally(log(Kind::Faces)),
        tally(sorted()),
        tally(log(Kind::Totals)),
        log(Kind::OneDie),
    ]
    .map(|record| Examination::of(&record))
}

/// 6% is two and a half standard errors above the 5% that is allowed. The tests overlap, and the
/// exact ones are cautious with few rolls, so most kinds stay well under it.
#[test]
fn fair_logs_are_flagged_at_most_about_once_in_twenty() {
    for size in [5, 15, 30, 36, 50, 180, 1000] {
        let mut flagged = [0.0; 7];
        for log in 0..LOGS {
            let rolls: Vec<_> = RandomDice::new(Seed(size as u64).stream(log)).take(size).collect();
            let kinds = every_kind(&rolls);
            for (share, kind) in flagged.iter_mut().zip(&kinds) {
                *share += f64::from(!kind.flagged().is_empty()) / LOGS as f64;
            }
        }
        println!("{size} rolls: flagged {flagged:.3?}");
        let least = if size >= 180 { 0.025 } else { 0.0 };
        assert!(flagged.iter().all(|share| (least..0.06).contains(share)));
    }
}
