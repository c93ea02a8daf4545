//! Squares or hexagons: which cells touch, and where each direction leads.

use serde::{Deserialize, Serialize};

use super::heading::Heading;
use super::pos::Pos;

/// `rules.grid`. Each row of hexagons lies half a cell to the right of the one above.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tiling {
    #[default]
    Square,
    Hex,
}

impl Tiling {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Hex => "hex",
        }
    }

    /// The directions through a cell's edges, which a board has unless its rules say otherwise.
    pub const fn own_headings(self) -> &'static [Heading] {
        match self {
            Self::Square => &[Heading::LEFT, Heading::RIGHT, Heading::UP, Heading::DOWN],
            Self::Hex => &[
                Heading::LEFT,
                Heading::RIGHT,
                Heading::UpLeft,
                Heading::UpRight,
                Heading::DownLeft,
                Heading::DownRight,
            ],
        }
    }

    /// Every direction for which [`Self::step`] has an answer.
    pub const fn headings(self) -> &'static [Heading] {
        match self {
            Self::Square => &Heading::BUILT_IN,
            Self::Hex => self.own_headings(),
        }
    }

    /// The next place from `pos`, on the board or not. `None` for a direction that the grid lacks.
    pub fn step(self, pos: Pos, heading: Heading) -> Option<Pos> {
        let (dx, dy) = match (self, heading) {
            (_, Heading::Own(_)) | (Self::Hex, Heading::UP | Heading::DOWN) => return None,
            (_, Heading::Straight(direction)) => direction.offset(),
            (_, Heading::UpRight) => (1, -1),
            (_, Heading::DownLeft) => (-1, 1),
            (Self::Square, Heading::UpLeft) => (-1, -1),
            (Self::Square, Heading::DownRight) => (1, 1),
            (Self::Hex, Heading::UpLeft) => (0, -1),
            (Self::Hex, Heading::DownRight) => (0, 1),
        };
        Some(Pos::new(pos.x + dx, pos.y + dy))
    }

    /// The places that share an edge with `pos`, in reading order, on the board or not.
    pub fn neighbours(self, pos: Pos) -> Vec<Pos> {
        let headings = self.own_headings().iter();
        let mut places: Vec<Pos> = headings.filter_map(|&it| self.step(pos, it)).collect();
        places.sort_unstable();
        places
    }
}
