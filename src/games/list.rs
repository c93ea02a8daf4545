//! The one list of games. A new variant goes into `ALL`, and is then a compile error wherever it must be
//! plugged in: in `app::games`, `app::remembered` and `ui::games`.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameKind {
    #[default]
    Tiles,
    Sokoban,
}

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Tiles, Self::Sokoban];

    /// The game that level packs are played in.
    pub const OF_PACKS: Self = Self::Sokoban;

    /// What manifests, records and flags call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Tiles => "2048",
            Self::Sokoban => "sokoban",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.name() == name)
    }
}
