//! Steps as text: `llur 3l2(ur) undo tick up-left swap@1,1@4,4 answer:2`.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::direction::Direction;
use super::pos::Pos;
use super::step::Step;
use crate::text::clip;

pub const MAX_STEPS: usize = 10_000_000;
pub const MAX_NESTING: usize = 32;

/// One item of a list of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Instruction {
    Step(Step),
    Undo,
    Redo,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("that is more than the limit of 10 million steps")]
    TooLong,
    #[error("brackets are nested deeper than the limit of {MAX_NESTING}")]
    TooDeep,
    #[error("a bracket has no partner")]
    Unbalanced,
    #[error("a count must be 1 or more and come before a step or a bracket")]
    BadCount,
    #[error(
        "unexpected `{0}`; steps are l, u, r, d, undo, redo, tick or an action such as hammer@2,3"
    )]
    Unexpected(String),
    #[error("`{0}` needs each cell as @column,row")]
    BadCell(String),
    #[error("`answer:` needs the number of an option, from 1, as in answer:2")]
    BadAnswer,
}

enum Token {
    Count(usize),
    Open,
    Close,
    Instruction(Instruction),
}

/// Whether `word` would be read as moves rather than as an action's name.
pub fn reads_as_moves(word: &str) -> bool {
    word.chars()
        .all(|c| c.is_ascii_digit() || Direction::from_letter(c).is_some())
}

pub fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '-'
}

pub fn parse(text: &str) -> Result<Vec<Instruction>, NotationError> {
    // Measuring first keeps `9999999(9999999l)` from allocating anything.
    let mut length = Length(0);
    expand(text, &mut length)?;
    let mut commands = Vec::with_capacity(length.0);
    expand(text, &mut commands)?;
    Ok(commands)
}

/// What counts and brackets are expanded into.
trait Expansion {
    fn length(&self) -> usize;

    fn add(&mut self, command: Instruction);

    /// Makes everything from `start` on stand there `times` times in all.
    fn repeat(&mut self, start: usize, times: usize) -> Result<(), NotationError>;
}

struct Length(usize);

impl Expansion for Length {
    fn length(&self) -> usize {
        self.0
    }

    fn add(&mut self, _command: Instruction) {
        self.0 += 1;
    }

    fn repeat(&mut self, start: usize, times: usize) -> Result<(), NotationError> {
        let once = self.0 - start;
        self.0 = start.saturating_add(once.saturating_mul(times));
        if self.0 > MAX_STEPS {
            return Err(NotationError::TooLong);
        }
        Ok(())
    }
}

impl Expansion for Vec<Instruction> {
    fn length(&self) -> usize {
        self.len()
    }

    fn add(&mut self, command: Instruction) {
        self.push(command);
    }

    fn repeat(&mut self, start: usize, times: usize) -> Result<(), NotationError> {
        let once = start..self.len();
        if !once.is_empty() {
            for _ in 1..times {
                self.extend_from_within(once.clone());
            }
        }
        Ok(())
    }
}

/// A bracket that is still open.
struct Group {
    start: usize,
    times: usize,
}

fn expand(text: &str, expansion: &mut impl Expansion) -> Result<(), NotationError> {
    let mut groups: Vec<Group> = Vec::new();
    let mut pending_count = None;
    tokenize(text, &mut |token| {
        let count = pending_count.take();
        let start = expansion.length();
        let times = count.unwrap_or(1);
        match token {
            Token::Count(0) => return Err(NotationError::BadCount),
            Token::Count(_) | Token::Close if count.is_some() => {
                return Err(NotationError::BadCount);
            }
            Token::Count(n) => pending_count = Some(n),
            Token::Open if groups.len() == MAX_NESTING => return Err(NotationError::TooDeep),
            Token::Open => groups.push(Group { start, times }),
            Token::Close => {
                let group = groups.pop().ok_or(NotationError::Unbalanced)?;
                expansion.repeat(group.start, group.times)?;
            }
            Token::Instruction(command) => {
                expansion.add(command);
                expansion.repeat(start, times)?;
            }
        }
        Ok(())
    })?;
    if pending_count.is_some() {
        return Err(NotationError::BadCount);
    }
    if !groups.is_empty() {
        return Err(NotationError::Unbalanced);
    }
    Ok(())
}

fn tokenize(
    text: &str,
    emit: &mut dyn FnMut(Token) -> Result<(), NotationError>,
) -> Result<(), NotationError> {
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let mut word = take_while(&mut rest, is_word_char);
        if word.is_empty() {
            match first {
                '(' => emit(Token::Open)?,
                ')' => emit(Token::Close)?,
                c if c.is_whitespace() || c == ',' => {}
                c => return Err(NotationError::Unexpected(c.to_string())),
            }
            rest = &rest[first.len_utf8()..];
            continue;
        }
        let is_moves = reads_as_moves(word);
        while let Some(first) = word.chars().next() {
            if first.is_ascii_digit() {
                // A count too large to read is past the limit in any case.
                let count = take_digits(&mut word).parse().unwrap_or(usize::MAX);
                emit(Token::Count(count))?;
            } else if is_moves && let Some(direction) = Direction::from_letter(first) {
                emit(Token::Instruction(Instruction::Step(Step::Move(direction))))?;
                word = &word[1..];
            } else {
                emit(Token::Instruction(read_word(word, &mut rest)?))?;
                break;
            }
        }
    }
    Ok(())
}

