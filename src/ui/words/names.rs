//! What things are called in the player's language.

use std::collections::BTreeMap;

use super::bundle::in_groups;
use super::phrases::Phrases;
use super::speech::Speech;

use crate::board::Heading;
use crate::catalog::{Mod, Words};
use crate::config::keys::Key;
use crate::engine::record::Setting;

/// `1,234,567`.
pub fn grouped(number: impl Into<i128>) -> String {
    in_groups(number.into(), &Speech::current().separator)
}

/// Something that the layers below the window say in English.
pub fn said(text: &str) -> String {
    Phrases::default().and_program().say(text)
}

pub fn key_name(key: &Key) -> String {
    said(&key.to_string())
}

/// `phrases` are those of the mods that may have declared it.
pub fn heading_name(heading: Heading, phrases: &Phrases) -> String {
    phrases.clone().and_program().say(heading.name())
}

pub fn title_of(it: &Mod) -> String {
    Phrases::of_mod(it).say(it.title())
}

pub fn words_of(it: &Mod, settings: &BTreeMap<String, Setting>) -> Words {
    let phrases = Phrases::of_mod(it).and_switches();
    let words = it.manifest.words(settings);
    Words {
        summary: phrases.say(&words.summary),
        rules: phrases.say(&words.rules),
        aim: phrases.say(&words.aim),
    }
}

pub fn rule_set_name(label: &str) -> String {
    let phrases = Phrases::of_rule_sets();
    let parts: Vec<String> = label.split(" · ").map(|part| phrases.say(part)).collect();
    parts.join(" · ")
}
