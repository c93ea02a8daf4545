//! Runs mods' files once, to learn which other files they require.
//!
//! A file loads the same way every time, since it sees no board and no random numbers. So a script that has
//! the files of its rehearsal has all that it will ever ask for.

use super::log::Log;
use super::options::Options;
use super::preparation::Preparation;
use super::sandbox::ModuleSource;
use super::sokoban::SokobanApi;
use super::tiles::{self, TilesApi};
use crate::engine::Failure;
use crate::engine::record::Script;
use crate::games::GameKind;

/// `scripts`, each with the files that it takes from its source in `sources`.
pub fn with_required_files(
    game: GameKind,
    scripts: &[Script],
    sources: Vec<Box<dyn ModuleSource>>,
) -> Result<Vec<Script>, Failure> {
    Log::around(|log| {
        let options = Options::default();
        let loaded = match game {
            GameKind::Tiles | GameKind::Own(_) => {
                let declarations = tiles::declarations(Default::default());
                Preparation::drawing_on::<TilesApi>(sources, scripts, declarations, options, log)
            }
            GameKind::Sokoban => {
                Preparation::drawing_on::<SokobanApi>(sources, scripts, Vec::new(), options, log)
            }
        }?;
        let as_loaded = |owner| loaded.runner.sandbox.script_as_loaded(owner);
        Ok((0..scripts.len()).map(as_loaded).collect())
    })
}
