//! Playing Sokoban.

mod hints;
mod pointer;

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use super::chrome::Chrome;
use super::sokoban_solver::Search;
use super::{Playable, Table};
use crate::app::Sokoban;
use crate::app::packs::PackSource;
use crate::board::{Direction, Pos, Step, notation};
use crate::config::keys::Command;
use crate::games::sokoban::generate::Difficulty;
use crate::games::sokoban::level::Level;
use crate::games::sokoban::pack::{self, Entry, Pack, Par};
use crate::games::sokoban::replay;
use crate::games::sokoban::route::Push;
use crate::platform::time::Instant;
use crate::ui::context::{Context, Page, Request};
use crate::ui::format::counted;
use crate::ui::input::{Nav, direction_of};
use crate::ui::paint::sprites::Symbol;
use crate::ui::widgets::{Button, Ui};

/// Where the level in play comes from.
#[derive(Clone)]
pub struct Place {
    /// `None` for a level that was pasted, generated or is being tested.
    pub source: Option<PackSource>,
    pub pack: Rc<Pack>,
    pub number: usize,
}

impl Place {
    pub fn alone(entry: Entry) -> Self {
        Self {
            source: None,
            pack: Rc::new(Pack {
                entries: vec![entry],
                ..Pack::default()
            }),
            number: 1,
        }
    }

    pub fn entry(&self) -> Option<&Entry> {
        self.pack.entries.get(self.number.wrapping_sub(1))
    }

    /// The nearest level in that direction that is not broken.
    fn neighbour(&self, by: isize) -> Option<usize> {
        let mut numbers =
            std::iter::successors(Some(self.number), |number| number.checked_add_signed(by))
                .skip(1);
        let entry = |number: usize| self.pack.entries.get(number.wrapping_sub(1));
        numbers
            .find(|&number| entry(number).is_none_or(|it| it.level.is_ok()))
            .filter(|&number| entry(number).is_some())
    }
}

pub struct SokobanPlay {
    pub table: Table<Sokoban>,
    pub place: Place,
    /// Being test-played from the editor.
    pub is_trial: bool,
    par: Option<Par>,
    /// The rest of a route by mouse, and when its next step is due.
    route: (VecDeque<Direction>, Option<Instant>),
    /// The box that was clicked, and where it can go.
    selected: Option<(Pos, Vec<Pos>)>,
    search: Search,
    /// Whether the search is for a whole solution or a hint.
    wants_solution: bool,
    /// A solution, and the level as it stood where that begins.
    plan: Option<(Arc<Level>, Vec<Direction>)>,
    hint: Option<Push>,
    /// The position that the selection, the search and the hint are about.
    serial: u64,
}

impl SokobanPlay {
    pub fn new(table: Table<Sokoban>, place: Place) -> Self {
        let (par, serial) = (place.entry().and_then(Entry::par), table.serial);
        let (route, selected, search, wants_solution, plan, hint) = Default::default();
        Self {
            table,
            place,
            is_trial: false,
            par,
            route,
            selected,
            search,
            wants_solution,
            plan,
            hint,
            serial,
        }
    }

    /// The moves so far, if nothing but moves was played since the level's start.
    pub fn moves(&self) -> Option<Vec<Direction>> {
        let history = &self.table.session().history;
        let direction = |step: &Step| {
            if let Step::Move(direction) = step {
                Some(*direction)
            } else {
                None
            }
        };
        history.steps()[..history.cursor()]
            .iter()
            .map(direction)
            .collect()
    }

    pub fn obey(&mut self, command: Command, repeat: bool, ui: &mut Ui, cx: &mut Context) {
        self.walk_route(None, ui, cx);
        match command {
            // A held key that meets a wall does not keep knocking.
            _ if let Some(way) = direction_of(command).filter(|_| repeat) => {
                self.table.step(Step::Move(way), ui.now, cx);
            }
            _ if let Some(way) = direction_of(command) => {
                self.table.attempt(Step::Move(way), ui.now, cx);
            }
            Command::UndoPush | Command::RedoPush => {
                self.seek_push(command == Command::UndoPush, ui, cx)
            }
            Command::Faster | Command::Slower => self
                .table
                .board
                .zoom(if command == Command::Faster { 1 } else { -1 }),
            Command::Hint | Command::Autoplay | Command::Menu if self.search.is_running() => {
                self.search = Search::default()
            }
            Command::Hint | Command::Autoplay => self.consult(command == Command::Autoplay, cx),
            Command::CopyMoves
                if let Some(moves) = self
                    .moves()
                    .filter(|_| !self.table.session().loaded.engine.has_changed_rules()) =>
            {
                ui.clipboard
                    .set(&replay(self.table.session().engine().game().level(), moves).lurd);
                cx.say("Moves copied");
            }
            Command::Menu | Command::Levels | Command::NextLevel if self.is_trial => {
                cx.ask(Request::Back)
            }
            Command::Paste | Command::Variants | Command::PreviousLevel if self.is_trial => {}
            Command::Paste => self.paste(ui, cx),
            Command::NextLevel => self.turn_page(1, cx),
            Command::PreviousLevel => self.turn_page(-1, cx),
            Command::Levels => cx.ask(Request::Open(Page::Levels)),
            Command::Menu => cx.ask(Request::Open(Page::Menu)),
            Command::Variants => cx.ask(Request::Open(Page::Variants)),
            _ => self.table.obey(command, repeat, ui, cx),
        }
    }

