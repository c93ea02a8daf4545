//! Sliding and merging.

use super::turn::{Merge, Move};
use super::{Board, Hooks, MAX_MERGE_COUNT, MAX_SIDE, Setup, Tile};
use crate::board::{Direction, Pos};
use crate::engine::Failure;

#[derive(Clone, Copy)]
pub struct Slider<'a> {
    pub setup: &'a Setup,
    pub hooks: &'a dyn Hooks,
}

/// One row or column, counted from the edge that tiles slide towards.
#[derive(Clone, Copy)]
struct Line {
    edge: Pos,
    inward: (i32, i32),
    length: usize,
}

impl Line {
    fn all(board: &Board, direction: Direction) -> impl Iterator<Item = Self> + use<> {
        let (width, height) = (board.width() as i32, board.height() as i32);
        let inward = direction.opposite().offset();
        let (count, length) = if inward.0 == 0 {
            (width, height)
        } else {
            (height, width)
        };
        (0..count).map(move |n| {
            let edge = match direction {
                Direction::Left => Pos::new(0, n),
                Direction::Right => Pos::new(width - 1, n),
                Direction::Up => Pos::new(n, 0),
                Direction::Down => Pos::new(n, height - 1),
            };
            Self {
                edge,
                inward,
                length: length as usize,
            }
        })
    }

    fn cell(self, place: u8) -> Pos {
        let place = i32::from(place);
        Pos::new(
            self.edge.x + self.inward.0 * place,
            self.edge.y + self.inward.1 * place,
        )
    }
}

/// The places of the tiles in a line, and how far they have been dealt with.
struct Cursor {
    places: [u8; MAX_SIDE],
    count: usize,
    next: usize,
    first_free: u8,
}

/// Tiles that end on one cell: a lone tile, or those of a merge.
struct Landing {
    sources: std::ops::Range<usize>,
    target: u8,
    merged: Option<Tile>,
}

impl Cursor {
    fn new(board: &Board, line: Line) -> Self {
        let mut cursor = Self {
            places: [0; MAX_SIDE],
            count: 0,
            next: 0,
            first_free: 0,
        };
        for place in 0..line.length as u8 {
            cursor.places[cursor.count] = place;
            cursor.count += usize::from(board[line.cell(place)].is_some());
        }
        cursor
    }
}

impl Slider<'_> {
    /// Slides every line. The move has no slides when nothing could move.
    pub fn slide(self, board: &mut Board, direction: Direction) -> Result<Move, Failure> {
        let mut moved = Move::new(direction);
        moved.slides.reserve(board.cells().len());
        for line in Line::all(board, direction) {
            let mut cursor = Cursor::new(board, line);
            while let Some(landing) = self.next_change(board, line, &mut cursor)? {
                let to = line.cell(landing.target);
                let mut last = None;
                for from in cursor.places[landing.sources]
                    .iter()
                    .map(|&place| line.cell(place))
                {
                    moved.slides.extend((from != to).then_some((from, to)));
                    last = board[from].take();
                    if landing.merged.is_some() {
                        moved.consumed.extend(last.take());
                    }
                }
                moved
                    .merges
                    .extend(landing.merged.clone().map(|tile| Merge { at: to, tile }));
                board[to] = landing.merged.or(last);
            }
        }
        Ok(moved)
    }

    pub fn can_slide(self, board: &Board, direction: Direction) -> Result<bool, Failure> {
        for line in Line::all(board, direction) {
            if self
                .next_change(board, line, &mut Cursor::new(board, line))?
                .is_some()
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// What `tiles` become under all mods.
    pub fn merge(self, tiles: &[&Tile]) -> Result<Option<Tile>, Failure> {
        if tiles.iter().any(|tile| self.is_fixed(tile)) {
            Ok(None)
        } else {
            self.hooks.merge(tiles)
        }
    }

    fn is_fixed(self, tile: &Tile) -> bool {
        tile.kind
            .as_ref()
            .is_some_and(|kind| self.hooks.is_fixed(kind))
    }

    /// The next tile in the line that moves or merges. It reads only cells that have not changed yet.
    fn next_change(
        self,
        board: &Board,
        line: Line,
        cursor: &mut Cursor,
    ) -> Result<Option<Landing>, Failure> {
        let reach = match self.setup.slide_distance {
            0 => MAX_SIDE,
            distance => distance.min(MAX_SIDE),
        };
        let group = self.setup.merge_count;
        while cursor.next < cursor.count {
            let first = cursor.next;
            let place = cursor.places[first];
            let Some(leader) = &board[line.cell(place)] else {
                break;
            };
            let target = match self.is_fixed(leader) {
                true => place,
                false => cursor.first_free.max(place.saturating_sub(reach as u8)),
            };
            let mut merged = None;
            if let Some(places) = cursor.places[..cursor.count].get(first..first + group)
                // Tiles that touch always reach one another, however short the slide.
                && usize::from(places[group - 1] - target) <= reach + group - 2
            {
                let mut tiles = [leader; MAX_MERGE_COUNT];
                for (tile, &place) in tiles.iter_mut().zip(places).skip(1) {
                    *tile = board[line.cell(place)].as_ref().unwrap_or(leader);
                }
                merged = self.merge(&tiles[..group])?;
            }
            cursor.next += if merged.is_some() { group } else { 1 };
            cursor.first_free = target + 1;
            if merged.is_some() || target != place {
                return Ok(Some(Landing {
                    sources: first..cursor.next,
                    target,
                    merged,
                }));
            }
        }
        Ok(None)
    }
}
