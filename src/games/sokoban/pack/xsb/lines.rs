//! Splits a text pack into lines, and undoes what e-mail and joining files have done to them.

use std::borrow::Cow;

use super::line_kind::Kind;
use super::properties::{Property, property};
use crate::games::sokoban::pack::row::{Origin, Row, masked};
use crate::games::sokoban::symbols::{Symbols, plain};

const MAX_LINES: usize = 5_000_000;
const BOM: char = '\u{feff}';

/// A line that is not empty.
pub struct Line<'a> {
    pub text: &'a str,
    /// The text with floor for mods' symbols, by which boards are found.
    pub sketch: Cow<'a, str>,
    pub kind: Kind,
    /// How many empty lines are above it.
    pub blanks: usize,
    /// Whether it was the first of a file that has been joined to another.
    pub starts_file: bool,
    pub origin: Origin,
}

impl<'a> Line<'a> {
    pub fn row(&self) -> Row<'a> {
        Row {
            text: self.text,
            origin: self.origin,
        }
    }
}

pub fn split<'a>(text: &'a str, symbols: &Symbols) -> Result<Vec<Line<'a>>, String> {
    if text.lines().count() + text.matches(BOM).count() > MAX_LINES {
        return Err("it has more than the limit of 5 million lines".into());
    }
    let mut lines = Vec::new();
    let mut blanks = 0;
    for (number, whole) in (1..).zip(Unquoted::new(text)) {
        let origin = Origin::Line {
            number,
            skipped: whole.skipped,
        };
        let lines_before = lines.len();
        for (index, part) in parts_of(whole.text, symbols).enumerate() {
            if part.chars().all(is_blank) {
                continue;
            }
            let sketch = masked(part, symbols);
            lines.push(Line {
                text: part,
                kind: Kind::of(part, &sketch),
                sketch,
                blanks: std::mem::take(&mut blanks),
                starts_file: index > 0,
                origin,
            });
        }
        if lines.len() == lines_before {
            blanks += 1;
        }
    }
    mark_comments(&mut lines);
    Ok(lines)
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || plain(c).is_none()
}

/// A file that has no last line end runs into the byte-order mark of the next. Among the pieces of a row, a
/// mark is only a slip.
fn parts_of<'a>(line: &'a str, symbols: &Symbols) -> impl Iterator<Item = &'a str> + use<'a> {
    let is_slip = line.trim_start_matches(BOM).contains(BOM)
        && Kind::of(line, &masked(line, symbols)) == Kind::Closed
        && line.contains(['@', '$', '.', '+']);
    line.splitn(if is_slip { 1 } else { usize::MAX }, BOM)
}

/// Nothing between `Comment:` and `Comment-End:` is a board.
fn mark_comments(lines: &mut [Line]) {
    let mut opening = None;
    for index in 0..lines.len() {
        match property(lines[index].text) {
            Some((Property::Comment, _)) => opening = Some(index),
            Some((Property::CommentEnd, _)) => {
                let first = opening.take().map_or(index, |opening| opening + 1);
                for line in &mut lines[first..index] {
                    line.kind = Kind::InComment;
                }
            }
            _ => {}
        }
    }
}

/// The lines of a text, without the `>` marks of any quotation that has walls in it.
struct Unquoted<'a> {
    lines: std::str::Lines<'a>,
    /// Of the quotation that the last line was in.
    quotation: Option<Quotation>,
}

#[derive(Clone, Copy)]
struct Quotation {
    has_walls: bool,
    /// Whether a space follows the marks. Where none does, a space is a floor.
    is_spaced: bool,
}

struct UnquotedLine<'a> {
    text: &'a str,
    skipped: usize,
}

/// What follows the last `>` of a line that begins with some.
fn after_marks(line: &str) -> Option<&str> {
    let content = line.trim_start_matches(|c: char| c == '>' || is_blank(c));
    let last_mark = line[..line.len() - content.len()].rfind('>')?;
    Some(&line[last_mark + 1..])
}

impl Quotation {
    fn starting<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let mut with_walls = lines
            .map_while(after_marks)
            .filter(|line| line.contains('#'))
            .peekable();
        Self {
            has_walls: with_walls.peek().is_some(),
            is_spaced: with_walls.all(|line| line.starts_with(char::is_whitespace)),
        }
    }
}

impl<'a> Unquoted<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            lines: text.lines(),
            quotation: None,
        }
    }

    fn unquote(&mut self, line: &'a str) -> &'a str {
        let Some(content) = after_marks(line) else {
            self.quotation = None;
            return line;
        };
        let from_here = std::iter::once(line).chain(self.lines.clone());
        let quotation = self
            .quotation
            .get_or_insert_with(|| Quotation::starting(from_here));
        match content.strip_prefix(char::is_whitespace) {
            _ if !quotation.has_walls => line,
            Some(unspaced) if quotation.is_spaced => unspaced,
            _ => content,
        }
    }
}

impl<'a> Iterator for Unquoted<'a> {
    type Item = UnquotedLine<'a>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.lines.next()?;
        let text = self.unquote(line);
        let skipped = line[..line.len() - text.len()].chars().count();
        Some(UnquotedLine { text, skipped })
    }
}
