//! `mod check`: a mod's own tests, and random games that undo and resuming must reproduce.

mod cases;
mod random_play;

pub use random_play::missing_asset;

use super::packs::{PackSource, level_setup};
use super::{Flags, Merge, Override, Sokoban, Workspace};
use crate::catalog::GameKind;
use crate::config::Paths;

/// One thing that was checked.
pub struct Finding {
    pub name: String,
    pub fault: Option<Fault>,
}

pub struct Fault {
    pub message: String,
    pub recipe: Option<Box<Recipe>>,
}

/// What makes `run` show a fault, beyond the flags that the check was given.
#[derive(Clone, Default)]
pub struct Recipe {
    pub mods: Vec<String>,
    pub set: Vec<(String, serde_json::Value)>,
    pub seed: u64,
    pub board: Option<String>,
    /// A Sokoban level's rows.
    pub level: Option<String>,
    pub moves: String,
}

impl Recipe {
    fn fault(&self, message: impl ToString) -> Fault {
        Fault {
            message: message.to_string(),
            recipe: Some(Box::new(self.clone())),
        }
    }
}

pub struct Check {
    pub flags: Flags,
    /// Without the user's config, so that a mod's tests pass on every machine.
    pub paths: Paths,
    pub id: String,
    pub game: GameKind,
    /// The mod as it was named, after any others that it is checked with.
    pub mods: Vec<String>,
    pub seed: u64,
    pub games: u64,
}

impl Check {
    pub fn run(&self, workspace: &Workspace) -> Vec<Finding> {
        let loading = Finding {
            name: "loads".into(),
            fault: self.play(self.seed, 0).err(),
        };
        if loading.fault.is_some() {
            return vec![loading];
        }
        let mut findings = vec![loading];
        findings.extend(cases::run(self, workspace));
        let mut seeds = (0..self.games).map(|game| self.seed.wrapping_add(game));
        findings.push(Finding {
            name: format!(
                "{}, each also undone, redone and resumed",
                crate::text::count(self.games as usize, "random game", "random games")
            ),
            fault: seeds.find_map(|seed| self.play(seed, random_play::STEPS).err()),
        });
        findings
    }

    fn workspace(&self, recipe: &Recipe) -> Result<Workspace, Fault> {
        let mut flags = self.flags.clone();
        let set = recipe
            .set
            .iter()
            .cloned()
            .chain([("mods".into(), recipe.mods.clone().into())]);
        flags.overrides.extend(set.map(|(key, value)| Override {
            key,
            value,
            flag: "tests.toml",
        }));
        let (workspace, problems) = Workspace::open_lenient(flags, self.paths.clone());
        problems
            .or(workspace)
            .map_err(|problems| recipe.fault(problems))
    }

    fn play(&self, seed: u64, steps: usize) -> Result<(), Fault> {
        let mut recipe = Recipe {
            mods: self.mods.clone(),
            seed,
            ..Recipe::default()
        };
        let workspace = self.workspace(&recipe)?;
        if self.game == GameKind::Merge {
            return random_play::play::<Merge>(
                &workspace,
                workspace.config.rules.clone(),
                recipe,
                steps,
            );
        }
        let pack = PackSource::bundled()
            .next()
            .and_then(|source| source.read(None).ok())
            .unwrap_or_default();
        let setup = level_setup(&pack, 1 + seed as usize % pack.entries.len().max(1))
            .map_err(|why| recipe.fault(why))?;
        recipe.level = Some(setup.level.rows().join("\n"));
        random_play::play::<Sokoban>(&workspace, setup, recipe, steps)
    }
}
