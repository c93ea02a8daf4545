//! Finds the boards among the lines of a text pack.
//!
//! Rows that make a level are taken as they are. Only a board that does not load reaches out for the lines
//! around it, so that it is counted once and its fault can be named.

use std::ops::Range;

use super::line_kind::{Kind, has_pieces};
use super::lines::{self, Line};
use super::spacing::close_spacing;
use crate::games::sokoban::Symbols;
use crate::games::sokoban::pack::limits::Totals;
use crate::games::sokoban::pack::numbered::Numbered;
use crate::games::sokoban::pack::row::{Row, has_word, is_floor, plain_text, without_remark};

/// A wall, one row and a wall.
const ROWS_OF_FRAME: usize = 3;

/// Indices of lines.
pub type Span = Range<usize>;

pub fn find(lines: &mut [Line], totals: &mut Totals) -> Result<Vec<Span>, String> {
    close_spacing(lines);
    let mut finder = Finder {
        lines,
        totals,
        spans: Vec::new(),
    };
    let touches = |upper: &Line, lower: &Line| {
        upper.kind.may_be_row() && lower.kind.may_be_row() && lower.blanks == 0
    };
    let mut start = 0;
    for block in lines.chunk_by(touches) {
        let span = start..start + block.len();
        start = span.end;
        if block[0].kind == Kind::Map {
            finder.spans.push(span);
        } else if block[0].kind.may_be_row() {
            for part in split_between_players(lines, span) {
                finder.add_part(part)?;
            }
        }
    }
    let mut boards = finder.spans;
    boards.retain(|span| is_board(&lines[span.clone()]));
    Ok(boards)
}

/// Whether `text` is read as one board and nothing else, wherever it stands between empty lines.
pub fn is_one_board(text: &str, symbols: &Symbols) -> bool {
    let Ok(mut lines) = lines::split(text, symbols) else {
        return false;
    };
    let is_untouched = rows(&lines).map(|row| row.text).eq(text.lines());
    let stands_alone = lines.len() > 1 || text.trim_end_matches('|').contains('|');
    let whole = 0..lines.len();
    is_untouched
        && stands_alone
        && lines.iter().all(|line| line.kind.may_be_row())
        && find(&mut lines, &mut Totals::new(symbols)).is_ok_and(|boards| boards == [whole])
}

/// A board's rows, without any comments among them.
pub fn rows<'a>(board: &[Line<'a>]) -> impl Iterator<Item = Row<'a>> + Clone {
    let is_comment =
        |line: &Line| line.kind == Kind::Text && line.text.trim_start().starts_with(';');
    board
        .iter()
        .filter(move |line| !is_comment(line))
        .map(Line::row)
}

struct Finder<'a, 'text> {
    lines: &'a [Line<'text>],
    totals: &'a mut Totals,
    /// Boards, and ornaments that a later board may yet need.
    spans: Vec<Span>,
}

impl Finder<'_, '_> {
    /// `part` is a run of lines with one board at most that has a player.
    fn add_part(&mut self, part: Span) -> Result<(), String> {
        if let Some(core) = core_of(self.lines, part.clone())
            && core != part
            && self.loads(core.clone())?
        {
            self.add_trimmed(part.start..core.start)?;
            self.spans.push(core.clone());
            return self.add_trimmed(core.end..part.end);
        }
        self.add_trimmed(part)
    }

    fn add_trimmed(&mut self, part: Span) -> Result<(), String> {
        let Some(span) = trimmed(self.lines, part) else {
            return Ok(());
        };
        if let Some(upper) = self.spans.last().cloned()
            && self.are_halves(upper.clone(), span.clone())?
        {
            self.spans.pop();
            self.spans.push(upper.start..span.end);
        } else {
            self.spans.push(span);
        }
        Ok(())
    }

    /// Whether one empty line, or one line of text, has cut a level in two.
    fn are_halves(&mut self, upper: Span, lower: Span) -> Result<bool, String> {
        let (above, below) = (&self.lines[upper.clone()], &self.lines[lower.clone()]);
        let blanks: usize = self.lines[upper.end..=lower.start]
            .iter()
            .map(|line| line.blanks)
            .sum();
        let is_near = lower.start - upper.end + blanks == 1 && above[0].kind != Kind::Map;
        let with_player = match (has_player(above), has_player(below)) {
            (true, false) if is_near => upper,
            (false, true) if is_near => lower,
            _ => return Ok(false),
        };
        let both = rows(above).chain(rows(below));
        Ok(!self.loads(with_player)? && self.totals.would_load(both)?)
    }

    fn loads(&mut self, span: Span) -> Result<bool, String> {
        self.totals.would_load(rows(&self.lines[span]))
    }
}

/// Parts boards that touch, or that have only a ruled line or a heading between them.
fn split_between_players(lines: &[Line], block: Span) -> Vec<Span> {
    let players: Vec<usize> = block
        .clone()
        .filter(|&index| is_players_row(&lines[index]))
        .collect();
    let mut parts = Vec::new();
    let mut start = block.start;
    for pair in players.windows(2) {
        if let Some(joint) = joint_in(lines, pair[0] + 1..pair[1] + 1) {
            parts.push(start..joint);
            start = joint;
        }
    }
    parts.push(start..block.end);
    parts
}

/// The line of `span` that most likely follows the end of a board.
fn joint_in(lines: &[Line], span: Span) -> Option<usize> {
    let last = |is_joint: fn(&Line) -> bool| span.clone().rfind(|&index| is_joint(&lines[index]));
    let walls_meet = |&index: &usize| ends_solid(&lines[index - 1]) && starts_solid(&lines[index]);
    last(|line| line.starts_file)
        .or_else(|| last(may_part_boards))
        .or_else(|| span.clone().find(walls_meet))
}

