//! How much one line of a text pack looks like a row, without expanding it.

use super::properties::{Property, property};
use crate::games::sokoban::pack::numbered::Numbered;
use crate::games::sokoban::pack::row::{
    REMARK_MARKS, has_word, is_code, is_floor, is_stray, plain_text, without_remark,
};

/// A line of walls with more strange characters than this may as well be a decorated heading.
const MAX_TYPOS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A row that begins and ends with a wall or a box on a goal.
    Closed,
    /// Plain squares with a wall among them: part of a board when it touches one.
    Open,
    /// Floor, or other squares without a wall: part of a board when it is in the middle of one.
    Inner,
    /// A row with a typo or a remark: also part of a board when it is in the middle of one.
    Flawed,
    /// Text with a wall, a piece or no word in it: part of a board only if that is broken without it.
    Doubtful,
    /// A whole board in a `Map:` property.
    Map,
    Text,
    /// Between `Comment:` and `Comment-End:`.
    InComment,
}

impl Kind {
    /// `line` is `text` with floor for mods' symbols.
    pub fn of(text: &str, line: &str) -> Self {
        match property(text) {
            Some((Property::Map, value)) if map_rows(value).is_some() => return Self::Map,
            Some(_) => return Self::Text,
            None => {}
        }
        let row = without_remark(line);
        let has_marked_remark = line[row.len()..].trim_start().starts_with(REMARK_MARKS);
        Self::of_unmarked(if has_marked_remark && row.contains("##") {
            row
        } else {
            line
        })
    }

    fn of_unmarked(line: &str) -> Self {
        let symbols = plain_text(line);
        let squares = symbols.trim_matches(is_floor);
        // `#12` and `B2` are titles: a count needs a square after it.
        let ends_with_count = line.trim_end().ends_with(|c: char| c.is_ascii_digit());
        let typos = squares.matches(is_stray).count();
        if typos == 0 && !ends_with_count {
            Self::of_clean(squares)
        } else if squares.starts_with(';') {
            Self::of_comment(squares)
        } else if is_flawed_row(line, squares, typos) {
            Self::Flawed
        } else if squares.contains('#') || has_pieces(line) || is_gibberish(line) {
            Self::Doubtful
        } else {
            Self::Text
        }
    }

    fn of_clean(squares: &str) -> Self {
        let is_edge = |c: char| "#*B".contains(c);
        let core = squares.trim_matches(|c| is_floor(c) || is_code(c));
        if core.starts_with(is_edge) && core.ends_with(is_edge) {
            Self::Closed
        } else if squares.contains('#') && !squares.contains(is_code) {
            Self::Open
        } else if !squares.is_empty() && squares.chars().all(is_code) {
            Self::Text
        } else {
            Self::Inner
        }
    }

    /// The `;` of `;@$.#` may be a typo.
    fn of_comment(squares: &str) -> Self {
        if squares.contains('#') && !has_word(squares) {
            Self::Doubtful
        } else {
            Self::Text
        }
    }

    pub fn is_walled(self) -> bool {
        matches!(self, Self::Closed | Self::Open)
    }

    pub fn is_clean(self) -> bool {
        self.is_walled() || self == Self::Inner
    }

    pub fn is_row(self) -> bool {
        self.is_clean() || self == Self::Flawed
    }

    pub fn may_be_row(self) -> bool {
        self.is_row() || self == Self::Doubtful
    }
}

/// The rows in the value of a `Map:` property.
pub fn map_rows(value: &str) -> Option<Vec<String>> {
    serde_json::from_str(value).ok()
}

fn is_flawed_row(line: &str, squares: &str, typos: usize) -> bool {
    let row = without_remark(line);
    let starts_with_wall = squares.trim_start_matches(is_code).starts_with('#');
    if has_pieces(row) {
        let has_walls = starts_with_wall || squares.ends_with('#');
        return has_walls || !has_word(row) && squares.contains(['#', '@', '$']);
    }
    starts_with_wall && row.len() == line.len() && (1..=MAX_TYPOS).contains(&typos)
}

fn is_gibberish(line: &str) -> bool {
    !has_word(line) && Numbered::parse(line).is_none()
}

/// Whether a row has a player, a box or a goal, and not just a full stop or an e-mail address.
pub fn has_pieces(row: &str) -> bool {
    let row = plain_text(row);
    if !has_word(&row) {
        return row.contains(['@', '+', '$', '.']);
    }
    let mut pieces = row.match_indices(['@', '$']);
    pieces.any(|(at, _)| !row[..at].ends_with(char::is_alphanumeric))
}
