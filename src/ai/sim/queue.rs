//! The games of a simulation, which its threads share out.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::plan::Plan;
use crate::ai::progress::Progress;
use crate::platform::time::Instant;

pub struct Queue<'a> {
    pub plan: &'a Plan,
    progress: &'a Progress,
    /// The part of `progress` that this simulation fills.
    span: Range<f32>,
    began: Instant,
    next_game: AtomicU64,
    games_done: AtomicU64,
    /// No game after this one is played. A failure lowers it, and earlier games play on, so that the
    /// failure reported is always the first.
    last_wanted: AtomicU64,
}

impl<'a> Queue<'a> {
    pub fn new(plan: &'a Plan, progress: &'a Progress, span: Range<f32>) -> Self {
        Self {
            plan,
            progress,
            span,
            began: Instant::now(),
            next_game: AtomicU64::new(0),
            games_done: AtomicU64::new(0),
            last_wanted: AtomicU64::new(plan.games),
        }
    }

    /// The numbers of up to `count` games that nobody has played.
    pub fn take(&self, count: u64) -> Option<Range<u64>> {
        let first = self.next_game.fetch_add(count, Relaxed);
        if first >= self.plan.games || self.gives_up(first) {
            return None;
        }
        Some(first..first.saturating_add(count).min(self.plan.games))
    }

    pub fn note_played(&self, games: &Range<u64>) {
        let count = games.end - games.start;
        let done = self.games_done.fetch_add(count, Relaxed) + count;
        self.show(done as f32 / self.plan.games as f32);
    }

    pub fn note_failed(&self, game: u64) {
        self.last_wanted.fetch_min(game, Relaxed);
    }

    #[inline]
    pub fn gives_up(&self, game: u64) -> bool {
        self.is_late() || self.progress.is_cancelled() || game > self.last_wanted.load(Relaxed)
    }

    #[inline]
    fn is_late(&self) -> bool {
        let Some(deadline) = self.plan.deadline else {
            return false;
        };
        let allowed = (deadline - self.began).max(Duration::from_nanos(1));
        let used = self.began.elapsed().div_duration_f32(allowed);
        self.show(used);
        used >= 1.0
    }

    pub fn show(&self, fraction: f32) {
        let Range { start, end } = self.span;
        if fraction > 0.0 {
            self.progress
                .advance_to(start + (end - start) * fraction.min(1.0));
        }
    }
}
