//! Turns gamepads' buttons and sticks into inputs, and repeats a button that is held.

use std::time::{Duration, Instant};

use sdl2::controller::{Axis, Button};
use sdl2::event::{Event, EventType};
use sdl2::{GameControllerSubsystem, Sdl, sys};

use crate::board::Direction;
use crate::ui::input::{Input, Pad};

/// A stick or a trigger counts as pushed from when it has gone this far until it is back within `RELEASED`.
const PUSHED: f32 = 20_000.0;
const RELEASED: f32 = 11_000.0;
const REPEAT_AFTER: Duration = Duration::from_millis(320);
const REPEAT_EVERY: Duration = Duration::from_millis(110);

/// SDL cannot wait for a gamepad, and left to itself would ask every millisecond. So the game does the asking.
const POLL_IN_USE: Duration = Duration::from_millis(8);
/// Shorter than the quickest press, since some systems tell only what is down at the moment.
const POLL_AT_REST: Duration = Duration::from_millis(50);
const POLL_FOR_NEW: Duration = Duration::from_secs(3);
const RESTS_AFTER: Duration = Duration::from_secs(5);

pub struct Gamepads {
    /// `None` where gamepads cannot be used.
    subsystem: Option<GameControllerSubsystem>,
    /// By their instance ids.
    connected: Vec<u32>,
    has_focus: bool,
    polled_at: Instant,
    used_at: Option<Instant>,
    /// As it was when it was pushed, until it is back.
    stick: Option<Lean>,
    pulled_triggers: Vec<Pad>,
    held: Option<Held>,
}

struct Held {
    button: Pad,
    repeats_at: Instant,
}

#[derive(Clone, Copy)]
struct Lean {
    x: i16,
    y: i16,
}

impl Lean {
    /// Both axes at once, since their events come one by one and the first alone has the wrong angle.
    fn of_gamepad(id: u32) -> Self {
        // SAFETY: SDL checks the pointer, which is null for a gamepad that is not open.
        let read = |axis: Axis| unsafe {
            let pad = sys::SDL_GameControllerFromInstanceID(id as i32);
            sys::SDL_GameControllerGetAxis(pad, axis.to_ll())
        };
        Self {
            x: read(Axis::LeftX),
            y: read(Axis::LeftY),
        }
    }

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

impl Gamepads {
    pub fn new(sdl: &Sdl, now: Instant) -> Self {
        sdl2::hint::set("SDL_AUTO_UPDATE_JOYSTICKS", "0");
        Self {
            subsystem: sdl.game_controller().ok(),
            connected: Vec::new(),
            has_focus: true,
            polled_at: now,
            used_at: None,
            stick: None,
            pulled_triggers: Vec::new(),
            held: None,
        }
    }

    /// `None` while the window is in the background, where gamepads are for another program.
    pub fn polls_at(&self) -> Option<Instant> {
        if self.subsystem.is_none() || !self.has_focus {
            return None;
        }
        let is_in_use = self
            .used_at
            .is_some_and(|time| self.polled_at < time + RESTS_AFTER);
        let pause = if self.connected.is_empty() {
            POLL_FOR_NEW
        } else if is_in_use {
            POLL_IN_USE
        } else {
            POLL_AT_REST
        };
        Some(self.polled_at + pause)
    }

    /// Has SDL queue events for what has happened since the last time.
    pub fn poll_if_due(&mut self, now: Instant) {
        if let Some(subsystem) = &self.subsystem
            && self.polls_at().is_some_and(|time| now >= time)
        {
            subsystem.update();
            self.polled_at = now;
        }
    }

    pub fn note_focus(&mut self, has_focus: bool) {
        self.has_focus = has_focus;
        self.let_go();
        if let Some(subsystem) = &self.subsystem
            && let Ok(events) = subsystem.sdl().event()
        {
            // The system has kept what was pressed in the meantime.
            subsystem.update();
            events.flush_event(EventType::ControllerButtonDown);
            events.flush_event(EventType::ControllerAxisMotion);
        }
    }

    fn let_go(&mut self) {
        self.stick = None;
        self.pulled_triggers.clear();
        self.held = None;
    }

