//! One pass over a screen: its event, its time and the shapes that it has listed so far.

use std::rc::Rc;
use std::time::Duration;

use super::focus::WidgetMemory;
use crate::color::Color;
use crate::config::theme::Theme;
use crate::platform::clipboard::Clipboard;
use crate::platform::time::Instant;
use crate::ui::geometry::{Point, Rect};
use crate::ui::input::{Input, InputEvent};
use crate::ui::paint::sprites::Sprites;
use crate::ui::paint::{Bounds, DrawnShape, Fonts, Pictures};

/// The height of a control.
pub const ROW: f32 = 42.0;
/// The space between two controls.
pub const GAP: f32 = 8.0;

/// The mouse or a finger, in layout units.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub at: Option<Point>,
    /// Where the button that is held went down.
    pub pressed_at: Option<Point>,
    pub secondary: bool,
    /// The press has become a drag, so letting go clicks nothing.
    pub is_dragging: bool,
}

/// What a screen wants of the text that keys type.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Typing {
    #[default]
    Nothing,
    /// Single symbols, for which no input method is needed.
    Symbols,
    /// A text field has the focus. `caret` is in pixels.
    Text { field: String, caret: Bounds },
}

impl Typing {
    /// Whether what `input` types is wanted, and so comes before a command that has the same key.
    pub fn wants(&self, input: &Input) -> bool {
        match self {
            Self::Text { .. } => true,
            // The keypad's digits are also moves.
            Self::Symbols => {
                matches!(input, Input::Key { stroke, .. } if stroke.place.starts_with("Keypad"))
            }
            Self::Nothing => false,
        }
    }

    /// The name of the text field that has the focus.
    pub fn field(&self) -> Option<&str> {
        match self {
            Self::Text { field, .. } => Some(field),
            Self::Nothing | Self::Symbols => None,
        }
    }
}

pub struct Ui<'a> {
    pub shapes: Vec<DrawnShape>,
    pub fonts: &'a mut Fonts,
    pub sprites: &'a mut Sprites,
    pub pictures: &'a mut Pictures,
    pub clipboard: &'a dyn Clipboard,
    pub theme: Rc<Theme>,
    pub memory: &'a mut WidgetMemory,
    pub pointer: &'a mut Pointer,
    /// Until something takes it.
    pub event: Option<InputEvent>,
    /// What an input method has so far, for the field that has the focus.
    pub composition: &'a str,
    pub typing: Typing,
    /// Pixels for each layout unit.
    pub scale: f32,
    /// How many times its usual size `ui_scale` has made everything. Text that is short of room gives that up.
    pub enlargement: f32,
    pub clip: Bounds,
    /// What is left of the window for the screen.
    pub area: Rect,
    /// A frame is drawn for the moment when it will be seen, so the next pass can have an earlier time.
    pub now: Instant,
    /// When the picture next changes by itself.
    pub wake: Option<Instant>,
    pub opacity: f32,
    pub message_place: MessagePlace,
    /// What a game's screen can spare for a card or the banner, without its board moving or being covered.
    pub panel_place: Option<Rect>,
}

/// Where the screen wants short messages, clear of any board.
#[derive(Clone, Copy)]
pub struct MessagePlace {
    pub rect: Rect,
    /// A message hides what is there with this colour.
    pub ground: Color,
}

/// Pixels for each layout unit. Layouts are made for 540 by 704 units, or 900 by 560 side by side, and bear a
/// third less.
pub fn scale_for(size: Bounds, ui_scale: f32) -> f32 {
    let to_fit =
        |width: f32, height: f32| (size.width() as f32 / width).min(size.height() as f32 / height);
    let usual = to_fit(540.0, 704.0).max(to_fit(900.0, 560.0).min(1.0));
    let largest = to_fit(360.0, 470.0).max(to_fit(700.0, 400.0));
    (usual * ui_scale).min(largest).max(0.05)
}

impl Ui<'_> {
    /// In layout units.
    pub fn pixel(&self) -> f32 {
        1.0 / self.scale
    }

    /// For a place that lies on the window's background.
    pub fn put_messages_in(&mut self, rect: Rect) {
        self.message_place = MessagePlace {
            rect,
            ground: self.theme.background.opaque(),
        };
    }

    /// The colour that a card comes to.
    pub fn panel_ground(&self) -> Color {
        self.theme.panel.over(self.theme.background).opaque()
    }

    pub fn text_on_panel(&self) -> Color {
        self.theme.text.readable_on(self.panel_ground())
    }

    /// For small print on a card.
    pub fn muted_on_panel(&self) -> Color {
        self.theme.muted_text.readable_on(self.panel_ground())
    }

    /// Asks for a frame at `time`, or sooner.
    pub fn wake_at(&mut self, time: Instant) {
        self.wake = Some(self.wake.map_or(time, |earlier| earlier.min(time)));
    }

    /// Returns what `draw` does, and whether what it drew will go on changing.
    pub fn watch_for_motion<R>(&mut self, draw: impl FnOnce(&mut Self) -> R) -> (R, bool) {
        let earlier = self.wake.take();
        let result = draw(self);
        let is_moving = self.wake.is_some();
        if let Some(time) = earlier {
            self.wake_at(time);
        }
        (result, is_moving)
    }

    /// How far something that begins at `start` has come, from 0 to 1. Frames keep coming until it ends.
    pub fn progress(&mut self, start: Instant, length: Duration) -> f32 {
        if self.now < start {
            self.wake_at(start);
            return 0.0;
        }
        let elapsed = self.now - start;
        if elapsed >= length {
            return 1.0;
        }
        self.wake_at(self.now);
        elapsed.div_duration_f32(length)
    }
}
