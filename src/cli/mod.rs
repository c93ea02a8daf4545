//! The command line: the list of commands. Those of only one game are in its folder.

mod backup;
mod config;
mod deal_flags;
mod flags;
mod language;
mod mods;
mod output;
mod progress;
mod run;
mod shell_words;
mod sokoban;
mod solve;
mod solve_report;
mod tiles;
mod window;
#[cfg(windows)]
mod windows;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use deal_flags::DealFlags;
use flags::GameFlags;

const EXAMPLES: &str = "Examples:
  tilewright                                 resume the last game
  tilewright --daily                         play the game of the day
  tilewright --size 5 --mod fibonacci        play a variant
  tilewright --mod puzzles --level 5         play a game that is a mod
  tilewright sokoban pack.xsb --level 3      play a Sokoban level
  tilewright mod new my-rules                start a mod
  tilewright run --seed 7 --moves llur       play without a window
  tilewright sim --mod threes --games 20     see how hard a variant is";

const LICENSES: &str = concat!(
    include_str!("../../LICENSE"),
    "\n",
    include_str!("../../NOTICES.md")
);

#[derive(Parser)]
#[command(name = "tilewright", version, about, after_help = EXAMPLES)]
// Commands that have no use for the game options should not list them.
#[command(mut_args(|flag| flag.global(false)))]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
    /// Open this level of the game, from 1
    #[arg(long, value_name = "N", conflicts_with = "dealt")]
    level: Option<usize>,
    #[command(flatten)]
    flags: GameFlags,
    #[command(flatten)]
    deal: DealFlags,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Open Sokoban
    Sokoban(sokoban::open::OpenArgs),
    /// Show a recorded game
    Replay {
        record: PathBuf,
        #[command(flatten)]
        flags: GameFlags,
    },
    /// Play given steps without a window and print the result
    Run(run::RunArgs),
    /// Play many games and report how hard the rules are
    Sim(tiles::sim::SimArgs),
    /// List, make and check mods
    Mod {
        #[command(subcommand)]
        command: mods::ModCommand,
        #[command(flatten)]
        flags: GameFlags,
    },
    /// Find, make and check the config file
    Config {
        #[command(subcommand)]
        command: config::ConfigCommand,
        #[command(flatten)]
        flags: GameFlags,
    },
    /// List the window's languages, and start a translation
    Language {
        #[command(subcommand)]
        command: language::LanguageCommand,
        #[command(flatten)]
        flags: GameFlags,
    },
    /// List and check a Sokoban level pack, or convert it
    Levels(sokoban::levels::LevelsArgs),
    /// Solve Sokoban levels, or any mod's puzzles
    Solve(solve::SolveArgs),
    /// Make new Sokoban levels
    Generate(sokoban::generate::GenerateArgs),
    /// Write your saves, scores, config, mods, themes, languages and levels to one zip
    Export { file: PathBuf },
    /// Take in a zip that `export` or the web page wrote
    Import { file: PathBuf },
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the licence, and the notices of the fonts and libraries in this program
    Licenses,
}

pub fn main() -> ExitCode {
    #[cfg(windows)]
    windows::join_console();
    let cli = Cli::parse_from(std::env::args_os().map(shell_words::unescape));
    let outcome = match cli.command {
        Some(_) if cli.level.is_some() => {
            Err(anyhow::anyhow!("--level belongs after the command's name"))
        }
        Some(_) if let Some(flag) = cli.deal.name() => Err(anyhow::anyhow!(
            "{flag} is for the window, or belongs after `run`"
        )),
        Some(command) => dispatch(command),
        None if cli.deal.name().is_some() => window::play_dealt(&cli.flags, &cli.deal),
        None => window::play(&cli.flags, cli.level),
    };
    output::exit_status(outcome)
}

fn dispatch(command: CliCommand) -> anyhow::Result<()> {
    match command {
        CliCommand::Sokoban(args) => sokoban::open::run(&args),
        CliCommand::Replay { record, flags } => window::replay(&flags, &record),
        CliCommand::Run(args) => run::run(&args),
        CliCommand::Sim(args) => tiles::sim::run(&args),
        CliCommand::Mod { command, flags } => mods::run(&command, &flags),
        CliCommand::Config { command, flags } => config::run(&command, &flags),
        CliCommand::Language { command, flags } => language::run(&command, &flags),
        CliCommand::Levels(args) => sokoban::levels::run(&args),
        CliCommand::Solve(args) => solve::run(&args),
        CliCommand::Generate(args) => sokoban::generate::run(&args),
        CliCommand::Export { file } => backup::export(&file),
        CliCommand::Import { file } => backup::import(&file),
        CliCommand::Completions { shell } => print_completions(shell),
        CliCommand::Licenses => output::result(LICENSES),
    }
}

fn print_completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    // Written to memory first, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "tilewright", &mut script);
    output::result(String::from_utf8_lossy(&script))
}
