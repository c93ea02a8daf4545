//! What a file's name says about it.

use std::path::Path;

/// How many files a mod may have, in a folder or a zip.
pub const MAX_FILES: usize = 5000;

pub fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

pub fn file_stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

pub fn has_extension(path: impl AsRef<Path>, extension: &str) -> bool {
    path.as_ref()
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// A Lua file, other than definitions for an editor.
pub(super) fn is_code(path: &Path) -> bool {
    has_extension(path, "lua") && !file_name(path).ends_with(".d.lua")
}

/// Not hidden, not an editor's backup, and not the folder that macOS adds to a zip.
pub fn is_visible(path: &Path) -> bool {
    let name = file_name(path);
    !name.is_empty() && !name.starts_with(['.', '#']) && !name.ends_with('~') && name != "__MACOSX"
}
