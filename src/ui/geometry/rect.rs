//! Points and rectangles.

pub type Point = (f32, f32);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    pub fn around((x, y): Point, w: f32, h: f32) -> Self {
        Self::new(x - w / 2.0, y - h / 2.0, w, h)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn center(self) -> Point {
        (self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub fn contains(self, (x, y): Point) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    pub fn inset(self, x: f32, y: f32) -> Self {
        self.centered(self.w - 2.0 * x, self.h - 2.0 * y)
    }

    /// A rectangle of that size, with the same centre.
    pub fn centered(self, w: f32, h: f32) -> Self {
        let w = w.max(0.0);
        let h = h.max(0.0);
        let x = self.x + (self.w - w) / 2.0;
        let y = self.y + (self.h - h) / 2.0;
        Self { x, y, w, h }
    }

    pub fn scaled(self, factor: f32) -> Self {
        self.centered(self.w * factor, self.h * factor)
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        Self::new(self.x + x, self.y + y, self.w, self.h)
    }

    /// The smallest rectangle around both.
    pub fn joined(self, other: Self) -> Self {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        let w = self.right().max(other.right()) - x;
        let h = self.bottom().max(other.bottom()) - y;
        Self { x, y, w, h }
    }

    /// Moved just enough to lie in `room`.
    pub fn kept_in(self, room: Self) -> Self {
        let x = self.x.min(room.right() - self.w).max(room.x);
        let y = self.y.min(room.bottom() - self.h).max(room.y);
        Self { x, y, ..self }
    }

    /// `amount` of the way to where `other` is.
    pub fn toward(self, other: Self, amount: f32) -> Self {
        self.moved((other.x - self.x) * amount, (other.y - self.y) * amount)
    }

    /// Cuts a strip off the top, and drops `gap` more below it.
    pub fn take_top(&mut self, h: f32, gap: f32) -> Self {
        let taken = Self { h, ..*self };
        self.y = self.y + h + gap;
        self.h = (self.h - h - gap).max(0.0);
        taken
    }

    pub fn take_bottom(&mut self, h: f32, gap: f32) -> Self {
        let taken = Self {
            y: self.bottom() - h,
            h,
            ..*self
        };
        self.h = (self.h - h - gap).max(0.0);
        taken
    }

    pub fn take_left(&mut self, w: f32, gap: f32) -> Self {
        let taken = Self { w, ..*self };
        self.x = self.x + w + gap;
        self.w = (self.w - w - gap).max(0.0);
        taken
    }

    pub fn take_right(&mut self, w: f32, gap: f32) -> Self {
        let taken = Self {
            x: self.right() - w,
            w,
            ..*self
        };
        self.w = (self.w - w - gap).max(0.0);
        taken
    }

    /// Places for `count` items of that height, at most `across` in a row, with the rows evenly filled. They are
    /// cut off the top.
    pub fn take_grid(&mut self, count: usize, across: usize, height: f32, gap: f32) -> Vec<Self> {
        let mut places = Vec::new();
        for rows_left in (1..=count.div_ceil(across.max(1))).rev() {
            let in_row = (count - places.len()).div_ceil(rows_left);
            places.extend(self.take_top(height, gap).columns(in_row, gap));
        }
        places
    }

    /// Equal columns.
    pub fn columns(mut self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let w = (self.w + gap) / count.max(1) as f32 - gap;
        (0..count).map(move |_| self.take_left(w, gap))
    }
}
