//! What packs tell the player, for translators.

use super::{PackSource, of_mods};
use crate::catalog::Mod;
use crate::games::sokoban::generate::is_recipe;
use crate::games::sokoban::pack::{self, Pack};

pub struct PackText {
    /// Such as `first-steps-3-hint`.
    pub name: String,
    /// It may be empty.
    pub text: String,
}

pub fn bundled() -> Vec<PackText> {
    let texts_of =
        |source: PackSource| texts_in(&source.read(None).unwrap_or_default(), &source.name());
    PackSource::bundled().flat_map(texts_of).collect()
}

/// Its files go by their numbers.
pub fn of_mod(owner: &Mod) -> Vec<PackText> {
    let mut texts = Vec::new();
    for (path, number) in of_mods::files(owner).iter().zip(1..) {
        let bytes = owner.files.read(path).unwrap_or_default();
        if let Ok(pack) = pack::read(&bytes, &owner.manifest.symbols) {
            texts.extend(texts_in(&pack, &format!("{number}")));
        }
    }
    texts
}

/// The title of a level that has nothing else to say is only a name.
fn texts_in(pack: &Pack, pack_name: &str) -> Vec<PackText> {
    let mut texts = Vec::new();
    let mut add = |part: &str, text: &str| {
        texts.push(PackText {
            name: format!("{pack_name}{part}"),
            text: text.to_owned(),
        })
    };
    add("", &pack.title);
    if !is_recipe(&pack.description) {
        add("-description", &pack.description);
    }
    for (entry, number) in pack.entries.iter().zip(1..) {
        if !entry.hint.is_empty() || !entry.description.is_empty() {
            add(&format!("-{number}"), &entry.title);
            add(&format!("-{number}-hint"), &entry.hint);
            add(&format!("-{number}-description"), &entry.description);
        }
    }
    texts
}
