//! Picking out the seats that need more than a roll's look-ups.
//!
//! Whether a seat is one of them is a coin toss, so a branch would often be guessed wrong. The
//! tests of 32 seats make the bits of one word instead, which vector instructions can do.

use multiversion::multiversion;

use super::cuts::Short;
use super::learn::QUITS;
use super::seats::{Money, Seats};
use crate::session::Scenario;
use crate::table::Dollars;

const GROUP: usize = u32::BITS as usize;

/// The gains with which a player has no reason to leave for money.
#[derive(Clone, Copy)]
pub struct Bounds {
    least: i32,
    most: i32,
}

impl Bounds {
    /// At the last roll there are none.
    pub fn new(scenario: &Scenario, is_time: bool) -> Self {
        let as_gain = |worth: Dollars| {
            (worth - scenario.visit.bankroll).clamp(-Money::MOST_GAIN, Money::MOST_GAIN + 1) as i32
        };
        let [stop_loss, cheapest_bet, win_goal] = scenario.leaving_thresholds().map(as_gain);
        Self {
            least: stop_loss.max(cheapest_bet),
            most: if is_time { i32::MIN } else { win_goal - 1 },
        }
    }

    #[inline(always)]
    fn exclude(self, gain: i32) -> bool {
        (gain < self.least) | (gain > self.most)
    }
}

/// The seats that may leave, and the others whose funds do not cover their needs.
#[derive(Default)]
pub struct Picked {
    pub may_leave: Vec<Short>,
    pub short: Vec<Short>,
    /// Both, as a word for each group of seats.
    words: Vec<u32>,
}

impl Picked {
    /// `funds` gives what a player may have on the table, from the session's gain and the
    /// shooter's. It is always less than [`QUITS`].
    #[inline(never)]
    pub fn pick(&mut self, seats: &Seats, bounds: Bounds, funds: impl Fn(i32, i32) -> i32 + Copy) {
        let playing = ..seats.playing;
        let (money, starts, needs) =
            (&seats.money[playing], &seats.shooter_start[playing], &seats.needs[playing]);
        self.words.resize(seats.playing.div_ceil(GROUP), 0);
        let picked = test(&mut self.words, money, starts, needs, bounds, funds);
        self.may_leave.clear();
        self.short.resize(picked, Short::default());
        let (short, mut count) = (&mut self.short[..], 0);
        for (group, mut bits) in self.words.iter().copied().enumerate() {
            while bits != 0 {
                let seat = group * GROUP + bits.trailing_zeros() as usize;
                let gain = money[seat].gain();
                let picked = Short { seat: seat as u32, cash: funds(gain, gain - starts[seat]) };
                if bounds.exclude(gain) | (needs[seat] >= QUITS) {
                    self.may_leave.push(picked);
                } else {
                    short[count] = picked;
                    count += 1;
                }
                bits &= bits - 1;
            }
        }
        self.short.truncate(count);
    }
}

/// Returns how many seats it picked.
#[multiversion(targets("x86_64+avx2+popcnt"))]
fn test<Funds: Fn(i32, i32) -> i32>(
    words: &mut [u32],
    money: &[Money],
    starts: &[i32],
    needs: &[i32],
    bounds: Bounds,
    funds: Funds,
) -> usize {
    let mut picked = 0;
    for (group, word) in words.iter_mut().enumerate() {
        let seats = group * GROUP..money.len().min((group + 1) * GROUP);
        let (money, starts, needs) = (&money[seats.clone()], &starts[seats.clone()], &needs[seats]);
        *word = match money.len() {
            // With its length known, the loop is unrolled.
            GROUP => test_group(&money[..GROUP], starts, needs, bounds, &funds),
            _ => test_group(money, starts, needs, bounds, &funds),
        };
        picked += word.count_ones() as usize;
    }
    picked
}

#[inline(always)]
fn test_group(
    money: &[Money],
    starts: &[i32],
    needs: &[i32],
    bounds: Bounds,
    funds: impl Fn(i32, i32) -> i32,
) -> u32 {
    let mut bits = 0;
    // Zipped iterators would keep the compiler from vectorising this.
    for bit in 0..money.len() {
        let gain = money[bit].gain();
        bits |=
            u32::from(bounds.exclude(gain) | (funds(gain, gain - starts[bit]) < needs[bit])) << bit;
    }
    bits
}
