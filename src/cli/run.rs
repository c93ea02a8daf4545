//! `tilewright run`: plays given steps without a window and prints the result.

use std::path::PathBuf;

use anyhow::{Context, anyhow};
use serde_json::{Map, Value as Json};

use super::deal_flags::DealFlags;
use super::flags::GameFlags;
use super::{output, window};
use crate::app::check::{missing_image, missing_sound};
use crate::app::packs::{GivenLevel, PackSource};
use crate::app::{AnyMatch, NewGame, Opening, RecordText, StepResult, Workspace, games};
use crate::board::notation::{self, Instruction};
use crate::catalog::Catalog;
use crate::engine::{Failure, HudItem, Notice};
use crate::games::GameKind;
use crate::lua;
use crate::store::write_atomically;
use crate::text::{self, one_line, tell};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilewright run --seed 7 --moves \"llur undo 3(dr)\"
  tilewright run --board \"2 2 . ./. . . ./. 4 . ./. . . .\" --moves l --mod combo --json
  tilewright run --daily 2026-12-25 --moves ldr --json
  tilewright run --levels pack.xsb --level 2 --moves rrUl --screenshot level.png")]
pub struct RunArgs {
    /// Start from this position: rows split by /, with . for empty, # for a hole and wall:0 for a kind
    #[arg(long, allow_hyphen_values = true, conflicts_with_all = ["levels", "from", "dealt"])]
    board: Option<String>,
    /// Play Sokoban, on a level from this pack
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "dealt"])]
    levels: Option<PathBuf>,
    /// Play Sokoban, on this level: rows split by |
    #[arg(long, allow_hyphen_values = true, conflicts_with_all = ["board", "levels", "level", "from", "dealt"])]
    rows: Option<String>,
    /// The level's number, from 1, in the pack or among a mod's levels
    #[arg(long, value_name = "N", conflicts_with_all = ["from", "dealt"])]
    level: Option<usize>,
    /// Start with these values in mod.state, as JSON: {"my-mod": {"lives": 1}}
    #[arg(long, value_name = "JSON", conflicts_with_all = ["from", "dealt"], value_parser = parse_states)]
    state: Option<Map<String, Json>>,
    /// The steps: l u r d, counts and brackets, undo, redo, tick, other directions, actions, answer:1; - reads standard input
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
    #[arg(long, value_name = "RECORD", conflicts_with_all = ["seed", "size", "mods", "dealt"])]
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
    flags: GameFlags,
    #[command(flatten)]
    deal: DealFlags,
}

pub fn run(args: &RunArgs) -> anyhow::Result<()> {
    let own = match args.deal.name() {
        Some(_) => args.flags.workspace_for_deal()?,
        None => args.flags.workspace()?,
    };
    let instructions = read_moves(&args.moves)?;
    let options = lua::Options {
        trace: args.trace,
        ..lua::Options::default()
    };
    let deal = args.deal.deal(&args.flags, &own)?;
    let mut game = match &deal {
        Some(deal) => games::get(deal.game).start(NewGame::of(deal, options))?,
        None => open(args, &own, options)?,
    };
    let workspace = deal.map_or(own, |deal| deal.workspace);
    game.check_actions(&instructions)
        .map_err(|why| anyhow!("--moves: {why}"))?;
    play(&mut *game, &instructions, &workspace.catalog, args.trace)?;

    let hud = look_at(&*game, &workspace.catalog);
    pass_on_notices(&mut *game, &workspace.catalog);
    let mut report = Report::of(&*game, hud?);
    if args.json {
        report.summary["code"] = game.code(&workspace.catalog).into();
    }
    if let Some(path) = &args.save {
        write_atomically(path, &game.record_bytes()?)?;
    }
    if let Some(path) = &args.screenshot {
        write_atomically(path, &window::screenshot(&workspace, game)?)?;
    }
    if args.json {
        output::json(&report.summary)
    } else {
        report.print()
    }
}

