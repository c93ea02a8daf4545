//! What the window and its shared screens can ask of a game without knowing which it is.

use std::rc::Rc;

use super::context::{Context, GameScreen, Opener, Page, Screen};
use super::geometry::Rect;
use super::paint::Symbol;
use super::thumbnail::{Sitter, Sitting};
use super::widgets::Ui;
use crate::app::contests::Contest;
use crate::app::packs::PackSource;
use crate::app::{AnyMatch, RecordSource, SetScores, StoredGame, Workspace};
use crate::config::keys::Command;
use crate::games::GameKind;
use crate::lua::ChangedRule;

pub trait GameUi {
    fn kind(&self) -> GameKind;

    /// What players call it.
    fn title(&self) -> &'static str;

    /// Its rule in one line. A game of its own has that of its manifest instead, and its title and difficulty.
    fn summary(&self) -> &'static str;

    fn difficulty(&self) -> &'static str;

    /// Its picture under the rules and mods of `workspace`.
    fn thumbnail(&self, workspace: Workspace, cx: &Context) -> Sitting;

    /// The picture of its screen's position.
    fn thumbnail_in_play(&self, in_play: &dyn GameScreen) -> Option<Sitter>;

    /// Goes on with a challenge or a daily game, or begins it.
    fn open_contest(
        &self,
        _contest: &Contest,
        _cx: &mut Context,
    ) -> anyhow::Result<Option<Box<dyn GameScreen>>> {
        anyhow::bail!("{} has no challenges", self.title())
    }

    /// The table of one rule set, if the game has such tables outside its levels.
    fn score_page(&self, _set: SetScores) -> Option<Box<dyn Screen>> {
        None
    }

    /// Goes on where the player left off. A `seed` asks for a new game.
    fn open(&self, seed: Option<u64>, cx: &mut Context) -> Option<Box<dyn GameScreen>>;

    /// Like [`Self::open`], on another of the levels that it would open among.
    fn open_numbered(
        &self,
        number: usize,
        seed: Option<u64>,
        cx: &mut Context,
    ) -> anyhow::Result<Option<Box<dyn GameScreen>>>;

    /// A pack's level `number`, or else its first unsolved one.
    fn find_level(
        &self,
        _pack: PackSource,
        _number: Option<usize>,
        _cx: &Context,
    ) -> Result<Opener, String> {
        Err(format!("{} has no levels", self.title()))
    }

    /// Goes on with one chosen from the list of past games. A game without that page gives `None`.
    fn resume(&self, _stored: &StoredGame, _cx: &mut Context) -> Option<Box<dyn GameScreen>> {
        None
    }

    /// Makes `game` that of its rule set. `before` is the screen that it replaces.
    fn take_over(
        &self,
        game: Box<dyn AnyMatch>,
        before: Option<&dyn GameScreen>,
        cx: &mut Context,
    ) -> Option<Box<dyn GameScreen>>;

    /// The replay viewer.
    fn watch(&self, record: RecordSource) -> anyhow::Result<Box<dyn Screen>>;

    /// What the home screen offers for it while it is in play. `in_play` is its screen.
    fn menu(&self, in_play: &dyn GameScreen) -> Vec<MenuItem>;

    /// A page that differs from game to game, if this one has it. `in_play` is its screen.
    fn page(
        &self,
        page: Page,
        in_play: &dyn GameScreen,
        cx: &mut Context,
    ) -> Option<Box<dyn Screen>>;

    /// What the mouse does, for the help. The first game's text reads on from "Mouse and touch:".
    fn pointer_help(&self) -> &'static str;

    /// The title of the screen on which its mods are chosen.
    fn mods_title(&self) -> &'static str;

    /// What else can be chosen on that screen, above the mods. It may load the chosen mods.
    fn rule_controls(&self, _workspace: &Workspace) -> Option<Box<dyn RuleControls>> {
        None
    }

    /// Its section of the settings. `overrides` are the rules that mods have changed in the game in play.
    fn show_settings(
        &self,
        ui: &mut Ui,
        cx: &mut Context,
        overrides: &[ChangedRule],
        rows: &mut Rect,
    );
}

#[derive(Clone, Copy)]
pub enum MenuItem {
    Open(&'static str, Symbol, Page),
    Give(&'static str, Symbol, Command),
}

pub trait RuleControls {
    /// The widget that has the focus at first.
    fn first_widget(&self) -> &'static str;

    fn show(&self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect);
}

/// Gives the window's part of a game.
pub type FindUi = fn(GameKind) -> Rc<dyn GameUi>;
