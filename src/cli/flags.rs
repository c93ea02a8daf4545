//! The flags that most commands share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::{Value as Json, json};

use super::output::warn_of;
use super::shell_words::RunLine;
use crate::app::Desktop;
use crate::app::{Flags, Override, Start, Workspace};
use crate::catalog::{Mod, is_path};
use crate::config::Paths;
use crate::games::GameKind;
use crate::random::fresh_seed;
use crate::text::{Problems, loose_value, tell};

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Game options")]
pub struct GameFlags {
    /// Use this config file instead of your own
    #[arg(global = true, long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The board's size, such as 5 or 5x4
    #[arg(global = true, long, value_name = "WxH")]
    size: Option<String>,
    /// A theme's name, or the path of a theme or of a base16 scheme
    #[arg(global = true, long, value_name = "NAME")]
    theme: Option<String>,
    /// The same seed, mods and moves give the same game
    #[arg(global = true, long, value_name = "N")]
    pub seed: Option<u64>,
    /// Set any config key, such as rules.spawn_count=0 (repeatable)
    #[arg(global = true, long, value_name = "KEY=VALUE", value_parser = parse_set)]
    set: Vec<Override>,
    /// Look for mods in this folder first
    #[arg(global = true, long, value_name = "DIR")]
    mods_dir: Option<PathBuf>,
    /// Play with this mod, by id or path, instead of the config's list (repeatable)
    #[arg(global = true, long = "mod", value_name = "MOD")]
    mods: Vec<String>,
}

fn parse_set(text: &str) -> Result<Override, &'static str> {
    let (key, value) = text
        .split_once('=')
        .ok_or("write KEY=VALUE, such as rules.goal=512")?;
    Ok(Override {
        key: key.trim().to_owned(),
        value: loose_value(value),
        flag: "--set",
    })
}

/// A time that is too long for the clock never ends.
pub fn seconds_or_none(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("it must be a number, 0 or more"),
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = seconds_or_none(text).ok().filter(|time| !time.is_zero());
    time.ok_or("it must be a number above 0")
}

impl GameFlags {
    pub fn config_file(&self) -> Option<&Path> {
        self.config.as_deref()
    }

    pub fn mods_dir(&self) -> Option<&Path> {
        self.mods_dir.as_deref()
    }

    pub fn seed_or_fresh(&self) -> u64 {
        self.seed.unwrap_or_else(fresh_seed)
    }

    pub fn for_workspace(&self) -> Flags {
        let mut overrides = self.set.clone();
        let mut add = |flag, key: &str, value: Json| {
            overrides.push(Override {
                key: key.into(),
                value,
                flag,
            })
        };
        if let Some(size) = &self.size {
            add("--size", "grid_size", json!(size));
        }
        if let Some(theme) = &self.theme {
            add("--theme", "theme", json!(theme));
        }
        if !self.mods.is_empty() {
            add("--mod", "mods", json!(self.mods));
        }
        Flags {
            desktop: Desktop::default(),
            config_file: self.config.clone(),
            mods_dir: self.mods_dir.clone(),
            overrides,
        }
    }

    pub fn workspace(&self) -> Result<Workspace, Problems> {
        let workspace = Workspace::open(self.for_workspace())?;
        warn_of(&workspace.warnings());
        Ok(workspace)
    }

    /// For commands that help to repair a config: its mistakes are only warnings.
    pub fn lenient_workspace(&self) -> Workspace {
        let (workspace, problems) = Workspace::open_lenient(self.for_workspace(), Paths::find());
        warn_of(&problems.0);
        warn_of(&workspace.warnings());
        workspace
    }

    /// For a game that does not come from the config, so that only a mistake in a flag stops it.
    pub fn workspace_for_deal(&self) -> Result<Workspace, Problems> {
        let (workspace, mut problems) =
            Workspace::open_lenient(self.for_workspace(), Paths::find());
        let of_flags = problems
            .0
            .extract_if(.., |problem| problem.starts_with("--"))
            .collect();
        warn_of(&problems.0);
        Problems(of_flags).or(workspace)
    }

