//! Carries out what screens ask for: opening one another, and changing the game.

use super::Shell;
use crate::app::draft::Draft;
use crate::app::install::{Dropped, install};
use crate::app::packs::PackSource;
use crate::catalog::GameKind;
use crate::games::sokoban::generate;
use crate::random::fresh_seed;
use crate::ui::context::{Context, Page, Request, Screen, Trouble};
use crate::ui::games::{self, Play};
use crate::ui::play::Place;
use crate::ui::screens;
use crate::ui::task::Task;
use crate::ui::widgets::Memory;

impl Shell {
    pub(super) fn serve_requests(&mut self) {
        for request in std::mem::take(&mut self.cx.requests) {
            match request {
                Request::Open(page) => self.open(page),
                Request::Push(screen) => self.push(screen),
                Request::Back => self
                    .memories
                    .truncate(self.screens.pop().map_or(0, |_| self.screens.len()) + 1),
                Request::Quit => self.should_quit = true,
                Request::Give(command) => {
                    self.close_screens();
                    self.given = Some(command);
                }
                Request::Switch(game)
                    if self.play.as_ref().is_some_and(|play| play.kind() == game) =>
                {
                    self.close_screens()
                }
                Request::Switch(GameKind::Merge) => self.change_game(|cx| Play::merge(cx, None)),
                Request::Switch(GameKind::Sokoban) => self.change_game(Play::sokoban),
                Request::PlayLevel(source, number) => {
                    match games::find_place(&self.cx, source, number) {
                        Ok(place) => self.change_game(|cx| Play::at(cx, place)),
                        Err(why) => self.cx.report(Trouble::Other, why),
                    }
                }
                Request::PlayEntry(entry) => {
                    self.change_game(|cx| Play::at(cx, Place::alone(*entry)))
                }
                Request::NewPuzzle(difficulty) => {
                    self.cx.say("Making a puzzle…");
                    self.puzzle = Some(Task::start(&self.cx.waker, move |_| {
                        generate::puzzle(difficulty, fresh_seed())
                    }));
                }
                Request::Resume(key, id) => self.change_game(|cx| {
                    let table = games::resume(cx, &key, Some(&id))?;
                    games::remember(cx, &table, None);
                    Some(Play::of_merge(table))
                }),
                Request::ShowSolution {
                    record,
                    steps,
                    may_play_on,
                } => {
                    match screens::Replay::<crate::app::Sokoban>::of_solution(
                        *record,
                        steps,
                        may_play_on,
                    ) {
                        Ok(replay) => self.push(Box::new(replay)),
                        Err(error) => self.cx.report(Trouble::Other, error),
                    }
                }
                Request::PlayOnMerge(session) => self.change_game(|cx| {
                    let table = games::adopt(cx, *session);
                    games::remember(cx, &table, None);
                    Some(Play::of_merge(table))
                }),
                Request::PlayOnSokoban(session) => {
                    let place = self.place();
                    self.change_game(|cx| {
                        let table = games::adopt(cx, *session);
                        Some(Play::of_sokoban(cx, table, place))
                    });
                }
            }
        }
    }

    fn push(&mut self, screen: Box<dyn Screen>) {
        self.play.iter_mut().for_each(Play::pause);
        self.cx.toast = None;
        self.screens.push(screen);
        self.memories.push(Memory::default());
    }

    /// Closes every screen and the game, which frees its save, and opens another.
    fn change_game(&mut self, open: impl FnOnce(&mut Context) -> Option<Play>) {
        let was_sokoban = self
            .play
            .take()
            .is_some_and(|play| play.kind() == GameKind::Sokoban);
        self.play = open(&mut self.cx)
            .or_else(|| was_sokoban.then(|| Play::sokoban(&mut self.cx)).flatten());
        self.synced = self.cx.revision;
        self.close_screens();
    }

    fn close_screens(&mut self) {
        self.screens.clear();
        self.memories = vec![Memory::default()];
    }

    fn place(&self) -> Option<Place> {
        if let Some(Play::Sokoban(play)) = &self.play {
            Some(play.place.clone())
        } else {
            None
        }
    }

    fn open(&mut self, page: Page) {
        self.sync();
        let (place, cx) = (self.place(), &mut self.cx);
        let Some(play) = &mut self.play else { return };
        play.pause();
        let (set, mut scores, overrides) = match play {
            Play::Merge(play) => {
                play.forget_thoughts();
                let saved = &play.table.saved;
                (
                    saved.set.clone(),
                    saved.scores.clone(),
                    saved.session.loaded.overrides.clone(),
                )
            }
            Play::Sokoban(play) => (
                play.table.saved.set.clone(),
                play.table.saved.scores.clone(),
                Vec::new(),
            ),
        };
        scores.label = set.label;
        let screen: Box<dyn Screen> = match page {
            Page::Menu => Box::new(screens::Menu(play.kind())),
            Page::Variants => Box::new(screens::Variants::new(play.kind(), cx)),
            Page::Settings => Box::new(screens::Settings::new(overrides, cx)),
            Page::Scores => Box::new(screens::ScoreTable::new(play.kind(), (set.key, scores), cx)),
            Page::PastGames => Box::new(screens::PastGames::new(cx)),
            Page::Keys => Box::new(screens::Keys::default()),
            Page::Levels => Box::new(screens::Levels::new(place.as_ref(), cx)),
            Page::Editor => Box::new(screens::Editor::new(None, cx)),
            Page::EditLevel => {
                let entry = place.as_ref().and_then(Place::entry);
                Box::new(screens::Editor::new(
                    entry.and_then(|it| Some(Draft::of(it, it.level.as_ref().ok()?.map()))),
                    cx,
                ))
            }
        };
        self.push(screen);
    }

    pub(super) fn take_file(&mut self, path: &std::path::Path) {
        let dropped = install(&self.cx.workspace, path).and_then(|dropped| {
            match dropped {
                Dropped::Mod(id) => {
                    self.reload();
                    let game = self
                        .cx
                        .workspace
                        .catalog
                        .get(&id)
                        .map(|it| it.manifest.game)
                        .unwrap_or_default();
                    let mut mods = self.cx.workspace.config.mods.clone();
                    mods.extend((!self.cx.workspace.enabled.contains(&id)).then(|| id.clone()));
                    self.cx.set(&["mods"], mods);
                    self.cx
                        .say(format!("The mod {id} is installed and switched on"));
                    self.cx.ask(Request::Switch(game));
                }
                Dropped::Theme(name) => self.cx.set(&["theme"], name),
                Dropped::Pack(path) => self
                    .cx
                    .ask(Request::PlayLevel(PackSource::File(path), None)),
                Dropped::Record(text) => self.cx.ask(Request::Push(screens::open_record(&text)?)),
            }
            Ok(())
        });
        dropped.unwrap_or_else(|error| self.cx.report(Trouble::Other, format!("{error:#}")));
    }
}
