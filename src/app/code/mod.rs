//! A game's code: its rules, mods, settings and seed in a few letters. See `docs/formats.md`.

mod content;
mod reading;
mod spelling;
#[cfg(test)]
mod tests;
mod writing;

pub use reading::read;
pub use spelling::is_meant;
pub use writing::{SharedGame, write};
