//! PI-corral pruning, an idea of Brian Damgaard and Matthias Meger.
//!
//! A corral is an area that the player cannot reach. Suppose that it needs work, that its fence can only ever
//! be pushed inwards, and that the player can make all those pushes now. Then one of them comes first in some
//! solution with the fewest pushes, and all other boxes can wait.

use super::board::{Motion, Square, opposite};
use super::layout::{BOX, Layout, REACHED, WALL};

#[derive(Default)]
pub struct Corrals {
    regions: Vec<u16>,
    fence: Vec<Square>,
    urgent: Vec<Square>,
}

/// Larger corrals are slow to check and hardly narrow the choice.
const LONGEST_FENCE: usize = 48;

impl Corrals {
    /// The only boxes worth pushing, if some corral narrows the choice. All regions must have been found.
    pub fn urgent_boxes(&mut self, layout: &Layout) -> Option<&[Square]> {
        if layout.board.motion == Motion::Pull {
            return None;
        }
        let mut fewest = None;
        for region in REACHED + 1..=layout.region_count() {
            if let Some(pushes) = self.inward_pushes(layout, region)
                && fewest.is_none_or(|fewest| pushes < fewest)
            {
                fewest = Some(pushes);
                self.urgent.clone_from(&self.fence);
            }
        }
        fewest.map(|_| &self.urgent[..])
    }

    /// Grows a corral from `seed` until it meets the conditions, and counts the pushes into it.
    fn inward_pushes(&mut self, layout: &Layout, seed: u16) -> Option<usize> {
        let board = layout.board;
        self.regions.clear();
        self.fence.clear();
        self.enclose(layout, layout.region(seed)[0])?;
        let (mut done, mut pushes) = (0, 0);
        while let Some(&square) = self.fence.get(done) {
            done += 1;
            for direction in 0..4 {
                let (behind, ahead) = (
                    board.step(square, opposite(direction)),
                    board.step(square, direction),
                );
                if !board.is_live(ahead)
                    || self.fence.contains(&ahead)
                    || self.is_closed(layout, behind)
                {
                    continue;
                }
                if !layout.is_reached(behind) {
                    self.enclose(layout, behind)?;
                } else if layout.is_reached(ahead) {
                    return None;
                } else {
                    self.enclose(layout, ahead)?;
                    pushes += usize::from(layout.is_free(ahead));
                }
            }
        }
        let is_goal = |&square: &Square| board.is_goal[square as usize];
        let has_empty_goal = || {
            self.regions
                .iter()
                .any(|&region| layout.region(region).iter().any(is_goal))
        };
        // With only some of the boxes laid out, a goal that looks empty may have one of the others on it.
        let has_all_boxes = layout.boxes.len() == board.goals.len();
        (!self.fence.iter().all(is_goal) || has_all_boxes && has_empty_goal()).then_some(pushes)
    }

    /// Whether the player must move the fence before it can stand there.
    fn is_closed(&self, layout: &Layout, square: Square) -> bool {
        match layout.mark(square) {
            WALL => true,
            BOX => self.fence.contains(&square),
            region => self.regions.contains(&region),
        }
    }

    /// Adds a box, or a region with the boxes around it. Fails if the fence gets too long.
    fn enclose(&mut self, layout: &Layout, square: Square) -> Option<()> {
        match layout.mark(square) {
            _ if self.is_closed(layout, square) => {}
            BOX => self.fence.push(square),
            region => {
                self.regions.push(region);
                layout.add_fence(region, &mut self.fence, LONGEST_FENCE);
            }
        }
        (self.fence.len() <= LONGEST_FENCE).then_some(())
    }
}
