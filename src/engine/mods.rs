//! What the pipeline asks of a game's mods.

use std::sync::Arc;

use super::action::{Action, DeclaredDirection};
use super::cells::CellView;
use super::failure::Failure;
use super::hook::{Hook, HookSet};
use super::look::Look;
use super::notice::HudItem;
use super::question::Question;
use super::state::Memory;
use super::tile::Tile;
use crate::board::Pos;

/// A game's mods, all together, over its step in progress `T`. The defaults are the rules without mods.
pub trait Mods<T> {
    fn defines(&self, _hook: Hook) -> bool {
        false
    }

    fn actions(&self) -> &[Action] {
        &[]
    }

    fn directions(&self) -> &[DeclaredDirection] {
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
    fn allow_move(&self, _turn: &mut T, _direction: &str) -> Result<bool, Failure> {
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

    /// Whether the action has an `allow`.
    fn is_choosy(&self, _action: usize) -> bool {
        false
    }

    /// Asks the action's `allow`.
    fn allows_cell(
        &self,
        _turn: &mut T,
        _action: usize,
        _cell: Pos,
        _picked: &[Pos],
    ) -> Result<bool, Failure> {
        Ok(true)
    }

    /// `None` unless the action's label is a function.
    fn label_of(&self, _turn: &mut T, _action: usize) -> Result<Option<String>, Failure> {
        Ok(None)
    }

    /// False when the action refuses.
    fn run_action(&self, _turn: &mut T, _action: usize, _cells: &[Pos]) -> Result<bool, Failure> {
        Ok(false)
    }

    /// Tells the mod that asked. `number` counts from 1.
    fn answer(&self, _turn: &mut T, _question: &Question, _number: usize) -> Result<(), Failure> {
        Ok(())
    }

    /// The sum of the mods' estimates, if any has one.
    fn estimate(&self, _turn: &mut T) -> Result<Option<f64>, Failure> {
        Ok(None)
    }

    /// Asks `imagine`. False when a mod will not have the AI look at this position.
    fn imagine(&self, _turn: &mut T) -> Result<bool, Failure> {
        Ok(true)
    }

    fn usage(&self) -> Usage {
        Usage::default()
    }

    fn look(&self, _tile: &Tile) -> Result<Look, Failure> {
        Ok(Look::default())
    }

    fn cell_look(&self, _cell: &CellView) -> Result<Look, Failure> {
        Ok(Look::default())
    }

    /// Asks `look` about a box, which has a place and data as a cell has.
    fn box_look(&self, _place: &CellView) -> Result<Look, Failure> {
        Ok(Look::default())
    }

    /// Runs a line from the console and returns what it evaluates to.
    fn evaluate(&self, _turn: &mut T, _code: &str) -> Result<String, Failure> {
        Err(Failure::new("the console is not available here"))
    }
}

/// A game's mods and the list of their hooks, so that a hook that none of them has costs no call.
pub struct ActiveMods<M: ?Sized> {
    hooks: HookSet,
    pub(super) all: Box<M>,
}

impl<M: ?Sized> ActiveMods<M> {
    pub(super) fn new<T>(all: Box<M>) -> Self
    where
        M: Mods<T>,
    {
        let hooks = Hook::ALL
            .into_iter()
            .filter(|&hook| all.defines(hook))
            .collect();
        Self { hooks, all }
    }

    #[inline]
    pub fn defines(&self, hook: Hook) -> bool {
        self.hooks.contains(hook)
    }

    /// The mods, if any of them has `hook`.
    #[inline]
    pub fn having(&self, hook: Hook) -> Option<&M> {
        self.defines(hook).then_some(&self.all)
    }

    /// The mods, whatever hooks they have.
    pub fn all(&self) -> &M {
        &self.all
    }

    /// See [`Mods::run`].
    #[inline]
    pub fn run<T>(&self, turn: &mut T, hook: Hook) -> Result<(), Failure>
    where
        M: Mods<T>,
    {
        self.having(hook)
            .map_or(Ok(()), |mods| mods.run(turn, hook))
    }

    /// See [`Mods::allow_move`].
    #[inline]
    pub fn allow_move<T>(&self, turn: &mut T, direction: &str) -> Result<bool, Failure>
    where
        M: Mods<T>,
    {
        self.having(Hook::BeforeMove)
            .map_or(Ok(true), |mods| mods.allow_move(turn, direction))
    }
}

pub struct NoMods;

impl<T> Mods<T> for NoMods {}

/// What the mods have done since they were loaded. The figures only grow.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// About how long their code has run. It is counted, not timed, so the machine has no say in it.
    pub nanos: u64,
    /// How often they have read a counter, such as `game.moves`.
    pub counter_reads: u64,
    /// How many random numbers they have drawn, in steps that were refused too.
    pub draws: u64,
}

/// The answer of `win` or `lose`.
#[derive(Debug, Default)]
pub struct Verdict {
    pub holds: bool,
    pub message: Option<Arc<str>>,
}
