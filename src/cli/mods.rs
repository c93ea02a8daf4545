//! `tilewright mod`: tools for modders.

use std::time::Duration;

use anyhow::anyhow;
use clap::builder::PossibleValuesParser;
use serde_json::{Value as Json, json};

use super::flags::{GameFlags, seconds_or_none};
use super::output::{self, CheckFailed};
use super::shell_words::{program, quote};
use crate::app::check::{self, Check, Recipe, Report};
use crate::app::parcel::{Carrier, Parcel};
use crate::app::{Flags, Workspace, games, mod_install};
use crate::catalog::Mod;
use crate::catalog::manifest::Purpose;
use crate::config::{Config, Paths};
use crate::games::GameKind;
use crate::text::{clip, count, one_line, tell};

const WIDEST_ID: usize = 24;
const LONGEST_DESCRIPTION: usize = 200;
const EMPTY_FILE: &str = if cfg!(windows) { "NUL" } else { "/dev/null" };

#[derive(clap::Subcommand)]
pub enum ModCommand {
    /// Show every mod, where it comes from and what it hides
    List {
        /// Print the list as JSON
        #[arg(long)]
        json: bool,
    },
    /// Make a working mod with a test and editor support, in your mods folder or in --mods-dir
    New {
        name: String,
        /// The game that it is for, or `own` for a whole game of its own
        #[arg(long, default_value = GameKind::default().name(), value_parser = template_names())]
        game: String,
    },
    /// Load a mod, run its tests.toml, play random games with it and solve its levels
    Check {
        /// An id or a path
        #[arg(value_name = "MOD")]
        name: String,
        /// How many random games to play
        #[arg(long, value_name = "N", default_value_t = 20)]
        games: u64,
        /// How long the solver may take for each level, and ten times that for all; 0 solves none
        #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds_or_none)]
        time: Duration,
        /// Print the findings as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a link that plays a mod in the web page, under your rules and settings
    Link {
        /// An id or a path
        #[arg(value_name = "MOD")]
        name: String,
        /// Where the page is served
        #[arg(long, value_name = "URL", default_value = "http://localhost:2048/")]
        page: String,
    },
}

pub fn run(command: &ModCommand, flags: &GameFlags) -> anyhow::Result<()> {
    match command {
        ModCommand::List { json: true } => list_as_json(&flags.lenient_workspace()),
        ModCommand::List { json: false } => list(&flags.lenient_workspace()),
        ModCommand::New { name, game } => create(flags, name, GameKind::from_name(game)),
        ModCommand::Link { name, page } => print_link(flags, name, page),
        ModCommand::Check {
            name,
            games,
            time,
            json,
        } => report(flags, &run_checks(flags, name, *games, *time)?, *json),
    }
}

fn template_names() -> PossibleValuesParser {
    let built_in = GameKind::ALL.map(GameKind::name);
    PossibleValuesParser::new(built_in.into_iter().chain([Purpose::OWN]))
}

/// Without a `game`, it is one of its own.
fn create(flags: &GameFlags, name: &str, game: Option<GameKind>) -> anyhow::Result<()> {
    anyhow::ensure!(
        game.is_some() || !Purpose::is_reserved(name),
        "a game of its own cannot be called `{name}`; choose another name"
    );
    let folder = flags.mods_dir().map(Into::into).or(Paths::find().mods);
    let workspace = flags.lenient_workspace();
    let is_taken = workspace.catalog.get(name).is_some();
    let path = mod_install::create_mod(
        &workspace,
        Paths::need(&folder)?,
        name,
        games::template(game),
    )?;
    if is_taken {
        tell(format_args!(
            "note: the new mod hides another called `{name}`"
        ));
    }
    let named = match flags.mods_dir() {
        Some(_) => quote(&path.display().to_string()),
        None => name.to_owned(),
    };
    let program = program();
    let window = match game.filter(|&game| game != GameKind::default()) {
        Some(game) => format!("{program} {}", game.name()),
        None => program.to_owned(),
    };
    output::result(format_args!("Made {}", path.join("init.lua").display()))?;
    output::result(format_args!("  play it:   {window} --mod {named}"))?;
    output::result(format_args!("  check it:  {program} mod check {named}"))
}

fn print_link(flags: &GameFlags, name: &str, page: &str) -> anyhow::Result<()> {
    let mut workspace = flags.workspace()?;
    let id = workspace
        .find_mod(name, name.into())
        .map_err(|why| anyhow!("cannot share {why}"))?;
    let parcel = Parcel::of(&workspace, &id)?.to_text(Carrier::Link)?;
    output::result(format_args!("{page}#mod={parcel}"))
}

fn list_as_json(workspace: &Workspace) -> anyhow::Result<()> {
    let describe = |it: &Mod| {
        let hides: Vec<&str> = it.hides.iter().map(|origin| origin.name()).collect();
        json!({
            "id": it.id,
            "name": it.title(),
            "version": it.manifest.version,
            "description": it.manifest.description,
            "game": workspace.catalog.game_of(it).name(),
            "own": it.is_game(),
            "origin": it.origin.name(),
            "path": it.files.path().map(|path| path.to_string_lossy()),
            "hides": hides,
            "enabled": workspace.enabled.contains(&it.id),
            "depends": it.manifest.depends,
            "conflicts": it.manifest.conflicts,
            "settings": workspace.settings_of(it),
            "error": workspace.catalog.fault_of(it),
        })
    };
    let mods: Json = workspace.catalog.mods().map(describe).collect();
    output::json(&json!({ "mods": mods }))
}

fn list(workspace: &Workspace) -> anyhow::Result<()> {
    let id_lengths = workspace.catalog.mods().map(|it| it.id.chars().count());
    let id_width = id_lengths.max().unwrap_or(0).min(WIDEST_ID);
    let game_lengths = workspace
        .catalog
        .mods()
        .map(|it| game_name(workspace, it).chars().count());
    let game_width = game_lengths.max().unwrap_or(0).min(WIDEST_ID);
    for it in workspace.catalog.mods() {
        list_one(workspace, it, id_width, game_width)?;
    }
    match &workspace.paths.mods {
        Some(folder) => output::result(format_args!(
            "* is switched on. Your mods go in {}",
            folder.display()
        )),
        None => output::result("* is switched on."),
    }
}

/// As its manifest says it.
fn game_name(workspace: &Workspace, it: &Mod) -> &'static str {
    if it.is_game() {
        Purpose::OWN
    } else {
        workspace.catalog.game_of(it).name()
    }
}

