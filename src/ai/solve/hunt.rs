//! Best-first width search, which finds some win long before [`super::sweep`] gets there.
//!
//! It prefers a position in which something is true that never was at the same remoteness, such as a key in hand.
//! That finds the detours which no guess at the distance knows of.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::graph::{Graph, NodeId};
use super::guide::Puzzle;
use super::request::Mishap;
use crate::ai::position::Position;
use crate::engine::Engine;

/// With the slack of a table that doubles as it grows.
const FACT_BYTES: usize = 32;
/// When it knows this many, nothing counts as new any more.
const MOST_FACTS: usize = 1 << 20;

/// The least goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    is_stale: bool,
    remoteness: i64,
    id: NodeId,
}

pub struct Hunt<'a, G: Puzzle> {
    engine: &'a Engine<G>,
    guide: G::Guide,
    queue: BinaryHeap<Reverse<Lead>>,
    facts: FxHashSet<u64>,
    /// How many of the graph's positions it has looked at.
    seen: NodeId,
}

impl<'a, G: Puzzle> Hunt<'a, G> {
    pub fn new(engine: &'a Engine<G>) -> Self {
        Self {
            engine,
            guide: engine.game().guide(),
            queue: BinaryHeap::new(),
            facts: FxHashSet::default(),
            seen: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.facts.len() * FACT_BYTES
    }

    /// Looks at the positions that are new, until one is a win or the search `is_over`.
    pub fn catch_up(
        &mut self,
        graph: &Graph<G>,
        is_over: impl Fn(&Graph<G>) -> bool,
    ) -> Result<Option<NodeId>, Mishap> {
        while (self.seen as usize) < graph.len() {
            if self.seen.is_multiple_of(64) && is_over(graph) {
                break;
            }
            let id = self.seen;
            self.seen += 1;
            if graph.is_won(id) {
                return Ok(Some(id));
            }
            if let Some(state) = graph.state(id) {
                let remoteness = G::remoteness(self.engine, &self.guide, state);
                self.add(
                    id,
                    state,
                    remoteness.map_err(|it| graph.mishap(id, None, it))?,
                );
            }
        }
        Ok(None)
    }

    fn add(&mut self, id: NodeId, state: &G::State, remoteness: f64) {
        let remoteness = sortable(remoteness);
        let known = self.facts.len();
        if known < MOST_FACTS {
            state.facts(&mut |fact| {
                self.facts.insert(fact ^ remoteness as u64);
            });
        }
        self.queue.push(Reverse(Lead {
            is_stale: self.facts.len() == known,
            remoteness,
            id,
        }));
    }

    /// The most promising position that is waiting.
    pub fn next(&mut self, graph: &Graph<G>) -> Option<NodeId> {
        let mut leads = std::iter::from_fn(|| self.queue.pop()).map(|Reverse(lead)| lead.id);
        leads.find(|&id| graph.state(id).is_some())
    }
}

/// Integers in the order of the floats.
fn sortable(number: f64) -> i64 {
    let bits = number.to_bits() as i64;
    if bits < 0 { bits ^ i64::MAX } else { bits }
}
