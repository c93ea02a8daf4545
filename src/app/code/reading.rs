//! From a code to its game.

use std::collections::BTreeMap;

use anyhow::{Context, anyhow, bail, ensure};
use serde_json::{Map, Value as Json};

use super::content::{Part, Version, Word};
use super::spelling::{MISTYPED, NEWER, unspell};
use super::writing::has_code_of;
use crate::app::deal::{Deal, Opening};
use crate::app::packs::SharedLevel;
use crate::app::workspace::Workspace;
use crate::catalog::{self, Catalog, Mod};
use crate::config::Config;
use crate::games::GameKind;
use crate::text::{clip, one_line};

/// A code's parts, gathered by what they are for.
#[derive(Default)]
struct Wishes {
    rules: Map<String, Json>,
    mods: Vec<String>,
    bundled: Vec<Mod>,
    /// Of the other mods.
    versions: BTreeMap<String, Version>,
    settings: BTreeMap<String, BTreeMap<String, Json>>,
    level: Option<SharedLevel>,
    opening: Opening,
}

pub fn read(text: &str, own: &Workspace) -> anyhow::Result<Deal> {
    let content = unspell(text).map_err(anyhow::Error::msg)?;
    let mut wishes = Wishes::default();
    for part in content.parts {
        wishes.add(part)?;
    }
    wishes.check_installed(&own.catalog)?;
    let mut config =
        Config::with_rules(&wishes.rules).map_err(|why| anyhow!("this code's rule {why}"))?;
    config.mods.clone_from(&wishes.mods);
    config.settings.clone_from(&wishes.settings);
    let workspace = own.with_game_of(&config, &wishes.bundled);
    let workspace = workspace.context("this code is for another version of a mod")?;
    let game = match wishes.level {
        Some(_) => GameKind::OF_PACKS,
        None => workspace.asked_game()?.unwrap_or_default(),
    };
    wishes.check_versions(&workspace, game)?;
    let level = wishes
        .level
        .as_ref()
        .map(|level| level.given(&workspace))
        .transpose();
    wishes.opening.level =
        level.map_err(|why| anyhow!("this code's level cannot be played: {why}"))?;
    Ok(Deal {
        notes: wishes
            .bundled
            .iter()
            .filter_map(|it| note_if_edited(it, &own.catalog))
            .collect(),
        workspace,
        game,
        seed: Some(content.seed),
        opening: wishes.opening,
    })
}

fn text_of(word: &Word) -> anyhow::Result<String> {
    word.text().map(str::to_owned).context(NEWER)
}

/// An id comes from a stranger.
fn quoted(id: &str) -> String {
    format!("`{}`", one_line(&clip(id, 60)))
}

impl Wishes {
    fn add(&mut self, part: Part) -> anyhow::Result<()> {
        let value_of = |text: &str| serde_json::from_str::<Json>(text).context(MISTYPED);
        match part {
            Part::Rule { field, value } => {
                self.rules.insert(text_of(&field)?, value_of(&value)?);
            }
            Part::BundledMod(id) => {
                let id = text_of(&id)?;
                ensure!(!self.mods.contains(&id), MISTYPED);
                let found = catalog::bundled(&id);
                self.bundled
                    .push(found.with_context(|| {
                        format!("{NEWER}, which needs the mod {}", quoted(&id))
                    })?);
                self.mods.push(id);
            }
            Part::Mod { id, version } => {
                self.versions.insert(id.clone(), version);
                self.mods.push(id);
            }
            Part::Setting { name, value } => {
                let id = self.mods.last().context(MISTYPED)?;
                let of_mod = self.settings.entry(id.clone()).or_default();
                of_mod.insert(text_of(&name)?, value_of(&value)?);
            }
            Part::LevelNumber(number) => self.opening.level_number = Some(number),
            Part::Level(level) => self.level = Some(level),
            Part::Board(board) => self.opening.board = Some(board),
            Part::States(states) => {
                self.opening.states = serde_json::from_str(&states).context(MISTYPED)?
            }
        }
        Ok(())
    }

    fn check_installed(&self, catalog: &Catalog) -> anyhow::Result<()> {
        let missing = self.versions.keys().filter(|id| catalog.get(id).is_none());
        let missing: Vec<String> = missing.map(|id| quoted(id)).collect();
        ensure!(
            missing.is_empty(),
            "this code needs a mod that is not installed: {}; ask whoever sent it for the mod",
            clip(&missing.join(", "), 300)
        );
        Ok(())
    }

    fn check_versions(&self, workspace: &Workspace, game: GameKind) -> anyhow::Result<()> {
        let scripts = workspace.scripts(game)?;
        let is_asked = |id: &str| self.mods.iter().any(|asked| asked.eq_ignore_ascii_case(id));
        if let Some(extra) = scripts.iter().find(|script| !is_asked(&script.id)) {
            bail!(
                "this code was made with a different version of a mod, which does not depend on {}",
                quoted(&extra.id)
            );
        }
        let differs = |(id, version): &(&String, &Version)| {
            let script = scripts
                .iter()
                .find(|script| script.id.eq_ignore_ascii_case(id));
            script.map(Version::of) != Some(**version)
        };
        let different: Vec<String> = self
            .versions
            .iter()
            .filter(differs)
            .map(|(id, _)| quoted(id))
            .collect();
        ensure!(
            different.is_empty(),
            "this code was made with a different version of the mod {}, so the game would not be the same; \
             ask whoever sent it for theirs",
            clip(&different.join(", "), 300)
        );
        Ok(())
    }
}

fn note_if_edited(bundled: &Mod, catalog: &Catalog) -> Option<String> {
    let script = catalog.script(bundled, BTreeMap::new()).ok()?;
    let is_edited = !has_code_of(&script, catalog.get(&bundled.id)?);
    is_edited.then(|| {
        format!(
            "your mod `{}` is different from the bundled one, which this game uses",
            bundled.id
        )
    })
}
