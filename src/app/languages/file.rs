//! One file of Fluent messages.

use std::path::Path;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;
use unic_langid::LanguageIdentifier;

use crate::catalog::files::{file_stem, has_extension};
use crate::text::{clip, line_at, read_language};

pub const EXTENSION: &str = "ftl";
const MAX_BYTES: usize = 1 << 20;
// Fluent recurses for each bracket, repeats a message for each mention, and counts in 64 bits.
const MAX_MESSAGE_BYTES: usize = 8 << 10;
const MAX_BRACKETS: usize = 100;
const MAX_DIGITS: usize = 15;

pub struct MessageFile {
    /// What messages call it.
    pub name: String,
    /// All that could be read.
    pub resource: FluentResource,
    /// Each with its file and line.
    pub faults: Vec<String>,
}

impl MessageFile {
    pub fn parse(name: &str, text: String) -> Self {
        match check_limits(name, &text) {
            Ok(()) => Self::within_limits(name, text),
            Err(why) => Self::unreadable(name, why),
        }
    }

    /// For the program's own, which every start reads.
    pub fn within_limits(name: &str, text: String) -> Self {
        let (resource, errors) = match FluentResource::try_new(text) {
            Ok(resource) => (resource, Vec::new()),
            Err(partial) => partial,
        };
        let mut faults = Vec::new();
        for error in errors {
            let start = error.slice.as_ref().unwrap_or(&error.pos).start;
            let line = line_at(resource.source(), start);
            let source = resource.source().lines().nth(line - 1).unwrap_or_default();
            let why = match source.chars().next() {
                _ if starts_message(source) => error.to_string(),
                Some('\t') => "a message's further lines must start with spaces, not a tab".into(),
                _ => {
                    "a message is written `id = text`, with spaces before its further lines".into()
                }
            };
            faults.push(format!(
                "{name}:{line}: in `{}`, {why}",
                clip(source.trim(), 60)
            ));
        }
        Self {
            name: name.to_owned(),
            resource,
            faults,
        }
    }

    pub fn unreadable(name: &str, why: String) -> Self {
        Self {
            faults: vec![why],
            ..Self::parse(name, String::new())
        }
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name),
            _ => None,
        })
    }

    /// `file:line` of a message.
    pub fn place_of(&self, id: &str) -> String {
        let is_it = |line: &str| {
            line.split_once('=')
                .is_some_and(|(head, _)| head.trim_end() == id)
        };
        let index = self.resource.source().lines().position(is_it);
        format!("{}:{}", self.name, index.unwrap_or(0) + 1)
    }
}

/// The language of a file such as `de.ftl`.
pub fn tag_of(path: &Path) -> Option<LanguageIdentifier> {
    read_language(&file_stem(path)).filter(|_| has_extension(path, EXTENSION))
}

/// The complaint about a Fluent file whose name is no language's.
pub fn misnamed(path: &Path) -> Option<String> {
    let is_misnamed = has_extension(path, EXTENSION) && tag_of(path).is_none();
    is_misnamed.then(|| {
        format!(
            "{} must be named by its language's code, such as it.ftl or pt-BR.ftl",
            path.display()
        )
    })
}

fn starts_message(line: &str) -> bool {
    let is_in_id = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let id = line.split_once('=').map_or("", |(head, _)| head.trim_end());
    !id.is_empty() && id.chars().all(is_in_id)
}

/// `name` is what the error calls the file.
pub fn check_limits(name: &str, text: &str) -> Result<(), String> {
    if text.len() > MAX_BYTES {
        return Err(format!("{name} is larger than the limit of 1 MB"));
    }
    let mut bytes = 0;
    let mut brackets = 0;
    for (line, number) in text.lines().zip(1..) {
        if starts_message(line) {
            bytes = 0;
            brackets = 0;
        } else if line.starts_with('#') {
            continue;
        }
        bytes += line.len();
        brackets += line.matches(['{', '(']).count();
        let mut numbers = line.split(|c: char| !c.is_ascii_digit());
        let limit = if bytes > MAX_MESSAGE_BYTES {
            "8 kB".into()
        } else if brackets > MAX_BRACKETS {
            format!("{MAX_BRACKETS} brackets")
        } else if numbers.any(|digits| digits.len() > MAX_DIGITS) {
            format!("{MAX_DIGITS} digits in a row")
        } else {
            continue;
        };
        return Err(format!(
            "{name}:{number}: a message may have at most {limit}"
        ));
    }
    Ok(())
}
