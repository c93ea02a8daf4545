//! The game in play and the screens on top of it. It carries out what they ask for.

use std::mem;

use super::dealt::open_deal;

use crate::app::{AnyMatch, Library, RecordSource};
use crate::config::keys::Command;
use crate::games::GameKind;
use crate::platform::job::Work;
use crate::ui::context::{ComingGame, Context, GameScreen, Page, Request, Screen};
use crate::ui::game_ui::GameUi;
use crate::ui::games;
use crate::ui::messages::Trouble;
use crate::ui::screens::{
    Challenges, Codes, Daily, Gallery, Home, Keys, ModsScreen, OverviewScreen, Settings,
};

use crate::ui::widgets::{Ui, WidgetMemory};

pub struct ScreenStack {
    /// `None` under a replay that the program was started with, and when no game could be opened.
    game: Option<Box<dyn GameScreen>>,
    /// The context's revision that `game` has followed.
    followed: u64,
    game_memory: WidgetMemory,
    /// From the bottom up.
    layers: Vec<Layer>,
    /// A command from the menu, which waits for the game's next pass.
    given: Option<Command>,
    /// A game that is being made.
    coming: Option<ComingGame>,
    should_quit: bool,
}

struct Layer {
    screen: Box<dyn Screen>,
    /// What it can be made again from.
    page: Option<Page>,
    memory: WidgetMemory,
}

impl ScreenStack {
    pub fn new(game: Option<Box<dyn GameScreen>>, cx: &Context) -> Self {
        Self {
            game,
            followed: cx.revision(),
            game_memory: WidgetMemory::default(),
            layers: Vec::new(),
            given: None,
            coming: None,
            should_quit: false,
        }
    }

    pub fn game(&self) -> Option<&dyn GameScreen> {
        self.game.as_deref()
    }

    pub fn pause_game(&mut self) {
        if let Some(game) = &mut self.game {
            game.pause();
        }
    }

    fn kind(&self) -> Option<GameKind> {
        self.game().map(|game| game.view().any_match().kind())
    }

    /// That of the screen on top.
    #[cfg(any(test, target_os = "emscripten"))]
    pub fn in_words(&self) -> Vec<String> {
        match self.layers.last() {
            Some(layer) => layer.screen.in_words(),
            None => self
                .game()
                .map(|game| game.view().in_words())
                .unwrap_or_default(),
        }
    }

    /// How many screens cover the game.
    pub fn depth(&self) -> usize {
        self.layers.len()
    }

    pub fn should_quit(&self) -> bool {
        self.should_quit
    }

    /// That of the screen on top.
    pub fn memory(&self) -> &WidgetMemory {
        self.layers
            .last()
            .map_or(&self.game_memory, |layer| &layer.memory)
    }

    pub fn memory_mut(&mut self) -> &mut WidgetMemory {
        match self.layers.last_mut() {
            Some(layer) => &mut layer.memory,
            None => &mut self.game_memory,
        }
    }

    /// One pass over the screen on top. `code` is a line from the console.
    pub fn show(&mut self, code: Option<String>, ui: &mut Ui, cx: &mut Context) {
        if let Some(layer) = self.layers.last_mut() {
            layer.screen.show(ui, cx);
        } else if let Some(game) = &mut self.game {
            if let Some(code) = code {
                game.view_mut().evaluate(&code, cx);
            }
            if let Some(command) = self.given.take() {
                game.give(command, ui, cx);
            }
            game.show(ui, cx);
        }
    }

    /// Brings the game up to date with the config and the mods, and opens one if there is none.
    pub fn update_game(&mut self, cx: &mut Context) {
        let is_behind = mem::replace(&mut self.followed, cx.revision()) != cx.revision();
        if is_behind
            && let Some(listed) = cx.with_library(Library::take_newly_listed_game)
            && self.kind() != Some(listed)
        {
            self.change_game(cx, |cx| games::get(listed).open(None, cx));
            return;
        }
        match &mut self.game {
            Some(game) if is_behind => game.follow(cx),
            Some(_) => {}
            None => self.game = games::get(GameKind::default()).open(None, cx),
        }
    }

    /// Opens the game that was being made, if it is ready.
    pub fn take_up_coming_game(&mut self, cx: &mut Context) {
        let made = match self.coming.as_mut().map(|ask| ask()) {
            None | Some(Work::Pending) => return,
            Some(Work::Done(open)) => Ok(open),
            Some(Work::Failed(lost)) => Err(lost),
        };
        self.coming = None;
        cx.hide_toast();
        if let Some(open) = cx.or_report(Trouble::Other, made) {
            self.change_game(cx, open);
        }
    }

    /// Returns whether there were any.
    pub fn serve_requests(&mut self, cx: &mut Context) -> bool {
        let requests = cx.take_requests();
        let has_any = !requests.is_empty();
        for request in requests {
            self.serve(request, cx);
        }
        has_any
    }

