//! The positions that have been met, and the steps between them. No step is made twice.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::guide::Puzzle;
use super::request::{Chance, Mishap};
use crate::ai::position::Position;
use crate::board::Step;
use crate::engine::{Engine, Failure, GameState};
use crate::random::{Random, mix};

/// An action with more ways to pick its cells than this gets a sample of them.
const MOST_PICKS: usize = 20_000;
/// With its share of the searches' tables, which double as they grow.
const NODE_BYTES: usize = 200;
const EDGE_BYTES: usize = 2 * size_of::<Edge>();
const STEP_BYTES: usize = 300;

/// A place in [`Graph::nodes`].
pub type NodeId = u32;
pub const START: NodeId = 0;

/// How finely positions are told apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// The counters are ignored, and the clock stands still. That is all there is to most puzzles.
    Board,
    Everything,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub to: NodeId,
    /// A place in [`Graph::steps`].
    step: u32,
    pub is_move: bool,
}

/// The step by which a position was reached.
#[derive(Clone, Copy)]
pub struct Origin {
    pub from: NodeId,
    pub edge: Edge,
}

struct Node<S> {
    status: Status<S>,
    /// How it was first reached. `None` for the start.
    origin: Option<Origin>,
}

enum Status<S> {
    Won,
    Waiting {
        state: Box<S>,
        bytes: usize,
    },
    /// Its part of [`Graph::edges`]. A lost position has none.
    Expanded(Range<u32>),
}

pub struct Graph<'a, G: Puzzle> {
    engine: &'a Engine<G>,
    detail: Detail,
    chance: Chance,
    nodes: Vec<Node<G::State>>,
    ids: FxHashMap<u64, NodeId>,
    edges: Vec<Edge>,
    steps: Vec<Step>,
    step_ids: FxHashMap<Step, u32>,
    /// Of the states that are waiting, and of all mods' data that they or their forebears have brought.
    state_bytes: usize,
    pub steps_made: u64,
    pub has_met_chance: bool,
    /// Whether some step was not tried, or not followed.
    pub has_gaps: bool,
    /// Whether the rules have read a counter, which [`Detail::Board`] ignores.
    pub has_read_counters: bool,
}

