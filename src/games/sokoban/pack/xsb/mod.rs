//! Text packs: XSB, and SOK, which adds run-length rows and stored solutions to it.

mod boards;
mod headings;
mod line_kind;
mod lines;
mod notes;
mod properties;
mod spacing;
#[cfg(test)]
mod tests;
mod write;

use headings::Layout;
use line_kind::{Kind, map_rows};
use lines::Line;
use notes::{Content, Gap, GapReader, Note};
use properties::{Property, property};
pub use write::write;

use super::contents::{Entry, Pack};
use super::limits::Totals;
use super::numbered::{Numbered, in_quotes};
use super::row::Row;

pub fn read(text: &str, totals: &mut Totals) -> Result<Pack, String> {
    let mut lines = lines::split(text, totals.symbols())?;
    let mut pack = Pack::default();
    let mut gaps = Vec::new();
    let mut gap_start = 0;
    for span in boards::find(&mut lines, totals)? {
        let reader = GapReader::new(pack.entries.last_mut(), lines.get(span.start), totals);
        gaps.push(reader.read(&lines[gap_start..span.start])?);
        gap_start = span.end;
        pack.entries.push(read_board(&lines[span], totals)?);
    }
    let footer = GapReader::new(pack.entries.last_mut(), None, totals).read(&lines[gap_start..])?;
    hand_out_notes(&mut pack, gaps, &footer);
    Ok(pack)
}

fn read_board(board: &[Line], totals: &mut Totals) -> Result<Entry, String> {
    if board[0].kind == Kind::Map
        && let Some((_, value)) = property(board[0].text)
        && let Some(rows) = map_rows(value)
    {
        return totals.entry(Row::all_in(&rows.join("\n")));
    }
    totals.entry(boards::rows(board))
}

/// `gaps` has the one above each board.
fn hand_out_notes(pack: &mut Pack, mut gaps: Vec<Gap>, footer: &Gap) {
    // The top of the file is as good as an empty line.
    if let Some(first) = gaps.first_mut().and_then(|header| header.notes.first_mut()) {
        first.after_blank = true;
    }
    let Some((header, between)) = gaps.split_first() else {
        return;
    };
    let layout = Layout::of(header, between, footer);
    for (index, gap) in gaps.iter().enumerate() {
        let (upper, heading) = gap.notes.split_at(layout.heading_start(gap, index + 1));
        match index.checked_sub(1) {
            Some(above) => take_notes_below(&mut pack.entries[above], upper, &layout),
            None => take_header(pack, upper),
        }
        take_heading(&mut pack.entries[index], heading);
    }
    if let Some(last) = pack.entries.last_mut() {
        take_notes_below(last, &footer.notes, &layout);
    }
}

fn take_header(pack: &mut Pack, notes: &[Note]) {
    let mut copyright = "";
    for note in notes {
        match &note.content {
            Content::Property { key, value, .. } if names_pack(*key) => pack.title = value.clone(),
            Content::Property {
                key: Property::Author,
                value,
                ..
            } => pack.author = value.clone(),
            Content::Property {
                key: Property::Copyright,
                value,
                ..
            } => copyright = value,
            _ => {}
        }
    }
    if pack.author.is_empty() {
        pack.author = copyright.to_owned();
    }
    let is_used = |key| names_pack(key) || matches!(key, Property::Author | Property::Copyright);
    for note in notes.iter().filter(|note| !note.key().is_some_and(is_used)) {
        match note.text() {
            Some(text) if pack.title.is_empty() && pack.description.is_empty() => {
                pack.title = text.to_owned();
            }
            _ => describe(&mut pack.description, note),
        }
    }
}

fn names_pack(key: Property) -> bool {
    matches!(key, Property::Title | Property::Collection)
}

/// The title is the name that follows a bare number, or else the first line, unless a property gives one.
fn take_heading(entry: &mut Entry, notes: &[Note]) {
    let mut texts = notes.iter().filter_map(Note::text).peekable();
    let first = texts.next().unwrap_or_default();
    let is_bare_number = Numbered::parse(first).is_some_and(|numbered| numbered.name.is_empty());
    let is_last = texts.clone().count() == 1;
    let name = texts.next_if(|text| is_bare_number && (is_last || in_quotes(text).is_some()));
    entry.title = name
        .map_or(first, |name| in_quotes(name).unwrap_or(name))
        .to_owned();
    for text in texts {
        append_line(&mut entry.description, text);
    }
    for note in notes.iter().filter(|note| note.key().is_some()) {
        take_note(entry, note);
    }
}

fn take_notes_below(entry: &mut Entry, mut notes: &[Note], layout: &Layout) {
    let has_title = |notes: &[Note]| notes.iter().any(|note| note.key() == Some(Property::Title));
    if let Some((first, rest)) = notes.split_first()
        && let Some(text) = first.text()
        && layout.lines_below
        && entry.title.is_empty()
        && !has_title(rest)
    {
        entry.title = text.to_owned();
        notes = rest;
    }
    // What follows a solution is about the solution and who found it.
    let mut is_among_moves = false;
    let mut titles = 0;
    for note in notes {
        is_among_moves |= note.is_moves();
        titles += usize::from(note.key() == Some(Property::Title));
        // A second title opens a file that has been joined to this one.
        if titles > 1 {
            break;
        }
        match note.key() {
            Some(Property::Title) if entry.title.is_empty() => is_among_moves = false,
            Some(Property::Hint | Property::Difficulty | Property::Description) => {}
            _ if is_among_moves => continue,
            _ => {}
        }
        take_note(entry, note);
    }
}

fn take_note(entry: &mut Entry, note: &Note) {
    let Content::Property { key, value, .. } = &note.content else {
        return describe(&mut entry.description, note);
    };
    match key {
        Property::Title => entry.title = value.clone(),
        Property::Author => entry.author = value.clone(),
        Property::Copyright if entry.author.is_empty() => entry.author = value.clone(),
        Property::Hint => entry.hint = value.clone(),
        Property::Difficulty => entry.difficulty = value.clone(),
        _ => describe(&mut entry.description, note),
    }
}

fn describe(description: &mut String, note: &Note) {
    let line = match &note.content {
        Content::Text { text, .. } => text,
        Content::Property { key, value, line } => match key {
            Property::Description | Property::Comment => value.as_str(),
            Property::Solution => "",
            _ => line,
        },
        Content::Moves => "",
    };
    append_line(description, line);
}

fn append_line(text: &mut String, line: &str) {
    if !text.is_empty() && !line.is_empty() {
        text.push('\n');
    }
    text.push_str(line);
}
