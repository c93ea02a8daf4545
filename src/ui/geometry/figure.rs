//! The outline of a cell, or of a tile.

use super::rect::Rect;
use crate::board::Tiling;

/// A hexagon's height over its width. It stands on a corner.
pub(super) const HEXAGON_HEIGHT: f32 = 1.154_700_5;
/// Blunt corners need a larger radius to look as round.
const HEXAGON_ROUNDING: f32 = 11.0 / 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CellShape {
    /// For cells that touch.
    Square,
    Rounded,
    Hexagon,
}

impl CellShape {
    pub fn of_tile(tiling: Tiling) -> Self {
        match tiling {
            Tiling::Square => Self::Rounded,
            Tiling::Hex => Self::Hexagon,
        }
    }

    /// Of its corners, as a share of its width. `of_tile` is that of a square tile's.
    fn radius(self, of_tile: f32) -> f32 {
        match self {
            Self::Square => 0.0,
            Self::Rounded => of_tile,
            Self::Hexagon => (of_tile * HEXAGON_ROUNDING).min(0.5),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub shape: CellShape,
    /// Just around it.
    pub rect: Rect,
}

impl Figure {
    /// The largest one in the middle of `room`.
    pub fn within(shape: CellShape, room: Rect) -> Self {
        let tallness = match shape {
            CellShape::Square | CellShape::Rounded => 1.0,
            CellShape::Hexagon => HEXAGON_HEIGHT,
        };
        let width = room.w.min(room.h / tallness);
        let rect = room.centered(width, width * tallness);
        Self { shape, rect }
    }

    pub fn scaled(self, factor: f32) -> Self {
        let rect = self.rect.scaled(factor);
        Self { rect, ..self }
    }

    /// `of_tile` is the theme's.
    pub fn radius(self, of_tile: f32) -> f32 {
        self.rect.w * self.shape.radius(of_tile)
    }
}
