//! Config, mods and the store, put together into running games. Nothing here draws.

mod any_game;
pub mod check;
pub mod games;
pub mod install;
mod launch;
mod library;
pub mod mod_list;
pub mod packs;
mod play;
mod playable;
mod remembered;
mod replay;
mod rule_set;
pub mod sounds;
pub mod study;
pub mod themes;
mod workspace;

pub use any_game::{NewGame, Opening};
pub use launch::{Launch, Start};
pub use library::{Library, WantedGame};
pub use play::{AnyMatch, Match, Reload, StepResult, Transition, UndoLimit};
pub use playable::Playable;
pub use replay::{Onward, RecordSource, RecordText, Replay};
pub use rule_set::{SetScores, StoredGame};
pub use workspace::{Flags, Override, WatchedFolder, Workspace};
