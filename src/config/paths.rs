//! Where the user's files live.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::platform::files;

/// Each is `None` on a machine without a home folder.
#[derive(Clone, Debug, Default)]
pub struct Paths {
    pub config_file: Option<PathBuf>,
    pub mods: Option<PathBuf>,
    pub themes: Option<PathBuf>,
    pub languages: Option<PathBuf>,
    pub levels: Option<PathBuf>,
    /// Saves and scores.
    pub data: Option<PathBuf>,
    pub cache: Option<PathBuf>,
    /// Whether the config and the mods are those of a source checkout.
    pub in_checkout: bool,
}

impl Paths {
    pub fn find() -> Self {
        if let Some(home) = folder_in_variable("TILEWRIGHT_HOME") {
            return Self::under(&home, &home, &home.join("cache"));
        }
        let mut paths = Self::usual().unwrap_or_default();
        if let Some(checkout) = folder_in_variable("TILEWRIGHT_CHECKOUT") {
            let checkout = files::real_path(&checkout).unwrap_or(checkout);
            paths.config_file = Some(checkout.join("config").join("config.toml"));
            paths.mods = Some(checkout.join("mods"));
            paths.themes = Some(checkout.join("config").join("themes"));
            paths.languages = Some(checkout.join("config").join("languages"));
            paths.in_checkout = true;
        }
        paths
    }

    /// Where programs keep their files on this system.
    fn usual() -> Option<Self> {
        let system = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Self::under(
            &system.config_dir().join("tilewright"),
            &system.data_dir().join("tilewright"),
            &system.cache_dir().join("tilewright"),
        ))
    }

    pub fn under(config: &Path, data: &Path, cache: &Path) -> Self {
        Self {
            config_file: Some(config.join("config.toml")),
            mods: Some(config.join("mods")),
            themes: Some(config.join("themes")),
            languages: Some(config.join("languages")),
            levels: Some(config.join("levels")),
            data: Some(data.to_owned()),
            cache: Some(cache.to_owned()),
            in_checkout: false,
        }
    }

    /// One of the paths, or the reason why there is none.
    pub fn need(path: &Option<PathBuf>) -> std::io::Result<&Path> {
        let why = "there is no home folder; set TILEWRIGHT_HOME to a folder for Tilewright's files";
        path.as_deref().ok_or_else(|| std::io::Error::other(why))
    }
}

fn folder_in_variable(name: &str) -> Option<PathBuf> {
    let value = std::env::var_os(name)?;
    (!value.is_empty()).then(|| value.into())
}
