//! The window without SDL, used as a player uses it.

mod formats;
mod golden;
mod keys;
mod live_edits;
mod mod_messages;
mod player;
mod random_input;
mod routes;
mod sokoban;
mod stored_work;
mod tiles;
mod user_files;
