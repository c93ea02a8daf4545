//! Turns boards and move lists, which may be run-length encoded, into entries within the limits.

use std::sync::Arc;

use super::Entry;
use crate::board::notation::{self, Command, MAX_NESTING, NotationError};
use crate::board::{Direction, Step};
use crate::games::sokoban::level::{Level, LevelError, MAX_SIDE, map_from_rows};

const MAX_LEVELS: usize = 100_000;
const MAX_SQUARES: usize = 20_000_000;
const MAX_STORED_MOVES: usize = 20_000_000;
/// The longest text of a board that is not too large: every row full, with its line end.
const MAX_BOARD_TEXT: usize = (MAX_SIDE + 1) * (MAX_SIDE + 1);
const TAB_WIDTH: usize = 8;

/// What a file has expanded to so far. Its methods fail when the file as a whole passes a limit.
#[derive(Default)]
pub struct Budget {
    levels: usize,
    squares: usize,
    moves: usize,
}

impl Budget {
    /// `rows` are separated by line ends or `|`.
    pub fn entry(&mut self, rows: &str) -> Result<Entry, String> {
        let mut plain = Vec::new();
        let map = expand(rows, &mut plain)
            .and_then(|()| map_from_rows(&tidy_rows(&plain)).map_err(|error| error.to_string()));
        self.levels += 1;
        self.squares += plain
            .len()
            .max(map.as_ref().map_or(0, |map| map.cells().len()));
        if self.levels > MAX_LEVELS {
            return Err("it holds more than the limit of 100,000 levels".into());
        }
        if self.squares > MAX_SQUARES {
            return Err("its levels add up to more than the limit of 20 million squares".into());
        }
        Ok(
            match map.and_then(|map| Level::new(map).map_err(|error| error.to_string())) {
                Ok(level) => Entry::new(Arc::new(level)),
                Err(reason) => Entry::broken(reason, rows),
            },
        )
    }

    /// Adds `lurd` to the entry's solutions. Returns false when it is not a list of moves.
    pub fn add_solution(&mut self, entry: &mut Entry, lurd: &str) -> Result<bool, String> {
        // A count may be split across lines, and `*` marks where a saved game stood.
        let lurd: String = lurd
            .chars()
            .filter(|&c| !c.is_whitespace() && c != '*')
            .collect();
        if !lurd
            .chars()
            .all(|c| "lurdLURD()".contains(c) || c.is_ascii_digit())
        {
            return Ok(false);
        }
        let commands = match notation::parse(&lurd) {
            Ok(commands) if !commands.is_empty() => commands,
            Err(error @ (NotationError::TooLong | NotationError::TooDeep)) => {
                if entry.level.is_ok() {
                    entry.broken_rows = entry.rows().join("\n");
                    entry.level = Err(format!("a stored solution is refused: {error}"));
                }
                return Ok(true);
            }
            _ => return Ok(false),
        };
        self.moves += commands.len();
        if self.moves > MAX_STORED_MOVES {
            return Err("its solutions add up to more than the limit of 20 million steps".into());
        }
        entry
            .solutions
            .push(commands.iter().filter_map(direction_of).collect());
        Ok(true)
    }
}

fn direction_of(command: &Command) -> Option<Direction> {
    match command {
        Command::Step(Step::Move(direction)) => Some(*direction),
        _ => None,
    }
}

/// Writes out counts and groups, and stops as soon as the board is certain to be too large.
fn expand(rows: &str, plain: &mut Vec<char>) -> Result<(), String> {
    let mut groups = Vec::new();
    for line in rows.lines() {
        let line = line.trim_end();
        let mut count: Option<usize> = None;
        for symbol in line.strip_suffix('|').unwrap_or(line).chars().chain(['\n']) {
            if let Some(digit) = symbol.to_digit(10) {
                count = Some(
                    count
                        .unwrap_or(0)
                        .saturating_mul(10)
                        .saturating_add(digit as usize),
                );
                continue;
            }
            let (start, times) = match (symbol, count.take()) {
                (_, Some(0)) | (')' | '\n', Some(_)) => {
                    return Err(
                        "a run-length count must be 1 or more and come before a square".into(),
                    );
                }
                ('(', _) if groups.len() == MAX_NESTING => {
                    return Err(NotationError::TooDeep.to_string());
                }
                ('(', times) => {
                    groups.push((plain.len(), times.unwrap_or(1)));
                    continue;
                }
                (')', None) => groups
                    .pop()
                    .ok_or_else(|| NotationError::Unbalanced.to_string())?,
                (_, times) => {
                    plain.push(if symbol == '|' { '\n' } else { symbol });
                    (plain.len() - 1, times.unwrap_or(1))
                }
            };
            let once = start..plain.len();
            if once.len().saturating_mul(times) > MAX_BOARD_TEXT.saturating_sub(start) {
                return Err(LevelError::TooLarge.to_string());
            }
            if !once.is_empty() {
                (1..times).for_each(|_| plain.extend_from_within(once.clone()));
            }
        }
    }
    if groups.is_empty() {
        Ok(())
    } else {
        Err(NotationError::Unbalanced.to_string())
    }
}

/// Undoes what editors and web pages do to rows: tabs, no-break spaces and empty rows around the board.
fn tidy_rows(plain: &[char]) -> Vec<String> {
    let spaced = |row: &[char]| {
        let mut spaced = String::new();
        for &symbol in row {
            match symbol {
                '\t' => spaced += &" ".repeat(TAB_WIDTH - spaced.len() % TAB_WIDTH),
                '\u{a0}' | '-' | '_' => spaced.push(' '),
                _ => spaced.push(symbol),
            }
        }
        spaced.trim_end().to_owned()
    };
    let mut rows: Vec<String> = plain
        .split(|&c| c == '\n')
        .map(spaced)
        .skip_while(String::is_empty)
        .collect();
    while rows.pop_if(|row| row.is_empty()).is_some() {}
    if plain.contains(&'\t') {
        let margin = rows
            .iter()
            .filter_map(|row| row.find(|c| c != ' '))
            .min()
            .unwrap_or(0);
        rows.iter_mut()
            .for_each(|row| drop(row.drain(..margin.min(row.len()))));
    }
    rows
}
