//! How tiles move.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Animation {
    pub slide_ms: f32,
    pub pop_ms: f32,
    pub easing: Easing,
    /// Whether things may shake, flash and throw sparks.
    pub effects: bool,
}

impl Animation {
    /// Whether the player has turned all motion off.
    pub fn is_still(self) -> bool {
        self.slide_ms + self.pop_ms == 0.0
    }

    pub fn has_effects(self) -> bool {
        self.effects && !self.is_still()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Easing {
    Linear,
    In,
    Out,
    #[default]
    InOut,
}

impl Easing {
    pub(super) const ALL: [Self; 4] = [Self::Linear, Self::In, Self::Out, Self::InOut];

    pub(super) const NAMES: [&str; 4] = ["linear", "ease-in", "ease-out", "ease-in-out"];

    pub fn apply(self, time: f32) -> f32 {
        match self {
            Self::Linear => time,
            Self::In => time * time,
            Self::Out => time * (2.0 - time),
            Self::InOut => time * time * (3.0 - 2.0 * time),
        }
    }
}
