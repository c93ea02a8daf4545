//! The `Key: value` lines of a text pack.

use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Property {
    Title,
    Collection,
    Author,
    Copyright,
    Description,
    Comment,
    CommentEnd,
    Hint,
    Difficulty,
    Solution,
    Map,
    /// Of no use here, but known not to be a title.
    Other,
}

const PROPERTIES: [(&str, Property); 26] = [
    ("title", Property::Title),
    ("collection", Property::Collection),
    ("set", Property::Collection),
    ("author", Property::Author),
    ("copyright", Property::Copyright),
    ("description", Property::Description),
    ("comment", Property::Comment),
    ("comment-end", Property::CommentEnd),
    ("comment_end", Property::CommentEnd),
    ("hint", Property::Hint),
    ("difficulty", Property::Difficulty),
    ("solution", Property::Solution),
    ("map", Property::Map),
    ("date", Property::Other),
    ("date created", Property::Other),
    ("date of last change", Property::Other),
    ("time", Property::Other),
    ("solver", Property::Other),
    ("optimizer", Property::Other),
    ("id", Property::Other),
    ("email", Property::Other),
    ("e-mail", Property::Other),
    ("url", Property::Other),
    ("homepage", Property::Other),
    ("web site", Property::Other),
    ("website", Property::Other),
];

/// A text line without its comment mark.
pub fn bare(line: &str) -> &str {
    line.trim().trim_start_matches(';').trim_start()
}

pub fn property(line: &str) -> Option<(Property, &str)> {
    let (name, value) = bare(line).split_once([':', '：'])?;
    let (_, key) = PROPERTIES
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name.trim_end()))?;
    Some((*key, value.trim()))
}

fn needs_quotes(value: &str) -> bool {
    let is_special = |c: char| c.is_control() || c == '\u{feff}';
    value.trim() != value || value.starts_with('"') || value.contains(is_special)
}

/// JSON on one line. A byte-order mark is escaped, since the reader takes it for the start of a file.
pub fn to_json(value: impl Into<serde_json::Value>) -> String {
    value.into().to_string().replace('\u{feff}', "\\ufeff")
}

/// A property's value on one line: as it is where possible, otherwise as a JSON string.
pub fn quote(value: &str) -> Cow<'_, str> {
    if needs_quotes(value) {
        to_json(value).into()
    } else {
        value.into()
    }
}

/// The reverse of [`quote`]. Quotation marks that it would not have written belong to the text.
pub fn unquote(value: &str) -> String {
    let quoted = serde_json::from_str::<String>(value).ok();
    quoted
        .filter(|text| needs_quotes(text))
        .unwrap_or_else(|| value.to_owned())
}
