//! The rules of one position, for those who look at boards without making a step.

use std::rc::Rc;

use super::game::Tiles;
use super::mods::{merger_for, merger_of};
use super::rules::Rules;
use super::setup::Setup;
use super::slide::{Merger, Slider};
use super::state::State;
use crate::board::{Heading, Shape};
use crate::engine::{Engine, Failure};

/// Under `merge_uses`, its merges hold only until the engine is asked about another position.
pub struct RulesInForce<'a> {
    base: &'a Rules,
    changed: Option<Rc<Rules>>,
    merger: Option<&'a dyn Merger>,
}

impl RulesInForce<'_> {
    #[inline]
    fn rules(&self) -> &Rules {
        self.changed.as_deref().unwrap_or(self.base)
    }

    #[inline]
    pub fn setup(&self) -> &Setup {
        &self.rules().setup
    }

    #[inline]
    pub fn shape(&self) -> &Shape {
        self.rules().shape()
    }

    /// The directions that the player has.
    #[inline]
    pub fn headings(&self) -> &[Heading] {
        &self.rules().headings
    }

    #[inline]
    pub fn slider(&self) -> Slider<'_> {
        self.rules().slider(self.merger)
    }

    /// A slide and its spawns, with no hook but `merge`. It does not judge whether the game is over.
    pub fn make_bare_move(&self, state: &mut State, heading: Heading) -> Result<(), Failure> {
        let slid = self.slider().slide(state.board.cells_mut(), heading)?;
        state.add_score(slid.points);
        state.moves = state.moves.saturating_add(1);
        let rules = self.rules();
        let mut spawns = Vec::new();
        let count = rules.setup.spawn_count;
        rules
            .spawn
            .draw(state, rules.shape(), count, &mut Vec::new(), &mut spawns);
        for spawn in spawns {
            state.board.set(spawn.at, spawn.tile);
        }
        Ok(())
    }
}

impl Engine<Tiles> {
    /// As the game was set up.
    #[inline]
    pub fn first_rules(&self) -> RulesInForce<'_> {
        RulesInForce {
            base: &self.game().book().base,
            changed: None,
            merger: merger_of(self.active_mods()),
        }
    }

    #[inline]
    pub fn rules_in(&self, state: &State) -> Result<RulesInForce<'_>, Failure> {
        if state.changes.is_none() && !self.mods().merge_uses_state() {
            return Ok(self.first_rules());
        }
        self.inspect(state, |turn| {
            Ok(RulesInForce {
                base: &self.game().book().base,
                changed: turn.work.changed_rules.clone(),
                merger: merger_for(self.active_mods(), turn)?,
            })
        })
    }
}
