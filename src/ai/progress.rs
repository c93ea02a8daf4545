//! How one thread watches a long job on others.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use crate::platform::{job, worker};

#[derive(Debug, Default)]
pub struct Progress {
    /// Set this to make the job stop soon.
    pub cancel: AtomicBool,
    fraction_bits: AtomicU32,
}

impl Progress {
    /// From 0 to 1. It never goes back.
    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.fraction_bits.load(Relaxed))
    }

    pub fn advance_to(&self, fraction: f32) {
        if fraction > 0.0 {
            // Positive floats sort as their bits do.
            self.fraction_bits
                .fetch_max(fraction.min(1.0).to_bits(), Relaxed);
            worker::pulse();
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.load(Relaxed)
    }
}

impl job::Control for Progress {
    fn cancel_flag(&self) -> &AtomicBool {
        &self.cancel
    }

    #[cfg(target_os = "emscripten")]
    fn reading(&self) -> f64 {
        self.fraction().into()
    }

    #[cfg(target_os = "emscripten")]
    fn set_reading(&self, reading: f64) {
        self.advance_to(reading as f32);
    }
}
