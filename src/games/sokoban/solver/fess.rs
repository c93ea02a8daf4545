//! Feature-space search (FESS, by Yaron Shoham and Jonathan Schaeffer) over macro moves.
//!
//! Positions fall into cells by their features, and the cells take turns, so progress of any kind gets
//! attention. Within a cell, the position that took the fewest unadvised moves to reach goes first. No move is
//! ever left out for good, so a search that runs dry is a proof.

use std::ops::Range;

use super::board::{Board, Motion, Square, Track};
use super::budget::{Budget, Stop, bytes_of};
use super::carry::Carry;
use super::cells::Cells;
use super::deadlocks::Deadlocks;
use super::features::{Features, Gauge};
use super::layout::{Layout, move_box};
use super::moves::{Advisor, Focus, Menu, Move, Mover};
use super::positions::{Id, Positions};
use super::search::{Outcome, Search};
use super::strategies::Style;

/// Most positions never get past their first few moves, so the rest are listed again when they are needed.
const FIRST_BATCH: usize = 8;
/// How many of its picks an advisor may see lost before it gives up on a position.
const ADVISOR_TRIES: usize = 12;

struct Node {
    parent: Option<Id>,
    carry: Carry,
    /// The unadvised moves on the way here.
    weight: u32,
    /// The best features on the way here. A setback stays in their cell, so bad cells do not multiply.
    best: Features,
    is_lost: bool,
    is_expanded: bool,
    /// How many of its moves have been taken up, in their order, and how many there are.
    tried: u32,
    move_count: u32,
    /// Where its next moves are kept.
    batch: Range<u32>,
}

impl Node {
    fn new(parent: Option<Id>, carry: Carry, weight: u32, best: Features) -> Self {
        Self {
            parent,
            carry,
            weight,
            best,
            is_lost: false,
            is_expanded: false,
            tried: 0,
            move_count: 0,
            batch: 0..0,
        }
    }

    fn has_moves_left(&self) -> bool {
        !self.is_expanded || self.tried < self.move_count
    }
}

/// A position's place in its cell's queue. The fields are in order of priority.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ticket {
    weight: u32,
    features: Features,
    node: Id,
}

#[derive(PartialEq, Eq)]
enum Arrival {
    New,
    Known,
    Lost,
}

pub struct Fess<'a> {
    board: &'a Board,
    unadvised_cost: u32,
    positions: Positions,
    /// The move that solves the level, and the position it is made from. Only a search that pushes has one.
    finish: Option<(Id, Carry)>,
    budget: &'a Budget<'a>,
    nodes: Vec<Node>,
    batches: Vec<Move>,
    cells: Cells<Ticket>,
    mover: Mover<'a>,
    focus: Focus,
    layout: Layout<'a>,
    boxes: Vec<Square>,
}

impl Search for Fess<'_> {
    fn board(&self) -> &Board {
        self.board
    }

    fn positions(&self) -> &Positions {
        &self.positions
    }

    fn advance(&mut self, deadlocks: &mut Deadlocks) -> Result<Option<Outcome>, Stop> {
        let Some(cell) = self.cells.next_cell() else {
            return Ok(Some(Outcome::Unsolvable));
        };
        self.serve(cell, deadlocks)?;
        let Some((id, carry)) = self.finish else {
            return Ok(None);
        };
        let mut tracks = self.tracks(id)?;
        tracks.extend(self.track(id, carry)?);
        Ok(Some(Outcome::Solved(tracks)))
    }

    fn tracks(&mut self, mut id: Id) -> Result<Vec<Track>, Stop> {
        let mut tracks = Vec::new();
        while let Node {
            parent: Some(parent),
            carry,
            ..
        } = self.nodes[id as usize]
        {
            tracks.extend(self.track(parent, carry)?);
            id = parent;
        }
        tracks.reverse();
        Ok(tracks)
    }

    fn bytes(&self) -> usize {
        let queues = bytes_of(&self.batches) + self.cells.bytes();
        self.positions.bytes() + bytes_of(&self.nodes) + queues + self.focus.bytes()
    }

    fn shrink(&mut self) {
        self.batches = Vec::new();
        self.nodes.iter_mut().for_each(|node| node.batch = 0..0);
    }
}

impl<'a> Fess<'a> {
    pub fn new(board: &'a Board, gauge: Gauge<'a>, style: Style, budget: &'a Budget) -> Self {
        let mut search = Self {
            board,
            unadvised_cost: style.unadvised_cost,
            positions: Positions::new(board.starts.len()),
            finish: None,
            budget,
            nodes: Vec::new(),
            batches: Vec::new(),
            cells: Cells::new(),
            mover: Mover::new(board, gauge),
            focus: Focus::new(board, style.focus_radius),
            layout: Layout::new(board),
            boxes: board.starts.clone(),
        };
        for player in search.layout.set_start() {
            let (node, _) = search.positions.insert(&board.starts, player);
            search
                .nodes
                .push(Node::new(None, Carry::default(), 0, Features::WORST));
            search.cells.push(
                Features::WORST.cell(),
                Ticket {
                    weight: 0,
                    features: Features::WORST,
                    node,
                },
            );
        }
        search
    }

