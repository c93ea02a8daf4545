//! Tests through the doors that users use. They are one program because each one is slow to link.

mod common;
mod config;
mod docs;
mod formats;
mod games;
mod layers;
mod levels;
mod lua_actions;
mod lua_api;
mod lua_boards;
mod lua_cells;
mod lua_definitions;
mod lua_errors;
mod lua_libraries;
mod lua_limits;
mod lua_moves;
mod lua_next;
mod lua_questions;
mod lua_sandbox;
mod lua_set_rules;
mod lua_tables;
mod mod_check;
mod mod_files;
mod mod_levels;
mod mods;
mod outcomes;
mod own_games;
mod records;
mod run;
mod sim;
mod sim_boards;
mod solve;
mod stale_settings;
mod toml_mistakes;
#[cfg(all(feature = "sdl", target_os = "linux"))]
mod window;
