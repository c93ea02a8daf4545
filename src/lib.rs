//! Tilewright: 2048 and Sokoban, with rules you can rewrite in Lua.
//!
//! The stable interfaces are the command line, the config, the file formats and the Lua API, all described
//! in `docs/`. The only stable Rust item is [`main`].

// Much of the core serves only the window, so unused items are reported by the default build alone.
#![cfg_attr(not(feature = "sdl"), allow(unused))]

mod ai;
mod app;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod board;
mod catalog;
#[cfg(not(target_os = "emscripten"))]
mod cli;
mod color;
mod config;
#[cfg(feature = "sdl")]
mod desktop;
mod engine;
mod fields;
mod games;
mod lua;
mod platform;
mod random;
mod schema;
mod store;
#[cfg(test)]
mod testing;
mod text;
#[cfg(feature = "ui")]
mod ui;
#[cfg(target_os = "emscripten")]
mod web;

/// Runs the `tilewright` program on the process's arguments and returns its exit status.
pub fn main() -> std::process::ExitCode {
    #[cfg(not(target_os = "emscripten"))]
    return cli::main();
    // The page makes its own calls.
    #[cfg(target_os = "emscripten")]
    std::process::ExitCode::SUCCESS
}
