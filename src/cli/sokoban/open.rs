//! `tilewright sokoban`: opens the window on a level.

use std::path::{self, PathBuf};

use super::pack_files::read_pack;
use crate::app::packs::{PackSource, level_setup};
use crate::app::{Start, Workspace};
use crate::cli::flags::GameFlags;
use crate::cli::window;
use crate::games::GameKind;

#[derive(clap::Args)]
pub struct OpenArgs {
    /// A level pack in XSB, SOK, SLC or JSON, a folder of level files, or a bundled pack's name
    file: Option<PathBuf>,
    /// The level's number, from 1
    #[arg(long, value_name = "N")]
    level: Option<usize>,
    #[command(flatten)]
    flags: GameFlags,
}

pub fn run(args: &OpenArgs) -> anyhow::Result<()> {
    if args.file.is_none() && args.level.is_none() {
        return window::launch(&args.flags, Some(Start::Game(GameKind::Sokoban)));
    }
    // A mistake here is reported before any window opens.
    let workspace = args.flags.workspace_for_packs()?;
    let source = chosen_pack(args, &workspace);
    let pack = read_pack(&source, &workspace)?;
    if let Some(number) = args.level {
        level_setup(&pack, number).map_err(anyhow::Error::msg)?;
    }
    window::launch(&args.flags, Some(Start::Level(source, args.level)))
}

fn chosen_pack(args: &OpenArgs, workspace: &Workspace) -> PackSource {
    match args.file.as_deref().map(PackSource::named) {
        // The window remembers the path, and may next be opened from another folder.
        Some(PackSource::File(path)) => PackSource::File(path::absolute(&path).unwrap_or(path)),
        Some(bundled) => bundled,
        None => PackSource::default_in(workspace),
    }
}
