//! Finds every way in which some words fit a rule of `grammar.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use craps::table::HouseRules;

use super::Order;

const GRAMMAR: &str = include_str!("grammar.txt");

/// Each rule's alternatives, and each alternative's items.
static RULES: LazyLock<HashMap<&str, Vec<Vec<&str>>>> = LazyLock::new(|| {
    let (mut rules, mut name) = (HashMap::<_, Vec<_>>::new(), "");
    for line in GRAMMAR.lines().filter(|line| !line.starts_with('#')) {
        let (head, body) = line.split_once('=').unwrap_or((name, line));
        name = head.trim();
        let alternatives = body.split('|').map(|it| it.split_whitespace().collect::<Vec<_>>());
        rules.entry(name).or_default().extend(alternatives.filter(|items| !items.is_empty()));
    }
    rules
});

/// A phrase as far as it has been read.
#[derive(Clone, Default, PartialEq)]
pub struct Phrase {
    /// The place of the next word.
    pub at: usize,
    pub order: Order,
    /// What a number means here: with `hard-`, an 8 is the hard 8.
    pub kind: String,
}

/// Words, and the table at which they are said.
#[derive(Clone, Copy)]
pub struct Speech<'a> {
    pub words: &'a [&'a str],
    pub house: &'a HouseRules,
}

impl Speech<'_> {
    /// The phrases that start at this word and fit the rule.
    pub fn phrases(self, rule: &str, at: usize) -> Vec<Phrase> {
        self.rule(rule, &Phrase { at, ..Phrase::default() })
    }

    fn rule(self, name: &str, start: &Phrase) -> Vec<Phrase> {
        let mut found = Vec::new();
        for items in &RULES[name] {
            let next = |so_far: Vec<Phrase>, item: &&str| {
                so_far.iter().flat_map(|phrase| self.item(item, phrase)).collect()
            };
            for phrase in items.iter().fold(vec![start.clone()], next) {
                if !found.contains(&phrase) {
                    found.push(phrase);
                }
            }
        }
        found
    }

    fn item(self, item: &str, start: &Phrase) -> Vec<Phrase> {
        let choices = item.trim_end_matches(['?', '*']).split('/');
        let mut found: Vec<_> = choices.flat_map(|choice| self.choice(choice, start)).collect();
        if item.ends_with('*') {
            found = found.iter().flat_map(|phrase| self.item(item, phrase)).collect();
        }
        found.extend(item.ends_with(['?', '*']).then(|| start.clone()));
        found
    }

    fn choice(self, choice: &str, start: &Phrase) -> Vec<Phrase> {
        let inner = choice.trim_matches(['<', '>', '{', '}']);
        match choice.as_bytes()[0] {
            b'<' => self.rule(inner, start),
            b'{' => self.mean(inner, start.clone()).into_iter().collect(),
            b'A'..=b'Z' => self.terminal(choice, start),
            _ if self.words.get(start.at) == Some(&choice) => vec![start.clone().after(1)],
            _ => Vec::new(),
        }
    }
}

impl Phrase {
    pub fn after(self, words: usize) -> Self {
        Self { at: self.at + words, ..self }
    }
}

/// The words that the grammar spells out.
pub fn vocabulary() -> impl Iterator<Item = &'static str> {
    let items = RULES.values().flatten().flatten();
    items.flat_map(|item| item.trim_end_matches(['?', '*']).split('/'))
}