    fn serve(&mut self, request: Request, cx: &mut Context) {
        match request {
            Request::Open(page) => self.open(page, cx),
            Request::Push(screen) => self.push(screen, None, cx),
            Request::Watch(stored) => {
                let replay =
                    games::get(stored.game).watch(RecordSource::Stored(cx.store(), &stored));
                if let Some(replay) = cx.or_report(Trouble::Other, replay) {
                    self.push(replay, None, cx);
                }
            }
            Request::Back => {
                self.layers.pop();
            }
            Request::Quit => self.should_quit = true,
            Request::Give(command) => {
                self.uncover_game();
                self.given = Some(command);
            }
            Request::Switch(kind) => self.switch_to(kind, cx),
            Request::PlayDeal(deal) => self.try_game(cx, |cx| open_deal(&deal, cx)),
            Request::PlayContest(contest) => self.try_game(cx, |cx| {
                games::get(GameKind::default()).open_contest(&contest, cx)
            }),
            Request::Reopen => self.change_game(cx, |_| None),
            Request::Play(open) => self.change_game(cx, open),
            Request::PlayWhenReady(coming) => self.coming = Some(coming),
            Request::PlayLevel(pack, number) => {
                cx.with_library(|library| library.let_go(GameKind::OF_PACKS));
                let found = games::get(GameKind::OF_PACKS).find_level(pack, number, cx);
                if let Some(open) = cx.or_report(Trouble::Other, found) {
                    self.change_game(cx, open);
                }
            }
            Request::Resume(stored) => {
                self.change_game(cx, |cx| games::get(stored.game).resume(&stored, cx))
            }
            Request::PlayOn(game) => self.play_on(game, cx),
        }
    }

    fn switch_to(&mut self, kind: GameKind, cx: &mut Context) {
        let was_held = cx.with_library(|library| library.let_go(kind));
        if self.kind() == Some(kind) && !was_held {
            self.uncover_game();
        } else {
            self.change_game(cx, |cx| games::get(kind).open(None, cx));
        }
    }

    /// Like [`Self::change_game`], with the reason for a failure in the banner.
    fn try_game(
        &mut self,
        cx: &mut Context,
        open: impl FnOnce(&mut Context) -> anyhow::Result<Option<Box<dyn GameScreen>>>,
    ) {
        self.change_game(cx, |cx| {
            let opened = open(cx).map_err(|why| format!("{why:#}"));
            cx.or_report(Trouble::Other, opened)?
        });
    }

    fn open(&mut self, page: Page, cx: &mut Context) {
        self.update_game(cx);
        if let Some(screen) = self.make(page, cx) {
            self.push(screen, Some(page), cx);
        }
    }

    /// Has every screen say in the present language what it worked out in another.
    pub fn reword(&mut self, cx: &mut Context) {
        if let Some(game) = &mut self.game {
            game.view_mut().reword(cx);
        }
        for index in 0..self.layers.len() {
            // These keep no words, and the editor's work must not be lost.
            let is_kept =
                |page: &Page| matches!(page, Page::Settings | Page::Editor | Page::EditLevel);
            let page = self.layers[index].page.filter(|page| !is_kept(page));
            if let Some(screen) = page.and_then(|page| self.make(page, cx)) {
                // Widgets are known by their labels.
                self.layers[index] = Layer {
                    screen,
                    page,
                    memory: WidgetMemory::default(),
                };
            }
        }
    }

    fn make(&mut self, page: Page, cx: &mut Context) -> Option<Box<dyn Screen>> {
        let game = self.game.as_deref_mut()?;
        // This saves, so that the page shows the latest scores.
        game.pause();
        let own = games::get(game.view().any_match().kind());
        match page {
            Page::Home => Some(Box::new(Home::new(game, games::get, cx))),
            Page::Gallery => Some(Box::new(Gallery::new(games::get, cx))),
            Page::Daily => Some(Box::new(Daily::new(games::get, cx))),
            Page::Challenges => Some(Box::new(Challenges::new(games::get, cx))),
            Page::Overview => Some(Box::new(OverviewScreen::new(games::get, cx))),
            Page::Codes => Some(Box::new(Codes::new(game, cx))),
            Page::Mix => Some(Box::new(ModsScreen::new(
                games::get(GameKind::default()),
                cx,
            ))),
            Page::Settings => {
                // The settings are those of the built-in games, which a game of its own does not change.
                let overrides = match own.kind().own_id() {
                    Some(_) => Vec::new(),
                    None => game.view().overrides().to_vec(),
                };
                Some(Box::new(Settings::new(games::all(), overrides, cx)))
            }
            Page::Mods => Some(Box::new(ModsScreen::new(own, cx))),
            Page::Keys => {
                let in_play = game.view().any_match();
                let all = games::all();
                let all: Vec<&dyn GameUi> = all.iter().map(|game| &**game).collect();
                Some(Box::new(Keys::new(&all, in_play, cx)))
            }
            Page::Scores
            | Page::PastGames
            | Page::Packs
            | Page::Levels
            | Page::Editor
            | Page::EditLevel => own.page(page, game, cx),
        }
    }

    fn push(&mut self, screen: Box<dyn Screen>, page: Option<Page>, cx: &mut Context) {
        self.pause_game();
        cx.hide_toast();
        self.layers.push(Layer {
            screen,
            page,
            memory: WidgetMemory::default(),
        });
    }

    fn play_on(&mut self, game: Box<dyn AnyMatch>, cx: &mut Context) {
        let screen = games::get(game.kind()).take_over(game, self.game(), cx);
        self.change_game(cx, |_| screen);
    }

    /// Closes every screen and the game, which frees its save, and opens another. If that fails, the game
    /// opens again.
    fn change_game(
        &mut self,
        cx: &mut Context,
        open: impl FnOnce(&mut Context) -> Option<Box<dyn GameScreen>>,
    ) {
        let before = self.kind().unwrap_or_default();
        self.game = None;
        self.game = open(cx).or_else(|| games::get(before).open(None, cx));
        self.followed = cx.revision();
        self.uncover_game();
    }

    fn uncover_game(&mut self) {
        self.layers.clear();
        self.game_memory = WidgetMemory::default();
    }
}
