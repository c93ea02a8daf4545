//! The text between two boards, read into notes without yet asking whose they are.

use super::line_kind::Kind;
use super::lines::Line;
use super::properties::{Property, bare, property, unquote};
use crate::games::sokoban::pack::Entry;
use crate::games::sokoban::pack::limits::Totals;

/// A word such as "Dull" is also a list of moves. Longer lines are never taken for words.
const LONGEST_WORD: usize = 12;

pub enum Content<'a> {
    /// A line of text, without any `;` before it.
    Text { text: &'a str, has_semicolon: bool },
    Property {
        key: Property,
        value: String,
        line: &'a str,
    },
    /// A solution or a saved game on lines of its own. The level has the moves already.
    Moves,
}

pub struct Note<'a> {
    pub content: Content<'a>,
    pub after_blank: bool,
}

impl<'a> Note<'a> {
    pub fn text(&self) -> Option<&'a str> {
        match self.content {
            Content::Text { text, .. } => Some(text),
            _ => None,
        }
    }

    pub fn key(&self) -> Option<Property> {
        match self.content {
            Content::Property { key, .. } => Some(key),
            _ => None,
        }
    }

    pub fn has_semicolon(&self) -> bool {
        matches!(
            self.content,
            Content::Text {
                has_semicolon: true,
                ..
            }
        )
    }

    pub fn is_moves(&self) -> bool {
        matches!(self.content, Content::Moves)
    }
}

/// What stands above the first board, between two, or below the last.
#[derive(Default)]
pub struct Gap<'a> {
    pub notes: Vec<Note<'a>>,
    /// Whether an empty line follows the notes that have been read.
    pub ends_with_blank: bool,
}

pub struct GapReader<'a, 'pack> {
    gap: Gap<'a>,
    /// The level above, which any moves are for.
    upper: Option<&'pack mut Entry>,
    /// The first line of the board below.
    lower: Option<&'pack Line<'a>>,
    totals: &'pack mut Totals,
}

impl<'a, 'pack> GapReader<'a, 'pack> {
    pub fn new(
        upper: Option<&'pack mut Entry>,
        lower: Option<&'pack Line<'a>>,
        totals: &'pack mut Totals,
    ) -> Self {
        Self {
            gap: Gap::default(),
            upper,
            lower,
            totals,
        }
    }

    pub fn read(mut self, mut lines: &[Line<'a>]) -> Result<Gap<'a>, String> {
        while let Some(line) = lines.first() {
            self.gap.ends_with_blank |= line.blanks > 0 || line.starts_file;
            let taken = match property(line.text) {
                Some((key, value)) => self.read_property(key, value, lines)?,
                None => self.read_moves_or_text(lines)?,
            };
            lines = &lines[taken..];
        }
        self.gap.ends_with_blank |= self
            .lower
            .is_none_or(|row| row.blanks > 0 || row.starts_file);
        Ok(self.gap)
    }

    fn push(&mut self, content: Content<'a>) {
        let after_blank = std::mem::take(&mut self.gap.ends_with_blank);
        self.gap.notes.push(Note {
            content,
            after_blank,
        });
    }

    /// Returns how many of the lines it took.
    fn read_property(
        &mut self,
        key: Property,
        value: &str,
        lines: &[Line<'a>],
    ) -> Result<usize, String> {
        let mut value = unquote(value);
        let mut more: &[Line] = &[];
        match key {
            Property::CommentEnd => return Ok(1),
            Property::Comment => {
                let is_inside = |line: &&Line| line.kind == Kind::InComment;
                more = &lines[1..=lines[1..].iter().take_while(is_inside).count()];
                value = format!("{value}\n{}", joined(more).trim_start());
                value = value.trim().to_owned();
            }
            Property::Solution => {
                let is_continued = lines.get(1).is_some_and(|next| next.blanks == 0);
                let moves = leading_moves(if is_continued { &lines[1..] } else { &[] });
                let is_added = self.add_moves(&format!("{value}{}", joined(moves)), false)?;
                if is_added && value.is_empty() {
                    self.push(Content::Moves);
                    return Ok(1 + moves.len());
                }
                if is_added {
                    more = moves;
                }
            }
            _ => {}
        }
        let line = bare(lines[0].text);
        self.push(Content::Property { key, value, line });
        Ok(1 + more.len())
    }

    /// Returns how many of the lines it took.
    fn read_moves_or_text(&mut self, lines: &[Line<'a>]) -> Result<usize, String> {
        let moves = leading_moves(lines);
        if moves.is_empty() {
            self.read_text(lines[0].text);
            return Ok(1);
        }
        let lurd = joined(moves);
        let may_be_title = self.gap.ends_with_blank
            && lurd.trim().len() <= LONGEST_WORD
            && moves.len() == lines.len()
            && self.lower.is_some();
        if self.add_moves(&lurd, may_be_title)? {
            // The line above is their heading.
            if let Some(heading) = self.gap.notes.pop_if(|note| note.text().is_some()) {
                self.gap.ends_with_blank = heading.after_blank;
            }
            self.push(Content::Moves);
        } else {
            for line in moves {
                self.read_text(line.text);
            }
        }
        Ok(moves.len())
    }

    fn read_text(&mut self, line: &'a str) {
        let text = bare(line);
        let is_ornament = text.chars().all(|c| "#*-_=~`–— ".contains(c));
        if is_ornament || text.starts_with("::") {
            self.gap.ends_with_blank = true;
        } else {
            let has_semicolon = line.trim_start().starts_with(';');
            self.push(Content::Text {
                text,
                has_semicolon,
            });
        }
    }

    /// Gives `moves` to the level above. Returns false when they turn out to be text.
    fn add_moves(&mut self, moves: &str, must_win: bool) -> Result<bool, String> {
        let Some(entry) = &mut self.upper else {
            return Ok(false);
        };
        let earlier = entry.solutions.len();
        if !self.totals.add_solution(entry, moves)? {
            return Ok(false);
        }
        let wins = |new: &Vec<_>| entry.par_of(new).is_some();
        if must_win && !entry.solutions[earlier..].iter().any(wins) {
            entry.solutions.truncate(earlier);
            return Ok(false);
        }
        Ok(true)
    }
}

/// The lines of moves that `lines` begin with, up to an empty one.
fn leading_moves<'a, 'text>(lines: &'a [Line<'text>]) -> &'a [Line<'text>] {
    let is_moves = |line: &str| {
        line.contains(|c| "lurdLURD)".contains(c))
            && line
                .chars()
                .all(|c| "lurdLURD()* \t".contains(c) || c.is_ascii_digit())
    };
    let goes_on = |&(index, line): &(usize, &Line)| {
        is_moves(line.text.trim()) && (index == 0 || line.blanks == 0)
    };
    &lines[..lines.iter().enumerate().take_while(goes_on).count()]
}

/// With the empty lines that stood among them.
fn joined(lines: &[Line]) -> String {
    let mut text = String::new();
    for line in lines {
        text += &"\n".repeat(line.blanks);
        text += line.text;
        text.push('\n');
    }
    text
}
