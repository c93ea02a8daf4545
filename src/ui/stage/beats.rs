//! The rhythm of a step that mods have cut into beats.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use crate::app::sounds::Effect;
use crate::board::Pos;
use crate::config::Animation;

/// A beat's length, as a share of `pop_ms`.
const BEAT_SHARE: f32 = 0.9;
/// After this many beats a chain goes twice as fast, after twice as many three times, and so on.
const BEATS_TO_DOUBLE: f32 = 16.0;

/// For each beat that a board shows, how long after the step's start its pieces arrive.
pub type Landings = BTreeMap<usize, Duration>;

/// What a board needs to know to time a step.
pub struct Tempo {
    pub timing: Animation,
    /// These have sounds or effects, and so take their time even if nothing moves.
    pub cued_beats: BTreeSet<usize>,
}

pub struct BeatSound {
    pub beat: usize,
    pub sound: Effect,
}

/// What a board adds to a step, besides its pieces' motion.
#[derive(Default)]
pub struct Reaction {
    pub sounds: Vec<BeatSound>,
    pub sparks: Vec<Sparks>,
}

/// Around a cell in which something was made.
#[derive(Clone, Copy)]
pub struct Sparks {
    pub beat: usize,
    pub at: Pos,
    /// That of the tile whose colour they have.
    pub value: i64,
    /// From 0 to 1.
    pub strength: f32,
    /// Whether it is the highest tile so far.
    pub is_record: bool,
}

/// The share of their usual time that things take, after `shown` beats of a step.
pub fn beat_pace(shown: usize) -> f32 {
    1.0 / (1.0 + shown as f32 / BEATS_TO_DOUBLE)
}

/// The least time that a beat takes, after `shown` beats of its step.
pub fn beat_length(shown: usize, timing: Animation) -> Duration {
    Duration::from_secs_f32(timing.pop_ms * BEAT_SHARE * beat_pace(shown) / 1000.0)
}

/// How far something has come that starts fast and settles, when the share `done` of its time has passed.
pub fn eased_out(done: f32) -> f32 {
    1.0 - (1.0 - done.min(1.0)).powi(3)
}
