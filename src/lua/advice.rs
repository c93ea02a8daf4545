//! Says what to do about the errors that Lua words for people who know it well.

use super::missing;
use crate::engine::record::Script;
use crate::text::{clip, encoding_advice, suggest};

const LONGEST_MESSAGE: usize = 1000;

/// Words that point to a habit from other programs, and what to do here instead.
const HABITS: &[(&str, &str)] = &[
    (
        "global 'game'",
        "`game` exists only as a hook's first parameter, as in function mod.start(game)",
    ),
    (
        "for iterator",
        "a list needs ipairs, as in: for _, tile in ipairs(game:tiles()) do",
    ),
    ("near '!'", "Lua writes \"not equal\" as ~="),
    ("syntax error near '+'", "Lua has no +=; write x = x + 1"),
    (
        "attempt to load a binary chunk",
        "a mod must be Lua source, not bytecode",
    ),
    (
        "stack overflow",
        "the limit is a million values on the stack, and 200 calls within one another through pcall, \
         metamethods and the like; look for an endless recursion",
    ),
];

/// Where an error happened. Both are empty when that is not known.
#[derive(Clone, Copy, Default)]
pub struct Code<'a> {
    pub line: &'a str,
    pub file: &'a str,
}

/// Only some systems write `0x` before an address.
fn is_address_of_table(message: &str) -> bool {
    let address = message
        .strip_prefix("table: ")
        .and_then(|rest| rest.split_whitespace().next());
    address.is_some_and(|it| {
        it.len() >= 6
            && it
                .trim_start_matches("0x")
                .chars()
                .all(|c| c.is_ascii_hexdigit())
    })
}

/// The message, with advice if it shows a known mistake.
pub fn explain(message: &str, code: Code) -> String {
    if is_address_of_table(message) {
        return "error() was given a table".into();
    }
    if let Some(advice) = encoding_advice(code.line) {
        return advice.into();
    }
    let is_about_missing = missing::is_about_nil(message) || missing::is_refusal(message);
    if is_about_missing && (code.line.contains("randomseed") || message.contains("randomseed")) {
        return missing::refusal("math.randomseed");
    }
    if let Some(stray) = stray_character(message, code.line) {
        return stray;
    }
    let advice = match missing::cause_of(message, code.line, code.file) {
        Some(missing) => Some(missing.advice),
        None if is_about_missing
            && code.line.contains("mod.direction")
            && message.contains("'direction'") =>
        {
            Some("mod.direction is for 2048 and games of their own")
        }
        None => habit_in(message),
    };
    let message = clip(message, LONGEST_MESSAGE);
    match advice {
        Some(advice) => format!("{message}: {advice}"),
        None => message,
    }
}

/// For a read of `mod.settings.NAME` that gives nil.
pub fn undeclared_setting(script: &Script, name: &str) -> String {
    let name = clip(name, 80);
    let advice = if script.settings.is_empty() {
        format!("add [settings.{name}] with a default")
    } else {
        suggest(&name, script.settings.keys().map(String::as_str))
    };
    format!("mod.settings.{name} is nil, because the manifest does not declare it; {advice}")
}

fn habit_in(message: &str) -> Option<&'static str> {
    let (_, advice) = HABITS.iter().find(|(words, _)| message.contains(words))?;
    Some(advice)
}

/// Names a character that came with text from a web page or a word processor. Lua shows only its first byte.
fn stray_character(message: &str, line: &str) -> Option<String> {
    let found = if message.starts_with("unfinished string") {
        line.char_indices()
            .rfind(|&(_, c)| straight_quote(c).is_some())
    } else {
        let (_, byte) = message.rsplit_once("near '<\\")?;
        let byte: u8 = byte.strip_suffix(">'")?.parse().ok()?;
        let found = outside_strings(line).find(|&(at, _)| line.as_bytes()[at] == byte);
        if found.is_none() {
            return Some(format!("{message}: {ONLY_ASCII}"));
        }
        found
    };
    let (at, stray) = found?;
    let column = line[..at].chars().count() + 1;
    Some(format!("column {column} has {}", describe(stray)))
}

const ONLY_ASCII: &str = "outside strings and comments, Lua takes only the characters of ASCII";

fn outside_strings(line: &str) -> impl Iterator<Item = (usize, char)> {
    let mut open_quote = None;
    let mut is_escaped = false;
    line.char_indices().filter(move |&(_, c)| {
        let is_outside = open_quote.is_none();
        if is_outside && matches!(c, '"' | '\'') {
            open_quote = Some(c);
        } else if open_quote == Some(c) && !is_escaped {
            open_quote = None;
        }
        is_escaped = c == '\\' && !is_escaped;
        is_outside
    })
}

fn straight_quote(c: char) -> Option<char> {
    match c {
        '“' | '”' | '„' | '‟' | '«' | '»' | '″' => Some('"'),
        '‘' | '’' | '‚' | '‛' | '′' | '´' => Some('\''),
        _ => None,
    }
}

/// What the character is, and what to type in its place.
fn describe(c: char) -> String {
    let code = format!("U+{:04X}", u32::from(c));
    if let Some(quote) = straight_quote(c) {
        return format!("the curly quote {c} ({code}), and Lua needs a straight one; type {quote}");
    }
    let wanted = match c {
        '\u{a0}' | '\u{2007}' | '\u{202f}' => {
            return format!("a non-breaking space ({code}); type an ordinary space");
        }
        _ if c.is_whitespace() => {
            return format!("a special space ({code}); type an ordinary space");
        }
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => {
            return format!("an invisible character ({code}); delete it");
        }
        _ if c.is_control() => return format!("a control character ({code}); delete it"),
        '‐'..='―' | '−' => {
            return format!("the dash {c} ({code}); type - for minus, or -- for a comment");
        }
        '×' | '·' => "*",
        '÷' => "/",
        '≠' => "~=",
        '≤' => "<=",
        '≥' => ">=",
        '…' => "...",
        _ => return format!("{c} ({code}); {ONLY_ASCII}"),
    };
    format!("{c} ({code}), which Lua writes as {wanted}")
}
