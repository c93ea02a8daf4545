//! The commands that draw. A build without the `sdl` feature says so instead.

use std::path::Path;

use super::flags::GameFlags;
use crate::app::{Launch, RecordText, Start, Workspace};
use crate::config::Paths;
#[cfg(feature = "sdl")]
use crate::desktop::open;
use crate::text;
#[cfg(feature = "sdl")]
pub use crate::ui::screenshot;
#[cfg(not(feature = "sdl"))]
pub use without_sdl::{open, screenshot};

pub fn replay(flags: &GameFlags, record: &Path) -> anyhow::Result<()> {
    launch(flags, Some(Start::Replay(RecordText::read(record)?)))
}

/// Opens the window, by default with the game that the flags point to.
///
/// A mistake in a flag ends the program. One in a file is shown in the window, where it can be watched.
pub fn launch(flags: &GameFlags, start: Option<Start>) -> anyhow::Result<()> {
    if let Some(file) = flags.config_file() {
        text::read_bytes(file)?;
    }
    let (workspace, problems) = Workspace::open_lenient(flags.for_workspace(), Paths::find());
    if problems.0.iter().any(|problem| problem.starts_with("--")) {
        return Err(problems.into());
    }
    let start = match start {
        Some(start) => start,
        None => flags.start(&workspace)?,
    };
    open(Launch {
        workspace,
        problems,
        start,
        seed: flags.seed,
    })
}

#[cfg(not(feature = "sdl"))]
mod without_sdl {
    use crate::app::{AnyMatch, Launch, Workspace};

    const WHY: &str = "this build cannot draw: it was made without the `sdl` feature";

    pub fn open(_: Launch) -> anyhow::Result<()> {
        anyhow::bail!(WHY)
    }

    pub fn screenshot(_: &Workspace, _: Box<dyn AnyMatch>) -> anyhow::Result<Vec<u8>> {
        anyhow::bail!(WHY)
    }
}
