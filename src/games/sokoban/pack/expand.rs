//! Writes out a board that may be run-length encoded, such as `5#|#@$.#|2(2#)#`.

use crate::board::notation::{MAX_NESTING, NotationError};
use crate::games::sokoban::level::{LevelError, MAX_SIDE};

/// The longest text of a board that is not too large: every row full, with its line end.
const MAX_BOARD_TEXT: usize = (MAX_SIDE + 1) * (MAX_SIDE + 1);
const TAB_WIDTH: usize = 8;

#[derive(Default)]
pub struct PlainBoard {
    plain: Vec<char>,
    /// The count that waits for a square or a bracket.
    count: Option<usize>,
    brackets: Vec<Bracket>,
}

/// A bracket that is still open.
struct Bracket {
    start: usize,
    times: usize,
}

impl PlainBoard {
    /// Stops as soon as the board is certain to be too large.
    pub fn add_rows(&mut self, rows: &str) -> Result<(), String> {
        for line in rows.lines() {
            let line = line.trim_end();
            for symbol in line.strip_suffix('|').unwrap_or(line).chars() {
                self.add(symbol)?;
            }
            self.add('\n')?;
        }
        if !self.brackets.is_empty() {
            return Err(NotationError::Unbalanced.to_string());
        }
        Ok(())
    }

    /// How many characters have been written out.
    pub fn length(&self) -> usize {
        self.plain.len()
    }

    fn add(&mut self, symbol: char) -> Result<(), String> {
        let count = self.count.take();
        if let Some(digit) = symbol.to_digit(10) {
            let tens = count.unwrap_or(0).saturating_mul(10);
            self.count = Some(tens.saturating_add(digit as usize));
            return Ok(());
        }
        if count == Some(0) || count.is_some() && matches!(symbol, ')' | '\n') {
            return Err("a run-length count must be 1 or more and come before a square".into());
        }
        let start = self.plain.len();
        let times = count.unwrap_or(1);
        match symbol {
            '(' if self.brackets.len() == MAX_NESTING => Err(NotationError::TooDeep.to_string()),
            '(' => {
                self.brackets.push(Bracket { start, times });
                Ok(())
            }
            ')' => match self.brackets.pop() {
                Some(bracket) => self.repeat(bracket.start, bracket.times),
                None => Err(NotationError::Unbalanced.to_string()),
            },
            _ => {
                self.plain.push(if symbol == '|' { '\n' } else { symbol });
                self.repeat(start, times)
            }
        }
    }

    /// Makes everything from `start` on stand there `times` times in all.
    fn repeat(&mut self, start: usize, times: usize) -> Result<(), String> {
        let once = start..self.plain.len();
        if once.len().saturating_mul(times) > MAX_BOARD_TEXT.saturating_sub(start) {
            return Err(LevelError::TooLarge.to_string());
        }
        if !once.is_empty() {
            for _ in 1..times {
                self.plain.extend_from_within(once.clone());
            }
        }
        Ok(())
    }

    /// Undoes what editors and web pages do to rows: tabs, no-break spaces and empty rows around the board.
    pub fn tidy_rows(&self) -> Vec<String> {
        let mut rows: Vec<String> = self
            .plain
            .split(|&symbol| symbol == '\n')
            .map(with_plain_spaces)
            .skip_while(String::is_empty)
            .collect();
        while rows.last().is_some_and(String::is_empty) {
            rows.pop();
        }
        if self.plain.contains(&'\t') {
            remove_margin(&mut rows);
        }
        rows
    }
}

fn with_plain_spaces(row: &[char]) -> String {
    let mut spaced = String::new();
    for &symbol in row {
        match symbol {
            '\t' => spaced += &" ".repeat(TAB_WIDTH - spaced.len() % TAB_WIDTH),
            '\u{a0}' | '-' | '_' => spaced.push(' '),
            _ => spaced.push(symbol),
        }
    }
    spaced.trim_end().to_owned()
}

fn remove_margin(rows: &mut [String]) {
    let indents = rows.iter().filter_map(|row| row.find(|c| c != ' '));
    let margin = indents.min().unwrap_or(0);
    for row in rows {
        row.drain(..margin.min(row.len()));
    }
}
