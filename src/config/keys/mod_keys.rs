//! What the mods in play want keys for.

use crate::engine::{Action, DeclaredDirection};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ModKeys {
    pub actions: Vec<Action>,
    pub directions: Vec<DeclaredDirection>,
}

impl ModKeys {
    pub fn new(actions: &[Action], directions: &[DeclaredDirection]) -> Self {
        Self {
            actions: actions.to_vec(),
            directions: directions.to_vec(),
        }
    }
}
