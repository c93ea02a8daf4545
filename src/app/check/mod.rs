//! `mod check`: a mod's own tests, random games that undo and resuming must reproduce, and its levels' solutions.

mod assets;
mod cases;
mod levels;
mod mentions;
mod random_play;
mod recipe;
mod show;
mod solutions;
mod tokens;

pub use assets::{missing_image, missing_sound};
pub use recipe::{Check, Recipe, Report};

use self::levels::OwnLevel;
use self::random_play::Trial;
use self::recipe::{Fault, Finding};
use super::contests::Challenge;
use super::messages::review;

use super::workspace::Workspace;
use crate::text::{clip, count};

const STEPS_IN_A_GAME: usize = 400;
/// Each of a mod's own levels gets a random game, up to this many.
const MOST_LEVELS: usize = 200;

/// `workspace` has the mod in its catalog.
pub fn run(check: &Check, workspace: &Workspace) -> Report {
    let mut report = Report::default();
    // A manifest that does not count is only a warning to a player, but its author must hear of it.
    if let Some(it) = workspace.catalog.get(&check.id)
        && !it.warnings.is_empty()
    {
        report.fail("manifest", it.warnings.join("\n"));
    }
    let mut levels = levels::read(workspace, &check.id, &mut report);
    if check.game().sample_level(check.seed).is_none() {
        // Its game has no use for them.
        levels.clear();
    }

    let opening = Trial {
        seed: check.seed,
        tries: 0,
        level: levels.first(),
    };
    let fault = random_play::play(check, &opening, &mut report).err();
    let is_loaded = fault.is_none();
    report.findings.push(Finding {
        name: "loads".into(),
        fault,
    });
    if is_loaded {
        check_mentions(check, &mut report);
        if levels.is_empty() {
            levels = open_mod_levels(check, &mut report);
        }
        cases::run(check, workspace, &mut report);
        check_challenges(check, workspace, &mut report);
        check_languages(check, workspace, &mut report);
        play_games(check, &levels, &mut report);
        solutions::run(check, &levels, &mut report);
    }
    report
}

/// Opens each level of `mod.levels`, and returns those that work.
fn open_mod_levels(check: &Check, report: &mut Report) -> Vec<OwnLevel> {
    let recipe = Recipe {
        mods: check.mods.clone(),
        ..Recipe::default()
    };
    let workspace = check.workspace(&recipe);
    let total = workspace.map_or(0, |it| check.game().count_mod_levels(&it, check.game));
    let mut working = Vec::new();
    let mut faults = Vec::new();
    for level in (1..=total).map(OwnLevel::numbered) {
        let opening = Trial {
            seed: check.seed,
            tries: 0,
            level: Some(&level),
        };
        match random_play::play(check, &opening, report) {
            Ok(()) => working.push(level),
            Err(fault) => faults.push(fault),
        }
    }
    let name = format!("opens its {}", count(total, "level", "levels"));
    if total > 0 && faults.is_empty() {
        report.findings.push(Finding {
            name: name.clone(),
            fault: None,
        });
    }
    for fault in faults.into_iter().take(levels::MOST_BROKEN_NAMED) {
        report.findings.push(Finding {
            name: name.clone(),
            fault: Some(fault),
        });
    }
    working
}

/// Starts each challenge of its manifest.
fn check_challenges(check: &Check, workspace: &Workspace, report: &mut Report) {
    let Some(owner) = workspace.catalog.get(&check.id) else {
        return;
    };
    for (table, challenge) in owner
        .manifest
        .challenges
        .iter()
        .zip(Challenge::of_mod(owner))
    {
        let start = || -> anyhow::Result<()> {
            let game = challenge?.start(workspace)?;
            anyhow::ensure!(!game.is_over(), "it is over before the first move");
            Ok(())
        };
        report.findings.push(Finding {
            name: format!("the challenge {}", clip(&table.name, 60)),
            fault: start().err().map(|why| Fault::plain(why.to_string())),
        });
    }
}

fn check_languages(check: &Check, workspace: &Workspace, report: &mut Report) {
    let Some(faults) = workspace
        .catalog
        .get(&check.id)
        .and_then(review::faults_of_mod)
    else {
        return;
    };
    report.findings.push(Finding {
        name: "its translations".into(),
        fault: (!faults.is_empty()).then(|| Fault::plain(faults.join("\n     "))),
    });
}

fn check_mentions(check: &Check, report: &mut Report) {
    let recipe = Recipe {
        mods: check.mods.clone(),
        ..Recipe::default()
    };
    // The mod has just loaded in the same way.
    let Ok(workspace) = check.workspace(&recipe) else {
        return;
    };
    let scripts = workspace.scripts(check.game).unwrap_or_default();
    let Some(script) = scripts.iter().find(|script| script.id == check.id) else {
        return;
    };
    let missing = mentions::missing(&workspace.catalog, script);
    if !missing.is_empty() {
        let lines: Vec<String> = missing.iter().map(ToString::to_string).collect();
        report.fail(
            "has the settings, images and sounds that it names",
            lines.join("\n  "),
        );
    }
}

fn play_games(check: &Check, levels: &[OwnLevel], report: &mut Report) {
    let games = match check.games {
        0 => 0,
        games => games.max(levels.len().min(MOST_LEVELS) as u64),
    };
    let place = if levels.is_empty() {
        ""
    } else {
        " on its levels"
    };
    let name = count(games as usize, "random game", "random games");
    let fault = first_fault(check, games, levels, report);
    let has_passed = fault.is_none();
    report.findings.push(Finding {
        name: format!("{name}{place}, each also undone, redone and resumed"),
        fault,
    });
    // It may be made for its own levels alone, but a player can switch it on for any.
    if has_passed
        && levels.iter().any(|it| it.level.is_some())
        && let Some(fault) = first_fault(check, check.games, &[], report)
    {
        report.warn(format!("on a level that is not its own: {}", fault.message));
    }
}

/// Without `levels`, a game that needs one is played on the bundled ones.
fn first_fault(
    check: &Check,
    games: u64,
    levels: &[OwnLevel],
    report: &mut Report,
) -> Option<Fault> {
    let mut levels = levels.iter().cycle();
    (0..games).find_map(|game| {
        let trial = Trial {
            seed: check.seed.wrapping_add(game),
            tries: STEPS_IN_A_GAME,
            level: levels.next(),
        };
        random_play::play(check, &trial, report).err()
    })
}
