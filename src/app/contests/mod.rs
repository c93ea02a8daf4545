//! Challenges and the daily game: games with fixed rules, medals and results of their own.

mod challenge;
mod contest;
pub mod daily;
mod mix;
#[cfg(test)]
mod tests;

pub use challenge::KEYS as CHALLENGE_KEYS;
pub use challenge::{Challenge, Measure};
pub use contest::Contest;
pub use mix::KEYS as MIX_KEYS;
pub use mix::Mix;
