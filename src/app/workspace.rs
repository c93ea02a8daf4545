//! The config, its theme and the installed mods, as the files and flags give them now.

use std::collections::BTreeMap;
use std::path::{self, Path, PathBuf};

use anyhow::anyhow;
use serde_json::Value as Json;

use super::themes::Themes;
use crate::catalog::{self, Catalog, Mod, Origin};
use crate::config::theme::Theme;
use crate::config::{self, Config, Paths, edit};
use crate::engine::Failure;
use crate::engine::record::{Script, Setting};
use crate::games::GameKind;
use crate::platform::files;
use crate::store::write_atomically;
use crate::text::{self, Problems, suggest};

/// What messages call a change that was made in the window.
const FROM_THE_WINDOW: &str = "a setting";

/// What the command line adds to the user's files.
#[derive(Clone, Debug, Default)]
pub struct Flags {
    pub config_file: Option<PathBuf>,
    pub mods_dir: Option<PathBuf>,
    pub overrides: Vec<Override>,
}

#[derive(Clone, Debug)]
pub struct Override {
    pub key: String,
    pub value: Json,
    /// What messages call it.
    pub flag: &'static str,
}

#[derive(PartialEq, Eq)]
pub struct WatchedFolder {
    pub path: PathBuf,
    pub with_subfolders: bool,
}

#[derive(Clone)]
pub struct Workspace {
    flags: Flags,
    pub paths: Paths,
    pub config: Config,
    pub theme: Theme,
    pub catalog: Catalog,
    /// The ids of `config.mods`, some of which may be paths.
    pub enabled: Vec<String>,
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
            catalog: Catalog::default(),
            enabled: Vec::new(),
        };
        workspace.fill_catalog(problems);
        workspace.enable_mods(problems);
        workspace.check_settings(problems);
        workspace.load_theme(problems);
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
        }
        problems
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
                Err(why) => problems
                    .0
                    .push(self.config.problem("mods", &format!("names {why}"))),
            }
        }
    }

    fn check_settings(&self, problems: &mut Problems) {
        for (id, given) in &self.config.settings {
            for (name, value) in given {
                if let Err(why) = self.check_setting(id, name, value) {
                    problems
                        .0
                        .push(self.config.problem(&format!("settings.{id}.{name}"), &why));
                }
            }
        }
    }

    fn check_setting(&self, id: &str, name: &str, value: &Json) -> Result<(), String> {
        match self.catalog.get(id) {
            Some(found) if found.fault.is_none() => check_against_manifest(found, name, value),
            Some(_) => Ok(()),
            // The settings of a mod that was removed may stay, but a typo must not pass in silence.
            None => match text::nearest(id, self.enabled.iter().map(String::as_str)) {
                Some(near) => Err(format!(
                    "is for no installed mod; did you mean `settings.{near}`?"
                )),
                None => Ok(()),
            },
        }
    }

    fn load_theme(&mut self, problems: &mut Problems) {
        let theme = self.themes().load(&self.config.theme);
        match theme {
            Ok(theme) => self.theme = theme,
            Err(more) => problems.0.extend(more.0),
        }
        for (key, value) in &self.config.colors {
            // The config has checked these.
            let _ = self.theme.set(key, value);
        }
    }

    /// A path that the config key `key` gives: beside the config file, unless a flag gave it or it exists
    /// only in the current folder.
    fn resolve(&self, key: &str, path: &str) -> PathBuf {
        let is_from_flag = self.flags.overrides.iter().any(|it| it.key == key);
        if !is_from_flag
            && let Some(folder) = self.paths.config_file.as_deref().and_then(Path::parent)
        {
            let beside = folder.join(path);
            if files::exists(&beside) || !files::exists(Path::new(path)) {
                return beside;
            }
        }
        path.into()
    }
}

/// Mods and themes.
impl Workspace {
    pub fn themes(&self) -> Themes<'_> {
        Themes {
            folder: self.paths.themes.as_deref(),
            catalog: &self.catalog,
            config: &self.config,
            resolve: Box::new(|path| self.resolve("theme", path)),
        }
    }

    /// The id of the mod that `name` stands for. If it is a path, the mod there joins the catalog.
    pub fn find_mod(&mut self, name: &str, path: PathBuf) -> Result<String, String> {
        if !catalog::is_path(name) {
            return self.catalog.find(name).map(|found| found.id.clone());
        }
        if let Some(found) = Mod::at(&path, Origin::Path) {
            let id = found.id.clone();
            self.catalog.add(found);
            return Ok(id);
        }
        // People list a file in the mods folder by its full name.
        match name
            .strip_suffix(".lua")
            .and_then(|id| self.catalog.get(id))
        {
            Some(installed) => Ok(installed.id.clone()),
            None => Err(format!("{}, which does not exist", path.display())),
        }
    }

    /// The game that the mod `id` is for.
    pub fn game_of(&self, id: &str) -> GameKind {
        self.catalog
            .get(id)
            .map(|it| it.manifest.game)
            .unwrap_or_default()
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

    /// The enabled mods of one game, in load order.
    pub fn scripts(&self, game: GameKind) -> Result<Vec<Script>, Failure> {
        let mut wanted = Vec::new();
        for id in &self.enabled {
            let found = self.catalog.find(id);
            wanted.push(found.map_err(|why| Failure::new(format!("the game needs {why}")))?);
        }
        let in_order = self.catalog.load_order(&wanted, game)?;
        in_order
            .into_iter()
            .map(|it| self.catalog.script(it, self.settings_of(it)))
            .collect()
    }
}

