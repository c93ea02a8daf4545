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
pub use browser::{bundled, files, lettering, page, threads, worker};
#[cfg(not(target_os = "emscripten"))]
pub use native::{files, languages, lettering, threads, worker};

/// The bytes of a large file that comes with the program. A browser has it under `$name`, outside the wasm.
macro_rules! bundled_bytes {
    ($name:expr, $embedded:expr) => {{
        #[cfg(target_os = "emscripten")]
        let bytes: &'static [u8] = {
            static BYTES: std::sync::OnceLock<&[u8]> = std::sync::OnceLock::new();
            BYTES.get_or_init(|| $crate::platform::bundled::file($name))
        };
        #[cfg(not(target_os = "emscripten"))]
        let bytes: &'static [u8] = $embedded;
        bytes
    }};
}
pub(crate) use bundled_bytes;

pub const IS_BROWSER: bool = cfg!(target_os = "emscripten");
