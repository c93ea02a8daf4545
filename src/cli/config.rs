//! `tilewright config`: the config file.

use serde_json::json;

use super::options::Options;
use super::output::{self, CheckFailed};
use crate::app::{Merge, Session, Workspace};
use crate::catalog::GameKind;
use crate::config::Paths;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print where the config file is
    Path {
        /// Print all of Tilewright's folders, as JSON
        #[arg(long)]
        json: bool,
    },
    /// Write the default config, with every key explained, unless there is one
    Init,
    /// Report every mistake in the config, its theme and its mods
    Check {
        /// Print the findings as JSON
        #[arg(long)]
        json: bool,
    },
}

pub fn run(command: &Command, options: &Options) -> anyhow::Result<()> {
    let (workspace, mut problems) = Workspace::open_lenient(options.flags(), Paths::find());
    let paths = &workspace.paths;
    let file = Paths::need(&paths.config_file)?;
    match command {
        Command::Path { json: false } => output::result(file.display()),
        Command::Path { json: true } => {
            let [config, mods, themes, levels, data, cache] = [
                &paths.config_file,
                &paths.mods,
                &paths.themes,
                &paths.levels,
                &paths.data,
                &paths.cache,
            ]
            .map(|path| path.as_deref().map(|path| path.to_string_lossy()));
            output::json(&json!({
                "config": config, "mods": mods, "themes": themes, "levels": levels, "data": data, "cache": cache,
            }))
        }
        Command::Init if workspace.create_config()? => {
            output::result(format_args!("Wrote {}", file.display()))
        }
        Command::Init => output::result(format_args!(
            "{} exists already, and was left as it is",
            file.display()
        )),
        Command::Check { json } => {
            if options.flags().config_file.is_some() && !file.exists() {
                return Err(problems.into());
            }
            let start = |mods| {
                Session::<Merge>::new(workspace.config.rules.clone(), mods, 1, Default::default())
            };
            let failures = [
                workspace.scripts(GameKind::Merge).and_then(start).err(),
                workspace.scripts(GameKind::Sokoban).err(),
            ];
            problems
                .0
                .extend(failures.iter().flatten().map(ToString::to_string));
            problems.0.dedup();
            match (json, problems.0.is_empty(), file.exists()) {
                (true, ok, _) => output::json(
                    &json!({ "ok": ok, "path": file.to_string_lossy(), "problems": problems.0 }),
                )?,
                (_, true, true) => output::result(format_args!("{} is fine", file.display()))?,
                (_, true, false) => output::result(format_args!(
                    "There is no {}, so the defaults apply",
                    file.display()
                ))?,
                _ => {}
            }
            Ok(problems
                .or(())
                .map_err(|problems| CheckFailed(problems.to_string()))?)
        }
    }
}
