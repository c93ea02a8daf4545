//! The level in the editor.

use std::sync::Arc;

use anyhow::anyhow;
use serde::{Deserialize, Serialize};

use crate::board::Pos;
use crate::games::Symbols;
use crate::games::sokoban::level::{Level, MAX_SIDE, Map, Square, map_from_rows};
use crate::games::sokoban::pack::Entry;

const MIN_SIDE: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// Every row is as long as the map is wide.
    rows: Vec<String>,
    pub title: String,
    pub author: String,
    pub hint: String,
    /// The name of the pack that it is saved to.
    pub pack: String,
    /// The rows that it was last saved with, by which it is found again. Empty if it never was.
    saved_as: Vec<String>,
    /// Drafts of release 1 do not tell.
    saved_at: Option<SavedAt>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct SavedAt {
    pack: String,
    /// From 1. It tells apart levels that have the same rows.
    number: usize,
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
            saved_at: None,
        }
    }
}

/// `map` at another size, with its top left corner kept.
fn resized(map: &Map, width: usize, height: usize) -> Map {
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
    /// A copy of a level, which saving adds to a pack.
    pub fn of(entry: &Entry, map: &Map) -> Self {
        Self {
            title: entry.title.clone(),
            author: entry.author.clone(),
            hint: entry.hint.clone(),
            ..Self::of_map(map)
        }
    }

    pub fn of_map(map: &Map) -> Self {
        let mut draft = Self::default();
        draft.set_map(&resized(map, map.width(), map.height()));
        draft
    }

    /// Makes saving to the pack of that name replace `entry`, which has that `number` there.
    pub fn stand_for(&mut self, entry: &Entry, pack: &str, number: usize) {
        self.saved_as = entry.rows();
        self.saved_at = Some(SavedAt {
            pack: pack.to_owned(),
            number,
        });
    }

    /// Whether saving it to its pack is meant to replace a level.
    pub fn stands_for_saved_level(&self) -> bool {
        let is_own_pack = |at: &SavedAt| at.pack == self.pack.trim();
        !self.saved_as.is_empty() && self.saved_at.as_ref().is_none_or(is_own_pack)
    }

    /// Of the level that it stands for, among the `entries` of its pack.
    pub fn index_in(&self, entries: &[Entry]) -> Option<usize> {
        if !self.stands_for_saved_level() {
            return None;
        }
        let has_its_rows = |&index: &usize| {
            let entry = entries.get(index);
            entry.is_some_and(|entry| entry.level.is_ok() && entry.rows() == self.saved_as)
        };
        let last_seen = self.saved_at.iter().flat_map(|at| at.number.checked_sub(1));
        last_seen.chain(0..entries.len()).find(has_its_rows)
    }

    pub fn is_blank(&self) -> bool {
        *self == self.cleared()
    }

    /// An empty level by the same author, for the same pack.
    pub fn cleared(&self) -> Self {
        Self {
            author: self.author.clone(),
            pack: self.pack.clone(),
            ..Self::default()
        }
    }

    /// Those that it holds. It keeps them while their mod is off.
    pub fn symbols(&self) -> Symbols {
        Symbols::within(&self.rows)
    }

    pub fn map(&self) -> Map {
        let width = self.rows.first().map_or(0, |row| row.chars().count());
        let map = map_from_rows(&self.rows, &self.symbols()).unwrap_or_default();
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
        let entry = Entry::new(Arc::new(Level::with_symbols(
            &level.outline(),
            &self.symbols(),
        )?));
        Ok(Entry {
            title: self.title.clone(),
            author: self.author.clone(),
            hint: self.hint.clone(),
            ..entry
        })
    }
}
