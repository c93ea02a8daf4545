//! What a key can be bound to.

use crate::board::Direction;
use crate::games::GameKind;

macro_rules! commands {
    ($($variant:ident $name:literal $label:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Command { $($variant),* }

        const COUNT: usize = [$($name),*].len();
        pub const COMMAND_NAMES: [&str; COUNT] = [$($name),*];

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
    Undo "undo" "Undo",
    Redo "redo" "Redo",
    Restart "restart" "New game, or restart the level",
    Hint "hint" "Hint",
    Autoplay "autoplay" "Autoplay, or show a solution",
    Faster "faster" "Faster",
    Slower "slower" "Slower",
    Variants "variants" "Variants and mods",
    Menu "menu" "Menu, or back",
    Help "help" "Keys",
    Console "console" "Lua console",
    Mute "mute" "Mute",
    Fullscreen "fullscreen" "Fullscreen",
    Quit "quit" "Quit",
    Copy "copy" "Copy the position or the error",
    CopyMoves "copy_moves" "Copy the moves",
    Paste "paste" "Sokoban: paste a level or moves",
    UndoPush "undo_push" "Sokoban: undo a push",
    RedoPush "redo_push" "Sokoban: redo a push",
    NextLevel "next_level" "Sokoban: next level",
    PreviousLevel "previous_level" "Sokoban: previous level",
    Levels "levels" "Sokoban: browse the levels",
}

impl Command {
    pub fn name(self) -> &'static str {
        COMMAND_NAMES[self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|command| command.name() == name)
    }

    /// Where it moves, if it is a move.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Left => Some(Direction::Left),
            Self::Up => Some(Direction::Up),
            Self::Right => Some(Direction::Right),
            Self::Down => Some(Direction::Down),
            _ => None,
        }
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
