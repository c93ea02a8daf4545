//! Decides which notes between two boards are the heading of the lower one.
//!
//! SOK puts a title line above its board and properties below. Packs that do the opposite do it throughout,
//! so the file as a whole is asked first.

use super::notes::{Gap, Note};
use super::properties::Property;
use crate::games::sokoban::pack::numbered::Numbered;

pub struct Layout {
    /// Whether each `Title:` is above its board.
    titles_above: bool,
    /// Whether the last board has a `Title:` below it.
    ends_with_title: bool,
    /// Whether `Author:` follows a title line that is above the board.
    authors_above: bool,
    /// Whether the line below each board is its title.
    pub lines_below: bool,
}

impl Layout {
    pub fn of(header: &Gap, between: &[Gap], footer: &Gap) -> Self {
        let ends_with_title = has_key(&footer.notes, Property::Title);
        let with_author = between.iter().filter_map(Gap::author_heading).count();
        Self {
            titles_above: !ends_with_title && are_titles_above(header, between),
            ends_with_title,
            authors_above: with_author * 2 > between.len()
                && !has_key(&footer.notes, Property::Author),
            lines_below: are_lines_below(header, between, footer),
        }
    }

    /// The index of the first note in `gap` that belongs to the board below, which has that `number`.
    pub fn heading_start(&self, gap: &Gap, number: usize) -> usize {
        let is_header = number == 1;
        let by_title = gap
            .title_heading()
            .filter(|&start| self.is_title_above(gap, start, is_header));
        let by_author = gap
            .author_heading()
            .filter(|_| self.authors_above || !is_header && !gap.ends_with_blank);
        let by_line = gap
            .title_line()
            .filter(|_| !(self.lines_below && is_header));
        let is_taken = |start: usize| self.lines_below && !is_header && start == 0;
        [by_title, by_author, gap.number_heading(number), by_line]
            .into_iter()
            .flatten()
            .filter(|&start| !is_taken(start))
            .min()
            .unwrap_or(gap.notes.len())
    }

    fn is_title_above(&self, gap: &Gap, start: usize, is_header: bool) -> bool {
        if is_header {
            return self.titles_above;
        }
        if gap.touches_upper(start) {
            return self.titles_above && gap.touches_lower(start);
        }
        let upper_has_title = has_key(&gap.notes[..start], Property::Title);
        self.titles_above || gap.touches_lower(start) && (upper_has_title || !self.ends_with_title)
    }
}

/// For a file whose last board has no `Title:` below it.
fn are_titles_above(header: &Gap, between: &[Gap]) -> bool {
    let Some(start) = header.title_heading() else {
        return false;
    };
    if between.is_empty() {
        return header.touches_lower(start);
    }
    let mut above = 0;
    let mut below = 0;
    for gap in between {
        match gap.title_heading() {
            Some(start) if !gap.touches_upper(start) || gap.touches_lower(start) => above += 1,
            _ if has_key(&gap.notes, Property::Title) => below += 1,
            _ => {}
        }
    }
    above > below
}

fn are_lines_below(header: &Gap, between: &[Gap], footer: &Gap) -> bool {
    let first_has_line_above = header.title_line().is_some();
    let has_line_of_its_own_above = |gap: &&Gap| gap.title_line().is_some_and(|index| index > 0);
    let above = between.iter().filter(has_line_of_its_own_above).count();
    let mut hanging = 0;
    for (gap, lower_number) in between.iter().zip(2..) {
        if gap.has_hanging_line() && gap.number_at(0) != Some(lower_number) {
            hanging += 1;
        }
    }
    if hanging > 2 * above && (footer.has_hanging_line() || !first_has_line_above && hanging > 1) {
        return true;
    }
    // Where the empty lines tell nothing, there must be a line for each board.
    let first_gap = between.first().unwrap_or(footer);
    let starts_with_text = |gap: &Gap| gap.notes.first().is_some_and(|note| note.text().is_some());
    between.iter().chain([footer]).all(starts_with_text)
        && above == 0
        && (!between.is_empty() || footer.notes[0].has_semicolon())
        && (!first_has_line_above || first_gap.number_at(0) == Some(1))
}

