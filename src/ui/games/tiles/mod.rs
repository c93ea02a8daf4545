//! 2048 in the window.

mod ai_player;
mod ai_thread;
mod board;
mod levels;
mod painter;
mod results;
mod scores;
mod screen;
mod settings;
mod timeline;

use std::any::Any;

use board::TileBoard;
use levels::LevelBrowser;
use scores::{BestWins, HighScores};
pub use screen::TilesScreen;

use crate::app::games::tiles::levels::at_number;
use crate::app::games::tiles::{sample, setup_of};
use crate::app::{AnyMatch, Match, RecordSource, StoredGame, Workspace};
use crate::config::keys::Command;
use crate::games::GameKind;
use crate::games::tiles::{Best, Tiles};
use crate::lua::ChangedRule;
use crate::ui::context::{Context, GameScreen, Page, Screen};
use crate::ui::game_ui::{GameUi, MenuItem};
use crate::ui::geometry::Rect;
use crate::ui::play::MatchView;
use crate::ui::screens::{PastGames, ReplayScreen, ScoresScreen};
use crate::ui::thumbnail::{MadeThumbnail, thumbnail_of};
use crate::ui::widgets::Ui;

const VARIANTS_TITLE: &str = "Variants and mods";
const OPTIONS_TITLE: &str = "Rules and options";

pub struct TilesUi {
    /// 2048, or a game of its own.
    pub game: GameKind,
}

/// `None` for the screen of another game.
fn match_of(screen: &dyn GameScreen) -> Option<&Match<Tiles>> {
    let screen: &dyn Any = screen;
    screen.downcast_ref().map(TilesScreen::game)
}

impl GameUi for TilesUi {
    fn kind(&self) -> GameKind {
        self.game
    }

    fn title(&self) -> &'static str {
        "2048"
    }

    fn description(&self) -> &'static str {
        "Slide the tiles. Equal numbers merge into their sum. Make 2048 before the board fills up."
    }

    fn thumbnail(&self, cx: &Context) -> MadeThumbnail {
        thumbnail_of::<TileBoard>(sample(cx.library(), self.game))
    }

    fn open(&self, seed: Option<u64>, cx: &mut Context) -> Option<Box<dyn GameScreen>> {
        // While the config has a mistake, the last game that it allowed stays.
        if seed.is_none()
            && self.game == GameKind::Tiles
            && !cx.library().knows_rules()
            && let Some(last) = cx.with_library(|library| library.resume_last())
        {
            return Some(Box::new(TilesScreen::new(MatchView::new(last, cx))));
        }
        TilesScreen::open(self.game, None, seed, cx)
    }

    fn open_numbered(
        &self,
        number: usize,
        seed: Option<u64>,
        cx: &mut Context,
    ) -> anyhow::Result<Option<Box<dyn GameScreen>>> {
        let setup = setup_of(cx.workspace(), self.game);
        let mods = cx.workspace().scripts(self.game)?;
        let level = at_number(setup, &mods, number)?.level;
        Ok(TilesScreen::open(self.game, level.as_ref(), seed, cx))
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

    fn menu(&self, in_play: &dyn GameScreen) -> &'static [&'static [MenuItem]] {
        use MenuItem::{Give, Open};
        const PLAY: &[MenuItem] = &[
            Give("New game", Command::Restart),
            Give("Autoplay", Command::Autoplay),
        ];
        const RESULTS: &[MenuItem] = &[
            Open("Scores", Page::Scores),
            Open("Past games", Page::PastGames),
        ];
        const LEVELS: &[MenuItem] = &[
            Open("Levels", Page::Levels),
            Open("Best results", Page::Scores),
        ];
        const PLAY_LEVEL: &[MenuItem] = &[
            Give("Restart", Command::Restart),
            Give("Autoplay", Command::Autoplay),
        ];
        const VARIANTS: &[MenuItem] = &[Open(VARIANTS_TITLE, Page::Variants)];
        const OPTIONS: &[MenuItem] = &[Open(OPTIONS_TITLE, Page::Variants)];
        let is_level = match_of(in_play).is_some_and(|game| game.setup().level.is_some());
        match (is_level, self.game.own_id()) {
            (false, None) => &[PLAY, VARIANTS, RESULTS],
            (false, Some(_)) => &[PLAY, OPTIONS, RESULTS],
            (true, None) => &[LEVELS, PLAY_LEVEL, VARIANTS],
            (true, Some(_)) => &[LEVELS, PLAY_LEVEL, OPTIONS],
        }
    }

    fn page(
        &self,
        page: Page,
        in_play: &dyn GameScreen,
        cx: &mut Context,
    ) -> Option<Box<dyn Screen>> {
        let game = match_of(in_play)?;
        match page {
            Page::Scores => {
                let own = in_play.view().set_scores()?;
                let is_level = game.setup().level.is_some();
                let screen = match results::measure(game) {
                    Best::Moves => ScoresScreen::new(&BestWins(Best::Moves), own, Vec::new()),
                    Best::Score if is_level => {
                        ScoresScreen::new(&BestWins(Best::Score), own, Vec::new())
                    }
                    Best::Score => {
                        let all = cx.library().all_scores::<Tiles>(self.game);
                        ScoresScreen::new(&HighScores, own, all)
                    }
                };
                Some(Box::new(screen))
            }
            Page::Levels => Some(Box::new(LevelBrowser::new(game, cx)?)),
            Page::PastGames => Some(Box::new(PastGames::new::<Tiles>(self.game, cx))),
            _ => None,
        }
    }

    fn pointer_help(&self) -> &'static str {
        "swipe the 2048 board."
    }

    fn variants_title(&self) -> &'static str {
        self.game.own_id().map_or(VARIANTS_TITLE, |_| OPTIONS_TITLE)
    }

    fn show_variants(&self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
        settings::show_size(ui, cx, rows);
    }

    fn mods_heading(&self, workspace: &Workspace) -> Option<String> {
        Some(match self.game.own_id() {
            Some(_) => "Mods".into(),
            None => settings::mods_heading(workspace),
        })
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
