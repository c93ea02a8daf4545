//! `tilewright config`: the config file.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::flags::GameFlags;
use super::output::{self, CheckFailed};
use super::window;
use crate::app::messages::review;
use crate::app::schemas::{self, Schema};
use crate::app::{Workspace, games};
use crate::config::Paths;
use crate::platform::files;
use crate::text::{Problems, count};

#[derive(clap::Subcommand)]
pub enum ConfigCommand {
    /// Print where the config file is
    Path {
        /// Print all of Tilewright's folders, as JSON
        #[arg(long)]
        json: bool,
    },
    /// Write the default config, with every key explained, unless there is one
    Init,
    /// Print a JSON Schema, with which TOML editors complete and check keys
    Schema {
        /// The kind of file that it is for
        #[arg(value_enum, default_value = "config")]
        of: FileKind,
    },
    /// Report every mistake in the config, its theme and its mods
    Check {
        /// Print the findings as JSON
        #[arg(long)]
        json: bool,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum FileKind {
    /// config.toml, with the installed themes, languages and mods' settings
    Config,
    /// A theme's file
    Theme,
    /// A mod's mod.toml
    #[value(alias = "mod.toml", alias = "manifest")]
    Mod,
}

pub fn run(command: &ConfigCommand, flags: &GameFlags) -> anyhow::Result<()> {
    let (workspace, problems) = Workspace::open_lenient(flags.for_workspace(), Paths::find());
    let file = || Paths::need(&workspace.paths.config_file);
    match command {
        ConfigCommand::Schema { of } => print_schema(*of, &workspace),
        ConfigCommand::Path { json: false } => output::result(file()?.display()),
        ConfigCommand::Path { json: true } => {
            file()?;
            print_paths(&workspace.paths)
        }
        ConfigCommand::Init => init(&workspace, file()?),
        ConfigCommand::Check { .. } if flags.config_file().is_some() && !files::exists(file()?) => {
            Err(problems.into())
        }
        ConfigCommand::Check { json } => check(&workspace, problems, file()?, *json),
    }
}

fn print_schema(kind: FileKind, workspace: &Workspace) -> anyhow::Result<()> {
    let schema = match kind {
        FileKind::Config => Schema::Config,
        FileKind::Theme => Schema::Theme,
        FileKind::Mod => Schema::Manifest,
    };
    output::result(schema.text(workspace).trim_end())
}

fn print_paths(paths: &Paths) -> anyhow::Result<()> {
    let text = |path: &Option<PathBuf>| json!(path.as_deref().map(Path::to_string_lossy));
    output::json(&json!({
        "config": text(&paths.config_file),
        "mods": text(&paths.mods),
        "themes": text(&paths.themes),
    "languages": text(&paths.languages),
        "levels": text(&paths.levels),
        "data": text(&paths.data),
        "cache": text(&paths.cache),
    }))
}

fn init(workspace: &Workspace, file: &Path) -> anyhow::Result<()> {
    let file = file.display();
    let is_new = workspace.create_config()?;
    schemas::write_beside_config(workspace)?;
    if is_new {
        output::result(format_args!("Wrote {file}"))
    } else {
        output::result(format_args!("{file} exists already, and was left as it is"))
    }
}

fn check(
    workspace: &Workspace,
    mut problems: Problems,
    file: &Path,
    as_json: bool,
) -> anyhow::Result<()> {
    for game in workspace.games_in_use() {
        if let Err(failure) = games::get(game).try_mods(workspace, game) {
            problems.0.push(failure.to_string());
        }
    }
    problems.0.dedup();
    let is_fine = problems.0.is_empty();
    let mut warnings = workspace.warnings();
    warnings.extend(workspace.unreadable_text());
    // The mistakes of a theme that is in use are among the problems.
    if is_fine {
        warnings.extend(workspace.themes().faults_of_own());
    }
    warnings.extend(review::faults_of_own(workspace, None));
    warnings.extend(window::faults_in_looks(workspace));
    output::warn_of(&warnings);
    if as_json {
        output::json(&json!({
            "ok": is_fine,
            "path": file.to_string_lossy(),
            "problems": problems.0,
            "warnings": warnings,
        }))?;
    } else if is_fine && files::exists(file) && !warnings.is_empty() {
        let warnings = count(warnings.len(), "warning", "warnings");
        output::result(format_args!("{} works, with {warnings}", file.display()))?;
    } else if is_fine && files::exists(file) {
        output::result(format_args!("{} is fine", file.display()))?;
    } else if is_fine {
        output::result(format_args!(
            "There is no {}, so the defaults apply",
            file.display()
        ))?;
    }
    if is_fine {
        Ok(())
    } else {
        Err(CheckFailed(problems.to_string()).into())
    }
}
