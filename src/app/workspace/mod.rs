//! The config, its theme and the installed mods, as the files and flags give them now.

mod appearance;
mod editing;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::Value as Json;

use crate::app::languages::{Language, english};
use crate::app::mod_code;
use crate::app::setting_checks::{UnusedSetting, unused_settings};
use crate::catalog::{self, Catalog, Mod, Origin};
use crate::config::theme::Theme;
use crate::config::{Config, Paths};
use crate::engine::Failure;
use crate::engine::record::{Script, Setting};
use crate::games::GameKind;
use crate::platform::files;
use crate::text::{self, Problems};

/// What messages call a change that was made in the window.
const FROM_THE_WINDOW: &str = "a setting";

/// What the command line adds to the user's files.
#[derive(Clone, Debug, Default)]
pub struct Flags {
    pub config_file: Option<PathBuf>,
    pub mods_dir: Option<PathBuf>,
    pub overrides: Vec<Override>,
    pub desktop: Desktop,
}

/// What the player has chosen for all their programs. Only the window asks.
#[derive(Clone, Debug, Default)]
pub struct Desktop {
    /// The favourite first.
    pub languages: Vec<String>,
    pub is_dark: bool,
}

#[derive(Clone, Debug)]
pub struct Override {
    pub key: String,
    pub value: Json,
    /// What messages call it.
    pub flag: &'static str,
}

#[derive(Clone)]
pub struct Workspace {
    flags: Flags,
    pub paths: Paths,
    pub config: Config,
    pub theme: Theme,
    /// For when the desktop turns from light to dark, or back.
    spare_theme: Option<Theme>,
    pub language: Language,
    pub catalog: Catalog,
    /// The ids of `config.mods`, some of which may be paths.
    pub enabled: Vec<String>,
    /// The config file's settings that no installed mod takes. They are passed over.
    pub stale_settings: Vec<UnusedSetting>,
    /// Where the mods and themes that are named by a path are, or should be.
    named_paths: Vec<PathBuf>,
}

/// Reading the files.
impl Workspace {
    pub fn open(flags: Flags) -> Result<Self, Problems> {
        let (workspace, problems) = Self::open_lenient(flags, Paths::find());
        problems.or(workspace)
    }

    /// Takes everything that is valid, and reports the rest.
    pub fn open_lenient(flags: Flags, mut paths: Paths) -> (Self, Problems) {
        paths.config_file = flags.config_file.clone().or(paths.config_file);
        let mut config = Config::defaults();
        let mut problems = Problems::default();
        // The user's own config need not exist, but one that a flag names must.
        if let Some(file) = &paths.config_file
            && (flags.config_file.is_some() || files::exists(file))
        {
            problems = match text::read_text(file) {
                Ok(text) => config.read(&file.display().to_string(), &text),
                Err(error) => Problems::one(error),
            };
        }
        for Override { key, value, flag } in &flags.overrides {
            config.set_all(key, value, &|_| (*flag).to_owned(), &mut problems);
        }
        let workspace = Self::from_config(flags, paths, config, &mut problems);
        (workspace, problems)
    }

    fn from_config(flags: Flags, paths: Paths, config: Config, problems: &mut Problems) -> Self {
        let mut workspace = Self {
            flags,
            paths,
            config,
            theme: Theme::classic(),
            spare_theme: None,
            language: english(),
            catalog: Catalog::default(),
            enabled: Vec::new(),
            stale_settings: Vec::new(),
            named_paths: Vec::new(),
        };
        workspace.fill_catalog(problems);
        workspace.enable_mods(problems);
        workspace.check_settings(problems);
        workspace.load_theme(problems);
        workspace.choose_language(problems);
        workspace
    }

    /// Its mistakes have been reported before.
    fn with_config(&self, config: Config) -> Self {
        Self::from_config(
            self.flags.clone(),
            self.paths.clone(),
            config,
            &mut Problems::default(),
        )
    }

    /// Reads the files again. After a mistake the last good config stays in force.
    pub fn reload(&mut self) -> Problems {
        let (fresh, problems) = Self::open_lenient(self.flags.clone(), self.paths.clone());
        if problems.0.is_empty() {
            *self = fresh;
        } else {
            self.catalog = self.with_config(self.config.clone()).catalog;
            self.stale_settings = fresh.stale_settings;
            self.named_paths = fresh.named_paths;
        }
        problems
    }

    /// Whether the files give another config, theme or set of mods than they did.
    pub fn is_outdated(&self) -> bool {
        let (fresh, _) = Self::open_lenient(self.flags.clone(), self.paths.clone());
        fresh.config != self.config || fresh.theme != self.theme || fresh.catalog != self.catalog
    }

    fn fill_catalog(&mut self, problems: &mut Problems) {
        // A checkout's folder holds the bundled mods themselves.
        if !self.paths.in_checkout {
            self.catalog.add_bundled();
        }
        if let Some(folder) = &self.paths.mods {
            self.catalog.add_folder(folder, Origin::User);
        }
        if let Some(folder) = &self.flags.mods_dir {
            if !files::is_folder(folder) {
                problems
                    .0
                    .push(format!("--mods-dir: {} is not a folder", folder.display()));
            }
            self.catalog.add_folder(folder, Origin::ModsDir);
        }
    }

