//! Rectangles in layout units, which the window's size scales to pixels.

use crate::board::{Direction, Pos};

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

    /// Equal columns.
    pub fn columns(mut self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let w = (self.w + gap) / count.max(1) as f32 - gap;
        (0..count).map(move |_| self.take_left(w, gap))
    }
}

/// Where a board's cells are.
#[derive(Clone, Copy, Debug, Default)]
pub struct CellLayout {
    /// The part of the board that is on show.
    pub frame: Rect,
    /// The top left corner of the first cell.
    pub origin: Point,
    pub side: f32,
    pub gap: f32,
    /// Columns and rows.
    pub count: (usize, usize),
}

impl CellLayout {
    /// The largest board that fits `area`, with `gap_share` of a cell between and around the cells.
    /// Each length is a whole number of `pixel`s, so that all cells look alike.
    pub fn fit(area: Rect, count: (usize, usize), gap_share: f32, pixel: f32) -> Self {
        let columns = count.0 as f32;
        let rows = count.1 as f32;
        let span = |cells: f32| cells + (cells + 1.0) * gap_share;
        let ideal = (area.w / span(columns)).min(area.h / span(rows));
        // A board that has gaps keeps them, however small it is.
        let gap = (ideal * gap_share / pixel).round().max(gap_share.ceil()) * pixel;
        let room = ((area.w - gap) / columns).min((area.h - gap) / rows) - gap;
        let side = (room / pixel).floor().max(1.0) * pixel;
        let mut frame = area.centered(columns * (side + gap) + gap, rows * (side + gap) + gap);
        frame.x = (frame.x / pixel).round() * pixel;
        frame.y = (frame.y / pixel).round() * pixel;
        Self {
            frame,
            origin: (frame.x + gap, frame.y + gap),
            side,
            gap,
            count,
        }
    }

    pub fn rect(&self, pos: Pos) -> Rect {
        let pitch = self.side + self.gap;
        let (left, top) = self.origin;
        let x = left + pos.x as f32 * pitch;
        let y = top + pos.y as f32 * pitch;
        Rect::new(x, y, self.side, self.side)
    }

    fn nearest(&self, (x, y): Point) -> Pos {
        let (left, top) = self.origin;
        let (columns, rows) = self.count;
        let index = |distance: f32, count: usize| {
            let index = (distance + self.gap / 2.0) / (self.side + self.gap);
            (index as i32).clamp(0, count.max(1) as i32 - 1)
        };
        Pos::new(index(x - left, columns), index(y - top, rows))
    }

    pub fn at(&self, point: Point) -> Option<Pos> {
        self.frame.contains(point).then(|| self.nearest(point))
    }

    /// The cells on show, in reading order.
    pub fn visible(&self) -> impl Iterator<Item = Pos> + use<> {
        let first = self.nearest((self.frame.x - self.side, self.frame.y - self.side));
        let last = self.nearest((
            self.frame.right() + self.side,
            self.frame.bottom() + self.side,
        ));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Pos::new(x, y)))
    }

    /// One step from `pos`, unless that is off the board.
    pub fn step(&self, pos: Pos, direction: Direction) -> Option<Pos> {
        let (columns, rows) = self.count;
        let to = pos.toward(direction);
        let is_on_board = (0..columns as i32).contains(&to.x) && (0..rows as i32).contains(&to.y);
        is_on_board.then_some(to)
    }
}
