//! The pack files that commands read and write.

use std::path::Path;

use anyhow::bail;

use crate::app::packs::PackSource;
use crate::cli::output;
use crate::games::sokoban::pack::{self, Pack};
use crate::store::write_atomically;
use crate::text::count;

pub fn read_pack(path: &Path) -> anyhow::Result<Pack> {
    PackSource::named(path)
        .read(None)
        .map_err(anyhow::Error::msg)
}

/// Writes the format that the name asks for. A failed write leaves an existing file as it was.
pub fn write_pack(pack: &Pack, path: &Path) -> anyhow::Result<()> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let text = match extension.to_lowercase().as_str() {
        "json" => pack::write_json(pack),
        "xsb" | "sok" | "txt" => pack::write_xsb(pack),
        _ => bail!(
            "cannot tell which format to write: {} must end in .xsb, .sok, .txt or .json",
            path.display()
        ),
    };
    Ok(write_atomically(path, text.as_bytes())?)
}

pub fn say_written(pack: &Pack, path: &Path) -> anyhow::Result<()> {
    output::result(format_args!(
        "Wrote {} to {}",
        level_count(pack),
        path.display()
    ))
}

pub fn level_count(pack: &Pack) -> String {
    count(pack.entries.len(), "level", "levels")
}
