//! Picks a mod's own files out of a folder that it shares with others, such as `Downloads`.

use std::collections::{BTreeMap, BTreeSet};

use super::{languages, mod_code};
use crate::catalog::files::{MANIFEST, has_extension};
use crate::catalog::lua_text::{self, Kind};
use crate::catalog::{Catalog, Mod, SettingSpec};
use crate::engine::Failure;
use crate::engine::record::Setting;

/// How many values of one setting are tried, to see what the mod loads with each.
const MAX_VALUES_TRIED: usize = 32;

/// Its manifest and translations, the Lua that it loads, and the images and sounds that this Lua names.
pub fn needed_files(catalog: &Catalog, it: &Mod) -> Result<Vec<String>, Failure> {
    let code = loaded_code(catalog, it)?;
    let words = Words::of(it, &code);
    let mut needed: BTreeSet<String> = code.into_keys().collect();
    for path in it.files.list() {
        let is_translation =
            path.starts_with(languages::FOLDER) && has_extension(&path, languages::EXTENSION);
        if path == MANIFEST || is_translation || words.name_image_or_sound(&path) {
            needed.insert(path);
        }
    }
    Ok(needed.into_iter().collect())
}

/// The source of what it loads with its default settings, or with any one of them changed.
fn loaded_code(catalog: &Catalog, it: &Mod) -> Result<BTreeMap<String, String>, Failure> {
    let specs = &it.manifest.settings;
    let defaults: BTreeMap<String, Setting> = specs
        .iter()
        .map(|spec| (spec.name.clone(), spec.default.clone()))
        .collect();
    let mut scripts = mod_code::scripts(catalog, &[it], |_| defaults.clone())?;
    for spec in specs {
        for value in values_to_try(spec) {
            let mut settings = defaults.clone();
            settings.insert(spec.name.clone(), value);
            // With a value that fails here, the mod fails wherever it is.
            scripts.extend(
                mod_code::scripts(catalog, &[it], |_| settings.clone()).unwrap_or_default(),
            );
        }
    }
    let mut code = BTreeMap::new();
    for script in scripts {
        code.extend(BTreeMap::clone(&script.files));
    }
    Ok(code)
}

fn values_to_try(spec: &SettingSpec) -> Vec<Setting> {
    match (&spec.default, spec.min, spec.max) {
        (Setting::Boolean(flag), ..) => vec![Setting::Boolean(!flag)],
        (Setting::Integer(_), Some(min), Some(max)) if spec.choices.is_empty() => {
            let range = (min.ceil() as i64..=max as i64).map(Setting::Integer);
            range.take(MAX_VALUES_TRIED).collect()
        }
        _ => spec
            .choices
            .iter()
            .take(MAX_VALUES_TRIED)
            .cloned()
            .collect(),
    }
}

/// The strings from which a mod can put a file's name together. Hooks name images and sounds as play goes
/// on, so running the mod would not bring up them all.
struct Words(BTreeSet<String>);

impl Words {
    fn of(it: &Mod, code: &BTreeMap<String, String>) -> Self {
        let mut words = BTreeSet::new();
        for piece in code.values().flat_map(|source| lua_text::pieces(source)) {
            if piece.kind == Kind::Text {
                let path = piece.content.replace("\\\\", "/").replace('\\', "/");
                words.extend(fixed_parts(path.trim_start_matches("./")).map(str::to_owned));
            }
        }
        for spec in &it.manifest.settings {
            let values = spec.choices.iter().chain([&spec.default]);
            words.extend(values.map(Setting::to_string));
        }
        Self(words)
    }

    fn name_image_or_sound(&self, path: &str) -> bool {
        let is_media = has_extension(path, "png") || has_extension(path, "wav");
        // A sound may be named without its extension.
        let sound = path
            .strip_suffix(".wav")
            .filter(|name| name.contains(char::is_alphabetic));
        is_media && self.spell(path) || sound.is_some_and(|name| self.spell(name))
    }

    /// Whether `path` consists of these words and digits, as `"art/" .. tile.value .. ".png"` does.
    fn spell(&self, path: &str) -> bool {
        let is_part =
            |part: &str| self.0.contains(part) || part.bytes().all(|it| it.is_ascii_digit());
        let mut reached = vec![0];
        for (at, c) in path.char_indices() {
            let end = at + c.len_utf8();
            if reached.iter().any(|&start| is_part(&path[start..end])) {
                reached.push(end);
            }
        }
        reached.contains(&path.len())
    }
}

/// The string itself, and what lies between its `%d`, `%02d` and `%s`.
fn fixed_parts(text: &str) -> impl Iterator<Item = &str> {
    let mut parts = text.split('%');
    let first = parts.next();
    let later = parts.filter_map(|part| {
        let from_letter = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        from_letter.get(1..)
    });
    [text].into_iter().chain(first).chain(later)
}
