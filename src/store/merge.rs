//! Moving all that one rule set has stored into the folder of another.

use std::io;
use std::path::Path;

use super::{record_file, score_files, versioned};
use crate::platform::files;

/// Every step is a rename, so a crash leaves each file in one folder or the other. The scores go first:
/// while a record stays behind, the move is tried again.
pub(super) fn move_files(from: &Path, to: &Path, ids: &[String]) -> io::Result<()> {
    let scores = to.join("scores.json");
    let _lock = score_files::lock(&scores)?;
    for path in versioned::with_substitutes(&from.join("scores.json")) {
        files::rename(&path, &versioned::free_name(&scores))?;
    }
    for id in ids {
        let record = from.join(format!("{id}.json"));
        for path in [record_file::sequel_path(&record), record] {
            let new_path = to.join(path.file_name().unwrap_or_default());
            // A name that is taken is that of a game which was moved before, and may have gone on since.
            if files::exists(&path) && !files::exists(&new_path) {
                files::rename(&path, &new_path)?;
            }
        }
    }
    Ok(())
}

/// Removes a folder of saves, unless something worth keeping is left in it.
pub(super) fn clear_away(folder: &Path) {
    for name in ["current", "scores.lock"] {
        let _ = files::remove(&folder.join(name));
    }
    let _ = files::remove_empty_folder(folder);
}
