//! Config, mods and the store, put together into running games. Nothing here draws.

mod any_game;
pub mod backup;
pub mod check;
pub mod code;
pub mod contests;
mod deal;
pub mod games;
pub mod install;
pub mod languages;
mod launch;
mod library;
pub mod medal;
pub mod messages;
pub mod mixing;
mod mod_code;
pub mod mod_install;
pub mod mod_list;
mod mod_needs;
pub mod overview;
pub mod packs;
pub mod parcel;
mod placing;
mod play;
mod playable;
mod regroup;
mod remembered;
mod replay;
mod results;
mod rule_set;
pub mod schemas;
mod setting_checks;
pub mod solving;
pub mod sounds;
pub mod study;
pub mod themes;
#[cfg(not(target_os = "emscripten"))]
mod watch_list;
pub mod window_limits;
#[cfg(target_os = "emscripten")]
pub mod workshop;
mod workspace;

pub use any_game::NewGame;
pub use deal::{Deal, Opening};
pub use launch::{Launch, Start};
pub use library::{Library, WantedGame};
pub use play::{AnyMatch, Match, Reload, StepResult, Transition, UndoLimit};
pub use playable::Playable;
pub use replay::{Onward, RecordSource, RecordText, Replay};
pub use rule_set::{SetScores, StoredGame};
#[cfg(not(target_os = "emscripten"))]
pub use watch_list::WatchList;
pub use workspace::{Desktop, Flags, Override, Workspace};
