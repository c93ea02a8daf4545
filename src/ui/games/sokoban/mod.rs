//! Sokoban in the window.

mod board;
mod editor;
mod hints;
mod levels;
mod map;
mod narration;
mod packs;
mod painter;
mod picture;
mod pointer;
mod preview;
mod route;
mod scores;
mod screen;
mod solver;
mod summary;
mod timeline;

use std::any::Any;

use board::SokobanBoard;
use editor::Editor;
use levels::Levels;
use packs::Packs;
pub use screen::SokobanScreen;

use crate::app::games::sokoban::Place;
use crate::app::games::sokoban::draft::Draft;
use crate::app::packs::PackSource;
use crate::app::{AnyMatch, RecordSource, Workspace};
use crate::catalog::files::file_stem;
use crate::config::keys::Command;
use crate::games::GameKind;
use crate::lua::ChangedRule;
use crate::ui::context::{Context, GameScreen, Opener, Page, Screen};
use crate::ui::game_ui::{GameUi, MenuItem};
use crate::ui::geometry::Rect;
use crate::ui::paint::Symbol;
use crate::ui::play::MatchView;
use crate::ui::screens::{ReplayScreen, ScoresScreen};
use crate::ui::thumbnail::{Sitter, Sitting, sitter_of};
use crate::ui::widgets::Ui;

pub struct SokobanUi;

impl GameUi for SokobanUi {
    fn kind(&self) -> GameKind {
        GameKind::Sokoban
    }

    fn title(&self) -> &'static str {
        tr!("sokoban-title")
    }

    fn summary(&self) -> &'static str {
        tr!("push-every-box-onto")
    }

    fn difficulty(&self) -> &'static str {
        "Rising"
    }

    fn thumbnail(&self, workspace: Workspace, _cx: &Context) -> Sitting {
        picture::of_game(workspace)
    }

    fn thumbnail_in_play(&self, in_play: &dyn GameScreen) -> Option<Sitter> {
        let screen: &dyn Any = in_play;
        screen
            .downcast_ref()
            .map(SokobanScreen::game)
            .map(sitter_of::<SokobanBoard>)
    }

    /// The levels of a mod that has just been chosen, or else the last level, or else the first.
    fn open(&self, _seed: Option<u64>, cx: &mut Context) -> Option<Box<dyn GameScreen>> {
        let last = Place::last(cx.library());
        let owner = last.as_ref().and_then(|place| place.pack.owner.as_deref());
        let chosen = Place::asked_by_flag(cx.library())
            .or_else(|| Place::after_change_of_mods(cx.library(), owner));
        if let Some(screen) = chosen.and_then(|place| SokobanScreen::open(place, cx)) {
            return Some(screen);
        }
        if let Some(place) = last {
            return SokobanScreen::open(place, cx);
        }
        if let Some(game) = cx.with_library(|library| library.resume_last()) {
            return Some(screen_for(MatchView::off_config(game, cx), None, cx));
        }
        SokobanScreen::open(Place::first(cx.library())?, cx)
    }

    fn open_numbered(
        &self,
        number: usize,
        seed: Option<u64>,
        cx: &mut Context,
    ) -> anyhow::Result<Option<Box<dyn GameScreen>>> {
        let usual = self.open(seed, cx);
        let pack = usual.and_then(|screen| place_of(&*screen)?.source.clone());
        let pack = pack.or_else(|| PackSource::bundled().next());
        let Some(pack) = pack else {
            return Ok(None);
        };
        let place = Place::find(cx.library(), pack, Some(number)).map_err(anyhow::Error::msg)?;
        place.setup().map_err(anyhow::Error::msg)?;
        Ok(SokobanScreen::open(place, cx))
    }

    fn find_level(
        &self,
        pack: PackSource,
        number: Option<usize>,
        cx: &Context,
    ) -> Result<Opener, String> {
        Place::find(cx.library(), pack, number).map(SokobanScreen::opener)
    }

    fn take_over(
        &self,
        game: Box<dyn AnyMatch>,
        before: Option<&dyn GameScreen>,
        cx: &mut Context,
    ) -> Option<Box<dyn GameScreen>> {
        let view = MatchView::adopt(game.of_game()?, cx);
        Some(screen_for(view, before.and_then(place_of), cx))
    }

    fn watch(&self, record: RecordSource) -> anyhow::Result<Box<dyn Screen>> {
        ReplayScreen::<SokobanBoard>::open(record)
    }

    fn menu(&self, _in_play: &dyn GameScreen) -> Vec<MenuItem> {
        use MenuItem::{Give, Open};
        vec![
            Open(tr!("level-packs"), Symbol::Grid, Page::Packs),
            Give(tr!("solve-it-for-me"), Symbol::Play, Command::Autoplay),
            Open(tr!("mods"), Symbol::Sliders, Page::Mods),
            Open(tr!("best-results"), Symbol::Chart, Page::Scores),
            Open(tr!("level-editor"), Symbol::Pencil, Page::Editor),
            Open(tr!("edit-this-level"), Symbol::Pencil, Page::EditLevel),
            Give(tr!("copy-position"), Symbol::Copy, Command::Copy),
            Give(tr!("copy-moves"), Symbol::Copy, Command::CopyMoves),
            Give(tr!("paste"), Symbol::Paste, Command::Paste),
        ]
    }

    fn page(
        &self,
        page: Page,
        in_play: &dyn GameScreen,
        cx: &mut Context,
    ) -> Option<Box<dyn Screen>> {
        let place = place_of(in_play)?;
        match page {
            Page::Scores => Some(Box::new(ScoresScreen::new(
                &scores::BestResults,
                in_play.view().set_scores()?,
                Vec::new(),
            ))),
            Page::Packs => Some(Box::new(Packs::new(place.source.as_ref(), cx))),
            Page::Levels => Some(Box::new(Levels::new(place, cx))),
            Page::Editor => Some(Box::new(Editor::new(None, place, cx))),
            Page::EditLevel => Some(Box::new(Editor::new(draft_of(place), place, cx))),
            _ => None,
        }
    }

    fn pointer_help(&self) -> &'static str {
        tr!("pointer-sokoban")
    }

    fn mods_title(&self) -> &'static str {
        tr!("sokoban-mods")
    }

    fn show_settings(
        &self,
        ui: &mut Ui,
        cx: &mut Context,
        _overrides: &[ChangedRule],
        rows: &mut Rect,
    ) {
        let label = tr!("mark-boxes-are-stuck");
        let warns = cx.config().deadlock_warning;
        if ui.switch(label, label, warns, rows) {
            cx.set(&["sokoban", "deadlock_warning"], !warns);
        }
    }
}

/// For a game whose level is known only from its record, and may be the one at `near`.
fn screen_for(
    view: MatchView<SokobanBoard>,
    near: Option<&Place>,
    cx: &mut Context,
) -> Box<dyn GameScreen> {
    let place = Place::of_setup(view.game().setup(), near, cx.library());
    cx.with_library(|library| place.remember(library));
    Box::new(SokobanScreen::new(view, place))
}

/// `None` for the screen of another game.
fn place_of(screen: &dyn GameScreen) -> Option<&Place> {
    let screen: &dyn Any = screen;
    screen.downcast_ref().map(SokobanScreen::place)
}

fn draft_of(place: &Place) -> Option<Draft> {
    let entry = place.entry()?;
    let mut draft = Draft::of(entry, entry.level.as_ref().ok()?.map());
    if let Some(PackSource::File(path)) = &place.source {
        draft.stand_for(entry, &file_stem(path), place.number);
    }
    Some(draft)
}
