//! What the player can do in a position, and is in the middle of.

use super::picker::Picker;
use super::question::Asking;
use super::steering::Steering;
use crate::app::window_limits::MOST_ACTIONS;
use crate::board::Heading;
use crate::engine::{Action, DeclaredDirection};

#[derive(Default)]
pub struct Controls {
    pub headings: Vec<Heading>,
    /// For each action, whether it can be used and what it is called.
    pub enabled: Vec<bool>,
    pub labels: Vec<String>,
    pub buttons: Vec<ModButton>,
    pub picker: Picker,
    pub steering: Steering,
    pub asking: Option<Asking>,
    pub has_acted: bool,
}

impl Controls {
    pub fn has_directions(&self) -> bool {
        !self.headings.is_empty()
    }

    /// Drops whatever was begun in the position before.
    pub fn start_over(&mut self) {
        self.picker.finish(self.has_directions());
        self.asking = None;
    }

    /// Whether the arrows are for the cursor, although the board has directions.
    pub fn is_aiming(&self) -> bool {
        self.picker.is_picking() || (self.picker.has_cursor() && self.has_directions())
    }

    pub fn own_headings(&self) -> impl Iterator<Item = Heading> {
        let headings = self.headings.iter().copied();
        headings.filter(|heading| matches!(heading, Heading::Own(_)))
    }
}

/// Each has an index into what the mods declare.
#[derive(Clone, Copy)]
pub enum ModButton {
    Direction(usize),
    Action(usize),
}

impl ModButton {
    /// A direction keeps its button while the rules leave it out, so that the board stays where it is.
    pub fn all(actions: &[Action], directions: &[DeclaredDirection]) -> Vec<Self> {
        let directions = (0..directions.len()).filter(|&index| directions[index].has_button());
        let actions = (0..actions.len()).filter(|&index| actions[index].has_button());
        let buttons = directions
            .map(Self::Direction)
            .chain(actions.map(Self::Action));
        buttons.take(MOST_ACTIONS).collect()
    }
}
