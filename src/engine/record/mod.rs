//! The record: one versioned format that is both the save and the replay. See `docs/formats.md`.

mod format;
mod sequel;
mod writing;

pub use format::{About, Given, Header, Record, Script, Segment, Setting};
pub use sequel::Sequel;
pub use writing::MAX_RECORD_BYTES;
