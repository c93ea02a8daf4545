//! Where a board's cells are, be they squares or hexagons.

use std::sync::Arc;

use super::figure::{CellShape, Figure, HEXAGON_HEIGHT};
use super::rect::{Point, Rect};
use crate::board::{Heading, Map, Pos, Tiling};

/// Which cells a board has.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardPlan {
    pub tiling: Tiling,
    /// Columns and rows.
    pub count: (usize, usize),
    /// It has the holes.
    pub map: Option<Arc<Map>>,
}

impl BoardPlan {
    /// Around the cells' centres, in steps from one cell to its neighbour.
    fn extent(&self) -> Rect {
        let is_cell = |&pos: &Pos| !self.map.as_ref().is_some_and(|map| map.is_hole(pos));
        let spot = |pos| Rect::around(offset_of(self.tiling, pos), 0.0, 0.0);
        let last = Pos::new(self.count.0 as i32 - 1, self.count.1 as i32 - 1);
        if self.map.is_none() {
            return spot(Pos::default()).joined(spot(last));
        }
        let spots = Pos::all_within(self.count).filter(is_cell).map(spot);
        spots.reduce(Rect::joined).unwrap_or_default()
    }

    /// The cells' width over their height.
    pub fn aspect(&self) -> f32 {
        let extent = self.extent();
        (extent.w + 1.0) / (extent.h + tallness(self.tiling))
    }
}

/// A cell's height over its width.
fn tallness(tiling: Tiling) -> f32 {
    match tiling {
        Tiling::Square => 1.0,
        Tiling::Hex => HEXAGON_HEIGHT,
    }
}

/// From the first cell's centre to that of `pos`, in steps from one cell to its neighbour.
pub(super) fn offset_of(tiling: Tiling, pos: Pos) -> Point {
    let x = pos.x as f32;
    let y = pos.y as f32;
    match tiling {
        Tiling::Square => (x, y),
        Tiling::Hex => (x + y / 2.0, y / HEXAGON_HEIGHT),
    }
}

/// The way that `heading` points on the screen, with a length of 1. A mod's own direction has none.
pub fn vector_of(tiling: Tiling, heading: Heading) -> Option<Point> {
    let (x, y) = offset_of(tiling, tiling.step(Pos::default(), heading)?);
    let length = x.hypot(y);
    Some((x / length, y / length))
}

#[derive(Clone, Debug, Default)]
pub struct CellLayout {
    /// Around the part of the board that is on show.
    pub frame: Rect,
    /// The top left corner of the first place, which may be a hole.
    pub origin: Point,
    /// A cell's width.
    pub side: f32,
    pub gap: f32,
    /// Columns and rows.
    pub count: (usize, usize),
    pub tiling: Tiling,
    /// It has the holes.
    pub map: Option<Arc<Map>>,
}

impl CellLayout {
    /// [`Self::of_plan`], for a rectangle of squares.
    pub fn fit(area: Rect, count: (usize, usize), gap_share: f32, pixel: f32) -> Self {
        let plan = BoardPlan {
            tiling: Tiling::Square,
            count,
            map: None,
        };
        Self::of_plan(area, plan, gap_share, pixel)
    }

    /// The largest board that fits `area`, with `gap_share` of a cell between and around the cells.
    /// Widths are whole numbers of `pixel`s, so that all cells look alike.
    pub fn of_plan(area: Rect, plan: BoardPlan, gap_share: f32, pixel: f32) -> Self {
        let extent = plan.extent();
        let tallness = tallness(plan.tiling);
        let columns = extent.w + 1.0;
        let rows = extent.h + tallness;
        let span = |cells: f32, border: f32| cells + (cells + border) * gap_share;
        let ideal = (area.w / span(columns, 1.0)).min(area.h / span(rows, tallness));
        // A board that has gaps keeps them, however small it is.
        let gap = (ideal * gap_share / pixel).round().max(gap_share.ceil()) * pixel;
        let room = ((area.w - gap) / columns).min((area.h - gap * tallness) / rows) - gap;
        let mut side = (room / pixel).floor().max(1.0) * pixel;
        // Rows of hexagons are half a step apart, which must be whole pixels too.
        let is_odd = ((side + gap) / pixel).round() % 2.0 == 1.0;
        if plan.tiling == Tiling::Hex && is_odd && side > 2.0 * pixel {
            side -= pixel;
        }
        let pitch = side + gap;
        let mut frame = area.centered(columns * pitch + gap, rows * pitch + gap * tallness);
        frame.x = (frame.x / pixel).round() * pixel;
        frame.y = (frame.y / pixel).round() * pixel;
        let origin = (
            frame.x + gap - extent.x * pitch,
            frame.y + gap * tallness - extent.y * pitch,
        );
        Self {
            frame,
            origin,
            side,
            gap,
            count: plan.count,
            tiling: plan.tiling,
            map: plan.map,
        }
    }

