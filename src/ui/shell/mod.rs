//! Everything in the window, without SDL: takes inputs and the time, and gives frames.

mod dealt;
mod dropped;
mod launch;
#[cfg(any(test, target_os = "emscripten"))]
mod narration;
mod outfit;
mod stack;
#[cfg(target_os = "emscripten")]
mod workshop;

use std::mem;
use std::rc::Rc;

pub use super::widgets::Typing;
pub use launch::ReadyLaunch;
pub use outfit::faults_in_looks;
use outfit::{Outfit, draw_background, veil_background};
use stack::ScreenStack;

use super::console::Console;
use super::context::{Context, GameScreen, Page, Request};
use super::geometry::Rect;
use super::input::{Input, InputEvent, Nav};
use super::messages::Trouble;
use super::overlays::{Banner, show_toast};
use super::paint::{Bounds, DrawnShape};
use super::widgets::{MessagePlace, Pointer, Ui, scale_for};
use super::words::Phrases;
use crate::color::Color;
use crate::config::keys::{Command, Layout};
use crate::platform::clipboard::Clipboard;
use crate::platform::job::Waker;
use crate::platform::time::Instant;
use crate::text::one_line;

/// The help key works on the help screen too, so it needs a limit.
const MOST_SCREENS: usize = 8;

pub struct Shell {
    pub cx: Context,
    screens: ScreenStack,
    console: Console,
    banner: Banner,
    /// Where the game last had room for the banner.
    panel_place: Option<Rect>,
    pointer: Pointer,
    outfit: Outfit,
    pub(super) clipboard: Box<dyn Clipboard>,
    /// As of the last pass.
    typing: Typing,
    composition: String,
    /// What the player was last told of the mods' keys.
    told_clashes: Vec<String>,
    size: Bounds,
    /// Below it text and buttons would be too small for a finger, and so they are enlarged.
    least_scale: f32,
}

/// A frame's shapes, and when the next frame differs.
pub struct Frame {
    pub shapes: Vec<DrawnShape>,
    pub wake: Option<Instant>,
}

impl Shell {
    pub fn launch(
        launch: ReadyLaunch,
        clipboard: Box<dyn Clipboard>,
        layout: &Layout,
        waker: Waker,
    ) -> anyhow::Result<Self> {
        let (cx, game) = launch.open(layout, waker)?;
        let mut shell = Self::new(cx, game, clipboard);

        shell.screens.serve_requests(&mut shell.cx);
        Ok(shell)
    }

    pub(super) fn new(
        cx: Context,
        game: Option<Box<dyn GameScreen>>,
        clipboard: Box<dyn Clipboard>,
    ) -> Self {
        Self {
            screens: ScreenStack::new(game, &cx),
            console: Console::default(),
            banner: Banner::default(),
            panel_place: None,
            pointer: Pointer::default(),
            outfit: Outfit::new(&cx),
            clipboard,
            typing: Typing::Nothing,
            composition: String::new(),
            told_clashes: Vec::new(),
            size: Bounds::sized(1, 1),
            least_scale: 0.0,
            cx,
        }
    }

    /// In pixels.
    #[cfg(any(test, feature = "bench"))]
    pub fn size(&self) -> Bounds {
        self.size
    }

    /// Pixels for each layout unit.
    pub fn scale(&self) -> f32 {
        let for_comfort = (self.least_scale / scale_for(self.size, 1.0)).max(1.0);
        scale_for(self.size, self.cx.config().ui_scale * for_comfort)
    }

    /// For a screen that may be a phone's.
    #[cfg(any(test, target_os = "emscripten"))]
    pub fn keep_scale_above(&mut self, least_scale: f32) {
        self.least_scale = least_scale;
    }

    pub fn resize(&mut self, size: Bounds) {
        self.size = size;
    }

    /// Of the window.
    pub fn title(&self) -> String {
        match self.screens.game().and_then(|game| game.view().title()) {
            Some(title) => format!("{} · Tilewright", one_line(&title)),
            None => "Tilewright".into(),
        }
    }

    pub fn typing(&self) -> &Typing {
        &self.typing
    }

    pub fn is_composing(&self) -> bool {
        !self.composition.is_empty()
    }

    pub fn should_quit(&self) -> bool {
        self.screens.should_quit()
    }

    pub fn quit(&mut self) {
        self.finish_typing();
        self.cx.ask(Request::Quit);
        self.screens.serve_requests(&mut self.cx);
    }

