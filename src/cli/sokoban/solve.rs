//! `tilewright solve`: solves the levels of a pack.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::bail;
use indicatif::{HumanCount, ProgressBar};
use serde_json::json;

use super::pack_files::{OpenPack, level_count};
use crate::cli::flags::GameFlags;
use crate::cli::output;
use crate::cli::progress::{REDRAW, while_showing};
use crate::games::sokoban::level::Level;
use crate::games::sokoban::pack::Entry;
use crate::games::sokoban::solver::{Answer, Control, Options, solve};
use crate::games::sokoban::{Replayed, replay};
use crate::text::{count, tell};

/// How often progress is written when standard error is a log instead of a terminal.
const LOG_LINE: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct SolveArgs {
    /// A level pack in XSB, SOK, SLC or JSON, a folder of level files, or a bundled pack's name; by default a mod's own levels
    file: Option<PathBuf>,
    /// Solve only this level, counted from 1
    #[arg(long, value_name = "N")]
    level: Option<usize>,
    /// The time for each level
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    time: Duration,
    /// The memory that the program may use, 16 or more
    #[arg(long, value_name = "MB", default_value_t = 512, value_parser = clap::value_parser!(u32).range(16..))]
    memory: u32,
    /// Find the fewest pushes, which only small levels allow
    #[arg(long)]
    optimal: bool,
    /// Print one line of JSON for each level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: GameFlags,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("it must be a number above 0"),
    }
}

pub fn run(args: &SolveArgs) -> anyhow::Result<()> {
    let open = OpenPack::find(args.file.as_deref(), &args.flags)?;
    let OpenPack { pack, name, .. } = &open;
    let all = 1..=pack.entries.len();
    let numbers = match args.level {
        None => all,
        Some(number) if all.contains(&number) => number..=number,
        Some(number) => bail!(
            "there is no level {number}: {name} has {}",
            level_count(pack)
        ),
    };
    let options = Options {
        time: args.time,
        memory_bytes: (args.memory as usize).saturating_mul(1 << 20),
        push_optimal: args.optimal,
    };
    let started = Instant::now();
    let mut solved = 0;
    for number in numbers {
        let level = match open.rehearse(number) {
            Some(_) => {
                Err("it is made for a mod, and the solver knows only the plain rules".into())
            }
            None => plain_level(&pack.entries[number - 1]),
        };
        let report = LevelReport::new(number, &level, &options);
        if report.solution.is_some() {
            solved += 1;
        }
        if args.json {
            output::json(&report.json())?;
        } else {
            output::result(report.text())?;
        }
    }
    if args.json || args.level.is_some() {
        return Ok(());
    }
    let seconds = started.elapsed().as_secs_f64();
    output::result(format_args!(
        "Solved {solved} of {} in {seconds:.2} s",
        level_count(pack)
    ))
}

fn plain_level(entry: &Entry) -> Result<Arc<Level>, String> {
    let level = entry.level.clone()?.to_plain();
    level.map(Arc::new).map_err(|why| why.to_string())
}

struct LevelReport {
    number: usize,
    answer: Answer,
    solution: Option<Replayed>,
    time: Duration,
    positions: u64,
}

impl LevelReport {
    fn new(number: usize, level: &Result<Arc<Level>, String>, options: &Options) -> Self {
        let started = Instant::now();
        let control = Control::default();
        let answer = match level {
            Ok(level) => solve_with_progress(number, level, options, &control),
            Err(reason) => Answer::Error(reason.clone()),
        };
        let time = started.elapsed();
        let solution = match (level, &answer) {
            (Ok(level), Answer::Solved(moves)) => Some(replay(level, moves.iter().copied())),
            _ => None,
        };
        Self {
            number,
            answer,
            solution,
            time,
            positions: control.positions.into_inner(),
        }
    }

    fn json(&self) -> serde_json::Value {
        let (result, error) = match &self.answer {
            Answer::Solved(_) => ("solved", None),
            Answer::Unsolvable => ("unsolvable", None),
            Answer::Timeout | Answer::Cancelled => ("timeout", None),
            Answer::Memory => ("memory", None),
            Answer::Error(reason) => ("error", Some(reason)),
        };
        let solution = self.solution.as_ref();
        json!({
            "number": self.number,
            "result": result,
            "solution": solution.map(|it| &it.lurd),
            "seconds": (self.time.as_secs_f64() * 1e4).round() / 1e4,
            "moves": solution.map(|it| it.state.moves),
            "pushes": solution.map(|it| it.state.pushes),
            "positions": self.positions,
            "error": error,
        })
    }

    fn text(&self) -> String {
        let seconds = self.time.as_secs_f64();
        let mut text = format!("Level {}: {} ({seconds:.2} s)", self.number, self.outcome());
        if let Some(solution) = &self.solution {
            text += &format!("\n{}", solution.lurd);
        }
        text
    }

    fn outcome(&self) -> String {
        if let Some(Replayed { state, .. }) = &self.solution {
            let moves = count(state.moves as usize, "move", "moves");
            let pushes = count(state.pushes as usize, "push", "pushes");
            return format!("solved in {moves} and {pushes}");
        }
        match &self.answer {
            Answer::Error(reason) => format!("error: {reason}"),
            Answer::Unsolvable => "unsolvable".into(),
            Answer::Memory => "out of memory; --memory allows more".into(),
            _ => "out of time; --time allows more".into(),
        }
    }
}

fn solve_with_progress(
    number: usize,
    level: &Arc<Level>,
    options: &Options,
    control: &Control,
) -> Answer {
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
    let answer = while_showing(pause, show, || solve(level, options, control));
    spinner.finish_and_clear();
    answer
}