fn read_word(word: &str, rest: &mut &str) -> Result<Instruction, NotationError> {
    if word.eq_ignore_ascii_case("answer")
        && let Some(after) = rest.strip_prefix(':')
    {
        *rest = after;
        return match take_digits(rest).parse() {
            Ok(number @ 1..) => Ok(Instruction::Step(Step::Answer(number))),
            _ => Err(NotationError::BadAnswer),
        };
    }
    let mut cells = Vec::new();
    while let Some(after) = rest.strip_prefix('@') {
        *rest = after;
        let cell = take_cell(rest).ok_or_else(|| NotationError::BadCell(clip(word, 40)))?;
        cells.push(cell);
    }
    Ok(match word.to_ascii_lowercase().as_str() {
        "undo" if cells.is_empty() => Instruction::Undo,
        "redo" if cells.is_empty() => Instruction::Redo,
        "tick" if cells.is_empty() => Instruction::Step(Step::Tick),
        _ => Instruction::Step(Step::action(word, cells)),
    })
}

fn take_cell(text: &mut &str) -> Option<Pos> {
    let x = take_digits(text).parse().ok()?;
    *text = text.strip_prefix(',')?;
    let y = take_digits(text).parse().ok()?;
    Some(Pos::from_user(x, y))
}

fn take_digits<'a>(text: &mut &'a str) -> &'a str {
    take_while(text, |c| c.is_ascii_digit())
}

fn take_while<'a>(text: &mut &'a str, keep: impl Fn(char) -> bool) -> &'a str {
    let end = text.find(|c| !keep(c)).unwrap_or(text.len());
    let (taken, rest) = text.split_at(end);
    *text = rest;
    taken
}

/// Like [`parse`], for lists in which `undo` and `redo` have no place.
pub fn parse_steps(text: &str) -> Result<Vec<Step>, NotationError> {
    let step = |command| match command {
        Instruction::Step(step) => Ok(step),
        Instruction::Undo => Err(NotationError::Unexpected("undo".into())),
        Instruction::Redo => Err(NotationError::Unexpected("redo".into())),
    };
    parse(text)?.into_iter().map(step).collect()
}

/// Text that [`parse`] reads back as `steps`.
pub fn write(steps: &[Step]) -> String {
    let are_moves = |a: &Step, b: &Step| matches!((a, b), (Step::Move(_), Step::Move(_)));
    let mut text = String::with_capacity(steps.len());
    for run in steps.chunk_by(|a, b| are_moves(a, b) || a == b) {
        if !text.is_empty() {
            text.push(' ');
        }
        match run {
            [Step::Move(_), ..] => text.extend(
                run.iter()
                    .filter_map(Step::direction)
                    .map(Direction::letter),
            ),
            [word] => text += &word.to_string(),
            _ => text += &format!("{}({})", run.len(), run[0]),
        }
    }
    text
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Step(step) => step.fmt(f),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
        }
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&write(std::slice::from_ref(self)))
    }
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let steps = parse_steps(&String::deserialize(deserializer)?).map_err(de::Error::custom)?;
        let [step] = steps
            .try_into()
            .map_err(|_| de::Error::custom("it is not one step"))?;
        Ok(step)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn spelled(text: &str) -> String {
        parse(text)
            .unwrap()
            .iter()
            .map(Instruction::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn reads_letters_counts_brackets_and_words() {
        assert_eq!(spelled("3L2(ur)"), "l l l u r u r");
        assert_eq!(
            spelled("2(l 2(undo)) 2tick swap@1,1@4,4"),
            "l undo undo l undo undo tick tick swap@1,1@4,4"
        );
    }

    #[test]
    fn limits_hold_from_both_sides() {
        let nested = |depth: usize| format!("{}l{}", "(".repeat(depth), ")".repeat(depth));
        assert_eq!(spelled(&nested(32)), "l");
        assert_eq!(parse(&nested(33)), Err(NotationError::TooDeep));
        assert_eq!(parse("1000(10000l)").unwrap().len(), MAX_STEPS);
        assert_eq!(parse("1000(10000l)r"), Err(NotationError::TooLong));
        assert_eq!(
            parse("99999999999999999999999(99999l)"),
            Err(NotationError::TooLong)
        );
        assert_eq!(parse("99999999999999999999999()"), Ok(vec![]));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn whatever_parses_is_written_back_the_same(text in "([lurdL1-3() @,é]|tick|zap@1,2|answer:2|up-left){0,12}") {
            if let Ok(steps) = parse_steps(&text) {
                prop_assert_eq!(parse_steps(&write(&steps)), Ok(steps));
            }
        }
    }
}
