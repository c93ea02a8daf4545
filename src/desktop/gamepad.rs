//! SDL's gamepads, which must be asked for their news.

use std::time::{Duration, Instant};

use sdl2::controller::{Axis, Button};
use sdl2::event::{Event, EventType};
use sdl2::{GameControllerSubsystem, Sdl, sys};

use crate::board::Direction;
use crate::ui::gamepad::{Gamepad, Lean};
use crate::ui::input::{Input, Pad};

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
    /// All of them count as one.
    pad: Gamepad,
}

/// Both axes at once, since their events come one by one and the first alone has the wrong angle.
fn lean_of(id: u32) -> Lean {
    // SAFETY: SDL checks the pointer, which is null for a gamepad that is not open.
    let read = |axis: Axis| unsafe {
        let pad = sys::SDL_GameControllerFromInstanceID(id as i32);
        sys::SDL_GameControllerGetAxis(pad, axis.to_ll())
    };
    Lean {
        x: read(Axis::LeftX),
        y: read(Axis::LeftY),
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
            pad: Gamepad::default(),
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
        self.pad = Gamepad::default();
        if let Some(subsystem) = &self.subsystem
            && let Ok(events) = subsystem.sdl().event()
        {
            // The system has kept what was pressed in the meantime.
            subsystem.update();
            events.flush_event(EventType::ControllerButtonDown);
            events.flush_event(EventType::ControllerAxisMotion);
        }
    }

    pub fn input_for(&mut self, event: &Event, now: Instant) -> Option<Input> {
        if let Event::ControllerButtonUp { button, .. } = *event {
            return self.pad.release(pad_button(button)?);
        }
        let input = self.newly_pressed(event, now)?;
        self.used_at = Some(now);
        Some(input)
    }

    pub fn repeats_at(&self) -> Option<Instant> {
        self.pad.repeats_at()
    }

    /// A held button, when it is time for it to repeat.
    pub fn repeat(&mut self, now: Instant) -> Option<Input> {
        let input = self.pad.repeat(now)?;
        self.used_at = Some(now);
        Some(input)
    }

    fn newly_pressed(&mut self, event: &Event, now: Instant) -> Option<Input> {
        match *event {
            Event::ControllerButtonDown { button, .. } => {
                return Some(self.pad.press(pad_button(button)?, now));
            }
            Event::ControllerAxisMotion {
                which, axis, value, ..
            } => {
                return match axis {
                    Axis::LeftX | Axis::LeftY => self.pad.move_stick(lean_of(which), now),
                    Axis::TriggerLeft => self.pad.move_trigger(Pad::LeftTrigger, value, now),
                    Axis::TriggerRight => self.pad.move_trigger(Pad::RightTrigger, value, now),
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
                self.pad = Gamepad::default();
            }
            _ => {}
        }
        None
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
