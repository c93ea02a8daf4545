//! The rules that a game was set up with, and those that mods change them to in play.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use serde_json::{Map as Fields, Value as Json, json};

use super::changes::RuleChanges;
use super::rules::{OwnLines, Parts, Rules, shape_of};
use super::setup::Setup;
use super::state::State;
use crate::board::{Heading, Map};
use crate::engine::Failure;

/// A search goes back and forth between a few sets of rules.
const MOST_KEPT: usize = 32;

pub struct RuleBook {
    pub(super) base: Rules,
    pub(super) parts: Parts,
    pub(super) known_headings: Vec<Heading>,
    /// The newest comes last.
    worked_out: RefCell<Vec<WorkedOut>>,
}

struct WorkedOut {
    changes: Arc<RuleChanges>,
    rules: Rc<Rules>,
}

impl RuleBook {
    pub(super) fn new(setup: Setup, parts: Parts, lines: &[OwnLines]) -> Self {
        let shape = shape_of(&setup, lines);
        Self {
            known_headings: parts.known_headings(&setup),
            base: Rules::new(setup, &parts, shape),
            parts,
            worked_out: RefCell::default(),
        }
    }

    /// `changed` is from a turn's work.
    #[inline]
    pub(super) fn in_force<'a>(&'a self, changed: &'a Option<Rc<Rules>>) -> &'a Rules {
        changed.as_deref().unwrap_or(&self.base)
    }

    #[inline]
    pub(super) fn headings_in(&self, state: &State) -> Cow<'_, [Heading]> {
        match &state.changes {
            None => Cow::Borrowed(&self.base.headings),
            Some(changes) => Cow::Owned(self.headings_after(changes)),
        }
    }

    fn headings_after(&self, changes: &Arc<RuleChanges>) -> Vec<Heading> {
        if let Some(known) = self.known(changes) {
            return known.headings.clone();
        }
        let setup = self.setup_after(changes);
        setup.map_or(Vec::new(), |setup| self.parts.playable_headings(&setup))
    }

    fn known(&self, changes: &Arc<RuleChanges>) -> Option<Rc<Rules>> {
        let is_wanted =
            |it: &&WorkedOut| Arc::ptr_eq(&it.changes, changes) || it.changes == *changes;
        let worked_out = self.worked_out.borrow();
        Some(worked_out.iter().rev().find(is_wanted)?.rules.clone())
    }

    /// The error starts with a field's name.
    pub fn setup_after(&self, changes: &RuleChanges) -> Result<Setup, String> {
        let setup = changes.applied_to(&self.base.setup)?;
        self.parts.check(&setup)?;
        Ok(setup)
    }

    /// The changes of `state`, and then `more`. The error starts with a field's name.
    pub fn changes_after(
        &self,
        state: &State,
        more: &Fields<String, Json>,
    ) -> Result<Arc<RuleChanges>, String> {
        let base = &self.base.setup;
        let changes = match &state.changes {
            Some(earlier) => earlier.and(more, base)?,
            None => RuleChanges::none(base).and(more, base)?,
        };
        self.setup_after(&changes)?;
        Ok(Arc::new(changes))
    }

    /// `ask_lines` is for a shape that is new.
    pub(super) fn rules_after(
        &self,
        changes: &Arc<RuleChanges>,
        ask_lines: impl FnOnce(&Setup) -> Result<Vec<OwnLines>, Failure>,
    ) -> Result<Rc<Rules>, Failure> {
        if let Some(known) = self.known(changes) {
            return Ok(known);
        }
        let setup = self
            .setup_after(changes)
            .map_err(|why| Failure::new(format!("the changed rule {why}")))?;
        // `lines` sees no other change than that of the shape, since it is asked only once for each.
        let reshaped = Setup {
            width: setup.width,
            height: setup.height,
            map: setup.map.clone(),
            ..self.base.setup.clone()
        };
        let shape = if reshaped == self.base.setup {
            self.base.shape().clone()
        } else {
            shape_of(&reshaped, &ask_lines(&reshaped)?)
        };
        let rules = Rc::new(Rules::new(setup, &self.parts, shape));
        let mut worked_out = self.worked_out.borrow_mut();
        if worked_out.len() == MOST_KEPT {
            worked_out.remove(0);
        }
        worked_out.push(WorkedOut {
            changes: changes.clone(),
            rules: rules.clone(),
        });
        Ok(rules)
    }

    /// A given board says where the holes are, and the rules where the symbols are.
    pub(super) fn adopt(&self, state: &mut State) {
        let (width, height) = state.board.size();
        let mut map = Map::with_holes(width, height, |pos| state.board.is_hole(pos));
        if let Some(own) = &self.base.map {
            map = map.with_symbols_of(own);
        }
        let fields = Fields::from_iter([("map".to_owned(), json!(map))]);
        let map = (!map.is_plain()).then(|| Arc::new(map));
        if map != self.base.map {
            // A board's size and holes have been checked when it was read.
            state.changes = self.changes_after(state, &fields).ok();
        }
        state.board.reshape((width, height), map);
        state.given = true;
    }

    pub(super) fn check(&self, state: &State) -> Result<(), String> {
        let setup = match &state.changes {
            Some(changes) => &self
                .setup_after(changes)
                .map_err(|why| format!("its changed rule {why}"))?,
            None => &self.base.setup,
        };
        let (width, height) = setup.size();
        if state.board.size() != (width, height) {
            return Err(format!(
                "its board is not the {width}x{height} that its rules ask for"
            ));
        }
        if state.board.map().map(|map| &**map) != setup.terrain().as_ref() {
            return Err("its board has not the map that its rules ask for".into());
        }
        let is_declared = |kind| self.parts.kinds.iter().any(|rule| rule.kind == kind);
        let mut on_board = state.board.cells().iter().filter_map(|cell| cell.kind());
        match on_board.find(|&kind| !is_declared(kind)) {
            Some(kind) => Err(format!("no mod in the game declares the kind `{kind}`")),
            None => Ok(()),
        }
    }
}