/// A ruled line or a heading.
fn may_part_boards(line: &Line) -> bool {
    let is_row_with_typo = line.kind == Kind::Flawed && has_pieces(&line.sketch);
    !line.kind.is_walled() && !is_row_with_typo && !is_players_row(line)
}

/// The rows around the player, from wall to wall, up to any line that may be text.
fn core_of(lines: &[Line], part: Span) -> Option<Span> {
    let player = part.clone().find(|&index| is_players_row(&lines[index]))?;
    let is_firm = |&index: &usize| lines[index].kind.is_row();
    let is_walled = |&index: &usize| lines[index].kind.is_walled();
    let upward = (part.start..=player).rev().take_while(is_firm);
    let downward = (player..part.end).take_while(is_firm);
    let first = upward.filter(is_walled).last()?;
    let last = downward.filter(is_walled).last()?;
    Some(first..last + 1)
}

/// `part` without the lines at its ends that are more likely text than rows. `None` if all are.
fn trimmed(lines: &[Line], part: Span) -> Option<Span> {
    let is_sure = |&index: &usize| {
        let line = &lines[index];
        line.kind.is_walled() || line.kind == Kind::Flawed && has_pieces(&line.sketch)
    };
    let mut first = part.clone().find(is_sure)?;
    let mut last = part.clone().rfind(is_sure)?;
    while first > part.start && may_be_outer_row(&lines[first - 1]) && !starts_solid(&lines[first])
    {
        first -= 1;
    }
    while last + 1 < part.end && may_be_outer_row(&lines[last + 1]) && !ends_solid(&lines[last]) {
        last += 1;
    }
    Some(first..last + 1)
}

fn may_be_outer_row(line: &Line) -> bool {
    let row = plain_text(&line.sketch);
    let is_numbered = Numbered::parse(&line.sketch).is_some();
    let is_wordy = has_word(&row);
    let has_wall_at_end = row.trim().starts_with('#') || row.trim().ends_with('#');
    match row.matches('#').count() {
        0 => !is_numbered && !is_wordy && has_pieces(&row),
        1 => !is_numbered && (!is_wordy || has_wall_at_end),
        _ => !is_numbered || !is_wordy,
    }
}

fn is_board(lines: &[Line]) -> bool {
    if lines[0].kind == Kind::Map {
        return true;
    }
    let has_many_rows = lines.len() > 1 || lines[0].sketch.contains('|');
    if lines.iter().all(|line| line.kind.is_clean()) {
        // A lone `########` or `* * *` is an ornament.
        let has_closed_row = lines.iter().any(|line| line.kind == Kind::Closed);
        return has_closed_row && (has_many_rows || lines[0].sketch.contains(['@', '+']));
    }
    // So is a heading in a frame of walls.
    let is_filled = lines
        .iter()
        .any(|line| has_pieces(without_remark(&line.sketch)));
    let has_outer_wall = lines.iter().any(|line| {
        let row = plain_text(&line.sketch);
        row.contains("###") || row.contains("#|")
    });
    let drawn_rows = lines.iter().filter(|line| is_drawn(line)).count();
    let is_drawing = drawn_rows == lines.len() && drawn_rows > ROWS_OF_FRAME;
    let has_walls = drawn_rows * 2 > lines.len() && (has_outer_wall || drawn_rows >= ROWS_OF_FRAME);
    // Tags such as `[code]` can make text of a small board's first and last rows.
    let has_sure_row = lines
        .iter()
        .any(|line| line.kind == Kind::Closed && is_players_row(line));
    is_drawing || is_filled && has_many_rows && (has_walls || has_outer_wall && has_sure_row)
}

/// Unlike a `# comment` in a script, or the bytes of a picture.
fn is_drawn(line: &Line) -> bool {
    let row = plain_text(without_remark(&line.sketch));
    let is_binary = row.contains(|c: char| c.is_control() && !is_floor(c));
    match row.matches('#').count() {
        0 => false,
        1 => !is_binary && !has_word(&line.sketch),
        _ => !is_binary && (!has_word(&row) || has_pieces(&row)),
    }
}

fn has_player(lines: &[Line]) -> bool {
    lines.iter().any(is_players_row)
}

fn is_players_row(line: &Line) -> bool {
    let symbols: &[char] = match line.kind {
        Kind::Closed | Kind::Open => &['@', '+', 'p', 'P'],
        Kind::Flawed | Kind::Inner => &['@', '+'],
        _ => return false,
    };
    plain_text(without_remark(&line.sketch)).contains(symbols)
}

/// Whether the line's first row is one unbroken wall, which needs nothing above it.
fn starts_solid(line: &Line) -> bool {
    sure_part(line).split('|').next().is_some_and(is_solid)
}

fn ends_solid(line: &Line) -> bool {
    let rows = sure_part(line).trim_end().trim_end_matches('|');
    rows.rsplit('|').next().is_some_and(is_solid)
}

/// Without a remark, unless that may be a typo.
fn sure_part<'a>(line: &'a Line) -> &'a str {
    if line.kind.is_clean() {
        without_remark(&line.sketch)
    } else {
        &line.sketch
    }
}

fn is_solid(row: &str) -> bool {
    let row = plain_text(row);
    let wall = row.trim_matches(|c: char| is_floor(c) || c.is_ascii_digit());
    !wall.is_empty() && wall.chars().all(|c| c == '#')
}
