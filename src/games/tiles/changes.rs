//! The rules that have changed in play.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map as Fields, Value as Json};

use super::setup::Setup;
use crate::text::{clip, suggest};

/// Only what has changed is kept, so that the other rules follow an edit to a mod's `setup`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RuleChanges {
    pub(super) dealt_size: (usize, usize),
    /// In the form that [`Setup::set`] takes.
    fields: BTreeMap<String, Json>,
}

impl RuleChanges {
    const SHAPE: [&str; 3] = ["width", "height", "map"];
    const OTHERS: [&str; 7] = [
        "goal",
        "spawn",
        "spawn_count",
        "merge_count",
        "slide_distance",
        "directions",
        "title",
    ];

    pub(super) fn none(setup: &Setup) -> Self {
        Self {
            dealt_size: setup.size(),
            fields: BTreeMap::new(),
        }
    }

    /// `base` with the changes made. The error starts with a field's name.
    pub(super) fn applied_to(&self, base: &Setup) -> Result<Setup, String> {
        let fields = self.fields.clone().into_iter().collect();
        changed(base, &fields)
    }

    /// These changes to `base`, and then those of `more`. The error starts with a field's name.
    pub(super) fn and(&self, more: &Fields<String, Json>, base: &Setup) -> Result<Self, String> {
        let setup = changed(&self.applied_to(base)?, more)?;
        let mut names: Vec<&str> = more.keys().map(String::as_str).collect();
        // Each of these bears on the others.
        if names.iter().any(|name| Self::SHAPE.contains(name)) {
            names.extend(Self::SHAPE);
        }
        let mut changes = self.clone();
        let stored = serde_json::json!(setup);
        for name in names {
            changes.fields.insert(name.into(), stored[name].clone());
        }
        Ok(changes)
    }
}

fn changed(setup: &Setup, fields: &Fields<String, Json>) -> Result<Setup, String> {
    let changeable = || RuleChanges::OTHERS.into_iter().chain(RuleChanges::SHAPE);
    for name in fields.keys().map(String::as_str) {
        if changeable().any(|known| known == name) {
            continue;
        }
        return Err(if Setup::FIELDS.contains(&name) {
            format!("{name} cannot change in play; set it in mod.setup")
        } else {
            let advice = suggest(name, changeable());
            format!("{} is not a rule; {advice}", clip(name, 40))
        });
    }
    let mut setup = setup.clone();
    setup.set_all(fields)?;
    setup
        .check()
        .map_err(|bad| format!("{} {}", bad.field, bad.why))?;
    Ok(setup)
}
