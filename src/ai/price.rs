//! What a search's pieces of work count as, in nanoseconds of [`super::ThinkingTime`].

const DEAR_NANOS: u64 = 4000;

/// What the mods' code adds to each piece of work, on average.
#[derive(Clone, Copy, Debug, Default)]
pub struct HookCosts {
    pub step: u64,
    pub refusal: u64,
    pub estimate: u64,
    /// Finding the cells for the actions that are moves.
    pub picking: u64,
}

impl HookCosts {
    /// Whether the mods' code takes most of a step's time.
    pub fn are_dear(self) -> bool {
        self.step > DEAR_NANOS
    }
}

/// These decide how far a search goes, so changing one changes the AI's seeded games.
#[derive(Clone, Copy, Debug)]
pub struct Prices {
    pub step: u64,
    pub refusal: u64,
    pub picking: u64,
    /// Judging a position without training.
    pub glance: u64,
}

impl Prices {
    pub fn new(hooks: HookCosts, cells: usize) -> Self {
        let cells = cells as u64;
        let step = 400 + 50 * cells;
        Self {
            step: step + hooks.step,
            refusal: step / 4 + hooks.refusal,
            picking: 200 * cells + hooks.picking,
            glance: 600 + 280 * cells + hooks.estimate,
        }
    }
}
