//! Finds the message that a text is, by its wording.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::app::languages::MessageFile;
use crate::app::languages::wording::{Argument, Original, Wording};

pub struct PhraseBook {
    /// The wordings without a variable, by their text in small letters. Labels are stored that way.
    plain: FxHashMap<String, Vec<Phrase>>,
    /// The others, those with the most fixed text first.
    with_gaps: Vec<Phrase>,
}

struct Phrase {
    id: String,
    wording: Wording,
}

pub struct Recognised<'a> {
    pub id: &'a str,
    pub arguments: Vec<Argument>,
    pub fit: Fit,
}

/// A greater one is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    WithGaps { fixed_bytes: usize },
    InAnotherCase,
    Exact,
}

impl PhraseBook {
    /// Of the messages in `files` whose ids start with `prefix`.
    pub fn new(files: &[MessageFile], prefix: &str) -> Self {
        let mut plain: FxHashMap<String, Vec<Phrase>> = FxHashMap::default();
        let mut with_gaps = Vec::new();
        let originals = files.iter().flat_map(Original::all_in);
        for Original { id, wordings } in originals.filter(|it| it.id.starts_with(prefix)) {
            for wording in wordings {
                let list = match wording.plain() {
                    Some(text) => plain.entry(text.to_lowercase()).or_default(),
                    None => &mut with_gaps,
                };
                list.push(Phrase {
                    id: id.clone(),
                    wording,
                });
            }
        }
        with_gaps.retain(|phrase| phrase.fixed_bytes() > 0);
        with_gaps.sort_by_key(|phrase| Reverse(phrase.fixed_bytes()));
        Self { plain, with_gaps }
    }

    pub fn recognise(&self, text: &str) -> Option<Recognised<'_>> {
        let Some(alike) = self.plain.get(&text.to_lowercase()) else {
            return self.with_gaps.iter().find_map(|phrase| {
                phrase.read(
                    text,
                    Fit::WithGaps {
                        fixed_bytes: phrase.fixed_bytes(),
                    },
                )
            });
        };
        let exact = alike
            .iter()
            .find_map(|phrase| phrase.read(text, Fit::Exact));
        exact.or_else(|| {
            let phrase = alike.first()?;
            phrase.read(phrase.wording.plain()?, Fit::InAnotherCase)
        })
    }
}

impl Phrase {
    fn fixed_bytes(&self) -> usize {
        self.wording.fixed_parts().map(str::len).sum()
    }

    fn read(&self, text: &str, fit: Fit) -> Option<Recognised<'_>> {
        Some(Recognised {
            id: &self.id,
            arguments: self.wording.read(text)?,
            fit,
        })
    }
}
