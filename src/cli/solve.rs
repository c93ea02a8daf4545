//! `tilewright solve`: solves the levels of a pack or of a mod.

use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::{anyhow, bail};
use indicatif::{HumanCount, ProgressBar};

use super::flags::{GameFlags, seconds};
use super::output;
use super::progress::{REDRAW, while_showing};
use super::solve_report::LevelReport;
use crate::app::packs::{GivenLevel, PackSource};
use crate::app::solving::{Control, Effort, OPTIONS, Solving};
use crate::app::{NewGame, Opening, Workspace, games};
use crate::games::GameKind;
use crate::text::{count, tell};

/// How often progress is written when standard error is a log instead of a terminal.
const LOG_LINE: Duration = Duration::from_secs(2);
/// It is fixed, so that the same command solves the same puzzle.
const USUAL_SEED: u64 = 1;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilewright solve first-steps
  tilewright solve --mod puzzles --level 12
  tilewright solve my-pack.xsb --mod ice --time 5 --json")]
pub struct SolveArgs {
    /// A level pack in XSB, SOK, SLC or JSON, a folder of level files, or a bundled pack's name; by default a mod's own levels
    file: Option<PathBuf>,
    /// Solve only this level, counted from 1
    #[arg(long, value_name = "N")]
    level: Option<usize>,
    /// Solve this position instead, such as "2 2 ./. 4 ."
    #[arg(
        long,
        value_name = "ROWS",
        conflicts_with = "file",
        allow_hyphen_values = true
    )]
    board: Option<String>,
    /// The time for each level
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time: Duration,
    /// The memory that the program may use, 16 or more
    #[arg(long, value_name = "MB", default_value_t = 512, value_parser = clap::value_parser!(u32).range(16..))]
    memory: u32,
    /// Find the fewest pushes, or under mods the fewest moves, even if that takes all of the time
    #[arg(long)]
    optimal: bool,
    /// Print one line of JSON for each level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: GameFlags,
}

/// What there is to solve.
struct Collection {
    game: GameKind,
    /// What messages call it.
    name: String,
    levels: Vec<Level>,
}

struct Level {
    /// Or why the level is broken.
    opening: Result<Opening, String>,
    is_under_mods: bool,
}

pub fn run(args: &SolveArgs) -> anyhow::Result<()> {
    let mut workspace = args.flags.workspace_for_packs()?;
    let collection = match pack_source(args, &workspace)? {
        Some(source) => Collection::of_pack(&source, args, &workspace)?,
        None => {
            workspace = args.flags.workspace()?;
            Collection::of_mods(args, &workspace)?
        }
    };
    let total = count(collection.levels.len(), "level", "levels");
    let all = 1..=collection.levels.len();
    let numbers = match args.level {
        None if args.board.is_some() => 1..=1,
        None => all,
        Some(number) if all.contains(&number) => number..=number,
        Some(number) => bail!(
            "there is no level {number}: {} has {total}",
            collection.name
        ),
    };
    let is_one_of_many = args.level.is_none() && args.board.is_none();
    let mut without_mods = workspace.clone();
    without_mods.enabled.clear();
    let started = Instant::now();
    let mut solved = 0;
    for number in numbers {
        let level = &collection.levels[number - 1];
        let workspace = if level.is_under_mods {
            &workspace
        } else {
            &without_mods
        };
        let report = solve_level(args, workspace, collection.game, level, number);
        solved += usize::from(report.solving.solution().is_some());
        if args.json {
            output::json(&report.json())?;
        } else {
            output::result(report.text())?;
        }
    }
    if args.json || !is_one_of_many {
        return Ok(());
    }
    let seconds = started.elapsed().as_secs_f64();
    output::result(format_args!("Solved {solved} of {total} in {seconds:.2} s"))
}

/// `None` when the puzzle is not from a pack.
fn pack_source(args: &SolveArgs, workspace: &Workspace) -> anyhow::Result<Option<PackSource>> {
    if let Some(file) = &args.file {
        let source = PackSource::named(file);
        let name = file.display().to_string();
        let is_missing = matches!(source, PackSource::File(_)) && !file.exists();
        if name.ends_with(".lua") || is_missing && workspace.catalog.get(&name).is_some() {
            bail!("{name} is a mod, not a pack: write --mod {name}");
        }
        return Ok(Some(source));
    }
    let may_be_pack = args.board.is_none() && workspace.asked_game()?.is_none();
    Ok(PackSource::of_mods_in_play(workspace).filter(|_| may_be_pack))
}

