//! The config, its theme and the installed mods, as the files and flags give them now.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::Value as Json;

use super::themes::Themes;
use crate::catalog::{self, Catalog, GameKind, Mod, Origin};
use crate::config::theme::Theme;
use crate::config::{self, Config, Paths, edit};
use crate::engine::Failure;
use crate::engine::record::{Script, Setting};
use crate::platform::files;
use crate::store::write_atomically;
use crate::text::{self, Problems, suggest};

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

impl Workspace {
    pub fn open(flags: Flags) -> Result<Self, Problems> {
        let (workspace, problems) = Self::open_lenient(flags, Paths::find());
        problems.or(workspace)
    }

    /// Takes everything that is valid, and reports the rest.
    pub fn open_lenient(flags: Flags, mut paths: Paths) -> (Self, Problems) {
        paths.config_file = flags.config_file.clone().or(paths.config_file);
        let (mut config, mut problems) = (Config::defaults(), Problems::default());
        if let Some(file) = paths
            .config_file
            .as_ref()
            .filter(|file| flags.config_file.is_some() || files::exists(file))
        {
            problems = match text::read_text(file) {
                Ok(text) => config.read(&file.display().to_string(), &text),
                Err(error) => Problems::one(error),
            };
        }
        for Override { key, value, flag } in &flags.overrides {
            config.set_all(key, value, &|_| (*flag).to_owned(), &mut problems);
        }
        Self::from_config(flags, paths, config, problems)
    }

    fn from_config(
        flags: Flags,
        paths: Paths,
        config: Config,
        mut problems: Problems,
    ) -> (Self, Problems) {
        let (theme, catalog, enabled) = (Theme::classic(), Catalog::default(), Vec::new());
        let mut workspace = Self {
            flags,
            paths,
            config,
            theme,
            catalog,
            enabled,
        };
        workspace.find_mods(&mut problems);
        workspace.check_settings(&mut problems);
        let theme = workspace.themes().load(&workspace.config.theme);
        match theme {
            Ok(theme) => workspace.theme = theme,
            Err(more) => problems.0.extend(more.0),
        }
        for (key, value) in &workspace.config.colors {
            // The config has checked these.
            let _ = workspace.theme.set(key, value);
        }
        (workspace, problems)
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

    fn with_config(&self, config: Config) -> Self {
        Self::from_config(
            self.flags.clone(),
            self.paths.clone(),
            config,
            Problems::default(),
        )
        .0
    }

    /// A path that the config key `key` gives: beside the config file, unless a flag gave it.
    pub fn resolve(&self, key: &str, path: &str) -> PathBuf {
        let is_flag = self.flags.overrides.iter().any(|it| it.key == key);
        let beside = self
            .paths
            .config_file
            .as_deref()
            .and_then(Path::parent)
            .map(|folder| folder.join(path));
        beside
            .filter(|beside| !is_flag && (files::exists(beside) || !files::exists(Path::new(path))))
            .unwrap_or(path.into())
    }

    pub fn themes(&self) -> Themes<'_> {
        Themes {
            folder: self.paths.themes.as_deref(),
            catalog: &self.catalog,
            config: &self.config,
            resolve: Box::new(|path| self.resolve("theme", path)),
        }
    }

    fn find_mods(&mut self, problems: &mut Problems) {
        // A checkout's folder holds the bundled mods themselves.
        if !self.paths.in_checkout {
            self.catalog.add_bundled();
        }
        self.paths
            .mods
            .iter()
            .for_each(|folder| self.catalog.add_folder(folder, Origin::User));
        if let Some(folder) = &self.flags.mods_dir {
            problems.0.extend(
                (!files::is_folder(folder))
                    .then(|| format!("--mods-dir: {} is not a folder", folder.display())),
            );
            self.catalog.add_folder(folder, Origin::ModsDir);
        }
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
        let installed = name
            .strip_suffix(".lua")
            .and_then(|id| self.catalog.get(id));
        installed
            .map(|it| it.id.clone())
            .ok_or_else(|| format!("{}, which does not exist", path.display()))
    }

    fn check_settings(&self, problems: &mut Problems) {
        for (id, given) in &self.config.settings {
            for (name, value) in given {
                let why = match self.catalog.get(id) {
                    Some(found) if found.fault.is_none() => check_setting(found, name, value).err(),
                    Some(_) => None,
                    // The settings of a mod that was removed may stay, but a typo must not pass in silence.
                    None => {
                        text::nearest(id, self.enabled.iter().map(String::as_str)).map(|near| {
                            format!("is for no installed mod; did you mean `settings.{near}`?")
                        })
                    }
                };
                problems.0.extend(
                    why.map(|why| self.config.problem(&format!("settings.{id}.{name}"), &why)),
                );
            }
        }
    }

