//! Macro moves: one box is carried to any square that it can reach while the others stand still.

use super::board::{Board, FAR, Side, Square, Track};
use super::budget::{Budget, Stop};
use super::layout::{Layout, distinct};
use super::obstacles::{Obstacles, Surroundings};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Carry {
    pub from: Square,
    pub to: Square,
    /// Where the player ends up.
    pub player: Square,
}

/// A place that the box can be carried to.
#[derive(Clone, Copy)]
pub struct Landing {
    pub square: Square,
    pub steps: u16,
    /// The side of the box that the player is on.
    side: u8,
    sides: [u8; 4],
    /// How many islands of wall the boxes then tie to another.
    pub ties: u16,
    earlier: u32,
}

impl Landing {
    pub fn side(self) -> Side {
        self.side.into()
    }

    /// How many separate regions lie around the box.
    pub fn regions(self) -> u8 {
        distinct(self.sides.map(u16::from))
    }

    pub fn carry(self, board: &Board, from: Square) -> Carry {
        Carry {
            from,
            to: self.square,
            player: board.step(self.square, self.side()),
        }
    }
}

pub struct Carrier<'a> {
    obstacles: Obstacles<'a>,
    landings: Vec<Landing>,
    /// For each square, a bit for each side from which the player can already get at the box there.
    known_sides: Vec<u8>,
}

impl<'a> Carrier<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self {
            obstacles: Obstacles::new(board),
            landings: Vec::new(),
            known_sides: vec![0; board.size()],
        }
    }

    /// Prepares for the moves of a position.
    pub fn load(&mut self, layout: &Layout) {
        self.obstacles.place(&layout.boxes);
    }

    /// How many islands of wall the boxes tie to another.
    pub fn ties(&mut self, layout: &Layout) -> u16 {
        self.obstacles.lift(layout.boxes[0]);
        self.obstacles.ties + u16::from(self.obstacles.around(layout.boxes[0]).ties)
    }

    /// Every distinct way to leave the box on `from`, nearest first.
    pub fn landings(
        &mut self,
        layout: &Layout,
        from: Square,
        budget: &Budget,
    ) -> Result<&[Landing], Stop> {
        self.landings
            .drain(..)
            .for_each(|landing| self.known_sides[landing.square as usize] = 0);
        let board = layout.board;
        for direction in 0..4 {
            if let Some((to, _)) = layout.try_step(from, direction) {
                if self.landings.is_empty() {
                    budget.spend_many(2)?;
                    self.obstacles.lift(from);
                }
                self.land(to, board.player_side(direction), 1, 0);
            }
        }
        let is_open = |square| square == from || layout.is_free(square);
        let mut done = 0;
        while let Some(&Landing {
            square,
            steps,
            sides,
            side: here,
            ..
        }) = self.landings.get(done)
        {
            for direction in 0..4 {
                let (side, to) = (board.player_side(direction), board.step(square, direction));
                if (sides[side] == sides[usize::from(here)])
                    & (sides[direction] != 0)
                    & (self.known_sides[to as usize] >> side & 1 == 0)
                    & (board.distance_by_side[to as usize][side] != FAR)
                    && is_open(board.step(to, side))
                {
                    self.land(to, side, steps.saturating_add(1), done as u32);
                }
            }
            done += 1;
        }
        Ok(&self.landings)
    }

    fn land(&mut self, square: Square, side: Side, steps: u16, earlier: u32) {
        let Surroundings { sides, ties } = self.obstacles.around(square);
        for other in 0..4 {
            self.known_sides[square as usize] |= u8::from(sides[other] == sides[side]) << other;
        }
        let ties = self.obstacles.ties + u16::from(ties);
        self.landings.push(Landing {
            square,
            steps,
            side: side as u8,
            sides,
            ties,
            earlier,
        });
    }

    /// The shortest way for the box on `from` to a landing that `arrives`.
    pub fn track(
        &mut self,
        layout: &Layout,
        from: Square,
        arrives: impl Fn(Carry) -> bool,
        budget: &Budget,
    ) -> Result<Option<Track>, Stop> {
        self.load(layout);
        let landings = self.landings(layout, from, budget)?;
        let last = landings
            .iter()
            .find(|landing| arrives(landing.carry(layout.board, from)));
        let back = std::iter::successors(last, |it| {
            (it.steps > 1).then(|| &landings[it.earlier as usize])
        });
        let mut track: Track = back.map(|landing| landing.square).chain([from]).collect();
        track.reverse();
        Ok(last.map(|_| track))
    }
}
