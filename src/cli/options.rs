//! The flags that most commands share.

use std::path::PathBuf;

use serde_json::{Value as Json, json};

use crate::app::{Flags, Override, Start, Workspace};
use crate::catalog::{GameKind, Mod};
use crate::config::Paths;
use crate::engine::Failure;
use crate::engine::record::Script;
use crate::random::fresh_seed;
use crate::text::{Problems, loose_value};

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Game options")]
pub struct Options {
    /// Use this config file instead of your own
    #[arg(global = true, long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The board's size, such as 5 or 5x4
    #[arg(global = true, long, value_name = "WxH")]
    size: Option<String>,
    /// A theme's name or path
    #[arg(global = true, long, value_name = "NAME")]
    theme: Option<String>,
    /// The same seed, mods and moves give the same game
    #[arg(global = true, long, value_name = "N")]
    pub seed: Option<u64>,
    /// Set any config key, such as rules.spawn_count=0 (repeatable)
    #[arg(global = true, long, value_name = "KEY=VALUE", value_parser = key_and_value)]
    set: Vec<(String, Json)>,
    /// Look for mods in this folder first
    #[arg(global = true, long, value_name = "DIR")]
    mods_dir: Option<PathBuf>,
    /// Play with this mod, by id or path, instead of the config's list (repeatable)
    #[arg(global = true, long = "mod", value_name = "MOD")]
    mods: Vec<String>,
}

fn key_and_value(text: &str) -> Result<(String, Json), &'static str> {
    let (key, value) = text
        .split_once('=')
        .ok_or("write KEY=VALUE, such as rules.goal=512")?;
    Ok((key.trim().to_owned(), loose_value(value)))
}

impl Options {
    pub fn flags(&self) -> Flags {
        let named = [
            (
                "grid_size",
                "--size",
                self.size.as_ref().map(|size| json!(size)),
            ),
            (
                "theme",
                "--theme",
                self.theme.as_ref().map(|theme| json!(theme)),
            ),
            (
                "mods",
                "--mod",
                (!self.mods.is_empty()).then(|| json!(self.mods)),
            ),
        ];
        let set = self
            .set
            .iter()
            .map(|(key, value)| (key.as_str(), "--set", Some(value.clone())));
        let given = |(key, flag, value): (&str, _, Option<Json>)| {
            Some(Override {
                key: key.into(),
                value: value?,
                flag,
            })
        };
        let overrides = set.chain(named).filter_map(given).collect();
        Flags {
            config_file: self.config.clone(),
            mods_dir: self.mods_dir.clone(),
            overrides,
        }
    }

    pub fn workspace(&self) -> Result<Workspace, Problems> {
        Workspace::open(self.flags())
    }

    /// For commands that help to repair a config: its mistakes are only warnings.
    pub fn lenient_workspace(&self) -> Workspace {
        let (workspace, problems) = Workspace::open_lenient(self.flags(), Paths::find());
        problems
            .0
            .iter()
            .for_each(|problem| crate::text::tell(format_args!("warning: {problem}")));
        workspace
    }

    /// The mods in force for `game`. One that `--mod` names for the other game gets a word.
    pub fn scripts(&self, workspace: &Workspace, game: GameKind) -> Result<Vec<Script>, Failure> {
        for skipped in self
            .named_mods(workspace)
            .filter(|it| it.manifest.game != game)
        {
            let (id, other) = (&skipped.id, skipped.manifest.game.name());
            crate::text::tell(format_args!(
                "note: `{id}` is skipped, because its manifest says that it is for {other}"
            ));
        }
        workspace.scripts(game)
    }

    fn named_mods<'a>(&self, workspace: &'a Workspace) -> impl Iterator<Item = &'a Mod> {
        let named = if self.mods.is_empty() {
            &[][..]
        } else {
            &workspace.enabled
        };
        named.iter().filter_map(|id| workspace.catalog.get(id))
    }

    pub fn with_mods(&self, mods: &[String]) -> Self {
        Self {
            mods: mods.to_vec(),
            ..self.clone()
        }
    }

    /// Which game the flags make it plain that the player means.
    pub fn start(&self, workspace: &Workspace) -> Start {
        match self
            .named_mods(workspace)
            .map(|it| it.manifest.game == GameKind::Sokoban)
            .min()
        {
            Some(true) => Start::Sokoban(None, None),
            None if self.size.is_none() && self.seed.is_none() && self.set.is_empty() => {
                Start::Last
            }
            _ => Start::Merge,
        }
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(fresh_seed)
    }

    /// The words that give `run` the same rules, apart from the seed.
    pub fn words(&self) -> Vec<String> {
        let paths = [("--config", &self.config), ("--mods-dir", &self.mods_dir)];
        let paths = paths
            .into_iter()
            .filter_map(|(flag, path)| Some((flag, path.as_ref()?.display().to_string())));
        let size = self.size.iter().map(|size| ("--size", size.clone()));
        let set = self.set.iter().map(|(key, value)| {
            (
                "--set",
                format!("{key}={}", crate::config::edit::to_toml(value)),
            )
        });
        let mods = self.mods.iter().map(|name| ("--mod", name.clone()));
        paths
            .chain(size)
            .chain(set)
            .chain(mods)
            .flat_map(|(flag, value)| [flag.to_owned(), value])
            .collect()
    }
}

/// `word` as a POSIX shell must be given it.
pub fn quote(word: &str) -> String {
    match word
        .chars()
        .all(|c| c.is_alphanumeric() || "-_./=@,:".contains(c))
    {
        true if !word.is_empty() => word.to_owned(),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

/// What the user types to start this program.
pub fn program() -> &'static str {
    if Paths::find().in_checkout {
        "./play"
    } else {
        "tilewright"
    }
}

/// A `run` command that a shell reads back as `words`.
pub fn run_command(words: &[String]) -> String {
    format!(
        "{} run {}",
        program(),
        words
            .iter()
            .map(|word| quote(word))
            .collect::<Vec<_>>()
            .join(" ")
    )
}
