//! Learning by self-play.

use std::time::Duration;

use super::network::{BestMove, Network};
use crate::ai::packed::{Packed, Tables};
use crate::ai::progress::Progress;
use crate::engine::Engine;
use crate::engine::Failure;
use crate::games::tiles::Tiles;
use crate::platform::threads::on_threads;
use crate::platform::time::Instant;
use crate::random::Random;

/// How many of the engine's own openings games start from.
const OPENINGS: usize = 512;
/// Moves are learnt from in stretches this long, last first, while their weights are still in the cache.
const STRETCH: usize = 64;
/// How much of a target comes from what really followed, rather than from the next prediction.
const TRACE: f32 = 0.5;
const FIRST_RATE: f32 = 0.5;
const LAST_RATE: f32 = 0.02;
/// A lost game is taken back and played on, this many times on average. A search gets much further than the
/// learner can in one life, and the network has to know those late positions.
const LIVES: usize = 30;
/// The fewest and the most moves taken back.
const TAKEN_BACK: (f64, f64) = (30.0, 1000.0);
/// Rules under which games never end are learnt in games of this length.
const LONGEST_GAME: usize = 200_000;

/// Improves `network` until `progress` is cancelled or `limit` reaches 1. That tells how much of the
/// training is done, given how many moves the asking thread has played.
pub fn train(
    network: &mut Network,
    engine: &Engine<Tiles>,
    tables: &Tables,
    threads: usize,
    limit: impl Fn(u64) -> f32 + Sync,
    progress: &Progress,
) -> Result<(), Failure> {
    let mut openings = Vec::new();
    for seed in 0..OPENINGS as u64 {
        openings.extend(tables.pack(&engine.start(seed)?.state.board));
    }
    let began = Instant::now();
    let shared = &*network;
    // Further training starts more gently, so that a short one does not shake up a long one's result.
    let known = shared.trained_for.as_secs_f32();
    on_threads(threads, |thread| {
        let random = Random::new((shared.trained_for.as_nanos() as u64) << 8 | thread as u64);
        let mut learner = Learner::new(shared, tables, &openings, random);
        let mut moves = 0;
        while let done @ ..1.0 = limit(moves)
            && !progress.is_cancelled()
        {
            progress.advance_to(done);
            let spent = began.elapsed().as_secs_f32();
            let new_share = if known > 0.0 {
                spent / (spent + known * done).max(f32::MIN_POSITIVE)
            } else {
                1.0
            };
            let rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * new_share * (1.0 - done);
            for _ in 0..16 {
                moves += learner.play_stretch(rate);
            }
        }
    });
    network.trained_for = network
        .trained_for
        .saturating_add(began.elapsed().max(Duration::from_millis(1)));
    Ok(())
}

struct Learner<'a> {
    network: &'a Network,
    tables: &'a Tables,
    openings: &'a [Packed],
    random: Random,
    /// The positions of this game so far. The last is the current one.
    game: Vec<Packed>,
    /// The moves not yet learnt from.
    stretch: Vec<BestMove>,
}

impl<'a> Learner<'a> {
    fn new(
        network: &'a Network,
        tables: &'a Tables,
        openings: &'a [Packed],
        random: Random,
    ) -> Self {
        Self {
            network,
            tables,
            openings,
            random,
            game: Vec::new(),
            stretch: Vec::new(),
        }
    }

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
            match self.network.best_move(self.tables, board) {
                Some(best) if self.stretch.len() < STRETCH && !best.after.is_outgrown() => {
                    board = self.tables.spawn(best.after, &mut self.random);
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
        let (fewest, most) = TAKEN_BACK;
        let moves = (fewest * (most / fewest).powf(self.random.fraction())) as usize;
        let is_last_life = self.random.index(LIVES) == 0;
        self.game.truncate(if is_last_life {
            0
        } else {
            self.game.len().saturating_sub(moves)
        });
    }
}