    /// `amount` of the way to `other`, with the places of both.
    pub fn toward(&self, other: &Self, amount: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * amount;
        Self {
            origin: (
                mix(self.origin.0, other.origin.0),
                mix(self.origin.1, other.origin.1),
            ),
            side: mix(self.side, other.side),
            gap: mix(self.gap, other.gap),
            count: (
                self.count.0.max(other.count.0),
                self.count.1.max(other.count.1),
            ),
            ..other.clone()
        }
    }

    /// Whether `pos` is a cell, and not a hole or off the board.
    pub fn has(&self, pos: Pos) -> bool {
        self.spans(pos) && !self.map.as_ref().is_some_and(|map| map.is_hole(pos))
    }

    /// Whether `pos` is a cell or a hole.
    pub(super) fn spans(&self, pos: Pos) -> bool {
        let (columns, rows) = self.count;
        (0..columns as i32).contains(&pos.x) && (0..rows as i32).contains(&pos.y)
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        Pos::all_within(self.count).filter(|&pos| self.has(pos))
    }

    /// Just around a place, which need not be a cell.
    pub fn rect(&self, pos: Pos) -> Rect {
        let pitch = self.side + self.gap;
        let (left, top) = self.origin;
        let (across, down) = offset_of(self.tiling, pos);
        let height = self.side * tallness(self.tiling);
        Rect::new(left + across * pitch, top + down * pitch, self.side, height)
    }

    pub fn center(&self, pos: Pos) -> Point {
        self.rect(pos).center()
    }

    pub fn figure(&self, pos: Pos) -> Figure {
        let shape = match self.tiling {
            Tiling::Square if self.gap == 0.0 => CellShape::Square,
            tiling => CellShape::of_tile(tiling),
        };
        let rect = self.rect(pos);
        Figure { shape, rect }
    }

    /// See [`vector_of`].
    pub fn vector(&self, heading: Heading) -> Option<Point> {
        vector_of(self.tiling, heading)
    }

    /// The cell under a point. A gap belongs to the cell nearest to it.
    pub fn at(&self, point: Point) -> Option<Pos> {
        if !self.frame.contains(point) {
            return None;
        }
        let pos = match self.tiling {
            Tiling::Square => self.nearest_square(point),
            Tiling::Hex => self.hexagon_at(point)?,
        };
        self.has(pos).then_some(pos)
    }

    fn nearest_square(&self, (x, y): Point) -> Pos {
        let (left, top) = self.origin;
        let (columns, rows) = self.count;
        let index = |distance: f32, count: usize| {
            let index = (distance + self.gap / 2.0) / (self.side + self.gap);
            (index as i32).clamp(0, count.max(1) as i32 - 1)
        };
        Pos::new(index(x - left, columns), index(y - top, rows))
    }

    /// A hexagon is all that is nearer to its centre than to any other.
    fn hexagon_at(&self, point: Point) -> Option<Pos> {
        let pitch = self.side + self.gap;
        let (left, top) = self.center(Pos::default());
        let row_above = ((point.1 - top) / pitch * HEXAGON_HEIGHT).floor();
        let nearest_in = |row: f32| {
            let column = ((point.0 - left) / pitch - row / 2.0).round();
            Pos::new(column as i32, row as i32)
        };
        self.nearest_to(point, [row_above, row_above + 1.0].map(nearest_in))
    }

    pub(super) fn nearest_to(
        &self,
        (x, y): Point,
        places: impl IntoIterator<Item = Pos>,
    ) -> Option<Pos> {
        // Whole tenths of a unit, so that rounding does not decide between equals.
        places.into_iter().min_by_key(|&pos| {
            let center = self.center(pos);
            ((center.0 - x).hypot(center.1 - y) * 10.0).round() as i64
        })
    }

    /// The places on show in a rectangle of squares, in reading order.
    pub fn visible(&self) -> impl Iterator<Item = Pos> + use<> {
        let reach = self.frame.inset(-self.side, -self.side);
        let first = self.nearest_square((reach.x, reach.y));
        let last = self.nearest_square((reach.right(), reach.bottom()));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Pos::new(x, y)))
    }
}
