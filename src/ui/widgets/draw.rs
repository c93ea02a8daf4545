//! Adds shapes to the frame, turning layout units into pixels.

use std::rc::Rc;

use super::pass::Ui;
use crate::color::Color;
use crate::ui::geometry::{Point, Rect};
use crate::ui::paint::sprites::Symbol;
use crate::ui::paint::{Bounds, DrawnShape, Form, Sprite};

/// Far outside any window, and small enough that sums of such places cannot overflow.
const FARTHEST_PIXEL: f32 = 1e6;

impl Ui<'_> {
    pub fn is_visible(&self, rect: Rect) -> bool {
        !self.bounds(rect).within(self.clip).is_empty()
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        let form = Form::Box {
            radius: self.pixels(radius),
            outline: None,
        };
        self.add(self.bounds(rect), color, form);
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, thickness: f32, color: Color) {
        let form = Form::Box {
            radius: self.pixels(radius),
            outline: Some(self.pixels(thickness).max(1)),
        };
        self.add(self.bounds(rect), color, form);
    }

    pub fn sprite(&mut self, sprite: Rc<Sprite>, center: Point, zoom: f32, color: Color) {
        let (x, y) = center;
        let width = (sprite.width as f32 * zoom).round();
        let height = (sprite.height as f32 * zoom).round();
        let left = (x * self.scale - width / 2.0).round() as i32;
        let top = (y * self.scale - height / 2.0).round() as i32;
        let bounds = Bounds {
            left,
            top,
            right: left + width as i32,
            bottom: top + height as i32,
        };
        self.add(bounds, color, Form::Sprite(sprite));
    }

    pub fn symbol(&mut self, symbol: Symbol, rect: Rect, color: Color) {
        let side = self.pixels(rect.w.min(rect.h)).max(0) as u32;
        if let Some(sprite) = self.sprites.symbol(symbol, side) {
            self.sprite(sprite, rect.center(), 1.0, color);
        }
    }

    /// What `body` draws is cut off at `rect`.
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

    fn pixels(&self, units: f32) -> i32 {
        (units * self.scale)
            .round()
            .clamp(-FARTHEST_PIXEL, FARTHEST_PIXEL) as i32
    }

    pub(super) fn bounds(&self, rect: Rect) -> Bounds {
        Bounds {
            left: self.pixels(rect.x),
            top: self.pixels(rect.y),
            right: self.pixels(rect.right()),
            bottom: self.pixels(rect.bottom()),
        }
    }

    fn add(&mut self, bounds: Bounds, mut color: Color, form: Form) {
        if self.opacity < 1.0 {
            color = color.faded(self.opacity);
        }
        if color.a > 0 && !bounds.within(self.clip).is_empty() {
            self.shapes.push(DrawnShape {
                bounds,
                clip: self.clip,
                color,
                form,
            });
        }
    }
}
