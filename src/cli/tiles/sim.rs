//! `tilewright sim`: plays many games and reports how hard the rules are.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::comparison::{Case, Cases, MOST_CASES};
use super::comparison_report::{self, CaseReport};
use super::sim_report::SimReport;
use crate::ai::sim::{Contrast, Mishap, Plan, Player};
use crate::app::Deal;
use crate::app::games::tiles::{levels, setup_of};
use crate::app::study::{Progress, Study, Subject};
use crate::board::notation::{self, MAX_STEPS};
use crate::cli::deal_flags::DealFlags;
use crate::cli::flags::GameFlags;
use crate::cli::output::{self, CheckFailed};
use crate::cli::progress::{REDRAW, while_showing};
use crate::cli::shell_words::RunLine;
use crate::games::GameKind;
use crate::platform::threads::all_cores;
use crate::text::tell;
use anyhow::Context;

/// Linux refuses an argument above 128 kB, so longer games go through standard input.
const LONGEST_ARGUMENT: usize = 100_000;
const BAR_STEPS: u16 = 1000;
/// Every game's result is kept, to pair it with those of the same seed.
const MOST_COMPARED_GAMES: u64 = 1_000_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilewright sim --mod threes --games 20
  tilewright sim --player random --games 1000000 --json
  tilewright sim --mod fibonacci --train 60 --stop-at-win
  tilewright sim --compare none,bombs,bombs+combo --stop-at-win
  tilewright sim --mod bombs --compare settings.bombs.percent=1,3,9 --stop-at-win")]
pub struct SimArgs {
    /// How many games to play [default: 100 for the AI, otherwise 1000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: Option<u64>,
    /// Which of a mod's levels to play, from 1
    #[arg(long, value_name = "N")]
    level: Option<usize>,
    /// Play under the rules of this challenge, to set its medals
    #[arg(long, value_name = "ID", conflicts_with_all = ["compare", "level", "size", "set"])]
    challenge: Option<String>,
    /// Who plays
    #[arg(long, value_enum, default_value = "ai")]
    player: PlayerName,
    /// The AI's thinking for each move, counted as work so that results repeat [default: 1; 0.5 with --train; 3 under slow hooks]
    #[arg(long, value_name = "MS", value_parser = |text: &str| number_up_to(text, 60_000.0))]
    think: Option<f64>,
    /// First let the AI learn these rules for this long, less what it has in the cache
    #[arg(long, value_name = "SECONDS", value_parser = |text: &str| number_up_to(text, 1_000_000.0))]
    train: Option<f64>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Stop a game after this many moves and count it as unfinished
    #[arg(long, value_name = "N", default_value_t = Plan::USUAL_MAX_MOVES)]
    #[arg(value_parser = clap::value_parser!(u64).range(..=MAX_STEPS as u64))]
    max_moves: u64,
    /// How often a timed mod's clock ticks for each move [default: as at four moves a second]
    #[arg(long, value_name = "N", value_parser = |text: &str| number_up_to(text, 1000.0))]
    ticks_per_move: Option<f64>,
    /// End each game when it is won, which is quicker when only the win rate matters
    #[arg(long)]
    stop_at_win: bool,
    /// Play the same seeds under several rules: values, as in settings.MOD.NAME=1,2,3 or level=1,2, or mods to add, as in none,bombs,bombs+combo (repeatable)
    #[arg(long, value_name = "CASES", num_args = 1.., value_parser = Cases::parse)]
    compare: Vec<Cases>,
    /// Answer mods' questions at random, which gives every option a fair trial
    #[arg(long)]
    random_answers: bool,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: GameFlags,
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
    match text.parse() {
        Ok(number) if (0.0..=limit).contains(&number) => Ok(number),
        _ => Err(format!("expected a number from 0 to {limit}")),
    }
}

impl SimArgs {
    fn threads(&self) -> usize {
        self.threads.map_or_else(all_cores, usize::from)
    }

    fn player(&self, study: &Study) -> Player {
        match self.player {
            PlayerName::Random => Player::Random,
            PlayerName::Greedy => Player::Greedy,
            PlayerName::Ai => {
                let asked = self.think.map(|ms| Duration::from_secs_f64(ms / 1000.0));
                Player::Ai(asked.unwrap_or_else(|| study.usual_thinking()))
            }
        }
    }

    fn plan(&self, study: &Study, seed: u64) -> Plan {
        let usual_games = if self.player == PlayerName::Ai {
            100
        } else {
            1000
        };
        Plan {
            player: self.player(study),
            games: self.games.unwrap_or(usual_games),
            seed,
            threads: self.threads(),
            max_moves: self.max_moves,
            ticks_per_move: self
                .ticks_per_move
                .unwrap_or_else(|| study.usual_ticks_per_move()),
            stop_at_win: self.stop_at_win,
            answers_at_random: self.random_answers,
            keeps_results: !self.compare.is_empty(),
            deadline: None,
        }
    }
}

pub fn run(args: &SimArgs) -> anyhow::Result<()> {
    let tunes_ai = args.train.is_some() || args.think.is_some();
    anyhow::ensure!(
        args.player == PlayerName::Ai || !tunes_ai,
        "--train and --think need --player ai"
    );
    let seed = args.flags.seed_or_fresh();
    if !args.compare.is_empty() {
        return compare(args, seed);
    }
    let rules = match &args.challenge {
        Some(id) => Rules::of_challenge(&args.flags, id)?,
        None => Rules::of(args.flags.clone(), args.level, String::new())?,
    };
    let report = rules.simulate(args, seed)?;
    if args.json {
        return output::json(&report.json());
    }
    report.lines().into_iter().try_for_each(output::result)
}

