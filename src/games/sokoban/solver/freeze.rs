//! Finds the boxes that can never move again.

use super::board::{Board, Square};

pub struct Freeze {
    /// Walls, and during a check the boxes that still count as frozen.
    blocked: Vec<bool>,
    frozen: Vec<Square>,
}

impl Freeze {
    pub fn new(board: &Board) -> Self {
        Self {
            blocked: board.is_floor.iter().map(|is_floor| !is_floor).collect(),
            frozen: Vec::new(),
        }
    }

    /// The frozen boxes in the order given, or `None` if one of them is not on a goal.
    pub fn frozen(&mut self, board: &Board, boxes: &[Square]) -> Option<&[Square]> {
        let Self {
            blocked,
            frozen: pending,
        } = self;
        // Every box counts as frozen until it is seen to have room, which may in turn free others.
        boxes
            .iter()
            .for_each(|&square| blocked[square as usize] = true);
        pending.clear();
        pending.extend_from_slice(boxes);
        loop {
            let before = pending.len();
            pending.retain(|&square| {
                blocked[square as usize] = false;
                let has_room = (0..4).any(|direction| {
                    let (side, to) = (board.player_side(direction), board.step(square, direction));
                    let is_open = |it: Square| !blocked[it as usize];
                    is_open(to)
                        && is_open(board.step(square, side))
                        && is_open(board.step(to, side))
                        && board.is_live(to)
                });
                blocked[square as usize] = !has_room;
                !has_room
            });
            if pending.len() == before {
                break;
            }
        }
        pending
            .iter()
            .for_each(|&square| blocked[square as usize] = false);
        pending
            .iter()
            .all(|&square| board.is_goal[square as usize])
            .then_some(pending)
    }
}
