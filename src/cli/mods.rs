//! `tilewright mod`: tools for modders.

use anyhow::anyhow;
use serde_json::json;

use super::options::{Options, quote, run_command};
use super::output::{self, CheckFailed};
use crate::app::check::{Check, Finding, Recipe};
use crate::app::{Workspace, install};
use crate::catalog::{GameKind, Mod};
use crate::config::edit::to_toml;
use crate::config::{Config, Paths};
use crate::text::{clip, count, one_line};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show every mod, where it comes from and what it hides
    List {
        /// Print the list as JSON
        #[arg(long)]
        json: bool,
    },
    /// Make a working mod with a test and editor support, in your mods folder or in --mods-dir
    New {
        name: String,
        /// The game that it is for
        #[arg(long, default_value = "2048", value_parser = ["2048", "sokoban"])]
        game: String,
    },
    /// Load a mod, run its tests.toml and play random games with it
    Check {
        /// An id or a path
        #[arg(value_name = "MOD")]
        name: String,
        /// How many random games to play
        #[arg(long, value_name = "N", default_value_t = 20)]
        games: u64,
        /// Print the findings as JSON
        #[arg(long)]
        json: bool,
    },
}

pub fn run(command: &Command, options: &Options) -> anyhow::Result<()> {
    match command {
        Command::List { json } => list(&options.lenient_workspace(), *json),
        Command::New { name, game } => {
            let folder = options.flags().mods_dir.or(Paths::find().mods);
            let game = if game == "sokoban" {
                GameKind::Sokoban
            } else {
                GameKind::Merge
            };
            let is_taken = options.lenient_workspace().catalog.get(name).is_some();
            let path = install::create_mod(Paths::need(&folder)?, name, game)?;
            if is_taken {
                crate::text::tell(format_args!(
                    "note: the new mod hides another called `{name}`"
                ));
            }
            let named = if options.flags().mods_dir.is_some() {
                quote(&path.display().to_string())
            } else {
                name.clone()
            };
            let window = if game == GameKind::Sokoban {
                " sokoban"
            } else {
                ""
            };
            output::result(format_args!(
                "Made {}\n  play it:   {program}{window} --mod {named}\n  check it:  {program} mod check {named}",
                path.join("init.lua").display(),
                program = super::options::program(),
            ))
        }
        Command::Check { name, games, json } => check(options, name, *games, *json),
    }
}

fn list(workspace: &Workspace, as_json: bool) -> anyhow::Result<()> {
    let hides = |it: &Mod| {
        it.hides
            .iter()
            .map(|origin| origin.name())
            .collect::<Vec<_>>()
    };
    if as_json {
        let describe = |it: &Mod| {
            let manifest = &it.manifest;
            json!({
                "id": it.id, "name": it.title(), "version": manifest.version, "description": manifest.description,
                "game": manifest.game.name(), "origin": it.origin.name(), "path": it.files.path().map(|it| it.to_string_lossy()),
                "hides": hides(it), "enabled": workspace.enabled.contains(&it.id), "depends": manifest.depends,
                "conflicts": manifest.conflicts, "settings": workspace.settings_of(it), "error": it.fault,
            })
        };
        return output::json(
            &json!({ "mods": workspace.catalog.mods().map(describe).collect::<Vec<_>>() }),
        );
    }
    let width = workspace
        .catalog
        .mods()
        .map(|it| it.id.chars().count().min(24))
        .max()
        .unwrap_or(0);
    for it in workspace.catalog.mods() {
        let mark = if workspace.enabled.contains(&it.id) {
            '*'
        } else {
            ' '
        };
        let about = it.fault.as_ref().map_or_else(
            || it.manifest.description.clone(),
            |why| format!("broken: {why}"),
        );
        let (id, game, origin) = (one_line(&it.id), it.manifest.game.name(), it.origin.name());
        output::result(
            format!(
                "{mark} {id:<width$}  {game:<7}  {origin:<8}  {}",
                clip(&one_line(&about), 200)
            )
            .trim_end(),
        )?;
        if let Some(path) = it
            .files
            .path()
            .filter(|_| !workspace.paths.in_checkout || !it.hides.is_empty())
        {
            let hidden = hides(it)
                .iter()
                .map(|origin| format!(", hides the {origin} one"))
                .collect::<String>();
            output::result(format_args!("  {:width$}  {}{hidden}", "", path.display()))?;
        }
    }
    let folder = workspace
        .paths
        .mods
        .iter()
        .map(|folder| format!(" Your mods go in {}", folder.display()));
    output::result(format_args!(
        "* is switched on.{}",
        folder.collect::<String>()
    ))
}

