//! A position of 2048.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::changes::RuleChanges;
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
    /// `None` while the rules are as the game was set up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changes: Option<Arc<RuleChanges>>,
    /// Whether the first board came from `--board` or a level.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub given: bool,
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
            changes: self.changes.clone(),
            ..*self
        }
    }

    /// Every step starts with this, so it reuses the memory that a derived `Clone` would allocate.
    #[inline(always)]
    fn clone_from(&mut self, source: &Self) {
        let Self {
            board,
            score,
            moves,
            standing,
            random,
            mods,
            changes,
            given,
        } = source;
        self.board.clone_from(board);
        self.score = *score;
        self.moves = *moves;
        self.standing.clone_from(standing);
        self.random = *random;
        if !(self.mods.is_empty() && mods.is_empty()) {
            self.mods.clone_from(mods);
        }
        if self.changes.as_ref().map(Arc::as_ptr) != changes.as_ref().map(Arc::as_ptr) {
            self.changes.clone_from(changes);
        }
        self.given = *given;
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
        self.board.size()
    }

    fn dealt_size(&self) -> (usize, usize) {
        self.changes
            .as_ref()
            .map_or(self.size(), |it| it.dealt_size)
    }

    fn is_given(&self) -> bool {
        self.given
    }

    fn moves(&self) -> u64 {
        self.moves
    }
}
