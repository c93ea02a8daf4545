//! What a level file holds, whatever its format.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::expand::PlainBoard;
use super::row::Row;
use crate::board::Direction;
use crate::games::sokoban::Symbols;
use crate::games::sokoban::game::replay;
use crate::games::sokoban::level::{Level, Map};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pack {
    pub title: String,
    pub author: String,
    pub description: String,
    pub entries: Vec<Entry>,
    /// The id of the mod that its levels are made for, if it came with one.
    pub owner: Option<String>,
}

/// A level with what its file says about it. Text that the file does not give is empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub title: String,
    pub author: String,
    pub description: String,
    pub hint: String,
    pub difficulty: String,
    /// The level, or why it is broken.
    pub level: Result<Arc<Level>, String>,
    /// A broken level's rows as the file had them, so that writing the pack does not lose it.
    pub broken_rows: String,
    /// Every stored list of moves. Some are saved games, which do not win.
    pub solutions: Vec<Vec<Direction>>,
}

/// The length of a solution. Fewer moves are better, and then fewer pushes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Par {
    pub moves: u64,
    pub pushes: u64,
}

impl Pack {
    /// The level's own title. A level that is alone in its file may go by the file's.
    pub fn title_of<'a>(&'a self, entry: &'a Entry) -> &'a str {
        if entry.title.is_empty() && self.entries.len() == 1 {
            &self.title
        } else {
            &entry.title
        }
    }

    /// The level's own author, or else the pack's.
    pub fn author_of<'a>(&'a self, entry: &'a Entry) -> &'a str {
        if entry.author.is_empty() {
            &self.author
        } else {
            &entry.author
        }
    }
}

impl Entry {
    pub fn new(level: Arc<Level>) -> Self {
        Self::untitled(Ok(level))
    }

    pub(super) fn broken(reason: String, rows: &str) -> Self {
        Self {
            broken_rows: rows.to_owned(),
            ..Self::untitled(Err(reason))
        }
    }

    fn untitled(level: Result<Arc<Level>, String>) -> Self {
        Self {
            title: String::new(),
            author: String::new(),
            description: String::new(),
            hint: String::new(),
            difficulty: String::new(),
            level,
            broken_rows: String::new(),
            solutions: Vec::new(),
        }
    }

    /// Of the best stored solution that wins.
    pub fn par(&self) -> Option<Par> {
        self.solutions
            .iter()
            .filter_map(|moves| self.par_of(moves))
            .min()
    }

    /// `None` unless `moves` win.
    pub fn par_of(&self, moves: &[Direction]) -> Option<Par> {
        let level = self.level.as_ref().ok()?;
        let end = replay(level, moves.iter().copied()).state;
        end.standing.won.then_some(Par {
            moves: end.moves,
            pushes: end.pushes,
        })
    }

    /// A broken level has one too, unless its rows cannot be read.
    pub fn map(&self, symbols: &Symbols) -> Result<Map, String> {
        match &self.level {
            Ok(level) => Ok(level.map().clone()),
            Err(reason) => PlainBoard::default()
                .read(Row::all_in(&self.broken_rows), symbols)
                .map_err(|_| reason.clone()),
        }
    }

    /// Whether it is broken only because it was read without some of `symbols`.
    pub fn needs(&self, symbols: &Symbols) -> bool {
        let is_mended = |map| Level::new(map).is_ok_and(|level| level.has_symbols());
        self.level.is_err() && self.map(symbols).is_ok_and(is_mended)
    }

    pub fn rows(&self) -> Vec<String> {
        match &self.level {
            Ok(level) => level.rows(),
            Err(_) => self.broken_rows.lines().map(str::to_owned).collect(),
        }
    }

    pub(super) fn spelled_solutions(&self) -> impl Iterator<Item = String> {
        let solutions = self.solutions.iter().filter(|moves| !moves.is_empty());
        solutions.map(|moves| self.spell(moves))
    }

    /// As LURD, with capitals for the pushes among the moves that can be played.
    fn spell(&self, moves: &[Direction]) -> String {
        let mut lurd = match &self.level {
            Ok(level) => replay(level, moves.iter().copied()).lurd,
            Err(_) => String::new(),
        };
        let unplayed = &moves[lurd.len()..];
        lurd.extend(unplayed.iter().map(|direction| direction.letter()));
        lurd
    }
}