    pub fn input_for(&mut self, event: &Event, now: Instant) -> Option<Input> {
        if let Event::ControllerButtonUp { button, .. } = *event {
            let button = pad_button(button)?;
            self.release(button);
            return button.direction().map(|_| Input::PadUp(button));
        }
        let button = self.newly_pressed(event)?;
        self.used_at = Some(now);
        let repeats = button.direction().is_some() || matches!(button, Pad::B | Pad::X);
        self.held = repeats.then_some(Held {
            button,
            repeats_at: now + REPEAT_AFTER,
        });
        Some(Input::Pad {
            button,
            repeat: false,
        })
    }

    pub fn repeats_at(&self) -> Option<Instant> {
        self.held.as_ref().map(|held| held.repeats_at)
    }

    /// A held button, when it is time for it to repeat.
    pub fn repeat(&mut self, now: Instant) -> Option<Input> {
        let held = self.held.as_mut().filter(|held| now >= held.repeats_at)?;
        held.repeats_at = now + REPEAT_EVERY;
        self.used_at = Some(now);
        Some(Input::Pad {
            button: held.button,
            repeat: true,
        })
    }

    fn newly_pressed(&mut self, event: &Event) -> Option<Pad> {
        match *event {
            Event::ControllerButtonDown { button, .. } => return pad_button(button),
            Event::ControllerAxisMotion {
                which, axis, value, ..
            } => {
                return match axis {
                    Axis::LeftX | Axis::LeftY => self.move_stick(Lean::of_gamepad(which)),
                    Axis::TriggerLeft => self.move_trigger(Pad::LeftTrigger, value),
                    Axis::TriggerRight => self.move_trigger(Pad::RightTrigger, value),
                    Axis::RightX | Axis::RightY => None,
                };
            }
            Event::ControllerDeviceAdded { which, .. } => self.connected.extend(open(which)),
            Event::ControllerDeviceRemoved { which, .. } => {
                self.connected.retain(|&id| id != which);
                // SAFETY: SDL checks the pointer, which is null for a gamepad that was never opened.
                unsafe {
                    sys::SDL_GameControllerClose(sys::SDL_GameControllerFromInstanceID(
                        which as i32,
                    ));
                }
                self.let_go();
            }
            _ => {}
        }
        None
    }

    fn release(&mut self, button: Pad) {
        self.held.take_if(|held| held.button == button);
    }

    fn move_stick(&mut self, lean: Lean) -> Option<Pad> {
        if let Some(pushed) = self.stick {
            if lean.along(pushed) >= RELEASED {
                return None;
            }
            self.release(pushed.as_button());
        }
        self.stick = (lean.length() > PUSHED).then_some(lean);
        self.stick.map(Lean::as_button)
    }

    fn move_trigger(&mut self, trigger: Pad, value: i16) -> Option<Pad> {
        if f32::from(value) < RELEASED {
            self.pulled_triggers.retain(|&pulled| pulled != trigger);
        }
        if f32::from(value) <= PUSHED || self.pulled_triggers.contains(&trigger) {
            return None;
        }
        self.pulled_triggers.push(trigger);
        Some(trigger)
    }
}

/// Returns its instance id. The crate's way panics on a refusal whose text is not UTF-8.
fn open(index: u32) -> Option<u32> {
    // SAFETY: SDL checks the index, and it sends the event that has one only while its gamepads run.
    let id = unsafe {
        let pad = sys::SDL_GameControllerOpen(index as i32);
        sys::SDL_JoystickInstanceID(sys::SDL_GameControllerGetJoystick(pad))
    };
    id.try_into().ok()
}

fn pad_button(button: Button) -> Option<Pad> {
    Some(match button {
        Button::DPadLeft => Pad::Toward(Direction::Left),
        Button::DPadRight => Pad::Toward(Direction::Right),
        Button::DPadUp => Pad::Toward(Direction::Up),
        Button::DPadDown => Pad::Toward(Direction::Down),
        Button::A => Pad::A,
        Button::B => Pad::B,
        Button::X => Pad::X,
        Button::Y => Pad::Y,
        Button::Start => Pad::Start,
        Button::Back => Pad::Back,
        Button::LeftShoulder => Pad::LeftShoulder,
        Button::RightShoulder => Pad::RightShoulder,
        _ => return None,
    })
}
