//! A search one push at a time, led by the boxes' distances from the goals.
//!
//! As A* it finds the fewest pushes. Run greedily it suits crowded levels, and boards too large for macro moves.
//! On a board that pulls, read "pull" for "push".

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::assignment::{Assignment, Distances};
use super::board::{Board, Motion, Square, Track};
use super::budget::{Budget, Stop, bytes_of};
use super::carry::Carry;
use super::corral::Corrals;
use super::deadlocks::Deadlocks;
use super::layout::{Layout, move_box};
use super::positions::{Id, Positions};
use super::search::{Outcome, Search};

/// How many pushes of a position are queued at a time. It may have thousands.
const BATCH: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    FewestPushes,
    AnySolution,
}

/// A push that has not been tried. The fields are in order of priority, and less is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    estimate: u32,
    pushes: Reverse<u32>,
    /// How far the box is from the one that was pushed before.
    gap: u8,
    parent: Id,
    carry: Carry,
    /// Whether more pushes of the parent wait behind this one.
    ends_batch: bool,
}

pub struct BestFirst<'a> {
    board: &'a Board,
    aim: Aim,
    budget: &'a Budget<'a>,
    layout: Layout<'a>,
    corrals: Corrals,
    /// Without one, each box is measured to its nearest goal.
    assignment: Option<Assignment>,
    positions: Positions,
    /// The push that led to each position.
    trail: Vec<Lead>,
    queue: BinaryHeap<Reverse<Lead>>,
}

impl Search for BestFirst<'_> {
    fn board(&self) -> &Board {
        self.board
    }

    fn positions(&self) -> &Positions {
        &self.positions
    }

    fn advance(&mut self, deadlocks: &mut Deadlocks) -> Result<Option<Outcome>, Stop> {
        let Some(Reverse(lead)) = self.queue.pop() else {
            return Ok(Some(Outcome::Unsolvable));
        };
        let (boxes, player) = self.positions.get(lead.parent);
        let (mut boxes, Carry { from, to, .. }) = (boxes.to_vec(), lead.carry);
        if lead.ends_batch {
            self.layout.set(&boxes, player);
            self.queue_pushes(lead.parent, Some(lead))?;
        }
        move_box(&mut boxes, from, to);
        if self.board.motion == Motion::Push && boxes == self.board.goals {
            return Ok(Some(Outcome::Solved(
                [self.tracks(lead.parent)?, vec![vec![from, to]]].concat(),
            )));
        }
        self.visit(&boxes, lead, deadlocks).map(|()| None)
    }

    fn tracks(&mut self, id: Id) -> Result<Vec<Track>, Stop> {
        let back = std::iter::successors(Some(self.trail[id as usize]), |it| {
            Some(self.trail[it.parent as usize])
        });
        let mut tracks: Vec<Track> = back
            .take_while(|it| it.pushes.0 > 0)
            .map(|it| vec![it.carry.from, it.carry.to])
            .collect();
        tracks.reverse();
        Ok(tracks)
    }

    fn bytes(&self) -> usize {
        let leads = self.queue.capacity() * size_of::<Lead>() + bytes_of(&self.trail);
        self.positions.bytes() + leads + self.assignment.as_ref().map_or(0, Assignment::bytes)
    }
}

impl<'a> BestFirst<'a> {
    pub fn new(board: &'a Board, aim: Aim, budget: &'a Budget) -> Result<Self, Stop> {
        let mut search = Self {
            board,
            aim,
            budget,
            layout: Layout::new(board),
            corrals: Corrals::default(),
            assignment: Distances::new(board, budget)?.map(Assignment::new),
            positions: Positions::new(board.starts.len()),
            trail: Vec::new(),
            queue: BinaryHeap::new(),
        };
        for player in search.layout.set_start() {
            let (id, _) = search.positions.insert(&board.starts, player);
            search.trail.push(Lead::default());
            search.layout.set(&board.starts, player);
            search.queue_pushes(id, None)?;
        }
        Ok(search)
    }

    fn visit(
        &mut self,
        boxes: &[Square],
        lead: Lead,
        deadlocks: &mut Deadlocks,
    ) -> Result<(), Stop> {
        self.budget.spend()?;
        self.layout.set(boxes, lead.carry.player);
        let (id, is_new) = self.positions.insert(boxes, self.layout.anchor());
        if is_new {
            self.budget.count_position();
            self.trail.push(lead);
        } else if self.aim == Aim::FewestPushes && lead.pushes.0 < self.trail[id as usize].pushes.0
        {
            // The estimate never is too high, but it can fall by more than one, so a shorter way may come late.
            self.trail[id as usize] = lead;
        } else {
            return Ok(());
        }
        if !deadlocks.is_lost(&mut self.layout, lead.carry.to, self.budget)? {
            self.queue_pushes(id, None)?;
        }
        Ok(())
    }

    /// Queues the batch that follows `after`, for the position that is laid out.
    fn queue_pushes(&mut self, parent: Id, after: Option<Lead>) -> Result<(), Stop> {
        self.budget.spend()?;
        self.layout.find_all_regions();
        let (board, layout, last) = (self.board, &self.layout, self.trail[parent as usize]);
        let pushes = last.pushes.0 + 1;
        let (mut leads, mut boxes) = (Vec::new(), layout.boxes.clone());
        let nearest = |square: Square| board.distance[square as usize];
        let total: u32 = boxes.iter().map(|&square| nearest(square)).sum();
        for &from in self.corrals.urgent_boxes(layout).unwrap_or(&layout.boxes) {
            for (to, player) in (0..4).filter_map(|direction| layout.try_step(from, direction)) {
                let left = match &mut self.assignment {
                    None => Some(total - nearest(from) + nearest(to)),
                    Some(assignment) => {
                        move_box(&mut boxes, from, to);
                        let left = assignment.solve(&boxes, self.budget)?;
                        move_box(&mut boxes, to, from);
                        left
                    }
                };
                let Some(left) = left else { continue };
                let estimate = if self.aim == Aim::FewestPushes {
                    pushes + left
                } else {
                    left
                };
                let gap = board.gap(from, last.carry.to) as u8;
                leads.push(Lead {
                    estimate,
                    pushes: Reverse(pushes),
                    gap,
                    parent,
                    carry: Carry { from, to, player },
                    ends_batch: false,
                });
            }
        }
        leads.retain(|&lead| Some(lead) > after);
        if leads.len() > BATCH {
            leads.select_nth_unstable(BATCH - 1).1.ends_batch = true;
        }
        self.queue
            .extend(leads.into_iter().take(BATCH).map(Reverse));
        Ok(())
    }
}
