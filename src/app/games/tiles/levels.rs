//! Choosing among a mod's levels, and how far the player has got with them.

use std::cmp::Reverse;

use anyhow::{Context, ensure};

use super::setup::setup_of;
use crate::app::library::Library;
use crate::app::medal::LevelProgress;
use crate::app::play::Match;
use crate::app::rule_set::{RuleSet, rule_makers};
use crate::engine::record::Script;
use crate::games::GameKind;
use crate::games::tiles::{Best, Level, LevelChoice, Setup, Tiles};
use crate::lua::{self, Loaded};
use crate::store::{Score, Scores};
use crate::text::count;

/// How far the player has got with one level.
pub struct LevelResult {
    pub progress: LevelProgress,
    /// Without help.
    pub best: Option<Score>,
}

/// The setup of `game` on the level `current` if its mod is in play, or else on the one that was played last.
pub fn wanted_setup(library: &Library, game: GameKind, current: Option<&LevelChoice>) -> Setup {
    let mods = library.workspace().main_scripts(game).unwrap_or_default();
    let is_in_play = |level: &&LevelChoice| mods.iter().any(|script| script.id == level.mod_id);
    let remembered = library.remembered().mod_levels.iter().rev();
    Setup {
        level: current
            .into_iter()
            .chain(remembered)
            .find(is_in_play)
            .cloned(),
        ..setup_of(library.workspace(), game)
    }
}

/// Notes the level of `setup` as the one that its mod opens with.
pub fn remember(library: &mut Library, setup: &Setup) {
    if let Some(level) = &setup.level {
        library.remember(|it| {
            it.mod_levels.retain(|old| old.mod_id != level.mod_id);
            it.mod_levels.push(level.clone());
        });
    }
}

/// For each of the levels in `loaded`, which is `setup` under `mods`.
pub fn results(
    library: &Library,
    setup: &Setup,
    mods: &[Script],
    loaded: &Loaded<Tiles>,
) -> Vec<LevelResult> {
    let rules = loaded.engine.game();
    let makers = rule_makers(mods, loaded);
    let key_of = |level: LevelChoice| {
        let mut setup = Setup {
            level: None,
            ..setup.clone()
        };
        // Only running the mods tells which of the config's rules count on a level, if it has any.
        let has_usual_rules = setup.identity() == setup.usual().identity();
        setup.level = Some(level);
        if has_usual_rules {
            RuleSet::as_given::<Tiles>(&library.workspace().catalog, &setup, &makers).key
        } else {
            library.rule_set::<Tiles>(&setup, mods).key
        }
    };
    let result_of = |(choice, level): (LevelChoice, &Level)| {
        let scores = library.scores_of::<Tiles>(&key_of(choice));
        LevelResult {
            progress: LevelProgress::of(&scores, level.par),
            best: best_win(&scores, rules.setup().best).cloned(),
        }
    };
    let levels = rules.parts().levels.iter();
    levels
        .flat_map(|it| it.choices().zip(&it.list))
        .map(result_of)
        .collect()
}

/// The wins without help, the best first.
pub fn ranked_wins(scores: &Scores, best: Best) -> Vec<&Score> {
    let mut wins = scores.wins_by_moves();
    if best == Best::Score {
        wins.sort_by_key(|win| Reverse(win.score));
    }
    wins
}

pub fn best_win(scores: &Scores, best: Best) -> Option<&Score> {
    ranked_wins(scores, best).first().copied()
}

/// `setup` on the level `number`. A mod's error is a [`crate::engine::Failure`].
pub fn at_number(mut setup: Setup, mods: &[Script], number: usize) -> anyhow::Result<Setup> {
    setup.level = Some(LevelChoice::numbered(number));
    let loaded = lua::load_tiles(setup.clone(), None, mods, lua::Options::default())?;
    let levels = loaded.engine.game().parts().levels.as_ref();
    let levels =
        levels.with_context(|| format!("there is no level {number}: no mod in play has levels"))?;
    setup.level = levels.choice(number);
    ensure!(
        setup.level.is_some(),
        "there is no level {number}: `{}` has {}",
        levels.mod_id,
        count(levels.list.len(), "level", "levels")
    );
    Ok(setup)
}

/// The level that lies `offset` places after that of `game`, if there is one.
pub fn beside(game: &Match<Tiles>, offset: isize) -> Option<LevelChoice> {
    let number = game.setup().level.as_ref()?.number;
    let levels = game.engine().game().parts().levels.as_ref()?;
    levels.choice(number.checked_add_signed(offset)?)
}
