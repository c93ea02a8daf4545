//! What a game gives the pipeline: only the rules that are its own.

use std::borrow::Cow;

use super::cells::CellView;
use super::data::Table;
use super::failure::Failure;
use super::mods::{ActiveMods, Mods};
use super::outcome::Attempt;
use super::state::GameState;
use super::turn::Turn;
use crate::board::{Heading, Pos, Tiling};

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

    /// The width and height of a new game's board.
    fn size(&self) -> (usize, usize);

    fn tiling(&self) -> Tiling {
        Tiling::Square
    }

    /// Every direction that a step can name, whether or not the rules leave it out.
    fn known_headings(&self) -> &[Heading] {
        self.tiling().own_headings()
    }

    /// The directions that the player has in a position.
    fn headings(&self, _state: &Self::State) -> Cow<'_, [Heading]> {
        self.known_headings().into()
    }

    /// `None` where the board has no cell.
    fn cell(&self, state: &Self::State, pos: Pos) -> Option<CellView>;

    /// What a cell that a mod already holds stands for, though it may have stopped being one.
    fn held_cell(&self, state: &Self::State, pos: Pos) -> Option<CellView> {
        self.cell(state, pos)
    }

    /// Whether an action can be aimed at a place.
    fn can_pick(&self, state: &Self::State, pos: Pos) -> bool {
        self.cell(state, pos).is_some()
    }

    /// Whether a state that came from a file can be played under these rules.
    fn check(&self, state: &Self::State) -> Result<(), String>;

    /// The position before anything is dealt, and before the mods have their memories.
    fn blank_state(&self, seed: u64) -> Self::State;

    /// Makes a position that was given one that these rules can start from.
    fn adopt(&self, _given: &mut Self::State) {}

    /// Forgets the last step, and gets ready for one from the turn's state.
    fn prepare(
        &self,
        turn: &mut TurnOf<Self>,
        mods: &ActiveMods<Self::Mods>,
    ) -> Result<(), Failure>;

    /// Puts the opening pieces on a blank state, before `start`.
    fn deal(
        &self,
        _turn: &mut TurnOf<Self>,
        _mods: &ActiveMods<Self::Mods>,
    ) -> Result<(), Failure> {
        Ok(())
    }

    /// Whether `heading` is among [`Self::headings`].
    fn has_heading(&self, _turn: &TurnOf<Self>, _heading: Heading) -> bool {
        true
    }

    /// Makes a move that no mod has vetoed, with the hooks that belong to it, `after_move` among them.
    fn make_move(
        &self,
        turn: &mut TurnOf<Self>,
        mods: &ActiveMods<Self::Mods>,
        heading: Heading,
    ) -> Result<Attempt, Failure>;

    /// Comes before a mod makes a move by itself.
    fn open_mods_move(_turn: &mut TurnOf<Self>) {}

    /// Counts the move that a mod has made, and runs the hooks that follow any move.
    fn close_mods_move(
        &self,
        turn: &mut TurnOf<Self>,
        mods: &ActiveMods<Self::Mods>,
    ) -> Result<(), Failure>;

    /// Replaces all mods' data on a cell.
    fn set_cell_data(turn: &mut TurnOf<Self>, pos: Pos, data: Table);

    /// Reports what has changed so far, before the turn's `beat` goes up.
    fn end_beat(_turn: &mut TurnOf<Self>) {}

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

    /// Whether a move is left. The mods' memory is committed, so hooks may be tried on a copy.
    /// A game that does not end for lack of one need not look.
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
        1..LEAST_TICK_MS => Err(format!(
            "must be 0 for no clock, or at least {LEAST_TICK_MS}, not {tick_ms}"
        )),
        _ => Ok(()),
    }
}

pub const LEAST_TICK_MS: u64 = 10;