    /// A field hands over what was typed when it loses the focus.
    fn finish_typing(&mut self) {
        if self.screens.memory().has_drafts() {
            self.screens.memory_mut().focus = None;
            self.pass(None, Instant::now());
        }
    }

    #[cfg(any(test, feature = "bench"))]
    pub(super) fn screens(&self) -> &ScreenStack {
        &self.screens
    }

    /// Those of the last frame, line by line.
    #[cfg(test)]
    pub(super) fn texts(&self) -> &[String] {
        &self.outfit.fonts.drawn
    }

    /// Until the system fonts that the last frame lacked have been read.
    pub(super) fn wait_for_fonts(&mut self) {
        self.outfit.fonts.update(true);
    }

    pub fn handle(&mut self, input: Input, now: Instant) {
        self.follow_keys();
        let is_typing = self.console.is_open() || self.typing.wants(&input);
        let event = InputEvent::new(input, self.cx.keymap(), self.scale(), is_typing);
        match &event.input {
            // Only two arrows that are pressed together care when they are let go.
            Input::KeyUp(_) | Input::PadUp(_) if event.released.is_none() => return,
            Input::Text(_) => self.composition.clear(),
            Input::Composition(text) => self.composition.clone_from(text),
            Input::Drop(path) => dropped::take_file(path, &mut self.cx),
            Input::Focus(has_focus) => {
                // The clock runs up to this moment first.
                self.pass(None, now);
                self.cx.note_focus(*has_focus);
            }
            input => self.move_pointer(input),
        }
        let is_release = matches!(event.input, Input::Release(_));
        let is_obeyed = match event.command {
            Some(command) if !self.screens.memory().wants_every_key => self.obey(command),
            _ => false,
        };
        let focus_before = self.screens.memory().focus.clone();
        if !is_obeyed {
            self.pass(Some(event), now);
        }
        if is_release {
            self.pointer.pressed_at = None;
            self.pointer.is_dragging = false;
        }
        let has_served = self.screens.serve_requests(&mut self.cx);
        // The next key may come before the next frame, and must find out whether it is for a text field.
        if is_obeyed || has_served || self.screens.memory().focus != focus_before {
            self.pass(None, now);
        }
    }

    /// Brings the keymap up to date. Mods have keys only while their game is on show.
    fn follow_keys(&mut self) {
        let on_show = self.screens.game().filter(|_| self.screens.depth() == 0);
        let Some(game) = on_show.map(|game| game.view().any_match()) else {
            self.cx.follow_keys(&[], &[]);
            return;
        };
        self.cx
            .follow_keys(game.actions(), game.declared_directions());
        if !self.cx.has_player() {
            return;
        }
        let told = &mut self.told_clashes;
        let clashes = self.cx.keymap().clashes(game.kind());
        for clash in clashes.iter().filter(|clash| !told.contains(clash)) {
            self.cx
                .say_too(Phrases::of_game(game).and_program().say(clash));
            self.cx.log(clash.clone());
        }
        *told = clashes;
    }

    fn move_pointer(&mut self, input: &Input) {
        match *input {
            Input::Press { at, secondary } => {
                self.pointer = Pointer {
                    at: Some(at),
                    pressed_at: Some(at),
                    secondary,
                    is_dragging: false,
                };
            }
            Input::Move(at) | Input::Release(at) => self.pointer.at = Some(at),
            // Nothing stays hovered while the keys are in use.
            Input::Key { .. } | Input::Pad { .. } if self.pointer.pressed_at.is_none() => {
                self.pointer.at = None
            }
            _ => {}
        }
    }

    /// Carries out a command that works on every screen. Returns whether `command` is one.
    fn obey(&mut self, command: Command) -> bool {
        let cx = &mut self.cx;
        match command {
            Command::Quit => self.quit(),
            Command::Fullscreen => cx.set(&["window", "fullscreen"], !cx.config().fullscreen),
            Command::Mute => {
                let was_muted = cx.config().muted;
                cx.set(&["audio", "muted"], !was_muted);
                cx.say(if was_muted {
                    tr!("sound-on")
                } else {
                    tr!("sound-off")
                });
            }
            Command::Help if self.screens.depth() < MOST_SCREENS => {
                cx.ask(Request::Open(Page::Keys))
            }
            Command::Console if self.screens.depth() == 0 => self.console.toggle(),
            _ => return false,
        }
        true
    }

