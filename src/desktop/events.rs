//! Turns SDL's keyboard, mouse and window events into inputs. Touch arrives as the mouse.

use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::mouse::MouseButton;

use crate::config::keys::Key;
use crate::ui::input::Input;

/// `density` is the pixels for each of the window system's units.
pub fn input_for(event: Event, density: f32) -> Option<Input> {
    let point = |x: i32, y: i32| (x as f32 * density, y as f32 * density);
    let is_used = |button| matches!(button, MouseButton::Left | MouseButton::Right);
    Some(match event {
        Event::KeyDown {
            keycode,
            scancode,
            keymod,
            repeat,
            ..
        } => {
            let place = scancode.map_or("", Scancode::name).to_owned();
            let label = keycode.map_or_else(|| place.clone(), Keycode::name);
            let key = key_with(label, keymod);
            Input::Key { key, place, repeat }
        }
        Event::TextInput { text, .. } => Input::Text(text),
        Event::MouseButtonDown {
            mouse_btn, x, y, ..
        } if is_used(mouse_btn) => Input::Press {
            at: point(x, y),
            secondary: mouse_btn == MouseButton::Right,
        },
        Event::MouseButtonUp {
            mouse_btn, x, y, ..
        } if is_used(mouse_btn) => Input::Release(point(x, y)),
        Event::MouseMotion { x, y, .. } => Input::Move(point(x, y)),
        Event::MouseWheel { precise_y, .. } if precise_y != 0.0 => Input::Wheel(precise_y),
        Event::DropFile { filename, .. } => Input::Drop(filename.into()),
        Event::Window { win_event, .. } => match win_event {
            WindowEvent::FocusGained => Input::Focus(true),
            WindowEvent::FocusLost => Input::Focus(false),
            _ => return None,
        },
        _ => return None,
    })
}

fn key_with(label: String, held: Mod) -> Key {
    let is_character = label.chars().count() == 1;
    Key {
        name: if is_character {
            label.to_uppercase()
        } else {
            label
        },
        ctrl: held.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD),
        shift: held.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD),
        alt: held.intersects(Mod::LALTMOD),
    }
}
