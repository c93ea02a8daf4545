//! Everything in the window, without SDL: turns inputs and the time into pixels.

// First, so that every other module has `tr!`.
#[macro_use]
pub mod words;

mod console;
pub mod context;
#[cfg(any(test, feature = "bench"))]
pub mod driver;
mod format;
mod game_ui;
pub mod gamepad;
mod games;
mod geometry;
mod headless;
mod hud;
pub mod input;
mod looks;
pub mod messages;
mod mixing;
mod overlays;
pub mod paint;
mod play;
mod screens;
mod sharing;
pub mod shell;
mod stage;
mod task;
#[cfg(test)]
mod tests;
mod thumbnail;
mod widgets;

pub use headless::screenshot;
pub use shell::faults_in_looks;
