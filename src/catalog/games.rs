//! Which game each mod is for, and the mods that are games of their own.

use super::manifest::Purpose;
use super::{Catalog, Mod};
use crate::games::GameKind;
use crate::text::{clip, nearest};

impl Catalog {
    /// Sorted by id.
    pub fn own_games(&self) -> impl Iterator<Item = &Mod> {
        self.mods().filter(|it| it.is_game())
    }

    /// The built-in games, and then those of mods.
    pub fn games(&self) -> impl Iterator<Item = GameKind> {
        let own = self.own_games().map(|it| GameKind::own(&it.id));
        GameKind::ALL.into_iter().chain(own)
    }

    /// The mod that is `game`, if that is a game of its own and is installed.
    pub fn mod_of(&self, game: GameKind) -> Option<&Mod> {
        self.get(game.own_id()?)
    }

    /// Whether `game` is built in, or its mod is installed and may still be a game.
    pub fn has_game(&self, game: GameKind) -> bool {
        game.own_id()
            .is_none_or(|id| self.game_called(id).is_some())
    }

    /// The game that `it` is, or changes. A mod with a fault counts as the default game's.
    pub fn game_of(&self, it: &Mod) -> GameKind {
        match &it.manifest.game {
            Purpose::BuiltIn(game) => *game,
            Purpose::Own => GameKind::own(&it.id),
            Purpose::OtherMod { id, .. } => self.game_called(id).unwrap_or_default(),
        }
    }

    /// A mod whose manifest cannot be read may be a game, and says what is wrong when it is played.
    fn game_called(&self, id: &str) -> Option<GameKind> {
        let found = self.get(id)?;
        (found.is_game() || found.fault.is_some()).then(|| GameKind::own(&found.id))
    }

    /// Why `it` cannot be played: its own fault, or that it is for a game that there is not.
    pub fn fault_of(&self, it: &Mod) -> Option<String> {
        match &it.manifest.game {
            Purpose::OtherMod { id, place } if self.game_called(id).is_none() => {
                Some(format!("{place}: `game` {}", self.explain_unknown_game(id)))
            }
            _ => it.fault.clone(),
        }
    }

    fn explain_unknown_game(&self, id: &str) -> String {
        let quoted = GameKind::ALL.map(|game| format!("\"{}\"", game.name()));
        let names = self.games().map(GameKind::name).chain([Purpose::OWN]);
        let advice = match nearest(id, names) {
            _ if self.get(id).is_some() => "; that mod's manifest lacks game = \"own\"".into(),
            Some(name) => format!("; did you mean `{name}`?"),
            None => String::new(),
        };
        format!(
            "must be {}, \"own\" or the id of an installed game of its own, not \"{}\"{advice}",
            quoted.join(", "),
            clip(id, 60)
        )
    }
}
