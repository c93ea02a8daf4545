//! Every direction that things can slide in.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::direction::Direction;
use crate::text::intern;

/// What users call a direction: one of the arrows' four, a diagonal, or a mod's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    Straight(Direction),
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
    Own(&'static str),
}

impl Heading {
    pub const LEFT: Self = Self::Straight(Direction::Left);
    pub const RIGHT: Self = Self::Straight(Direction::Right);
    pub const UP: Self = Self::Straight(Direction::Up);
    pub const DOWN: Self = Self::Straight(Direction::Down);

    pub const BUILT_IN: [Self; 8] = [
        Self::LEFT,
        Self::RIGHT,
        Self::UP,
        Self::DOWN,
        Self::UpLeft,
        Self::UpRight,
        Self::DownLeft,
        Self::DownRight,
    ];

    pub fn named(name: &str) -> Self {
        let built_in = Self::BUILT_IN.into_iter().find(|it| it.name() == name);
        built_in.unwrap_or_else(|| Self::Own(intern(name)))
    }

    #[inline]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Straight(direction) => direction.name(),
            Self::UpLeft => "up-left",
            Self::UpRight => "up-right",
            Self::DownLeft => "down-left",
            Self::DownRight => "down-right",
            Self::Own(name) => name,
        }
    }

    #[inline]
    pub const fn straight(self) -> Option<Direction> {
        match self {
            Self::Straight(direction) => Some(direction),
            _ => None,
        }
    }
}

impl From<Direction> for Heading {
    #[inline]
    fn from(direction: Direction) -> Self {
        Self::Straight(direction)
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Serialize for Heading {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Heading {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::named(&String::deserialize(deserializer)?))
    }
}
