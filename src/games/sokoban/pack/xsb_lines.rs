//! Tells the lines of a text pack apart, without expanding any of them.

use std::borrow::Cow;

use crate::games::sokoban::level::Square;

/// A row with more strange characters than this is text rather than a row with a typo.
const MAX_TYPOS: usize = 2;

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
}

const PROPERTIES: [(&str, Property); 13] = [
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
];

/// The first line of `text`, and the rest.
pub fn split_line(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, ""))
}

/// A text line without its comment mark.
pub fn bare(line: &str) -> &str {
    line.trim().trim_start_matches(';').trim_start()
}

pub fn property(line: &str) -> Option<(Property, &str)> {
    let (name, value) = bare(line).split_once(':')?;
    let (_, key) = PROPERTIES
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name.trim_end()))?;
    Some((*key, value.trim()))
}

fn needs_quotes(value: &str) -> bool {
    value.trim() != value || value.starts_with('"') || value.contains(char::is_control)
}

/// A property's value on one line: as it is where possible, otherwise as a JSON string.
pub fn quote(value: &str) -> Cow<'_, str> {
    if needs_quotes(value) {
        serde_json::Value::from(value).to_string().into()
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

/// After a `Comment:` line: the text up to `Comment-End:` and the text after it, if the comment is closed.
pub fn split_comment(text: &str) -> Option<(&str, &str)> {
    let mut rest = text;
    while !rest.is_empty() {
        let (line, after) = split_line(rest);
        match property(line) {
            Some((Property::CommentEnd, _)) => {
                return Some((text[..text.len() - rest.len()].trim(), after));
            }
            Some((Property::Comment, _)) => return None,
            _ => rest = after,
        }
    }
    None
}

/// The lines of moves at the start of `text`, and the text after them.
pub fn split_moves(text: &str) -> (&str, &str) {
    let is_moves = |line: &str| {
        line.contains(|c| "lurdLURD)".contains(c))
            && line
                .chars()
                .all(|c| "lurdLURD()* \t".contains(c) || c.is_ascii_digit())
    };
    let lines = text
        .split_inclusive('\n')
        .take_while(|line| is_moves(line.trim()));
    text.split_at(lines.map(str::len).sum())
}

#[derive(PartialEq)]
enum Row {
    /// It begins and ends with a wall or a box on a goal.
    Closed,
    /// Plain squares with a wall among them: part of a board when it touches one.
    Open,
    /// Only floor, or a row with a typo: part of a board when it is in the middle of one.
    Inner,
}

/// Part of a run-length encoding.
fn is_code(c: char) -> bool {
    c.is_ascii_digit() || "()|".contains(c)
}

fn is_floor(c: char) -> bool {
    c.is_whitespace() || c == '-' || c == '_'
}

fn is_typo(c: char) -> bool {
    !is_code(c) && !is_floor(c) && Square::from_symbol(c).is_none()
}

fn row_kind(line: &str) -> Option<Row> {
    let line = line.trim();
    // `#12` and `B2` are titles: a count needs a square after it.
    if line.is_empty() || line.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let squares = line.trim_matches(|c| is_floor(c) || is_code(c));
    let is_closed = squares.starts_with(['#', '*', 'B']) && squares.ends_with(['#', '*', 'B']);
    let typos = line.matches(is_typo).take(MAX_TYPOS + 1).count();
    match typos {
        0 if is_closed => Some(Row::Closed),
        0 if line.contains('#') && !line.contains(is_code) => Some(Row::Open),
        0 if line.contains(|c| !is_code(c)) => Some(Row::Inner),
        1..=MAX_TYPOS if squares.starts_with('#') => Some(Row::Inner),
        _ => None,
    }
}

/// What the lines at the start of a text are.
pub enum Ahead {
    /// A board, of this many bytes.
    Board(usize),
    /// No board begins within this many bytes.
    Text(usize),
}

pub fn look_for_board(text: &str) -> Ahead {
    let mut bytes_read = 0;
    // Inner rows count only once a walled row follows them.
    let mut end = 0;
    let mut walled_rows = 0;
    let mut has_closed_row = false;
    for line in text.split_inclusive('\n') {
        bytes_read += line.len();
        match row_kind(line) {
            None => break,
            Some(Row::Inner) if walled_rows == 0 => break,
            Some(Row::Inner) => {}
            Some(kind) => {
                has_closed_row |= kind == Row::Closed;
                walled_rows += 1;
                end = bytes_read;
            }
        }
    }
    // A lone `########` or `* * *` is an ornament.
    let is_level = walled_rows > 1 || text[..end].contains(['@', '+', '|']);
    if has_closed_row && is_level {
        Ahead::Board(end)
    } else {
        Ahead::Text(end)
    }
}
