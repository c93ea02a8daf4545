//! `mod check`: a mod's own tests, and random games that undo and resuming must reproduce.

mod assets;
mod cases;
mod random_play;
mod recipe;

pub use assets::{missing_image, missing_sound};
pub use recipe::{Check, Fault, Finding, Recipe};

use super::workspace::Workspace;
use crate::text::count;

const STEPS_IN_A_GAME: usize = 400;

/// `workspace` has the mod in its catalog.
pub fn run(check: &Check, workspace: &Workspace) -> Vec<Finding> {
    let loading = Finding {
        name: "loads".into(),
        fault: random_play::play(check, check.seed, 0).err(),
    };
    if loading.fault.is_some() {
        return vec![loading];
    }
    let mut findings = vec![loading];
    findings.extend(cases::run(check, workspace));

    let games = count(check.games as usize, "random game", "random games");
    let mut seeds = (0..check.games).map(|game| check.seed.wrapping_add(game));
    findings.push(Finding {
        name: format!("{games}, each also undone, redone and resumed"),
        fault: seeds.find_map(|seed| random_play::play(check, seed, STEPS_IN_A_GAME).err()),
    });
    findings
}
