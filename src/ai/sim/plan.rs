//! What to simulate.

use std::time::Duration;

use crate::board::Step;
use crate::engine::{Engine, Failure};
use crate::games::tiles::Tiles;
use crate::platform::time::Instant;
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Any possible move, and an action only when there is none.
    Random,
    /// The move with the most points.
    Greedy,
    /// A search of this much nominal work for each move.
    Ai(Duration),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Search,
}

/// Builds an engine on the calling thread.
pub type Factory<'a> = dyn Fn(Purpose) -> Result<Engine<Tiles>, Failure> + Sync + 'a;

#[derive(Clone, Debug)]
pub struct Plan {
    pub player: Player,
    pub games: u64,
    pub seed: u64,
    pub threads: usize,
    /// Actions count as moves here, so that a game of free actions ends too.
    pub max_moves: u64,
    /// How often the clock ticks after each move, when the rules have one.
    pub ticks_per_move: f64,
    /// For when only the win rate matters.
    pub stop_at_win: bool,
    /// Whatever the player, so that no option has an advantage in the positions where it is taken.
    pub answers_at_random: bool,
    /// For a [`super::Contrast`].
    pub keeps_results: bool,
    /// Games in progress at this time are dropped.
    pub deadline: Option<Instant>,
}

/// A mod failed, and this is the game that shows it.
#[derive(Debug)]
pub struct Mishap {
    pub failure: Failure,
    pub seed: u64,
    pub steps: Vec<Step>,
}

impl Plan {
    pub const USUAL_MAX_MOVES: u64 = 100_000;

    pub fn new(player: Player, games: u64) -> Self {
        Self {
            player,
            games,
            seed: 0,
            threads: 1,
            max_moves: Self::USUAL_MAX_MOVES,
            ticks_per_move: 0.0,
            stop_at_win: false,
            answers_at_random: false,
            keeps_results: false,
            deadline: None,
        }
    }

    /// Below 2^53, like every generated seed.
    pub(super) fn seed_of(&self, game: u64) -> u64 {
        Random::new(Random::new(self.seed).next_u64() ^ game).next_u64() >> 11
    }
}
