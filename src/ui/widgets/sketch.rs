//! Shapes that are listed once and shown in many frames, without what drew them.

use std::mem;
use std::rc::Rc;

use super::pass::Ui;
use crate::config::theme::Theme;
use crate::ui::geometry::Rect;
use crate::ui::paint::{Bounds, DrawnShape};

pub struct Sketch {
    /// From its own upper left corner.
    shapes: Vec<DrawnShape>,
    size: Size,
    theme: Rc<Theme>,
    font_generation: usize,
}

/// In pixels. Unlike that of rounded [`Bounds`], it does not vary with the place.
#[derive(Clone, Copy)]
struct Size {
    width: f32,
    height: f32,
}

impl Size {
    fn is_near(self, other: Self) -> bool {
        (self.width - other.width).abs() < 0.01 && (self.height - other.height).abs() < 0.01
    }
}

impl Ui<'_> {
    /// Has `body` draw in a window of its own, as large as `place`, and shows none of it.
    pub fn sketch(&mut self, place: Rect, body: impl FnOnce(&mut Self, Rect)) -> Sketch {
        let rect = Rect::new(0.0, 0.0, place.w, place.h);
        let frame = self.bounds(rect);
        let outer_shapes = mem::take(&mut self.shapes);
        let outer_clip = mem::replace(&mut self.clip, frame);
        let outer_area = mem::replace(&mut self.area, rect);
        let outer_opacity = mem::replace(&mut self.opacity, 1.0);
        body(self, rect);
        self.opacity = outer_opacity;
        self.area = outer_area;
        self.clip = outer_clip;
        Sketch {
            shapes: mem::replace(&mut self.shapes, outer_shapes),
            size: self.size_of(rect),
            theme: self.theme.clone(),
            font_generation: self.fonts.generation(),
        }
    }

    /// Whether drawing it afresh in `rect` would give the same.
    pub fn is_current(&self, sketch: &Sketch, rect: Rect) -> bool {
        sketch.size.is_near(self.size_of(rect))
            && sketch.theme == self.theme
            && sketch.font_generation == self.fonts.generation()
    }

    /// One of another size is stretched to fit.
    pub fn show_sketch(&mut self, sketch: &Sketch, rect: Rect) {
        let to = self.bounds(rect);
        let size = self.size_of(rect);
        let across = size.width / sketch.size.width;
        let down = size.height / sketch.size.height;
        let x = |x: i32| to.left + (x as f32 * across).round() as i32;
        let y = |y: i32| to.top + (y as f32 * down).round() as i32;
        let placed = |bounds: Bounds| Bounds {
            left: x(bounds.left),
            top: y(bounds.top),
            right: x(bounds.right),
            bottom: y(bounds.bottom),
        };
        let outer_clip = self.clip;
        for shape in &sketch.shapes {
            self.clip = placed(shape.clip).within(outer_clip);
            self.add(placed(shape.bounds), shape.color, shape.form.clone());
        }
        self.clip = outer_clip;
    }

    /// At least a pixel each way, so that one can be divided by another.
    fn size_of(&self, rect: Rect) -> Size {
        Size {
            width: (rect.w * self.scale).max(1.0),
            height: (rect.h * self.scale).max(1.0),
        }
    }
}
