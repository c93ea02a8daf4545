//! Turns SDL's mouse events into inputs. Touch arrives as the mouse.

use sdl2::event::Event;
use sdl2::mouse::MouseButton;

use crate::ui::input::Input;

/// `density` is the pixels for each of the window system's units.
pub fn input_for(event: Event, density: f32) -> Option<Input> {
    let point = |x: i32, y: i32| (x as f32 * density, y as f32 * density);
    let is_used = |button| matches!(button, MouseButton::Left | MouseButton::Right);
    Some(match event {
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
        _ => return None,
    })
}
