//! Dice and the pass line as Boolean logic, for 64 games at once: bit `i` of every word belongs
//! to game `i`. The tests check every input against the readable rules.

use dice_core::dice::Total;

use crate::rules::{Game, Point, win_or_loss};

/// A number for each of the 64 games, as its binary digits, lowest first.
type Digits<const N: usize> = [u64; N];

/// Two dice for each game. A die's digits are its face minus one.
pub struct Dice {
    first: Digits<3>,
    second: Digits<3>,
    /// The games that got a roll. The others sit this one out.
    rolled: u64,
}

impl Dice {
    /// Two fair dice from eight random bits, 63 times in 64.
    ///
    /// A die is a coin and a three-way choice. Two bits make a choice unless both are set, and
    /// there are three such pairs. Where two or more are good, the first two serve. Where just one
    /// is good, its value makes the first choice and its place among the three the second.
    #[inline(always)]
    pub fn from_random([a0, a1, b0, b1, c0, c1, first_coin, second_coin]: [u64; 8]) -> Self {
        let a_bad = a0 & a1;
        let b_bad = b0 & b1;
        let either_bad = a_bad | b_bad;
        let both_bad = a_bad & b_bad;
        // A bad pair is all ones, so `&` passes on the next pair's value.
        let first_good = |a: u64, b: u64, c: u64| a & (b | !a_bad) & (c | !both_bad);
        // The third pair if it is good and still unused, or else the good pair's place.
        let spare = [!both_bad & c0 & (!c1 | a_bad), both_bad | (c1 & !c0)];
        let b_or_spare = |b: u64, spare: u64| (b & !either_bad) | (spare & either_bad);
        Self {
            first: [first_coin, first_good(a0, b0, c0), first_good(a1, b1, c1)],
            second: [second_coin, b_or_spare(b0, spare[0]), b_or_spare(b1, spare[1])],
            rolled: !(both_bad & c0 & c1),
        }
    }

    /// The total minus two.
    #[inline(always)]
    fn sum(&self) -> Digits<4> {
        let mut sum = [0; 4];
        let mut carry = 0;
        for (digit, (a, b)) in sum.iter_mut().zip(self.first.into_iter().zip(self.second)) {
            *digit = a ^ b ^ carry;
            carry = (a & b) | ((a ^ b) & carry);
        }
        sum[3] = carry;
        sum
    }
}

#[derive(Clone, Copy)]
pub struct Games {
    /// The games that have a point.
    pub on: u64,
    /// The point minus two.
    pub point: Digits<4>,
}

/// The games that a roll started, and those that it won.
pub struct Rolled {
    pub started: u64,
    pub won: u64,
}

impl Games {
    /// Plays one roll. A game without a point takes it as a come-out only where `may_start`.
    #[inline(always)]
    pub fn roll(&mut self, dice: &Dice, may_start: u64) -> Rolled {
        let sum = dice.sum();
        let [ones, twos, fours, eights] = sum;
        let seven = ones & !twos & fours;
        let seven_or_eleven = ones & !twos & (fours | eights);
        let two_three_or_twelve = !fours & !(twos ^ eights);

        let started = dice.rolled & !self.on & may_start;
        let going = dice.rolled & self.on;
        let mut made = going;
        for (point, sum) in self.point.iter_mut().zip(sum) {
            let differs = *point ^ sum;
            made &= !differs;
            *point ^= differs & started;
        }
        let point_set = started & !(seven_or_eleven | two_three_or_twelve);
        self.on ^= point_set | made | (going & seven);
        Rolled { started, won: made | (started & seven_or_eleven) }
    }

    /// The points of the games that are not finished, in the order of their places.
    pub fn points(self) -> impl Iterator<Item = Point> {
        places(self.on).map(move |game| {
            match Total::new(number(self.point, game) + 2).map(win_or_loss) {
                Some(Game::Point(point)) => point,
                _ => unreachable!("a game is on only once it has a point"),
            }
        })
    }
}

/// The places of the games whose bits are set.
pub fn places(mut games: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = games.trailing_zeros();
        games &= games.checked_sub(1)?;
        Some(place)
    })
}

/// One game's number.
fn number<const N: usize>(digits: Digits<N>, game: u32) -> u8 {
    digits.iter().rev().fold(0, |number, digit| 2 * number + (digit >> game & 1) as u8)
}

#[cfg(test)]
mod tests {
    use dice_core::dice::Roll;

    use super::*;
    use crate::rules::{Decision, after_roll};

    /// The same number for game 0 alone.
    fn digits<const N: usize>(number: u8) -> Digits<N> {
        std::array::from_fn(|i| u64::from(number >> i & 1))
    }

    #[test]
    fn the_256_inputs_give_each_of_the_36_rolls_seven_times() {
        let mut seen = [0; Roll::COUNT];
        for dice in (0..=255).map(|bits| Dice::from_random(digits(bits))) {
            if dice.rolled & 1 == 1 {
                let roll = Roll::from_faces(number(dice.first, 0) + 1, number(dice.second, 0) + 1);
                seen[roll.unwrap().index()] += 1;
            }
        }
        assert_eq!(seen, [7; Roll::COUNT]);
    }

    /// Every state with every value left over in `point`, against every roll.
    fn cases() -> impl Iterator<Item = (Option<Point>, Games, Roll, Dice)> {
        let come_out = (0..=10).map(|stale| (None, Games { on: 0, point: digits(stale) }));
        let on =
            Point::all().map(|p| (Some(p), Games { on: 1, point: digits(p.total().get() - 2) }));
        come_out.chain(on).flat_map(|(point, games)| {
            Roll::all().map(move |roll| {
                let [first, second] = roll.dice().map(|die| digits(die.get() - 1));
                (point, games, roll, Dice { first, second, rolled: 1 })
            })
        })
    }

    #[test]
    fn all_7_by_36_cases_follow_the_rules() {
        for (point, mut games, roll, dice) in cases() {
            let rolled = games.roll(&dice, 1);
            let decision = if rolled.won == 1 { Decision::Win } else { Decision::Loss };
            let game = games.points().next().map_or(Game::Over(decision), Game::Point);
            assert_eq!(game, after_roll(point, roll.total()), "{point:?} {roll}");
            assert_eq!(rolled.won & games.on, 0);
            assert_eq!(rolled.started, u64::from(point.is_none()));
        }
    }

    #[test]
    fn a_game_without_a_roll_or_without_leave_to_start_stays_as_it_is() {
        for (point, mut games, _, mut dice) in cases() {
            let mut results = Vec::new();
            if point.is_none() {
                results.push(games.roll(&dice, 0));
            }
            dice.rolled = 0;
            results.push(games.roll(&dice, 1));
            assert!(results.iter().all(|rolled| rolled.started | rolled.won == 0));
            assert_eq!(games.points().next(), point);
        }
    }
}
