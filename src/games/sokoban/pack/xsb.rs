//! Text packs: XSB, and SOK, which adds run-length rows and stored solutions to it.

use super::board::Budget;
use super::xsb_lines::{
    Key, Start, bare, look_for_board, property, quote, split_comment, split_line, split_moves,
    unquote,
};
use super::{Entry, Pack};

/// Solutions are wrapped at this width, as other programs do.
const MOVES_PER_LINE: usize = 70;
/// A word such as "Dull" is also a list of moves. Longer lines are never taken for words.
const LONGEST_WORD: usize = 12;

#[derive(Default)]
struct Reader<'a> {
    pack: Pack,
    budget: Budget,
    /// The latest text line, until what follows shows whether it is a note or a title.
    pending: Option<&'a str>,
    /// Whether the current level's moves have begun. Notes after that are about them.
    among_moves: bool,
    copyright: String,
    /// The first note of the file, which is the pack's title unless a property gives one.
    heading: Option<&'a str>,
}

pub fn read(text: &str) -> Result<Pack, String> {
    let mut reader = Reader::default();
    let (mut rest, mut text_until, mut after_blank) = (text, 0, true);
    while !rest.is_empty() {
        let offset = text.len() - rest.len();
        if offset >= text_until {
            match look_for_board(rest) {
                Start::Board(length) => {
                    reader.add_level(rest[..length].trim_end())?;
                    (rest, after_blank) = (&rest[length..], false);
                    continue;
                }
                Start::Text(length) => text_until = offset + length,
            }
        }
        let is_blank = split_line(rest).0.trim().is_empty();
        rest = reader.read_text(rest, after_blank)?;
        after_blank = is_blank;
    }
    Ok(reader.finish())
}

fn append_line(text: &mut String, line: &str) {
    if !text.is_empty() && !line.is_empty() {
        text.push('\n');
    }
    text.push_str(line);
}

impl<'a> Reader<'a> {
    fn add_level(&mut self, rows: &str) -> Result<(), String> {
        let title = self.pending.take().unwrap_or_default().to_owned();
        self.pack.entries.push(Entry {
            title,
            ..self.budget.entry(rows)?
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
        let may_be_title = after_blank
            && moves.trim().len() <= LONGEST_WORD
            && matches!(
                look_for_board(after_moves.trim_start_matches('\n')),
                Start::Board(_)
            );
        if self.add_moves(moves, may_be_title)? {
            // The line above was their heading.
            self.pending = None;
        } else {
            moves.lines().for_each(|line| self.note(line));
        }
        Ok(after_moves)
    }

    fn add_moves(&mut self, moves: &str, must_win: bool) -> Result<bool, String> {
        let Some(entry) = self.pack.entries.last_mut() else {
            return Ok(false);
        };
        let earlier = if must_win {
            std::mem::take(&mut entry.solutions)
        } else {
            Vec::new()
        };
        let mut added = self.budget.add_solution(entry, moves)?;
        if must_win {
            added &= entry.par().is_some();
            let new = std::mem::replace(&mut entry.solutions, earlier);
            entry.solutions.extend(new.into_iter().filter(|_| added));
        }
        self.among_moves |= added;
        Ok(added)
    }

    fn read_property(
        &mut self,
        key: Key,
        value: &str,
        line: &'a str,
        rest: &'a str,
    ) -> Result<&'a str, String> {
        if key == Key::Map {
            match serde_json::from_str::<Vec<String>>(value) {
                Ok(rows) => self.add_level(&rows.join("\n"))?,
                Err(_) => self.note(line),
            }
            return Ok(rest);
        }
        self.keep_pending();
        match (key, self.pack.entries.last_mut()) {
            (Key::Solution, _) => {
                let (more, after) = split_moves(rest);
                if self.add_moves(&format!("{value}{more}"), false)? {
                    return Ok(after);
                }
            }
            (Key::Description | Key::Comment, _) => {
                append_line(self.description(), &unquote(value));
                if let Some((comment, after)) =
                    (key == Key::Comment).then(|| split_comment(rest)).flatten()
                {
                    append_line(self.description(), comment);
                    return Ok(after);
                }
            }
            (Key::Title, Some(entry)) => entry.title = unquote(value),
            (Key::Author, Some(entry)) => entry.author = unquote(value),
            (Key::Hint, Some(entry)) => entry.hint = unquote(value),
            (Key::Difficulty, Some(entry)) => entry.difficulty = unquote(value),
            (Key::Title | Key::Collection, None) => self.pack.title = unquote(value),
            (Key::Author, None) => self.pack.author = unquote(value),
            (Key::Copyright, None) => self.copyright = unquote(value),
            (Key::CommentEnd, _) => {}
            _ => append_line(self.description(), bare(line)),
        }
        Ok(rest)
    }

    fn description(&mut self) -> &mut String {
        self.pack
            .entries
            .last_mut()
            .map_or(&mut self.pack.description, |entry| &mut entry.description)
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
        if let Some(heading) = self.heading.filter(|_| pack.title.is_empty()) {
            pack.title = heading.to_owned();
            pack.description = split_line(&pack.description).1.to_owned();
        }
        if pack.author.is_empty() {
            pack.author = self.copyright;
        }
        pack
    }
}

/// The pack as plain XSB, with the properties and solutions of SOK.
pub fn write(pack: &Pack) -> String {
    let mut text = String::new();
    write_properties(
        &mut text,
        &[("Title", &pack.title), ("Author", &pack.author)],
        &pack.description,
    );
    for entry in &pack.entries {
        if !text.is_empty() {
            text.push('\n');
        }
        write_board(&mut text, entry);
        let properties = [
            ("Title", &entry.title),
            ("Author", &entry.author),
            ("Difficulty", &entry.difficulty),
            ("Hint", &entry.hint),
        ];
        write_properties(&mut text, &properties, &entry.description);
        for lurd in entry.spelled_solutions() {
            text += "Solution:\n";
            for line in lurd.as_bytes().chunks(MOVES_PER_LINE) {
                text.extend(line.iter().map(|&letter| char::from(letter)).chain(['\n']));
            }
        }
    }
    text
}

fn write_board(text: &mut String, entry: &Entry) {
    let rows = entry.rows();
    let board = rows.join("\n");
    let board = board
        .trim_matches('\n')
        .lines()
        .map(|row| if row.is_empty() { "-" } else { row });
    let board = board.collect::<Vec<_>>().join("\n");
    let reads_back =
        matches!(look_for_board(&board), Start::Board(length) if length == board.len());
    if reads_back && !board.contains('\r') {
        *text += &format!("{board}\n");
    } else {
        // These rows would be taken for text.
        *text += &format!("Map: {}\n", serde_json::Value::from(rows));
    }
}

fn write_properties(text: &mut String, properties: &[(&str, &String)], description: &str) {
    for (name, value) in properties.iter().filter(|(_, value)| !value.is_empty()) {
        *text += &format!("{name}: {}\n", quote(value));
    }
    // Other programs would take a row in a comment for a board.
    let is_prose = |line: &str| {
        property(line).is_none()
            && !line.contains(char::is_control)
            && !line.trim().starts_with(['#', '*'])
    };
    if description.contains('\n')
        && description.trim() == description
        && description.split('\n').all(is_prose)
    {
        *text += &format!("Comment:\n{description}\nComment-End:\n");
    } else if !description.is_empty() {
        *text += &format!("Description: {}\n", quote(description));
    }
}
