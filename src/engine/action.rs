//! What mods let the player do besides the built-in moves.

use std::ops::RangeInclusive;

use crate::board::Heading;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    pub mod_id: String,
    pub name: &'static str,
    /// Its name, if the label is a function: [`super::Engine::label_of`] has the one to show.
    pub label: String,
    pub key: Option<String>,
    /// A character or two for its button.
    pub icon: Option<String>,
    /// The label of the HUD's item that counts its uses, and is shown on its button.
    pub counter: Option<String>,
    /// How many cells the player picks. A path may have more.
    pub cells: usize,
    /// How the player acts on the board itself. Such an action has no button.
    pub gesture: Option<Gesture>,
    /// Whether it counts as a move, with a move's hooks.
    pub is_move: bool,
    /// Whether it has only a key.
    pub is_hidden: bool,
}

impl Action {
    pub fn has_button(&self) -> bool {
        self.gesture.is_none() && !self.is_hidden
    }

    /// How many cells a step of it can have.
    pub fn cell_counts(&self) -> RangeInclusive<usize> {
        match self.gesture {
            Some(Gesture::Path) => self.cells..=usize::MAX,
            _ => self.cells..=self.cells,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click,
    RightClick,
    /// From one cell to another.
    Drag,
    /// Through neighbours, none twice.
    Path,
}

impl Gesture {
    pub const ALL: [Self; 4] = [Self::Click, Self::RightClick, Self::Drag, Self::Path];

    /// What an action's `on` calls it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Click => "click",
            Self::RightClick => "right-click",
            Self::Drag => "drag",
            Self::Path => "path",
        }
    }

    pub const fn fewest_cells(self) -> usize {
        match self {
            Self::Click | Self::RightClick => 1,
            Self::Drag | Self::Path => 2,
        }
    }
}

/// From `mod.direction`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeclaredDirection {
    pub mod_id: String,
    pub heading: Heading,
    pub label: String,
    pub key: Option<String>,
}

impl DeclaredDirection {
    /// One of the grid's is swiped instead.
    pub fn has_button(&self) -> bool {
        matches!(self.heading, Heading::Own(_))
    }
}
