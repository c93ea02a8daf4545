//! The level in the editor.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, anyhow};
use serde::{Deserialize, Serialize};

use super::install::copy_in;
use crate::board::notation::is_word_char;
use crate::board::{Direction, Pos};
use crate::config::Paths;
use crate::games::sokoban::level::{Level, MAX_SIDE, Map, Square, map_from_rows};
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
        let row = |y| {
            if y == 0 || y == 6 {
                "#########"
            } else {
                "#       #"
            }
            .to_owned()
        };
        let (title, author, hint, saved_as, replaced) = Default::default();
        Self {
            rows: (0..7).map(row).collect(),
            title,
            author,
            hint,
            pack: "my-levels".into(),
            saved_as,
            replaced,
        }
    }
}

/// `map` at another size, with its top left corner kept.
pub fn resized(map: &Map, width: usize, height: usize) -> Map {
    let side = |side: usize| side.clamp(MIN_SIDE, MAX_SIDE);
    Map::from_fn(side(width), side(height), |pos| {
        map.get(pos).copied().unwrap_or_default()
    })
}

/// `map` one column or row larger or smaller. The last one moves along, so that an outer wall stays closed.
pub fn stretched(map: &Map, width: usize, height: usize) -> Map {
    let source = |at: i32, new: usize, old: usize| {
        if at + 1 == new as i32 {
            old as i32 - 1
        } else {
            at.min(old as i32 - 2)
        }
    };
    let blank = resized(map, width, height);
    let (width, height) = (blank.width(), blank.height());
    Map::from_fn(width, height, |pos| {
        let from = Pos::new(
            source(pos.x, width, map.width()),
            source(pos.y, height, map.height()),
        );
        let is_copy = (pos.x != from.x && pos.x + 1 < width as i32)
            || (pos.y != from.y && pos.y + 1 < height as i32);
        let square = map.get(from).copied().unwrap_or_default();
        if is_copy {
            Square {
                wall: square.wall,
                ..Square::default()
            }
        } else {
            square
        }
    })
}

impl Draft {
    pub fn of(entry: &Entry, map: &Map) -> Self {
        let (title, author, hint) = (
            entry.title.clone(),
            entry.author.clone(),
            entry.hint.clone(),
        );
        let mut draft = Self {
            title,
            author,
            hint,
            ..Self::default()
        };
        draft.set_map(map);
        draft.saved_as = crate::games::sokoban::level::map_to_rows(map);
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
        let mut replaced =
            self.replaced[self.replaced.len().saturating_sub(MOST_REPLACED - 1)..].to_vec();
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
        resized(
            &map_from_rows(&self.rows).unwrap_or_default(),
            width,
            self.rows.len(),
        )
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
        let old = files::exists(&path)
            .then(|| text::read_bytes(&path))
            .transpose()?;
        let pack = old
            .as_deref()
            .map(pack::read)
            .transpose()
            .map_err(anyhow::Error::msg);
        let pack = pack.with_context(|| format!("{} was left as it is", path.display()))?;
        let mut pack = pack.unwrap_or_else(|| Pack {
            title: name.to_owned(),
            ..Pack::default()
        });
        let is_ours = old.is_none_or(|old| old == pack::write_xsb(&pack).as_bytes());

        let entry = Entry {
            solutions: Vec::from_iter(solution),
            ..self.entry()?
        };
        let rows = entry
            .level
            .as_ref()
            .map(|level| level.rows())
            .unwrap_or_default();
        let is_earlier = |it: &Entry| {
            it.level
                .as_ref()
                .is_ok_and(|level| level.rows() == self.saved_as)
        };
        let at = pack
            .entries
            .iter()
            .position(is_earlier)
            .unwrap_or(pack.entries.len());
        pack.entries
            .splice(at..pack.entries.len().min(at + 1), [entry]);
        // Writing drops the comments of a file that was edited by hand, so that one is kept beside it.
        let write = if is_ours { write_atomically } else { copy_in };
        write(&path, pack::write_xsb(&pack).as_bytes())?;
        self.saved_as = rows;
        Ok((path, at + 1))
    }
}
