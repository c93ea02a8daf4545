//! The languages that are installed, and the files that each is read from.

use std::path::{Path, PathBuf};

use unic_langid::LanguageIdentifier;

use super::file::{MessageFile, tag_of};
use super::wording::Original;
use crate::catalog::Mod;
use crate::catalog::files::visible_entries;
use crate::text::{self, clip, read_language, suggest};

/// Where a mod keeps its translations.
pub const FOLDER: &str = "languages";
pub const AUTO: &str = "auto";

/// The translations in the program.
pub const BUNDLED: [(&str, &str); 5] = [
    ("de", include_str!("../../../languages/de.ftl")),
    ("es", include_str!("../../../languages/es.ftl")),
    ("fr", include_str!("../../../languages/fr.ftl")),
    ("ja", include_str!("../../../languages/ja.ftl")),
    ("zh-CN", include_str!("../../../languages/zh-CN.ftl")),
];

pub fn english() -> LanguageIdentifier {
    read_language("en").unwrap_or_default()
}

pub struct Translation {
    pub tag: LanguageIdentifier,
    pub file: MessageFile,
}

/// Those in the program and in the player's folder.
#[derive(Clone, Copy)]
pub struct Languages<'a> {
    pub folder: Option<&'a Path>,
}

impl Languages<'_> {
    /// English first, then by code.
    pub fn installed(self) -> Vec<LanguageIdentifier> {
        let mut tags: Vec<_> = BUNDLED
            .iter()
            .filter_map(|(code, _)| read_language(code))
            .collect();
        tags.extend(self.own_paths().iter().filter_map(|path| tag_of(path)));
        tags.push(english());
        tags.sort_by_key(|tag| (*tag != english(), tag.to_string()));
        tags.dedup();
        tags
    }

    /// The installed language that is nearest to `code`.
    pub fn find(self, code: &str) -> Option<LanguageIdentifier> {
        let wanted = read_language(code)?;
        let related = self
            .installed()
            .into_iter()
            .filter(|tag| tag.language == wanted.language);
        related.max_by_key(|tag| nearness(tag, &wanted))
    }

    /// What the config's `language` comes to. `system` has the system's languages, the favourite first.
    /// The error reads on from the key's name.
    pub fn choose(self, code: &str, system: &[String]) -> Result<LanguageIdentifier, String> {
        if code.eq_ignore_ascii_case(AUTO) {
            return Ok(system
                .iter()
                .find_map(|code| self.find(code))
                .unwrap_or_else(english));
        }
        self.find(code).ok_or_else(|| {
            let codes: Vec<String> = self.installed().iter().map(ToString::to_string).collect();
            let advice = suggest("", codes.iter().map(String::as_str).chain([AUTO]));
            format!(
                "names \"{}\", which is not the code of an installed language; {advice}",
                clip(code, 40)
            )
        })
    }

    /// The files that translate the program into `tag`. A later one overrides an earlier one.
    pub fn translations(self, tag: &LanguageIdentifier) -> Vec<MessageFile> {
        let mut found = Vec::new();
        for (code, text) in BUNDLED {
            if let Some(own) = read_language(code).filter(|it| it.language == tag.language) {
                let file = MessageFile::within_limits(&format!("{code}.ftl"), text.to_owned());
                found.push(Translation { tag: own, file });
            }
        }
        found.extend(self.own_files(|it| it.language == tag.language));
        nearest_last(found, tag)
    }

    /// What its speakers call it, or else its code.
    pub fn name_of(self, tag: &LanguageIdentifier) -> String {
        if *tag == english() {
            return "English".into();
        }
        let is_name = |original: &Original| original.id == "language-name";
        let files = self.translations(tag);
        let given = files
            .iter()
            .rev()
            .find_map(|file| Original::all_in(file).into_iter().find(is_name));
        let name = given.and_then(|it| Some(clip(it.wordings.first()?.plain()?, 40)));
        name.unwrap_or_else(|| tag.to_string())
    }

    /// The player's, in the languages that are wanted.
    pub fn own_files(self, is_wanted: impl Fn(&LanguageIdentifier) -> bool) -> Vec<Translation> {
        let read = |path: &PathBuf| {
            let tag = tag_of(path).filter(&is_wanted)?;
            let file = parse_or_blame(&path.display().to_string(), text::read_bytes(path));
            Some(Translation { tag, file })
        };
        self.own_paths().iter().filter_map(read).collect()
    }

    pub fn own_paths(self) -> Vec<PathBuf> {
        self.folder.map(visible_entries).unwrap_or_default()
    }
}

/// A mod's files in the languages that are wanted.
pub fn files_of_mod(
    owner: &Mod,
    is_wanted: impl Fn(&LanguageIdentifier) -> bool,
) -> impl Iterator<Item = Translation> {
    owner
        .files
        .list_in(FOLDER)
        .into_iter()
        .filter_map(move |path| {
            let tag = tag_of(Path::new(&path)).filter(&is_wanted)?;
            let file = parse_or_blame(&format!("{}/{path}", owner.id), owner.files.read(&path));
            Some(Translation { tag, file })
        })
}

/// A file for `pt` fills the gaps in one for `pt-BR`, and one for `pt-PT` fills what is left.
pub fn nearest_last(mut found: Vec<Translation>, wanted: &LanguageIdentifier) -> Vec<MessageFile> {
    found.sort_by_key(|it| nearness(&it.tag, wanted));
    found.into_iter().map(|it| it.file).collect()
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    SameLanguage,
    /// It names less than is wanted, and nothing else.
    Wider,
    Same,
}

fn nearness(tag: &LanguageIdentifier, wanted: &LanguageIdentifier) -> Nearness {
    if tag == wanted {
        Nearness::Same
    } else if tag.matches(wanted, true, false) {
        Nearness::Wider
    } else {
        Nearness::SameLanguage
    }
}

fn parse_or_blame(name: &str, bytes: std::io::Result<Vec<u8>>) -> MessageFile {
    match bytes {
        Ok(bytes) => MessageFile::parse(name, text::decode(&bytes)),
        Err(error) => MessageFile::unreadable(name, error.to_string()),
    }
}
