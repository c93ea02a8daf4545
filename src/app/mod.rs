//! Config, mods and the store, put together into running games.

pub mod check;
pub mod draft;
pub mod editor;
mod game;
pub mod install;
mod launch;
pub mod mod_list;
pub mod packs;
pub mod saved;
mod session;
pub mod sounds;
pub mod study;
pub mod themes;
mod workspace;

pub use game::{Game, Merge, Sokoban};
pub use launch::{LastGame, Launch, Remembered, Start};
pub use session::{RecordOf, Session, now};
pub use workspace::{Flags, Override, Workspace};
