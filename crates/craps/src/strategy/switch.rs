//! A `[[switch]]` block, and how the news moves a strategy from stage to stage.

use super::{Fact, Memory, News, Note, Notes, Stages, Strategy};

#[derive(Clone, Debug)]
pub(super) struct Switch {
    pub from: Stages,
    /// Any of these is the event.
    pub after: News,
    /// Without the event, any of these starts the count again.
    pub broken_by: News,
    pub times: u32,
    /// A stage, or `None` to leave the table.
    pub to: Option<usize>,
    /// The stage after a roll on which the event did not happen.
    pub otherwise: Option<usize>,
    /// The events as the file words them.
    pub cause: String,
    /// Whether it comes from the visit's limit on shooters, and not from the file.
    pub counts_shooters: bool,
}

/// A change of stage that one switch asks for.
#[derive(Clone, Copy)]
struct Change {
    to: usize,
    /// The index of the switch.
    by: usize,
}

impl Strategy {
    /// Makes the player leave after this many seven-outs, in place of any earlier such limit.
    pub(crate) fn limit_shooters(&mut self, shooters: Option<u32>) {
        self.switches.retain(|switch| !switch.counts_shooters);
        self.switches.extend(shooters.map(|times| Switch {
            from: Stages { listed: Vec::new() },
            after: Fact::SevenOut.into(),
            broken_by: News::NONE,
            times,
            to: None,
            otherwise: None,
            cause: "the last shooter".into(),
            counts_shooters: true,
        }));
    }

    /// The events of the switch that a [`Note::Switched`] names.
    #[doc(hidden)]
    pub fn cause(&self, switch: usize) -> &str {
        &self.switches[switch].cause
    }

    /// Counts the news on each switch of the current stage. The first whose count is complete picks
    /// the next stage. If none does, the first `otherwise` whose event did not happen picks it.
    pub(super) fn switch(&self, memory: &mut Memory, news: &News, notes: &mut impl Notes) {
        let stage = memory.stage;
        let mut picked = None;
        let mut fallback = None;
        for (by, switch) in self.switches.iter().enumerate() {
            if !switch.from.include(stage) {
                continue;
            }
            let happened = news.has_any_of(switch.after);
            let count = if happened {
                memory.seen[by] + 1
            } else if news.has_any_of(switch.broken_by) {
                0
            } else {
                memory.seen[by]
            };
            let is_complete = count == switch.times;
            memory.seen[by] = if is_complete { 0 } else { count };
            if is_complete {
                picked = picked.or(switch.to.map(|to| Change { to, by }));
                memory.wants_to_leave |= switch.to.is_none();
                memory.saw_every_shooter |= switch.counts_shooters;
            } else if !happened {
                fallback = fallback.or(switch.otherwise.map(|to| Change { to, by }));
            }
        }
        // An `otherwise` that leads to the current stage must not start the counts again.
        let fallback = fallback.filter(|change| change.to != stage);
        let Some(Change { to, by }) = picked.or(fallback) else { return };
        memory.stage = to;
        // A switch that counts in every stage keeps its count from one to the next.
        for (count, switch) in memory.seen.iter_mut().zip(&self.switches) {
            if !switch.from.are_all() {
                *count = 0;
            }
        }
        if to != stage {
            notes(Note::Switched { stage: to, by, otherwise: picked.is_none() });
        }
    }
}
