//! For translators: what a language lacks, and what is wrong with its files.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::parser::parse;
use fluent_syntax::serializer::serialize;

use super::originals::{self, id_part, language_of};
use crate::app::languages::wording::{Original, Wording};
use crate::app::languages::{
    EXTENSION, FOLDER, Language, Languages, MessageFile, english, files_of_mod, misnamed,
    nearest_last,
};
use crate::app::workspace::Workspace;
use crate::catalog::files::has_extension;
use crate::catalog::{Catalog, Mod};
use crate::text::{clip, nearest};

const MOST_FAULTS_IN_A_FILE: usize = 10;

/// What the ids of a mod's messages start with in the player's own files.
pub fn prefix_for(mod_id: &str) -> String {
    format!("mod-{}--", id_part(mod_id))
}

/// A mod's own files that translate it into `tag`. A later one overrides an earlier one.
pub fn translations_of_mod(owner: &Mod, tag: &Language) -> Vec<MessageFile> {
    let own_language = language_of(owner);
    let is_translation = |it: &Language| it.language == tag.language && *it != own_language;
    nearest_last(files_of_mod(owner, is_translation).collect(), tag)
}

/// The messages that `tag` lacks, or without one all of them, as a file for the player's folder.
pub fn template(languages: Languages, catalog: &Catalog, tag: Option<&Language>) -> String {
    let translations = tag
        .map(|tag| languages.translations(tag))
        .unwrap_or_default();
    let done = ids_in(&translations);
    let mut text = String::new();
    if tag.is_none_or(|tag| tag.language != english().language) {
        text = lacking(&originals::of_program(), "", &done);
    }
    for owner in catalog.mods() {
        let messages = lacking_in_mod(owner, tag, &prefix_for(&owner.id), done.clone());
        if !messages.is_empty() {
            text += &format!("\n## The mod {}\n\n{messages}", id_part(&owner.id));
        }
    }
    text
}

/// Like [`template`], as a file for the mod's own folder.
pub fn template_of_mod(owner: &Mod, tag: Option<&Language>) -> String {
    lacking_in_mod(owner, tag, "", HashSet::new())
}

fn lacking_in_mod(
    owner: &Mod,
    tag: Option<&Language>,
    prefix: &str,
    mut done: HashSet<String>,
) -> String {
    if let Some(tag) = tag {
        if tag.language == language_of(owner).language {
            return String::new();
        }
        let own = ids_in(&translations_of_mod(owner, tag));
        done.extend(own.iter().map(|id| format!("{prefix}{id}")));
    }
    let files = originals::of_mod(owner);
    files
        .iter()
        .map(|file| lacking(file, prefix, &done))
        .collect()
}

pub fn count_messages(template: &str) -> usize {
    MessageFile::parse("", template.to_owned()).ids().count()
}

fn ids_in(files: &[MessageFile]) -> HashSet<String> {
    files
        .iter()
        .flat_map(MessageFile::ids)
        .map(String::from)
        .collect()
}

/// The messages of `file` whose ids, after `prefix`, are not `done`, each group under its heading.
fn lacking(file: &MessageFile, prefix: &str, done: &HashSet<String>) -> String {
    // The resource itself has been read without its comments.
    let entries = parse(file.resource.source())
        .unwrap_or_else(|(partial, _)| partial)
        .body;
    let id_of = |entry: &Entry<&str>| match entry {
        Entry::Message(message) => format!("{prefix}{}", message.id.name),
        _ => String::new(),
    };
    let ids: Vec<String> = entries.iter().map(id_of).collect();
    let mut body = Vec::new();
    let mut heading = None;
    for (entry, id) in entries.into_iter().zip(&ids) {
        match entry {
            Entry::GroupComment(_) => heading = Some(entry),
            Entry::Term(_) if done.is_empty() => body.push(entry),
            Entry::Message(mut message) if !done.contains(id) => {
                message.id.name = id;
                body.extend(heading.take());
                body.push(Entry::Message(message));
            }
            _ => {}
        }
    }
    serialize(&Resource { body })
}