impl Collection {
    /// A level of the plain rules is solved under mods only when the flags name them.
    fn of_pack(
        source: &PackSource,
        args: &SolveArgs,
        workspace: &Workspace,
    ) -> anyhow::Result<Self> {
        let game = GameKind::OF_PACKS;
        args.flags.note_skipped_mods(workspace, game);
        let pack = source.read(Some(workspace)).map_err(anyhow::Error::msg)?;
        let has_mods = workspace.mods_in_order(game).is_ok_and(|it| !it.is_empty());
        let level_at = |index: usize| {
            let given = pack.entries[index].level.clone();
            let given = given.and_then(|_| GivenLevel::in_pack(&pack, index + 1));
            let is_for_mod = given.as_ref().is_ok_and(GivenLevel::is_for_mod);
            Level {
                is_under_mods: has_mods && (is_for_mod || workspace.has_mods_from_flag()),
                opening: given.map(|level| Opening {
                    level: Some(level),
                    ..Opening::default()
                }),
            }
        };
        let typed = args.file.as_ref().map(|file| file.display().to_string());
        Ok(Self {
            game,
            name: typed.unwrap_or_else(|| source.name()),
            levels: (0..pack.entries.len()).map(level_at).collect(),
        })
    }

    /// Without levels, the game's opening is the one puzzle.
    fn of_mods(args: &SolveArgs, workspace: &Workspace) -> anyhow::Result<Self> {
        let game = workspace.asked_game()?.unwrap_or_default();
        let rules = games::get(game);
        rules.try_mods(workspace, game)?;
        let mods = workspace.main_scripts(game)?;
        let total = rules.count_mod_levels(workspace, game);
        let is_asked_for = workspace.has_mods_from_flag() && !mods.is_empty();
        if total == 0 && !is_asked_for && args.board.is_none() {
            bail!(
                "name a pack, such as first-steps, or give --mod a puzzle or a mod that has levels"
            );
        }
        if let Some(board) = &args.board {
            rules
                .tidy_board(board)
                .map_err(|why| anyhow!("--board: {why}"))?;
        }
        args.flags.note_skipped_mods(workspace, game);
        let level_at = |number: usize| Level {
            opening: Ok(Opening {
                board: args.board.clone(),
                level_number: (total > 0).then_some(number),
                ..Opening::default()
            }),
            is_under_mods: true,
        };
        let ids: Vec<&str> = mods.iter().map(|script| script.id.as_str()).collect();
        Ok(Self {
            game,
            name: if ids.is_empty() {
                "the game".into()
            } else {
                ids.join(" with ")
            },
            levels: (1..=total.max(1)).map(level_at).collect(),
        })
    }
}

fn solve_level(
    args: &SolveArgs,
    workspace: &Workspace,
    game: GameKind,
    level: &Level,
    number: usize,
) -> LevelReport {
    let seed = args.flags.seed.unwrap_or(USUAL_SEED);
    let effort = Effort {
        time: args.time,
        memory_bytes: (args.memory as usize).saturating_mul(1 << 20),
        is_thorough: args.optimal,
        takes_chances: true,
    };
    let started = Instant::now();
    let control = Control::default();
    let solve = |opening: Opening| {
        let new = NewGame {
            workspace,
            game,
            opening,
            seed,
            options: OPTIONS,
        };
        let solve = || games::get(game).solve(new, effort, &control);
        with_progress(number, &control, solve).unwrap_or_else(Solving::failed)
    };
    let solving = level.opening.clone().map_or_else(Solving::failed, solve);
    LevelReport {
        number,
        solving,
        seed,
        time: started.elapsed(),
        positions: control.positions.into_inner(),
        is_under_mods: level.is_under_mods,
    }
}

fn with_progress<T>(number: usize, control: &Control, job: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let spinner = ProgressBar::new_spinner();
    let is_logged = spinner.is_hidden();
    let show = || {
        let positions = HumanCount(control.positions.load(Ordering::Relaxed));
        let line = format!(
            "Level {number}: {} s, {positions} positions",
            started.elapsed().as_secs()
        );
        if is_logged {
            tell(line);
        } else {
            spinner.set_message(line);
        }
    };
    let pause = if is_logged { LOG_LINE } else { REDRAW };
    let answer = while_showing(pause, show, job);
    spinner.finish_and_clear();
    answer
}
