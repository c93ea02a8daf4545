//! Moves that are made one after another, from a click or from the clipboard.

use std::collections::VecDeque;
use std::time::Duration;

use super::board::SokobanBoard;
use crate::board::{Direction, Step};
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
    next_move: Instant,
}

impl Route {
    pub fn new(moves: Vec<Direction>, now: Instant) -> Self {
        Self {
            moves: moves.into(),
            next_move: now,
        }
    }

    /// Makes the moves that are due. Returns what is left. A move that is refused ends the route.
    pub fn walk(
        mut self,
        view: &mut MatchView<SokobanBoard>,
        ui: &mut Ui,
        cx: &mut Context,
    ) -> Option<Self> {
        while self.next_move <= ui.now {
            let direction = self.moves.pop_front()?;
            if !view.play(Step::Move(direction), ui.now, cx) {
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
    pub fn finish(self, view: &mut MatchView<SokobanBoard>, now: Instant, cx: &mut Context) {
        for direction in self.moves {
            if !view.play(Step::Move(direction), now, cx) {
                return;
            }
        }
    }
}
