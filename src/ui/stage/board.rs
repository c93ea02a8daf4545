//! How a game's board looks and sounds, in play and in a replay alike.

use super::beats::{Landings, Reaction, Tempo};
use crate::app::{AnyMatch, Match, Playable, Transition};
use crate::engine::Look;
use crate::platform::time::Instant;
use crate::ui::context::Context;
use crate::ui::geometry::{CellLayout, Rect};
use crate::ui::looks::Looks;
use crate::ui::widgets::Ui;
use crate::ui::words::Phrases;

#[derive(Clone)]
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

    /// `change` has led to the position of `game`.
    fn react(&mut self, game: &Match<Self::Game>, change: &Transition<Self::Game>) -> Reaction;

    /// How the kinds of piece were declared to look, whether or not any has been on show.
    fn declared_looks(_game: &Match<Self::Game>) -> Vec<Look> {
        Vec::new()
    }

    /// What the rules call the game in its present position, if they do.
    fn title(_game: &Match<Self::Game>) -> Option<String> {
        None
    }

    /// The position, for a player who cannot see it.
    fn in_words(&self, game: &Match<Self::Game>, phrases: &Phrases) -> Vec<String>;

    /// The width over the height of the room that the board is given.
    fn aspect(game: &Match<Self::Game>) -> f32 {
        let (width, height) = game.size();
        width as f32 / height as f32
    }

    fn counters(game: &Match<Self::Game>) -> Vec<Counter>;

    /// Whatever was still moving jumps to its end, unless the step moves nothing, as most ticks do.
    /// Such a step has no landings.
    fn animate(&mut self, change: Transition<Self::Game>, tempo: &Tempo, now: Instant) -> Landings;

    /// Ends any animation.
    fn settle(&mut self);

    /// The HUD and questions draw their tiles with these too.
    fn looks(&mut self) -> &mut Looks;

    /// Returns where the cells are.
    fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        area: Rect,
        game: &Match<Self::Game>,
    ) -> CellLayout;
}
