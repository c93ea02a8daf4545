//! Immediate-mode widgets: one pass over a screen both handles an event and lists the frame's shapes.

mod controls;
mod field;
mod focus;
mod text;

use std::rc::Rc;
use std::time::Duration;

pub use controls::{Button, GAP, ROW};
pub use focus::Memory;
pub use text::Style;

use super::geometry::{Point, Rect};
use super::input::{Event, Input, Nav};
use super::paint::sprites::{Sprites, Symbol};
use super::paint::{Bounds, Fonts, Form, Shape, Sprite};
use crate::color::Color;
use crate::config::keys::Command;
use crate::config::theme::Theme;
use crate::platform::clipboard::Clipboard;
use crate::platform::time::Instant;

/// In layout units.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub at: Option<Point>,
    /// Where the button that is held went down.
    pub pressed_at: Option<Point>,
    pub secondary: bool,
    /// The press has become a drag, so letting go clicks nothing.
    pub is_dragging: bool,
}

pub struct Ui<'a> {
    pub shapes: Vec<Shape>,
    pub fonts: &'a mut Fonts,
    pub sprites: &'a mut Sprites,
    pub clipboard: &'a dyn Clipboard,
    pub theme: Rc<Theme>,
    pub memory: &'a mut Memory,
    pub pointer: &'a mut Pointer,
    /// Until something takes it.
    pub event: Option<Event>,
    /// Pixels for each layout unit.
    pub scale: f32,
    pub clip: Bounds,
    /// What is left of the window for the screen.
    pub area: Rect,
    /// A frame is drawn for the moment when it will be seen, so the next pass can have an earlier time.
    pub now: Instant,
    /// When the picture next changes by itself.
    pub wake: Option<Instant>,
    pub opacity: f32,
    /// Short messages stay above this, clear of the buttons.
    pub toast_floor: f32,
}

/// Layouts need at least 540 by 704 units, or 900 by 560 side by side.
pub fn scale_for(size: Bounds) -> f32 {
    let (width, height) = (size.width() as f32, size.height() as f32);
    let upright = (width / 540.0).min(height / 704.0);
    upright
        .max((width / 900.0).min(height / 560.0).min(1.0))
        .max(0.05)
}

impl Ui<'_> {
    pub fn pixel(&self) -> f32 {
        1.0 / self.scale
    }

    fn bounds(&self, rect: Rect) -> Bounds {
        let at = |units: f32| (units * self.scale).round().clamp(-1e6, 1e6) as i32;
        Bounds {
            left: at(rect.x),
            top: at(rect.y),
            right: at(rect.right()),
            bottom: at(rect.bottom()),
        }
    }

    pub fn is_visible(&self, rect: Rect) -> bool {
        !self.bounds(rect).within(self.clip).is_empty()
    }

    fn add(&mut self, bounds: Bounds, color: Color, form: Form) {
        let color = if self.opacity < 1.0 {
            color.faded(self.opacity)
        } else {
            color
        };
        if color.a > 0 && !bounds.within(self.clip).is_empty() {
            self.shapes.push(Shape {
                bounds,
                clip: self.clip,
                color,
                form,
            });
        }
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.add(
            self.bounds(rect),
            color,
            Form::Box {
                radius: (radius * self.scale).round() as i32,
                outline: None,
            },
        );
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, thickness: f32, color: Color) {
        let [radius, thickness] =
            [radius, thickness].map(|units| (units * self.scale).round() as i32);
        self.add(
            self.bounds(rect),
            color,
            Form::Box {
                radius,
                outline: Some(thickness.max(1)),
            },
        );
    }

    pub fn sprite(&mut self, sprite: Rc<Sprite>, (x, y): Point, zoom: f32, color: Color) {
        let [width, height] =
            [sprite.width, sprite.height].map(|side| (side as f32 * zoom).round());
        let (left, top) = (
            (x * self.scale - width / 2.0).round() as i32,
            (y * self.scale - height / 2.0).round() as i32,
        );
        self.add(
            Bounds {
                left,
                top,
                right: left + width as i32,
                bottom: top + height as i32,
            },
            color,
            Form::Sprite(sprite),
        );
    }

    pub fn symbol(&mut self, symbol: Symbol, rect: Rect, color: Color) {
        if let Some(sprite) = self
            .sprites
            .symbol(symbol, (rect.w.min(rect.h) * self.scale).round() as u32)
        {
            self.sprite(sprite, rect.center(), 1.0, color);
        }
    }

    pub fn clipped<R>(&mut self, rect: Rect, body: impl FnOnce(&mut Self) -> R) -> R {
        let outer = self.clip;
        self.clip = self.bounds(rect).within(outer);
        let result = body(self);
        self.clip = outer;
        result
    }

    pub fn faded<R>(&mut self, opacity: f32, body: impl FnOnce(&mut Self) -> R) -> R {
        let outer = self.opacity;
        self.opacity *= opacity;
        let result = body(self);
        self.opacity = outer;
        result
    }

    pub fn wake_at(&mut self, time: Instant) {
        self.wake = Some(self.wake.map_or(time, |earlier| earlier.min(time)));
    }

    /// How far something that began at `start` has come, from 0 to 1. Frames keep coming until it ends.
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

    /// Takes the event if `pick` makes something of it.
    pub fn take<T>(&mut self, pick: impl FnOnce(&Event) -> Option<T>) -> Option<T> {
        let picked = pick(self.event.as_ref()?)?;
        self.event = None;
        Some(picked)
    }

    pub fn take_command(&mut self, command: Command) -> bool {
        self.take(|event| (event.command == Some(command)).then_some(()))
            .is_some()
    }

    pub fn take_nav(&mut self, nav: Nav) -> bool {
        self.take(|event| (event.nav == Some(nav)).then_some(()))
            .is_some()
    }

    pub fn take_wheel(&mut self, rect: Rect) -> Option<f32> {
        let is_over = self.pointer.at.is_none_or(|at| rect.contains(at));
        self.take(|event| {
            if let (Input::Wheel(turn), true) = (&event.input, is_over) {
                Some(*turn)
            } else {
                None
            }
        })
    }

    /// Takes the end of a press that began in `rect`, and returns where it began and ended.
    pub fn take_release(&mut self, rect: Rect) -> Option<(Point, Point)> {
        let from = self
            .pointer
            .pressed_at
            .filter(|&at| self.reaches(rect, at) && !self.pointer.is_dragging)?;
        self.take(|event| {
            if let Input::Release(to) = event.input {
                Some((from, to))
            } else {
                None
            }
        })
    }

    /// Where the pointer is, while a press that began in `rect` lasts.
    pub fn held(&self, rect: Rect) -> Option<Point> {
        self.pointer
            .pressed_at
            .filter(|&at| self.reaches(rect, at))
            .and(self.pointer.at)
    }

    /// Whether `point` is on a part of `rect` that shows.
    fn reaches(&self, rect: Rect, point: Point) -> bool {
        let (x, y, clip) = (
            (point.0 * self.scale) as i32,
            (point.1 * self.scale) as i32,
            self.clip,
        );
        rect.contains(point)
            && (clip.left..clip.right).contains(&x)
            && (clip.top..clip.bottom).contains(&y)
    }
}