/// What is wrong with the files in the player's folder: all, or `only` those of one language.
pub fn faults_of_own(workspace: &Workspace, only: Option<&Language>) -> Vec<String> {
    let languages = workspace.languages();
    let catalog = &workspace.catalog;
    let mut faults: Vec<String> = languages
        .own_paths()
        .iter()
        .filter_map(|path| misnamed(path))
        .collect();
    for own in languages.own_files(|tag| only.is_none_or(|it| it.language == tag.language)) {
        let mut known = Known::default();
        known.add(&originals::of_program(), "");
        for owner in catalog.mods() {
            let prefix = prefix_for(&owner.id);
            if own.file.ids().any(|id| id.starts_with(&prefix)) {
                known.add_mod(owner, &prefix);
            }
        }
        // A file may be for more mods than this player has.
        let is_for_absent_mod = |id: &str| {
            id.starts_with("mod-")
                && id.contains("--")
                && !catalog.mods().any(|it| id.starts_with(&prefix_for(&it.id)))
        };
        faults.extend(known.faults_in(&own.file, is_for_absent_mod));
    }
    faults
}

/// What is wrong with a mod's files. `None` if it has none.
pub fn faults_of_mod(owner: &Mod) -> Option<Vec<String>> {
    let paths = owner.files.list_in(FOLDER);
    if !paths.iter().any(|path| has_extension(path, EXTENSION)) {
        return None;
    }
    let mut faults: Vec<String> = paths
        .iter()
        .filter_map(|path| misnamed(Path::new(path)))
        .collect();
    let mut known = Known::default();
    known.add_mod(owner, "");
    faults.extend(originals::of_code(owner).iter().flat_map(twins_in));
    for it in files_of_mod(owner, |_| true) {
        faults.extend(known.faults_in(&it.file, |_| false));
    }
    Some(faults)
}

/// Of two messages of one wording, only the first is ever found.
fn twins_in(file: &MessageFile) -> Vec<String> {
    let mut firsts = BTreeMap::new();
    let mut faults = Vec::new();
    for Original { id, wordings } in Original::all_in(file) {
        let Some(text) = wordings.first().and_then(Wording::plain) else {
            continue;
        };
        let first = firsts.entry(text.to_owned()).or_insert_with(|| id.clone());
        if *first != id && faults.len() < MOST_FAULTS_IN_A_FILE {
            faults.push(format!(
                "{}: `{id}` has the wording of `{first}`, and one wording has one translation",
                file.place_of(&id)
            ));
        }
    }
    faults
}

/// The originals, by the ids that a translation gives them.
#[derive(Default)]
struct Known(BTreeMap<String, Original>);

impl Known {
    fn add(&mut self, file: &MessageFile, prefix: &str) {
        for original in Original::all_in(file) {
            self.0.insert(format!("{prefix}{}", original.id), original);
        }
    }

    fn add_mod(&mut self, owner: &Mod, prefix: &str) {
        for file in originals::of_mod(owner) {
            self.add(&file, prefix);
        }
    }

    fn faults_in(&self, file: &MessageFile, is_excused: impl Fn(&str) -> bool) -> Vec<String> {
        let messages = Original::all_in(file);
        let checked = messages.iter().filter(|message| !is_excused(&message.id));
        let mistakes = checked.filter_map(|message| {
            let why = self.mistake_in(message)?;
            Some(format!(
                "{}: `{}` {why}",
                file.place_of(&message.id),
                clip(&message.id, 80)
            ))
        });
        file.faults
            .iter()
            .cloned()
            .chain(mistakes)
            .take(MOST_FAULTS_IN_A_FILE)
            .collect()
    }

    fn mistake_in(&self, message: &Original) -> Option<String> {
        let Some(original) = self.0.get(&message.id) else {
            let advice = match nearest(&message.id, self.0.keys().map(String::as_str)) {
                Some(id) => format!("did you mean `{id}`?"),
                None => "`tilewright language template` lists them".into(),
            };
            return Some(format!("is no message's id; {advice}"));
        };
        let given = original.variables();
        let unknown = message
            .variables()
            .into_iter()
            .find(|name| !given.contains(name))?;
        let offer = if given.is_empty() {
            "none".into()
        } else {
            format!("${}", given.join(", $"))
        };
        Some(format!(
            "has no variable ${}; it has {offer}",
            clip(unknown, 40)
        ))
    }
}
