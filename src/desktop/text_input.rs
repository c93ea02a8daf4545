//! The system's text input. While it is on, an input method can take any key, so it is on only for a text field.

use std::time::{Duration, Instant};

use sdl2::VideoSubsystem;
use sdl2::keyboard::TextInputUtil;
use sdl2::rect::Rect;

use crate::config::keys::{Layout, Stroke};
use crate::ui::paint::Bounds;
use crate::ui::shell::Typing;

/// On Linux SDL does not wake for an input method's answers, so they are asked for this often while one is due.
const POLL_EVERY: Duration = Duration::from_millis(30);

pub struct TextInput {
    sdl: TextInputUtil,
    /// What it is on for.
    serves: Typing,
}

impl TextInput {
    pub fn new(video: &VideoSubsystem) -> Self {
        let sdl = video.text_input();
        // SDL starts with it on.
        sdl.stop();
        Self {
            sdl,
            serves: Typing::Nothing,
        }
    }

    fn is_on(&self) -> bool {
        self.serves != Typing::Nothing
    }

    /// `density` is the pixels for each of the window system's units.
    pub fn follow(&mut self, typing: &Typing, layout: &Layout, density: f32) {
        let wanted = match typing {
            Typing::Symbols if layout.knows_shifted_symbols() => &Typing::Nothing,
            other => other,
        };
        if self.serves == *wanted {
            return;
        }
        // Stopping drops what was being composed for another field.
        let goes_on =
            self.is_on() && wanted.field().is_some() && wanted.field() == self.serves.field();
        if self.is_on() && !goes_on {
            self.sdl.stop();
        }
        self.serves = wanted.clone();
        if let Typing::Text { caret, .. } = wanted {
            self.sdl.set_rect(in_window_units(*caret, density));
        }
        if self.is_on() && !goes_on {
            self.sdl.start();
        }
    }

    /// What `stroke` types, if the system will not say so itself.
    pub fn text_of(&self, stroke: &Stroke, layout: &Layout) -> Option<String> {
        let symbol = layout.typed_by(stroke).filter(|_| !self.is_on())?;
        Some(symbol.into())
    }

    pub fn polls_at(is_composing: bool, now: Instant) -> Option<Instant> {
        is_composing.then(|| now + POLL_EVERY)
    }
}

fn in_window_units(pixels: Bounds, density: f32) -> Rect {
    let units = |pixels: i32| (pixels as f32 / density) as i32;
    Rect::new(
        units(pixels.left),
        units(pixels.top),
        units(pixels.width()) as u32,
        units(pixels.height()) as u32,
    )
}
