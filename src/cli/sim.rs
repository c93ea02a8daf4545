//! `tilewright sim`: plays many games and reports how hard the rules are.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::anyhow;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use serde_json::json;

use super::options::{Options, run_command};
use super::output::{self, CheckFailed};
use crate::ai::sim::{Mishap, Plan, Player, Tally};
use crate::app::study::{DEFAULT_MAX_MOVES, Progress, Study, Subject};
use crate::board::notation::{self, MAX_STEPS};
use crate::catalog::GameKind;
use crate::platform::threads::all_cores;
use crate::text::{self, count};

const REDRAW: Duration = Duration::from_millis(100);
/// Linux refuses an argument above 128 kB, so longer games go through standard input.
const LONGEST_ARGUMENT: usize = 100_000;
const BAR_WIDTH: f64 = 40.0;
const SCORE_BARS: u32 = 12;
const MOST_TILE_BARS: usize = 12;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilewright sim --mod threes --games 20
  tilewright sim --player random --games 1000000 --json
  tilewright sim --mod fibonacci --train 60 --stop-at-win")]
pub struct Args {
    /// How many games to play [default: 100 for the AI, otherwise 1000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: Option<u64>,
    /// Who plays
    #[arg(long, value_enum, default_value = "ai")]
    player: PlayerName,
    /// The AI's thinking for each move, counted as work so that results repeat [default: 1, or 0.5 with --train]
    #[arg(long, value_name = "MS", value_parser = |text: &str| number_up_to(text, 60_000.0))]
    think: Option<f64>,
    /// First let the AI learn these rules for this long, less what it has in the cache
    #[arg(long, value_name = "SECONDS", value_parser = |text: &str| number_up_to(text, 1_000_000.0))]
    train: Option<f64>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Stop a game after this many moves and count it as unfinished
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_MOVES)]
    #[arg(value_parser = clap::value_parser!(u64).range(..=MAX_STEPS as u64))]
    max_moves: u64,
    /// How often a timed mod's clock ticks for each move [default: as at four moves a second]
    #[arg(long, value_name = "N", value_parser = |text: &str| number_up_to(text, 1000.0))]
    ticks_per_move: Option<f64>,
    /// End each game when it is won, which is quicker when only the win rate matters
    #[arg(long)]
    stop_at_win: bool,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum PlayerName {
    /// Any possible move
    Random,
    /// The move with the most points
    Greedy,
    /// Looks ahead
    Ai,
}

fn number_up_to(text: &str, limit: f64) -> Result<f64, String> {
    let number = text
        .parse()
        .ok()
        .filter(|number| (0.0..=limit).contains(number));
    number.ok_or_else(|| format!("expected a number from 0 to {limit}"))
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let is_ai = args.player == PlayerName::Ai;
    anyhow::ensure!(
        is_ai || args.train.or(args.think).is_none(),
        "--train and --think need --player ai"
    );
    let workspace = args.options.workspace()?;
    let mods = args.options.scripts(&workspace, GameKind::Merge)?;
    let subject = Subject {
        setup: workspace.config.rules,
        size: None,
        mods,
        cache: workspace.paths.cache,
    };
    let threads = args.threads.map_or_else(all_cores, usize::from);
    let study = match args.train.map(Duration::from_secs_f64) {
        None => Study::untrained(&subject)?,
        Some(time) => {
            let (study, saved) = with_bar("Training", |bar| {
                Study::trained(&subject, time, threads, bar)
            })?;
            if let Err(error) = saved {
                text::tell(format_args!(
                    "warning: what was learnt is not cached: {error}"
                ));
            }
            study
        }
    };
    let think_ms = args
        .think
        .unwrap_or(if args.train.is_some() { 0.5 } else { 1.0 });
    let plan = Plan {
        player: match args.player {
            PlayerName::Random => Player::Random,
            PlayerName::Greedy => Player::Greedy,
            PlayerName::Ai => Player::Ai(Duration::from_secs_f64(think_ms / 1000.0)),
        },
        games: args.games.unwrap_or(if is_ai { 100 } else { 1000 }),
        seed: args.options.seed(),
        threads,
        max_moves: args.max_moves,
        ticks_per_move: args
            .ticks_per_move
            .unwrap_or_else(|| study.usual_ticks_per_move()),
        stop_at_win: args.stop_at_win,
        deadline: None,
    };
    let began = Instant::now();
    let tally = with_bar("Playing", |bar| study.simulate(&plan, bar, 0.0..1.0));
    let tally = tally.map_err(|mishap| anyhow!(CheckFailed(explain(&mishap, &args.options))))?;
    let speed = tally.moves as f64 / began.elapsed().as_secs_f64().max(1e-9);
    match args.json {
        true => output::json(&to_json(&tally, &plan, speed)),
        false => to_lines(&tally, &plan, speed)
            .into_iter()
            .try_for_each(output::result),
    }
}