fn parse_states(text: &str) -> Result<Map<String, Json>, String> {
    serde_json::from_str(text)
        .map_err(|why| format!(r#"{why}; write JSON such as {{"my-mod": {{"lives": 1}}}}"#))
}

fn read_moves(moves: &str) -> anyhow::Result<Vec<Instruction>> {
    let parsed = if moves == "-" {
        let bytes = text::read_limited(std::io::stdin()).context("cannot read standard input")?;
        notation::parse(&text::decode(&bytes))
    } else {
        notation::parse(moves)
    };
    parsed.context("--moves")
}

fn open(
    args: &RunArgs,
    workspace: &Workspace,
    options: lua::Options,
) -> anyhow::Result<Box<dyn AnyMatch>> {
    if let Some(path) = &args.from {
        let record = RecordText::read(path)?;
        let resumed = games::get(record.game).resume(&record.text, options);
        return resumed.with_context(|| format!("cannot continue {}", path.display()));
    }
    let kind = match args.levels {
        Some(_) => GameKind::OF_PACKS,
        None if args.rows.is_some() || asks_for_default_pack(args, workspace) => GameKind::OF_PACKS,
        None => workspace.asked_game()?.unwrap_or_default(),
    };
    let mut opening = Opening {
        level_number: args.level,
        level: args
            .rows
            .as_ref()
            .map(|rows| GivenLevel::Typed(rows.replace('|', "\n"))),
        states: args.state.clone().unwrap_or_default(),
        ..Opening::default()
    };
    if let Some(path) = &args.levels {
        // A mod that does not load has no symbols, so its levels would seem to be at fault.
        workspace.mods_in_order(kind)?;
        let pack = PackSource::named(path).read(Some(workspace));
        let level = pack.and_then(|pack| GivenLevel::in_pack(&pack, args.level.unwrap_or(1)));
        opening.level = Some(level.map_err(anyhow::Error::msg)?);
    }
    let game = games::get(kind);
    if let Some(board) = &args.board {
        game.tidy_board(board)
            .map_err(|why| anyhow!("--board: {why}"))?;
        opening.board = Some(board.clone());
    }
    args.flags.note_skipped_mods(workspace, kind);
    game.start(NewGame {
        workspace,
        game: kind,
        opening,
        seed: args.flags.seed_or_fresh(),
        options,
    })
}

/// Whether all the mods are for the game of packs, and a level's number or a flag's mod with levels means one.
fn asks_for_default_pack(args: &RunArgs, workspace: &Workspace) -> bool {
    let is_for_packs = |id: &String| workspace.game_of(id) == GameKind::OF_PACKS;
    let names_levels =
        workspace.has_mods_from_flag() && PackSource::of_mods_in_play(workspace).is_some();
    args.board.is_none()
        && !workspace.enabled.is_empty()
        && workspace.enabled.iter().all(is_for_packs)
        && (args.level.is_some() || names_levels)
}

fn play(
    game: &mut dyn AnyMatch,
    instructions: &[Instruction],
    catalog: &Catalog,
    is_traced: bool,
) -> anyhow::Result<()> {
    pass_on_notices(game, catalog);
    for (instruction, number) in instructions.iter().zip(1_u64..) {
        if is_traced {
            tell(format_args!("step {number}: {instruction}"));
        }
        let result = game.perform(instruction);
        pass_on_notices(game, catalog);
        match result.with_context(|| format!("step {number} ({instruction})"))? {
            StepResult::Made(trace) => {
                for event in trace {
                    tell(format_args!("  {event}"));
                }
            }
            StepResult::Refused(why) if is_traced => tell(format_args!("  skipped: {why}")),
            StepResult::Refused(_) => {}
        }
    }
    if is_traced {
        game.try_imagining()?;
    }
    if is_traced && let Some(estimate) = game.estimate()? {
        tell(format_args!("estimate: {estimate}"));
    }
    Ok(())
}

/// Asks the mods for everything that the window would show.
fn look_at(game: &dyn AnyMatch, catalog: &Catalog) -> Result<Vec<HudItem>, Failure> {
    let mut images = game.images()?;
    let hud = game.hud()?;
    game.ask_about_actions()?;
    images.extend(game.images_beside_board(&hud)?);
    if let Some(missing) = missing_image(catalog, &images) {
        tell(format_args!("warning: {missing}"));
    }
    Ok(hud)
}

fn pass_on_notices(game: &mut dyn AnyMatch, catalog: &Catalog) {
    let notices = game.take_notices();
    if let Some(missing) = missing_sound(catalog, &notices) {
        tell(format_args!("warning: {missing}"));
    }
    for notice in notices {
        match notice {
            Notice::Print(line) | Notice::Say(line) => tell(line),
            Notice::Warning { text, .. } => tell(format_args!("warning: {text}")),
            Notice::Called(hook) => tell(format_args!("  hook {hook}")),
            Notice::Sound { .. } | Notice::Effect(_) => {}
        }
    }
}

/// The final position.
struct Report {
    picture: String,
    summary: Json,
    hud: Vec<HudItem>,
}

impl Report {
    fn of(game: &dyn AnyMatch, hud: Vec<HudItem>) -> Self {
        let mut summary = game.summary();
        summary["hud"] = hud.iter().map(HudItem::to_plain_json).collect();
        for (key, value) in game.remarks() {
            summary[key] = value;
        }
        Self {
            picture: game.picture(),
            summary,
            hud,
        }
    }

    fn print(&self) -> anyhow::Result<()> {
        output::result(format_args!(
            "{}\n{}",
            self.picture,
            self.facts().join(", ")
        ))?;
        for item in &self.hud {
            output::result(format_args!(
                "{}: {}",
                one_line(&item.label),
                one_line(&item.value)
            ))?;
        }
        let question = &self.summary["question"];
        if let Some(options) = question["options"].as_array() {
            let title = question["title"].as_str().unwrap_or_default();
            output::result(format_args!("question: {}", one_line(title)))?;
            for (label, number) in options.iter().filter_map(Json::as_str).zip(1..) {
                output::result(format_args!("  answer:{number}  {}", one_line(label)))?;
            }
        }
        match self.summary["message"].as_str() {
            Some(message) => output::result(one_line(message)),
            None => Ok(()),
        }
    }

    /// The summary's counters, then the seed, then whatever is true in it.
    fn facts(&self) -> Vec<String> {
        let mut facts = Vec::new();
        let mut truths = Vec::new();
        for (name, value) in self.summary.as_object().into_iter().flatten() {
            match value {
                Json::Number(count) if name != "seed" => facts.push(format!("{name} {count}")),
                Json::Bool(true) => truths.push(name.clone()),
                _ => {}
            }
        }
        facts.push(format!("seed {}", self.summary["seed"]));
        facts.append(&mut truths);
        facts
    }
}
