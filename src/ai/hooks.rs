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
    /// It tells the AI what a position is worth, or what it may know of it.
    Advice,
    /// It can change a board in play, or forbid a move.
    Board,
}

fn influence(hook: Hook) -> Influence {
    match hook {
        Hook::Setup | Hook::Merge | Hook::Hud | Hook::Look | Hook::CellLook => Influence::None,
        Hook::Estimate | Hook::Imagine => Influence::Advice,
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