impl<'a, G: Puzzle> Graph<'a, G> {
    pub fn new(engine: &'a Engine<G>, start: &G::State, detail: Detail, chance: Chance) -> Self {
        let mut graph = Self {
            engine,
            detail,
            chance,
            nodes: Vec::new(),
            ids: FxHashMap::default(),
            edges: Vec::new(),
            steps: Vec::new(),
            step_ids: FxHashMap::default(),
            state_bytes: 0,
            steps_made: 0,
            has_met_chance: false,
            has_gaps: false,
            has_read_counters: false,
        };
        graph.find_or_add(start.clone());
        graph
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn bytes(&self) -> usize {
        self.state_bytes
            + self.nodes.len() * NODE_BYTES
            + self.edges.len() * EDGE_BYTES
            + self.steps.len() * STEP_BYTES
    }

    pub fn is_won(&self, id: NodeId) -> bool {
        matches!(self.nodes[id as usize].status, Status::Won)
    }

    /// `None` unless the position is waiting to be expanded.
    pub fn state(&self, id: NodeId) -> Option<&G::State> {
        match &self.nodes[id as usize].status {
            Status::Waiting { state, .. } => Some(state),
            Status::Won | Status::Expanded(_) => None,
        }
    }

    /// There are none until the position is expanded.
    pub fn edges(&self, id: NodeId) -> &[Edge] {
        match &self.nodes[id as usize].status {
            Status::Expanded(range) => &self.edges[range.start as usize..range.end as usize],
            Status::Won | Status::Waiting { .. } => &[],
        }
    }

    /// The steps that lead to `id`, when `origin_of` tells how each position is reached.
    pub fn path(&self, mut id: NodeId, origin_of: impl Fn(NodeId) -> Option<Origin>) -> Vec<Step> {
        let mut steps = Vec::new();
        while let Some(Origin { from, edge }) = origin_of(id) {
            steps.push(self.steps[edge.step as usize].clone());
            id = from;
        }
        steps.reverse();
        steps
    }

    /// The steps that really made its state.
    pub fn first_path(&self, id: NodeId) -> Vec<Step> {
        self.path(id, |id| self.nodes[id as usize].origin)
    }

    pub fn mishap(&self, id: NodeId, step: Option<Step>, failure: Failure) -> Mishap {
        let mut steps = self.first_path(id);
        steps.extend(step);
        Mishap { failure, steps }
    }

    /// Tries every step from a position that is waiting. `is_over` is asked between them, since one position can
    /// have thousands.
    pub fn expand(&mut self, id: NodeId, is_over: impl Fn(&Self) -> bool) -> Result<(), Mishap> {
        let status = &mut self.nodes[id as usize].status;
        let Status::Waiting { state, bytes } = std::mem::replace(status, Status::Expanded(0..0))
        else {
            unreachable!("only a waiting position is expanded");
        };
        self.state_bytes -= bytes;
        let counter_reads = self.engine.usage().counter_reads;
        let first_edge = self.edges.len() as u32;
        let steps = self.steps_from(&state);
        for (count, step) in (1_u64..).zip(steps.map_err(|it| self.mishap(id, None, it))?) {
            if count.is_multiple_of(8) && is_over(self) {
                self.has_gaps = true;
                break;
            }
            self.steps_made += 1;
            self.try_step(id, &state, step)?;
        }
        self.nodes[id as usize].status = Status::Expanded(first_edge..self.edges.len() as u32);
        self.has_read_counters |= self.engine.usage().counter_reads != counter_reads;
        Ok(())
    }

    fn steps_from(&mut self, state: &G::State) -> Result<Vec<Step>, Failure> {
        let mut random = Random::new(self.nodes.len() as u64);
        let mut offer = self.engine.every_step(state, MOST_PICKS, &mut random)?;
        self.has_gaps |= offer.is_sample;
        if self.detail == Detail::Everything && self.engine.tick_ms() > 0 {
            offer.steps.push(Step::Tick);
        }
        Ok(offer.steps)
    }

    fn try_step(&mut self, from: NodeId, before: &G::State, step: Step) -> Result<(), Mishap> {
        let draws = self.engine.usage().draws;
        let after = match self.engine.after(before, &step) {
            Ok(after) => after,
            Err(failure) => return Err(self.mishap(from, Some(step), failure)),
        };
        // A step may be refused by chance too.
        let is_by_chance = self.engine.usage().draws != draws
            || after
                .as_ref()
                .is_some_and(|after| after.luck() != before.luck());
        self.has_met_chance |= is_by_chance;
        if is_by_chance && self.chance == Chance::Avoided {
            self.has_gaps = true;
        } else if let Some(after) = after {
            self.link(from, before, step, after);
        }
        Ok(())
    }

    fn link(&mut self, from: NodeId, before: &G::State, step: Step, after: G::State) {
        let is_move = after.moves() > before.moves();
        let next_id = self.nodes.len() as NodeId;
        let edge = Edge {
            to: self.find_or_add(after),
            step: self.id_of(step),
            is_move,
        };
        if edge.to == next_id {
            self.nodes[edge.to as usize].origin = Some(Origin { from, edge });
        }
        self.edges.push(edge);
    }

    fn find_or_add(&mut self, state: G::State) -> NodeId {
        let bytes = state.own_bytes();
        let data_bytes = state.new_data_bytes();
        let digest = match self.detail {
            Detail::Board => state.digest(),
            Detail::Everything => state.outcome(),
        };
        let next_id = self.nodes.len() as NodeId;
        let id = *self.ids.entry(mix(digest, state.luck())).or_insert(next_id);
        if id == next_id {
            let status = if state.standing().won {
                Status::Won
            } else if state.standing().over {
                Status::Expanded(0..0)
            } else {
                self.state_bytes += bytes + data_bytes;
                let state = Box::new(state);
                Status::Waiting { state, bytes }
            };
            self.nodes.push(Node {
                status,
                origin: None,
            });
        }
        id
    }

    fn id_of(&mut self, step: Step) -> u32 {
        let steps = &mut self.steps;
        *self.step_ids.entry(step).or_insert_with_key(|step| {
            steps.push(step.clone());
            steps.len() as u32 - 1
        })
    }
}
