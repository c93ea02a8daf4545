//! Steps as text: `llur 3l2(ur) undo tick swap@1,1@4,4`.

use std::fmt;

use super::{Direction, Pos, Step};
use crate::text::clip;

pub const MAX_STEPS: usize = 10_000_000;
pub const MAX_NESTING: usize = 32;

/// One item of a list of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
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
}

enum Token {
    Count(usize),
    Open,
    Close,
    Command(Command),
}

/// Whether `word` would be read as moves rather than as an action's name.
pub fn reads_as_moves(word: &str) -> bool {
    word.chars()
        .all(|c| c.is_ascii_digit() || Direction::from_letter(c).is_some())
}

pub fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '-'
}

pub fn parse(text: &str) -> Result<Vec<Command>, NotationError> {
    // Measuring first keeps `9999999(9999999l)` from allocating anything.
    let mut length = 0_usize;
    walk(text, &mut |_, group_start, times| {
        let start = group_start.unwrap_or(length);
        let once = if group_start.is_some() {
            length - start
        } else {
            1
        };
        length = start.saturating_add(once.saturating_mul(times));
        if length > MAX_STEPS {
            Err(NotationError::TooLong)
        } else {
            Ok(length)
        }
    })?;
    let mut commands = Vec::with_capacity(length);
    walk(text, &mut |command, group_start, times| {
        let once = group_start.unwrap_or(commands.len());
        commands.extend(command);
        let once = once..commands.len();
        if !once.is_empty() {
            (1..times).for_each(|_| commands.extend_from_within(once.clone()));
        }
        Ok(commands.len())
    })?;
    Ok(commands)
}

/// Is given a command, or else where a finished group began, and how often to have it. Returns the new length.
type Repeat<'a> =
    dyn FnMut(Option<Command>, Option<usize>, usize) -> Result<usize, NotationError> + 'a;

fn walk(text: &str, repeat: &mut Repeat) -> Result<(), NotationError> {
    let mut groups: Vec<(usize, usize)> = Vec::new();
    let (mut count, mut length) = (None, 0);
    tokenize(text, &mut |token| {
        match (token, count.take()) {
            (Token::Count(0), _) | (Token::Count(_) | Token::Close, Some(_)) => {
                return Err(NotationError::BadCount);
            }
            (Token::Count(n), None) => count = Some(n),
            (Token::Open, _) if groups.len() == MAX_NESTING => return Err(NotationError::TooDeep),
            (Token::Open, times) => groups.push((length, times.unwrap_or(1))),
            (Token::Close, None) => {
                let (start, times) = groups.pop().ok_or(NotationError::Unbalanced)?;
                length = repeat(None, Some(start), times)?;
            }
            (Token::Command(command), times) => {
                length = repeat(Some(command), None, times.unwrap_or(1))?
            }
        }
        Ok(())
    })?;
    match (count, groups.is_empty()) {
        (Some(_), _) => Err(NotationError::BadCount),
        (_, false) => Err(NotationError::Unbalanced),
        _ => Ok(()),
    }
}

fn tokenize(
    text: &str,
    emit: &mut dyn FnMut(Token) -> Result<(), NotationError>,
) -> Result<(), NotationError> {
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let (mut word, after) = split_while(rest, is_word_char);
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
        rest = after;
        let is_moves = reads_as_moves(word);
        while let Some(first) = word.chars().next() {
            if first.is_ascii_digit() {
                let digits;
                (digits, word) = split_while(word, |c| c.is_ascii_digit());
                emit(Token::Count(digits.parse().unwrap_or(usize::MAX)))?;
            } else if let (true, Some(direction)) = (is_moves, Direction::from_letter(first)) {
                emit(Token::Command(Command::Step(Step::Move(direction))))?;
                word = &word[1..];
            } else {
                emit(Token::Command(read_word(word, &mut rest)?))?;
                break;
            }
        }
    }
    Ok(())
}

fn read_word(word: &str, rest: &mut &str) -> Result<Command, NotationError> {
    let mut cells = Vec::new();
    while let Some(after) = rest.strip_prefix('@') {
        let (x, after) = split_while(after, |c| c.is_ascii_digit());
        let (y, after) = split_while(after.strip_prefix(',').unwrap_or(""), |c| {
            c.is_ascii_digit()
        });
        let (Ok(x), Ok(y)) = (x.parse(), y.parse()) else {
            return Err(NotationError::BadCell(clip(word, 40)));
        };
        cells.push(Pos::from_user(x, y));
        *rest = after;
    }
    Ok(match word.to_ascii_lowercase().as_str() {
        "undo" if cells.is_empty() => Command::Undo,
        "redo" if cells.is_empty() => Command::Redo,
        "tick" if cells.is_empty() => Command::Step(Step::Tick),
        _ => Command::Step(Step::action(word, cells)),
    })
}

fn split_while(text: &str, keep: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !keep(c)).unwrap_or(text.len()))
}

/// Like [`parse`], for lists in which `undo` and `redo` have no place.
pub fn parse_steps(text: &str) -> Result<Vec<Step>, NotationError> {
    let step = |command| match command {
        Command::Step(step) => Ok(step),
        Command::Undo => Err(NotationError::Unexpected("undo".into())),
        Command::Redo => Err(NotationError::Unexpected("redo".into())),
    };
    parse(text)?.into_iter().map(step).collect()
}

/// Text that [`parse`] reads back as `steps`.
pub fn write(steps: &[Step]) -> String {
    let mut text = String::with_capacity(steps.len());
    for run in steps.chunk_by(|a, b| a == b || matches!((a, b), (Step::Move(_), Step::Move(_)))) {
        if !text.is_empty() {
            text.push(' ');
        }
        match run {
            [Step::Move(_), ..] => text.extend(run.iter().filter_map(|step| match step {
                Step::Move(direction) => Some(direction.letter()),
                _ => None,
            })),
            [word] => text += &word.to_string(),
            _ => text += &format!("{}({})", run.len(), run[0]),
        }
    }
    text
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Move(direction) => write!(f, "{}", direction.letter()),
            Self::Tick => f.write_str("tick"),
            Self::Action(call) => {
                f.write_str(&call.name)?;
                call.cells.iter().try_for_each(|cell| write!(f, "@{cell}"))
            }
        }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Step(step) => step.fmt(f),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
        }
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
            .map(Command::to_string)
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
        fn whatever_parses_is_written_back_the_same(text in "([lurdL1-3() @,é]|tick|zap@1,2){0,12}") {
            if let Ok(steps) = parse_steps(&text) {
                prop_assert_eq!(parse_steps(&write(&steps)), Ok(steps));
            }
        }
    }
}
