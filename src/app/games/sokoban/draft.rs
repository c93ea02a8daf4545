//! The level in the editor.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, anyhow};
use serde::{Deserialize, Serialize};

use crate::app::install::copy_in;
use crate::board::notation::is_word_char;
use crate::board::{Direction, Pos};
use crate::config::Paths;
use crate::games::sokoban::level::{Level, MAX_SIDE, Map, Square, map_from_rows, map_to_rows};
use crate::games::sokoban::pack::{self, Entry, Pack};
use crate::platform::files;
use crate::store::versioned::Versioned;
use crate::store::write_atomically;
use crate::text;

const MIN_SIDE: usize = 3;
const MOST_REPLACED: usize = 20;

/// `draft.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// Every row is as long as the map is wide.
    rows: Vec<String>,
    pub title: String,
    pub author: String,
    pub hint: String,
    /// The name of the pack that it is saved to.
    pub pack: String,
    /// The rows that it was last saved with, by which it is found again.
    saved_as: Vec<String>,
    /// The drafts that gave way to this one, oldest first.
    replaced: Vec<Self>,
}

impl Versioned for Draft {
    const FORMAT: &str = "tilewright-draft";
    const VERSION: u64 = 1;
}

impl Default for Draft {
    fn default() -> Self {
        let mut rows = vec!["#########".to_owned(); 7];
        rows[1..6].fill("#       #".to_owned());
        Self {
            rows,
            title: String::new(),
            author: String::new(),
            hint: String::new(),
            pack: "my-levels".into(),
            saved_as: Vec::new(),
            replaced: Vec::new(),
        }
    }
}

/// `map` at another size, with its top left corner kept.
pub fn resized(map: &Map, width: usize, height: usize) -> Map {
    let width = width.clamp(MIN_SIDE, MAX_SIDE);
    let height = height.clamp(MIN_SIDE, MAX_SIDE);
    Map::from_fn(width, height, |pos| {
        map.get(pos).copied().unwrap_or_default()
    })
}

/// `map` one column or row larger or smaller. The last one moves along, so that an outer wall stays closed.
pub fn stretched(map: &Map, width: usize, height: usize) -> Map {
    let width = width.clamp(MIN_SIDE, MAX_SIDE);
    let height = height.clamp(MIN_SIDE, MAX_SIDE);
    Map::from_fn(width, height, |pos| {
        let column = OldLine::of(pos.x, width, map.width());
        let row = OldLine::of(pos.y, height, map.height());
        let from = Pos::new(column.index, row.index);
        let square = map.get(from).copied().unwrap_or_default();
        if column.is_repeated || row.is_repeated {
            Square {
                wall: square.wall,
                ..Square::default()
            }
        } else {
            square
        }
    })
}

/// The column or row of the old map that one of a stretched map is taken from.
struct OldLine {
    index: i32,
    /// Then only its walls are taken.
    is_repeated: bool,
}

impl OldLine {
    fn of(line: i32, new_count: usize, old_count: usize) -> Self {
        let old_last = old_count as i32 - 1;
        if line == new_count as i32 - 1 {
            return Self {
                index: old_last,
                is_repeated: false,
            };
        }
        Self {
            index: line.min(old_last - 1),
            is_repeated: line >= old_last,
        }
    }
}

impl Draft {
    pub fn of(entry: &Entry, map: &Map) -> Self {
        let mut draft = Self {
            title: entry.title.clone(),
            author: entry.author.clone(),
            hint: entry.hint.clone(),
            saved_as: map_to_rows(map),
            ..Self::default()
        };
        draft.set_map(map);
        draft
    }

    /// An empty level by the same author, for the same pack.
    pub fn cleared(&self) -> Self {
        Self {
            author: self.author.clone(),
            pack: self.pack.clone(),
            ..Self::default()
        }
    }

    /// `new`, remembering this one.
    pub fn replaced_by(&self, new: Self) -> Self {
        let forgotten = self.replaced.len().saturating_sub(MOST_REPLACED - 1);
        let mut replaced = self.replaced[forgotten..].to_vec();
        replaced.push(Self {
            replaced: Vec::new(),
            ..self.clone()
        });
        Self { replaced, ..new }
    }

    /// The drafts that it replaced, oldest first, for undo to lead back through.
    pub fn earlier(&self) -> Vec<Self> {
        let restored = |(at, draft): (usize, &Self)| Self {
            replaced: self.replaced[..at].to_vec(),
            ..draft.clone()
        };
        self.replaced.iter().enumerate().map(restored).collect()
    }

    pub fn map(&self) -> Map {
        let width = self.rows.first().map_or(0, String::len);
        let map = map_from_rows(&self.rows).unwrap_or_default();
        resized(&map, width, self.rows.len())
    }

    pub fn set_map(&mut self, map: &Map) {
        self.rows = map
            .rows()
            .map(|row| row.iter().map(|square| square.symbol()).collect())
            .collect();
    }

    pub fn entry(&self) -> anyhow::Result<Entry> {
        let level =
            Level::new(self.map()).map_err(|why| anyhow!("the level is not ready: {why}"))?;
        let entry = Entry::new(Arc::new(Level::from_rows(&level.outline())?));
        Ok(Entry {
            title: self.title.clone(),
            author: self.author.clone(),
            hint: self.hint.clone(),
            ..entry
        })
    }

    /// Adds the level to its pack, or replaces what it was saved as before. Returns the file and its number there.
    pub fn save(
        &mut self,
        paths: &Paths,
        solution: Option<Vec<Direction>>,
    ) -> anyhow::Result<(PathBuf, usize)> {
        let name = self.pack.trim();
        let is_fit = !name.is_empty() && name.chars().all(|c| is_word_char(c) || c == ' ');
        anyhow::ensure!(
            is_fit,
            "a pack's name may have only letters, digits, spaces, - and _"
        );
        let path = Paths::need(&paths.levels)?.join(format!("{name}.xsb"));
        let mut file = PackFile::open(path, name)?;
        let mut entry = self.entry()?;
        entry.solutions.extend(solution);
        let rows = entry.rows();
        let index = file.put(entry, &self.saved_as);
        file.write()?;
        self.saved_as = rows;
        Ok((file.path, index + 1))
    }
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
    fn open(path: PathBuf, title: &str) -> anyhow::Result<Self> {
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
        let pack = pack::read(&bytes)
            .map_err(anyhow::Error::msg)
            .with_context(|| format!("{} was left as it is", path.display()))?;
        let needs_backup = bytes != pack::write_xsb(&pack).as_bytes();
        Ok(Self {
            path,
            pack,
            needs_backup,
        })
    }

    /// Puts `entry` in place of the level with `old_rows`, or else at the end. Returns its index.
    fn put(&mut self, entry: Entry, old_rows: &[String]) -> usize {
        let entries = &mut self.pack.entries;
        let earlier = entries
            .iter()
            .position(|old| old.level.is_ok() && old.rows() == old_rows);
        match earlier {
            Some(index) => {
                entries[index] = entry;
                index
            }
            None => {
                entries.push(entry);
                entries.len() - 1
            }
        }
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
