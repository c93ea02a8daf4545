//! The config's settings for mods, held against the mods that are installed.

use serde_json::Value as Json;

use crate::catalog::{Catalog, Mod};
use crate::config::{self, Config};
use crate::text::{clip, nearest, suggest};

/// A value that no installed mod takes: a typo, or one that an update or a removal has left behind.
#[derive(Clone, Debug)]
pub struct UnusedSetting {
    /// As the config spells it.
    pub mod_id: String,
    pub name: String,
    /// With its line or flag.
    pub message: String,
    /// Whether nothing suggests a typo.
    pub is_of_absent_mod: bool,
}

impl UnusedSetting {
    pub fn path(&self) -> [&str; 3] {
        ["settings", &self.mod_id, &self.name]
    }
}

/// `enabled` has the ids of the mods that are switched on.
pub fn unused_settings(
    config: &Config,
    catalog: &Catalog,
    enabled: &[String],
) -> Vec<UnusedSetting> {
    let mut unused = Vec::new();
    for (id, given) in &config.settings {
        let installed = catalog.get(id);
        let near = nearest(id, enabled.iter().map(String::as_str));
        for (name, value) in given {
            let why = match (installed, near) {
                (Some(it), _) => refusal(it, name, value),
                (None, Some(near)) => Some(format!(
                    "is for no installed mod; did you mean `settings.{near}`?"
                )),
                (None, None) => Some(format!(
                    "is for the mod `{}`, which is not installed",
                    clip(id, 60)
                )),
            };
            if let Some(why) = why {
                unused.push(UnusedSetting {
                    mod_id: id.clone(),
                    name: name.clone(),
                    message: config.problem(&format!("settings.{id}.{name}"), &why),
                    is_of_absent_mod: installed.is_none() && near.is_none(),
                });
            }
        }
    }
    unused
}

/// Why a mod does not take a value. It reads on from the setting's key.
fn refusal(it: &Mod, name: &str, value: &Json) -> Option<String> {
    // Nobody knows what a broken mod's settings are.
    if it.fault.is_some() {
        return None;
    }
    let specs = &it.manifest.settings;
    if let Some(spec) = specs.iter().find(|spec| spec.name == name) {
        return spec.accept(value).err();
    }
    // A key that was typed under the last table of the file belongs at its top.
    let misplaced = config::misplaced(name).filter(|why| why.contains("top-level"));
    let why = misplaced.unwrap_or_else(|| {
        let advice = suggest(name, specs.iter().map(|spec| spec.name.as_str()));
        format!("is not a setting of `{}`; {advice}", it.id)
    });
    Some(why)
}
