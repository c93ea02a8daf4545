//! Ever larger searches.

/// For each depth, how many futures are sampled for a move.
pub type Plan = &'static [u64];

/// Every move is tried at every depth.
pub const BROAD: &[Plan] = &[
    &[2],
    &[4],
    &[8],
    &[12],
    &[6, 2],
    &[8, 3],
    &[12, 4],
    &[16, 6],
    &[24, 8],
    &[12, 4, 2],
    &[16, 5, 3],
    &[24, 6, 4],
    &[32, 8, 6],
    &[24, 6, 3, 2],
    &[32, 6, 4, 3],
    &[64, 8, 6, 4],
];

/// Where cells are picked for a move there are so many moves that depth is worth more than samples.
pub const WIDE: &[Plan] = &[
    &[2],
    &[4],
    &[1, 1],
    &[2, 1],
    &[4, 1],
    &[8, 1],
    &[2, 1, 1],
    &[6, 1, 1],
    &[6, 1, 1, 1],
];

/// Where chance has few outcomes, more samples would only meet the same ones again.
pub const DEEP: &[Plan] = &[
    &[1],
    &[1, 1],
    &[2, 1],
    &[2, 1, 1],
    &[2, 1, 1, 1],
    &[3, 1, 1, 1],
    &[3, 2, 1, 1],
    &[3, 2, 1, 1, 1],
    &[6, 2, 1, 1, 1, 1],
    &[9, 3, 2, 1, 1, 1, 1],
    &[9, 3, 2, 1, 1, 1, 1, 1, 1],
];

/// How many steps a plan takes for each choice, when every position has `breadth` moves.
pub fn size(plan: Plan, breadth: u64) -> u64 {
    let add_level = |deeper: u64, samples: &u64| {
        samples.saturating_mul(breadth.saturating_mul(deeper).saturating_add(1))
    };
    plan.iter().rev().fold(0, add_level)
}
