//! What has been played since a record was made, which is far smaller than a new record.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::format::{About, Record, steps_as_text};
use crate::board::Step;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sequel {
    /// How many steps of the record's last segment still stand.
    pub kept: usize,
    /// Those that follow them.
    #[serde(with = "steps_as_text")]
    pub steps: Vec<Step>,
    pub cursor: usize,
    pub about: About,
}

impl<C: PartialEq, S> Record<C, S> {
    /// What leads from `earlier` to this record. `None` when more than steps and undo came between them.
    pub fn sequel_to(&self, earlier: &Self) -> Option<Sequel> {
        let (now, closed_now) = self.segments.split_last()?;
        let (then, closed_then) = earlier.segments.split_last()?;
        let is_same_stretch = closed_now.len() == closed_then.len()
            && Arc::ptr_eq(&now.start, &then.start)
            && now.rules == then.rules
            && now.mods == then.mods;
        if !is_same_stretch {
            return None;
        }
        let pairs = now.steps.iter().zip(&then.steps);
        let kept = pairs.take_while(|(new, old)| new == old).count();
        Some(Sequel {
            kept,
            steps: now.steps[kept..].to_vec(),
            cursor: self.cursor,
            about: self.about.clone(),
        })
    }

    /// Whether nothing at all has happened since `earlier`.
    pub fn is_unchanged_since(&self, earlier: &Self) -> bool {
        self.sequel_to(earlier) == earlier.sequel_to(earlier)
    }
}
