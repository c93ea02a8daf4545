//! Which actions are possible on which cells, and playing one.

use super::{Audience, Engine};
use crate::board::Pos;
use crate::engine::action::Gesture;
use crate::engine::failure::Failure;
use crate::engine::game::{Game, TurnOf};
use crate::engine::mods::Mods;
use crate::engine::notice::{Notice, Severity};
use crate::engine::outcome::{Attempt, Refusal};
use crate::engine::state::GameState;

/// The search for a whole pick gives up after so many cells, and the game then goes on.
const MOST_CELLS_TRIED: usize = 20_000;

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
            Some(Gesture::Path) => {
                picked.last().is_none_or(touches)
                    && !picked.contains(&cell)
                    && self.game.cell(&turn.state, cell).is_some()
            }
            Some(Gesture::Click | Gesture::RightClick) | None => true,
        };
        if !fits_gesture || !self.game.can_pick(&turn.state, cell) {
            return Ok(false);
        }
        self.mods
            .all
            .allows_cell(turn, action, cell, picked)
            .or_else(|failure| {
                let has_wall = self.has_wall(turn, &[picked, &[cell]].concat());
                refuse_if(has_wall, failure, &mut turn.notices)
            })
    }

    /// Whether one of `picks` can be picked although it is no cell.
    fn has_wall(&self, turn: &TurnOf<G>, picks: &[Pos]) -> bool {
        let is_wall = |&pos: &Pos| self.game.cell(&turn.state, pos).is_none();
        picks.iter().any(is_wall)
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
        let is_on_wall = action.gesture.is_some() && self.has_wall(turn, cells);
        let ran = self.mods.all.run_action(turn, index, cells);
        if !ran.or_else(|failure| refuse_if(is_on_wall, failure, &mut turn.notices))? {
            return Ok(Attempt::Refused(Refusal::ActionRefused));
        }
        if action.is_move {
            self.game.close_mods_move(turn, &self.mods)?;
        }
        Ok(Attempt::Made)
    }

    #[inline(never)]
    pub(super) fn has_action(&self, turn: &mut TurnOf<G>) -> Result<bool, Failure> {
        for (index, action) in self.actions().iter().enumerate() {
            if self.can_start(turn, index)?
                && (!action.is_move || self.mods.allow_move(turn, action.name)?)
                && self.may_have_whole_pick(turn, index)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// False only when `allow` leads every first cell to a dead end. The search has limits of its own, and
    /// an error in it is left for the player's pick to meet.
    fn may_have_whole_pick(&self, turn: &mut TurnOf<G>, action: usize) -> bool {
        if self.actions()[action].cells < 2 || !self.mods.all.is_choosy(action) {
            return true;
        }
        self.mods.all.begin();
        let mut tries_left = MOST_CELLS_TRIED;
        let found = self.can_complete(turn, action, &[], &mut tries_left);
        self.mods.all.begin();
        found.unwrap_or(true)
    }

    fn can_complete(
        &self,
        turn: &mut TurnOf<G>,
        action: usize,
        picked: &[Pos],
        tries_left: &mut usize,
    ) -> Result<bool, Failure> {
        if picked.len() == self.actions()[action].cells {
            return Ok(true);
        }
        for cell in self.places_after(&turn.state, action, picked) {
            if *tries_left == 0 {
                return Ok(true);
            }
            *tries_left -= 1;
            if self.allows(turn, action, cell, picked)?
                && self.can_complete(turn, action, &[picked, &[cell]].concat(), tries_left)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Those that are worth asking about after `picked`.
    pub(super) fn places_after(&self, state: &G::State, action: usize, picked: &[Pos]) -> Vec<Pos> {
        let action = &self.actions()[action];
        match (action.gesture, picked.last()) {
            (Some(Gesture::Path), Some(&last)) => self.game.tiling().neighbours(last),
            _ if picked.len() < action.cells => Pos::all_within(state.size())
                .filter(|&pos| self.game.can_pick(state, pos))
                .collect(),
            _ => Vec::new(),
        }
    }
}

/// A wall can be picked so that it can be knocked down, but most mods expect a cell. So their failure on a
/// wall only refuses the pick.
fn refuse_if(
    is_on_wall: bool,
    failure: Failure,
    notices: &mut Vec<Notice>,
) -> Result<bool, Failure> {
    if !is_on_wall {
        return Err(failure);
    }
    notices.push(Notice::Warning {
        text: format!("a wall was picked, and is refused for this error: {failure}"),
        severity: Severity::Doubt,
    });
    Ok(false)
}
