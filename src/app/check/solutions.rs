//! Holds each of a mod's levels to the solver: it must be solvable, and its par must be right.

use std::time::Duration;

use super::levels::{MOST_BROKEN_NAMED, OwnLevel};
use super::recipe::{Check, Fault, Finding, Recipe, Report};
use crate::app::any_game::NewGame;
use crate::app::play::StepResult;
use crate::app::solving::{Conclusion, Control, Effort, Limits, OPTIONS, Solving, Verdict};
use crate::app::workspace::Workspace;
use crate::board::Step;
use crate::board::notation::{self, Instruction};
use crate::platform::time::Instant;
use crate::text::count;

/// All levels together get this many times what one may take.
const LEVELS_AT_FULL_TIME: u32 = 10;

/// What became of the levels that are not at fault.
#[derive(Default)]
struct Tally {
    solved: usize,
    /// Those whose par is proved to be the fewest moves.
    proved: usize,
    /// The names of those that the time was too short for.
    undecided: Vec<String>,
    /// Those with chance or hidden things, which have no one solution.
    passed_over: usize,
    faults: Vec<Finding>,
}

pub fn run(check: &Check, levels: &[OwnLevel], report: &mut Report) {
    let recipe = Recipe {
        mods: check.mods.clone(),
        seed: check.seed,
        ..Recipe::default()
    };
    // The mod has just loaded in the same way.
    let Ok(workspace) = check.workspace(&recipe) else {
        return;
    };
    if check.solving_time.is_zero() {
        return;
    }
    let began = Instant::now();
    let all_time = check.solving_time.saturating_mul(LEVELS_AT_FULL_TIME);
    let mut tally = Tally::default();
    for (done, level) in levels.iter().enumerate() {
        // Most levels need little, so each may take twice its share of what is left.
        let left = all_time.saturating_sub(began.elapsed());
        let share = left / (levels.len() - done).div_ceil(2) as u32;
        let trial = Trial {
            check,
            workspace: &workspace,
            level,
            recipe: level.recipe(&recipe),
        };
        if let Err(fault) = trial.run(share.min(check.solving_time), &mut tally, report) {
            tally.faults.push(Finding {
                name: format!("solves {}", level.name),
                fault: Some(fault),
            });
        }
    }
    tally.report(levels.len(), report);
}

impl Tally {
    fn report(mut self, total: usize, report: &mut Report) {
        let mut name = format!(
            "solves {} of its {}",
            self.solved,
            count(total, "level", "levels")
        );
        if self.proved > 0 {
            name += &format!(", and proves {}", count(self.proved, "par", "pars"));
        }
        if self.faults.is_empty() && self.solved > 0 {
            report.findings.push(Finding { name, fault: None });
        }
        if self.passed_over > 0 {
            let levels = count(self.passed_over, "level", "levels");
            report.findings.push(Finding {
                name: format!(
                    "leaves {levels} unsolved, because of spawns, `math.random` or `imagine`"
                ),
                fault: None,
            });
        }
        report
            .findings
            .extend(self.faults.into_iter().take(MOST_BROKEN_NAMED));
        if !self.undecided.is_empty() {
            let levels = count(self.undecided.len(), "level", "levels");
            self.undecided.truncate(MOST_BROKEN_NAMED);
            report.warn(format!(
                "no solution was found in time for {levels}; --time allows more: {}",
                self.undecided.join(", ")
            ));
        }
    }
}

struct Trial<'a> {
    check: &'a Check,
    workspace: &'a Workspace,
    level: &'a OwnLevel,
    recipe: Recipe,
}

impl Trial<'_> {
    fn run(&self, time: Duration, tally: &mut Tally, report: &mut Report) -> Result<(), Fault> {
        let effort = Effort {
            time,
            memory_bytes: Limits::USUAL_MEMORY_BYTES,
            is_thorough: false,
            takes_chances: false,
        };
        let new = NewGame {
            options: OPTIONS,
            ..self.check.new_game(&self.recipe, self.workspace)
        };
        let solving = self.check.game().solve(new, effort, &Control::default());
        let solving = solving.map_err(|error| self.fault(&[], error))?;
        match &solving.conclusion {
            Conclusion::Failed { why, steps } => return Err(self.fault(steps, why)),
            Conclusion::Reached(Verdict::Unsolvable) => {
                return Err(Fault::plain(
                    "it cannot be solved: no sequence of moves wins".into(),
                ));
            }
            Conclusion::Reached(_) if !solving.depends_on_seed => {}
            Conclusion::Reached(_) | Conclusion::Hidden => {
                tally.passed_over += 1;
                return Ok(());
            }
        }
        let stored = self.shortest_stored_win();
        if stored.is_none() && solving.solution().is_none() {
            tally.undecided.push(self.level.name.clone());
        } else {
            tally.solved += 1;
        }
        self.check_stated_par(&solving)?;
        self.check_stored_par(stored, &solving, report);
        let shortest = solving
            .solution()
            .filter(|it| it.is_shortest)
            .map(|it| it.moves);
        tally.proved += usize::from(shortest.is_some() && shortest == solving.par.or(stored));
        Ok(())
    }

    fn check_stated_par(&self, solving: &Solving) -> Result<(), Fault> {
        let (Some(par), Some(solution)) = (solving.par, solving.solution()) else {
            return Ok(());
        };
        let moves = count(solution.moves as usize, "move", "moves");
        if solution.moves < par {
            Err(self.fault(
                &solution.steps,
                format!("its par is {par}, but it can be solved in {moves}"),
            ))
        } else if solution.moves > par && solution.is_shortest {
            Err(self.fault(
                &solution.steps,
                format!("its par is {par}, but the shortest solution has {moves}"),
            ))
        } else {
            Ok(())
        }
    }

    /// A level file's par is its best solution. That need not be the shortest, and may be a saved game.
    fn check_stored_par(&self, stored: Option<u64>, solving: &Solving, report: &mut Report) {
        let name = &self.level.name;
        if stored.is_none() && !self.level.solutions.is_empty() {
            report.warn(format!(
                "{name}: its stored solution does not win, so it has no par"
            ));
        }
        if let (Some(par), Some(solution), Some(written)) =
            (stored, solving.solution(), &solving.written)
            && solution.moves < par
        {
            let moves = count(solution.moves as usize, "move", "moves");
            report.warn(format!(
                "{name}: its par is {par}, but it can be solved in {moves}: {written}"
            ));
        }
    }

    /// In moves.
    fn shortest_stored_win(&self) -> Option<u64> {
        let moves_to_win = |steps: &Vec<Step>| {
            let mut game = self.check.start(&self.recipe, self.workspace).ok()?;
            for step in steps {
                let result = game.perform(&Instruction::Step(step.clone())).ok()?;
                if matches!(result, StepResult::Refused(_)) {
                    break;
                }
            }
            let summary = game.summary();
            summary["moves"].as_u64().filter(|_| summary["won"] == true)
        };
        self.level.solutions.iter().filter_map(moves_to_win).min()
    }

    fn fault(&self, steps: &[Step], why: impl std::fmt::Display) -> Fault {
        let recipe = Recipe {
            moves: notation::write(steps),
            ..self.recipe.clone()
        };
        recipe.fault(why)
    }
}
