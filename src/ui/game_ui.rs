//! What the window and its shared screens can ask of a game without knowing which it is.

use super::context::{Context, GameScreen, Opener, Page, Screen};
use super::geometry::Rect;
use super::thumbnail::MadeThumbnail;
use super::widgets::Ui;
use crate::app::packs::PackSource;
use crate::app::{AnyMatch, RecordSource, StoredGame, Workspace};
use crate::config::keys::Command;
use crate::games::GameKind;
use crate::lua::ChangedRule;

pub trait GameUi {
    fn kind(&self) -> GameKind;

    /// What players call it.
    fn title(&self) -> &'static str;

    /// Its rules in a sentence or two. A game of its own has those of its manifest instead, and its title.
    fn description(&self) -> &'static str;

    /// Its picture in the list of games.
    fn thumbnail(&self, cx: &Context) -> MadeThumbnail;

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

    /// Its rows of the menu. `in_play` is its screen.
    fn menu(&self, in_play: &dyn GameScreen) -> &'static [&'static [MenuItem]];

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
    fn variants_title(&self) -> &'static str;

    /// What else can be chosen on that screen, above the mods.
    fn show_variants(&self, _ui: &mut Ui, _cx: &mut Context, _rows: &mut Rect) {}

    /// The heading of the list of mods on that screen, if it has one. It may load the chosen mods.
    fn mods_heading(&self, _workspace: &Workspace) -> Option<String> {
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
    Open(&'static str, Page),
    Give(&'static str, Command),
}