/// Writing the config, and watching for edits.
impl Workspace {
    /// Writes the default config, unless there is one. Returns whether it did.
    pub fn create_config(&self) -> std::io::Result<bool> {
        let file = Paths::need(&self.paths.config_file)?;
        if files::exists(file) {
            return Ok(false);
        }
        write_atomically(file, config::DEFAULT.as_bytes())?;
        Ok(true)
    }

    /// Changes a key, in the config file too. If that cannot be written, the change lasts until the program ends.
    pub fn set(&mut self, path: &[&str], value: Json) -> Problems {
        let key = path.join(".");
        self.flags.overrides.retain(|it| it.key != key);
        let written = self.write_key(path, &value);
        if written.is_err() {
            self.flags.overrides.push(Override {
                key: key.clone(),
                value: value.clone(),
                flag: FROM_THE_WINDOW,
            });
        }
        let mut problems = self.reload();
        if !problems.0.is_empty() {
            // The file has a mistake, so the change goes on top of the last good config.
            let mut config = self.config.clone();
            config.set_all(&key, &value, &|_| FROM_THE_WINDOW.into(), &mut problems);
            *self = self.with_config(config);
        }
        if let Err(why) = written {
            problems.0.push(format!("The setting was not saved: {why}"));
        }
        problems
    }

    fn write_key(&self, path: &[&str], value: &Json) -> anyhow::Result<()> {
        let file = Paths::need(&self.paths.config_file)?;
        let bytes = if files::exists(file) {
            text::read_bytes(file)?
        } else {
            config::DEFAULT.into()
        };
        let mut text = edit::with_key(&text::decode(&bytes), path, value)
            .map_err(|why| anyhow!("cannot change {}: {why}", file.display()))?;
        if bytes.contains(&b'\r') {
            text = text.replace('\n', "\r\n");
        }
        Ok(write_atomically(file, text.as_bytes())?)
    }

    /// The folders in which an edit can change the game.
    pub fn watched_folders(&self) -> Vec<WatchedFolder> {
        let mut folders = BTreeMap::new();
        for place in self.watched_places() {
            // A link is watched where it is and where it leads.
            for path in [files::real_path(&place), path::absolute(&place)]
                .into_iter()
                .flatten()
            {
                if files::is_folder(&path) {
                    folders.insert(path, true);
                } else if let Some(parent) = path.parent().filter(|parent| files::is_folder(parent))
                {
                    folders.entry(parent.to_owned()).or_insert(false);
                }
            }
        }
        folders
            .into_iter()
            .map(|(path, with_subfolders)| WatchedFolder {
                path,
                with_subfolders,
            })
            .collect()
    }

    /// Files and folders, which need not exist.
    fn watched_places(&self) -> Vec<PathBuf> {
        let Paths {
            config_file,
            mods,
            themes,
            levels,
            ..
        } = &self.paths;
        let named = [config_file, mods, themes, levels, &self.flags.mods_dir];
        let mut places: Vec<PathBuf> = named.into_iter().flatten().cloned().collect();
        for it in self.catalog.mods() {
            if let Some(path) = it.files.path()
                && (it.origin == Origin::Path || files::is_link(path))
            {
                places.push(path.to_owned());
            }
        }
        places.extend(self.themes().files_of(&self.config.theme));
        places
    }
}

fn check_against_manifest(it: &Mod, name: &str, value: &Json) -> Result<(), String> {
    let specs = &it.manifest.settings;
    if let Some(spec) = specs.iter().find(|spec| spec.name == name) {
        return spec.accept(value).map(drop);
    }
    // A key that was typed under the last table of the file belongs at its top.
    if let Some(why) = config::misplaced(name).filter(|why| why.contains("top-level")) {
        return Err(why);
    }
    let advice = suggest(name, specs.iter().map(|spec| spec.name.as_str()));
    Err(format!("is not a setting of `{}`; {advice}", it.id))
}
