//! What commands can ask of a game without knowing which it is.

use super::deal::{Deal, Opening};
use super::library::Library;
use super::packs::GivenLevel;
use super::play::AnyMatch;
use super::rule_set::SetScores;
use super::solving::{Control, Effort, Solving};
use super::study::Subject;
use super::workspace::Workspace;
use crate::engine::Failure;
use crate::games::GameKind;
use crate::lua;
use crate::random::fresh_seed;

pub trait AnyGame {
    /// A match under the workspace's rules and mods. A mod's error is a [`Failure`].
    fn start(&self, new: NewGame) -> anyhow::Result<Box<dyn AnyMatch>>;

    /// Searches for a win from the position that [`Self::start`] would give.
    fn solve(&self, new: NewGame, effort: Effort, control: &Control) -> anyhow::Result<Solving>;

    /// Continues a record's text, under its own rules and mods.
    fn resume(&self, record: &str, options: lua::Options) -> anyhow::Result<Box<dyn AnyMatch>>;

    /// Finds out as much as it can about whether the workspace's mods for `game` work, before it is opened.
    fn try_mods(&self, workspace: &Workspace, game: GameKind) -> Result<(), Failure>;

    /// See [`Library::scores_under`].
    fn scores_under(&self, library: &Library, prefix: &str) -> Vec<SetScores>;

    /// See [`Library::regroup`].
    fn regroup(&self, library: &mut Library);

    /// The workspace's rules and mods, if the AI plays this game.
    fn subject(&self, _workspace: &Workspace, _game: GameKind) -> Result<Option<Subject>, Failure> {
        Ok(None)
    }

    /// How many levels `mod.levels` gives `game` under the workspace's mods. 0 if they do not load.
    fn count_mod_levels(&self, _workspace: &Workspace, _game: GameKind) -> usize {
        0
    }

    /// A level to play at random on, if the game needs one.
    fn sample_level(&self, _seed: u64) -> Option<GivenLevel> {
        None
    }

    /// A board that a person typed, in the one form in which a test's result gives it.
    fn tidy_board(&self, text: &str) -> Result<String, String>;

    /// The files that `mod new` writes, by name. `NAME` in them stands for the mod's.
    fn template(&self) -> &'static [(&'static str, &'static str)];
}

pub struct NewGame<'a> {
    pub workspace: &'a Workspace,
    pub game: GameKind,
    pub opening: Opening,
    pub seed: u64,
    pub options: lua::Options,
}

impl<'a> NewGame<'a> {
    pub fn of(deal: &'a Deal, options: lua::Options) -> Self {
        Self {
            workspace: &deal.workspace,
            game: deal.game,
            opening: deal.opening.clone(),
            seed: deal.seed.unwrap_or_else(fresh_seed),
            options,
        }
    }
}