    /// Those that were given and choose rules. A path after `--mod` also says where a mod is, and so is not among them.
    pub fn rule_flags(&self) -> Vec<&'static str> {
        let chooses_rules = |it: &Override| {
            let table = it.key.split('.').next();
            matches!(table, Some("grid_size" | "rules" | "settings"))
                || (it.key == "mods" && !self.mods.iter().any(|name| is_path(name)))
        };
        let overrides = self.for_workspace().overrides.into_iter();
        let mut flags: Vec<_> = overrides.filter(chooses_rules).map(|it| it.flag).collect();
        flags.dedup();
        flags
    }

    /// For commands that need the config for its mods alone, so that only a mistake in a flag stops them.
    pub fn workspace_for_packs(&self) -> anyhow::Result<Workspace> {
        let (workspace, mut problems) =
            Workspace::open_lenient(self.for_workspace(), Paths::find());
        problems.0.retain(|problem| problem.starts_with("--"));
        let workspace = problems.or(workspace)?;
        if workspace.has_mods_from_flag() {
            workspace.mods_in_order(GameKind::OF_PACKS)?;
        }
        Ok(workspace)
    }

    /// Says so when a flag is not for `game`.
    pub fn note_skipped_mods(&self, workspace: &Workspace, game: GameKind) {
        let in_play = workspace.main_scripts(game).unwrap_or_default();
        for named in self.named_mods(workspace) {
            let own = workspace.catalog.game_of(named);
            let is_in_play = in_play.iter().any(|script| script.id == named.id);
            if own != game && !is_in_play && workspace.catalog.fault_of(named).is_none() {
                tell(format_args!(
                    "note: `{}` is skipped, because its manifest says that it is for {}",
                    named.id,
                    own.name()
                ));
            }
        }
        let sets_rules = |it: &Override| it.key == "grid_size" || it.key.starts_with("rules");
        if let Some(id) = game.own_id()
            && let Some(unused) = self.for_workspace().overrides.into_iter().find(sets_rules)
        {
            tell(format_args!(
                "note: {} does not change the rules of `{id}`, which is a game of its own",
                unused.flag
            ));
        }
        if self.size.is_some()
            && game == GameKind::default()
            && workspace.config.rules.map.is_some()
        {
            let place = workspace.config.place_of("rules.map");
            tell(format_args!(
                "note: --size is skipped, because the map sets the size ({place})"
            ));
        }
    }

    fn named_mods<'a>(&self, workspace: &'a Workspace) -> Vec<&'a Mod> {
        if self.mods.is_empty() {
            return Vec::new();
        }
        workspace
            .enabled
            .iter()
            .filter_map(|id| workspace.catalog.get(id))
            .collect()
    }

    pub fn with_mods(&self, mods: &[String]) -> Self {
        Self {
            mods: mods.to_vec(),
            ..self.clone()
        }
    }

    /// `set` outranks what the flags set already.
    pub fn with_set(&self, set: Override) -> Self {
        let mut flags = self.clone();
        flags.set.push(set);
        flags
    }

    pub fn with_config(&self, file: PathBuf) -> Self {
        Self {
            config: Some(file),
            ..self.clone()
        }
    }

    pub fn without_size(&self) -> Self {
        Self {
            size: None,
            ..self.clone()
        }
    }

    /// Which game the flags make it plain that the player means. Among mods of several games, a game of
    /// its own wins, and then the one that is first in the list of games.
    pub fn start(&self, workspace: &Workspace) -> Result<Start, Problems> {
        if workspace.has_mods_from_flag()
            && let Some(game) = workspace.asked_game()?
        {
            self.note_skipped_mods(workspace, game);
            return Ok(Start::Game(game));
        }
        let named = self.named_mods(workspace).into_iter();
        let of_mods = named.map(|it| workspace.catalog.game_of(it)).min();
        let gives_rules = self.size.is_some() || self.seed.is_some() || !self.set.is_empty();
        Ok(match of_mods {
            Some(game) => Start::Game(game),
            None if gives_rules => Start::Game(workspace.asked_game()?.unwrap_or_default()),
            None => Start::Last,
        })
    }

    /// A `run` command with the same rules, apart from the seed.
    pub fn run_line(&self) -> RunLine {
        let mut line = RunLine::new();
        if let Some(file) = &self.config {
            line.add("--config", file.display());
        }
        if let Some(folder) = &self.mods_dir {
            line.add("--mods-dir", folder.display());
        }
        if let Some(size) = &self.size {
            line.add("--size", size);
        }
        for set in &self.set {
            line.set(&set.key, &set.value);
        }
        for name in &self.mods {
            line.add("--mod", name);
        }
        line
    }
}
