//! Turns SDL's events into inputs. Touch arrives as the mouse.

use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::Mod;
use sdl2::mouse::MouseButton;
use sdl2::{GameControllerSubsystem, Sdl};

use crate::board::Direction;
use crate::config::keys::Key;
use crate::ui::input::{Input, Pad};

/// A stick counts as pushed past the first of these, and as let go within the second.
const STICK: (i32, i32) = (20_000, 11_000);
const REPEAT_AFTER: f64 = 320.0;
const REPEAT_EVERY: f64 = 110.0;

pub struct Devices {
    /// `None` where gamepads cannot be used.
    subsystem: Option<GameControllerSubsystem>,
    pads: Vec<GameController>,
    stick: (i32, i32),
    pushed: Option<Direction>,
    /// The button that is held, and when it next repeats.
    held: Option<(Pad, f64)>,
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

impl Devices {
    pub fn new(sdl: &Sdl) -> Self {
        Self {
            subsystem: sdl.game_controller().ok(),
            pads: Vec::new(),
            stick: (0, 0),
            pushed: None,
            held: None,
        }
    }

    /// `density` is the pixels for each of the window system's units.
    pub fn translate(&mut self, event: Event, density: f32, now: f64) -> Option<Input> {
        let point = |x: i32, y: i32| (x as f32 * density, y as f32 * density);
        Some(match event {
            Event::KeyDown {
                keycode,
                scancode,
                keymod,
                repeat,
                ..
            } => {
                let place = scancode
                    .map(|code| code.name().to_owned())
                    .unwrap_or_default();
                let name = keycode.map_or(place.clone(), |code| code.name());
                let ctrl =
                    keymod.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD);
                let (shift, alt) = (
                    keymod.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD),
                    keymod.intersects(Mod::LALTMOD),
                );
                let name = if name.chars().count() == 1 {
                    name.to_uppercase()
                } else {
                    name
                };
                Input::Key {
                    key: Key {
                        name,
                        ctrl,
                        shift,
                        alt,
                    },
                    place,
                    repeat,
                }
            }
            Event::TextInput { text, .. } => Input::Text(text),
            Event::MouseButtonDown {
                mouse_btn: button @ (MouseButton::Left | MouseButton::Right),
                x,
                y,
                ..
            } => Input::Press {
                at: point(x, y),
                secondary: button == MouseButton::Right,
            },
            Event::MouseButtonUp {
                mouse_btn: MouseButton::Left | MouseButton::Right,
                x,
                y,
                ..
            } => Input::Release(point(x, y)),
            Event::MouseMotion { x, y, .. } => Input::Move(point(x, y)),
            Event::MouseWheel { precise_y, .. } if precise_y != 0.0 => Input::Wheel(precise_y),
            Event::DropFile { filename, .. } => Input::Drop(filename.into()),
            Event::Window {
                win_event: WindowEvent::FocusGained,
                ..
            } => Input::Focus(true),
            Event::Window {
                win_event: WindowEvent::FocusLost,
                ..
            } => Input::Focus(false),
            other => {
                let button = self.pad_press(other)?;
                self.held = matches!(button, Pad::Toward(_) | Pad::B | Pad::X)
                    .then_some((button, now + REPEAT_AFTER));
                Input::Pad {
                    button,
                    repeat: false,
                }
            }
        })
    }

    fn pad_press(&mut self, event: Event) -> Option<Pad> {
        match event {
            Event::ControllerButtonDown { button, .. } => return pad_button(button),
            Event::ControllerButtonUp { button, .. } => {
                self.held = self.held.filter(|held| Some(held.0) != pad_button(button));
            }
            Event::ControllerDeviceAdded { which, .. } => {
                self.pads.extend(self.subsystem.as_ref()?.open(which))
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.pads.retain(|pad| pad.instance_id() != which);
                (self.stick, self.pushed, self.held) = Default::default();
            }
            Event::ControllerAxisMotion {
                axis: axis @ (Axis::LeftX | Axis::LeftY),
                value,
                ..
            } => {
                *if axis == Axis::LeftX {
                    &mut self.stick.0
                } else {
                    &mut self.stick.1
                } = value.into();
                let along =
                    |way: Direction| way.offset().0 * self.stick.0 + way.offset().1 * self.stick.1;
                if let Some(way) = self.pushed.take_if(|way| along(*way) < STICK.1) {
                    self.held.take_if(|held| held.0 == Pad::Toward(way));
                }
                let strongest = Direction::ALL.into_iter().max_by_key(|&way| along(way));
                let way = strongest.filter(|&way| along(way) > STICK.0 && self.pushed.is_none())?;
                self.pushed = Some(way);
                return Some(Pad::Toward(way));
            }
            _ => {}
        }
        None
    }

    pub fn repeats_at(&self) -> Option<f64> {
        self.held.map(|(_, time)| time)
    }

    /// A held button, when it is time for it to repeat.
    pub fn repeat(&mut self, now: f64) -> Option<Input> {
        let (button, time) = self.held.as_mut().filter(|(_, time)| now + 1.0 >= *time)?;
        *time = now + REPEAT_EVERY;
        Some(Input::Pad {
            button: *button,
            repeat: true,
        })
    }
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

        let (mut devices, mut pump) = (Devices::new(&sdl), sdl.event_pump().unwrap());
        let mut pressed = |devices: &mut Devices| -> Vec<Input> {
            pump.poll_iter()
                .filter_map(|event| devices.translate(event, 1.0, 0.0))
                .collect()
        };
        let pad = |button, repeat| Input::Pad { button, repeat };
        let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        // SAFETY: SDL is running on this thread, and the joystick is used only until it is detached.
        unsafe {
            let index = sys::SDL_JoystickAttachVirtual(kind, 6, 15, 0);
            assert_eq!((pressed(&mut devices), devices.pads.len()), (vec![], 1));
            let joystick = sys::SDL_JoystickOpen(index);
            sys::SDL_JoystickSetVirtualButton(joystick, Button::B as i32, 1);
            assert_eq!(pressed(&mut devices), [pad(Pad::B, false)]);
            assert_eq!(
                (devices.repeat(100.0), devices.repeat(400.0)),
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
                    pressed(&mut devices),
                    Vec::from_iter(wanted.then(|| pad(Pad::Toward(Direction::Left), false)))
                );
            }
            sys::SDL_JoystickDetachVirtual(index);
        }
        pressed(&mut devices);
        assert_eq!((devices.pads.len(), devices.repeats_at()), (0, None));
    }
}
