//! How a game's board looks and sounds, in play and in a replay alike.

use crate::app::sounds::Effect;
use crate::app::{Match, Playable, Transition};
use crate::config::Animation;
use crate::engine::Game;
use crate::platform::time::Instant;
use crate::ui::context::Context;
use crate::ui::geometry::{CellLayout, Rect};
use crate::ui::widgets::Ui;

pub struct Counter {
    pub label: String,
    pub value: String,
}

impl Counter {
    pub fn new(label: &str, value: String) -> Self {
        Self {
            label: label.to_owned(),
            value,
        }
    }
}

pub trait BoardView: Default + 'static {
    type Game: Playable;

    fn sound(game: &Match<Self::Game>, events: &<Self::Game as Game>::Events) -> Option<Effect>;

    fn counters(game: &Match<Self::Game>) -> Vec<Counter>;

    /// Whatever was still moving jumps to its end, unless the step moves nothing, as most ticks do.
    fn animate(&mut self, change: Transition<Self::Game>, timing: Animation, now: Instant);

    /// Ends any animation.
    fn settle(&mut self);

    /// Makes mods' images be read again.
    fn forget_assets(&mut self) {}

    /// Returns where the cells are.
    fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        area: Rect,
        game: &Match<Self::Game>,
    ) -> CellLayout;

    /// Shows a move of the cursor: as its one step if it has one, or else as a jump.
    fn arrive(&mut self, change: Option<Transition<Self::Game>>, timing: Animation, now: Instant) {
        self.settle();
        if let Some(change) = change {
            self.animate(change, timing, now);
        }
    }
}
