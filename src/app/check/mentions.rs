//! The settings, images and sounds that a mod's code names outright, even where no random game gets to.

use std::collections::BTreeSet;

use super::assets::{image_fault, sound_fault};
use super::tokens::{Kind, Token, tokens};
use crate::catalog::Catalog;
use crate::catalog::files::has_extension;
use crate::engine::record::Script;
use crate::engine::{Failure, SourcePlace};
use crate::lua;

const SETTINGS: [&str; 3] = ["mod", ".", "settings"];

/// One for each that is not there.
pub fn missing(catalog: &Catalog, script: &Script) -> Vec<Failure> {
    let files: Vec<Vec<Token>> = script.files.values().map(|code| tokens(code)).collect();
    let mut assigned = Assigned::default();
    for tokens in &files {
        assigned.add_from(tokens);
    }
    let mut failures = Vec::new();
    for (path, tokens) in script.files.keys().zip(&files) {
        let mut blame = |token: &Token, why: String| {
            let mut failure = Failure::in_mod(&script.id, why);
            failure.0.place = Some(SourcePlace {
                file: lua::file_name(script, path),
                line: token.line,
                code: None,
            });
            failures.push(failure);
        };
        for name in settings_named(tokens) {
            if !script.settings.contains_key(name.token.text) && !assigned.has(name.token.text) {
                blame(name.token, lua::undeclared_setting(script, name.token.text));
            }
        }
        for image in images_named(tokens) {
            if let Some(why) = image_fault(catalog, &script.id, image.text) {
                blame(image, why);
            }
        }
        for sound in sounds_named(tokens) {
            if let Some(why) = sound_fault(catalog, &script.id, sound.text) {
                blame(sound, why);
            }
        }
    }
    failures
}

/// What the code itself adds to `mod.settings`.
#[derive(Default)]
struct Assigned<'a> {
    names: BTreeSet<&'a str>,
    /// Whether it may add others, under names that it works out.
    is_open: bool,
}

impl<'a> Assigned<'a> {
    fn add_from(&mut self, tokens: &'a [Token<'a>]) {
        for name in settings_named(tokens) {
            if name.is_assigned {
                self.names.insert(name.token.text);
            }
        }
        for rest in settings_uses(tokens) {
            let is_computed = matches!(rest, [open, key, close, sign, ..]
                if open.is("[") && key.kind == Kind::Word && close.is("]") && sign.is("="));
            self.is_open |= is_computed || after(rest, &["="]).is_some();
        }
        self.is_open |=
            all_after(tokens, &["setmetatable", "(", "mod", ".", "settings"]).count() > 0;
    }

    fn has(&self, name: &str) -> bool {
        self.is_open || self.names.contains(name)
    }
}

struct SettingName<'a> {
    token: &'a Token<'a>,
    is_assigned: bool,
}

fn settings_named<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = SettingName<'a>> {
    settings_uses(tokens).into_iter().filter_map(|rest| {
        let (token, rest) = match rest {
            [dot, name, rest @ ..] if dot.is(".") => (name, rest),
            [open, name, close, rest @ ..]
                if open.is("[") && name.kind == Kind::Text && close.is("]") =>
            {
                (name, rest)
            }
            _ => return None,
        };
        let is_assigned = after(rest, &["="]).is_some();
        Some(SettingName { token, is_assigned })
    })
}

/// What follows each `mod.settings`, and each use of a local that stands for it.
fn settings_uses<'a>(tokens: &'a [Token<'a>]) -> Vec<&'a [Token<'a>]> {
    let mut uses: Vec<_> = all_after(tokens, &SETTINGS).collect();
    let is_indexed = |rest: &[Token]| rest.first().is_some_and(|it| it.is(".") || it.is("["));
    for declared in all_after(tokens, &["local"]) {
        if let [alias, sign, value @ ..] = declared
            && sign.is("=")
            && let Some(later) = after(value, &SETTINGS)
            && !is_indexed(later)
        {
            let name = [alias.text];
            let of_alias: Vec<_> = all_after(later, &name).collect();
            // Any other use of the name could be another variable's declaration.
            if of_alias.iter().all(|rest| is_indexed(rest)) {
                uses.extend(of_alias);
            }
        }
    }
    uses
}

fn images_named<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = &'a Token<'a>> {
    let values = all_after(tokens, &["image", "="]).filter_map(whole_text);
    values.filter(|path| has_extension(path.text, "png"))
}

fn sounds_named<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = &'a Token<'a>> {
    all_after(tokens, &["game", ":", "sound"])
        .filter_map(|call| whole_text(after(call, &["("]).unwrap_or(call)))
}

/// The string that `tokens` start with, if it is all of a value and has no escapes.
fn whole_text<'a>(tokens: &'a [Token<'a>]) -> Option<&'a Token<'a>> {
    let (text, rest) = tokens.split_first()?;
    let is_whole = text.kind == Kind::Text && after(rest, &[".."]).is_none();
    (is_whole && !text.text.contains('\\')).then_some(text)
}

/// What follows `words`, if `tokens` start with them.
fn after<'a>(tokens: &'a [Token<'a>], words: &[&str]) -> Option<&'a [Token<'a>]> {
    let (start, rest) = tokens.split_at_checked(words.len())?;
    let is_match = start.iter().zip(words).all(|(token, word)| token.is(word));
    is_match.then_some(rest)
}

/// What follows each place where `words` come, other than as the field of something.
fn all_after<'a>(tokens: &'a [Token<'a>], words: &[&str]) -> impl Iterator<Item = &'a [Token<'a>]> {
    let starts = (0..tokens.len()).filter(|&at| at == 0 || !tokens[at - 1].is("."));
    starts.filter_map(move |at| after(&tokens[at..], words))
}
