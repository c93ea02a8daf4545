//! A record as bytes, in a size that does not grow with the length of the game times the size of a state.

use std::io;
use std::sync::Arc;

use serde::Serialize;

use super::format::Record;

/// Nothing larger is written or read.
pub const MAX_RECORD_BYTES: u64 = 1 << 30;
/// For all of a record's checkpoints together. The most useful one is kept whatever its size.
const CHECKPOINT_BYTES: usize = 4 << 20;

struct Checkpoint {
    segment: usize,
    at: usize,
    usefulness: f64,
}

impl<C: Clone + Serialize, S: Clone + Serialize> Record<C, S> {
    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let mut record = self.clone();
        for Checkpoint { segment, at, .. } in self.checkpoints_past_the_budget()? {
            let segment = Arc::make_mut(&mut record.segments[segment]);
            segment.checkpoints.remove(&at);
        }
        let mut bytes = serde_json::to_vec(&record)?;
        bytes.push(b'\n');
        if bytes.len() as u64 > MAX_RECORD_BYTES {
            return Err(io::Error::other(format!(
                "the game's record would be larger than the limit of {} MB",
                MAX_RECORD_BYTES >> 20
            )));
        }
        Ok(bytes)
    }

    fn checkpoints_past_the_budget(&self) -> io::Result<Vec<Checkpoint>> {
        let mut checkpoints = self.checkpoints_by_usefulness();
        let mut spent = 0;
        for (index, checkpoint) in checkpoints.iter().enumerate() {
            let state = &self.segments[checkpoint.segment].checkpoints[&checkpoint.at];
            spent += serde_json::to_vec(state)?.len();
            if spent > CHECKPOINT_BYTES && index > 0 {
                return Ok(checkpoints.split_off(index));
            }
        }
        Ok(Vec::new())
    }

    /// The most useful comes first.
    fn checkpoints_by_usefulness(&self) -> Vec<Checkpoint> {
        let mut checkpoints = Vec::new();
        for (index, segment) in self.segments.iter().enumerate() {
            // Undo does not reach an earlier segment.
            let is_last = index + 1 == self.segments.len();
            let cursor = if is_last { self.cursor } else { 0 };
            checkpoints.extend(segment.checkpoints.keys().map(|&at| Checkpoint {
                segment: index,
                at,
                usefulness: usefulness(at, cursor),
            }));
        }
        checkpoints.sort_by(|a, b| b.usefulness.total_cmp(&a.usefulness));
        checkpoints
    }
}

/// A round number of steps counts for more and a distant one for less, so the best few lie ever further
/// apart behind the cursor, and an undo replays about as many steps as have been undone.
fn usefulness(at: usize, cursor: usize) -> f64 {
    if at >= cursor {
        return 0.0;
    }
    let roundness = f64::from(at.trailing_zeros()).exp2();
    roundness / (cursor - at) as f64
}
