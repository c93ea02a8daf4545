//! The commands that draw. A build without the `sdl` feature says so instead.

use std::path::Path;

use super::options::Options;
use super::run::read_record;
use crate::app::packs::{PackSource, level_setup};
use crate::app::{Launch, Start, Workspace};
use crate::config::Paths;
#[cfg(feature = "sdl")]
use crate::desktop::open;
#[cfg(feature = "sdl")]
pub use crate::ui::{merge_picture, sokoban_picture};
#[cfg(not(feature = "sdl"))]
pub use without_sdl::{open, picture as merge_picture, picture as sokoban_picture};

pub fn resume(options: &Options) -> anyhow::Result<()> {
    launch(options, None)
}

pub fn sokoban(options: &Options, file: Option<&Path>, level: Option<usize>) -> anyhow::Result<()> {
    let source = file.map(|file| match PackSource::named(file) {
        PackSource::File(path) => PackSource::File(std::path::absolute(&path).unwrap_or(path)),
        bundled => bundled,
    });
    let source = source.or_else(|| level.and(PackSource::bundled().next()));
    if let Some(source) = &source {
        let pack = source.read(None).map_err(anyhow::Error::msg)?;
        level
            .map(|number| level_setup(&pack, number))
            .transpose()
            .map_err(anyhow::Error::msg)?;
    }
    launch(options, Some(Start::Sokoban(source, level)))
}

pub fn replay(options: &Options, record: &Path) -> anyhow::Result<()> {
    launch(options, Some(Start::Replay(read_record(record)?.0)))
}

/// A mistake in a flag ends the program. One in a file is shown in the window, where it can be watched.
fn launch(options: &Options, start: Option<Start>) -> anyhow::Result<()> {
    let flags = options.flags();
    flags
        .config_file
        .as_deref()
        .map(crate::text::read_bytes)
        .transpose()?;
    let (workspace, problems) = Workspace::open_lenient(flags, Paths::find());
    if problems.0.iter().any(|problem| problem.starts_with("--")) {
        return Err(problems.into());
    }
    let start = start.unwrap_or_else(|| options.start(&workspace));
    open(Launch {
        workspace,
        problems,
        start,
        seed: options.seed,
    })
}

#[cfg(not(feature = "sdl"))]
mod without_sdl {
    use crate::app::{Game, Launch, Session, Workspace};

    const WHY: &str = "this build cannot draw: it was made without the `sdl` feature";

    pub fn open(_: Launch) -> anyhow::Result<()> {
        anyhow::bail!(WHY)
    }

    pub fn picture<G: Game>(_: &Workspace, _: Session<G>) -> anyhow::Result<Vec<u8>> {
        anyhow::bail!(WHY)
    }
}
