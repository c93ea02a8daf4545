//! Every draft that the editor has, with the steps to undo and redo.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use crate::store::PerWindow;
use crate::store::versioned::Versioned;

const MOST_UNDOS: usize = 500;

/// `draft.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredDrafts {
    #[serde(flatten)]
    current: Draft,
    /// The drafts that gave way to it. Undo reaches the last one first.
    replaced: Vec<Draft>,
}

impl Versioned for StoredDrafts {
    const FORMAT: &str = "tilewright-draft";
    const VERSION: u64 = 1;
}

impl PerWindow for StoredDrafts {
    const STEM: &str = "draft";

    fn merged(self, other: Self) -> Self {
        let others = [other.replaced, self.replaced, vec![other.current]].concat();
        Self::new(self.current, others.iter())
    }
}

impl StoredDrafts {
    /// Leaves out the drafts that are empty, and all but the last of those that are alike.
    fn new<'a>(current: Draft, others: impl DoubleEndedIterator<Item = &'a Draft>) -> Self {
        let mut seen = HashSet::from([&current]);
        let mut replaced = Vec::new();
        for draft in others.rev() {
            if !draft.is_blank() && seen.insert(draft) {
                replaced.push(draft.clone());
            }
        }
        replaced.reverse();
        Self { current, replaced }
    }
}

/// One draft, from its oldest state that can be reached to its newest.
struct History {
    /// Never empty.
    states: Vec<Draft>,
}

impl History {
    fn of(draft: Draft) -> Self {
        Self {
            states: vec![draft],
        }
    }

    fn last_state(&self) -> usize {
        self.states.len() - 1
    }

    fn newest(&self) -> &Draft {
        &self.states[self.last_state()]
    }
}

/// Undo leads through a draft's states and then on to the draft before it. No draft is ever dropped.
pub struct Drafts {
    /// Never empty.
    histories: Vec<History>,
    /// Indices of the draft on show, and of its state.
    open: usize,
    state: usize,
}

impl Drafts {
    pub fn new(stored: StoredDrafts) -> Self {
        let all = stored.replaced.into_iter().chain([stored.current]);
        let histories: Vec<History> = all.map(History::of).collect();
        Self {
            open: histories.len() - 1,
            state: 0,
            histories,
        }
    }

    pub fn to_stored(&self) -> StoredDrafts {
        let others = self.histories[..self.open]
            .iter()
            .chain(&self.histories[self.open + 1..]);
        StoredDrafts::new(self.current().clone(), others.map(History::newest))
    }

    pub fn current(&self) -> &Draft {
        &self.histories[self.open].states[self.state]
    }

    /// Changes the draft on show, without a step to undo.
    pub fn amend(&mut self, draft: Draft) {
        self.drop_redo_states();
        self.histories[self.open].states[self.state] = draft;
    }

    /// Undo leads back to how the draft is now.
    pub fn begin_step(&mut self) {
        self.drop_redo_states();
        self.move_later_drafts_back();
        let copy = self.current().clone();
        let states = &mut self.histories[self.open].states;
        let excess = states.len().saturating_sub(MOST_UNDOS);
        states.drain(..excess);
        states.push(copy);
        self.state = states.len() - 1;
    }

    /// The draft on show gives way to another.
    pub fn add(&mut self, draft: Draft) {
        self.drop_redo_states();
        self.move_later_drafts_back();
        self.histories.push(History::of(draft));
        self.open += 1;
        self.state = 0;
    }

    /// Makes the state on show the draft's newest, which is the one that is kept.
    fn drop_redo_states(&mut self) {
        self.histories[self.open].states.truncate(self.state + 1);
    }

    /// The drafts that redo would have reached go to where undo reaches them next.
    fn move_later_drafts_back(&mut self) {
        self.histories[self.open..].rotate_left(1);
        self.open = self.histories.len() - 1;
    }

    pub fn can_undo(&self) -> bool {
        self.state > 0 || self.open > 0
    }

    pub fn can_redo(&self) -> bool {
        self.state < self.histories[self.open].last_state() || self.open + 1 < self.histories.len()
    }

    /// Returns false if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        if self.state > 0 {
            self.state -= 1;
        } else if self.open > 0 {
            self.open -= 1;
            self.state = self.histories[self.open].last_state();
        } else {
            return false;
        }
        true
    }

    /// Returns false if there is nothing to redo.
    pub fn redo(&mut self) -> bool {
        if self.state < self.histories[self.open].last_state() {
            self.state += 1;
        } else if self.open + 1 < self.histories.len() {
            self.open += 1;
            self.state = 0;
        } else {
            return false;
        }
        true
    }
}
