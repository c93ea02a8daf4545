//! The special tiles and cells that have been on show, with what their mods say about them.

use std::rc::Rc;

use super::face::TileFace;

/// A mod could make up a new text for every tile.
const MOST_ENTRIES: usize = 40;

pub struct LegendEntry {
    pub about: String,
    pub picture: TileFace,
    /// Its mod says nothing about it, so `about` only names it.
    pub is_bare: bool,
}

#[derive(Default)]
pub struct Legend {
    entries: Vec<Rc<LegendEntry>>,
    /// How many of them [`Self::take_new`] has given.
    taken: usize,
}

impl Legend {
    pub(super) fn add(&mut self, about: &str, is_bare: bool, picture: impl FnOnce() -> TileFace) {
        let is_known = self.entries.iter().any(|entry| entry.about == about);
        if !is_known && !about.is_empty() && self.entries.len() < MOST_ENTRIES {
            self.entries.push(Rc::new(LegendEntry {
                about: about.to_owned(),
                picture: picture(),
                is_bare,
            }));
        }
    }

    pub fn entries(&self) -> &[Rc<LegendEntry>] {
        &self.entries
    }

    /// Gives each entry once.
    pub fn take_new(&mut self) -> Option<Rc<LegendEntry>> {
        let entry = self.entries.get(self.taken)?;
        self.taken += 1;
        Some(entry.clone())
    }
}