    /// Works on a cell until it has listed a position's moves or found a new position.
    fn serve(&mut self, cell: u64, deadlocks: &mut Deadlocks) -> Result<(), Stop> {
        let mut is_turn_over = false;
        while !is_turn_over && let Some(mut ticket) = self.cells.pop(cell) {
            let id = ticket.node;
            let node = &mut self.nodes[id as usize];
            if let Some(index) = node.batch.next() {
                node.tried += 1;
                is_turn_over = self.try_move(
                    id,
                    self.batches[index as usize],
                    self.unadvised_cost,
                    deadlocks,
                )? == Arrival::New;
            } else if node.has_moves_left() {
                self.expand(id, deadlocks)?;
                is_turn_over = true;
            }
            let node = &self.nodes[id as usize];
            if let Some(index) = node.batch.clone().next() {
                let Move {
                    delay, features, ..
                } = self.batches[index as usize];
                ticket = Ticket {
                    weight: node.weight + u32::from(delay),
                    features,
                    node: id,
                };
            }
            if node.has_moves_left() {
                self.cells.push(node.best.cell(), ticket);
            }
        }
        Ok(())
    }

    /// Stores a position's next batch of moves. The first time, it also follows the advisors.
    fn expand(&mut self, id: Id, deadlocks: &mut Deadlocks) -> Result<(), Stop> {
        self.lay_out(id);
        let mut menu = self.mover.menu(&mut self.layout, self.budget)?;
        let node = &mut self.nodes[id as usize];
        node.best = node.best.min(menu.features);
        node.move_count = menu.moves.len() as u32;
        self.focus
            .set_delays(self.board, &mut menu, id, node.best.cell(), node.carry);
        if !std::mem::replace(&mut node.is_expanded, true) {
            self.follow_advice(id, &menu, deadlocks)?;
        }
        let (node, moves) = (&mut self.nodes[id as usize], &mut menu.moves);
        let tried = node.tried as usize;
        let end = (3 * tried + FIRST_BATCH).min(moves.len());
        if end < moves.len() {
            moves.select_nth_unstable(end);
        }
        moves[..end].sort_unstable();
        let start = self.batches.len() as u32;
        self.batches.extend(&moves[tried..end]);
        node.batch = start..self.batches.len() as u32;
        Ok(())
    }

    fn follow_advice(
        &mut self,
        id: Id,
        menu: &Menu,
        deadlocks: &mut Deadlocks,
    ) -> Result<(), Stop> {
        let mut picks = Vec::new();
        for advisor in Advisor::ALL {
            let rated =
                |&it: &Move| Some((advisor.rate(menu, it.features)?, Move { delay: 0, ..it }));
            picks.clear();
            picks.extend(menu.moves.iter().filter_map(rated));
            for _ in 0..ADVISOR_TRIES {
                let Some(best) = (0..picks.len()).min_by_key(|&index| &picks[index]) else {
                    break;
                };
                if self.try_move(id, picks.swap_remove(best).1, 0, deadlocks)? != Arrival::Lost {
                    break;
                }
            }
        }
        Ok(())
    }

    fn try_move(
        &mut self,
        parent: Id,
        step: Move,
        cost: u32,
        deadlocks: &mut Deadlocks,
    ) -> Result<Arrival, Stop> {
        let Move {
            features, carry, ..
        } = step;
        self.boxes.copy_from_slice(self.positions.get(parent).0);
        move_box(&mut self.boxes, carry.from, carry.to);
        if self.board.motion == Motion::Push && self.boxes == self.board.goals {
            self.finish.get_or_insert((parent, carry));
        }
        self.budget.spend()?;
        self.layout.set(&self.boxes, carry.player);
        let (id, is_new) = self.positions.insert(&self.boxes, self.layout.anchor());
        let Node { weight, best, .. } = self.nodes[parent as usize];
        let weight = weight + cost;
        if is_new {
            self.budget.count_position();
            let is_lost = deadlocks.is_lost(&mut self.layout, carry.to, self.budget)?;
            self.nodes.push(Node {
                is_lost,
                ..Node::new(Some(parent), carry, weight, best.min(features))
            });
        }
        let node = &mut self.nodes[id as usize];
        if node.is_lost {
            return Ok(Arrival::Lost);
        }
        if is_new || weight < node.weight {
            node.weight = weight;
            let weight = weight + u32::from(node.is_expanded);
            self.cells.push(
                node.best.cell(),
                Ticket {
                    weight,
                    features,
                    node: id,
                },
            );
        }
        Ok(if is_new { Arrival::New } else { Arrival::Known })
    }

    fn lay_out(&mut self, id: Id) {
        let (boxes, player) = self.positions.get(id);
        self.layout.set(boxes, player);
    }

    fn track(&mut self, id: Id, carry: Carry) -> Result<Option<Track>, Stop> {
        self.lay_out(id);
        self.mover.carrier.track(
            &self.layout,
            carry.from,
            |other| other == carry,
            self.budget,
        )
    }
}
