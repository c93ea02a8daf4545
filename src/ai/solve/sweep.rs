//! Dijkstra's search, which meets positions in the order of their distance, and so proves what it finds.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::{Graph, NodeId, Origin, START};
use super::guide::Puzzle;
use crate::board::Step;

/// Fewer moves are better, and then fewer steps of any kind.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    moves: u32,
    steps: u32,
}

#[derive(Clone, Copy)]
struct Arrival {
    distance: Distance,
    origin: Option<Origin>,
}

pub struct Sweep {
    /// By [`NodeId`], the best that is known.
    arrivals: Vec<Option<Arrival>>,
    queue: BinaryHeap<Reverse<(Distance, NodeId)>>,
}

pub enum Front {
    /// It can go no further until this position is expanded. Every win has at least so many moves.
    Waiting {
        id: NodeId,
        moves: u64,
    },
    Win(Vec<Step>),
    Exhausted,
}

impl Sweep {
    pub fn new() -> Self {
        let start = Arrival {
            distance: Distance::default(),
            origin: None,
        };
        Self {
            arrivals: vec![Some(start)],
            queue: BinaryHeap::from([Reverse((start.distance, START))]),
        }
    }

    /// Goes as far as the graph allows.
    pub fn advance<G: Puzzle>(&mut self, graph: &Graph<G>) -> Front {
        self.arrivals.resize(graph.len(), None);
        while let Some(&Reverse((distance, id))) = self.queue.peek() {
            if graph.is_won(id) {
                return Front::Win(graph.path(id, |id| self.arrivals[id as usize]?.origin));
            }
            if graph.state(id).is_some() {
                let moves = distance.moves.into();
                return Front::Waiting { id, moves };
            }
            self.queue.pop();
            self.relax(graph, id, distance);
        }
        Front::Exhausted
    }

    /// The shortest win through the positions that have been expanded.
    pub fn finish<G: Puzzle>(mut self, graph: &Graph<G>) -> Option<Vec<Step>> {
        loop {
            match self.advance(graph) {
                Front::Waiting { .. } => self.queue.pop(),
                Front::Win(steps) => return Some(steps),
                Front::Exhausted => return None,
            };
        }
    }

    fn relax<G: Puzzle>(&mut self, graph: &Graph<G>, from: NodeId, distance: Distance) {
        for &edge in graph.edges(from) {
            let distance = Distance {
                moves: distance.moves + u32::from(edge.is_move),
                steps: distance.steps + 1,
            };
            let known = &mut self.arrivals[edge.to as usize];
            if known.is_none_or(|known| distance < known.distance) {
                let origin = Some(Origin { from, edge });
                *known = Some(Arrival { distance, origin });
                self.queue.push(Reverse((distance, edge.to)));
            }
        }
    }
}