    fn enable_mods(&mut self, problems: &mut Problems) {
        for name in self.config.mods.clone() {
            match self.find_mod(&name, self.resolve("mods", &name)) {
                Ok(id) if self.enabled.contains(&id) => {}
                Ok(id) => self.enabled.push(id),
                Err(_) if name.contains(',') && !catalog::is_path(&name) => {
                    let names: Vec<&str> = name.split(',').map(str::trim).collect();
                    let why = format!(
                        "has several names in one; for a list, write {}",
                        text::clip(&format!("{names:?}"), 200)
                    );
                    problems.push(self.config.problem("mods", &why));
                }
                Err(why) => problems.push(self.config.problem("mods", &format!("names {why}"))),
            }
        }
    }

    /// A mod's update can outdate the file, but a flag was typed for the mods as they are.
    fn check_settings(&mut self, problems: &mut Problems) {
        for unused in unused_settings(&self.config, &self.catalog, &self.enabled) {
            let place = self.config.place_of(&unused.path().join("."));
            if place == FROM_THE_WINDOW {
                continue;
            }
            if !self.flags.overrides.iter().any(|it| it.flag == place) {
                self.stale_settings.push(unused);
            } else if !unused.is_of_absent_mod {
                problems.push(unused.message);
            }
        }
    }

    /// What is amiss without stopping a game.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        let file = self.paths.config_file.as_deref();
        warnings.extend(file.and_then(files::describe_broken_link));
        warnings.extend(self.stale_settings.iter().map(|it| it.message.clone()));

        for game in self.games_in_use() {
            // Mods that do not load are reported when their game starts.
            for it in self.mods_in_order(game).unwrap_or_default() {
                warnings.extend(it.warnings.iter().cloned());
            }
        }
        warnings.dedup();
        warnings
    }

    /// A path that the config key `key` gives: beside the config file, unless a flag gave it or it exists
    /// only in the current folder.
    fn resolve(&self, key: &str, path: &str) -> PathBuf {
        let path = files::from_home(path);
        let is_from_flag = self.flags.overrides.iter().any(|it| it.key == key);
        if !is_from_flag
            && let Some(folder) = self.paths.config_file.as_deref().and_then(Path::parent)
        {
            let beside = folder.join(&path);
            if files::exists(&beside) || !files::exists(&path) {
                return beside;
            }
        }
        path
    }
}

/// Mods.
impl Workspace {
    /// The id of the mod that `name` stands for. If it is a path, the mod there joins the catalog.
    pub fn find_mod(&mut self, name: &str, path: PathBuf) -> Result<String, String> {
        if !catalog::is_path(name) {
            return match self.catalog.find(name) {
                Ok(found) => Ok(found.id.clone()),
                Err(why) => self.id_of_listed(name).ok_or(why),
            };
        }
        self.named_paths.push(path.clone());
        if let Some(found) = catalog::mod_at(&path) {
            let id = found.id.clone();
            self.catalog.add(found);
            return Ok(id);
        }
        self.id_of_listed(name)
            .ok_or_else(|| format!("{}, which does not exist", path.display()))
    }

    /// People name a mod as their mods folder lists it: `gold.lua`, `gold.zip` or `gold-main`.
    fn id_of_listed(&self, name: &str) -> Option<String> {
        let by_id = name
            .strip_suffix(".lua")
            .and_then(|id| self.catalog.get(id));
        let found = by_id.or_else(|| self.catalog.found_under(name))?;
        Some(found.id.clone())
    }

    /// The files and folders that mods, themes and levels are read from, or would be if they existed.
    pub fn places(&self) -> Vec<PathBuf> {
        let mut places = self.named_paths.clone();
        places.extend(self.paths.mods.clone());
        places.extend(self.paths.themes.clone());
        places.extend(self.paths.languages.clone());
        places.extend(self.paths.levels.clone());
        places.extend(self.flags.mods_dir.clone());
        // A mod that is named by its `init.lua` has more files beside that.
        let named = self.catalog.mods().filter(|it| it.origin == Origin::Path);
        places.extend(named.filter_map(|it| it.found_at.clone()));
        places.sort();
        places.dedup();
        places
    }

    /// The game that the mod `id` is for.
    pub fn game_of(&self, id: &str) -> GameKind {
        self.catalog
            .get(id)
            .map(|it| self.catalog.game_of(it))
            .unwrap_or_default()
    }

    /// The ids of the enabled mods that are `game` or change it.
    pub fn enabled_for(&self, game: GameKind) -> impl Iterator<Item = &String> {
        self.enabled
            .iter()
            .filter(move |id| self.game_of(id) == game)
    }

    /// The built-in games, and those of their own that an enabled mod is or changes.
    pub fn games_in_use(&self) -> Vec<GameKind> {
        let mut games = GameKind::ALL.to_vec();
        games.extend(self.enabled.iter().map(|id| self.game_of(id)));
        games.sort();
        games.dedup();
        games
    }

