//! How the options of mods' questions fared.

use std::collections::BTreeMap;

use super::rate::Rate;
use crate::engine::Question;

/// Labels with numbers in them can be endless. The first in the order of the alphabet are kept, whatever the
/// order of the games.
const MOST_OPTIONS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct OptionName {
    pub question: String,
    pub label: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OptionTally {
    pub offered: u64,
    pub taken: u64,
    /// The wins among the games in which it was taken.
    pub with: Rate,
    /// Among those in which it was offered and never taken. A game must last to be offered anything, so this is
    /// the fair comparison.
    pub without: Rate,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Answers(BTreeMap<OptionName, OptionTally>);

impl Answers {
    pub fn iter(&self) -> impl Iterator<Item = (&OptionName, &OptionTally)> {
        self.0.iter()
    }

    /// `number` counts from 1.
    pub(super) fn note(&mut self, question: &Question, number: usize) {
        for (place, label) in (1..).zip(question.labels()) {
            let name = OptionName {
                question: question.name.clone(),
                label: label.to_owned(),
            };
            let once = OptionTally {
                offered: 1,
                taken: u64::from(place == number),
                ..OptionTally::default()
            };
            self.add(name, once);
        }
    }

    /// For the answers of one game.
    pub(super) fn close(&mut self, won: bool) {
        for tally in self.0.values_mut() {
            let games = if tally.taken > 0 {
                &mut tally.with
            } else {
                &mut tally.without
            };
            *games = Rate {
                hits: won.into(),
                tries: 1,
            };
        }
    }

    pub(super) fn absorb(&mut self, other: Self) {
        for (name, tally) in other.0 {
            self.add(name, tally);
        }
    }

    fn add(&mut self, name: OptionName, more: OptionTally) {
        let tally = self.0.entry(name).or_default();
        tally.offered += more.offered;
        tally.taken += more.taken;
        tally.with.absorb(more.with);
        tally.without.absorb(more.without);
        if self.0.len() > MOST_OPTIONS {
            self.0.pop_last();
        }
    }
}
