//! Solving a game's opening position, as commands see it in any game.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::ai::Position;
use crate::ai::solve::{self, Allowance, Chance, Puzzle};
pub use crate::ai::solve::{Control, Limits, Solution, Verdict};
use crate::board::{Step, notation};
use crate::engine::{Engine, GameState, Hook};
use crate::lua::{self, Guard};

/// Unless more is asked for, a solution is given after this long, whether or not it is known to be the shortest.
pub const USUAL_PROVING: Duration = Duration::from_secs(4);

/// The guard has nothing to add to a search, and would only slow it.
pub const OPTIONS: lua::Options = lua::Options {
    guard: Guard::Off,
    trace: false,
};

#[derive(Clone, Copy)]
pub struct Effort {
    pub time: Duration,
    pub memory_bytes: usize,
    /// Whether all of `time` may go on looking for the best solution.
    pub is_thorough: bool,
    /// Whether a game of chance is solved too, for its seed.
    pub takes_chances: bool,
}

impl Effort {
    pub(super) fn limits(self) -> Limits {
        Limits {
            to_find: Allowance::Time(self.time),
            to_prove: Allowance::Time(if self.is_thorough {
                self.time
            } else {
                USUAL_PROVING
            }),
            memory_bytes: self.memory_bytes,
            chance: if self.takes_chances {
                Chance::AsSeeded
            } else {
                Chance::Avoided
            },
        }
    }
}

/// How the search of one level ended.
#[derive(Serialize, Deserialize)]
pub enum Conclusion {
    Reached(Verdict),
    /// A mod hides something from the player, which a solver could not help finding out.
    Hidden,
    /// A mod failed at the last of `steps`, or the level cannot be searched.
    Failed {
        why: String,
        steps: Vec<Step>,
    },
}

pub struct Solving {
    pub conclusion: Conclusion,
    /// The solution as `--moves` takes it.
    pub written: Option<String>,
    /// Of the solution, in a game that counts them.
    pub pushes: Option<u64>,
    /// What the level itself says that it takes.
    pub par: Option<u64>,
    /// Whether another seed would be another puzzle.
    pub depends_on_seed: bool,
}

impl Solving {
    pub fn new(conclusion: Conclusion) -> Self {
        let mut solving = Self {
            conclusion,
            written: None,
            pushes: None,
            par: None,
            depends_on_seed: false,
        };
        solving.written = solving.solution().map(|it| notation::write(&it.steps));
        solving
    }

    pub fn failed(why: impl ToString) -> Self {
        Self::new(Conclusion::Failed {
            why: why.to_string(),
            steps: Vec::new(),
        })
    }

    pub fn solution(&self) -> Option<&Solution> {
        match &self.conclusion {
            Conclusion::Reached(Verdict::Solved(solution)) => Some(solution),
            _ => None,
        }
    }
}

/// A position that a game began in.
pub(super) struct Start<'a, G: Puzzle> {
    pub engine: &'a Engine<G>,
    pub state: &'a G::State,
    pub seed: u64,
}

impl<G: Puzzle> Start<'_, G> {
    pub fn solve(&self, lead: Option<Solution>, limits: &Limits, control: &Control) -> Solving {
        if self.engine.defines(Hook::Imagine) {
            return Solving::new(Conclusion::Hidden);
        }
        let was_dealt = self.was_dealt();
        if was_dealt && limits.chance == Chance::Avoided {
            return Solving {
                depends_on_seed: true,
                ..Solving::new(Conclusion::Reached(Verdict::Undecided))
            };
        }
        match solve::solve(self.engine, self.state, lead, limits, control) {
            Ok(report) => Solving {
                depends_on_seed: was_dealt || report.has_met_chance,
                ..Solving::new(Conclusion::Reached(report.verdict))
            },
            Err(mishap) => Solving::new(Conclusion::Failed {
                why: mishap.failure.to_string(),
                steps: mishap.steps,
            }),
        }
    }

    /// Whether random numbers were drawn for it.
    fn was_dealt(&self) -> bool {
        let mut blank = self.engine.game().blank_state(self.seed);
        *blank.memories_mut() = self.engine.fresh_memories(self.seed);
        blank.luck() != self.state.luck()
    }
}
