//! What is to be checked, what was found, and how to see it again.

use std::path::PathBuf;
use std::time::Duration;

use serde_json::{Map, Value as Json};

use crate::app::any_game::{AnyGame, NewGame};
use crate::app::deal::Opening;
use crate::app::games;
use crate::app::packs::GivenLevel;
use crate::app::play::AnyMatch;
use crate::app::workspace::{Flags, Override, Workspace};
use crate::config::Paths;
use crate::games::GameKind;
use crate::lua;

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
    /// For each level. With none, no level is solved.
    pub solving_time: Duration,
}

#[derive(Default)]
pub struct Report {
    pub findings: Vec<Finding>,
    /// They do not fail the check.
    pub warnings: Vec<String>,
}

impl Report {
    /// Adds a fault that no game shows.
    pub(super) fn fail(&mut self, name: &str, message: String) {
        self.findings.push(Finding {
            name: name.to_owned(),
            fault: Some(Fault::plain(message)),
        });
    }

    pub(super) fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

/// One thing that was checked.
pub struct Finding {
    pub name: String,
    pub fault: Option<Fault>,
}

pub struct Fault {
    pub message: String,
    pub recipe: Option<Box<Recipe>>,
}

impl Fault {
    pub(super) fn plain(message: String) -> Self {
        Self {
            message,
            recipe: None,
        }
    }
}

/// Where a level is.
#[derive(Clone)]
pub struct LevelFile {
    pub path: PathBuf,
    /// From 1.
    pub number: usize,
}

/// What makes `run` show a fault, beyond the flags that the check was given.
#[derive(Clone, Default)]
pub struct Recipe {
    pub mods: Vec<String>,
    /// Config keys and their values.
    pub set: Vec<(String, Json)>,
    pub seed: u64,
    pub board: Option<String>,
    pub level: Option<GivenLevel>,
    pub level_file: Option<LevelFile>,
    /// One of the levels of a mod in play.
    pub level_number: Option<usize>,
    /// By a mod's id, some keys of its opening `mod.state`.
    pub states: Map<String, Json>,
    pub moves: String,
    /// Only then does `run` call `estimate` and `imagine`.
    pub is_traced: bool,
}

impl Recipe {
    pub(super) fn fault(&self, message: impl ToString) -> Fault {
        Fault {
            message: message.to_string(),
            recipe: Some(Box::new(self.clone())),
        }
    }
}

impl Check {
    pub(super) fn game(&self) -> &'static dyn AnyGame {
        games::get(self.game)
    }

    pub(super) fn workspace(&self, recipe: &Recipe) -> Result<Workspace, Fault> {
        let mut flags = self.flags.clone();
        let mods = ("mods".to_owned(), Json::from(recipe.mods.clone()));
        for (key, value) in recipe.set.iter().cloned().chain([mods]) {
            flags.overrides.push(Override {
                key,
                value,
                flag: "tests.toml",
            });
        }
        let (workspace, problems) = Workspace::open_lenient(flags, self.paths.clone());
        problems
            .or(workspace)
            .map_err(|problems| recipe.fault(problems))
    }

    /// The recipe's game, before its moves.
    pub(super) fn start(
        &self,
        recipe: &Recipe,
        workspace: &Workspace,
    ) -> anyhow::Result<Box<dyn AnyMatch>> {
        self.game().start(self.new_game(recipe, workspace))
    }

    pub(super) fn new_game<'a>(&self, recipe: &Recipe, workspace: &'a Workspace) -> NewGame<'a> {
        let opening = Opening {
            board: recipe.board.clone(),
            level: recipe.level.clone(),
            level_number: recipe.level_number,
            states: recipe.states.clone(),
        };
        NewGame {
            workspace,
            game: self.game,
            opening,
            seed: recipe.seed,
            options: lua::Options::default(),
        }
    }
}
