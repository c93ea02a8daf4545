//! What a key can be bound to.

use crate::board::{Direction, Heading};
use crate::games::GameKind;

macro_rules! commands {
    ($($variant:ident $name:literal $label:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Command { $($variant),* }

        const COUNT: usize = [$($name),*].len();
        const COMMAND_NAMES: [&str; COUNT] = [$($name),*];

        impl Command {
            pub const ALL: [Self; COUNT] = [$(Self::$variant),*];

            /// What the help calls it.
            pub fn label(self) -> &'static str {
                [$($label),*][self as usize]
            }
        }
    };
}

commands! {
    Left "left" "Left",
    Right "right" "Right",
    Up "up" "Up",
    Down "down" "Down",
    UpLeft "up_left" "Up and left",
    UpRight "up_right" "Up and right",
    DownLeft "down_left" "Down and left",
    DownRight "down_right" "Down and right",
    Click "click" "Click at the cursor",
    RightClick "right_click" "Right-click at the cursor",
    Undo "undo" "Undo",
    Redo "redo" "Redo",
    Restart "restart" "New game, or restart the level",
    Hint "hint" "Hint",
    Autoplay "autoplay" "Autoplay, or show a solution",
    Faster "faster" "Faster",
    Slower "slower" "Slower",
    Variants "variants" "Variants, or a game's mods",
    Menu "menu" "Home, or back",
    Help "help" "Keys",
    Rules "rules" "The rules of this game",
    Console "console" "Lua console",
    Mute "mute" "Mute",
    Fullscreen "fullscreen" "Fullscreen",
    Quit "quit" "Quit",
    Copy "copy" "Copy the position or the error",
    CopyMoves "copy_moves" "Copy the moves",
    Paste "paste" "Paste a code, a level or moves",
    UndoPush "undo_push" "Sokoban: undo a push",
    RedoPush "redo_push" "Sokoban: redo a push",
    NextLevel "next_level" "Next level",
    PreviousLevel "previous_level" "Previous level",
    Levels "levels" "Browse the levels",
}

impl Command {
    pub fn name(self) -> &'static str {
        COMMAND_NAMES[self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|command| command.name() == name)
    }

    /// Where it moves, if it is one of the arrows' four.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Left => Some(Direction::Left),
            Self::Up => Some(Direction::Up),
            Self::Right => Some(Direction::Right),
            Self::Down => Some(Direction::Down),
            _ => None,
        }
    }

    /// Where it moves, if it is a move.
    pub fn heading(self) -> Option<Heading> {
        match self {
            Self::UpLeft => Some(Heading::UpLeft),
            Self::UpRight => Some(Heading::UpRight),
            Self::DownLeft => Some(Heading::DownLeft),
            Self::DownRight => Some(Heading::DownRight),
            _ => self.direction().map(Heading::from),
        }
    }

    /// The one that moves that way. A mod's own direction has none.
    pub fn toward(heading: Heading) -> Option<Self> {
        let is_meant = |command: &Self| command.heading() == Some(heading);
        Self::ALL.into_iter().find(is_meant)
    }

    /// Whether only some rules have a use for it. Its default keys yield to those of every other command.
    pub fn is_occasional(self) -> bool {
        use Command::{Click, DownLeft, DownRight, RightClick, UpLeft, UpRight};
        matches!(
            self,
            UpLeft | UpRight | DownLeft | DownRight | Click | RightClick
        )
    }

    /// Whether it is for the window rather than the game. No mod can take the key of such a command.
    pub fn is_for_window(self) -> bool {
        use Command::{Console, Fullscreen, Help, Menu, Mute, Quit};
        matches!(self, Menu | Help | Console | Mute | Fullscreen | Quit)
    }

    pub fn is_used_in(self, game: GameKind) -> bool {
        use Command::{Levels, NextLevel, Paste, PreviousLevel, RedoPush, UndoPush};
        let needs_levels = matches!(
            self,
            Paste | UndoPush | RedoPush | NextLevel | PreviousLevel | Levels
        );
        !needs_levels || game == GameKind::OF_PACKS
    }
}
