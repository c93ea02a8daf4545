//! A position of 2048.

use serde::{Deserialize, Serialize};

use super::board::Board;
use crate::engine::{GameState, Memory, Standing};
use crate::random::Random;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub board: Board,
    pub score: i64,
    pub moves: u64,
    #[serde(flatten)]
    pub standing: Standing,
    /// The stream that spawns draw from.
    pub random: Random,
    pub mods: Vec<Memory>,
}

impl State {
    /// A game that has not begun.
    pub fn new(board: Board, seed: u64) -> Self {
        Self {
            board,
            random: Random::new(seed),
            ..Self::default()
        }
    }

    #[inline]
    pub fn add_score(&mut self, points: i64) {
        self.score = self.score.saturating_add(points);
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self {
            board: self.board.clone(),
            standing: self.standing.clone(),
            mods: self.mods.clone(),
            ..*self
        }
    }

    /// Every step starts with this, so it reuses the memory that a derived `Clone` would allocate.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        let Self {
            board,
            score,
            moves,
            standing,
            random,
            mods,
        } = source;
        self.board.clone_from(board);
        self.score = *score;
        self.moves = *moves;
        self.standing.clone_from(standing);
        self.random = *random;
        if !(self.mods.is_empty() && mods.is_empty()) {
            self.mods.clone_from(mods);
        }
    }
}

impl GameState for State {
    fn standing(&self) -> &Standing {
        &self.standing
    }

    fn standing_mut(&mut self) -> &mut Standing {
        &mut self.standing
    }

    fn memories(&self) -> &[Memory] {
        &self.mods
    }

    fn memories_mut(&mut self) -> &mut Vec<Memory> {
        &mut self.mods
    }

    fn size(&self) -> (usize, usize) {
        (self.board.width(), self.board.height())
    }

    fn moves(&self) -> u64 {
        self.moves
    }
}
