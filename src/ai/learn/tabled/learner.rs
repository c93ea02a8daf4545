//! Learning by self-play.

use super::network::{BestMove, TabledNetwork};
use crate::ai::learn::lives::{LONGEST_GAME, moves_to_take_back};
use crate::ai::learn::schedule::{Lesson, Schedule};
use crate::ai::packed::Packed;
use crate::engine::Failure;
use crate::platform::threads::on_threads;
use crate::random::Random;

/// How many of the engine's own openings games start from.
const OPENINGS: usize = 512;
/// Moves are learnt from in stretches this long, last first, while their weights are still in the cache.
const STRETCH: usize = 64;
/// How much of a target comes from what really followed, rather than from the next prediction.
const TRACE: f32 = 0.5;
const FIRST_RATE: f32 = 0.5;
const LAST_RATE: f32 = 0.02;
const LIVES: usize = 30;

pub fn train(network: &TabledNetwork, lesson: &Lesson, schedule: &Schedule) -> Result<(), Failure> {
    let engine = (lesson.engine)()?;
    let mut openings = Vec::new();
    for seed in 0..OPENINGS as u64 {
        openings.extend(network.tables.pack(&engine.start(seed)?.state.board));
    }
    on_threads(lesson.threads, |thread| {
        let mut learner = Learner {
            network,
            openings: &openings,
            random: schedule.stream_for(thread),
            game: Vec::new(),
            stretch: Vec::new(),
        };
        let mut moves = 0;
        while let Some(stage) = schedule.stage_after(moves) {
            for _ in 0..16 {
                moves += learner.play_stretch(stage.rate(FIRST_RATE, LAST_RATE));
            }
        }
    });
    Ok(())
}

struct Learner<'a> {
    network: &'a TabledNetwork,
    openings: &'a [Packed],
    random: Random,
    /// The positions of this game so far. The last is the current one.
    game: Vec<Packed>,
    /// The moves not yet learnt from.
    stretch: Vec<BestMove>,
}

impl Learner<'_> {
    /// Returns how many positions it looked at.
    fn play_stretch(&mut self, rate: f32) -> u64 {
        if self.game.is_empty() {
            self.game
                .extend(self.openings.get(self.random.index(self.openings.len())));
        }
        let Some(mut board) = self.game.last().copied() else {
            return 1;
        };
        // The move that the stretch stops at is not learnt from: it only tells what the rest is worth.
        let last = loop {
            match self.network.best_move(board) {
                Some(best) if self.stretch.len() < STRETCH && !best.after.is_outgrown() => {
                    board = self.network.tables.spawn(best.after, &mut self.random);
                    self.stretch.push(best);
                    self.game.push(board);
                }
                last => break last,
            }
        };
        let positions = self.stretch.len() as u64 + 1;
        let mut target = last.map_or(0.0, |last| last.worth);
        for played in self.stretch.drain(..).rev() {
            let worth = self.network.learn(played.after, target, rate);
            target = played.points + TRACE * target + (1.0 - TRACE) * worth;
        }
        if last.is_some_and(|last| last.after.is_outgrown()) || self.game.len() > LONGEST_GAME {
            self.game.clear();
        } else if last.is_none() {
            self.take_back();
        }
        positions
    }

    fn take_back(&mut self) {
        let moves = moves_to_take_back(LIVES, &mut self.random).unwrap_or(usize::MAX);
        self.game.truncate(self.game.len().saturating_sub(moves));
    }
}
