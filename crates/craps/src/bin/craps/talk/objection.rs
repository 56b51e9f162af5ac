//! Why an order is not carried out, and what could be typed instead.

use std::fmt;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Objection {
    pub why: String,
    /// Lines to type instead.
    pub offers: Vec<String>,
    /// Lines to fall back on if no offer would work, the likeliest first.
    pub guesses: Vec<String>,
    /// What the dice must do before the order can be given.
    pub until: Option<String>,
    /// The order makes sense in more than one way, and the offers are those ways.
    pub is_question: bool,
}

impl Objection {
    pub fn new(why: impl Into<String>, offers: impl IntoIterator<Item = String>) -> Self {
        Self { why: why.into(), offers: offers.into_iter().collect(), ..Self::default() }
    }

    pub fn question(why: impl Into<String>, offers: impl IntoIterator<Item = String>) -> Self {
        Self { is_question: true, ..Self::new(why, offers) }
    }
}

impl From<String> for Objection {
    fn from(why: String) -> Self {
        Self::new(why, [])
    }
}

impl From<&str> for Objection {
    fn from(why: &str) -> Self {
        Self::new(why, [])
    }
}

impl fmt::Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.why)?;
        if !self.offers.is_empty() {
            let verb = if self.is_question { "say" } else { "try" };
            write!(f, "; {verb} \"{}\"", self.offers.join("\" or \""))?;
        }
        match &self.until {
            Some(until) if self.offers.is_empty() => write!(f, "; press Enter until {until}"),
            Some(until) => write!(f, " now, or press Enter until {until}"),
            None => Ok(()),
        }
    }
}
