//! The news of a roll in a few bits, so that the parts of a strategy can pass it to each other.
//!
//! A strategy asks only a few questions of the news, such as "did the 6 or the 8 win?" and "was
//! that a seven-out?". Such a question is called a cue. Each cue has a bit that is set if the
//! answer is yes. The answer is yes for the whole strategy if it is yes for any part, so the parts'
//! bits are joined by a bitwise or.

use std::ops::BitOrAssign;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::strategy::{Fact, MoneyMark, News, Strategy};

/// The cues on which the answer is yes.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Answers(u32);

impl Answers {
    #[inline(always)]
    pub fn among(self, cues: Self) -> Self {
        Self(self.0 & cues.0)
    }

    fn without(self, cues: Self) -> Self {
        Self(self.0 & !cues.0)
    }

    /// A yes on this cue alone.
    fn only(cue_number: usize) -> Self {
        Self(1 << cue_number)
    }

    fn has(self, cue_number: usize) -> bool {
        self.among(Self::only(cue_number)) != Self::default()
    }
}

impl BitOrAssign for Answers {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// One of the strategy's amounts of money, with the answers that reaching it gives.
pub struct MoneyCue {
    pub mark: MoneyMark,
    pub if_reached: Answers,
}

pub struct Cues {
    /// A cue is a set of facts, and asks whether any of them is true.
    all: IndexSet<News, FxBuildHasher>,
    pub money: Vec<MoneyCue>,
}

impl Cues {
    /// `None` if the strategy has more cues than there are bits.
    pub fn new(strategy: &Strategy) -> Option<Self> {
        let all: IndexSet<_, _> = strategy.cues().filter(|&cue| cue != News::NONE).collect();
        if all.len() > u32::BITS as usize {
            return None;
        }
        let mut cues = Self { all, money: Vec::new() };
        for (number, &mark) in strategy.marks.iter().enumerate() {
            let if_reached = cues.answers(&Fact::Mark(number).into());
            cues.money.push(MoneyCue { mark, if_reached });
        }
        Some(cues)
    }

    /// The cues that a part of the strategy asks about.
    pub fn asked_by(&self, part: &Strategy) -> Answers {
        let mut asked = Answers::default();
        for cue in part.cues() {
            if let Some(number) = self.all.get_index_of(&cue) {
                asked |= Answers::only(number);
            }
        }
        asked
    }

    pub fn answers(&self, news: &News) -> Answers {
        let mut answers = Answers::default();
        for (number, &cue) in self.all.iter().enumerate() {
            if news.has_any_of(cue) {
                answers |= Answers::only(number);
            }
        }
        answers
    }

    /// News that gives these answers on the cues that were `asked`: every fact but those that
    /// would turn a no into a yes.
    pub fn news(&self, asked: Answers, answers: Answers) -> News {
        let denied = asked.without(answers);
        self.facts_of(answers).without(self.facts_of(denied))
    }

    /// Every fact that any of these cues asks about.
    fn facts_of(&self, cues: Answers) -> News {
        let chosen = self.all.iter().enumerate().filter(|&(number, _)| cues.has(number));
        chosen.fold(News::NONE, |facts, (_, &cue)| facts | cue)
    }
}
