//! The pack files that commands read and write.

use std::path::Path;

use anyhow::{Context, bail};

use crate::app::Workspace;
use crate::app::games::sokoban::rehearsal::Rehearsal;
use crate::app::packs::{PackSource, level_setup};
use crate::cli::flags::GameFlags;
use crate::cli::output;
use crate::engine::record::Script;
use crate::games::GameKind;
use crate::games::sokoban::pack::{self, Pack};
use crate::store::write_atomically;
use crate::text::count;

/// A pack that a command works on.
pub struct OpenPack {
    pub pack: Pack,
    /// As the user gave it.
    pub name: String,
    mods: Vec<Script>,
}

impl OpenPack {
    /// The one that `file` names, or else the levels of a mod in play.
    pub fn find(file: Option<&Path>, flags: &GameFlags) -> anyhow::Result<Self> {
        let workspace = flags.workspace_for_packs()?;
        let source = file
            .map(PackSource::named)
            .or_else(|| PackSource::of_mods_in_play(&workspace))
            .context(
                "name a pack, such as first-steps, or give --mod a Sokoban mod that has levels",
            )?;
        Ok(Self {
            pack: read_pack(&source, &workspace)?,
            name: file.map_or_else(|| source.name(), |file| file.display().to_string()),
            mods: workspace.scripts(GameKind::Sokoban).unwrap_or_default(),
        })
    }

    /// The level `number` under the mods in play, if it was made for a mod and they change the rules.
    pub fn rehearse(&self, number: usize) -> Option<Rehearsal> {
        Rehearsal::for_level(&level_setup(&self.pack, number).ok()?, &self.mods)
    }
}

pub fn read_pack(source: &PackSource, workspace: &Workspace) -> anyhow::Result<Pack> {
    source.read(Some(workspace)).map_err(anyhow::Error::msg)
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
