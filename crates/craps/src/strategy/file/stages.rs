//! The `stages` list, and the names that refer to it.

use indexmap::IndexMap;

use crate::strategy::fields::{Block, Result, Value};
use crate::strategy::{Stages, names};

const LEAVE: &str = "leave";

/// Each stage's name as written, under its plain form.
pub struct StageNames(IndexMap<String, String>);

impl StageNames {
    pub fn read(file: &Block) -> Result<Self> {
        let mut stages = IndexMap::new();
        file.list("stages", |value| {
            let name = value.text()?;
            match names::plain(&name) {
                plain if plain == LEAVE => {
                    value.mistake("\"leave\" ends a session; it is no stage")
                }
                plain if stages.contains_key(&plain) => value.mistake("two stages have one name"),
                plain => Ok(stages.insert(plain, name)),
            }
        })?;
        Ok(Self(stages))
    }

    pub fn into_names(self) -> Vec<String> {
        self.0.into_values().collect()
    }

    /// The stages under this key, or all if it is not there.
    pub fn listed(&self, block: &Block, key: &str) -> Result<Stages> {
        let mut stages = block.list(key, |value| self.find(value, None))?;
        stages.sort_unstable();
        stages.dedup();
        Ok(Stages(stages))
    }

    /// A stage, or `None` for leaving the table.
    pub fn destination(&self, value: Value) -> Result<Option<usize>> {
        let leaves = names::plain(&value.text()?) == LEAVE;
        if leaves { Ok(None) } else { self.find(value, Some(LEAVE)).map(Some) }
    }

    fn find(&self, value: Value, also_valid: Option<&str>) -> Result<usize> {
        let name = value.text()?;
        if let Some(stage) = self.0.get_index_of(&names::plain(&name)) {
            return Ok(stage);
        }
        let unknown =
            names::unknown("stage", &name, self.0.values().map(String::as_str).chain(also_valid));
        let hint = if self.0.is_empty() { " (list the stages first: stages = [...])" } else { "" };
        value.mistake(format!("{unknown}{hint}"))
    }
}
