//! Reads text packs: XSB, and SOK, which adds run-length rows and stored solutions to it.

use super::contents::{Entry, Pack};
use super::limits::Totals;
use super::xsb_lines::{
    Ahead, Property, bare, look_for_board, property, split_comment, split_line, split_moves,
    unquote,
};

/// A word such as "Dull" is also a list of moves. Longer lines are never taken for words.
const LONGEST_WORD: usize = 12;

#[derive(Default)]
struct XsbReader<'a> {
    pack: Pack,
    totals: Totals,
    /// The latest text line, until what follows shows whether it is a note or a title.
    pending: Option<&'a str>,
    /// Whether the current level's moves have begun. Notes after that are about them.
    among_moves: bool,
    copyright: String,
    /// The first note of the file, which is the pack's title unless a property gives one.
    heading: Option<&'a str>,
}

pub fn read(text: &str) -> Result<Pack, String> {
    let mut reader = XsbReader::default();
    let mut rest = text;
    // No board begins before this byte, so those lines are not searched again.
    let mut text_until = 0;
    let mut after_blank = true;
    while !rest.is_empty() {
        let offset = text.len() - rest.len();
        if offset >= text_until {
            match look_for_board(rest) {
                Ahead::Board(length) => {
                    reader.add_level(rest[..length].trim_end())?;
                    rest = &rest[length..];
                    after_blank = false;
                    continue;
                }
                Ahead::Text(length) => text_until = offset + length,
            }
        }
        let (line, _) = split_line(rest);
        rest = reader.read_text(rest, after_blank)?;
        after_blank = line.trim().is_empty();
    }
    Ok(reader.finish())
}

fn is_before_board(rest: &str) -> bool {
    matches!(
        look_for_board(rest.trim_start_matches('\n')),
        Ahead::Board(_)
    )
}

fn append_line(text: &mut String, line: &str) {
    if !text.is_empty() && !line.is_empty() {
        text.push('\n');
    }
    text.push_str(line);
}

impl<'a> XsbReader<'a> {
    fn add_level(&mut self, rows: &str) -> Result<(), String> {
        let title = self.pending.take().unwrap_or_default().to_owned();
        self.pack.entries.push(Entry {
            title,
            ..self.totals.entry(rows)?
        });
        self.among_moves = false;
        Ok(())
    }

    /// Reads one item that is not a board, and returns the text after it.
    fn read_text(&mut self, text: &'a str, after_blank: bool) -> Result<&'a str, String> {
        let (line, rest) = split_line(text);
        if let Some((key, value)) = property(line) {
            return self.read_property(key, value, line, rest);
        }
        let (moves, after_moves) = split_moves(text);
        if moves.is_empty() {
            self.note(line);
            return Ok(rest);
        }
        let may_be_title =
            after_blank && moves.trim().len() <= LONGEST_WORD && is_before_board(after_moves);
        if self.add_moves(moves, may_be_title)? {
            // The line above was their heading.
            self.pending = None;
        } else {
            for line in moves.lines() {
                self.note(line);
            }
        }
        Ok(after_moves)
    }

    /// Gives `moves` to the last level. Returns false when they turn out to be text.
    fn add_moves(&mut self, moves: &str, must_win: bool) -> Result<bool, String> {
        let Some(entry) = self.pack.entries.last_mut() else {
            return Ok(false);
        };
        let earlier = entry.solutions.len();
        if !self.totals.add_solution(entry, moves)? {
            return Ok(false);
        }
        if must_win
            && !entry.solutions[earlier..]
                .iter()
                .any(|new| entry.par_of(new).is_some())
        {
            entry.solutions.truncate(earlier);
            return Ok(false);
        }
        self.among_moves = true;
        Ok(true)
    }

    /// Returns the text after the property, which may go on for several lines.
    fn read_property(
        &mut self,
        key: Property,
        value: &str,
        line: &'a str,
        rest: &'a str,
    ) -> Result<&'a str, String> {
        if key == Property::Map {
            match serde_json::from_str::<Vec<String>>(value) {
                Ok(rows) => self.add_level(&rows.join("\n"))?,
                Err(_) => self.note(line),
            }
            return Ok(rest);
        }
        self.keep_pending();
        match (key, self.pack.entries.last_mut()) {
            (Property::Solution, _) => {
                let (more, after) = split_moves(rest);
                if self.add_moves(&format!("{value}{more}"), false)? {
                    return Ok(after);
                }
            }
            (Property::Description | Property::Comment, _) => {
                append_line(self.description(), &unquote(value));
                if key == Property::Comment
                    && let Some((comment, after)) = split_comment(rest)
                {
                    append_line(self.description(), comment);
                    return Ok(after);
                }
            }
            (Property::Title, Some(entry)) => entry.title = unquote(value),
            (Property::Author, Some(entry)) => entry.author = unquote(value),
            (Property::Hint, Some(entry)) => entry.hint = unquote(value),
            (Property::Difficulty, Some(entry)) => entry.difficulty = unquote(value),
            (Property::Title | Property::Collection, None) => self.pack.title = unquote(value),
            (Property::Author, None) => self.pack.author = unquote(value),
            (Property::Copyright, None) => self.copyright = unquote(value),
            (Property::CommentEnd, _) => {}
            _ => append_line(self.description(), bare(line)),
        }
        Ok(rest)
    }

    fn description(&mut self) -> &mut String {
        match self.pack.entries.last_mut() {
            Some(entry) => &mut entry.description,
            None => &mut self.pack.description,
        }
    }

    fn note(&mut self, line: &'a str) {
        let line = bare(line);
        let is_ornament = line.chars().all(|c| "#*-_=~ ".contains(c));
        if !is_ornament && !line.starts_with("::") {
            self.keep_pending();
            self.pending = Some(line);
        }
    }

    fn keep_pending(&mut self) {
        let Some(line) = self.pending.take() else {
            return;
        };
        if self.pack.entries.is_empty() && self.pack.description.is_empty() {
            self.heading = Some(line);
        }
        if !self.among_moves {
            append_line(self.description(), line);
        }
    }

    fn finish(mut self) -> Pack {
        self.keep_pending();
        let mut pack = self.pack;
        if let Some(heading) = self.heading
            && pack.title.is_empty()
        {
            pack.title = heading.to_owned();
            let (_, after_heading) = split_line(&pack.description);
            pack.description = after_heading.to_owned();
        }
        if pack.author.is_empty() {
            pack.author = self.copyright;
        }
        pack
    }
}
