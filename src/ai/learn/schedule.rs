//! How a spell of training goes by.

use std::ops::Range;
use std::time::Duration;

use crate::ai::progress::Progress;
use crate::engine::{Engine, Failure};
use crate::games::tiles::Tiles;
use crate::platform::time::Instant;
use crate::random::Random;

/// One spell of training.
pub struct Lesson<'a> {
    /// Builds an engine on the calling thread.
    pub engine: &'a (dyn Fn() -> Result<Engine<Tiles>, Failure> + Sync),
    pub threads: usize,
    /// How often the clock ticks after each move, when the rules have one.
    pub ticks_per_move: f64,
    /// How much of the lesson is done, given how many moves the asking thread has played. It ends at 1.
    pub share_done: &'a (dyn Fn(u64) -> f32 + Sync),
    pub progress: &'a Progress,
    /// The part of `progress` to fill.
    pub span: Range<f32>,
}

pub struct Schedule<'a> {
    lesson: &'a Lesson<'a>,
    /// How long the network was trained before.
    known: Duration,
    began: Instant,
}

#[derive(Clone, Copy)]
pub struct Stage {
    /// From 0 to 1.
    pub done: f32,
    /// This lesson's share of all the training that the network will have had.
    pub freshness: f32,
}

impl Stage {
    /// Further training starts more gently, so that a short one does not shake up a long one's result.
    pub fn rate(self, first: f32, last: f32) -> f32 {
        last + (first - last) * self.freshness * (1.0 - self.done)
    }
}

impl<'a> Schedule<'a> {
    pub fn new(lesson: &'a Lesson<'a>, known: Duration) -> Self {
        Self {
            lesson,
            known,
            began: Instant::now(),
        }
    }

    pub fn stream_for(&self, thread: usize) -> Random {
        Random::new((self.known.as_nanos() as u64) << 8 | thread as u64)
    }

    /// `None` when the lesson is over or cancelled.
    pub fn stage_after(&self, moves: u64) -> Option<Stage> {
        let lesson = self.lesson;
        let done = Some((lesson.share_done)(moves)).filter(|&done| done < 1.0)?;
        if lesson.progress.is_cancelled() {
            return None;
        }
        let Range { start, end } = lesson.span;
        lesson.progress.advance_to(start + (end - start) * done);
        let spent = self.elapsed().as_secs_f32();
        let freshness = spent / (spent + self.known.as_secs_f32() * done);
        Some(Stage { done, freshness })
    }

    /// Never zero.
    pub fn elapsed(&self) -> Duration {
        self.began.elapsed().max(Duration::from_millis(1))
    }
}
