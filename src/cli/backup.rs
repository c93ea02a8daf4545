//! `tilewright export` and `tilewright import`.

use std::path::Path;

use super::output;
use crate::app::backup;
use crate::config::Paths;
use crate::store::write_atomically;
use crate::text::count;

pub fn export(file: &Path) -> anyhow::Result<()> {
    write_atomically(file, &backup::export(&Paths::find())?)?;
    output::result(format_args!("Wrote {}", file.display()))
}

pub fn import(file: &Path) -> anyhow::Result<()> {
    let files = backup::import(&Paths::find(), file)?;
    output::result(format_args!("Imported {}", count(files, "file", "files")))
}
