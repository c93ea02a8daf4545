//! What a frame is made of.

use std::hash::{BuildHasher, Hash, Hasher};
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

use crate::color::Color;

/// A rectangle of pixels, without its right and bottom edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bounds {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Bounds {
    pub fn sized(width: i32, height: i32) -> Self {
        Self {
            left: 0,
            top: 0,
            right: width,
            bottom: height,
        }
    }

    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub fn is_empty(self) -> bool {
        self.width() <= 0 || self.height() <= 0
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }

    pub fn moved(self, x: i32, y: i32) -> Self {
        Self {
            left: self.left + x,
            top: self.top + y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    /// The part of this that is also in `other`.
    pub fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }
}

/// Ready pixels. Either layer may be empty.
#[derive(Debug, Default)]
pub struct Sprite {
    /// Equal for equal content.
    pub id: u64,
    pub width: usize,
    pub height: usize,
    /// Coverage, painted in the shape's colour.
    pub mask: Vec<u8>,
    /// Premultiplied RGBA, for emoji and images.
    pub colors: Vec<[u8; 4]>,
}

impl Sprite {
    /// `ink` is a coverage, or else RGBA that is not premultiplied. A place outside is passed over.
    #[inline]
    pub(super) fn add_ink(&mut self, column: i32, row: i32, ink: &[u8]) {
        if !(0..self.width as i32).contains(&column) || !(0..self.height as i32).contains(&row) {
            return;
        }
        let at = row as usize * self.width + column as usize;
        match *ink {
            [coverage] => self.mask[at] = self.mask[at].saturating_add(coverage),
            [r, g, b, a] if a > 0 => {
                let premultiplied = |channel: u8| (u16::from(channel) * u16::from(a) / 255) as u8;
                self.colors.resize(self.mask.len(), [0; 4]);
                self.colors[at] = [premultiplied(r), premultiplied(g), premultiplied(b), a];
            }
            _ => {}
        }
    }
}

#[derive(Clone, Debug)]
pub enum Form {
    /// A rounded rectangle: filled, or an outline of that thickness.
    Box { radius: i32, outline: Option<i32> },
    /// The same for a regular hexagon on a corner, as wide as the shape's bounds.
    Hexagon { radius: i32, outline: Option<i32> },
    /// Stretched to the shape's bounds.
    Sprite(Rc<Sprite>),
}

#[derive(Clone, Debug)]
pub struct DrawnShape {
    pub bounds: Bounds,
    pub clip: Bounds,
    pub color: Color,
    pub form: Form,
}

impl DrawnShape {
    pub(super) fn visible_in(&self, part: Bounds) -> Bounds {
        self.bounds.within(self.clip).within(part)
    }

    /// Whether nothing under it shows anywhere in `part`.
    pub(super) fn covers(&self, part: Bounds) -> bool {
        let Form::Box {
            radius,
            outline: None,
        } = self.form
        else {
            return false;
        };
        let solid = Bounds {
            left: self.bounds.left + radius,
            right: self.bounds.right - radius,
            ..self.bounds
        };
        self.color.a == 255 && solid.within(self.clip).within(part) == part
    }
}

impl Hash for DrawnShape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.bounds, self.clip, self.color).hash(state);
        match &self.form {
            Form::Box { radius, outline } => (radius, outline).hash(state),
            Form::Hexagon { radius, outline } => (outline, radius, "hexagon").hash(state),
            Form::Sprite(sprite) => sprite.id.hash(state),
        }
    }
}

pub(super) fn hash_of(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}
