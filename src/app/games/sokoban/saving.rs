//! Saves the editor's level to a pack in the user's folder.

use std::io;
use std::path::PathBuf;

use anyhow::{Context, ensure};

use super::draft::Draft;
use crate::app::packs::{of_mods, own};
use crate::app::placing::copy_in;
use crate::app::workspace::Workspace;
use crate::board::Direction;
use crate::config::Paths;
use crate::games::Symbols;
use crate::games::sokoban::pack::{self, Entry, Pack};
use crate::platform::files;
use crate::store::write_atomically;
use crate::text;

/// Among the saves, for each level that saving has replaced.
const REPLACED_LEVELS: &str = "replaced-levels.xsb";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SaveAs {
    /// In place of what the draft was saved as before, if anything.
    SameLevel,
    NewLevel,
}

pub struct Saved {
    pub path: PathBuf,
    /// From 1.
    pub number: usize,
    pub has_replaced: bool,
}

pub fn save(
    draft: &mut Draft,
    solution: Option<Vec<Direction>>,
    how: SaveAs,
    workspace: &Workspace,
) -> anyhow::Result<Saved> {
    let paths = &workspace.paths;
    let name = draft.pack.trim().to_owned();
    ensure!(
        !name.is_empty() && name.chars().all(own::is_name_char),
        "a pack's name may have only letters, digits, spaces, - and _"
    );
    let mut entry = draft.entry()?;
    entry.solutions.extend(solution);
    let path = Paths::need(&paths.levels)?.join(format!("{name}.xsb"));

    let _lock = own::lock(paths);
    let symbols = of_mods::symbols(workspace)
        .iter()
        .chain(draft.symbols().iter())
        .collect();
    let mut file = PackFile::open(path, &name, &symbols)?;
    let entries = &mut file.pack.entries;
    let is_same = |old: &Entry| {
        old.level == entry.level
            && [&old.title, &old.author, &old.hint] == [&entry.title, &entry.author, &entry.hint]
    };
    let earlier = draft.index_in(entries).filter(|_| how == SaveAs::SameLevel);
    let mut has_replaced = false;
    let index = match entries.iter().position(is_same).or(earlier) {
        Some(index) => {
            has_replaced = entries[index].level != entry.level;
            if has_replaced {
                keep_replaced(&entries[index], paths)?;
            }
            entries[index] = revised(&entries[index], entry);
            index
        }
        None => {
            entries.push(entry);
            entries.len() - 1
        }
    };
    file.write()?;
    draft.stand_for(&file.pack.entries[index], &name, index + 1);
    Ok(Saved {
        path: file.path,
        number: index + 1,
        has_replaced,
    })
}

/// `new`, with what the editor does not show of `old`. Of its solutions, those that still win stay.
fn revised(old: &Entry, mut new: Entry) -> Entry {
    new.description = old.description.clone();
    new.difficulty = old.difficulty.clone();
    for moves in &old.solutions {
        let is_of_use = old.level == new.level || new.par_of(moves).is_some();
        if is_of_use && !new.solutions.contains(moves) {
            new.solutions.push(moves.clone());
        }
    }
    new
}

fn keep_replaced(entry: &Entry, paths: &Paths) -> io::Result<()> {
    let path = Paths::need(&paths.data)?.join(REPLACED_LEVELS);
    let mut bytes = match text::read_bytes(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        read => read?,
    };
    let alone = Pack {
        entries: vec![entry.clone()],
        ..Pack::default()
    };
    bytes.extend(pack::write_xsb(&alone).bytes());
    bytes.push(b'\n');
    write_atomically(&path, &bytes)
}

/// A pack in the player's folder of levels.
struct PackFile {
    path: PathBuf,
    pack: Pack,
    /// Writing drops a file's comments and layout, so one that has any of its own is kept beside the new one.
    needs_backup: bool,
}

impl PackFile {
    /// A file that does not exist yet is an empty pack called `title`.
    fn open(path: PathBuf, title: &str, symbols: &Symbols) -> anyhow::Result<Self> {
        if !files::exists(&path) {
            let pack = Pack {
                title: title.to_owned(),
                ..Pack::default()
            };
            return Ok(Self {
                path,
                pack,
                needs_backup: false,
            });
        }
        let bytes = text::read_bytes(&path)?;
        let pack = pack::read(&bytes, symbols)
            .map_err(anyhow::Error::msg)
            .with_context(|| format!("{} was left as it is", path.display()))?;
        let needs_backup = bytes != pack::write_xsb(&pack).as_bytes();
        Ok(Self {
            path,
            pack,
            needs_backup,
        })
    }

    fn write(&self) -> io::Result<()> {
        let text = pack::write_xsb(&self.pack);
        if self.needs_backup {
            copy_in(&self.path, text.as_bytes())
        } else {
            write_atomically(&self.path, text.as_bytes())
        }
    }
}
