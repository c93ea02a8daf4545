//! Everything in the window, without SDL: takes inputs and the time, and gives frames.

mod requests;

use std::rc::Rc;

use super::context::{Context, Page, Request, Screen, Trouble};
use super::games::{self, Play};
use super::geometry::Rect;
use super::input::{Event, Input, Nav};
use super::overlays::{self, Console};
use super::paint::sprites::Sprites;
use super::paint::{Bounds, Fonts, Shape};
use super::screens;
use super::task::Task;
use super::widgets::{Memory, Pointer, Ui, scale_for};
use crate::app::study::Progress;
use crate::app::{Launch, Start};
use crate::config::keys::Command;
use crate::games::sokoban::pack::Entry;
use crate::platform::clipboard::Clipboard;
use crate::platform::threads::Waker;
use crate::platform::time::Instant;
use crate::store::Store;

pub struct Shell {
    pub cx: Context,
    /// `None` while one game gives way to another, and under a replay that the program was started with.
    pub play: Option<Play>,
    /// The workspace's revision that `play` follows.
    synced: u64,
    screens: Vec<Box<dyn Screen>>,
    /// One for the game, and one for each screen on top of it.
    pub memories: Vec<Memory>,
    console: Console,
    pointer: Pointer,
    pub fonts: Fonts,
    sprites: Sprites,
    clipboard: Box<dyn Clipboard>,
    /// A command for the game that came from the menu.
    given: Option<Command>,
    puzzle: Option<Task<Entry, Progress>>,
    /// The key that opens the console must not also be typed into it.
    skips_text: bool,
    pub size: Bounds,
    pub should_quit: bool,
}

/// A frame's shapes, and when the next frame differs.
pub struct Frame {
    pub shapes: Vec<Shape>,
    pub wake: Option<Instant>,
}

impl Shell {
    pub fn new(
        cx: Context,
        play: Option<Play>,
        clipboard: Box<dyn Clipboard>,
        size: Bounds,
    ) -> Self {
        let (screens, console, pointer, sprites, given, puzzle, skips_text, should_quit) =
            Default::default();
        let (fonts, memories, synced) = (
            Fonts::new(cx.waker.clone()),
            vec![Memory::default()],
            cx.revision,
        );
        Self {
            cx,
            play,
            synced,
            screens,
            memories,
            console,
            pointer,
            fonts,
            sprites,
            clipboard,
            given,
            puzzle,
            skips_text,
            size,
            should_quit,
        }
    }

    pub fn launch(
        launch: Launch,
        clipboard: Box<dyn Clipboard>,
        waker: Waker,
    ) -> anyhow::Result<Self> {
        let Launch {
            workspace,
            problems,
            start,
            seed,
        } = launch;
        let on_change = waker.clone();
        let (store, has_home) = (
            Store::open(workspace.paths.data.clone(), move || on_change()),
            workspace.paths.data.is_some(),
        );
        let mut cx = Context::new(workspace, store, waker);
        cx.note_reload(problems);
        if !has_home {
            cx.report(
                Trouble::Other,
                "Nothing will be saved: there is no home folder. Set TILEWRIGHT_HOME to a folder.",
            );
        }
        let play = match start {
            Start::Replay(text) => {
                cx.ask(Request::Push(screens::open_record(&text)?));
                None
            }
            Start::Sokoban(Some(source), number) => {
                let place = games::find_place(&cx, source, number).map_err(anyhow::Error::msg)?;
                Play::at(&mut cx, place)
            }
            Start::Sokoban(None, _) => Play::sokoban(&mut cx),
            Start::Last if cx.remembered.value.in_sokoban => Play::sokoban(&mut cx),
            Start::Last | Start::Merge => Play::merge(&mut cx, seed),
        };
        let mut shell = Self::new(cx, play, clipboard, Bounds::sized(1, 1));
        shell.serve_requests();
        Ok(shell)
    }

    /// Reads the user's files again.
    pub fn reload(&mut self) {
        let problems = self.cx.workspace.reload();
        self.cx.note_reload(problems);
    }

    pub fn is_typing(&self) -> bool {
        self.console.is_open || self.memories.last().is_some_and(|memory| memory.is_typing)
    }

    pub fn handle(&mut self, input: Input, now: Instant) {
        let skips_text = std::mem::take(&mut self.skips_text);
        let event = Event::new(
            input,
            &self.cx.workspace.config.keys,
            scale_for(self.size),
            self.is_typing(),
        );
        match &event.input {
            Input::Text(_) if skips_text => return,
            Input::Drop(path) => self.take_file(&path.clone()),
            Input::Focus(has_focus) => {
                // The clock runs up to this moment first.
                self.pass(None, now);
                self.cx.has_focus = *has_focus;
            }
            Input::Press { at, secondary } => {
                self.pointer = Pointer {
                    at: Some(*at),
                    pressed_at: Some(*at),
                    secondary: *secondary,
                    is_dragging: false,
                };
            }
            Input::Move(at) | Input::Release(at) => self.pointer.at = Some(*at),
            Input::Key { .. } | Input::Pad { .. } if self.pointer.pressed_at.is_none() => {
                self.pointer.at = None
            }
            _ => {}
        }
        let (is_release, is_grabbed) = (
            matches!(event.input, Input::Release(_)),
            self.memories.last().is_some_and(|it| it.wants_every_key),
        );
        if is_grabbed || !event.command.is_some_and(|command| self.obey(command)) {
            self.pass(Some(event), now);
        }
        if is_release {
            (self.pointer.pressed_at, self.pointer.is_dragging) = (None, false);
        }
        self.serve_requests();
    }

