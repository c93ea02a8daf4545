//! `tilewright run`: plays given steps without a window and prints the result.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use serde_json::json;

use super::levels::read_pack;
use super::options::Options;
use super::{output, window};
use crate::app::check::missing_asset;
use crate::app::packs::level_setup;
use crate::app::{Game, Merge, RecordOf, Session, Sokoban, Workspace};
use crate::board::notation::{self, Command};
use crate::catalog::GameKind;
use crate::engine::record::Header;
use crate::engine::{Failure, Notice};
use crate::games::sokoban::deadlock::Deadlocks;
use crate::games::tiles::Board;
use crate::lua;
use crate::store::write_atomically;
use crate::text::{self, one_line, tell};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilewright run --seed 7 --moves \"llur undo 3(dr)\"
  tilewright run --board \"2 2 . ./. . . ./. 4 . ./. . . .\" --moves l --mod combo --json
  tilewright run --levels pack.xsb --level 2 --moves rrUl --screenshot level.png")]
pub struct Args {
    /// Start from this position: rows split by /, with . for empty and wall:0 for a kind
    #[arg(long, allow_hyphen_values = true, conflicts_with_all = ["levels", "from"])]
    board: Option<String>,
    /// Play Sokoban, on a level from this pack
    #[arg(long, value_name = "FILE", conflicts_with = "from")]
    levels: Option<PathBuf>,
    /// The level's number, from 1
    #[arg(long, value_name = "N", requires = "levels")]
    level: Option<usize>,
    /// The steps: l u r d, counts and brackets, undo, redo, tick, actions; - reads standard input
    #[arg(
        long,
        value_name = "STEPS",
        default_value = "",
        hide_default_value = true
    )]
    moves: String,
    /// Print each step's events and hook calls on standard error
    #[arg(long)]
    trace: bool,
    /// Continue a record, under its own rules and mods
    #[arg(long, value_name = "RECORD", conflicts_with_all = ["seed", "size", "mods"])]
    from: Option<PathBuf>,
    /// Write the game as a record
    #[arg(long, value_name = "RECORD")]
    save: Option<PathBuf>,
    /// Draw the final position to a PNG file; needs no display
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    pub options: Options,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let workspace = args.options.workspace()?;
    let moves = match args.moves.as_str() {
        "-" => text::decode(
            &text::read_limited(std::io::stdin()).context("cannot read standard input")?,
        ),
        moves => moves.to_owned(),
    };
    let commands = notation::parse(&moves).context("--moves")?;
    let (seed, options) = (
        args.options.seed(),
        lua::Options {
            trace: args.trace,
            ..Default::default()
        },
    );
    let rules = workspace.config.rules.clone();
    if let Some(path) = &args.from {
        let (text, game) = read_record(path)?;
        let context = || format!("cannot continue {}", path.display());
        return match game {
            GameKind::Merge => play_merge(
                args,
                &workspace,
                resume(&text, options).with_context(context)?,
                &commands,
            ),
            GameKind::Sokoban => play_sokoban(
                args,
                &workspace,
                resume(&text, options).with_context(context)?,
                &commands,
            ),
        };
    }
    if let Some(path) = &args.levels {
        let setup =
            level_setup(&read_pack(path)?, args.level.unwrap_or(1)).map_err(anyhow::Error::msg)?;
        let session = Session::new(
            setup,
            args.options.scripts(&workspace, GameKind::Sokoban)?,
            seed,
            options,
        )?;
        return play_sokoban(args, &workspace, session, &commands);
    }
    let board = args
        .board
        .as_deref()
        .map(Board::parse)
        .transpose()
        .map_err(|why| anyhow!("--board: {why}"))?;
    let mods = args.options.scripts(&workspace, GameKind::Merge)?;
    let session = match board {
        Some(board) => Session::on_board(rules, mods, seed, board, options)?,
        None => Session::new(rules, mods, seed, options)?,
    };
    play_merge(args, &workspace, session, &commands)
}

/// A record's text, and which game it is of.
pub fn read_record(path: &Path) -> anyhow::Result<(String, GameKind)> {
    let text = text::read_text(path)?;
    let header =
        Header::read(&text).map_err(|why| anyhow!("cannot open {}: {why}", path.display()))?;
    Ok((
        text,
        if header.game == GameKind::Sokoban.name() {
            GameKind::Sokoban
        } else {
            GameKind::Merge
        },
    ))
}

