//! The world that a mod's code runs in, whatever the game. The `.lua` files here are the host's own; they
//! reach Rust through the table `native`, and one another through the table `host`.

mod bytecode;
mod context;
mod format;
mod key_order;
mod library;
mod loader;
mod modules;
mod next;
mod open;
mod pattern;
mod random;
mod role;
mod warnings;
mod watch;
mod work;

pub use context::Sandbox;
pub use modules::ModuleSource;
pub use open::open;
pub use role::{ActionPart, Call, Role};
pub use watch::Watch;