    /// The commands that work on every screen.
    fn obey(&mut self, command: Command) -> bool {
        let config = &self.cx.workspace.config;
        match (command, config.muted, config.fullscreen) {
            (Command::Quit, ..) => self.should_quit = true,
            (Command::Fullscreen, _, is_on) => self.cx.set(&["window", "fullscreen"], !is_on),
            (Command::Mute, is_muted, _) => {
                self.cx.set(&["audio", "muted"], !is_muted);
                self.cx.say(if is_muted { "Sound on" } else { "Sound off" });
            }
            (Command::Help, ..) if self.screens.len() < 8 => self.cx.ask(Request::Open(Page::Keys)),
            (Command::Console, ..) if self.screens.is_empty() => {
                (self.console.is_open, self.skips_text) = (!self.console.is_open, true)
            }
            _ => return false,
        }
        true
    }

    /// Takes up what another thread has finished, without waiting for a frame.
    pub fn poll(&mut self, now: Instant) {
        self.pass(None, now);
    }

    pub fn frame(&mut self, now: Instant) -> Frame {
        self.fonts.update(false);
        if let Some(entry) = Task::finish(&mut self.puzzle) {
            self.cx.toast = None;
            self.cx.ask(Request::PlayEntry(Box::new(entry)));
            self.serve_requests();
        }
        let mut frame = self.pass(None, now);
        if !self.cx.requests.is_empty() {
            self.serve_requests();
            frame = self.pass(None, now);
        }
        frame
    }

    fn pass(&mut self, event: Option<Event>, now: Instant) -> Frame {
        self.catch_up();
        let (scale, cx) = (scale_for(self.size), &mut self.cx);
        let area = Rect::new(
            0.0,
            0.0,
            self.size.width() as f32 / scale,
            self.size.height() as f32 / scale,
        );
        let Some(memory) = self.memories.last_mut() else {
            return Frame {
                shapes: Vec::new(),
                wake: None,
            };
        };
        (memory.is_typing, memory.widgets) = (false, Vec::new());
        let mut ui = Ui {
            shapes: Vec::new(),
            fonts: &mut self.fonts,
            sprites: &mut self.sprites,
            clipboard: &*self.clipboard,
            theme: Rc::new(cx.workspace.theme.clone()),
            memory,
            pointer: &mut self.pointer,
            event,
            scale,
            clip: self.size,
            area,
            now,
            wake: None,
            opacity: 1.0,
            toast_floor: area.bottom() - 120.0,
        };
        ui.fill(area.inset(-1.0, -1.0), 0.0, ui.theme.background.opaque());
        let code = if self.screens.is_empty() {
            self.console.show(&mut ui, cx)
        } else {
            None
        };
        let troubles = cx.troubles.clone();
        overlays::banner(&mut ui, cx, self.console.is_open);
        // The banner's buttons come last in the order of focus, as they do on the screen.
        let banner_widgets = std::mem::take(&mut ui.memory.widgets);
        match (self.screens.last_mut(), &mut self.play) {
            (Some(screen), _) => screen.show(&mut ui, cx),
            (None, Some(Play::Merge(play))) => {
                code.iter().for_each(|code| play.table.evaluate(code, cx));
                self.given
                    .take()
                    .into_iter()
                    .for_each(|command| play.obey(command, false, &mut ui, cx));
                play.show(&mut ui, cx);
            }
            (None, Some(Play::Sokoban(play))) => {
                code.iter().for_each(|code| play.table.evaluate(code, cx));
                self.given
                    .take()
                    .into_iter()
                    .for_each(|command| play.obey(command, false, &mut ui, cx));
                play.show(&mut ui, cx);
            }
            (None, None) => {}
        }
        ui.memory.widgets.extend(banner_widgets);
        overlays::toast(&mut ui, cx);
        match ui.event.take().and_then(|event| event.nav) {
            Some(Nav::Back) => cx.ask(Request::Back),
            Some(nav) => ui.memory.navigate(nav),
            None => {}
        }
        // A new error changes the layout, so another frame must follow at once.
        let wake = if troubles == cx.troubles {
            ui.wake
        } else {
            Some(now)
        };
        Frame {
            shapes: ui.shapes,
            wake,
        }
    }

    /// Brings the game up to date, when it is on show. Browsing variants should not start a game of each.
    fn catch_up(&mut self) {
        match self.cx.store.error() {
            Some(why) => self.cx.report(
                Trouble::Saving,
                format!("Your game is not saved yet, and saving is being retried: {why}"),
            ),
            None => self.cx.clear(Trouble::Saving),
        }
        if self.screens.is_empty() {
            self.sync();
        }
    }

    fn sync(&mut self) {
        let is_behind = std::mem::replace(&mut self.synced, self.cx.revision) != self.cx.revision;
        match &mut self.play {
            Some(play) if is_behind => play.sync(&mut self.cx),
            Some(_) => {}
            None => self.play = Play::merge(&mut self.cx, None),
        }
    }
}
