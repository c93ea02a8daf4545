//! Levels that come from the clipboard.

use std::path::PathBuf;

use super::draft::Draft;
use crate::app::packs::{of_mods, own};
use crate::app::workspace::Workspace;
use crate::catalog::files::file_name;
use crate::games::Symbols;
use crate::games::sokoban::level::map_from_rows;
use crate::games::sokoban::pack::{self, Entry, Pack};

pub enum Pasted {
    Level(Entry),
    /// Several levels, which have been added to the user's folder.
    Pack {
        pack: Pack,
        file: PathBuf,
    },
}

impl Pasted {
    /// The error is what to tell the player.
    pub fn read(text: &str, workspace: &Workspace) -> Result<Self, String> {
        let mut pack = pack::read_pasted(text, &of_mods::symbols(workspace))
            .map_err(|why| format!("The clipboard cannot be pasted: {why}"))?;
        of_mods::advise(&mut pack, workspace);
        if let [entry] = &pack.entries[..] {
            return Ok(Self::Level(Entry {
                title: pack.title_of(entry).to_owned(),
                author: pack.author_of(entry).to_owned(),
                ..entry.clone()
            }));
        }
        let file = own::add(&workspace.paths, &pack).map_err(|error| {
            let levels = pack.entries.len();
            format!("The {levels} pasted levels cannot be kept: {error}")
        })?;
        Ok(Self::Pack { pack, file })
    }

    /// What has become of a pack.
    pub fn news(&self) -> Option<String> {
        let Self::Pack { pack, file } = self else {
            return None;
        };
        let levels = pack.entries.len();
        let file = file_name(file);
        let is_broken = |entry: &&Entry| entry.level.is_err();
        Some(match pack.entries.iter().filter(is_broken).count() {
            0 => format!("Added {levels} levels as {file}"),
            broken => format!("Added {levels} levels ({broken} broken) as {file}"),
        })
    }

    /// It may be broken, since the editor can mend it.
    pub fn first_as_draft(&self, symbols: &Symbols) -> Result<Draft, String> {
        let entry = match self {
            Self::Level(entry) => entry,
            Self::Pack { pack, .. } => &pack.entries[0],
        };
        let map = entry
            .map(symbols)
            .map_err(|why| format!("That level is broken: {why}"))?;
        Ok(Draft::of(entry, &map))
    }
}

/// Rows that are too far from a level to be found as one, such as the beginnings of a drawing.
pub fn loose_rows(text: &str, symbols: &Symbols) -> Option<Draft> {
    let map = map_from_rows(&Vec::from_iter(text.lines()), symbols).ok()?;
    (map.width() > 0).then(|| Draft::of_map(&map))
}
