//! One position laid out on the board, so that it can be examined.

use super::board::{Board, FAR, Motion, Side, Square};

/// The marks of squares that the player cannot stand on. Regions are numbered below these.
pub const WALL: u16 = u16::MAX;
pub const BOX: u16 = u16::MAX - 1;
/// The mark of a free square that has not been given to a region.
pub const UNREACHED: u16 = 0;
/// The player's region.
pub const REACHED: u16 = 1;

pub struct Layout<'a> {
    pub board: &'a Board,
    pub boxes: Vec<Square>,
    marks: Vec<u16>,
    empty_marks: Vec<u16>,
    /// The squares of all regions, one region after another.
    squares: Vec<Square>,
    /// Where each region ends in `squares`, after a leading 0.
    ends: Vec<usize>,
}

impl<'a> Layout<'a> {
    pub fn new(board: &'a Board) -> Self {
        let marks: Vec<u16> = board
            .is_floor
            .iter()
            .map(|&it| if it { UNREACHED } else { WALL })
            .collect();
        let squares = vec![0; board.floor.len() + 1];
        Self {
            board,
            boxes: Vec::new(),
            empty_marks: marks.clone(),
            marks,
            squares,
            ends: vec![0],
        }
    }

    /// Places the boxes and finds the player's region.
    pub fn set(&mut self, boxes: &[Square], player: Square) {
        self.place(boxes);
        self.add_region(player);
    }

    /// Places the boxes with no player and no regions.
    pub fn place(&mut self, boxes: &[Square]) {
        self.marks.copy_from_slice(&self.empty_marks);
        boxes
            .iter()
            .for_each(|&square| self.marks[square as usize] = BOX);
        self.boxes.clear();
        self.boxes.extend_from_slice(boxes);
        self.ends.truncate(1);
    }

    /// Lays out where a search begins, and returns the anchors that the player may have. A level can end with
    /// the player in any region.
    pub fn set_start(&mut self) -> Vec<Square> {
        self.place(&self.board.starts);
        match self.board.motion {
            Motion::Push => self.add_region(self.board.player),
            Motion::Pull => self.find_all_regions(),
        }
        (1..=self.region_count())
            .map(|region| self.anchor_of(region))
            .collect()
    }

    /// Numbers the regions that the player cannot reach.
    pub fn find_all_regions(&mut self) {
        let (free, mut floor) = (
            self.board.floor.len() - self.boxes.len(),
            self.board.floor.iter(),
        );
        while self.ends[self.ends.len() - 1] < free
            && let Some(&square) = floor.find(|&&square| self.mark(square) == UNREACHED)
        {
            self.add_region(square);
        }
    }

    fn add_region(&mut self, start: Square) {
        let region = self.ends.len() as u16;
        let mut done = self.ends[self.ends.len() - 1];
        let (marks, squares) = (&mut self.marks[..], &mut self.squares[..]);
        (marks[start as usize], squares[done]) = (region, start);
        let mut end = done + 1;
        while done < end {
            for next in self.board.around(squares[done]) {
                // Written without a branch, which would be mispredicted half of the time.
                let mark = &mut marks[next as usize];
                let is_new = *mark == UNREACHED;
                *mark |= region * u16::from(is_new);
                squares[end] = next;
                end += usize::from(is_new);
            }
            done += 1;
        }
        self.ends.push(end);
    }

    /// Takes away all other boxes. They must touch no region but the player's, which must be the only one found.
    pub fn keep_only(&mut self, kept: &[Square]) {
        for square in self.boxes.extract_if(.., |square| !kept.contains(square)) {
            self.marks[square as usize] = REACHED;
            self.squares[self.ends[1]] = square;
            self.ends[1] += 1;
        }
    }

    #[inline]
    pub fn touches(&self, square: Square, region: u16) -> bool {
        self.board
            .around(square)
            .iter()
            .fold(false, |touches, &next| {
                touches | (self.mark(next) == region)
            })
    }

    /// Adds the boxes around a region that are not in `fence` yet, until it is longer than `limit`.
    pub fn add_fence(&self, region: u16, fence: &mut Vec<Square>, limit: usize) {
        let add = |square: Square| {
            if fence.len() <= limit && !fence.contains(&square) {
                fence.push(square);
            }
        };
        match self.region(region) {
            few if few.len() < self.boxes.len() => {
                few.iter()
                    .flat_map(|&it| self.board.around(it))
                    .filter(|&it| self.has_box(it))
                    .for_each(add);
            }
            _ => self
                .boxes
                .iter()
                .copied()
                .filter(|&it| self.touches(it, region))
                .for_each(add),
        }
    }

    /// How many separate regions touch a square.
    pub fn regions_around(&self, square: Square) -> u8 {
        distinct(
            self.board
                .around(square)
                .map(|it| if self.is_free(it) { self.mark(it) } else { 0 }),
        )
    }

    pub fn region_count(&self) -> u16 {
        (self.ends.len() - 1) as u16
    }

    pub fn region(&self, region: u16) -> &[Square] {
        &self.squares[self.ends[region as usize - 1]..self.ends[region as usize]]
    }

    /// The square that stands for all those the player can walk to.
    pub fn anchor(&self) -> Square {
        self.anchor_of(REACHED)
    }

    fn anchor_of(&self, region: u16) -> Square {
        self.region(region)
            .iter()
            .copied()
            .fold(Square::MAX, Square::min)
    }

    #[inline]
    pub fn mark(&self, square: Square) -> u16 {
        self.marks[square as usize]
    }

    #[inline]
    pub fn is_free(&self, square: Square) -> bool {
        self.mark(square) < BOX
    }

    #[inline]
    pub fn has_box(&self, square: Square) -> bool {
        self.mark(square) == BOX
    }

    #[inline]
    pub fn is_reached(&self, square: Square) -> bool {
        self.mark(square) == REACHED
    }

    /// Where the box on `from` and the player end up, if it can go one step and still reach a goal.
    #[inline]
    pub fn try_step(&self, from: Square, direction: Side) -> Option<(Square, Square)> {
        let board = self.board;
        let (side, to) = (board.player_side(direction), board.step(from, direction));
        if !self.is_reached(board.step(from, side)) || !self.is_free(to) {
            return None;
        }
        let player = board.step(to, side);
        let is_live = board.distance_by_side[to as usize][side] != FAR;
        (is_live && (player == from || self.is_free(player))).then_some((to, player))
    }
}

/// How many different labels other than 0 there are.
pub fn distinct([a, b, c, d]: [u16; 4]) -> u8 {
    u8::from(a != 0)
        + u8::from((b != 0) & (b != a))
        + u8::from((c != 0) & (c != a) & (c != b))
        + u8::from((d != 0) & (d != a) & (d != b) & (d != c))
}

/// Moves one box of a sorted list and keeps the list sorted.
pub fn move_box(boxes: &mut [Square], from: Square, to: Square) {
    let (old, new) = (
        boxes.partition_point(|&it| it < from),
        boxes.partition_point(|&it| it < to),
    );
    boxes[old] = to;
    if new > old {
        boxes[old..new].rotate_left(1)
    } else {
        boxes[new..=old].rotate_right(1)
    }
}
