//! Files, threads, time and the clipboard: what a port to another system must supply. `native` and `browser`
//! supply the same names.
//!
//! Only this module and the entry points reach them directly, and `tests/program/layers.rs` holds that.

#[cfg(target_os = "emscripten")]
mod browser;
pub mod clipboard;
pub mod job;
#[cfg(not(target_os = "emscripten"))]
mod native;
pub mod time;

#[cfg(target_os = "emscripten")]
pub use browser::{files, lettering, page, threads, worker};
#[cfg(not(target_os = "emscripten"))]
pub use native::{files, languages, lettering, threads, worker};

pub const IS_BROWSER: bool = cfg!(target_os = "emscripten");
