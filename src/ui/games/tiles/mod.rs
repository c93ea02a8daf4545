//! 2048 in the window.

mod ai_player;
mod ai_thread;
mod board;
mod hint;
mod painter;
mod scores;
mod screen;
mod settings;
mod timeline;

use board::TileBoard;
pub use screen::TilesScreen;

use crate::app::games::tiles::setup_of;
use crate::app::{AnyMatch, RecordSource, StoredGame, Workspace};
use crate::config::keys::Command;
use crate::games::GameKind;
use crate::games::tiles::Tiles;
use crate::lua::ChangedRule;
use crate::ui::context::{Context, GameScreen, Page, Screen};
use crate::ui::game_ui::{GameUi, MenuItem};
use crate::ui::geometry::Rect;
use crate::ui::play::MatchView;
use crate::ui::screens::{PastGames, ReplayScreen, ScoresScreen};
use crate::ui::widgets::Ui;

pub struct TilesUi {
    /// 2048, or a game of its own.
    pub game: GameKind,
}

impl GameUi for TilesUi {
    fn kind(&self) -> GameKind {
        self.game
    }

    fn title(&self) -> &'static str {
        "2048"
    }

    fn open(&self, seed: Option<u64>, cx: &mut Context) -> Option<Box<dyn GameScreen>> {
        // While the config has a mistake, the last game that it allowed stays.
        let view = if seed.is_none()
            && self.game == GameKind::Tiles
            && !cx.library().knows_rules()
            && let Some(last) = cx.with_library(|library| library.resume_last())
        {
            MatchView::new(last, cx)
        } else {
            MatchView::open(setup_of(cx.workspace(), self.game), seed, cx)?
        };
        Some(Box::new(TilesScreen::new(view)))
    }

    fn resume(&self, stored: &StoredGame, cx: &mut Context) -> Option<Box<dyn GameScreen>> {
        let game = cx.with_library(|library| library.resume(stored))?;
        Some(Box::new(TilesScreen::new(MatchView::off_config(game, cx))))
    }

    fn take_over(
        &self,
        game: Box<dyn AnyMatch>,
        _before: Option<&dyn GameScreen>,
        cx: &mut Context,
    ) -> Option<Box<dyn GameScreen>> {
        Some(Box::new(TilesScreen::new(MatchView::adopt(
            game.of_game()?,
            cx,
        ))))
    }

    fn watch(&self, record: RecordSource) -> anyhow::Result<Box<dyn Screen>> {
        ReplayScreen::<TileBoard>::open(record)
    }

    fn menu(&self) -> &'static [&'static [MenuItem]] {
        use MenuItem::{Give, Open};
        &[
            &[
                Give("New game", Command::Restart),
                Give("Autoplay", Command::Autoplay),
            ],
            &[Open("Variants and mods", Page::Variants)],
            &[
                Open("Scores", Page::Scores),
                Open("Past games", Page::PastGames),
            ],
        ]
    }

    fn page(
        &self,
        page: Page,
        in_play: &dyn GameScreen,
        cx: &mut Context,
    ) -> Option<Box<dyn Screen>> {
        match page {
            Page::Scores => Some(Box::new(ScoresScreen::new(
                &scores::HighScores,
                in_play.view().set_scores()?,
                cx.library().all_scores::<Tiles>(self.game),
            ))),
            Page::PastGames => Some(Box::new(PastGames::new::<Tiles>(self.game, cx))),
            _ => None,
        }
    }

    fn pointer_help(&self) -> &'static str {
        "swipe the 2048 board."
    }

    fn variants_title(&self) -> &'static str {
        "Variants and mods"
    }

    fn show_variants(&self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
        settings::show_size(ui, cx, rows);
    }

    fn mods_heading(&self, workspace: &Workspace) -> Option<String> {
        Some(settings::mods_heading(workspace))
    }

    fn show_settings(
        &self,
        ui: &mut Ui,
        cx: &mut Context,
        overrides: &[ChangedRule],
        rows: &mut Rect,
    ) {
        settings::show(ui, cx, overrides, rows);
    }
}
