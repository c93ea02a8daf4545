//! Shapes that are listed once and shown in many frames, without what drew them.

use std::mem;
use std::rc::Rc;

use super::pass::Ui;
use crate::config::theme::Theme;
use crate::ui::geometry::Rect;
use crate::ui::paint::{Bounds, DrawnShape};

pub struct Sketch {
    shapes: Vec<DrawnShape>,
    /// Where it was drawn.
    frame: Bounds,
    size: Size,
    theme: Rc<Theme>,
    font_count: usize,
}

/// In pixels. Unlike that of rounded [`Bounds`], it does not vary with the place.
#[derive(Clone, Copy)]
struct Size {
    width: f32,
    height: f32,
}

impl Size {
    fn is_near(self, other: Self) -> bool {
        (self.width - other.width).abs() < 0.5 && (self.height - other.height).abs() < 0.5
    }
}

impl Ui<'_> {
    /// Keeps what `body` draws in `rect`, in view or not, and shows none of it.
    pub fn sketch(&mut self, rect: Rect, body: impl FnOnce(&mut Self)) -> Sketch {
        let frame = self.bounds(rect);
        let outer_shapes = mem::take(&mut self.shapes);
        let outer_clip = mem::replace(&mut self.clip, frame);
        let outer_opacity = mem::replace(&mut self.opacity, 1.0);
        body(self);
        self.opacity = outer_opacity;
        self.clip = outer_clip;
        Sketch {
            shapes: mem::replace(&mut self.shapes, outer_shapes),
            frame,
            size: self.size_of(rect),
            theme: self.theme.clone(),
            font_count: self.fonts.count(),
        }
    }

    /// Whether drawing it afresh in `rect` would give the same.
    pub fn is_current(&self, sketch: &Sketch, rect: Rect) -> bool {
        sketch.size.is_near(self.size_of(rect))
            && sketch.theme == self.theme
            && sketch.font_count == self.fonts.count()
    }

    /// One of another size is stretched to fit.
    pub fn show_sketch(&mut self, sketch: &Sketch, rect: Rect) {
        let from = sketch.frame;
        let to = self.bounds(rect);
        let wanted = Some(self.size_of(rect)).filter(|size| !size.is_near(sketch.size));
        let size = wanted.unwrap_or(sketch.size);
        let across = size.width / sketch.size.width;
        let down = size.height / sketch.size.height;
        let x = |x: i32| to.left + ((x - from.left) as f32 * across).round() as i32;
        let y = |y: i32| to.top + ((y - from.top) as f32 * down).round() as i32;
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
