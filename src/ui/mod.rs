//! Everything in the window, without SDL: turns inputs and the time into pixels.

pub mod context;
#[cfg(any(test, feature = "bench"))]
pub mod driver;
mod format;
mod games;
mod geometry;
mod headless;
pub mod input;
mod overlays;
pub mod paint;
mod play;
mod screens;
pub mod shell;
mod task;
#[cfg(test)]
mod tests;
mod widgets;

pub use headless::{merge_picture, sokoban_picture};
pub use screens::open_record;
