//! Shares and means, with their 95% intervals.

use serde::Serialize;

/// How many standard errors lie on each side of a 95% interval.
pub const Z: f64 = 1.96;

/// In JSON it is a list of its two ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(into = "[f64; 2]")]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Interval {
    pub fn excludes_zero(self) -> bool {
        self.low > 0.0 || self.high < 0.0
    }
}

impl From<Interval> for [f64; 2] {
    fn from(interval: Interval) -> Self {
        [interval.low, interval.high]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rate {
    pub hits: u64,
    pub tries: u64,
}

impl Rate {
    pub fn share(self) -> f64 {
        self.hits as f64 / self.tries.max(1) as f64
    }

    /// Wilson's interval, which stays honest when nearly all tries hit or miss.
    pub fn interval(self) -> Interval {
        let (share, tries) = (self.share(), self.tries.max(1) as f64);
        let pull = Z * Z / tries;
        let spread = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt();
        let bound = |side: f64| (share + pull / 2.0 + side * spread) / (1.0 + pull);
        Interval {
            low: bound(-1.0).clamp(0.0, share),
            high: bound(1.0).clamp(share, 1.0),
        }
    }

    pub(super) fn absorb(&mut self, other: Self) {
        self.hits += other.hits;
        self.tries += other.tries;
    }
}