    /// Takes up what another thread has finished, without waiting for a frame.
    pub fn poll(&mut self, now: Instant) {
        self.pass(None, now);
    }

    pub fn frame(&mut self, now: Instant) -> Frame {
        self.outfit.fonts.update(false);
        self.screens.take_up_coming_game(&mut self.cx);
        let frame = self.pass(None, now);
        if self.screens.serve_requests(&mut self.cx) {
            self.pass(None, now)
        } else {
            frame
        }
    }

    fn pass(&mut self, event: Option<InputEvent>, now: Instant) -> Frame {
        self.report_saving();
        if self.outfit.follow(&mut self.cx) {
            self.screens.reword(&mut self.cx);
        }
        let is_game_on_show = self.screens.depth() == 0;
        // Browsing variants should not start a game of each.
        if is_game_on_show {
            self.screens.update_game(&mut self.cx);
        }
        self.follow_keys();

        let scale = self.scale();
        let cx = &mut self.cx;
        let mut memory = mem::take(self.screens.memory_mut());
        memory.begin_pass();
        let theme = memory
            .tried_theme
            .take()
            .unwrap_or_else(|| cx.theme().clone());
        self.outfit.fonts.use_font(&theme.font);
        let revision = cx.revision();

        let area = Rect::new(
            0.0,
            0.0,
            self.size.width() as f32 / scale,
            self.size.height() as f32 / scale,
        );
        let mut ui = Ui {
            shapes: Vec::new(),
            fonts: &mut self.outfit.fonts,
            sprites: &mut self.outfit.sprites,
            pictures: &mut self.outfit.pictures,
            clipboard: &*self.clipboard,
            theme,
            memory: &mut memory,
            pointer: &mut self.pointer,
            event,
            composition: &self.composition,
            typing: Typing::Nothing,
            scale,
            enlargement: (scale / scale_for(self.size, 1.0)).max(1.0),
            clip: self.size,
            area,
            now,
            wake: None,
            opacity: 1.0,
            message_place: MessagePlace {
                rect: area.inset(16.0, 16.0).take_top(44.0, 0.0),
                ground: Color::default(),
            },
            panel_place: None,
        };
        draw_background(&mut ui);
        let above_background = ui.shapes.len();
        let code = if is_game_on_show {
            self.console.show(&mut ui, cx)
        } else {
            None
        };
        let banner_before = cx.banner_text();
        // The banner has the first pick of the event, but lies on top and comes last in the order of focus.
        let first_shape = ui.shapes.len();
        let spare_place = self.panel_place.filter(|_| is_game_on_show);
        let banner_place = self.banner.show(&mut ui, cx, spare_place);
        let banner_shapes = ui.shapes.split_off(first_shape);
        let banner_widgets = mem::take(&mut ui.memory.widgets);
        self.screens.show(code, &mut ui, cx);
        ui.shapes.extend(banner_shapes);
        ui.memory.widgets.extend(banner_widgets);
        show_toast(&mut ui, cx, banner_place);
        veil_background(&mut ui, above_background, area, is_game_on_show);
        let mut has_place_moved = false;
        if is_game_on_show {
            has_place_moved = mem::replace(&mut self.panel_place, ui.panel_place) != ui.panel_place;
        }
        match ui.take(|event| event.nav) {
            Some(Nav::Back) => cx.ask(Request::Back),
            Some(nav) => ui.memory.navigate(nav),
            None => {}
        }
        // The banner was drawn first, so what has changed since needs another frame at once.
        let is_banner_stale =
            cx.banner_text() != banner_before || (has_place_moved && !banner_before.is_empty());
        let next_theme = ui.memory.tried_theme.as_ref().unwrap_or(cx.theme());
        let is_look_stale = !Rc::ptr_eq(next_theme, &ui.theme) || cx.revision() != revision;
        let wake = if is_banner_stale || is_look_stale {
            Some(now)
        } else {
            ui.wake
        };
        let Ui { shapes, typing, .. } = ui;
        *self.screens.memory_mut() = memory;
        if typing.field() != self.typing.field() {
            self.composition.clear();
        }
        self.typing = typing;
        Frame { shapes, wake }
    }

    fn report_saving(&mut self) {
        match self.cx.store().error() {
            Some(why) => {
                let problem =
                    format!("Your game is not saved yet, and saving is being retried: {why}");
                self.cx.report(Trouble::Saving, problem);
            }
            None => self.cx.clear(Trouble::Saving),
        }
    }
}
