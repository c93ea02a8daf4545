//! Plays a mod at random, and holds undo, redo and a resumed save to the straight game.

use anyhow::ensure;

use super::assets::{missing_image, missing_sound};
use super::recipe::{Check, Fault, Recipe};
use crate::app::any_game::AnyGame;
use crate::app::play::{AnyMatch, Snapshot, StepResult};
use crate::board::notation::{self, Instruction};
use crate::board::{Direction, Pos, Step};
use crate::catalog::Catalog;
use crate::engine::Failure;
use crate::lua;
use crate::random::Random;

const UNDOS: usize = 6;

/// Tries up to `tries` steps, some of which will be impossible.
pub fn play(check: &Check, seed: u64, tries: usize) -> Result<(), Fault> {
    let mut recipe = Recipe {
        mods: check.mods.clone(),
        seed,
        ..Recipe::default()
    };
    let workspace = check.workspace(&recipe)?;
    recipe.level = check.game().sample_level(seed);
    let game = check
        .start(&recipe, &workspace)
        .map_err(|error| recipe.fault(error))?;
    let mut random_game = RandomPlay {
        catalog: &workspace.catalog,
        random: Random::stream(seed, "check"),
        steps: Vec::new(),
        states: vec![game.snapshot()],
        game,
    };
    random_game.run(check.game(), tries).map_err(|error| {
        recipe.moves = notation::write(&random_game.steps);
        recipe.fault(error)
    })
}

struct RandomPlay<'a> {
    catalog: &'a Catalog,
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
        for _ in 0..tries {
            if self.game.is_over() {
                break;
            }
            self.try_step()?;
        }
        let cursor = self.check_undo()?;
        self.check_resuming(rules, cursor)
    }

    fn try_step(&mut self) -> Result<(), Failure> {
        let step = self.random_step();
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

    fn random_step(&mut self) -> Step {
        let (width, height) = self.game.size();
        let actions = self.game.actions();
        let random = &mut self.random;
        match random.index(8) {
            0 if !actions.is_empty() => {
                let action = &actions[random.index(actions.len())];
                let cell = |_| Pos::new(random.index(width) as i32, random.index(height) as i32);
                Step::action(&action.name, (0..action.cells).map(cell).collect())
            }
            1 | 2 if self.game.has_clock() => Step::Tick,
            _ => Step::Move(Direction::ALL[random.index(Direction::ALL.len())]),
        }
    }

    /// Asks for everything that the window would show, and looks for the files that it names.
    fn show(&mut self) -> Result<(), Failure> {
        self.game.hud()?;
        let notices = self.game.take_notices();
        let images = self.game.images()?;
        match missing_image(self.catalog, &images).or_else(|| missing_sound(self.catalog, &notices))
        {
            Some(missing) => Err(missing),
            None => Ok(()),
        }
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
