//! The answers of `merge`, for each of the last few values of the state that it reads.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::engine::{Failure, data};
use crate::games::tiles::{Cell, MAX_MERGE_COUNT};

const MAX_ANSWERS: usize = 1 << 18;
/// A search goes back and forth between a few.
const MAX_PUT_ASIDE: usize = 16;

/// For each mod with `merge_uses`, what those keys hold.
pub type Circumstances = Vec<data::Table>;

#[derive(Default)]
struct Answers {
    circumstances: Circumstances,
    known: FxHashMap<Box<[Cell]>, Option<Cell>>,
}

#[derive(Default)]
pub struct MergeCache {
    current: RefCell<Answers>,
    /// The oldest comes first.
    put_aside: RefCell<Vec<Answers>>,
}

impl MergeCache {
    pub fn circumstances(&self) -> Circumstances {
        self.current.borrow().circumstances.clone()
    }

    pub fn follow(&self, circumstances: Circumstances) {
        if self.current.borrow().circumstances == circumstances {
            return;
        }
        let mut put_aside = self.put_aside.borrow_mut();
        let answers = match put_aside
            .iter()
            .position(|it| it.circumstances == circumstances)
        {
            Some(place) => put_aside.remove(place),
            None => Answers {
                circumstances,
                ..Answers::default()
            },
        };
        put_aside.push(self.current.replace(answers));
        if put_aside.len() > MAX_PUT_ASIDE {
            put_aside.remove(0);
        }
    }

    /// What `tiles` become. `ask` is for the first time that they meet, and gets them without their data.
    #[inline]
    pub fn remembered(
        &self,
        tiles: &[Cell],
        ask: impl FnOnce(&[Cell]) -> Result<Option<Cell>, Failure>,
    ) -> Result<Option<Cell>, Failure> {
        let mut key = [Cell::EMPTY; MAX_MERGE_COUNT];
        for (bare, tile) in key.iter_mut().zip(tiles) {
            *bare = tile.without_data();
        }
        let key = &key[..tiles.len().min(MAX_MERGE_COUNT)];
        if let Some(&known) = self.current.borrow().known.get(key) {
            return Ok(known);
        }
        let merged = ask(key)?;
        let known = &mut self.current.borrow_mut().known;
        if known.len() == MAX_ANSWERS {
            known.clear();
        }
        known.insert(key.into(), merged);
        Ok(merged)
    }
}
