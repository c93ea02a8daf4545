//! The window without SDL, used as a player uses it.

mod acting;
mod beats;
mod boards;
mod contests;
mod fitting;
mod formats;
mod front_door;
mod golden;
mod hands;
mod hints;
mod hud;
mod keys;
mod live_edits;
mod mod_messages;
mod own_games;
mod player;
mod questions;
mod random_acts;
mod random_input;
mod routes;
mod sokoban;
mod steering;
mod stored_work;
mod teaching;
mod tiles;
mod user_files;
