//! Putting the game that the config asks for on show. What goes wrong goes to the banner.

use super::view::MatchView;
use crate::app::{Match, Playable, WantedGame};
use crate::engine::Failure;
use crate::ui::context::Context;
use crate::ui::messages::Trouble;
use crate::ui::stage::BoardView;

type SetupOf<B> = <<B as BoardView>::Game as Playable>::Setup;

impl<B: BoardView> MatchView<B> {
    /// The game for `setup` under the enabled mods, or some other game if they do not load. A `seed` asks
    /// for a new game.
    pub fn open(setup: SetupOf<B>, seed: Option<u64>, cx: &mut Context) -> Option<Self> {
        let wanted = cx.library().wanted(setup.clone());
        let opened = wanted.and_then(|wanted| Self::open_wanted(&wanted, seed, cx));
        if let Some(view) = cx.or_report(Trouble::Loading, opened) {
            return Some(view);
        }
        let game = cx.with_library(|library| library.fall_back(setup))?;
        Some(Self::new(game, cx))
    }

    /// Makes a match from elsewhere the game of its rule set.
    pub fn adopt(game: Match<B::Game>, cx: &mut Context) -> Self {
        let game = cx.with_library(|library| library.adopt(game));
        Self::off_config(game, cx)
    }

    /// Shows a game that the config may not have asked for, and notes it for the next start.
    pub fn off_config(game: Match<B::Game>, cx: &mut Context) -> Self {
        cx.with_library(|library| library.remember_open(&game));
        // It may be of the wanted rule set after all, under other looks or older code.
        cx.recheck_mods();
        Self::new(game, cx)
    }

    /// Makes its game stay in play until the config asks for something else than `setup`.
    pub fn hold(&self, setup: SetupOf<B>, cx: &mut Context) {
        cx.with_library(|library| library.hold(&self.game, setup));
    }

    /// Follows a change to the config or the mods. Returns the game that they now ask for, if it is another.
    pub fn follow(&mut self, setup: SetupOf<B>, cx: &mut Context) -> Option<Self> {
        let followed = self.try_to_follow(setup, cx);
        cx.or_report(Trouble::Loading, followed)?
    }

    fn try_to_follow(
        &mut self,
        setup: SetupOf<B>,
        cx: &mut Context,
    ) -> Result<Option<Self>, Failure> {
        let wanted = cx.library().wanted(setup)?;
        if !wanted.is_met_by(&self.game) {
            cx.with_library(|library| library.carry_over(&wanted, &self.game))?;
            return Self::open_wanted(&wanted, None, cx).map(Some);
        }
        self.reload(&wanted, cx)?;
        cx.clear(Trouble::Loading);
        Ok(None)
    }

    fn open_wanted(
        wanted: &WantedGame<B::Game>,
        seed: Option<u64>,
        cx: &mut Context,
    ) -> Result<Self, Failure> {
        let game = cx.with_library(|library| library.open(wanted, seed))?;
        cx.clear(Trouble::Loading);
        let mut view = Self::new(game, cx);
        // A saved game can still be played under its own code when the new code does not load.
        if let Err(failure) = view.reload(wanted, cx) {
            cx.report(Trouble::Loading, failure);
        }
        Ok(view)
    }
}
