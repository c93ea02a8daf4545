//! 2048 in the window.

mod ai_player;
mod ai_thread;
mod board;
mod gain;
mod levels;
mod mixer;
mod painter;
mod picture;
mod reaction;
mod results;
mod scores;
mod screen;
mod settings;
mod summary;
mod timeline;
mod wording;

use std::any::Any;

use board::TileBoard;
use levels::LevelBrowser;
use mixer::MixControls;
use scores::{BestWins, HighScores};
pub use screen::TilesScreen;

use crate::app::contests::Contest;
use crate::app::games::tiles::levels::at_number;
use crate::app::games::tiles::setup_of;
use crate::app::{AnyMatch, Match, RecordSource, SetScores, StoredGame, Workspace};
use crate::config::keys::Command;
use crate::games::GameKind;
use crate::games::tiles::{Best, Tiles};
use crate::lua::ChangedRule;
use crate::ui::context::{Context, GameScreen, Page, Screen};
use crate::ui::game_ui::{GameUi, MenuItem, RuleControls};
use crate::ui::geometry::Rect;
use crate::ui::paint::Symbol;
use crate::ui::play::MatchView;
use crate::ui::screens::{PastGames, ReplayScreen, ScoreSheet, ScoresScreen};
use crate::ui::thumbnail::{Sitter, Sitting, sitter_of};
use crate::ui::widgets::Ui;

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

    fn summary(&self) -> &'static str {
        tr!("slide-tiles-merge-equal")
    }

    fn difficulty(&self) -> &'static str {
        "Moderate"
    }

    fn thumbnail(&self, workspace: Workspace, cx: &Context) -> Sitting {
        picture::sitting(self.game, workspace, cx)
    }

    fn thumbnail_in_play(&self, in_play: &dyn GameScreen) -> Option<Sitter> {
        match_of(in_play).map(sitter_of::<TileBoard>)
    }

    fn open_contest(
        &self,
        contest: &Contest,
        cx: &mut Context,
    ) -> anyhow::Result<Option<Box<dyn GameScreen>>> {
        let game = cx.with_library(|library| contest.open::<Tiles>(library))?;
        let mut screen = TilesScreen::new(MatchView::new(game, cx), cx);
        screen.hold(cx);
        screen.follow_contest(cx);
        Ok(Some(Box::new(screen)))
    }

    fn score_page(&self, set: SetScores) -> Option<Box<dyn Screen>> {
        let counts_moves = set
            .scores
            .results
            .iter()
            .any(|result| result.won_in.is_some());
        let sheet: &'static dyn ScoreSheet = if counts_moves {
            &BestWins(Best::Moves)
        } else {
            &HighScores
        };
        Some(Box::new(ScoresScreen::new(sheet, set, Vec::new())))
    }

    fn open(&self, seed: Option<u64>, cx: &mut Context) -> Option<Box<dyn GameScreen>> {
        // While the config has a mistake, the last game that it allowed stays.
        if seed.is_none()
            && self.game == GameKind::Tiles
            && !cx.library().knows_rules()
            && let Some(last) = cx.with_library(|library| library.resume_last())
        {
            return Some(Box::new(TilesScreen::new(MatchView::new(last, cx), cx)));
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
        Some(Box::new(TilesScreen::new(
            MatchView::off_config(game, cx),
            cx,
        )))
    }

    fn take_over(
        &self,
        game: Box<dyn AnyMatch>,
        _before: Option<&dyn GameScreen>,
        cx: &mut Context,
    ) -> Option<Box<dyn GameScreen>> {
        let view = MatchView::adopt(game.of_game()?, cx);
        Some(Box::new(TilesScreen::new(view, cx)))
    }

    fn watch(&self, record: RecordSource) -> anyhow::Result<Box<dyn Screen>> {
        ReplayScreen::<TileBoard>::open(record)
    }

    fn menu(&self, in_play: &dyn GameScreen) -> Vec<MenuItem> {
        use MenuItem::{Give, Open};
        let autoplay = Give(tr!("autoplay"), Symbol::Play, Command::Autoplay);
        let options = Open(
            self.game.own_id().map_or(tr!("mix"), |_| tr!("options")),
            Symbol::Sliders,
            Page::Mods,
        );
        if match_of(in_play).is_some_and(|game| game.setup().level.is_some()) {
            return vec![
                Open(tr!("levels"), Symbol::Grid, Page::Levels),
                Give(tr!("restart"), Symbol::Restart, Command::Restart),
                autoplay,
                options,
                Open(tr!("best-results"), Symbol::Chart, Page::Scores),
            ];
        }
        vec![
            Give(tr!("new-game"), Symbol::Restart, Command::Restart),
            autoplay,
            options,
            Open(tr!("top-ten"), Symbol::Chart, Page::Scores),
            Open(tr!("past-games"), Symbol::Clock, Page::PastGames),
        ]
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
        tr!("pointer-swipe")
    }

    fn mods_title(&self) -> &'static str {
        self.game
            .own_id()
            .map_or(tr!("mix-your-own"), |_| tr!("options"))
    }

    fn rule_controls(&self, workspace: &Workspace) -> Option<Box<dyn RuleControls>> {
        self.game
            .own_id()
            .is_none()
            .then(|| Box::new(MixControls::new(workspace)) as Box<dyn RuleControls>)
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
