//! The one list of hooks. Match it without a wildcard, so that a new hook is a compile error wherever
//! it matters.

/// Declares the enum, its list and its Lua names together, so that they cannot drift apart.
macro_rules! hooks {
    ($($hook:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Hook {
            $($hook,)*
        }

        impl Hook {
            pub const ALL: [Self; [$($name,)*].len()] = [$(Self::$hook,)*];

            /// What it is called on `mod`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$hook => $name,)*
                }
            }
        }
    };
}

hooks! {
    Setup = "setup",
    Start = "start",
    BeforeMove = "before_move",
    Slide = "slide",
    Merge = "merge",
    AfterSlide = "after_slide",
    Spawn = "spawn",
    AfterMove = "after_move",
    Score = "score",
    AfterStep = "after_step",
    Win = "win",
    Lose = "lose",
    Tick = "tick",
    Answer = "answer",
    Hud = "hud",
    Look = "look",
    CellLook = "cell_look",
    Estimate = "estimate",
    Imagine = "imagine",
}

/// What a mod's code may touch. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    /// Only its arguments, so that its answers can be cached.
    Arguments,
    Read,
    /// It may change `mod.state` and draw random numbers.
    State,
    /// It may change the game.
    Game,
}

impl Hook {
    pub const fn access(self) -> Access {
        match self {
            Self::Merge | Self::Look | Self::CellLook => Access::Arguments,
            Self::Setup
            | Self::BeforeMove
            | Self::Win
            | Self::Lose
            | Self::Hud
            | Self::Estimate => Access::Read,
            Self::Spawn | Self::Score => Access::State,
            Self::Start
            | Self::AfterSlide
            | Self::Slide
            | Self::AfterMove
            | Self::AfterStep
            | Self::Tick
            | Self::Answer
            | Self::Imagine => Access::Game,
        }
    }

    /// Whether it is given `move` after `game`.
    pub const fn takes_move(self) -> bool {
        match self {
            Self::AfterSlide | Self::AfterMove | Self::Score => true,
            Self::Setup
            | Self::Start
            | Self::BeforeMove
            | Self::Merge
            | Self::Spawn
            | Self::Win
            | Self::Lose
            | Self::Tick
            | Self::Hud
            | Self::Slide
            | Self::AfterStep
            | Self::Answer
            | Self::Look
            | Self::CellLook
            | Self::Estimate
            | Self::Imagine => false,
        }
    }

    /// False for a hook that only says what to show, or advises the AI. To hide something is a rule.
    pub const fn changes_rules(self) -> bool {
        match self {
            Self::Hud | Self::Look | Self::CellLook | Self::Estimate => false,
            Self::Setup
            | Self::Start
            | Self::BeforeMove
            | Self::Merge
            | Self::AfterSlide
            | Self::Spawn
            | Self::AfterMove
            | Self::Score
            | Self::Win
            | Self::Lose
            | Self::Slide
            | Self::AfterStep
            | Self::Answer
            | Self::Imagine
            | Self::Tick => true,
        }
    }
}

/// A set of hooks.
#[derive(Clone, Copy, Debug, Default)]
pub struct HookSet(u64);

impl HookSet {
    #[inline]
    pub fn contains(self, hook: Hook) -> bool {
        self.0 >> hook as u32 & 1 == 1
    }
}

impl FromIterator<Hook> for HookSet {
    fn from_iter<I: IntoIterator<Item = Hook>>(hooks: I) -> Self {
        Self(
            hooks
                .into_iter()
                .fold(0, |bits, hook| bits | 1 << hook as u32),
        )
    }
}
