//! What the window opens with.

use super::contests::Contest;
use super::deal::Deal;
use super::packs::PackSource;
use super::replay::RecordText;
use super::workspace::Workspace;
use crate::games::GameKind;
use crate::text::Problems;

pub struct Launch {
    pub workspace: Workspace,
    /// The mistakes in the user's files.
    pub problems: Problems,
    pub start: Start,
    /// Starts a new game.
    pub seed: Option<u64>,
}

pub enum Start {
    /// Whichever game was open last.
    Last,
    Game(GameKind),
    /// A pack and a level's number, or else its first unsolved level.
    Level(PackSource, Option<usize>),
    /// The level of this number, in a game or else in the one that was open last.
    Numbered(Option<GameKind>, usize),
    Replay(RecordText),
    /// The game of a code.
    Dealt(Box<Deal>),
    Contest(Box<Contest>),
}