fn compare(args: &SimArgs, seed: u64) -> anyhow::Result<()> {
    let cases = Cases::joined(&args.compare);
    anyhow::ensure!(
        cases.len() <= MOST_CASES,
        "--compare has {} cases, and the limit is {MOST_CASES}",
        cases.len()
    );
    anyhow::ensure!(
        args.games.is_none_or(|games| games <= MOST_COMPARED_GAMES),
        "--compare plays at most {MOST_COMPARED_GAMES} games for each case"
    );
    let mods_in_play = args.flags.workspace()?.config.mods;
    let rules_of = |case: &Case| {
        let flags = case.applied_to(&args.flags, &mods_in_play);
        let rules = Rules::of(
            flags,
            case.level().or(args.level),
            format!(" {}", case.name),
        );
        let checked = rules.and_then(|rules| Ok(rules.subject.check().map(|()| rules)?));
        checked.inspect_err(|_| tell(format_args!("in the case `{}` of --compare:", case.name)))
    };
    // A mistake in the last case should not have to wait for the games of the first.
    let all_rules: Vec<Rules> = cases.iter().map(rules_of).collect::<anyhow::Result<_>>()?;
    let mut reports: Vec<CaseReport> = Vec::new();
    for (case, rules) in cases.into_iter().zip(all_rules) {
        let mut report = rules.simulate(args, seed)?;
        let first = reports.first();
        let contrast = first.map(|first| Contrast::between(&first.report.tally, &report.tally));
        if contrast.is_some() {
            report.tally.forget_results();
        }
        let name = case.name;
        reports.push(CaseReport {
            name,
            report,
            contrast,
        });
    }
    if args.json {
        return output::json(&comparison_report::json(&reports));
    }
    comparison_report::lines(&reports)
        .into_iter()
        .try_for_each(output::result)
}

/// One set of rules to play.
struct Rules {
    /// Plays a game under them, once it has a seed.
    run_line: RunLine,
    subject: Subject,
    /// What follows the progress bar's word.
    caption: String,
}

impl Rules {
    fn of(flags: GameFlags, level: Option<usize>, caption: String) -> anyhow::Result<Self> {
        let workspace = flags.workspace()?;
        let game = workspace.asked_game()?.unwrap_or(GameKind::Tiles);
        flags.note_skipped_mods(&workspace, game);
        let mut subject = Subject::of_game(&workspace, game, setup_of(&workspace, game))?;
        if let Some(number) = level {
            subject.setup = levels::at_number(subject.setup, &subject.mods, number)?;
        }
        output::warn_of(&subject.warnings());
        let mut run_line = flags.run_line();
        if let Some(number) = level {
            run_line.add("--level", number);
        }
        Ok(Self {
            run_line,
            subject,
            caption,
        })
    }

    fn of_challenge(flags: &GameFlags, id: &str) -> anyhow::Result<Self> {
        let own = flags.workspace_for_deal()?;
        let deal = DealFlags::of_challenge(id).deal(flags, &own)?;
        let Deal {
            workspace,
            game,
            seed,
            ..
        } = deal.context("no challenge was named")?;
        if seed != flags.seed {
            tell(format_args!(
                "note: these games have other seeds than the challenge's own"
            ));
        }
        let mut run_line = flags.run_line();
        run_line.add("--challenge", id);
        Ok(Self {
            run_line,
            subject: Subject::of_game(&workspace, game, setup_of(&workspace, game))?,
            caption: String::new(),
        })
    }

    fn simulate(&self, args: &SimArgs, seed: u64) -> anyhow::Result<SimReport> {
        let study = match args.train {
            Some(seconds) => train(self, Duration::from_secs_f64(seconds), args.threads())?,
            None => Study::untrained(&self.subject)?,
        };
        let plan = args.plan(&study, seed);
        let began = Instant::now();
        let tally = with_bar(format!("Playing{}", self.caption), |progress| {
            study.simulate(&plan, progress, 0.0..1.0)
        })
        .map_err(|mishap| CheckFailed(explain(&mishap, self.run_line.clone())))?;
        Ok(SimReport {
            plan,
            tally,
            time: began.elapsed(),
            learnt: study.learnt(),
        })
    }
}

fn train(rules: &Rules, time: Duration, threads: usize) -> anyhow::Result<Study<'_>> {
    let study = with_bar(format!("Training{}", rules.caption), |progress| {
        Study::trained(&rules.subject, time, threads, progress)
    })?;
    if let Some(error) = &study.cache_error {
        tell(format_args!(
            "warning: what was learnt is not cached: {error}"
        ));
    }
    Ok(study)
}

/// Shows `job`'s progress on standard error, if that is a terminal.
fn with_bar<T>(label: String, job: impl FnOnce(&Progress) -> T) -> T {
    let bar = ProgressBar::new(BAR_STEPS.into()).with_message(label);
    if let Ok(style) = ProgressStyle::with_template("{msg} {bar:40} {percent}%, about {eta} left") {
        bar.set_style(style);
    }
    let progress = Progress::default();
    let show = || bar.set_position((progress.fraction() * f32::from(BAR_STEPS)) as u64);
    let result = while_showing(REDRAW, show, || job(&progress));
    bar.finish_and_clear();
    result
}

fn explain(mishap: &Mishap, mut line: RunLine) -> String {
    let moves = notation::write(&mishap.steps);

    line.add("--seed", mishap.seed);
    if mishap.failure.is_in_advice() {
        line.switch_on("--trace");
    }
    let command = if moves.len() <= LONGEST_ARGUMENT {
        line.add("--moves", moves);
        line.to_string()
    } else {
        line.add("--moves", "-");
        format!("echo '{moves}' | {line}")
    };
    format!("{}\nTo see it again:\n  {command}", mishap.failure)
}
