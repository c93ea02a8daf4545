//! What the pipeline asks of a game's mods.

use std::sync::Arc;

use super::action::Action;
use super::failure::Failure;
use super::hook::Hook;
use super::notice::HudItem;
use super::state::Memory;
use crate::board::{Direction, Pos};

/// A game's mods, all together, over its step in progress `T`. The defaults are the rules without mods.
pub trait Mods<T> {
    fn defines(&self, _hook: Hook) -> bool {
        false
    }

    fn actions(&self) -> &[Action] {
        &[]
    }

    /// What each mod remembers at the start of a game.
    fn fresh_memories(&self, _seed: u64) -> Vec<Memory> {
        Vec::new()
    }

    /// Opens a transaction. Whatever an unfinished one left behind is dropped.
    fn begin(&self) {}

    /// Stores the mods' memory in `turn`.
    fn commit(&self, _turn: &mut T) -> Result<(), Failure> {
        Ok(())
    }

    /// Runs a hook that answers nothing and works by changing the game, such as `start` or `after_move`.
    fn run(&self, _turn: &mut T, _hook: Hook) -> Result<(), Failure> {
        Ok(())
    }

    /// Asks `before_move`.
    fn allow_move(&self, _turn: &mut T, _direction: Direction) -> Result<bool, Failure> {
        Ok(true)
    }

    fn win(&self, _turn: &mut T, is_goal_met: bool) -> Result<Verdict, Failure> {
        Ok(Verdict {
            holds: is_goal_met,
            message: None,
        })
    }

    fn lose(&self, _turn: &mut T) -> Result<Verdict, Failure> {
        Ok(Verdict::default())
    }

    fn hud(&self, _turn: &mut T) -> Result<Vec<HudItem>, Failure> {
        Ok(Vec::new())
    }

    fn is_enabled(&self, _turn: &mut T, _action: usize) -> Result<bool, Failure> {
        Ok(false)
    }

    /// False when the action refuses.
    fn run_action(&self, _turn: &mut T, _action: usize, _cells: &[Pos]) -> Result<bool, Failure> {
        Ok(false)
    }

    /// Runs a line from the console and returns what it evaluates to.
    fn evaluate(&self, _turn: &mut T, _code: &str) -> Result<String, Failure> {
        Err(Failure::new("the console is not available here"))
    }
}

pub struct NoMods;

impl<T> Mods<T> for NoMods {}

/// The answer of `win` or `lose`.
#[derive(Debug, Default)]
pub struct Verdict {
    pub holds: bool,
    pub message: Option<Arc<str>>,
}
