//! Writes text packs so that they read back the same, here and in other programs.

use super::boards::is_one_board;
use super::properties::{property, quote, to_json};
use crate::games::sokoban::Symbols;
use crate::games::sokoban::level::symbols_of;
use crate::games::sokoban::pack::{Entry, Pack};

/// Solutions are wrapped at this width, as other programs do.
const MOVES_PER_LINE: usize = 70;

/// The pack as plain XSB, with the properties and solutions of SOK.
pub fn write(pack: &Pack) -> String {
    let mut text = String::new();
    write_properties(
        &mut text,
        &[("Title", &pack.title), ("Author", &pack.author)],
        &pack.description,
    );
    let mut follows_broken = false;
    for entry in &pack.entries {
        if !text.is_empty() {
            text.push('\n');
        }
        // One empty line between two broken boards could be a slip within one.
        if follows_broken && entry.level.is_err() {
            text.push('\n');
        }
        follows_broken = entry.level.is_err();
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
                text += &String::from_utf8_lossy(line);
                text.push('\n');
            }
        }
    }
    text
}

fn write_board(text: &mut String, entry: &Entry) {
    let rows = entry.rows();
    let joined = rows.join("\n");
    // An empty line would end the board.
    let lines: Vec<&str> = joined
        .trim_matches('\n')
        .lines()
        .map(|row| if row.is_empty() { "-" } else { row })
        .collect();
    let board = lines.join("\n");
    let symbols = entry
        .level
        .as_ref()
        .map_or(Symbols::NONE, |level| symbols_of(level.map()));
    if is_one_board(&board, &symbols) && !board.contains('\r') {
        *text += &format!("{board}\n");
    } else {
        // These rows would be taken for text.
        *text += &format!("Map: {}\n", to_json(rows));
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
            && !line.contains('\u{feff}')
            && (line.is_empty() || !line.trim().is_empty())
            && !line.trim().starts_with(['#', '*', '>'])
    };
    let fits_comment = description.trim() == description && description.split('\n').all(is_prose);
    if description.contains('\n') && fits_comment {
        *text += &format!("Comment:\n{description}\nComment-End:\n");
    } else if !description.is_empty() {
        *text += &format!("Description: {}\n", quote(description));
    }
}
