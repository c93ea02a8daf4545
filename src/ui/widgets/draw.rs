//! Adds shapes to the frame, turning layout units into pixels.

use std::mem;
use std::rc::Rc;

use super::pass::Ui;
use crate::color::Color;
use crate::config::theme::Theme;
use crate::ui::geometry::{CellShape, Figure, Point, Rect};
use crate::ui::paint::Symbol;
use crate::ui::paint::sprites::{Image, ImageFit};
use crate::ui::paint::{Bounds, DrawnShape, Form, Sprite};

/// Far outside any window, and small enough that sums of such places cannot overflow.
const FARTHEST_PIXEL: f32 = 1e6;

/// The classic theme's radius, and how many times as round as there a panel may be. Its text needs the rest.
const USUAL_RADIUS: f32 = 0.06;
const ROUNDEST: f32 = 2.2;

/// A point in the frame's list of shapes, for [`Ui::nudge_since`].
#[derive(Clone, Copy)]
pub struct ShapeMark(usize);

impl Ui<'_> {
    pub fn is_visible(&self, rect: Rect) -> bool {
        !self.bounds(rect).within(self.clip).is_empty()
    }

    /// What the theme makes of a panel's or a button's corner, which is `usual` in the classic one.
    pub fn corner(&self, usual: f32) -> f32 {
        usual * (self.theme.radius / USUAL_RADIUS).min(ROUNDEST)
    }

    /// What `body` draws is in another theme.
    pub fn in_theme(&mut self, theme: Rc<Theme>, body: impl FnOnce(&mut Self)) {
        let outer = mem::replace(&mut self.theme, theme);
        self.fonts.use_font(&self.theme.font);
        body(self);
        self.theme = outer;
        self.fonts.use_font(&self.theme.font);
    }

    /// `image`, covering `figure` and cut off at it, scaled by `zoom`.
    pub fn cover(&mut self, image: &Image, figure: Figure, is_pixelated: bool, zoom: f32) {
        let bounds = self.bounds(figure.rect);
        let fit = ImageFit {
            width: bounds.width().max(0) as u32,
            height: bounds.height().max(0) as u32,
            covers: Some(figure.shape),
            radius: self.pixels(figure.radius(self.theme.radius)),
            is_pixelated,
        };
        if let Some(sprite) = self.sprites.image(image, fit) {
            self.sprite_over(sprite, figure.rect.scaled(zoom));
        }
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

    pub fn fill_figure(&mut self, figure: Figure, color: Color) {
        self.add_figure(figure, None, color);
    }

    /// The line lies just inside the figure.
    pub fn outline_figure(&mut self, figure: Figure, thickness: f32, color: Color) {
        self.add_figure(figure, Some(self.pixels(thickness).max(1)), color);
    }

    fn add_figure(&mut self, figure: Figure, outline: Option<i32>, color: Color) {
        let radius = self.pixels(figure.radius(self.theme.radius));
        let form = match figure.shape {
            CellShape::Square | CellShape::Rounded => Form::Box { radius, outline },
            CellShape::Hexagon => Form::Hexagon { radius, outline },
        };
        self.add(self.bounds(figure.rect), color, form);
    }

    /// A sprite that is stretched over `rect`.
    pub fn sprite_over(&mut self, sprite: Rc<Sprite>, rect: Rect) {
        self.add(self.bounds(rect), Color::WHITE, Form::Sprite(sprite));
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

    pub fn shape_mark(&self) -> ShapeMark {
        ShapeMark(self.shapes.len())
    }

    /// Moves what has been drawn since `mark`: all of it, or only what lies wholly in `within`.
    pub fn nudge_since(&mut self, mark: ShapeMark, within: Option<Rect>, (x, y): Point) {
        let within = within.map(|rect| self.bounds(rect));
        let x = self.pixels(x);
        let y = self.pixels(y);
        for shape in &mut self.shapes[mark.0..] {
            if within.is_none_or(|room| shape.bounds.within(room) == shape.bounds) {
                shape.bounds = shape.bounds.moved(x, y);
                shape.clip = shape.clip.moved(x, y);
            }
        }
    }

    fn pixels(&self, units: f32) -> i32 {
        (units * self.scale)
            .round()
            .clamp(-FARTHEST_PIXEL, FARTHEST_PIXEL) as i32
    }

    pub fn bounds(&self, rect: Rect) -> Bounds {
        Bounds {
            left: self.pixels(rect.x),
            top: self.pixels(rect.y),
            right: self.pixels(rect.right()),
            bottom: self.pixels(rect.bottom()),
        }
    }

    pub(super) fn add(&mut self, bounds: Bounds, mut color: Color, form: Form) {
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
