//! Plays many games and counts how they went. Each game depends on its seed alone, so the result is the
//! same on any number of threads.

mod game;
mod tally;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

pub use tally::Tally;

use super::Knowledge;
use super::workers::Progress;
use crate::board::Step;
use crate::engine::Failure;
use crate::games::tiles::Engine;
use crate::platform::threads::on_threads;
use crate::platform::time::Instant;
use crate::random::Random;
use game::Seat;

/// Packed games are so short that threads take them in batches.
const PACKED_BATCH: u64 = 512;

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
pub type Factory<'a> = dyn Fn(Purpose) -> Result<Engine, Failure> + Sync + 'a;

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
    /// Below 2^53, like every generated seed.
    fn seed_of(&self, game: u64) -> u64 {
        Random::new(Random::new(self.seed).next_u64() ^ game).next_u64() >> 11
    }
}

/// What the threads of one simulation share.
struct Run<'a> {
    plan: &'a Plan,
    knowledge: &'a Knowledge,
    progress: &'a Progress,
    /// The part of `progress` that this simulation fills.
    span: Range<f32>,
    began: Instant,
    next_game: AtomicU64,
    games_done: AtomicU64,
    /// Earlier games play on after a failure, so that the one reported is always the first.
    first_failed: AtomicU64,
}

/// Plays the plan's games, or fewer if it is cancelled or meets its deadline.
pub fn simulate(
    factory: &Factory,
    knowledge: &Knowledge,
    plan: &Plan,
    progress: &Progress,
    span: Range<f32>,
) -> Result<Tally, Mishap> {
    let (next_game, games_done, first_failed) = (0.into(), 0.into(), u64::MAX.into());
    let run = Run {
        plan,
        knowledge,
        progress,
        span,
        began: Instant::now(),
        next_game,
        games_done,
        first_failed,
    };
    let threads = plan
        .threads
        .min(plan.games.try_into().unwrap_or(usize::MAX));
    let mut results = on_threads(threads, |_| run.work(factory));
    results.sort_by_key(|result| result.as_ref().err().map(|(game, _)| *game));
    let mut total = Tally::default();
    for result in results {
        total.absorb(result.map_err(|(_, mishap)| mishap)?);
    }
    // Packed games do not note the tiles that they pass on the way.
    total.note_tiles(
        knowledge
            .tables
            .iter()
            .flat_map(|tables| tables.plain_values()),
    );
    progress.advance_to(run.span.end);
    Ok(total)
}

impl Run<'_> {
    /// The error has the number of the game that failed.
    fn work(&self, factory: &Factory) -> Result<Tally, (u64, Mishap)> {
        let unplayed = |failure| {
            (
                0,
                Mishap {
                    failure,
                    seed: self.plan.seed_of(0),
                    steps: Vec::new(),
                },
            )
        };
        let mut seat = Seat::new(self, factory).map_err(unplayed)?;
        let batch = if seat.plays_packed() { PACKED_BATCH } else { 1 };
        loop {
            let first = self.next_game.fetch_add(batch, Relaxed);
            if first >= self.plan.games || self.gives_up(first) {
                return Ok(seat.tally);
            }
            let games = first..first.saturating_add(batch).min(self.plan.games);
            let count = games.end - first;
            if let Err(mishap) = seat.play(games) {
                self.first_failed.fetch_min(first, Relaxed);
                return Err((first, mishap));
            }
            let done = self.games_done.fetch_add(count, Relaxed) + count;
            self.show(done as f32 / self.plan.games as f32);
        }
    }

    fn gives_up(&self, game: u64) -> bool {
        let time_used = self.plan.deadline.map_or(0.0, |deadline| {
            self.began
                .elapsed()
                .div_duration_f32((deadline - self.began).max(Duration::from_nanos(1)))
        });
        self.show(time_used);
        time_used >= 1.0 || self.progress.is_cancelled() || game > self.first_failed.load(Relaxed)
    }

    fn show(&self, fraction: f32) {
        if fraction > 0.0 {
            self.progress.advance_to(
                self.span.start + (self.span.end - self.span.start) * fraction.min(1.0),
            );
        }
    }
}
