//! `window.json`: what the window remembers for the next time. Its fields are a stored format.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::packs::PackSource;
use crate::games::GameKind;
use crate::games::tiles::LevelChoice;
use crate::store::versioned::Versioned;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Remembered {
    pub size: Option<(u32, u32)>,
    in_sokoban: bool,
    #[serde(rename = "merge")]
    tiles: Option<LastGame>,
    sokoban: Option<LastGame>,
    /// The last level's pack and number. A pasted or generated level has none.
    pub level: Option<(PackSource, usize)>,
    /// The mods with levels of their own that were switched on then. Release 1 does not tell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pack_mods: Option<Vec<String>>,
    /// The id of the game of its own that was open last, if one was.
    #[serde(skip_serializing_if = "Option::is_none")]
    in_own_game: Option<String>,
    /// By id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    own_games: BTreeMap<String, LastGame>,
    /// The games of their own that the list of mods held.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub listed_games: Vec<String>,
    /// For each mod that has `mod.levels`, the one that was played last. The latest comes last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mod_levels: Vec<LevelChoice>,
    /// What has been explained or pointed out, and so is not again.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub seen: BTreeSet<String>,
    /// The AI's verdicts, by the key of their rule set.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub ratings: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastGame {
    /// The rule set that the config asked for.
    pub wanted: String,
    /// The one that was played, which differs after "play on" from another set's replay.
    pub played: String,
}

impl Versioned for Remembered {
    const FORMAT: &str = "tilewright-window";
    const VERSION: u64 = 1;
}

impl Remembered {
    /// The game that was open last.
    pub fn open_game(&self) -> GameKind {
        if self.in_sokoban {
            GameKind::Sokoban
        } else if let Some(id) = &self.in_own_game {
            GameKind::own(id)
        } else {
            GameKind::Tiles
        }
    }

    pub fn last(&self, game: GameKind) -> Option<&LastGame> {
        let last = match game {
            GameKind::Tiles => self.tiles.as_ref(),
            GameKind::Sokoban => self.sokoban.as_ref(),
            GameKind::Own(id) => self.own_games.get(id),
        };
        last.filter(|last| crate::text::is_inner_path(&last.played))
    }

    /// The games of the rule set `old` have moved to `new`.
    pub fn rename_set(&mut self, old: &str, new: &str) {
        for last in [&mut self.tiles, &mut self.sokoban].into_iter().flatten() {
            for key in [&mut last.wanted, &mut last.played] {
                if key == old {
                    new.clone_into(key);
                }
            }
        }
    }

    /// Makes the rule set that the config asked for the one that `game` opens with.
    pub fn return_to_wanted(&mut self, game: GameKind) {
        let last = match game {
            GameKind::Tiles => self.tiles.as_mut(),
            GameKind::Sokoban => self.sokoban.as_mut(),
            GameKind::Own(id) => self.own_games.get_mut(id),
        };
        if let Some(last) = last {
            last.played.clone_from(&last.wanted);
        }
    }

    pub fn note_open(&mut self, game: GameKind, last: LastGame) {
        self.in_sokoban = game == GameKind::Sokoban;
        self.in_own_game = game.own_id().map(String::from);
        match game {
            GameKind::Tiles => self.tiles = Some(last),
            GameKind::Sokoban => self.sokoban = Some(last),
            GameKind::Own(id) => {
                self.own_games.insert(id.into(), last);
            }
        }
    }
}