fn check(options: &Options, name: &str, games: u64, as_json: bool) -> anyhow::Result<()> {
    let (flags, paths) = (
        options.flags(),
        Paths {
            config_file: None,
            ..Paths::find()
        },
    );
    let (workspace, problems) = Workspace::open_lenient(flags.clone(), paths.clone());
    let mut workspace = problems.or(workspace)?;
    let id = workspace
        .find_mod(name, name.into())
        .map_err(|why| anyhow!("cannot check {why}"))?;
    let game = workspace
        .catalog
        .get(&id)
        .map(|it| it.manifest.game)
        .unwrap_or_default();
    let mods = workspace
        .config
        .mods
        .iter()
        .cloned()
        .chain([name.to_owned()])
        .collect();
    let findings = Check {
        flags,
        paths,
        id,
        game,
        mods,
        seed: options.seed.unwrap_or(1),
        games,
    }
    .run(&workspace);

    let command = |it: &Finding| Some(reproduction(options, it.fault.as_ref()?.recipe.as_ref()?));
    let failures = findings.iter().filter(|it| it.fault.is_some()).count();
    if as_json {
        let error = |it: &Finding| it.fault.as_ref().map(|fault| fault.message.clone());
        let describe =
            |it: &Finding| json!({ "name": it.name, "error": error(it), "reproduce": command(it) });
        output::json(
            &json!({ "ok": failures == 0, "checks": findings.iter().map(describe).collect::<Vec<_>>() }),
        )?;
    }
    let mut report = String::new();
    for finding in &findings {
        let name = one_line(&finding.name);
        if !as_json {
            output::result(format_args!(
                "{}  {name}",
                if finding.fault.is_some() {
                    "FAIL"
                } else {
                    "ok  "
                }
            ))?;
        }
        report.extend(
            finding
                .fault
                .iter()
                .map(|fault| format!("\n\n{name}: {}", fault.message)),
        );
        report.extend(command(finding).map(|command| format!("\nreproduce it with: {command}")));
    }
    match failures {
        0 => Ok(()),
        _ => Err(CheckFailed(format!(
            "{} failed{report}",
            count(failures, "check", "checks")
        ))
        .into()),
    }
}

fn reproduction(options: &Options, recipe: &Recipe) -> String {
    let mut words = options.with_mods(&recipe.mods).words();
    let mut add = |flag: &str, value: String| words.extend([flag.to_owned(), value]);
    // The check ignores the user's config, so `run` must too wherever that would matter.
    let (own, defaults) = (
        Workspace::open_lenient(Default::default(), Paths::find()),
        Config::defaults(),
    );
    let matters = own.0.config.rules != defaults.rules
        || !own.0.config.settings.is_empty()
        || !own.1.0.is_empty();
    if matters && options.flags().config_file.is_none() {
        add(
            "--config",
            if cfg!(windows) { "NUL" } else { "/dev/null" }.into(),
        );
    }
    recipe
        .set
        .iter()
        .for_each(|(key, value)| add("--set", format!("{key}={}", to_toml(value))));
    add("--seed", recipe.seed.to_string());
    recipe
        .board
        .iter()
        .for_each(|board| add("--board", board.trim().replace('\n', "/")));
    recipe
        .level
        .iter()
        .for_each(|_| add("--levels", "/dev/stdin".into()));
    add("--moves", recipe.moves.clone());
    let level = recipe
        .level
        .iter()
        .map(|rows| format!("echo {} | ", quote(&rows.replace('\n', "|"))));
    level.collect::<String>() + &run_command(&words)
}
