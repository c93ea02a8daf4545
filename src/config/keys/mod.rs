//! Commands, and the keys that give them.

mod bindings;
mod claims;
mod command;
mod key;
mod keymap;
mod layout;
mod mod_keys;
#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;

pub use bindings::Bindings;
pub use command::Command;
pub use key::{Key, NAMED_KEYS};
pub use keymap::{Keymap, Meaning};
pub use layout::{Layout, LayoutKey, Stroke};
pub use mod_keys::ModKeys;
