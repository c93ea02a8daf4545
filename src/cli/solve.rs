//! `tilewright solve`: solves the levels of a pack.

use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use anyhow::bail;
use indicatif::{HumanCount, ProgressBar};
use serde_json::json;

use super::levels::{level_count, read_pack};
use super::output;
use crate::games::sokoban::level::Level;
use crate::games::sokoban::pack::Entry;
use crate::games::sokoban::solver::{Answer, Control, Options, solve};
use crate::games::sokoban::{Replayed, replay};
use crate::text::{self, count};

/// How often progress is shown on a terminal, and how often it is written to a log.
const REDRAW: Duration = Duration::from_millis(100);
const LOG_LINE: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Args {
    /// A level pack in XSB, SOK, SLC or JSON
    file: PathBuf,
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
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    Ok(
        Duration::try_from_secs_f64(seconds.ok_or("it must be a number above 0")?)
            .unwrap_or(Duration::MAX),
    )
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let pack = read_pack(&args.file)?;
    if let Some(number) = args
        .level
        .filter(|number| !(1..=pack.entries.len()).contains(number))
    {
        bail!(
            "there is no level {number}: {} has {}",
            args.file.display(),
            level_count(&pack)
        );
    }
    let options = Options {
        time: args.time,
        memory_bytes: (args.memory as usize).saturating_mul(1 << 20),
        push_optimal: args.optimal,
    };
    let (started, mut solved) = (Instant::now(), 0);
    let chosen = (1..)
        .zip(&pack.entries)
        .filter(|&(number, _)| args.level.is_none_or(|it| it == number));
    for (number, entry) in chosen {
        let report = Report::new(number, entry, &options);
        solved += usize::from(report.played.is_some());
        if args.json {
            output::json(&report.json())?
        } else {
            output::result(report.text())?
        }
    }
    if args.json || args.level.is_some() {
        return Ok(());
    }
    let seconds = started.elapsed().as_secs_f64();
    output::result(format_args!(
        "Solved {solved} of {} in {seconds:.2} s",
        level_count(&pack)
    ))
}

struct Report {
    number: usize,
    answer: Answer,
    played: Option<Replayed>,
    seconds: f64,
    positions: u64,
}

impl Report {
    fn new(number: usize, entry: &Entry, options: &Options) -> Self {
        let (started, control) = (Instant::now(), Control::default());
        let answer = match &entry.level {
            Ok(level) => solve_with_progress(number, level, options, &control),
            Err(reason) => Answer::Error(reason.clone()),
        };
        let seconds = (started.elapsed().as_secs_f64() * 1e4).round() / 1e4;
        let played = match (&entry.level, &answer) {
            (Ok(level), Answer::Solved(moves)) => Some(replay(level, moves.iter().copied())),
            _ => None,
        };
        Self {
            number,
            answer,
            played,
            seconds,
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
        let played = self.played.as_ref();
        json!({
            "number": self.number,
            "result": result,
            "solution": played.map(|it| &it.lurd),
            "seconds": self.seconds,
            "moves": played.map(|it| it.state.moves),
            "pushes": played.map(|it| it.state.pushes),
            "positions": self.positions,
            "error": error,
        })
    }

    fn text(&self) -> String {
        let outcome = match (&self.played, &self.answer) {
            (Some(Replayed { state, .. }), _) => format!(
                "solved in {} and {}",
                count(state.moves as usize, "move", "moves"),
                count(state.pushes as usize, "push", "pushes")
            ),
            (_, Answer::Error(reason)) => format!("error: {reason}"),
            (_, Answer::Unsolvable) => "unsolvable".into(),
            (_, Answer::Memory) => "out of memory; --memory allows more".into(),
            _ => "out of time; --time allows more".into(),
        };
        let solution = self
            .played
            .as_ref()
            .map(|it| format!("\n{}", it.lurd))
            .unwrap_or_default();
        format!(
            "Level {}: {outcome} ({:.2} s){solution}",
            self.number, self.seconds
        )
    }
}

fn solve_with_progress(
    number: usize,
    level: &Arc<Level>,
    options: &Options,
    control: &Control,
) -> Answer {
    let (working, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        // If no thread can be had, the level is still solved, without progress.
        let _ = std::thread::Builder::new()
            .spawn_scoped(scope, move || show_progress(number, control, &finished));
        let _working = working;
        solve(level, options, control)
    })
}

/// Runs until the sender of `finished` is dropped.
fn show_progress(number: usize, control: &Control, finished: &mpsc::Receiver<()>) {
    let (started, spinner) = (Instant::now(), ProgressBar::new_spinner());
    let pause = if spinner.is_hidden() {
        LOG_LINE
    } else {
        REDRAW
    };
    while finished.recv_timeout(pause) == Err(mpsc::RecvTimeoutError::Timeout) {
        let positions = HumanCount(control.positions.load(Ordering::Relaxed));
        let line = format!(
            "Level {number}: {} s, {positions} positions",
            started.elapsed().as_secs()
        );
        if spinner.is_hidden() {
            text::tell(line)
        } else {
            spinner.set_message(line)
        }
    }
    spinner.finish_and_clear();
}
