//! Level files: XSB, SOK, SLC and JSON.

mod board;
mod json;
mod slc;
#[cfg(test)]
mod tests;
mod xsb;
mod xsb_lines;

use std::sync::Arc;

pub use json::write as write_json;
pub use xsb::write as write_xsb;

use super::game::replay;
use super::level::Level;
use crate::board::Direction;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pack {
    pub title: String,
    pub author: String,
    pub description: String,
    pub entries: Vec<Entry>,
}

/// A level with what its file says about it. Text that the file does not give is empty.
#[derive(Clone, Debug, PartialEq)]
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

impl Pack {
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
        Self {
            level: Ok(level),
            ..Self::broken(String::new(), "")
        }
    }

    fn broken(reason: String, rows: &str) -> Self {
        Self {
            title: String::new(),
            author: String::new(),
            description: String::new(),
            hint: String::new(),
            difficulty: String::new(),
            level: Err(reason),
            broken_rows: rows.to_owned(),
            solutions: Vec::new(),
        }
    }

    /// The moves and pushes of the best stored solution that wins.
    pub fn par(&self) -> Option<(u64, u64)> {
        let level = self.level.as_ref().ok()?;
        let ends = self
            .solutions
            .iter()
            .map(|moves| replay(level, moves.iter().copied()).state);
        ends.filter(|end| end.standing.won)
            .map(|end| (end.moves, end.pushes))
            .min()
    }

    pub fn rows(&self) -> Vec<String> {
        match &self.level {
            Ok(level) => level.rows(),
            Err(_) => self.broken_rows.lines().map(str::to_owned).collect(),
        }
    }

    /// Each solution as LURD, with capitals for the pushes among the moves that can be played.
    fn spelled_solutions(&self) -> impl Iterator<Item = String> {
        self.solutions
            .iter()
            .filter(|moves| !moves.is_empty())
            .map(|moves| {
                let played = self
                    .level
                    .as_ref()
                    .map(|level| replay(level, moves.iter().copied()).lurd);
                let mut lurd = played.unwrap_or_default();
                lurd.extend(
                    moves[lurd.len()..]
                        .iter()
                        .map(|direction| direction.letter()),
                );
                lurd
            })
    }
}

/// Reads a level file in any format and encoding. Broken levels stay in the pack, with their reasons.
pub fn read(bytes: &[u8]) -> Result<Pack, String> {
    let text = crate::text::decode(bytes);
    let has_levels = |pack: &Pack| !pack.entries.is_empty();
    // A text pack may open with a line such as `[Easy ones]` or `<untitled>`.
    let or_text = |error: String| xsb::read(&text).ok().filter(has_levels).ok_or(error);
    let pack = match text.trim_start().chars().next() {
        Some('[' | '{') => json::read(&text).or_else(or_text)?,
        Some('<') => slc::read(&text).or_else(or_text)?,
        _ => xsb::read(&text)?,
    };
    if has_levels(&pack) {
        Ok(pack)
    } else {
        Err("it holds no Sokoban levels in XSB, SOK, SLC or JSON".into())
    }
}
