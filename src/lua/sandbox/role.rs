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
    /// A function of the action with this index.
    Action(usize, ActionPart),
    /// The `lines` of the direction with this index.
    Lines(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionPart {
    Run,
    Enabled,
    Allow,
    Label,
}

impl ActionPart {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Run => "run",
            Self::Enabled => "enabled",
            Self::Allow => "allow",
            Self::Label => "label",
        }
    }
}

impl Role {
    #[inline]
    pub fn access(self) -> Access {
        match self {
            Self::Idle | Self::Lines(_) => Access::Arguments,
            Self::Console | Self::Action(_, ActionPart::Run) => Access::Game,
            Self::File | Self::Action(..) => Access::Read,
            Self::Hook(hook) => hook.access(),
        }
    }
}
