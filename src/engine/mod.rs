//! What all games share: one pipeline for a step, the hooks that mods answer, undo and records.

mod action;
pub mod data;
mod failure;
mod game;
mod history;
mod hook;
mod mods;
mod notice;
mod outcome;
mod pipeline;
pub mod record;
mod state;
mod turn;

pub use action::Action;
pub use failure::{Failure, SourcePlace};
pub use game::{CommonRules, Game, TurnOf, check_tick_ms};
pub use history::History;
pub use hook::{Access, Hook};
pub use mods::{ActiveMods, Mods, NoMods, Verdict};
pub use notice::{HudItem, Notice, Severity};
pub use outcome::{Attempt, Outcome, Reached, Refusal};
pub use pipeline::Engine;
pub use state::{GameState, Memory, Standing};
pub use turn::Turn;
