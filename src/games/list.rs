//! The one list of games. A new variant goes into `ALL`, and is then a compile error wherever it must be
//! plugged in: in `app::games`, `app::remembered` and `ui::games`.

use crate::text::intern;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameKind {
    #[default]
    Tiles,
    Sokoban,
    /// The mod of this id, which is a game of its own. It runs on 2048's engine.
    Own(&'static str),
}

impl GameKind {
    /// Those that are built in.
    pub const ALL: [Self; 2] = [Self::Tiles, Self::Sokoban];

    /// The game that level packs are played in.
    pub const OF_PACKS: Self = Self::Sokoban;

    /// What manifests, records and flags call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Tiles => "2048",
            Self::Sokoban => "sokoban",
            Self::Own(id) => id,
        }
    }

    /// One that is built in.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.name() == name)
    }

    pub fn own(id: &str) -> Self {
        Self::Own(intern(id))
    }

    /// Any other name is a mod's id.
    pub fn named(name: &str) -> Self {
        Self::from_name(name).unwrap_or_else(|| Self::own(name))
    }

    pub fn own_id(self) -> Option<&'static str> {
        match self {
            Self::Own(id) => Some(id),
            Self::Tiles | Self::Sokoban => None,
        }
    }

    /// The built-in game whose engine and Lua API it has.
    pub fn base(self) -> Self {
        match self {
            Self::Own(_) => Self::Tiles,
            Self::Tiles | Self::Sokoban => self,
        }
    }
}
