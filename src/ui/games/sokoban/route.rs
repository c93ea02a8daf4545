//! Moves that are made one after another, from a click or from the clipboard.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::board::SokobanBoard;
use crate::board::{Direction, Pos, Step};
use crate::games::sokoban::State;
use crate::platform::time::Instant;
use crate::ui::context::Context;
use crate::ui::play::MatchView;
use crate::ui::widgets::Ui;

/// The pause between two moves, as a share of one's animation.
const PACE: f32 = 0.7;
/// A long route hurries: no pause is longer than this, shared among the moves that are left.
const HURRY: Duration = Duration::from_millis(600);
/// A route that is later than a frame does not make up for lost time.
const FRAME: Duration = Duration::from_millis(16);

pub struct Route {
    moves: VecDeque<Direction>,
    expected: Expected,
    next_move: Instant,
}

/// What must hold for the next move to be the one that was meant.
enum Expected {
    /// A route that was worked out under the plain rules, and pushes at most one box.
    Plan { player: Pos, pushed: Option<Pos> },
    /// Moves that allow for the mods need only find the position as the last of them left it.
    Position { player: Pos, boxes: Arc<Vec<Pos>> },
}

impl Expected {
    fn position_of(state: &State) -> Self {
        Self::Position {
            player: state.player,
            boxes: state.boxes.clone(),
        }
    }

    fn allows(&self, direction: Direction, state: &State) -> bool {
        match self {
            Self::Plan { player, pushed } => {
                let ahead = player.toward(direction);
                state.player == *player
                    && pushed.is_none_or(|at| state.has_box(at))
                    && (!state.has_box(ahead) || *pushed == Some(ahead))
            }
            Self::Position { player, boxes } => state.player == *player && state.boxes == *boxes,
        }
    }

    /// `state` is what the move led to.
    fn after(&self, direction: Direction, state: &State) -> Self {
        let Self::Plan { player, pushed } = *self else {
            return Self::position_of(state);
        };
        let player = player.toward(direction);
        let pushed = pushed.map(|at| {
            if at == player {
                at.toward(direction)
            } else {
                at
            }
        });
        Self::Plan { player, pushed }
    }
}

impl Route {
    /// A walk, or else moves that bring the box on `pushed` somewhere.
    pub fn planned(moves: Vec<Direction>, from: &State, pushed: Option<Pos>, now: Instant) -> Self {
        let player = from.player;
        Self {
            moves: moves.into(),
            expected: Expected::Plan { player, pushed },
            next_move: now,
        }
    }

    /// Moves that were pasted, or tried under the mods.
    pub fn literal(moves: Vec<Direction>, from: &State, now: Instant) -> Self {
        Self {
            moves: moves.into(),
            expected: Expected::position_of(from),
            next_move: now,
        }
    }

    /// Makes the moves that are due. Returns what is left.
    pub fn walk(
        mut self,
        view: &mut MatchView<SokobanBoard>,
        ui: &mut Ui,
        cx: &mut Context,
    ) -> Option<Self> {
        while self.next_move <= ui.now {
            if !self.make_move(view, ui.now, cx) {
                return None;
            }
            let usual = Duration::from_secs_f32(cx.config().animation.slide_ms * PACE / 1000.0);
            let pause = usual.min(HURRY / (self.moves.len() as u32 + 1));
            let lost = (ui.now - self.next_move).saturating_sub(FRAME);
            self.next_move += lost + pause;
        }
        if self.moves.is_empty() {
            return None;
        }
        ui.wake_at(self.next_move);
        Some(self)
    }

    /// Makes all the moves at once.
    pub fn finish(mut self, view: &mut MatchView<SokobanBoard>, now: Instant, cx: &mut Context) {
        while self.make_move(view, now, cx) {}
    }

    /// False when the route is at its end: it has no more moves, one is refused, or the position is another.
    fn make_move(
        &mut self,
        view: &mut MatchView<SokobanBoard>,
        now: Instant,
        cx: &mut Context,
    ) -> bool {
        let Some(direction) = self.moves.pop_front() else {
            return false;
        };
        if !self.expected.allows(direction, view.game().state()) {
            return false;
        }
        let is_made = view.play(Step::Move(direction), now, cx);
        self.expected = self.expected.after(direction, view.game().state());
        is_made
    }
}
