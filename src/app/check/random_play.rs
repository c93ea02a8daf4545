//! Plays a mod at random, and holds undo, redo and a resumed save to the straight game.

use anyhow::{bail, ensure};

use super::levels::OwnLevel;
use super::recipe::{Check, Fault, Recipe, Report};
use super::show;
use crate::app::any_game::AnyGame;
use crate::app::play::{AnyMatch, Snapshot, StepResult};
use crate::board::Step;
use crate::board::notation::{self, Instruction};
use crate::catalog::Catalog;
use crate::engine::Failure;
use crate::lua;
use crate::random::Random;

const UNDOS: usize = 6;

/// One random game.
pub struct Trial<'a> {
    pub seed: u64,
    /// How many steps to try, some of which will be impossible.
    pub tries: usize,
    pub level: Option<&'a OwnLevel>,
}

pub fn play(check: &Check, trial: &Trial, report: &mut Report) -> Result<(), Fault> {
    let mut recipe = Recipe {
        mods: check.mods.clone(),
        seed: trial.seed,
        ..Recipe::default()
    };
    let workspace = check.workspace(&recipe)?;
    let mut place = String::new();
    if let Some(own) = trial.level {
        recipe = own.recipe(&recipe);
        place = format!("{}: ", own.name);
    } else {
        recipe.level = check.game().sample_level(trial.seed);
    }
    let game = check
        .start(&recipe, &workspace)
        .map_err(|error| recipe.fault(format!("{place}{error}")))?;
    let mut random_game = RandomPlay {
        catalog: &workspace.catalog,
        report,
        random: Random::stream(trial.seed, "check"),
        steps: Vec::new(),
        states: vec![game.snapshot()],
        game,
    };
    random_game.run(check.game(), trial.tries).map_err(|error| {
        recipe.moves = notation::write(&random_game.steps);
        recipe.is_traced = error.downcast_ref().is_some_and(Failure::is_in_advice);
        recipe.fault(format!("{place}{error}"))
    })
}

struct RandomPlay<'a> {
    catalog: &'a Catalog,
    report: &'a mut Report,
    game: Box<dyn AnyMatch>,
    random: Random,
    /// Those that were made, and last the one that failed.
    steps: Vec<Step>,
    /// By the number of steps before them.
    states: Vec<Snapshot>,
}

impl RandomPlay<'_> {
    fn run(&mut self, rules: &dyn AnyGame, tries: usize) -> anyhow::Result<()> {
        self.show()?;
        show::check_rules(&*self.game, self.catalog, self.report)?;
        self.check_opening()?;
        for _ in 0..tries {
            if self.game.is_over() {
                break;
            }
            self.try_step()?;
        }
        self.check_progress(tries)?;
        let cursor = self.check_undo()?;
        self.check_resuming(rules, cursor)
    }

    fn check_opening(&self) -> anyhow::Result<()> {
        let summary = self.game.summary();
        let is_won = summary["won"] == true;
        if !is_won && !self.game.is_over() {
            return Ok(());
        }
        let (ending, cause) = if is_won {
            ("won", "the goal is met or `win` says so")
        } else if self.game.plain_steps().is_empty() && self.game.actions().is_empty() {
            (
                "over",
                "there is no action, and `rules.directions` is empty, which also switches off `slide` and a mod's own directions",
            )
        } else {
            ("over", "`lose` says so, or no move or action is possible")
        };
        let said = summary["message"].as_str();
        let said = said.map_or(String::new(), |message| format!(" (\"{message}\")"));
        bail!("the game is {ending} before its first move: at the start, {cause}{said}")
    }

    /// Random play can miss the cells that an action wants, but not every direction.
    fn check_progress(&self, tries: usize) -> anyhow::Result<()> {
        let has_only_moves = self.game.actions().is_empty() && !self.game.has_clock();
        ensure!(
            tries == 0 || !self.steps.is_empty() || !has_only_moves,
            "no first move is possible"
        );
        Ok(())
    }

    fn try_step(&mut self) -> Result<(), Failure> {
        let Some(step) = self.random_step()? else {
            return Ok(());
        };
        self.steps.push(step.clone());
        let result = self.game.perform(&Instruction::Step(step))?;
        self.show()?;
        match result {
            StepResult::Made(_) => self.states.push(self.game.snapshot()),
            StepResult::Refused(_) => {
                self.steps.pop();
            }
        }
        Ok(())
    }

    /// `None` when what was drawn is not possible just now.
    fn random_step(&mut self) -> Result<Option<Step>, Failure> {
        let game = &*self.game;
        let random = &mut self.random;
        let actions = game.actions();
        let plain = game.plain_steps();
        let action = match random.index(8) {
            0 if !actions.is_empty() => random.index(actions.len()),
            1 | 2 if game.has_clock() => return Ok(Some(Step::Tick)),
            _ => {
                // Without directions, every action is one of the ways to play.
                let is_move = |&action: &usize| actions[action].is_move || plain.is_empty();
                let moves: Vec<usize> = (0..actions.len()).filter(is_move).collect();
                let drawn = random.index(moves.len() + plain.len());
                match moves.get(drawn) {
                    Some(&action) => action,
                    None => return Ok(plain.get(drawn - moves.len()).cloned()),
                }
            }
        };
        game.random_action_step(action, random)
    }

    fn show(&mut self) -> Result<(), Failure> {
        show::check_position(&mut *self.game, self.catalog, self.report)
    }

    /// Returns where it left the cursor.
    fn check_undo(&mut self) -> anyhow::Result<usize> {
        let mut cursor = self.steps.len();
        for _ in 0..UNDOS {
            cursor = self.random.index(self.states.len());
            self.game.seek(cursor)?;
            ensure!(
                self.game.is_at(&self.states[cursor]),
                "undo and redo differs from straight play after step {cursor}"
            );
        }
        Ok(cursor)
    }

    fn check_resuming(&self, rules: &dyn AnyGame, cursor: usize) -> anyhow::Result<()> {
        let record = self.game.record_bytes()?;
        let mut resumed =
            rules.resume(&String::from_utf8_lossy(&record), lua::Options::default())?;
        for (number, step) in (1..).zip(&self.steps).skip(cursor) {
            let result = resumed.perform(&Instruction::Step(step.clone()))?;
            ensure!(
                matches!(result, StepResult::Made(_)) && resumed.is_at(&self.states[number]),
                "the resumed game differs from straight play after step {number}"
            );
        }
        Ok(())
    }
}
