//! The window in a page: events in, and frames out.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::address::{Address, Opening};
use super::canvas::Canvas;
use super::clipboard::PageClipboard;
use super::gamepad::{PageGamepad, Posture};
use super::keyboard::KeyEvent;
use super::sound;
use crate::app::parcel::Parcel;
use crate::color::Color;
use crate::config::keys::Layout;
use crate::platform::page;
use crate::platform::time::Instant;
use crate::ui::input::Input;
use crate::ui::messages::Trouble;
use crate::ui::paint::Bounds;
use crate::ui::shell::{ReadyLaunch, Shell, Typing};
use crate::ui::words::{Speech, title_of};

/// A layout unit is at least this many of CSS's pixels, where there is room.
const LEAST_UNIT: f32 = 0.95;
/// In layout units. In a lower window a sidebar would not fit, and the board would be tiny.
const LEAST_HEIGHT: f32 = 500.0;
/// A frame is drawn as it will be when it is seen.
const UNTIL_SEEN: Duration = Duration::from_millis(8);
const CONSOLE_LINES: usize = 40;

/// Points are in the canvas's pixels.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Event {
    Resize {
        width: i32,
        height: i32,
        density: f32,
    },
    KeyDown(KeyEvent),
    KeyUp(KeyEvent),
    /// What keys type, for the few browsers that tell.
    Layout(Vec<KeyEvent>),
    Text(String),
    Composition(String),
    Press {
        at: (f32, f32),
        secondary: bool,
    },
    Move((f32, f32)),
    Release((f32, f32)),
    Wheel(f32),
    Gamepad(Posture),
    Drop(PathBuf),
    Pasted,
    Focus(bool),
    Dark(bool),
    Fullscreen(bool),
    /// The config or a mod has changed.
    Edited,
    UnusableSound {
        r#mod: String,
        name: String,
        why: String,
    },
}

pub struct Session {
    pub shell: Shell,
    pub guest: Option<Parcel>,
    canvas: Canvas,
    layout: Layout,
    gamepad: PageGamepad,
}

impl Session {
    pub fn open(address: &Address, parcel: &[u8]) -> anyhow::Result<Self> {
        let Opening {
            launch,
            guest,
            refusals,
        } = address.open(parcel);
        launch.workspace.create_config()?;
        let layout = Layout::us().clone();
        let waker = Arc::new(|| page::tell("wake", json!({})));
        let mut shell = Shell::launch(
            ReadyLaunch::new(launch)?,
            Box::new(PageClipboard),
            &layout,
            waker,
        )?;
        shell.cx.warn_of(refusals);
        Ok(Self {
            shell,
            guest,
            canvas: Canvas::default(),
            layout,
            gamepad: PageGamepad::default(),
        })
    }

    pub fn handle(&mut self, event: Event) {
        let now = Instant::now();
        for input in self.inputs_for(event, now) {
            self.shell.handle(input, now);
        }
        sound::play(&mut self.shell.cx);
    }

