//! What all games share: one pipeline for a step, the hooks that mods answer, undo and records.

mod action;
mod cells;
pub mod data;
mod failure;
mod game;
mod history;
mod hook;
mod kind;
mod look;
mod mods;
mod notice;
mod outcome;
mod pipeline;
mod question;
pub mod record;
mod state;
mod tile;
mod turn;

pub use action::{Action, DeclaredDirection, Gesture};
pub use cells::{CellData, CellView};
pub use failure::{Failure, SourcePlace};
pub use game::{CommonRules, Game, LEAST_TICK_MS, TurnOf, check_tick_ms};
pub use history::History;
pub use hook::{Access, Hook};
pub use kind::Kind;
pub use look::{ImageFile, Look};
pub use mods::{ActiveMods, Mods, NoMods, Usage, Verdict};
pub use notice::{Bar, EffectKind, EffectTarget, HudItem, Notice, Severity, VisualEffect};
pub use outcome::{Attempt, Outcome, Reached, Refusal};
pub use pipeline::{Engine, Role};
pub use question::{Card, Question};
pub use state::{GameState, Memory, Standing};
pub use tile::Tile;
pub use turn::Turn;