    /// Whether the list of mods is the command line's, and not the config file's.
    pub fn has_mods_from_flag(&self) -> bool {
        let gives_mods = |it: &Override| it.key == "mods" && it.flag != FROM_THE_WINDOW;
        self.flags.overrides.iter().any(gives_mods)
    }

    /// The games of their own that the list of mods asks for. A flag also asks for one by naming a mod
    /// that changes it. The config's list holds such mods for every game, so there it does not.
    pub fn asked_games(&self) -> Vec<GameKind> {
        let mut games = Vec::new();
        let enabled = || self.enabled.iter().filter_map(|id| self.catalog.get(id));
        let is_named = enabled().any(Mod::is_game);
        for it in enabled() {
            let game = self.catalog.game_of(it);
            let asks = it.is_game() || (!is_named && self.has_mods_from_flag());
            if asks && game.own_id().is_some() && !games.contains(&game) {
                games.push(game);
            }
        }
        games
    }

    /// The one game of its own that the list of mods asks for, if any.
    pub fn asked_game(&self) -> Result<Option<GameKind>, Problems> {
        match self.asked_games()[..] {
            [] => Ok(None),
            [game] => Ok(Some(game)),
            [first, second, ..] => Err(Problems::one(format!(
                "{}: `{}` and `{}` are both games of their own, and only one can be played at a time",
                self.config.place_of("mods"),
                first.name(),
                second.name()
            ))),
        }
    }

    /// Each of a mod's settings: the last valid value that the config gives, or else its default.
    pub fn settings_of(&self, it: &Mod) -> BTreeMap<String, Setting> {
        let mut values = BTreeMap::new();
        for spec in &it.manifest.settings {
            let mut value = spec.default.clone();
            for (id, given) in &self.config.settings {
                if id.eq_ignore_ascii_case(&it.id)
                    && let Some(Ok(chosen)) =
                        given.get(&spec.name).map(|chosen| spec.accept(chosen))
                {
                    value = chosen;
                }
            }
            values.insert(spec.name.clone(), value);
        }
        values
    }

    /// As it would be if the config had the size, rules, mods and settings of `game`. The mods in `stand_ins` hide
    /// the installed ones of their ids.
    pub fn with_game_of(&self, game: &Config, stand_ins: &[Mod]) -> Result<Self, Problems> {
        let mut workspace = self.clone();
        workspace.config = self.config.with_game_of(game);
        workspace.enabled.clear();
        workspace.stale_settings.clear();
        // As with `--mod`, a mod that changes a game of its own then asks for that game.
        workspace.flags.overrides = vec![Override {
            key: "mods".into(),
            value: game.mods.clone().into(),
            flag: "the game",
        }];
        for it in stand_ins {
            workspace.catalog.add(it.clone());
        }
        let mut problems = Problems::default();
        for name in &game.mods {
            match workspace.catalog.find(name) {
                Ok(found) if workspace.enabled.contains(&found.id) => {}
                Ok(found) => workspace.enabled.push(found.id.clone()),
                Err(why) => problems.push(game.problem("mods", &format!("names {why}"))),
            }
        }
        let unused = unused_settings(&workspace.config, &workspace.catalog, &workspace.enabled);
        problems.0.extend(unused.into_iter().map(|it| it.message));
        problems.or(workspace)
    }

    /// As it would be with just these mods switched on.
    pub fn with_only(&self, ids: &[String]) -> Self {
        Self {
            enabled: ids.to_vec(),
            ..self.clone()
        }
    }

    /// The enabled mods of one game, in load order.
    pub fn scripts(&self, game: GameKind) -> Result<Vec<Script>, Failure> {
        let mods = self.mods_in_order(game)?;
        mod_code::scripts(&self.catalog, &mods, |it| self.settings_of(it))
    }

    /// Like [`Self::scripts`], but with only their main files, so that none has to run.
    pub fn main_scripts(&self, game: GameKind) -> Result<Vec<Script>, Failure> {
        let script = |it| self.catalog.script(it, self.settings_of(it));
        self.mods_in_order(game)?.into_iter().map(script).collect()
    }

    /// As it would be with the mod `id` switched on first, if that is installed.
    pub fn with_mod(&self, id: Option<&str>) -> Cow<'_, Self> {
        let mut workspace = Cow::Borrowed(self);
        if let Some(needed) = id.and_then(|id| self.catalog.get(id))
            && !self.enabled.contains(&needed.id)
        {
            workspace.to_mut().enabled.insert(0, needed.id.clone());
        }
        workspace
    }

    pub fn mods_in_order(&self, game: GameKind) -> Result<Vec<&Mod>, Failure> {
        let mut wanted = Vec::new();
        for id in &self.enabled {
            let found = self.catalog.find(id);
            wanted.push(found.map_err(|why| Failure::new(format!("the game needs {why}")))?);
        }
        let listed_at = self.config.place_of("mods");
        self.catalog.load_order(&wanted, game, listed_at)
    }
}
