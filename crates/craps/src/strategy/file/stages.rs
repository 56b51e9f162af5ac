//! The `stages` list, and the names that refer to it.

use dice_core::terminal::text::quoted;
use indexmap::{IndexMap, IndexSet};

use super::fields::{Block, Result, Value};
use crate::strategy::{Stage, Stages, Switch};
use crate::table::names;

const LEAVE: &str = "leave";
const MOST_SCALE: u64 = 1000;

/// Each stage's name as written, under its plain form.
pub struct StageNames {
    names: IndexMap<String, String>,
}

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
        Ok(Self { names: stages })
    }

    /// Refuses a stage that no switches lead to, since its writer meant it to be played.
    pub fn check_reached(&self, file: &Block, switches: &[Switch]) -> Result<()> {
        let reached = self.reached(switches);
        let check = |value: Value| match self.find(value, None)? {
            stage if reached.contains(&stage) => Ok(()),
            stage => value
                .mistake(format!("no [[switch]] leads to stage {}", quoted(&self.names[stage]))),
        };
        file.list("stages", check).map(drop)
    }

    /// The first stage, and all to which some run of switches leads from it.
    fn reached(&self, switches: &[Switch]) -> IndexSet<usize> {
        let mut leads_to = vec![Vec::new(); self.names.len()];
        for switch in switches {
            // A switch that counts in every stage counts in the first, which is always reached.
            let sources = if switch.from.are_all() { &[0] } else { &switch.from.listed[..] };
            for to in switch.to.into_iter().chain(switch.otherwise) {
                for &from in sources {
                    leads_to[from].push(to);
                }
            }
        }
        let mut reached = IndexSet::from([0]);
        for visited in 0..self.names.len() {
            let Some(&stage) = reached.get_index(visited) else { break };
            reached.extend(&leads_to[stage]);
        }
        reached
    }

    /// The stages with their `scale`. A strategy that lists none has one, which is nameless.
    pub fn with_scales(self, file: &Block) -> Result<Vec<Stage>> {
        let scales = file.list("scale", |scale| scale.count(0, MOST_SCALE))?;
        if let Some(key) = file.get("scale")
            && scales.len() != self.names.len()
        {
            return key
                .mistake("scale takes a number for each of the stages, as in scale = [1, 2]");
        }
        let nameless = self.names.is_empty().then(String::new);
        let names = self.names.into_values().chain(nameless);
        let scales = scales.into_iter().chain(std::iter::repeat(1));
        let stage = |(name, scale)| Stage { name, scale: scale as i64, ..Stage::default() };
        Ok(names.zip(scales).map(stage).collect())
    }

    /// The stages under this key, or all if it is not there.
    pub fn listed(&self, block: &Block, key: &str) -> Result<Stages> {
        let mut stages = block.list(key, |value| self.find(value, None))?;
        stages.sort_unstable();
        stages.dedup();
        Ok(Stages { listed: stages })
    }

    /// A stage, or `None` for leaving the table.
    pub fn destination(&self, value: Value) -> Result<Option<usize>> {
        let leaves = names::plain(&value.text()?) == LEAVE;
        if leaves { Ok(None) } else { self.find(value, Some(LEAVE)).map(Some) }
    }

    pub fn find(&self, value: Value, also_valid: Option<&str>) -> Result<usize> {
        let name = value.text()?;
        if let Some(stage) = self.names.get_index_of(&names::plain(&name)) {
            return Ok(stage);
        }
        let unknown = names::unknown(
            "stage",
            &name,
            self.names.values().map(String::as_str).chain(also_valid),
        );
        let hint =
            if self.names.is_empty() { " (list the stages first: stages = [...])" } else { "" };
        value.mistake(format!("{unknown}{hint}"))
    }
}
