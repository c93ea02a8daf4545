//! The bundled mods, themes and fonts. They are a file beside the wasm, which loads while that is compiled, and which
//! workers have no copy of. `web/build.mjs` makes it.

use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, File};
use serde_json::json;

use super::{files, page};

const ROOT: &str = "/bundled";

/// Each call takes memory for good.
pub fn file(path: &str) -> &'static [u8] {
    let wanted = json!({ "path": format!("{ROOT}/{path}"), "start": 0, "length": u32::MAX });
    page::call("readFile", wanted, &[])
        .map(|it| it.bytes)
        .unwrap_or_default()
        .leak()
}

/// As `include_dir!` would give it.
pub fn folder(name: &str) -> Dir<'static> {
    part_of(name, "")
}

fn part_of(top: &str, path: &'static str) -> Dir<'static> {
    let mut inside: Vec<_> = files::entries(&Path::new(ROOT).join(top).join(path)).collect();
    inside.sort();
    let entry_for = |place: &PathBuf| {
        let inner = Path::new(path).join(place.file_name().unwrap_or_default());
        let inner: &str = inner.display().to_string().leak();
        if files::is_folder(place) {
            DirEntry::Dir(part_of(top, inner))
        } else {
            DirEntry::File(File::new(inner, file(&format!("{top}/{inner}"))))
        }
    };
    Dir::new(path, Vec::from_iter(inside.iter().map(entry_for)).leak())
}
