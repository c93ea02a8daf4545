//! Writing the config file.

use anyhow::anyhow;

use super::{FROM_THE_WINDOW, Override, Workspace};
use crate::catalog;
use crate::config::edit::{self, Change};
use crate::config::{self, Paths};
use crate::platform::files;
use crate::store::write_atomically;
use crate::text::{self, Problems};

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

    /// Changes keys, in the config file too. If that cannot be written, the changes last until the program ends.
    pub fn set(&mut self, changes: &[Change]) -> Problems {
        let is_changed = |key: &str| changes.iter().any(|change| change.key() == key);
        self.flags.overrides.retain(|it| !is_changed(&it.key));
        let written = self.edit_file(|text| edit::apply_all(text, changes));
        if written.is_err() {
            for change in changes {
                self.flags.overrides.push(Override {
                    key: change.key(),
                    value: change.value.clone(),
                    flag: FROM_THE_WINDOW,
                });
            }
        }
        let mut problems = self.reload();
        if !problems.0.is_empty() {
            // The file has a mistake, so the changes go on top of the last good config.
            let mut config = self.config.clone();
            for change in changes {
                config.set_all(
                    &change.key(),
                    &change.value,
                    &|_| FROM_THE_WINDOW.into(),
                    &mut problems,
                );
            }
            *self = self.with_config(config);
        }
        if let Err(why) = written {
            problems.0.push(format!("The setting was not saved: {why}"));
        }
        problems
    }

    /// Copies the config file to its name with `~` after it, or more of them if that is taken. Returns that name, if there is a file.
    pub fn back_up_config(&self) -> anyhow::Result<Option<String>> {
        let Some(file) = self
            .paths
            .config_file
            .as_ref()
            .filter(|file| files::exists(file))
        else {
            return Ok(None);
        };
        let bytes = text::read_bytes(file)?;
        let mut name = format!("{}~", catalog::files::file_name(file));
        let holds_other =
            |name: &str| text::read_bytes(&file.with_file_name(name)).is_ok_and(|old| old != bytes);
        while holds_other(&name) {
            name.push('~');
        }
        write_atomically(&file.with_file_name(&name), &bytes)?;
        Ok(Some(name))
    }

    /// Takes the stale settings out of the config file. A reload should follow.
    pub fn clear_stale_settings(&self) -> anyhow::Result<()> {
        self.edit_file(|text| {
            let mut text = text.to_owned();
            for stale in &self.stale_settings {
                text = edit::without_key(&text, &stale.path())?;
            }
            Ok(text)
        })
    }

    fn edit_file(&self, change: impl FnOnce(&str) -> Result<String, String>) -> anyhow::Result<()> {
        let file = Paths::need(&self.paths.config_file)?;
        let bytes = if files::exists(file) {
            text::read_bytes(file)?
        } else {
            config::DEFAULT.into()
        };
        let mut text = change(&text::decode(&bytes))
            .map_err(|why| anyhow!("cannot change {}: {why}", file.display()))?;
        if bytes.contains(&b'\r') {
            text = text.replace('\n', "\r\n");
        }
        Ok(write_atomically(file, text.as_bytes())?)
    }
}
