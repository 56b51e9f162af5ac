//! Finds every way in which some words fit a rule of the grammar.

use craps::table::{Bet, HouseRules, OneRoll};

use super::grammar::{GRAMMAR, Item, Rule, Symbol};
use super::{Amount, Kind, Order, Target};

const LONGEST_LIST: usize = 12;

/// Words, and the table at which they are said.
#[derive(Clone, Copy)]
pub struct Speech<'a> {
    pub words: &'a [&'a str],
    pub house: &'a HouseRules,
}

/// A phrase as far as it has been read.
#[derive(Clone, Default, PartialEq)]
pub struct Phrase {
    /// The place of the next word.
    pub at: usize,
    pub order: Order,
    /// What a number means here: after `hard`, an 8 is the hard 8.
    pub kind: Option<Kind>,
}

impl Speech<'_> {
    /// The phrases that start at this word and fit the rule.
    pub fn phrases(self, rule: Rule, at: usize) -> Vec<Phrase> {
        self.rule(rule as usize, &Phrase { at, ..Phrase::default() })
    }

    pub fn longest(self, rule: Rule, at: usize) -> Option<Phrase> {
        // Of phrases that are as long, the one that the grammar lists first is taken.
        self.phrases(rule, at).into_iter().rev().max_by_key(|phrase| phrase.at)
    }

    /// The phrase that takes all the words from this one on.
    pub fn whole(self, rule: Rule, at: usize) -> Option<Phrase> {
        self.longest(rule, at).filter(|phrase| phrase.at == self.words.len())
    }

    /// Empty beyond either end of the line.
    pub fn word(&self, at: usize) -> &str {
        self.words.get(at).copied().unwrap_or_default()
    }

    pub fn word_before(&self, at: usize) -> &str {
        self.word(at.wrapping_sub(1))
    }

    fn rule(self, rule: usize, start: &Phrase) -> Vec<Phrase> {
        let mut found = Vec::new();
        for items in &GRAMMAR.rules[rule] {
            let mut so_far = vec![start.clone()];
            for item in items {
                so_far = so_far.iter().flat_map(|phrase| self.item(item, phrase)).collect();
            }
            for phrase in so_far {
                if !found.contains(&phrase) {
                    found.push(phrase);
                }
            }
        }
        found
    }

    fn item(self, item: &Item, start: &Phrase) -> Vec<Phrase> {
        let choices = item.choices.iter();
        let mut found: Vec<_> = choices.flat_map(|symbol| self.symbol(symbol, start)).collect();
        if item.repeats {
            found = found.iter().flat_map(|phrase| self.item(item, phrase)).collect();
        }
        if item.is_optional {
            found.push(start.clone());
        }
        found
    }

    fn symbol(self, symbol: &Symbol, start: &Phrase) -> Vec<Phrase> {
        match symbol {
            Symbol::Rule(rule) => self.rule(*rule, start),
            Symbol::Terminal(terminal) => self.terminal(*terminal, start),
            Symbol::Meaning(meaning) => Vec::from_iter(meaning.add_to(start.clone(), self.house)),
            Symbol::Word(word) if *word == self.word(start.at) => vec![start.after(1)],
            Symbol::Word(_) => Vec::new(),
        }
    }
}

impl Phrase {
    pub fn after(&self, words: usize) -> Self {
        Self { at: self.at + words, ..self.clone() }
    }

    pub fn with_amount(mut self, amount: Amount) -> Self {
        self.order.amount = Some(amount);
        self
    }

    /// Numbers that follow are of the target's kind, as in `buy the 4 and 10`.
    pub fn with_target(mut self, target: Target) -> Option<Self> {
        self.kind = Kind::of(&target);
        // The 8 of `hopping hard 6 and hard 8` may be hopped too.
        let may_be_hopped = self.kind == Some(Kind::Hard) || matches!(target, Target::Number(_));
        if may_be_hopped
            && let Some(Target::Spot(last)) = self.order.targets.last()
            && matches!(last.bet, Bet::OneRoll(OneRoll::Hop(hop)) if hop.roll().is_double())
        {
            return None;
        }
        self.order.targets.push(target);
        (self.order.targets.len() <= LONGEST_LIST).then_some(self)
    }
}
