//! Whose code is running, and as what.

use crate::engine::{Access, Hook};

#[derive(Clone, Copy, Debug, Default)]
pub struct Call {
    /// The mod's place in the load order.
    pub owner: usize,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Idle,
    File,
    Console,
    Hook(Hook),
    /// The `run` of the action with this index.
    Action(usize),
    /// The `enabled` of the action with this index.
    Enabled(usize),
}

impl Role {
    #[inline]
    pub fn access(self) -> Access {
        match self {
            Self::Idle => Access::Arguments,
            Self::File | Self::Enabled(_) => Access::Read,
            Self::Console | Self::Action(_) => Access::Game,
            Self::Hook(hook) => hook.access(),
        }
    }
}
