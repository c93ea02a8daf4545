//! Release 1 gave a folder of their own to games with a mod that only changes looks, or a rule that a mod
//! overrides. This moves them into the folder of their rule set.

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::playable::Playable;
use super::remembered::Remembered;
use super::rule_set::{RuleSet, StoredGame, rule_makers};
use crate::catalog::Catalog;
use crate::engine::record::Script;
use crate::lua;
use crate::store::versioned::Versioned;
use crate::store::{Scores, Store};

/// `regrouped.json`, which keeps a start from reading every folder again.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Regrouped {
    folders: BTreeSet<String>,
}

impl Versioned for Regrouped {
    const FORMAT: &str = "tilewright-regrouped";
    const VERSION: u64 = 1;
}

/// What a folder's records say of it.
enum Verdict {
    Stays,
    /// Its key or its label may differ from the folder's.
    BelongsTo(RuleSet),
    /// Only a mod that is not installed knows which of its settings are the defaults.
    Unknown,
}

pub struct Regrouping<'a> {
    pub store: &'a Store,
    pub catalog: &'a Catalog,
    pub remembered: &'a mut Remembered,
}

impl Regrouping<'_> {
    /// Returns warnings.
    pub fn run<G: Playable>(mut self) -> Vec<String> {
        let mut warnings = Vec::new();
        let mut done = self.store.find::<Regrouped>("regrouped.json");
        let done_before = done.value.folders.len();
        for folder in self.store.sets(G::KIND.name()) {
            if done.value.folders.contains(&folder) {
                continue;
            }
            match self.verdict::<G>(&folder) {
                Verdict::Unknown => continue,
                Verdict::Stays => {}
                Verdict::BelongsTo(set) if set.key == folder => self.relabel::<G>(set),
                Verdict::BelongsTo(set) => {
                    warnings.extend(self.merge::<G>(&folder, set).err());
                    continue;
                }
            }
            done.value.folders.insert(folder);
        }
        if done.value.folders.len() != done_before {
            self.store.put(&done);
        }
        warnings
    }

    /// It goes by the code in the records and not by what is installed, which may since have changed. So
    /// no score that a mod's rules helped is taken for one without them.
    fn verdict<G: Playable>(&self, folder: &str) -> Verdict {
        let mut judged: Vec<(G::Setup, Vec<Script>)> = Vec::new();
        let mut agreed: Option<RuleSet> = None;
        for id in self.store.ids(folder) {
            let Ok(record) = StoredGame::of::<G>(folder, &id).read::<G>(self.store) else {
                continue;
            };
            for segment in &record.segments {
                let rules = (segment.rules.clone(), segment.mods.clone());
                if judged.contains(&rules) {
                    continue;
                }
                judged.push(rules);
                match self.verdict_on::<G>(&segment.rules, &segment.mods) {
                    Verdict::BelongsTo(set) if agreed.iter().any(|it| it.key != set.key) => {
                        return Verdict::Stays;
                    }
                    Verdict::BelongsTo(set) => agreed = Some(set),
                    other => return other,
                }
            }
        }
        agreed.map_or(Verdict::Stays, Verdict::BelongsTo)
    }

    fn verdict_on<G: Playable>(&self, setup: &G::Setup, mods: &[Script]) -> Verdict {
        if mods.is_empty() {
            return Verdict::Stays;
        }
        let Ok(loaded) = G::load(setup, None, mods, lua::Options::default()) else {
            return Verdict::Stays;
        };
        let set = RuleSet::of_loaded(self.catalog, setup, mods, &loaded);
        if set == RuleSet::as_given::<G>(self.catalog, setup, mods) {
            return Verdict::Stays;
        }
        let has_unknown_defaults = |script: &Script| {
            let installed = self.catalog.get(&script.id);
            !script.settings.is_empty() && installed.is_none_or(|it| it.fault.is_some())
        };
        if rule_makers(mods, &loaded).iter().any(has_unknown_defaults) {
            return Verdict::Unknown;
        }
        Verdict::BelongsTo(set)
    }

    fn merge<G: Playable>(&mut self, folder: &str, set: RuleSet) -> Result<(), String> {
        let current = self.game_to_go_on_with::<G>(folder, &set.key);
        let is_moved = self.store.merge_set(folder, &set.key).map_err(|error| {
            format!(
                "The games in saves/{folder} were not moved to saves/{}: {error}",
                set.key
            )
        })?;
        if is_moved {
            if let Some(id) = current {
                self.store.set_current(&set.key, &id);
            }
            self.remembered.rename_set(folder, &set.key);
            self.relabel::<G>(set);
        }
        Ok(())
    }

    /// Of the two folders' games in play: the one that was open last, or else the one saved last.
    fn game_to_go_on_with<G: Playable>(&self, from: &str, to: &str) -> Option<String> {
        let open_last = self.remembered.last(G::KIND).map(|last| &*last.played);
        let in_play = [from, to]
            .into_iter()
            .filter_map(|set| Some(StoredGame::of::<G>(set, &self.store.current(set)?)));
        let latest = in_play.max_by_key(|game| {
            let was_open = open_last == Some(&game.set);
            (was_open, self.store.saved_at(&game.set, &game.id))
        });
        latest.map(|game| game.id)
    }

    fn relabel<G: Playable>(&self, set: RuleSet) {
        if self.store.scores(&set.key).value.results.is_empty() {
            return;
        }
        let scores = Scores {
            game: G::KIND.name().into(),
            label: set.label,
            results: Vec::new(),
        };
        self.store.add_scores(&set.key, scores);
    }
}
