//! The time in a match: when a mod's clock ticks, and how long the player has played.
//!
//! It never reads a clock itself. The times that it is told may go back a little, because a frame is drawn
//! for the moment when it will be seen.

use std::time::Duration;

use crate::platform::time::Instant;

/// A longer wait between steps is not counted as play.
const LONGEST_THOUGHT: Duration = Duration::from_secs(30);
/// Ticks that a stalled machine missed are dropped past this many.
const MOST_TICKS_AT_ONCE: u32 = 8;

#[derive(Default)]
pub struct Clock {
    /// `None` while the clock waits for a move.
    since_tick: Option<Duration>,
    /// How far it has run. `None` while it is held.
    ran_to: Option<Instant>,
    last_step_at: Option<Instant>,
}

impl Clock {
    /// Starts the clock if it was waiting. Returns the time that counts as played since the step before.
    pub fn note_step(&mut self, now: Instant) -> Duration {
        self.since_tick.get_or_insert_default();
        let before = self.last_step_at.replace(now).unwrap_or(now);
        now.saturating_duration_since(before).min(LONGEST_THOUGHT)
    }

    /// No tick comes until the next step.
    pub fn wait_for_move(&mut self) {
        self.since_tick = None;
    }

    /// The time until it next runs brings no tick nearer.
    pub fn hold(&mut self) {
        self.ran_to = None;
    }

    /// Holds it, and the time until the next step does not count as played.
    pub fn pause(&mut self) {
        self.hold();
        self.last_step_at = None;
    }

    /// Runs up to `now`. Returns whether a tick is due, which then counts as made.
    pub fn take_tick(&mut self, now: Instant, period: Duration) -> bool {
        let from = self.ran_to.unwrap_or(now);
        self.ran_to = Some(from.max(now));
        let Some(since_tick) = &mut self.since_tick else {
            return false;
        };
        *since_tick += now.saturating_duration_since(from);
        *since_tick = period.saturating_mul(MOST_TICKS_AT_ONCE).min(*since_tick);
        if *since_tick < period {
            return false;
        }
        *since_tick -= period;
        true
    }

    pub fn next_tick(&self, period: Duration) -> Option<Instant> {
        self.ran_to?
            .checked_add(period.saturating_sub(self.since_tick?))
    }
}
