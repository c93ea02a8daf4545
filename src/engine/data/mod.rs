//! Plain data that mods keep in a game, in a form that holds no Lua handles.

mod json;
mod key;
mod table;
#[cfg(test)]
mod tests;

pub use key::Key;
pub use table::{Change, Data, Entry, MAX_DEPTH, Table};
