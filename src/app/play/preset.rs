//! Opening a match with something in its mods' `mod.state`, as a test or `--state` asks.

use anyhow::{Context, anyhow};
use serde_json::{Map, Value as Json};

use super::game::Match;
use crate::app::playable::Playable;
use crate::engine::data::Table;
use crate::engine::{GameState, History, Memory};
use crate::text::{clip, suggest};

/// Some keys of one mod's state.
struct Preset {
    owner: usize,
    values: Table,
}

impl<G: Playable> Match<G> {
    /// Opens the game again, from `given` if it began from that. `states` has a table for each mod's id.
    ///
    /// The values are put in before `start`, which may build on them, and again after it, since it may
    /// set them up. A mod's error is a [`crate::engine::Failure`].
    pub fn preset(
        &mut self,
        mut given: Option<G::State>,
        states: &Map<String, Json>,
    ) -> anyhow::Result<()> {
        if states.is_empty() {
            return Ok(());
        }
        let read = |(id, state): (&String, &Json)| self.read_preset(id, state);
        let presets: Vec<Preset> = states.iter().map(read).collect::<Result<_, _>>()?;
        let engine = self.engine();
        if let Some(given) = &mut given {
            engine.game().adopt(given);
        }
        let mut memories = engine.fresh_memories(self.about.seed);
        apply(&presets, &mut memories);
        let mut opening = engine.start_with(given, self.about.seed, memories)?;
        apply(&presets, opening.state.memories_mut());
        let judged = engine.evaluate(&opening.state, "")?;
        self.history = History::new(judged.state);
        self.notices = opening.notices;
        Ok(())
    }

    fn read_preset(&self, id: &str, state: &Json) -> anyhow::Result<Preset> {
        let ids = || self.mods().iter().map(|script| script.id.as_str());
        let owner = ids().position(|own| own == id).ok_or_else(|| {
            let advice = suggest(id, ids());
            anyhow!(
                "the state is for `{}`, which is not in play; {advice}",
                clip(id, 60)
            )
        })?;
        let values = Table::from_json(state).filter(|_| state.is_object());
        let values = values.with_context(|| {
            format!("the state of `{id}` must be a table of numbers, text, booleans and tables")
        })?;
        Ok(Preset { owner, values })
    }
}

fn apply(presets: &[Preset], memories: &mut [Memory]) {
    for Preset { owner, values } in presets {
        let memory = &mut memories[*owner];
        memory.state = values.with_defaults(&memory.state);
    }
}
