//! Rule sets, each of which has its own saved games and scores.

use std::collections::BTreeMap;

use serde_json::json;

use super::mod_code::chosen_settings;
use super::playable::{Playable, RecordOf, read_record};
use crate::catalog::{Catalog, Mod};
use crate::engine::Failure;
use crate::engine::record::{Script, Setting};
use crate::games::GameKind;
use crate::lua::{self, Loaded};
use crate::store::{Scores, Store};
use crate::text::fingerprint;

/// A size or a level, rules, and the mods that make rules, with their settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleSet {
    /// Names its folder of saves.
    pub key: String,
    pub label: String,
}

impl RuleSet {
    /// It leaves out mods that only change looks, and rules that mods override. Only running them tells.
    pub fn of<G: Playable>(
        catalog: &Catalog,
        setup: &G::Setup,
        mods: &[Script],
    ) -> Result<Self, Failure> {
        Self::pinning::<G>(catalog, &mut setup.clone(), mods)
    }

    /// Like [`Self::of`], and makes `setup` name exactly the level that it comes to.
    pub fn pinning<G: Playable>(
        catalog: &Catalog,
        setup: &mut G::Setup,
        mods: &[Script],
    ) -> Result<Self, Failure> {
        if mods.is_empty() {
            return Ok(Self::as_given::<G>(catalog, setup, mods));
        }
        let loaded = G::load(setup, None, mods, lua::Options::default())?;
        G::pin_level(setup, &loaded);
        Ok(Self::of_loaded(catalog, setup, mods, &loaded))
    }

    /// `loaded` is `setup` under `mods`.
    pub fn of_loaded<G: Playable>(
        catalog: &Catalog,
        setup: &G::Setup,
        mods: &[Script],
        loaded: &Loaded<G>,
    ) -> Self {
        let reduced = G::reduce(setup, mods, loaded);
        let rule_makers = rule_makers(mods, loaded);
        Self {
            key: Self::as_given::<G>(catalog, &reduced.essential, &rule_makers).key,
            label: Self::as_given::<G>(catalog, &reduced.shown, &rule_makers).label,
        }
    }

    /// As if every rule and every mod counted.
    pub fn as_given<G: Playable>(catalog: &Catalog, setup: &G::Setup, mods: &[Script]) -> Self {
        let mut identity = vec![G::identity(setup)];
        let mut label = vec![G::label(setup)];
        for script in mods {
            let installed = catalog.get(&script.id);
            let chosen = chosen_settings(script, installed);
            let title = installed.map_or(script.id.as_str(), Mod::title);
            let is_the_game = G::kind_of(setup).own_id() == Some(&script.id);
            if is_the_game {
                label.extend(labels_of_settings(&chosen, installed));
            } else {
                label.push(label_of_mod(title, &labels_of_settings(&chosen, installed)));
            }
            identity.push(json!([script.id, chosen]));
        }
        let hash = fingerprint(json!(identity).to_string().as_bytes());
        Self {
            key: format!("{}-{hash:016x}", key_prefix(G::kind_of(setup))),
            label: label.join(" · "),
        }
    }
}

/// What the keys of a game's rule sets start with.
pub fn key_prefix(game: GameKind) -> String {
    match game.own_id() {
        Some(id) => format!("own-{}", folder_name(id)),
        None => game.name().into(),
    }
}

/// A record or a manifest can give any id. The hash tells apart those that look alike here.
pub fn folder_name(id: &str) -> String {
    let is_safe = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let name: String = id.chars().filter(is_safe).take(40).collect();
    format!("{name}-{:04x}", fingerprint(id.as_bytes()) as u16)
}

/// Those of the loaded `mods` that do more than change looks.
pub fn rule_makers<G: Playable>(mods: &[Script], loaded: &Loaded<G>) -> Vec<Script> {
    let mut makers = mods.to_vec();
    makers.retain(|script| loaded.rule_makers.contains(&script.id));
    makers
}

fn label_of_mod(title: &str, settings: &[String]) -> String {
    if settings.is_empty() {
        return title.to_owned();
    }
    format!("{title} ({})", settings.join(", "))
}

fn labels_of_settings(
    settings: &BTreeMap<String, Setting>,
    installed: Option<&Mod>,
) -> Vec<String> {
    let label = |(name, value): (&String, &Setting)| {
        let mut specs = installed.iter().flat_map(|it| &it.manifest.settings);
        match specs.find(|spec| spec.name == *name) {
            Some(spec) => format!("{}: {}", spec.label.to_lowercase(), spec.shown(value)),
            None => format!("{}: {value}", name.replace('_', " ")),
        }
    };
    settings.iter().map(label).collect()
}

/// The results of one rule set.
#[derive(Clone)]
pub struct SetScores {
    pub key: String,
    pub scores: Scores,
}

/// Where a record is in the store.
#[derive(Clone)]
pub struct StoredGame {
    pub game: GameKind,
    /// Its rule set's key.
    pub set: String,
    pub id: String,
}

impl StoredGame {
    pub fn of<G: Playable>(set: &str, id: &str) -> Self {
        Self {
            game: G::KIND,
            set: set.to_owned(),
            id: id.to_owned(),
        }
    }

    /// Its record as it was last written whole. The error names the file.
    pub fn read<G: Playable>(&self, store: &Store) -> Result<RecordOf<G>, String> {
        let stored = store
            .read_record(&self.set, &self.id)
            .map_err(|error| error.to_string())?;
        self.parse::<G>(store, &stored.text)
    }

    /// `text` is its record's. The error names the file.
    pub(super) fn parse<G: Playable>(
        &self,
        store: &Store,
        text: &str,
    ) -> Result<RecordOf<G>, String> {
        read_record::<G>(text).map_err(|why| self.cannot_open(store, why))
    }

    pub(super) fn cannot_open(&self, store: &Store, why: impl std::fmt::Display) -> String {
        let path = store.record_path(&self.set, &self.id);
        format!("cannot open {}: {why}", path.display())
    }
}
