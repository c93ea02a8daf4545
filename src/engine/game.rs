//! What a game gives the pipeline: only the rules that are its own.

use super::failure::Failure;
use super::mods::{ActiveMods, Mods};
use super::outcome::Attempt;
use super::state::GameState;
use super::turn::Turn;
use crate::board::Direction;

pub type TurnOf<G> = Turn<<G as Game>::State, <G as Game>::Work>;

/// A game's rules, after every mod's `setup`. The methods are in the order in which a step calls them.
pub trait Game: Sized + 'static {
    type State: GameState;
    /// What a step did, in enough detail to animate it.
    type Events: Default + Clone;
    /// What a step in progress needs besides the state. One is used for step after step.
    type Work: Default;
    /// `dyn Mods<TurnOf<Self>>`, or a trait that adds the game's own hooks to it.
    type Mods: Mods<TurnOf<Self>> + ?Sized;

    fn common_rules(&self) -> CommonRules;

    /// The board's width and height.
    fn size(&self) -> (usize, usize);

    /// Whether a state that came from a file can be played under these rules.
    fn check(&self, state: &Self::State) -> Result<(), String>;

    /// The position before anything is dealt, and before the mods have their memories.
    fn blank_state(&self, seed: u64) -> Self::State;

    /// Forgets the last step.
    fn reset(work: &mut Self::Work);

    /// Puts the opening pieces on a blank state, before `start`.
    fn deal(
        &self,
        _turn: &mut TurnOf<Self>,
        _mods: &ActiveMods<Self::Mods>,
    ) -> Result<(), Failure> {
        Ok(())
    }

    /// Makes a move that no mod has vetoed, with the hooks that belong to it, `after_move` among them.
    fn make_move(
        &self,
        turn: &mut TurnOf<Self>,
        mods: &ActiveMods<Self::Mods>,
        direction: Direction,
    ) -> Result<Attempt, Failure>;

    /// Carries out what hooks have left for later. It ends every step, before the position is judged.
    fn settle(
        &self,
        _turn: &mut TurnOf<Self>,
        _mods: &ActiveMods<Self::Mods>,
    ) -> Result<(), Failure> {
        Ok(())
    }

    /// Whether the position wins without mods.
    fn is_goal_met(&self, turn: &TurnOf<Self>) -> bool;

    /// Whether a move is left. A game that does not end for lack of one need not look.
    fn has_move(
        &self,
        _turn: &mut TurnOf<Self>,
        _mods: &ActiveMods<Self::Mods>,
    ) -> Result<bool, Failure> {
        Ok(true)
    }

    fn take_events(work: &mut Self::Work) -> Self::Events;
}

/// The rules that every game has.
#[derive(Clone, Copy, Debug)]
pub struct CommonRules {
    pub undo: bool,
    /// 0 when the game has no clock.
    pub tick_ms: u64,
    /// Whether play goes on after a win.
    pub keep_playing: bool,
}

/// A faster clock would spend whole frames on ticks and fill a record within hours.
pub fn check_tick_ms(tick_ms: u64) -> Result<(), String> {
    match tick_ms {
        1..10 => Err(format!(
            "must be 0 for no clock, or at least 10, not {tick_ms}"
        )),
        _ => Ok(()),
    }
}
