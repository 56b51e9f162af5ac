//! `grammar.txt`, loaded. Every rule, terminal and meaning that it names is checked on the way in.

use std::sync::LazyLock;

use super::meaning::Meaning;
use super::terminals::Terminal;

pub static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    Grammar::load(include_str!("grammar.txt")).unwrap_or_else(|why| panic!("grammar.txt: {why}"))
});

/// The rules that the code asks for. The grammar's other rules are parts of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Roll,
    Undo,
    Look,
    Leave,
    Stop,
    Hint,
    Set,
    Press,
    Parlay,
    Down,
    Call,
    Same,
    Again,
    Shift,
    Bet,
    Bets,
    Amount,
    Change,
}

const RULE_NAMES: [(&str, Rule); 18] = [
    ("roll", Rule::Roll),
    ("undo", Rule::Undo),
    ("look", Rule::Look),
    ("leave", Rule::Leave),
    ("stop", Rule::Stop),
    ("hint", Rule::Hint),
    ("set", Rule::Set),
    ("press", Rule::Press),
    ("parlay", Rule::Parlay),
    ("down", Rule::Down),
    ("call", Rule::Call),
    ("same", Rule::Same),
    ("again", Rule::Again),
    ("shift", Rule::Shift),
    ("bet", Rule::Bet),
    ("bets", Rule::Bets),
    ("amount", Rule::Amount),
    ("change", Rule::Change),
];

pub struct Grammar {
    /// Each rule's alternatives. The rules of [`Rule`] come first, each at its own number.
    pub rules: Vec<Vec<Alternative>>,
}

pub type Alternative = Vec<Item>;

pub struct Item {
    pub choices: Vec<Symbol>,
    pub is_optional: bool,
    pub repeats: bool,
}

pub enum Symbol {
    Word(&'static str),
    /// A place in [`Grammar::rules`].
    Rule(usize),
    Terminal(Terminal),
    Meaning(Meaning),
}

impl Grammar {
    fn load(text: &'static str) -> Result<Self, String> {
        let mut names = vec![""; RULE_NAMES.len()];
        for (name, rule) in RULE_NAMES {
            names[rule as usize] = name;
        }
        let mut written = Vec::new();
        let mut name = "";
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let (head, body) = line.split_once('=').unwrap_or((name, line));
            name = head.trim();
            for items in body.split('|').filter(|items| !items.trim().is_empty()) {
                written.push((name, read_items(items, &mut names)?));
            }
        }
        let mut rules: Vec<Vec<Alternative>> = names.iter().map(|_| Vec::new()).collect();
        for (name, alternative) in written {
            let place = names.iter().position(|&used| used == name);
            rules[place.ok_or(format!("nothing uses the rule {name}"))?].push(alternative);
        }
        match rules.iter().position(Vec::is_empty) {
            Some(missing) => Err(format!("there is no rule {}", names[missing])),
            None => Ok(Self { rules }),
        }
    }

    /// Whether the grammar spells this word out.
    pub fn has_word(&self, word: &str) -> bool {
        let mut symbols = self.rules.iter().flatten().flatten().flat_map(|item| &item.choices);
        symbols.any(|symbol| matches!(*symbol, Symbol::Word(known) if known == word))
    }
}

/// `names` are the rules that have been used so far.
fn read_items(text: &'static str, names: &mut Vec<&'static str>) -> Result<Alternative, String> {
    let read_item = |item: &'static str| {
        let choices = item.trim_end_matches(['?', '*']).split('/');
        Ok(Item {
            choices: choices.map(|choice| read_symbol(choice, names)).collect::<Result<_, _>>()?,
            is_optional: item.ends_with(['?', '*']),
            repeats: item.ends_with('*'),
        })
    };
    text.split_whitespace().map(read_item).collect()
}

fn read_symbol(text: &'static str, names: &mut Vec<&'static str>) -> Result<Symbol, String> {
    let between = |open: char, close: char| text.strip_prefix(open)?.strip_suffix(close);
    let symbol = if let Some(name) = between('<', '>') {
        if !names.contains(&name) {
            names.push(name);
        }
        names.iter().position(|&used| used == name).map(Symbol::Rule)
    } else if let Some(name) = between('{', '}') {
        Meaning::named(name).map(Symbol::Meaning)
    } else if text.chars().all(|letter| letter.is_ascii_lowercase() || "-,$".contains(letter)) {
        Some(Symbol::Word(text))
    } else {
        Terminal::named(text).map(Symbol::Terminal)
    };
    symbol.ok_or(format!("{text} means nothing"))
}

#[test]
fn a_misspelled_rule_terminal_or_meaning_does_not_load() {
    let text = include_str!("grammar.txt");
    assert_eq!(Grammar::load(text).err(), None);
    for (right, wrong, cause) in [
        ("<share>?", "<shore>?", "there is no rule shore"),
        ("\nundo ", "\nundue ", "nothing uses the rule undue"),
        ("{each}", "{eech}", "{eech} means nothing"),
        ("{hi-lo}", "{hi-low}", "{hi-low} means nothing"),
        ("<bets> up", "<bets up", "<bets means nothing"),
        ("MONEY", "MONY", "MONY means nothing"),
    ] {
        let misspelled = text.replacen(right, wrong, 1).leak();
        assert_eq!(Grammar::load(misspelled).err().as_deref(), Some(cause));
    }
}
