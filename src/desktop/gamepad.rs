//! Turns gamepads' buttons and sticks into inputs, and repeats a button that is held.

use std::time::{Duration, Instant};

use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;
use sdl2::{GameControllerSubsystem, Sdl};

use crate::board::Direction;
use crate::ui::input::{Input, Pad};

/// A stick counts as pushed from when it leans this far until it is back within `STICK_RELEASED`.
const STICK_PUSHED: i32 = 20_000;
const STICK_RELEASED: i32 = 11_000;
const REPEAT_AFTER: Duration = Duration::from_millis(320);
const REPEAT_EVERY: Duration = Duration::from_millis(110);

pub struct Gamepads {
    /// `None` where gamepads cannot be used.
    subsystem: Option<GameControllerSubsystem>,
    connected: Vec<GameController>,
    stick: Stick,
    held: Option<Held>,
}

struct Held {
    button: Pad,
    repeats_at: Instant,
}

#[derive(Default)]
struct Stick {
    x: i32,
    y: i32,
    pushed: Option<Direction>,
}

impl Stick {
    fn lean_toward(&self, direction: Direction) -> i32 {
        let (dx, dy) = direction.offset();
        dx * self.x + dy * self.y
    }
}

impl Gamepads {
    pub fn new(sdl: &Sdl) -> Self {
        Self {
            subsystem: sdl.game_controller().ok(),
            connected: Vec::new(),
            stick: Stick::default(),
            held: None,
        }
    }

    pub fn input_for(&mut self, event: &Event, now: Instant) -> Option<Input> {
        let button = self.newly_pressed(event)?;
        let repeats = matches!(button, Pad::Toward(_) | Pad::B | Pad::X);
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
        Some(Input::Pad {
            button: held.button,
            repeat: true,
        })
    }

    fn newly_pressed(&mut self, event: &Event) -> Option<Pad> {
        match *event {
            Event::ControllerButtonDown { button, .. } => return pad_button(button),
            Event::ControllerAxisMotion { axis, value, .. } => return self.move_stick(axis, value),
            Event::ControllerButtonUp { button, .. } => self.release(pad_button(button)?),
            Event::ControllerDeviceAdded { which, .. } => {
                let pad = self.subsystem.as_ref()?.open(which).ok()?;
                self.connected.push(pad);
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.connected.retain(|pad| pad.instance_id() != which);
                self.stick = Stick::default();
                self.held = None;
            }
            _ => {}
        }
        None
    }

    fn release(&mut self, button: Pad) {
        self.held.take_if(|held| held.button == button);
    }

    fn move_stick(&mut self, axis: Axis, value: i16) -> Option<Pad> {
        match axis {
            Axis::LeftX => self.stick.x = value.into(),
            Axis::LeftY => self.stick.y = value.into(),
            _ => return None,
        }
        if let Some(direction) = self.stick.pushed {
            if self.stick.lean_toward(direction) >= STICK_RELEASED {
                return None;
            }
            self.release(Pad::Toward(direction));
        }
        self.stick.pushed = Direction::ALL
            .into_iter()
            .filter(|&direction| self.stick.lean_toward(direction) > STICK_PUSHED)
            .max_by_key(|&direction| self.stick.lean_toward(direction));
        self.stick.pushed.map(Pad::Toward)
    }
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

#[cfg(test)]
mod tests {
    use sdl2::keyboard::Keycode;
    use sdl2::sys;

    use super::*;
    use crate::config::keys::NAMED_KEYS;

    /// One test, because SDL can be started on only one thread.
    #[test]
    fn sdl_knows_the_key_names_and_a_gamepad_can_come_and_go() {
        sdl2::hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
        let sdl = sdl2::init().unwrap();
        for name in NAMED_KEYS.split(',') {
            assert_eq!(Keycode::from_name(name).unwrap().name(), name);
        }
        if cfg!(target_os = "linux") {
            let drivers: Vec<&str> = sdl2::video::drivers()
                .chain(sdl2::audio::drivers())
                .collect();
            assert!(
                ["x11", "wayland", "alsa"]
                    .iter()
                    .all(|name| drivers.contains(name)),
                "{drivers:?}"
            );
        }

        let mut pads = Gamepads::new(&sdl);
        let mut pump = sdl.event_pump().unwrap();
        let start = Instant::now();
        let mut pressed = |pads: &mut Gamepads| -> Vec<Input> {
            pump.poll_iter()
                .filter_map(|event| pads.input_for(&event, start))
                .collect()
        };
        let pad = |button, repeat| Input::Pad { button, repeat };
        let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        // SAFETY: SDL is running on this thread, and the joystick is used only until it is detached.
        unsafe {
            let index = sys::SDL_JoystickAttachVirtual(kind, 6, 15, 0);
            assert_eq!((pressed(&mut pads), pads.connected.len()), (vec![], 1));
            let joystick = sys::SDL_JoystickOpen(index);
            sys::SDL_JoystickSetVirtualButton(joystick, Button::B as i32, 1);
            assert_eq!(pressed(&mut pads), [pad(Pad::B, false)]);
            assert_eq!(
                (
                    pads.repeat(start + REPEAT_EVERY),
                    pads.repeat(start + REPEAT_AFTER)
                ),
                (None, Some(pad(Pad::B, true)))
            );
            sys::SDL_JoystickSetVirtualButton(joystick, Button::B as i32, 0);
            for (value, wanted) in [
                (-30_000, true),
                (-25_000, false),
                (0, false),
                (-30_000, true),
            ] {
                sys::SDL_JoystickSetVirtualAxis(joystick, 0, value);
                assert_eq!(
                    pressed(&mut pads),
                    Vec::from_iter(wanted.then(|| pad(Pad::Toward(Direction::Left), false)))
                );
            }
            sys::SDL_JoystickDetachVirtual(index);
        }
        pressed(&mut pads);
        assert_eq!((pads.connected.len(), pads.repeats_at()), (0, None));
    }
}