    pub fn settings_of(&self, it: &Mod) -> BTreeMap<String, Setting> {
        let given = self
            .config
            .settings
            .iter()
            .filter(|(id, _)| id.eq_ignore_ascii_case(&it.id));
        let value = |spec: &catalog::manifest::SettingSpec| {
            let chosen = given
                .clone()
                .filter_map(|(_, given)| spec.accept(given.get(&spec.name)?).ok())
                .next_back();
            (
                spec.name.clone(),
                chosen.unwrap_or_else(|| spec.default.clone()),
            )
        };
        it.manifest.settings.iter().map(value).collect()
    }

    /// The enabled mods of one game, in load order.
    pub fn scripts(&self, game: GameKind) -> Result<Vec<Script>, Failure> {
        self.scripts_for(&self.enabled, game)
    }

    pub fn scripts_for(&self, ids: &[String], game: GameKind) -> Result<Vec<Script>, Failure> {
        let find = |id: &String| {
            self.catalog
                .find(id)
                .map_err(|why| Failure::new(format!("the game needs {why}")))
        };
        let wanted: Vec<&Mod> = ids.iter().map(find).collect::<Result<_, _>>()?;
        let order = self.catalog.load_order(&wanted, game)?;
        order
            .into_iter()
            .map(|it| self.catalog.script(it, self.settings_of(it)))
            .collect()
    }

    /// Writes the default config, unless there is one. Returns whether it did.
    pub fn create_config(&self) -> std::io::Result<bool> {
        let file = Paths::need(&self.paths.config_file)?;
        if files::exists(file) {
            Ok(false)
        } else {
            write_atomically(file, config::DEFAULT.as_bytes()).map(|()| true)
        }
    }

    /// Changes a key, in the config file too. If that cannot be written, the change lasts until the program ends.
    pub fn set(&mut self, path: &[&str], value: Json) -> Problems {
        let key = path.join(".");
        self.flags.overrides.retain(|it| it.key != key);
        let unsaved = self.write_key(path, &value).err();
        if unsaved.is_some() {
            self.flags.overrides.push(Override {
                key: key.clone(),
                value: value.clone(),
                flag: "a setting",
            });
        }
        let mut problems = self.reload();
        if !problems.0.is_empty() {
            // The file has a mistake, so the change goes on top of the last good config.
            let mut config = self.config.clone();
            config.set_all(&key, &value, &|_| "a setting".into(), &mut problems);
            *self = self.with_config(config);
        }
        problems
            .0
            .extend(unsaved.map(|why| format!("The setting was not saved: {why}")));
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
            .map_err(|why| anyhow::anyhow!("cannot change {}: {why}", file.display()))?;
        if bytes.contains(&b'\r') {
            text = text.replace('\n', "\r\n");
        }
        Ok(write_atomically(file, text.as_bytes())?)
    }

    /// The folders in which an edit can change the game, each with whether its subfolders count.
    pub fn watched_folders(&self) -> Vec<(PathBuf, bool)> {
        let Paths {
            config_file,
            mods,
            themes,
            levels,
            ..
        } = &self.paths;
        let whole = [mods, themes, levels, &self.flags.mods_dir]
            .into_iter()
            .flatten()
            .cloned();
        let of_mods = self
            .catalog
            .mods()
            .filter_map(|it| it.files.path().map(|path| (path, it.origin)));
        let of_mods =
            of_mods.filter(|(path, origin)| *origin == Origin::Path || files::is_link(path));
        let named = config_file
            .iter()
            .cloned()
            .chain(self.themes().files_of(&self.config.theme));
        // A link is watched where it is and where it leads.
        let places = whole
            .chain(of_mods.map(|(path, _)| path.to_owned()))
            .chain(named);
        let places = places
            .flat_map(|path| [files::real_path(&path).ok(), std::path::absolute(path).ok()])
            .flatten();
        let folder = |path: PathBuf| match files::is_folder(&path) {
            true => Some((path, true)),
            false => Some((
                path.parent()
                    .filter(|parent| files::is_folder(parent))?
                    .to_owned(),
                false,
            )),
        };
        let mut folders: Vec<_> = places.filter_map(folder).collect();
        folders.sort_by(|a, b| (&a.0, !a.1).cmp(&(&b.0, !b.1)));
        folders.dedup_by(|a, b| a.0 == b.0);
        folders
    }
}

fn check_setting(it: &Mod, name: &str, value: &Json) -> Result<(), String> {
    let specs = &it.manifest.settings;
    match specs.iter().find(|spec| spec.name == name) {
        Some(spec) => spec.accept(value).map(drop),
        None => Err(config::misplaced(name)
            .filter(|why| why.contains("top-level"))
            .unwrap_or_else(|| {
                format!(
                    "is not a setting of `{}`; {}",
                    it.id,
                    suggest(name, specs.iter().map(|spec| spec.name.as_str()))
                )
            })),
    }
}
