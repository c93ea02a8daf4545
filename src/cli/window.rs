//! The commands that draw. A build without the `sdl` feature says so instead.

use std::path::Path;

use super::deal_flags::DealFlags;
use super::flags::GameFlags;
use crate::app::{Launch, RecordText, Start, Workspace};
use crate::config::Paths;
#[cfg(feature = "sdl")]
use crate::desktop::open;
#[cfg(feature = "sdl")]
pub use crate::ui::{faults_in_looks, screenshot};
use crate::{platform, text};
#[cfg(not(feature = "sdl"))]
pub use without_sdl::{faults_in_looks, open, screenshot};

pub fn replay(flags: &GameFlags, record: &Path) -> anyhow::Result<()> {
    launch(flags, Some(Start::Replay(RecordText::read(record)?)))
}

/// Opens the game that the flags point to.
pub fn play(flags: &GameFlags, level: Option<usize>) -> anyhow::Result<()> {
    launch_with(flags, |workspace| {
        Ok(match (flags.start(workspace)?, level) {
            (start, None) => start,
            (Start::Game(game), Some(number)) => Start::Numbered(Some(game), number),
            (_, Some(number)) => Start::Numbered(None, number),
        })
    })
}

/// Opens the game of a date, a challenge or a code.
pub fn play_dealt(flags: &GameFlags, dealt: &DealFlags) -> anyhow::Result<()> {
    launch_with(flags, |workspace| dealt.start(flags, workspace))
}

/// Opens the window, by default with the game that the flags point to.
pub fn launch(flags: &GameFlags, start: Option<Start>) -> anyhow::Result<()> {
    launch_with(flags, |workspace| {
        Ok(start.map_or_else(|| flags.start(workspace), Ok)?)
    })
}

/// A mistake in a flag ends the program. One in a file is shown in the window, where it can be watched.
fn launch_with(
    flags: &GameFlags,
    choose_start: impl FnOnce(&Workspace) -> anyhow::Result<Start>,
) -> anyhow::Result<()> {
    if let Some(file) = flags.config_file() {
        text::read_bytes(file)?;
    }
    let mut for_workspace = flags.for_workspace();
    for_workspace.desktop.languages = platform::languages();
    let (workspace, problems) = Workspace::open_lenient(for_workspace, Paths::find());
    if problems.0.iter().any(|problem| problem.starts_with("--")) {
        return Err(problems.into());
    }
    let start = choose_start(&workspace)?;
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

    /// This build has no use for pictures and fonts.
    pub fn faults_in_looks(_: &Workspace) -> Vec<String> {
        Vec::new()
    }

    pub fn screenshot(_: &Workspace, _: Box<dyn AnyMatch>) -> anyhow::Result<Vec<u8>> {
        anyhow::bail!(WHY)
    }
}
