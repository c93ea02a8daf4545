//! What each hook means for the AI. A new hook does not compile until it has an answer here.

use crate::engine::{Engine, Hook};
use crate::games::tiles::Tiles;

/// What would be missed by play that leaves a hook out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Influence {
    /// It only says what to show, or the tables have its answers in them.
    None,
    Opening,
    Points,
    Ending,
    /// It tells the AI what a position is worth.
    Advice,
    /// It can change a board in play, or forbid a move.
    Board,
}

fn influence(hook: Hook) -> Influence {
    match hook {
        Hook::Setup | Hook::Merge | Hook::Hud | Hook::Look | Hook::CellLook => Influence::None,
        Hook::Estimate => Influence::Advice,
        Hook::Start => Influence::Opening,
        Hook::Score => Influence::Points,
        Hook::Win | Hook::Lose => Influence::Ending,
        Hook::BeforeMove
        | Hook::AfterSlide
        | Hook::Spawn
        | Hook::AfterMove
        | Hook::Tick
        | Hook::Slide
        | Hook::AfterStep
        | Hook::Answer => Influence::Board,
    }
}

fn defined(engine: &Engine<Tiles>) -> impl Iterator<Item = Hook> {
    Hook::ALL.into_iter().filter(|&hook| engine.defines(hook))
}

/// The first of the mods' hooks that has this influence.
pub fn hook_with(engine: &Engine<Tiles>, wanted: Influence) -> Option<Hook> {
    defined(engine).find(|&hook| influence(hook) == wanted)
}

/// Whether tables tell the whole story of a game.
pub fn are_all_tabulated(engine: &Engine<Tiles>) -> bool {
    defined(engine).all(|hook| influence(hook) == Influence::None)
}

/// What a piece of work counts as, in nanoseconds of [`super::ThinkingTime`]. These prices decide how far
/// a search goes, so changing one changes the AI's seeded games.
#[derive(Clone, Copy)]
pub struct Price {
    fixed: u64,
    per_cell: u64,
}

impl Price {
    /// Judging a position.
    pub const GLANCE: Self = Self::new(600, 280);
    /// Finding the cells for an action that is a move.
    pub const PICKING: Self = Self::new(1000, 2000);
    const STEP: Self = Self::new(400, 50);

    const fn new(fixed: u64, per_cell: u64) -> Self {
        Self { fixed, per_cell }
    }

    /// What a hook adds to every move. Those that shape the board usually read all of it.
    fn of_hook(hook: Hook) -> Self {
        match hook {
            Hook::BeforeMove => Self::new(4000, 0),
            Hook::AfterSlide
            | Hook::Spawn
            | Hook::AfterMove
            | Hook::Slide
            | Hook::AfterStep
            | Hook::Estimate => Self::new(3000, 1200),
            Hook::Score => Self::new(5000, 0),
            Hook::Win | Hook::Lose => Self::new(2000, 0),
            Hook::Setup
            | Hook::Start
            | Hook::Merge
            | Hook::Tick
            | Hook::Answer
            | Hook::Hud
            | Hook::Look
            | Hook::CellLook => Self::new(0, 0),
        }
    }

    pub fn nanos(self, cells: usize) -> u64 {
        self.fixed + self.per_cell * cells as u64
    }

    /// The price of a step with its hooks.
    pub fn step_nanos(engine: &Engine<Tiles>, cells: usize) -> u64 {
        let hooks = defined(engine).map(|hook| Self::of_hook(hook).nanos(cells));
        Self::STEP.nanos(cells) + hooks.sum::<u64>()
    }
}