    /// What is no input is dealt with here.
    fn inputs_for(&mut self, event: Event, now: Instant) -> Vec<Input> {
        let cx = &mut self.shell.cx;
        match event {
            Event::KeyDown(key) => return self.inputs_for_key(&key),
            Event::KeyUp(key) => return vec![Input::KeyUp(key.stroke())],
            Event::Text(text) => return vec![Input::Text(text)],
            Event::Composition(text) => return vec![Input::Composition(text)],
            Event::Press { at, secondary } => return vec![Input::Press { at, secondary }],
            Event::Move(at) => return vec![Input::Move(at)],
            Event::Release(at) => return vec![Input::Release(at)],
            Event::Wheel(turn) => return vec![Input::Wheel(turn)],
            Event::Gamepad(posture) => return self.gamepad.follow(posture, now),
            Event::Drop(path) => return vec![Input::Drop(path)],
            Event::Pasted => return vec![Input::Pasted],
            Event::Focus(has_focus) => return vec![Input::Focus(has_focus)],
            Event::Resize {
                width,
                height,
                density,
            } => self.resize(Bounds::sized(width, height), density),
            Event::Layout(keys) => self.learn(&keys),
            Event::Dark(is_dark) => cx.follow_desktop(is_dark),
            Event::Fullscreen(is_on) => cx.set(&["window", "fullscreen"], is_on),
            Event::Edited => cx.reload(),
            Event::UnusableSound { r#mod, name, why } => {
                cx.report_unusable_sound(&r#mod, &name, &why)
            }
        }
        Vec::new()
    }

    fn resize(&mut self, size: Bounds, density: f32) {
        self.canvas.resize(size);
        self.shell.resize(size);
        let least_scale = (LEAST_UNIT * density).min(size.height() as f32 / LEAST_HEIGHT);
        self.shell.keep_scale_above(least_scale);
    }

    fn learn(&mut self, keys: &[KeyEvent]) {
        for key in keys {
            key.teach(&mut self.layout);
        }
        self.shell.cx.follow_layout(&self.layout);
    }

    /// A text field gets its text from the page's own, which input methods and phones' keyboards need.
    fn inputs_for_key(&mut self, key: &KeyEvent) -> Vec<Input> {
        self.learn(std::slice::from_ref(key));
        let mut inputs = vec![Input::Key {
            stroke: key.stroke(),
            repeat: key.repeat,
        }];
        if *self.shell.typing() == Typing::Symbols {
            inputs.extend(key.symbol().map(|symbol| Input::Text(symbol.into())));
        }
        inputs
    }

    /// Draws one, and says in how many milliseconds the next is due, and where text is being typed.
    pub fn frame(&mut self) -> Json {
        let now = Instant::now();
        let frame = self.shell.frame(now + UNTIL_SEEN);
        self.canvas.draw(&frame.shapes);
        sound::play(&mut self.shell.cx);
        let caret = match self.shell.typing() {
            Typing::Text { caret, .. } => json!([caret.left, caret.top]),
            Typing::Nothing | Typing::Symbols => Json::Null,
        };
        let wait = frame
            .wake
            .map(|time| time.saturating_duration_since(now + UNTIL_SEEN));
        json!({ "wait": wait.map(|it| it.as_secs_f64() * 1000.0), "caret": caret })
    }

    /// What the rest of the page follows.
    pub fn status(&self) -> Json {
        let cx = &self.shell.cx;
        let theme = cx.theme();
        let css = |color: Color| {
            let Color { r, g, b, .. } = color.over(theme.background.opaque());
            format!("#{r:02x}{g:02x}{b:02x}")
        };
        let is_about_files =
            |trouble: &Trouble| !matches!(trouble, Trouble::Saving | Trouble::Other);
        let faults = cx
            .troubles()
            .iter()
            .filter(|(trouble, _)| is_about_files(trouble));
        let guest = self
            .guest
            .as_ref()
            .and_then(|it| cx.workspace().catalog.get(&it.id));
        let printed = cx.console_lines();
        json!({
            "title": self.shell.title(),
            "narration": self.shell.narration(),
            "language": Speech::current().language.to_string(),
            "isDark": theme.background.is_dark(),
            "colors": {
                "background": css(theme.background),
                "text": css(theme.text),
                "muted": css(theme.muted_text),
                "panel": css(theme.panel),
                "panel-text": css(theme.text_on(theme.panel)),
                "accent": css(theme.accent),
                "accent-text": css(theme.text_on(theme.accent)),
                "danger": css(theme.danger),
            },
            "fullscreen": cx.config().fullscreen,
            "revision": cx.revision(),
            "configFile": cx.workspace().paths.config_file,
            "guest": guest.map(|it| json!({ "id": it.id, "title": title_of(it) })),
            "faults": Vec::from_iter(faults.map(|(_, text)| text)),
            "printed": Vec::from_iter(printed.iter().skip(printed.len().saturating_sub(CONSOLE_LINES))),
        })
    }
}