fn has_key(notes: &[Note], key: Property) -> bool {
    notes.iter().any(|note| note.key() == Some(key))
}

/// Each heading is given as the index of its first note.
impl Gap<'_> {
    /// Whether no empty line parts the note at `index` from the board above.
    fn touches_upper(&self, index: usize) -> bool {
        !self.notes[..=index].iter().any(|note| note.after_blank)
    }

    fn touches_lower(&self, index: usize) -> bool {
        !self.ends_with_blank && index >= self.last_paragraph()
    }

    fn last_paragraph(&self) -> usize {
        let start = self.notes.iter().rposition(|note| note.after_blank);
        start.unwrap_or(0)
    }

    /// Whether a line of text touches the board above, and not the one below.
    fn has_hanging_line(&self) -> bool {
        self.notes.first().is_some_and(|note| note.text().is_some())
            && self.touches_upper(0)
            && !self.touches_lower(0)
    }

    fn number_at(&self, index: usize) -> Option<usize> {
        let numbered = Numbered::parse(self.notes.get(index)?.text()?)?;
        numbered.is_certain.then_some(numbered.number)
    }

    /// The last note after any moves that passes `test`.
    fn last_index(&self, test: impl Fn(usize) -> bool) -> Option<usize> {
        let mut indices = (0..self.notes.len())
            .rev()
            .take_while(|&index| !self.notes[index].is_moves());
        indices.find(|&index| test(index))
    }

    /// SOK's rule is the last line, if it stands alone or after an empty one. In XSB, a comment that touches
    /// the board is its title too.
    fn title_line(&self) -> Option<usize> {
        let (last, earlier) = self.notes.split_last()?;
        last.text()?;
        let is_title = last.after_blank
            || earlier.last().is_none_or(Note::is_moves)
            || last.has_semicolon() && !self.ends_with_blank;
        is_title.then_some(earlier.len())
    }

    /// From a line such as `Level 2` that has the lower board's `number`, or that opens a last paragraph.
    fn number_heading(&self, number: usize) -> Option<usize> {
        let last_paragraph = self.last_paragraph();
        self.last_index(|index| {
            self.number_at(index).is_some_and(|own| {
                let opens_paragraph =
                    index == last_paragraph && (number == 1 || !self.touches_upper(index));
                own == number || opens_paragraph && (number == 1 || own != number - 1)
            })
        })
    }

    /// From the last `Title:`, with the properties that come just before it.
    fn title_heading(&self) -> Option<usize> {
        let title = self.last_index(|index| self.notes[index].key() == Some(Property::Title))?;
        let is_next_heading =
            |index: usize| self.notes[index].after_blank && self.number_at(index).is_some();
        if (title + 1..self.notes.len()).any(is_next_heading) {
            return None;
        }
        let mut start = title;
        while start > 0 && !self.notes[start].after_blank {
            let joins = self.notes[start - 1].key().is_some_and(|key| {
                matches!(
                    key,
                    Property::Author | Property::Difficulty | Property::Hint
                ) && !has_key(&self.notes[start..], key)
            });
            if !joins {
                break;
            }
            start -= 1;
        }
        Some(start)
    }

    /// A last paragraph of a title line and then `Author:`.
    fn author_heading(&self) -> Option<usize> {
        let start = self.last_paragraph();
        let [title, author, rest @ ..] = &self.notes[start..] else {
            return None;
        };
        let is_heading = title.after_blank
            && title.text().is_some()
            && matches!(author.key(), Some(Property::Author | Property::Copyright))
            && !rest.iter().any(Note::is_moves);
        is_heading.then_some(start)
    }
}