/// Shows `job`'s progress on standard error, if that is a terminal.
fn with_bar<T>(label: &'static str, job: impl FnOnce(&Progress) -> T) -> T {
    let style = ProgressStyle::with_template("{msg} {bar:40} {percent}%, about {eta} left");
    let bar =
        ProgressBar::new(1000).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let (bar, progress) = (&bar.with_message(label), &Progress::default());
    thread::scope(|scope| {
        let (_dropped_when_done, done) = mpsc::channel::<()>();
        // The job matters more than its bar, so it goes on even without this thread.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            while done.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((progress.fraction() * 1000.0) as u64);
            }
            bar.finish_and_clear();
        });
        job(progress)
    })
}

fn explain(mishap: &Mishap, options: &Options) -> String {
    let moves = notation::write(&mishap.steps);
    let (pipe, moves) = match moves.len() <= LONGEST_ARGUMENT {
        true => (String::new(), moves),
        false => (format!("echo '{moves}' | "), "-".into()),
    };
    let mut words = options.words();
    words.extend([
        "--seed".into(),
        mishap.seed.to_string(),
        "--moves".into(),
        moves,
    ]);
    format!(
        "{}\nTo see it again:\n  {pipe}{}",
        mishap.failure,
        run_command(&words)
    )
}

fn player_name(plan: &Plan) -> &'static str {
    match plan.player {
        Player::Random => "random",
        Player::Greedy => "greedy",
        Player::Ai(_) => "ai",
    }
}

fn to_json(tally: &Tally, plan: &Plan, speed: f64) -> serde_json::Value {
    let reached = tally
        .reached()
        .into_iter()
        .map(|(tile, share)| (tile.to_string(), json!(share)));
    let bar = |(range, games): (std::ops::RangeInclusive<i64>, u64)| json!({ "from": range.start(), "to": range.end(), "games": games });
    let [lowest, median, highest] = tally.score_range();
    json!({
        "player": player_name(plan),
        "seed": plan.seed,
        "games": tally.games,
        "unfinished": tally.unfinished,
        "win_rate": tally.win_rate(),
        "win_rate_interval": tally.win_interval(),
        "mean_score": tally.mean_score(),
        "mean_score_margin": tally.score_margin(),
        "min_score": lowest,
        "median_score": median,
        "max_score": highest,
        "mean_moves": tally.per_game(tally.moves),
        "reached": reached.collect::<serde_json::Map<_, _>>(),
        "histogram": tally.histogram(SCORE_BARS).into_iter().map(bar).collect::<Vec<_>>(),
        "moves_per_second": speed.round(),
    })
}

fn to_lines(tally: &Tally, plan: &Plan, speed: f64) -> Vec<String> {
    let games = count(tally.games as usize, "game", "games");
    let ((low, high), [lowest, median, highest]) = (tally.win_interval(), tally.score_range());
    let (mean, margin) = (tally.mean_score(), tally.score_margin());
    let mut lines = vec![
        format!("{games}, player {}, seed {}", player_name(plan), plan.seed),
        String::new(),
        format!(
            "Win rate  {} (95% confidence: {} to {})",
            percent(tally.win_rate()),
            percent(low),
            percent(high)
        ),
        format!(
            "Score     mean {mean:.0} ± {margin:.0}, median {median}, from {lowest} to {highest}"
        ),
        format!("Moves     {:.1} a game", tally.per_game(tally.moves)),
        format!("Speed     {} moves a second", HumanCount(speed as u64)),
    ];
    if tally.unfinished > 0 {
        let stopped = count(tally.unfinished as usize, "game", "games");
        lines.push(format!(
            "Stopped   {stopped} unfinished at --max-moves {}",
            plan.max_moves
        ));
    }
    let scores = tally.histogram(SCORE_BARS).into_iter();
    let scores = scores.map(|(range, n)| {
        (
            format!("{} to {}", range.start(), range.end()),
            tally.per_game(n),
        )
    });
    lines.extend(chart("Scores", &scores.collect::<Vec<_>>()));
    // Of the tiles that every game reached, only the highest says anything.
    let reached = tally.reached();
    let first = reached
        .iter()
        .rposition(|&(_, share)| share == 1.0)
        .unwrap_or(0);
    let stride = (reached.len() - first).div_ceil(MOST_TILE_BARS).max(1);
    let tiles = reached[first..].iter().rev().step_by(stride).rev();
    lines.extend(chart(
        "Top tile at least",
        &tiles
            .map(|(tile, share)| (tile.to_string(), *share))
            .collect::<Vec<_>>(),
    ));
    lines
}

fn chart(title: &str, rows: &[(String, f64)]) -> Vec<String> {
    let width = rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    let longest = rows
        .iter()
        .fold(f64::MIN_POSITIVE, |longest, (_, share)| share.max(longest));
    let row = |(label, share): &(String, f64)| {
        let bar = "█".repeat((share / longest * BAR_WIDTH).round() as usize);
        format!("  {label:>width$} {:>7} {bar}", percent(*share))
            .trim_end()
            .to_owned()
    };
    [String::new(), title.to_owned()]
        .into_iter()
        .chain(rows.iter().map(row))
        .collect()
}

/// Never rounds to none or all, since whether anyone won is the point.
fn percent(share: f64) -> String {
    match share * 100.0 {
        percent if percent > 0.0 && percent < 0.05 => "<0.1%".into(),
        percent if (99.95..100.0).contains(&percent) => ">99.9%".into(),
        percent => format!("{percent:.1}%"),
    }
}
