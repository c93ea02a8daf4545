//! Runs the two searches by turns, and decides what has been proved.

use std::sync::atomic::Ordering::Relaxed;

use super::graph::{Detail, Graph};
use super::guide::Puzzle;
use super::hunt::Hunt;
use super::request::{Allowance, Chance, Limits, Mishap, Report, Solution, Verdict};
use super::sweep::{Front, Sweep};
use crate::ai::position::Position;
use crate::board::Step;
use crate::engine::{Attempt, Engine, GameState};
use crate::games::sokoban::solver::Control;
use crate::platform::time::Instant;

/// What the rest of the process and the mods' Lua are assumed to need.
const RESERVED_BYTES: usize = 64 << 20;

/// The shortest win that can be found from `start`. `lead` may be one that is known already.
pub fn solve<G: Puzzle>(
    engine: &Engine<G>,
    start: &G::State,
    lead: Option<Solution>,
    limits: &Limits,
    control: &Control,
) -> Result<Report, Mishap> {
    let mut search = Search {
        engine,
        start,
        budget: Budget {
            limits,
            control,
            began: Instant::now(),
            earlier_steps: 0,
        },
        best: lead,
        has_met_chance: false,
    };
    let mut end = search.pass(Detail::Board)?;
    if end == End::NeedsDetail {
        end = search.pass(Detail::Everything)?;
    }
    let verdict = match (search.best, end) {
        (Some(best), end) => Verdict::Solved(Solution {
            is_shortest: end == End::Proved,
            ..best
        }),
        (None, End::Proved) => Verdict::Unsolvable,
        (None, End::Gaps | End::NeedsDetail) => Verdict::Undecided,
        (None, End::Timeout) => Verdict::Timeout,
        (None, End::Memory) => Verdict::Memory,
    };
    Ok(Report {
        verdict,
        has_met_chance: search.has_met_chance,
    })
}

/// Plays `steps` up to the win. `None` if they do not get there.
pub fn win_by<G: Puzzle>(
    engine: &Engine<G>,
    start: &G::State,
    steps: &[Step],
    chance: Chance,
) -> Option<Solution> {
    let mut state = start.clone();
    let mut made = 0;
    while !state.standing().won {
        let is_made = engine.advance(&mut state, steps.get(made)?) == Ok(Attempt::Made);
        if !is_made || chance == Chance::Avoided && state.luck() != start.luck() {
            return None;
        }
        made += 1;
    }
    Some(Solution {
        steps: steps[..made].to_vec(),
        moves: state.moves().saturating_sub(start.moves()),
        is_shortest: false,
    })
}

/// Why a pass ended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    /// There is no better win than the best, or none at all.
    Proved,
    /// It would be proved, but the counters or the clock matter.
    NeedsDetail,
    /// It would be proved, but some steps were left out.
    Gaps,
    Timeout,
    Memory,
}

struct Budget<'a> {
    limits: &'a Limits,
    control: &'a Control,
    began: Instant,
    /// Those of the passes that have ended.
    earlier_steps: u64,
}

impl Budget<'_> {
    fn is_spent(&self, steps: u64, has_win: bool) -> bool {
        let is_used = |allowance| match allowance {
            Allowance::Time(time) => self.began.elapsed() >= time,
            Allowance::Steps(most) => self.earlier_steps + steps >= most,
        };
        self.control.cancel.load(Relaxed)
            || is_used(self.limits.to_find)
            || has_win && is_used(self.limits.to_prove)
    }

    fn bytes(&self) -> usize {
        let all = self.limits.memory_bytes;
        all - RESERVED_BYTES.min(all / 2)
    }
}

struct Search<'a, G: Puzzle> {
    engine: &'a Engine<G>,
    start: &'a G::State,
    budget: Budget<'a>,
    best: Option<Solution>,
    has_met_chance: bool,
}

impl<G: Puzzle> Search<'_, G> {
    fn pass(&mut self, detail: Detail) -> Result<End, Mishap> {
        let mut graph = Graph::new(self.engine, self.start, detail, self.budget.limits.chance);
        let mut sweep = Sweep::new();
        let end = self.explore(&mut graph, &mut sweep)?;
        if let Some(steps) = sweep.finish(&graph) {
            self.consider(&steps);
        }
        self.has_met_chance |= graph.has_met_chance;
        self.budget.earlier_steps += graph.steps_made;
        let ignores_something = graph.has_read_counters || self.engine.tick_ms() > 0;
        Ok(match end {
            End::Proved if detail == Detail::Board && ignores_something => End::NeedsDetail,
            End::Proved if graph.has_gaps && self.budget.is_spent(0, false) => End::Timeout,
            End::Proved if graph.has_gaps => End::Gaps,
            end => end,
        })
    }

    /// The two searches expand a position each in turn, until there is a win. Then only the proof is left.
    fn explore(&mut self, graph: &mut Graph<G>, sweep: &mut Sweep) -> Result<End, Mishap> {
        let mut hunt = Hunt::new(self.engine);
        let mut is_hunts_turn = false;
        loop {
            let Front::Waiting { id: nearest, moves } = sweep.advance(graph) else {
                return Ok(End::Proved);
            };
            if self
                .best
                .as_ref()
                .is_some_and(|best| best.moves <= moves && moves > 0)
            {
                return Ok(End::Proved);
            }
            if self.budget.is_spent(graph.steps_made, self.best.is_some()) {
                return Ok(End::Timeout);
            }
            if graph.bytes() + hunt.bytes() > self.budget.bytes() {
                return Ok(End::Memory);
            }
            let promising = (is_hunts_turn && self.best.is_none()).then(|| hunt.next(graph));
            is_hunts_turn = !is_hunts_turn;
            let has_win = self.best.is_some();
            let id = promising.flatten().unwrap_or(nearest);
            let is_over = |graph: &Graph<G>| {
                self.budget.is_spent(graph.steps_made, has_win)
                    || graph.bytes() > self.budget.bytes()
            };
            graph.expand(id, is_over)?;
            self.budget.control.count_position();
            if !has_win && let Some(win) = hunt.catch_up(graph, is_over)? {
                self.consider(&graph.first_path(win));
            }
        }
    }

    /// A way through the graph may pass positions that were taken for the same and are not, so it is played first.
    fn consider(&mut self, steps: &[Step]) {
        let length = |it: &Solution| (it.moves, it.steps.len());
        let found = win_by(self.engine, self.start, steps, self.budget.limits.chance);
        self.best = self.best.take().into_iter().chain(found).min_by_key(length);
    }
}
