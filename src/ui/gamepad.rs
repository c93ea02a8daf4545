//! Turns a gamepad's buttons, stick and triggers into inputs, and repeats a button that is held.

use std::time::Duration;

use super::input::{Input, Pad};
use crate::platform::time::Instant;

/// A stick or a trigger counts as pushed from when it has gone this far until it is back within `RELEASED`.
const PUSHED: f32 = 20_000.0;
const RELEASED: f32 = 11_000.0;
const REPEAT_AFTER: Duration = Duration::from_millis(320);
const REPEAT_EVERY: Duration = Duration::from_millis(110);

/// The default has nothing held.
#[derive(Default)]
pub struct Gamepad {
    /// As it was when it was pushed, until it is back.
    stick: Option<Lean>,
    pulled_triggers: Vec<Pad>,
    held: Option<Held>,
}

struct Held {
    button: Pad,
    repeats_at: Instant,
}

/// To the right, and down.
#[derive(Clone, Copy)]
pub struct Lean {
    pub x: i16,
    pub y: i16,
}

impl Lean {
    fn length(self) -> f32 {
        f32::from(self.x).hypot(self.y.into())
    }

    /// How far it goes the way that `other` does.
    fn along(self, other: Self) -> f32 {
        let product = |a: i16, b: i16| f32::from(a) * f32::from(b);
        (product(self.x, other.x) + product(self.y, other.y)) / other.length()
    }

    fn as_button(self) -> Pad {
        Pad::Stick {
            x: self.x,
            y: self.y,
        }
    }
}

impl Gamepad {
    pub fn press(&mut self, button: Pad, now: Instant) -> Input {
        let repeats = button.direction().is_some() || matches!(button, Pad::B | Pad::X);
        self.held = repeats.then_some(Held {
            button,
            repeats_at: now + REPEAT_AFTER,
        });
        Input::Pad {
            button,
            repeat: false,
        }
    }

    pub fn release(&mut self, button: Pad) -> Option<Input> {
        self.held.take_if(|held| held.button == button);
        button.direction().map(|_| Input::PadUp(button))
    }

    pub fn move_stick(&mut self, lean: Lean, now: Instant) -> Option<Input> {
        if let Some(pushed) = self.stick {
            if lean.along(pushed) >= RELEASED {
                return None;
            }
            self.release(pushed.as_button());
        }
        self.stick = (lean.length() > PUSHED).then_some(lean);
        Some(self.press(self.stick?.as_button(), now))
    }

    pub fn move_trigger(&mut self, trigger: Pad, value: i16, now: Instant) -> Option<Input> {
        if f32::from(value) < RELEASED {
            self.pulled_triggers.retain(|&pulled| pulled != trigger);
        }
        if f32::from(value) <= PUSHED || self.pulled_triggers.contains(&trigger) {
            return None;
        }
        self.pulled_triggers.push(trigger);
        Some(self.press(trigger, now))
    }

    pub fn repeats_at(&self) -> Option<Instant> {
        self.held.as_ref().map(|held| held.repeats_at)
    }

    /// A held button, when it is time for it to repeat.
    pub fn repeat(&mut self, now: Instant) -> Option<Input> {
        let held = self.held.as_mut().filter(|held| now >= held.repeats_at)?;
        held.repeats_at = now + REPEAT_EVERY;
        Some(Input::Pad {
            button: held.button,
            repeat: true,
        })
    }
}
