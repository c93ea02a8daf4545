//! One row of a board, as a file has it.

use std::borrow::Cow;
use std::fmt;

use crate::games::sokoban::level::Square;
use crate::games::sokoban::symbols::{Symbols, plain};

/// What a remark after a row usually begins with.
pub const REMARK_MARKS: [char; 4] = [';', '/', '<', '←'];
const SHORTEST_WORD: usize = 3;

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub text: &'a str,
    pub origin: Origin,
}

/// Where a message tells the reader to look. Counted from 1.
#[derive(Clone, Copy)]
pub enum Origin {
    /// In a text file, where `skipped` characters such as `> ` stand before the row.
    Line { number: usize, skipped: usize },
    /// In a level of JSON or XML.
    Row(usize),
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Line { number, .. } => write!(f, "line {number}"),
            Self::Row(number) => write!(f, "row {number}"),
        }
    }
}

/// `text` in [`plain`] symbols.
pub fn plain_text(text: &str) -> String {
    text.chars().filter_map(plain).collect()
}

/// `text` with floor for each of `symbols`, and all else at the same offsets.
pub fn masked<'a>(text: &'a str, symbols: &Symbols) -> Cow<'a, str> {
    if symbols.is_empty() {
        return Cow::Borrowed(text);
    }
    let mut masked = String::with_capacity(text.len());
    for c in text.chars() {
        if plain(c).is_some_and(|symbol| symbols.contains(symbol)) {
            masked += &"-".repeat(c.len_utf8());
        } else {
            masked.push(c);
        }
    }
    Cow::Owned(masked)
}

/// Part of a run-length encoding.
pub fn is_code(symbol: char) -> bool {
    symbol.is_ascii_digit() || "()|".contains(symbol)
}

pub fn is_floor(symbol: char) -> bool {
    symbol == ' ' || symbol == '\t'
}

/// Whether a [`plain`] symbol has no meaning in a row.
pub fn is_stray(symbol: char) -> bool {
    !is_code(symbol) && !is_floor(symbol) && Square::from_symbol(symbol).is_none()
}

/// Letters that differ, unlike the `xxx` of a held key or the `pbB` of a row.
pub fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|letters| {
        letters.chars().count() >= SHORTEST_WORD
            && letters.chars().any(|c| !letters.starts_with(c))
            && letters.contains(is_stray)
    })
}

/// `text` without a remark that follows its last wall, as in `#@$.#  <- start`.
pub fn without_remark(text: &str) -> &str {
    remark_start(text).map_or(text, |start| &text[..start])
}

fn remark_start(text: &str) -> Option<usize> {
    let is_wall = |c: char| plain(c) == Some('#');
    if text.trim_end().ends_with(is_wall) {
        return None;
    }
    let first_stray = text.find(|c| plain(c).is_some_and(is_stray));
    let squares = &text[..first_stray.unwrap_or(text.len())];
    let (wall_at, wall) = squares.match_indices(is_wall).next_back()?;
    let start = wall_at + wall.len();
    let after_wall = plain_text(&squares[start..]);
    let is_remark = match first_stray {
        _ if after_wall.contains(['@', '+', '$', '.', '|']) => false,
        Some(at) => {
            let rest = &text[at..];
            let is_more_squares = rest.contains(['#', '@', '$', '.', '*']) && !has_word(rest);
            !is_more_squares && (after_wall.starts_with(is_floor) || rest.starts_with(REMARK_MARKS))
        }
        // A count that no square follows, as in `##### (2)`.
        None => {
            let count = after_wall.trim_end_matches(is_floor).trim_end_matches(')');
            squares[start..].starts_with([' ', '\t'])
                && count.ends_with(|c: char| c.is_ascii_digit())
                && !squares.trim_end().ends_with(['-', '_'])
        }
    };
    is_remark.then_some(start)
}

impl<'a> Row<'a> {
    /// One for each line of `text`.
    pub fn all_in(text: &'a str) -> impl Iterator<Item = Self> + Clone {
        text.lines().zip(1..).map(|(text, number)| Self {
            text,
            origin: Origin::Row(number),
        })
    }

    pub fn without_remark(self, symbols: &Symbols) -> Self {
        let length = without_remark(&masked(self.text, symbols)).len();
        Self {
            text: &self.text[..length],
            ..self
        }
    }

    /// A message about the first character that has no meaning in a row.
    pub fn describe_stray(self, symbols: &Symbols) -> Option<String> {
        let is_unknown = |symbol| is_stray(symbol) && !symbols.contains(symbol);
        let mut characters = self.text.trim_end().chars().zip(1..);
        let (stray, mut column) = characters.find(|&(c, _)| plain(c).is_some_and(is_unknown))?;
        if let Origin::Line { skipped, .. } = self.origin {
            column += skipped;
        }
        let mut place = format!("{}, column {column}", self.origin);
        if !stray.is_ascii_graphic() {
            // It may look like a symbol, or like nothing.
            place += &format!(", U+{:04X}", stray as u32);
        }
        Some(format!("`{stray}` is not a Sokoban symbol ({place})"))
    }
}
