//! TOML values that know where they stand in the file, so that a mistake can name its line.

use dice_core::numbers;
use dice_core::terminal::text::quoted;
use toml::Spanned;
use toml::de::DeValue;

use crate::table::names;

/// A mistake, before its line is known.
pub struct MistakeAtByte {
    /// The byte in the file.
    pub at: usize,
    pub message: String,
}

pub type Result<T> = std::result::Result<T, MistakeAtByte>;

#[derive(Clone, Copy)]
pub struct Value<'a> {
    key: &'static str,
    value: &'a Spanned<DeValue<'a>>,
}

/// A table whose keys are all known.
pub struct Block<'a> {
    pub whole: Value<'a>,
    values: Vec<Value<'a>>,
}

impl<'a> Value<'a> {
    pub fn root(value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { key: "the file", value }
    }

    pub fn mistake<T>(self, message: impl Into<String>) -> Result<T> {
        Err(MistakeAtByte { at: self.value.span().start, message: message.into() })
    }

    /// Text or a number, as text: `5` and `"5"` mean the same.
    pub fn text(self) -> Result<String> {
        match self.value.get_ref() {
            DeValue::String(text) => Ok(text.trim().to_owned()),
            DeValue::Integer(number) => Ok(number.to_string()),
            DeValue::Float(number) => Ok(number.to_string()),
            DeValue::Boolean(truth) => Ok(truth.to_string()),
            other => self.mistake(format!(
                "{} takes a number or quoted text here, not this {}",
                self.key,
                other.type_str()
            )),
        }
    }

    /// `parse` words its refusal to follow the value.
    pub fn parse<T>(self, parse: impl Fn(&str) -> std::result::Result<T, String>) -> Result<T> {
        let text = self.text()?;
        parse(&text)
            .or_else(|cause| self.mistake(format!("{}: {} {cause}", self.key, quoted(&text))))
    }

    pub fn count(self, least: u64, most: u64) -> Result<usize> {
        self.parse(|text| {
            let whole = text.strip_suffix(".0").unwrap_or(text);
            match numbers::count(whole, least..=most) {
                Ok(count) => Ok(count as usize),
                Err(expected) => Err(format!("is wrong; {expected}")),
            }
        })
    }

    pub fn choice<T: Copy>(self, kind: &str, choices: &[(&str, T)]) -> Result<T> {
        let text = self.text()?;
        match choices.iter().find(|(name, _)| names::plain(name) == names::plain(&text)) {
            Some(&(_, choice)) => Ok(choice),
            None => {
                let known = choices.iter().map(|(name, _)| name);
                self.mistake(names::unknown(kind, &text, known))
            }
        }
    }

    /// Reads each item of a list. One value alone is a list of one.
    pub fn each<T>(self, read: impl FnMut(Self) -> Result<T>) -> Result<Vec<T>> {
        let items = match self.value.get_ref() {
            DeValue::Array(items) if items.is_empty() => {
                return self.mistake(format!("{} is an empty list", self.key));
            }
            DeValue::Array(items) => &items[..],
            _ => std::slice::from_ref(self.value),
        };
        items.iter().map(|value| Self { value, ..self }).map(read).collect()
    }

    pub fn block(self, keys: &[&'static str]) -> Result<Block<'a>> {
        let Some(table) = self.value.get_ref().as_table() else {
            return self.mistake(format!(
                "write [[{}]] on a line of its own, with its keys below",
                self.key
            ));
        };
        let mut block = Block { whole: self, values: Vec::new() };
        for (written, value) in table {
            let name = names::plain(written.get_ref());
            let message = match keys.iter().find(|key| names::plain(key) == name) {
                None if super::KEYS.iter().any(|key| names::plain(key) == name) => {
                    format!("{} belongs above the first block", quoted(written.get_ref()))
                }
                None => names::unknown("key", written.get_ref(), keys),
                Some(key) if block.get(key).is_some() => format!("{key} is spelled in two ways"),
                Some(key) => {
                    block.values.push(Self { key, value });
                    continue;
                }
            };
            return Err(MistakeAtByte { at: written.span().start, message });
        }
        Ok(block)
    }
}

impl<'a> Block<'a> {
    pub fn get(&self, key: &str) -> Option<Value<'a>> {
        self.values.iter().copied().find(|value| value.key == key)
    }

    pub fn required(&self, key: &str) -> Result<Value<'a>> {
        let missing = || self.whole.mistake(format!("this [[{}]] needs \"{key}\"", self.whole.key));
        self.get(key).map_or_else(missing, Ok)
    }

    pub fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(Value<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    /// Reads each item under this key, if it is there.
    pub fn list<T>(&self, key: &str, read: impl FnMut(Value<'a>) -> Result<T>) -> Result<Vec<T>> {
        self.get(key).map_or(Ok(Vec::new()), |value| value.each(read))
    }

    /// Two keys, of which at most one may be given.
    pub fn either(&self, first: &str, second: &str) -> Result<[Option<Value<'a>>; 2]> {
        match [self.get(first), self.get(second)] {
            [Some(_), Some(both)] => both.mistake(format!("give {first} or {second}, not both")),
            values => Ok(values),
        }
    }
}
