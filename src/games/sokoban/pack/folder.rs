//! One pack from many files.

use super::contents::{Entry, Pack};
use super::limits::Totals;
use super::numbered::Numbered;
use super::{decode, parse};
use crate::games::sokoban::Symbols;
use crate::text;

/// The limits on a pack hold for all its files together.
pub struct FolderPack {
    entries: Vec<Entry>,
    totals: Totals,
}

impl FolderPack {
    pub fn new(symbols: &Symbols) -> Self {
        Self {
            entries: Vec::new(),
            totals: Totals::new(symbols),
        }
    }

    /// Adds the levels of a file, and returns how many. `stem` stands in for titles that it lacks.
    pub fn add_file(&mut self, stem: &str, bytes: &[u8]) -> Result<usize, String> {
        let pack = parse(&decode(bytes), &mut self.totals)?;
        let count = pack.entries.len();
        for (number, entry) in (1..).zip(&pack.entries) {
            let title = match pack.title_of(entry) {
                own if names_something(own) => own.to_owned(),
                _ if count == 1 => stem.to_owned(),
                _ => format!("{stem} {number}"),
            };
            self.entries.push(Entry {
                title,
                author: pack.author_of(entry).to_owned(),
                ..entry.clone()
            });
        }
        Ok(count)
    }

    /// Holds the place of a file that should have had a level.
    pub fn add_broken(&mut self, stem: &str, reason: String) {
        self.entries.push(Entry {
            title: stem.to_owned(),
            ..Entry::broken(reason, "")
        });
    }

    /// Gives the last level the moves in a file, if that is what the file holds.
    pub fn add_solution(&mut self, bytes: &[u8]) -> Result<(), String> {
        if let Some(entry) = self.entries.last_mut() {
            self.totals.add_solution(entry, &text::decode(bytes))?;
        }
        Ok(())
    }

    pub fn check_limits(&self) -> Result<(), String> {
        self.totals.check()
    }

    pub fn finish(self, title: String) -> Pack {
        Pack {
            title,
            entries: self.entries,
            ..Pack::default()
        }
    }
}

/// A bare number is the level's place in some other pack.
fn names_something(title: &str) -> bool {
    !title.is_empty() && Numbered::parse(title).is_none_or(|numbered| !numbered.name.is_empty())
}
