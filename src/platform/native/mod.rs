//! The platform under an operating system.

pub mod files;
pub mod lettering;
pub mod threads;
pub mod worker;

/// The codes of the languages that the user reads, the favourite first.
pub fn languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}
