//! Which actions are possible on which cells, and playing one.

use super::{Audience, Engine};
use crate::board::Pos;
use crate::engine::action::Gesture;
use crate::engine::failure::Failure;
use crate::engine::game::{Game, TurnOf};
use crate::engine::mods::Mods;
use crate::engine::outcome::{Attempt, Refusal};
use crate::engine::state::GameState;

impl<G: Game> Engine<G> {
    /// Its place among [`Self::actions`].
    pub fn action_named(&self, name: &str) -> Option<usize> {
        self.actions().iter().position(|action| action.name == name)
    }

    /// Whether the player can start on an action now.
    pub fn is_enabled(&self, state: &G::State, action: usize) -> Result<bool, Failure> {
        let standing = state.standing();
        if standing.over || standing.question().is_some() {
            return Ok(false);
        }
        let mut turn = self.begin(state, Audience::Nobody)?;
        self.can_start(&mut turn, action)
    }

    /// In reading order, the cells that an enabled action can have next, after `picked`.
    pub fn allowed_cells(
        &self,
        state: &G::State,
        action: usize,
        picked: &[Pos],
    ) -> Result<Vec<Pos>, Failure> {
        self.allowed_among(state, action, Pos::all_within(state.size()), picked)
    }

    pub(super) fn allowed_among(
        &self,
        state: &G::State,
        action: usize,
        candidates: impl IntoIterator<Item = Pos>,
        picked: &[Pos],
    ) -> Result<Vec<Pos>, Failure> {
        let mut turn = self.begin(state, Audience::Nobody)?;
        let mut allowed = Vec::new();
        for cell in candidates {
            if self.allows(&mut turn, action, cell, picked)? {
                allowed.push(cell);
            }
        }
        Ok(allowed)
    }

    /// What the action's button says now.
    pub fn label_of(&self, state: &G::State, action: usize) -> Result<String, Failure> {
        let mut turn = self.begin(state, Audience::Nobody)?;
        let label = self.mods.all.label_of(&mut turn, action)?;
        Ok(label.unwrap_or_else(|| self.actions()[action].label.clone()))
    }

    fn can_start(&self, turn: &mut TurnOf<G>, action: usize) -> Result<bool, Failure> {
        if !self.mods.all.is_enabled(turn, action)? {
            return Ok(false);
        }
        if !self.mods.all.is_choosy(action) {
            return Ok(true);
        }
        for cell in Pos::all_within(turn.state.size()) {
            if self.allows(turn, action, cell, &[])? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn allows(
        &self,
        turn: &mut TurnOf<G>,
        action: usize,
        cell: Pos,
        picked: &[Pos],
    ) -> Result<bool, Failure> {
        let touches = |last: &Pos| self.game.tiling().neighbours(*last).contains(&cell);
        let fits_gesture = match self.actions()[action].gesture {
            Some(Gesture::Drag) => !picked.contains(&cell),
            Some(Gesture::Path) => picked.last().is_none_or(touches) && !picked.contains(&cell),
            Some(Gesture::Click | Gesture::RightClick) | None => true,
        };
        if !fits_gesture || !self.game.can_pick(&turn.state, cell) {
            return Ok(false);
        }
        self.mods.all.allows_cell(turn, action, cell, picked)
    }

    pub(super) fn act(
        &self,
        turn: &mut TurnOf<G>,
        index: usize,
        cells: &[Pos],
    ) -> Result<Attempt, Failure> {
        let action = &self.actions()[index];
        if !action.cell_counts().contains(&cells.len()) || !self.mods.all.is_enabled(turn, index)? {
            return Ok(Attempt::Refused(Refusal::ActionUnavailable));
        }
        for (count, &cell) in cells.iter().enumerate() {
            if !self.allows(turn, index, cell, &cells[..count])? {
                return Ok(Attempt::Refused(Refusal::ActionRefused));
            }
        }
        if action.is_move {
            if !self.mods.allow_move(turn, action.name)? {
                return Ok(Attempt::Refused(Refusal::Vetoed));
            }
            turn.direction = Some(action.name);
            turn.picked = Some(cells.to_vec());
            G::open_mods_move(turn);
        }
        if !self.mods.all.run_action(turn, index, cells)? {
            return Ok(Attempt::Refused(Refusal::ActionRefused));
        }
        if action.is_move {
            self.game.close_mods_move(turn, &self.mods)?;
        }
        Ok(Attempt::Made)
    }

    pub(super) fn has_action(&self, turn: &mut TurnOf<G>) -> Result<bool, Failure> {
        for (index, action) in self.actions().iter().enumerate() {
            if self.can_start(turn, index)?
                && (!action.is_move || self.mods.allow_move(turn, action.name)?)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