fn list_one(
    workspace: &Workspace,
    it: &Mod,
    id_width: usize,
    game_width: usize,
) -> anyhow::Result<()> {
    let mark = if workspace.enabled.contains(&it.id) {
        '*'
    } else {
        ' '
    };
    let about = match workspace.catalog.fault_of(it) {
        Some(why) => format!("broken: {why}"),
        None => it.manifest.description.clone(),
    };
    let line = format!(
        "{mark} {:<id_width$}  {:<game_width$}  {:<8}  {}",
        one_line(&it.id),
        one_line(game_name(workspace, it)),
        it.origin.name(),
        clip(&one_line(&about), LONGEST_DESCRIPTION)
    );
    output::result(line.trim_end())?;

    // In a checkout every bundled mod has a path, which says nothing.
    if let Some(path) = it.files.path()
        && (!workspace.paths.in_checkout || !it.hides.is_empty())
    {
        let mut line = format!("  {:id_width$}  {}", "", path.display());
        for origin in &it.hides {
            line += &format!(", hides the {} one", origin.name());
        }
        output::result(line)?;
    }
    Ok(())
}

fn run_checks(
    flags: &GameFlags,
    name: &str,
    games: u64,
    solving_time: Duration,
) -> anyhow::Result<Report> {
    let paths = Paths {
        config_file: None,
        ..Paths::find()
    };
    let (workspace, problems) = Workspace::open_lenient(flags.for_workspace(), paths.clone());
    let mut workspace = problems.or(workspace)?;
    let id = workspace
        .find_mod(name, name.into())
        .map_err(|why| anyhow!("cannot check {why}"))?;
    let mut mods = workspace.config.mods.clone();
    mods.push(name.to_owned());
    let check = Check {
        flags: flags.for_workspace(),
        paths,
        game: workspace.game_of(&id),
        id,
        mods,
        seed: flags.seed.unwrap_or(1),
        games,
        solving_time,
    };
    Ok(check::run(&check, &workspace))
}

fn report(flags: &GameFlags, report: &Report, as_json: bool) -> anyhow::Result<()> {
    let mut checks = Vec::new();
    let mut failures = Vec::new();
    for finding in &report.findings {
        let name = one_line(&finding.name);
        let fault = finding.fault.as_ref();
        let command = fault
            .and_then(|fault| fault.recipe.as_deref())
            .map(|recipe| reproduction(flags, recipe));
        checks.push(json!({
            "name": finding.name,
            "error": fault.map(|fault| &fault.message),
            "reproduce": command,
        }));
        if !as_json {
            let verdict = if fault.is_some() { "FAIL" } else { "ok" };
            output::result(format_args!("{verdict:<4}  {name}"))?;
        }
        if let Some(fault) = fault {
            let mut failure = format!("{name}: {}", fault.message);
            if let Some(command) = command {
                failure += &format!("\nreproduce it with: {command}");
            }
            failures.push(failure);
        }
    }
    if as_json {
        let is_ok = failures.is_empty();
        output::json(&json!({ "ok": is_ok, "checks": checks, "warnings": report.warnings }))?;
    }
    output::warn_of(&report.warnings);
    if failures.is_empty() {
        return Ok(());
    }
    let failed = count(failures.len(), "check", "checks");
    Err(CheckFailed(format!("{failed} failed\n\n{}", failures.join("\n\n"))).into())
}

/// The shell command that shows a fault.
fn reproduction(flags: &GameFlags, recipe: &Recipe) -> String {
    let mut line = flags.with_mods(&recipe.mods).run_line();
    // The check ignores the user's config, so `run` must too wherever that would matter.
    if flags.config_file().is_none() && own_config_matters() {
        line.add("--config", EMPTY_FILE);
    }
    for (key, value) in &recipe.set {
        line.set(key, value);
    }
    line.add("--seed", recipe.seed);
    if let Some(board) = &recipe.board {
        line.add("--board", board.trim().replace('\n', "/"));
    }
    if let Some(number) = recipe.level_number {
        line.add("--level", number);
    }
    if !recipe.states.is_empty() {
        line.add("--state", json!(recipe.states));
    }
    if recipe.is_traced {
        line.switch_on("--trace");
    }

    if let Some(file) = &recipe.level_file {
        line.add("--levels", file.path.display());
        line.add("--level", file.number);
    } else if let Some(level) = &recipe.level {
        line.add("--rows", level.rows().replace('\n', "|"));
    }
    line.add("--moves", &recipe.moves);
    line.to_string()
}

fn own_config_matters() -> bool {
    let (own, problems) = Workspace::open_lenient(Flags::default(), Paths::find());
    own.config.rules != Config::defaults().rules
        || !own.config.settings.is_empty()
        || !problems.0.is_empty()
}
