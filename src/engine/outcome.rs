//! How trying a step can turn out.

use super::notice::Notice;

/// Whether a step, or a part of one, was possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Attempt {
    Made,
    Refused(Refusal),
}

/// A step, as someone who watches it learns of it.
#[derive(Debug)]
pub enum Outcome<S, E> {
    Stepped {
        state: S,
        events: E,
        notices: Vec<Notice>,
    },
    Refused {
        why: Refusal,
        notices: Vec<Notice>,
    },
}

/// A step that was tried at the end of a history.
pub struct Played<E> {
    pub events: Result<E, Refusal>,
    pub notices: Vec<Notice>,
}

/// A state that no step led to, and what the mods said on the way.
pub struct Reached<S> {
    pub state: S,
    pub notices: Vec<Notice>,
}

/// Why a step was impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("nothing can slide that way")]
    NothingSlides,
    #[error("this board has no such direction")]
    NoSuchDirection,
    #[error("a question is waiting for its answer")]
    QuestionIsOpen,
    #[error("there is no such option to choose")]
    NoSuchOption,
    #[error("a wall is in the way")]
    Wall,
    #[error("there is a wall behind the box")]
    WallBehindBox,
    #[error("there is another box behind the box")]
    BoxBehindBox,
    #[error("a mod forbids that move")]
    Vetoed,
    #[error("that action is not available")]
    ActionUnavailable,
    #[error("that action does not work there")]
    ActionRefused,
    #[error("there is nothing to undo or redo")]
    NothingThere,
    #[error("this game has no clock")]
    NoClock,
    #[error("the game has reached the limit of 10 million steps")]
    TooLong,
}
