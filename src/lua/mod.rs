//! The Lua host: runs mods in a sandbox, as the hooks of any game. `docs/architecture.md` has its map.

mod advice;
mod api;
mod checks;
mod data;
mod failure;
mod host;
mod load;
mod log;
mod memory;
mod missing;
mod options;
mod preparation;
mod rehearsal;
mod runner;
mod sandbox;
mod sokoban;
mod tiles;
mod vm;

pub use advice::undeclared_setting;
pub use failure::file_name;
pub use options::{ChangedRule, Guard, Loaded, Options};
pub use rehearsal::with_required_files;
pub use sandbox::ModuleSource;
pub use sokoban::load as load_sokoban;
pub use tiles::load as load_tiles;

/// The whole API, for lua-language-server.
pub const META: &str = include_str!("../../mods/tilewright.d.lua");
