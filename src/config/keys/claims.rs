//! Which presses a key in the config, or in a mod, asks for on a layout.

use super::bindings::Bindings;
use super::command::Command;
use super::key::Key;
use super::layout::{Layout, Stroke};

/// These four are known by their letters, so they do not go by place while all of them are bound.
const VI_KEYS: [(Command, char); 4] = [
    (Command::Left, 'H'),
    (Command::Down, 'J'),
    (Command::Up, 'K'),
    (Command::Right, 'L'),
];

/// How a press answers to a key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Match {
    /// It is the easiest way to type the key's symbol.
    Symbol,
    /// It is where a US keyboard has the key, which is what a move's key means.
    Place,
    /// The layout lacks the symbol, and this is where a US keyboard has it.
    Borrowed,
    /// One more way, for as long as nothing else wants the press.
    Spare,
}

pub struct Claim {
    pub stroke: Stroke,
    pub by: Match,
}

/// Of two claims to one press, the earlier rank has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    ChosenSymbol,
    ChosenPlace,
    /// Before the symbols, so that WASD stays a cross.
    DefaultPlace,
    DefaultSymbol,
    DefaultBorrowed,
    Spare,
}

impl Claim {
    /// `is_default` is false for a key that the player chose.
    pub fn rank(&self, is_default: bool) -> Rank {
        match self.by {
            Match::Spare => Rank::Spare,
            Match::Symbol if is_default => Rank::DefaultSymbol,
            Match::Symbol => Rank::ChosenSymbol,
            Match::Place if is_default => Rank::DefaultPlace,
            Match::Borrowed if is_default => Rank::DefaultBorrowed,
            Match::Place | Match::Borrowed => Rank::ChosenPlace,
        }
    }

    /// What to call the press, for the player.
    pub fn name(&self, key: &Key, layout: &Layout) -> Option<Key> {
        if layout.strokes_for(key).contains(&self.stroke) {
            return Some(key.clone());
        }
        layout.key_for(&self.stroke)
    }
}

/// Where a US keyboard has `key`.
pub fn us_stroke(key: &Key) -> Option<Stroke> {
    Layout::us().strokes_for(key).into_iter().next()
}

pub fn by_symbol(key: &Key, layout: &Layout) -> Vec<Claim> {
    let mut claims = Vec::new();
    for stroke in layout.strokes_for(key) {
        let by = if claims.is_empty() {
            Match::Symbol
        } else {
            Match::Spare
        };
        claims.push(Claim { stroke, by });
    }
    if let Some(stroke) = us_stroke(key) {
        if claims.is_empty() {
            let by = Match::Borrowed;
            claims.push(Claim { stroke, by });
        } else if !layout.is_ascii_at(&stroke.place) {
            let by = Match::Spare;
            claims.push(Claim { stroke, by });
        }
    }
    claims
}

pub fn of_binding(command: Command, key: &Key, bindings: &Bindings, layout: &Layout) -> Vec<Claim> {
    let is_move = command.heading().is_some();
    if !is_move || !Layout::us().has(&key.name) || is_vi_key(command, key, bindings) {
        return by_symbol(key, layout);
    }
    let is_letter = key.symbol().is_some_and(char::is_alphabetic);
    let mut claims = if is_letter {
        Vec::new()
    } else {
        by_symbol(key, layout)
    };
    claims.push(Claim {
        stroke: Stroke::at(key),
        by: Match::Place,
    });
    claims
}

fn is_vi_key(command: Command, key: &Key, bindings: &Bindings) -> bool {
    let is = |key: &Key, letter: char| key.to_string() == letter.to_string();
    let is_bound = |&(command, letter): &(Command, char)| {
        bindings.of(command).iter().any(|key| is(key, letter))
    };
    let is_this =
        |&(its_command, letter): &(Command, char)| its_command == command && is(key, letter);
    VI_KEYS.iter().any(is_this) && VI_KEYS.iter().all(is_bound)
}
