//! The command line.

mod config;
mod generate;
mod levels;
mod mods;
mod options;
mod output;
mod run;
mod sim;
mod solve;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use options::Options;

const EXAMPLES: &str = "Examples:
  tilewright                                 resume the last game
  tilewright --size 5 --mod fibonacci        play a variant
  tilewright sokoban pack.xsb --level 3      play a Sokoban level
  tilewright mod new my-rules                start a mod
  tilewright run --seed 7 --moves llur       play without a window
  tilewright sim --mod threes --games 20     see how hard a variant is";

#[derive(Parser)]
#[command(name = "tilewright", version, about, after_help = EXAMPLES)]
// Commands that have no use for the game options should not list them.
#[command(mut_args(|flag| flag.global(false)))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Open Sokoban
    Sokoban {
        /// A level pack in XSB, SOK, SLC or JSON, or a bundled pack's name
        file: Option<PathBuf>,
        /// The level's number, from 1
        #[arg(long, value_name = "N")]
        level: Option<usize>,
        #[command(flatten)]
        options: Options,
    },
    /// Show a recorded game
    Replay {
        record: PathBuf,
        #[command(flatten)]
        options: Options,
    },
    /// Play given steps without a window and print the result
    Run(run::Args),
    /// Play many games and report how hard the rules are
    Sim(sim::Args),
    /// List, make and check mods
    Mod {
        #[command(subcommand)]
        command: mods::Command,
        #[command(flatten)]
        options: Options,
    },
    /// Find, make and check the config file
    Config {
        #[command(subcommand)]
        command: config::Command,
        #[command(flatten)]
        options: Options,
    },
    /// List and check a Sokoban level pack, or convert it
    Levels(levels::Args),
    /// Solve Sokoban levels
    Solve(solve::Args),
    /// Make new Sokoban levels
    Generate(generate::Args),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the licence, and the notices of the fonts and libraries in this program
    Licenses,
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    output::exit_status(match cli.command {
        None => window::resume(&cli.options),
        Some(Command::Sokoban {
            file,
            level,
            options,
        }) => window::sokoban(&options, file.as_deref(), level),
        Some(Command::Replay { record, options }) => window::replay(&options, &record),
        Some(Command::Run(args)) => run::run(&args),
        Some(Command::Sim(args)) => sim::run(&args),
        Some(Command::Mod { command, options }) => mods::run(&command, &options),
        Some(Command::Config { command, options }) => config::run(&command, &options),
        Some(Command::Levels(args)) => levels::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Completions { shell }) => {
            // Written to memory first, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tilewright", &mut script);
            output::result(String::from_utf8_lossy(&script))
        }
        Some(Command::Licenses) => output::result(concat!(
            include_str!("../../LICENSE"),
            "\n",
            include_str!("../../NOTICES.md")
        )),
    })
}
