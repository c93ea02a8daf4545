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
    pub levels: Option<PathBuf>,
    /// Saves and scores.
    pub data: Option<PathBuf>,
    pub cache: Option<PathBuf>,
    /// Whether the config and the mods are those of a source checkout.
    pub in_checkout: bool,
}

impl Paths {
    pub fn find() -> Self {
        let variable = |name| {
            std::env::var_os(name)
                .filter(|value| !value.is_empty())
                .map(PathBuf::from)
        };
        if let Some(home) = variable("TILEWRIGHT_HOME") {
            return Self::under(&home, &home, &home.join("cache"));
        }
        let platform = etcetera::base_strategy::choose_native_strategy().ok();
        let mut paths = platform.map_or_else(Self::default, |base| {
            let [config, data, cache] = [base.config_dir(), base.data_dir(), base.cache_dir()]
                .map(|folder| folder.join("tilewright"));
            Self::under(&config, &data, &cache)
        });
        if let Some(checkout) = variable("TILEWRIGHT_CHECKOUT") {
            let checkout = files::real_path(&checkout).unwrap_or(checkout);
            paths.config_file = Some(checkout.join("config").join("config.toml"));
            paths.mods = Some(checkout.join("mods"));
            paths.themes = Some(checkout.join("config").join("themes"));
            paths.in_checkout = true;
        }
        paths
    }

    pub fn under(config: &Path, data: &Path, cache: &Path) -> Self {
        Self {
            config_file: Some(config.join("config.toml")),
            mods: Some(config.join("mods")),
            themes: Some(config.join("themes")),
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