    fn turn_page(&self, by: isize, cx: &mut Context) {
        let is_like = |it: &Difficulty| {
            self.place
                .entry()
                .is_some_and(|entry| entry.difficulty == it.name())
        };
        let packs = PackSource::all(&cx.workspace);
        let following = packs
            .iter()
            .skip_while(|it| Some(*it) != self.place.source.as_ref())
            .nth(1)
            .filter(|_| by > 0);
        cx.ask(
            match (
                self.place.source.clone(),
                self.place.neighbour(by),
                following,
            ) {
                (Some(source), Some(number), _) => Request::PlayLevel(source, Some(number)),
                (Some(PackSource::Bundled(_)), None, Some(following)) => {
                    Request::PlayLevel(following.clone(), None)
                }
                (None, ..)
                    if let Some(level) =
                        Difficulty::ALL.into_iter().find(is_like).filter(|_| by > 0) =>
                {
                    Request::NewPuzzle(level)
                }
                _ => Request::Open(Page::Levels),
            },
        );
    }

    /// Goes back to just before the last push, or on to just after the next.
    fn seek_push(&mut self, back: bool, ui: &mut Ui, cx: &mut Context) {
        let pushes = self.table.session().state().pushes;
        loop {
            let (session, heard) = (self.table.session(), cx.sounds.len());
            let target = if back {
                session.history.undo_target().filter(|_| session.can_undo())
            } else {
                session.history.redo_target()
            };
            let Some(target) = target else { return };
            self.table.seek(target, ui.now, cx);
            if self.table.session().state().pushes != pushes
                || self.table.session().history.cursor() != target
            {
                return;
            }
            cx.sounds.truncate(heard);
        }
    }

