//! Config, mods and the store, put together into running games. Nothing here draws.

mod any_game;
pub mod check;
pub mod games;
pub mod install;
mod launch;
mod library;
mod mod_code;
pub mod mod_install;
pub mod mod_list;
mod mod_needs;
pub mod packs;
mod placing;
mod play;
mod playable;
mod regroup;
mod remembered;
mod replay;
mod results;
mod rule_set;
mod setting_checks;
pub mod solving;
pub mod sounds;
pub mod study;
pub mod themes;
mod watch_list;
pub mod window_limits;
mod workspace;

pub use any_game::{NewGame, Opening};
pub use launch::{Launch, Start};
pub use library::{Library, WantedGame};
pub use play::{AnyMatch, Match, Reload, StepResult, Transition, UndoLimit};
pub use playable::Playable;
pub use replay::{Onward, RecordSource, RecordText, Replay};
pub use rule_set::{SetScores, StoredGame};
pub use watch_list::WatchList;
pub use workspace::{Flags, Override, Workspace};
