//! What a manifest tells the player, with the values of the mod's settings filled in.

use std::collections::BTreeMap;

use unicode_segmentation::UnicodeSegmentation;

use super::manifest::Manifest;
use crate::engine::record::Setting;
use crate::text::{clip, suggest};

/// Each is empty if the manifest has nothing for it.
pub struct Words {
    /// The rule in one line.
    pub summary: String,
    pub rules: String,
    /// What wins.
    pub aim: String,
}

impl Manifest {
    pub fn words(&self, settings: &BTreeMap<String, Setting>) -> Words {
        let summary = self.summary_or_first_sentence();
        let rules = match self.description.as_str() {
            "" => summary,
            description => description,
        };
        Words {
            summary: self.filled(summary.trim(), settings),
            rules: self.filled(rules, settings),
            aim: self.filled(&self.aim, settings),
        }
    }

    pub fn summary_or_first_sentence(&self) -> &str {
        match self.summary.as_str() {
            "" => self.description.unicode_sentences().next().unwrap_or(""),
            summary => summary,
        }
    }

    fn filled(&self, text: &str, settings: &BTreeMap<String, Setting>) -> String {
        let mut text = text.to_owned();
        for spec in &self.settings {
            let value = settings.get(&spec.name).unwrap_or(&spec.default);
            // A value must not be filled in again in its turn.
            let shown = clip(&spec.shown(value), 40).replace('{', "(");
            text = text.replace(&format!("{{{}}}", spec.name), &shown);
        }
        text
    }

    /// About a `{NAME}` in its aim or summary that is no setting. A description may have braces of its own.
    pub(super) fn doubt_about_words(&self) -> Option<String> {
        let text = self.filled(&format!("{}\n{}", self.aim, self.summary), &BTreeMap::new());
        let (name, _) = text.split_once('{')?.1.split_once('}')?;
        let advice = suggest(name, self.settings.iter().map(|spec| spec.name.as_str()));
        Some(format!(
            "`{{{}}}` in its aim or summary is not one of its settings; {advice}",
            clip(name, 60)
        ))
    }
}