    fn paste(&mut self, ui: &mut Ui, cx: &mut Context) {
        let text = ui.clipboard.get();
        let is_moves = |steps: &Vec<Step>| {
            !steps.is_empty() && steps.iter().all(|step| matches!(step, Step::Move(_)))
        };
        if let Some(steps) = notation::parse_steps(&text).ok().filter(is_moves) {
            let moves = steps.iter().filter_map(|step| {
                if let Step::Move(way) = step {
                    Some(*way)
                } else {
                    None
                }
            });
            let moves: Vec<Direction> = moves.collect();
            // A whole solution is meant for the start of the level, anything else for here.
            if self.table.session().state().moves > 0
                && replay(self.table.session().engine().game().level(), moves.clone())
                    .state
                    .standing
                    .won
            {
                self.table.restart(cx);
            }
            return self.route = (moves.into(), Some(ui.now));
        }
        match pack::read(text.as_bytes())
            .ok()
            .and_then(|pack| pack.entries.into_iter().next())
        {
            Some(Entry {
                level: Err(why), ..
            }) => cx.say(format!("That level is broken: {why}")),
            Some(entry) => cx.ask(Request::PlayEntry(Box::new(entry))),
            None => cx.say("The clipboard holds neither a level nor moves"),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.table.update(ui, cx);
        if self.selected.is_some() && ui.take_nav(Nav::Back) {
            self.selected = None;
        }
        if let Some((command, repeat)) = self.table.take_command(ui) {
            self.obey(command, repeat, ui, cx);
        }
        self.follow_pointer(ui, cx);
        self.walk_route(Some(ui.now), ui, cx);
        if std::mem::replace(&mut self.serial, self.table.serial) != self.table.serial {
            // The hint stays up while the player walks to its box.
            self.hint
                .take_if(|push| !self.table.session().state().has_box(push.from));
            (self.selected, self.search) = Default::default();
        }
        match self.search.finish() {
            Some(Ok(moves)) => self
                .position()
                .into_iter()
                .for_each(|at| self.use_solution(at, moves.clone(), cx)),
            Some(Err(why)) => cx.say(why),
            None => {}
        }

        let (title, caption) = (self.title(), self.caption(ui, cx));
        let buttons = [
            (Button::new("Restart"), Command::Restart),
            (
                Button::new("Undo").enabled(self.table.can_undo()),
                Command::Undo,
            ),
            (
                Button::new("Redo").enabled(self.table.can_redo()),
                Command::Redo,
            ),
            (
                Button::new(if self.search.is_running() {
                    "Stop"
                } else {
                    "Hint"
                })
                .lit(self.search.is_running()),
                Command::Hint,
            ),
            (Button::new("Levels"), Command::Levels),
            (Button::new("Menu"), Command::Menu),
        ];
        let back = [&buttons[..4], &[(Button::new("Editor"), Command::Menu)]].concat();
        let (counters, buttons) = (
            Sokoban::counters(self.table.session()),
            if self.is_trial { &back } else { &buttons[..] },
        );
        let shown = self.table.show(
            ui,
            cx,
            &Chrome {
                title: &title,
                caption: &caption,
                counters,
                buttons,
            },
        );
        self.show_marks(ui);
        if let Some(command) = self.show_sheet(ui).or(shown.command) {
            self.obey(command, false, ui, cx);
        }
        self.table.save_when_due(ui);
    }

    fn title(&self) -> String {
        match self.place.entry().map(|entry| entry.title.trim()) {
            Some(title) if !title.is_empty() && title.parse::<u32>().is_err() => title.to_owned(),
            _ if self.place.source.is_none() => "Sokoban".into(),
            _ => format!("Level {}", self.place.number),
        }
    }

    fn caption(&mut self, ui: &mut Ui, cx: &Context) -> String {
        if let Some(progress) = self.search.progress(ui) {
            return progress;
        }
        if !self
            .table
            .board
            .stuck_boxes(cx, &self.table.saved.session)
            .is_empty()
        {
            return format!(
                "A box can no longer reach a goal. {} takes the push back.",
                cx.key_for(Command::UndoPush)
            );
        }
        let (pack, session) = (&self.place.pack, self.table.session());
        let of_pack = self.place.source.as_ref().map(|source| {
            let name = if pack.title.is_empty() {
                source.name()
            } else {
                pack.title.clone()
            };
            format!(
                "{} {}/{}",
                crate::text::clip(&name, 24),
                self.place.number,
                pack.entries.len()
            )
        });
        let par = self
            .par
            .filter(|_| !session.loaded.engine.has_changed_rules())
            .map(|par| format!("par {}", par.moves));
        let best = self
            .table
            .saved
            .scores
            .solutions(false)
            .first()
            .map(|best| format!("best {}", best.moves));
        let mods = session
            .mods
            .iter()
            .map(|script| script.id.clone())
            .chain(session.about.assisted.then(|| "assisted".into()));
        let facts = of_pack
            .into_iter()
            .chain(par)
            .chain(best)
            .chain(mods)
            .collect::<Vec<_>>()
            .join(" · ");
        format!(
            "{facts}\n{}",
            self.place.entry().map_or("", |entry| &entry.hint)
        )
        .trim()
        .to_owned()
    }

    fn show_marks(&self, ui: &mut Ui) {
        let (cells, color) = (self.table.cells, ui.theme.player);
        let dragged = ui
            .held(cells.frame)
            .zip(ui.pointer.pressed_at)
            .and_then(|(at, from)| cells.at(from).zip(cells.at(at)));
        let dragged = dragged.filter(|(from, _)| {
            self.table.session().state().has_box(*from) && self.table.sheet_since.is_none()
        });
        ui.clipped(cells.frame, |ui| {
            let chosen = self
                .selected
                .iter()
                .map(|it| it.0)
                .chain(dragged.into_iter().flat_map(<[Pos; 2]>::from));
            chosen.for_each(|at| {
                ui.outline(cells.rect(at), cells.side * 0.18, cells.side * 0.07, color)
            });
            for &target in self.selected.iter().flat_map(|it| &it.1) {
                ui.fill(
                    cells.rect(target).scaled(0.26),
                    cells.side,
                    color.faded(0.7),
                );
            }
            if let Some(Push {
                from: at,
                direction: way,
            }) = self.hint
            {
                let disc = cells
                    .rect(at)
                    .toward(cells.rect(at.toward(way)), 0.5)
                    .scaled(0.62);
                ui.outline(cells.rect(at), cells.side * 0.18, cells.side * 0.07, color);
                ui.fill(disc, cells.side, color);
                ui.symbol(
                    Symbol::Arrow(way),
                    disc.scaled(0.66),
                    ui.theme.text_on(color),
                );
            }
        });
    }

    fn show_sheet(&self, ui: &mut Ui) -> Option<Command> {
        let state = self.table.session().state();
        let mut detail = format!(
            "{}, {}",
            counted(state.moves, "move", "moves"),
            counted(state.pushes, "push", "pushes")
        );
        match self.par.filter(|_| {
            state.standing.won && !self.table.session().loaded.engine.has_changed_rules()
        }) {
            Some(Par { moves: par, .. }) if state.moves < par => {
                detail += &format!(": {} under par!", par - state.moves)
            }
            Some(Par { moves: par, .. }) if state.moves == par => detail += ": par!",
            Some(Par { moves: par, .. }) => detail += &format!(". Par is {par} moves."),
            None => {}
        }
        let onward = (
            if self.is_trial {
                "Editor"
            } else {
                "Next level"
            },
            Command::NextLevel,
        );
        let choices = [
            state.standing.won.then_some(onward),
            Some(("Again", Command::Restart)),
        ];
        let undo = self
            .table
            .session()
            .can_undo()
            .then_some(("Undo", Command::Undo));
        let choices: Vec<_> = choices.into_iter().chain([undo]).flatten().collect();
        self.table.show_sheet(
            ui,
            state.standing.won,
            if state.standing.won {
                "Solved!"
            } else {
                "Game over"
            },
            &detail,
            &choices,
        )
    }
}
