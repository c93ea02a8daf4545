//! The `[keys]` table: the keys that are listed for each command.

use std::collections::BTreeMap;

use super::command::Command;
use super::key::Key;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bindings {
    keys: BTreeMap<Command, Vec<Key>>,
    defaults: BTreeMap<Command, Vec<Key>>,
}

impl Bindings {
    pub(in crate::config) fn mark_as_defaults(&mut self) {
        self.defaults = self.keys.clone();
    }

    pub(super) fn is_default(&self, command: Command, key: &Key) -> bool {
        self.defaults
            .get(&command)
            .is_some_and(|keys| keys.contains(key))
    }

    /// The command that the player, rather than the defaults, gave `key` to.
    pub(super) fn chosen_for(&self, key: &Key) -> Option<Command> {
        Command::ALL
            .into_iter()
            .find(|&command| self.of(command).contains(key) && !self.is_default(command, key))
    }

    pub(in crate::config) fn bind(
        &mut self,
        command: Command,
        names: &[String],
    ) -> Result<(), String> {
        let keys: Vec<Key> = names
            .iter()
            .map(|name| Key::parse(name))
            .collect::<Result<_, _>>()?;
        for key in keys.iter().filter(|key| !self.is_default(command, key)) {
            if let Some(other) = self.chosen_for(key)
                && other != command
            {
                return Err(format!(
                    "has the key \"{key}\", which `{}` has too; give it to only one",
                    other.name()
                ));
            }
        }
        self.keys.insert(command, keys);
        Ok(())
    }

    /// The command's list in the config. [`super::Keymap`] says which of them give it.
    pub fn of(&self, command: Command) -> &[Key] {
        self.keys.get(&command).map_or(&[], Vec::as_slice)
    }

    /// The command's keys as the config writes them.
    pub fn names(&self, command: Command) -> Vec<String> {
        self.of(command).iter().map(Key::to_string).collect()
    }
}
