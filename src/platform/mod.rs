//! Threads, files, time and the clipboard: what a port to another system must supply.
//!
//! Only this module and the entry points reach them directly, and `tests/program/layers.rs` holds that.

pub mod clipboard;
pub mod files;
pub mod threads;
pub mod time;

/// The codes of the languages that the user reads, the favourite first.
pub fn languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}