fn resume<G: Game>(text: &str, options: lua::Options) -> anyhow::Result<Session<G>> {
    Session::resume(
        &RecordOf::<G>::read(text, G::KIND.name()).map_err(anyhow::Error::msg)?,
        options,
    )
}

fn play_merge(
    args: &Args,
    workspace: &Workspace,
    mut session: Session<Merge>,
    commands: &[Command],
) -> anyhow::Result<()> {
    let summary = play(args, workspace, &mut session, commands)?;
    let picture = session.engine().game().picture(session.state());
    if let Some(path) = &args.screenshot {
        write_atomically(path, &window::merge_picture(workspace, session)?)?;
    }
    print(args, &picture, &summary)
}

fn play_sokoban(
    args: &Args,
    workspace: &Workspace,
    mut session: Session<Sokoban>,
    commands: &[Command],
) -> anyhow::Result<()> {
    let mut summary = play(args, workspace, &mut session, commands)?;
    let (level, state) = (session.engine().game().level(), session.state());
    let is_stuck = !session.loaded.engine.has_changed_rules()
        && !Deadlocks::new(level)
            .stuck_boxes(level, &state.boxes)
            .is_empty();
    summary["deadlocked"] = json!(is_stuck);
    let picture = session.engine().game().picture(state);
    if let Some(path) = &args.screenshot {
        write_atomically(path, &window::sokoban_picture(workspace, session)?)?;
    }
    print(args, &picture, &summary)
}

fn play<G: Game>(
    args: &Args,
    workspace: &Workspace,
    session: &mut Session<G>,
    commands: &[Command],
) -> anyhow::Result<serde_json::Value> {
    session
        .check_actions(commands)
        .map_err(|why| anyhow!("--moves: {why}"))?;
    report(workspace, session);
    for (command, number) in commands.iter().zip(1_u64..) {
        if args.trace {
            tell(format_args!("step {number}: {command}"));
        }
        let outcome = session.perform(command);
        report(workspace, session);
        match outcome.with_context(|| format!("step {number} ({command})"))? {
            Ok(events) if args.trace => G::describe(&events)
                .iter()
                .for_each(|event| tell(format_args!("  {event}"))),
            Err(why) if args.trace => tell(format_args!("  skipped: {why}")),
            _ => {}
        }
    }
    let hud = G::images(session.engine(), session.state()).and_then(|images| {
        warn(missing_asset(workspace, images, &[]));
        session.engine().hud(session.state())
    });
    report(workspace, session);
    let mut summary = session.summary();
    summary["hud"] = json!(hud?);
    if let Some(path) = &args.save {
        write_atomically(path, &session.record().to_bytes()?)?;
    }
    Ok(summary)
}

fn warn(failure: Option<Failure>) {
    failure
        .into_iter()
        .for_each(|failure| tell(format_args!("warning: {failure}")));
}

fn report<G: Game>(workspace: &Workspace, session: &mut Session<G>) {
    let notices = session.take_notices();
    warn(missing_asset(workspace, Vec::new(), &notices));
    for notice in notices {
        match notice {
            Notice::Print(line) | Notice::Say(line) => tell(line),
            Notice::Called(hook) => tell(format_args!("  hook {hook}")),
            Notice::Sound { .. } => {}
        }
    }
}

fn print(args: &Args, picture: &str, summary: &serde_json::Value) -> anyhow::Result<()> {
    if args.json {
        return output::json(summary);
    }
    let counters = ["score", "moves", "pushes", "seed"].into_iter();
    let counters = counters.filter_map(|name| Some(format!("{name} {}", summary.get(name)?)));
    let flags = ["won", "over", "deadlocked"]
        .into_iter()
        .filter(|name| summary[name] == true)
        .map(String::from);
    output::result(format_args!(
        "{picture}\n{}",
        counters.chain(flags).collect::<Vec<_>>().join(", ")
    ))?;
    let text = |value: &serde_json::Value| one_line(value.as_str().unwrap_or_default());
    for item in summary["hud"].as_array().into_iter().flatten() {
        output::result(format_args!(
            "{}: {}",
            text(&item["label"]),
            text(&item["value"])
        ))?;
    }
    if summary["message"].is_null() {
        Ok(())
    } else {
        output::result(text(&summary["message"]))
    }
}
