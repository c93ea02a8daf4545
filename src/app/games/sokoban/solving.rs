//! Sokoban's two solvers: its own for the plain rules, and the engine's for any others.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::ai::imagined;
use crate::ai::solve::{self, Solution, win_by};
use crate::app::playable::Playable;
use crate::app::solving::{Conclusion, Control, Effort, Limits, OPTIONS, Solving, Start, Verdict};
use crate::board::{Direction, Step};
use crate::engine::record::Script;
use crate::engine::{Engine, Failure, Hook};
use crate::games::sokoban::level::Level;
use crate::games::sokoban::solver::{self, Answer, Options};
use crate::games::sokoban::{Setup, Sokoban, State, replay_in};
use crate::platform::time::Instant;

/// Under mods the plain solver gets this share of the time, and this much at most.
const LEAD_SHARE: u32 = 4;
const LONGEST_LEAD: Duration = Duration::from_secs(2);

pub(super) fn solve_opening(start: &Start<Sokoban>, effort: Effort, control: &Control) -> Solving {
    let Start { engine, state, .. } = *start;
    let mut solving = if engine.has_changed_rules() {
        let began = Instant::now();
        let lead = plain_lead(engine, state, effort, control);
        start.solve(lead, &effort.limits().less(began.elapsed()), control)
    } else {
        solve_plainly(engine.game().level(), effort, control)
    };
    if let Some(solution) = solving.solution() {
        let played = replay_in(engine, state.clone(), solution.steps.iter().cloned());
        // Capitals for pushes are what other programs and level files expect.
        if only_moves(&solution.steps).is_some() {
            solving.written = Some(played.lurd);
        }
        solving.pushes = Some(played.state.pushes);
    }
    solving
}

pub fn solve_plainly(level: &Level, effort: Effort, control: &Control) -> Solving {
    let level = match level.to_plain() {
        Ok(level) => Arc::new(level),
        Err(why) => return Solving::failed(why),
    };
    let options = Options {
        time: effort.time,
        memory_bytes: effort.memory_bytes,
        push_optimal: effort.is_thorough,
    };
    let verdict = match solver::solve(&level, &options, control) {
        Answer::Solved(moves) => Verdict::Solved(Solution {
            moves: moves.len() as u64,
            steps: steps_of(&moves),
            is_shortest: false,
        }),
        Answer::Unsolvable => Verdict::Unsolvable,
        Answer::Timeout | Answer::Cancelled => Verdict::Timeout,
        Answer::Memory => Verdict::Memory,
        Answer::Error(why) => return Solving::failed(why),
    };
    Solving::new(Conclusion::Reached(verdict))
}

/// `None` if a step is no move.
pub fn only_moves(steps: &[Step]) -> Option<Vec<Direction>> {
    steps.iter().map(Step::direction).collect()
}

pub fn steps_of(moves: &[Direction]) -> Vec<Step> {
    moves.iter().copied().map(Step::Move).collect()
}

/// Many mods leave the plain solutions as they are, and the plain solver manages far larger levels.
fn plain_lead(
    engine: &Engine<Sokoban>,
    state: &State,
    effort: Effort,
    control: &Control,
) -> Option<Solution> {
    let brief = Effort {
        time: (effort.time / LEAD_SHARE).min(LONGEST_LEAD),
        is_thorough: false,
        ..effort
    };
    let plain = solve_plainly(&state.position(engine.game().level()), brief, control);
    win_by(
        engine,
        state,
        &plain.solution()?.steps,
        effort.limits().chance,
    )
}

/// A position under mods, in a form that can go to another thread.
#[derive(Serialize, Deserialize)]
pub struct Position {
    pub setup: Setup,
    pub mods: Vec<Script>,
    /// `None` for the level's opening.
    pub state: Option<State>,
}

/// For the window. It solves one possible future, under a guess at what mods hide.
pub fn solve_imagined(
    position: &Position,
    effort: Effort,
    proving: Duration,
    control: &Control,
) -> Conclusion {
    let attempt = || -> Result<Conclusion, Failure> {
        let engine = Sokoban::load(&position.setup, None, &position.mods, OPTIONS)?.engine;
        let state = match &position.state {
            Some(state) => state.clone(),
            None => engine.start(0)?.state,
        };
        let Some(state) = imagined(&engine, &state, state.moves)? else {
            return Ok(Conclusion::Hidden);
        };
        let began = Instant::now();
        let lead = plain_lead(&engine, &state, effort, control);
        let limits = Limits::of_time(effort.time, proving).less(began.elapsed());
        let report =
            solve::solve(&engine, &state, lead, &limits, control).map_err(|it| it.failure)?;
        let is_guess = report.has_met_chance || engine.defines(Hook::Imagine);
        Ok(Conclusion::Reached(match report.verdict {
            Verdict::Unsolvable if is_guess => Verdict::Undecided,
            verdict => verdict,
        }))
    };
    attempt().unwrap_or_else(|failure| Solving::failed(failure).conclusion)
}
