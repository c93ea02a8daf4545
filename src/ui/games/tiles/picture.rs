//! The thumbnail of 2048, a variant or a game of its own.

use super::board::TileBoard;
use super::results::measure;
use crate::app::games::tiles::levels::{self, best_win, wanted_setup};
use crate::app::games::tiles::{sample, setup_of};
use crate::app::{AnyMatch, Library, Match, Workspace};
use crate::games::GameKind;
use crate::games::tiles::{Best, Setup, Tiles};
use crate::lua;
use crate::ui::context::Context;
use crate::ui::format::moves;
use crate::ui::thumbnail::{Sitting, Standing, Thumbnail};
use crate::ui::words::Phrases;

pub fn sitting(game: GameKind, workspace: Workspace, cx: &Context) -> Sitting {
    let level = wanted_setup(cx.library(), game, None).level;
    let level =
        level.filter(|level| game.own_id().is_some() || workspace.enabled.contains(&level.mod_id));
    Box::new(move || {
        let setup = Setup {
            level,
            ..setup_of(&workspace, game)
        };
        let played = workspace.scripts(game).and_then(|mods| sample(setup, mods));
        // A match belongs to its thread, but its record can travel.
        let sent = played
            .map(|it| (it.record(), it.natural_set(&workspace.catalog)))
            .map_err(|why| why.to_string());
        Box::new(move |cx| {
            let (record, set) = sent?;
            let copy = Match::<Tiles>::resume(&record, lua::Options::default())
                .map_err(|why| why.to_string())?;
            let standing = standing_in(&copy, &set.key, cx.library());
            let hud = if game.own_id().is_none() {
                copy.hud().unwrap_or_default()
            } else {
                Vec::new()
            };
            let phrases = Phrases::of_game(&copy);
            let mut thumbnail = Thumbnail::of::<TileBoard>(copy).with_counter(&hud, &phrases);
            thumbnail.standing = standing;
            Ok(thumbnail)
        })
    })
}

/// `key` is that of the rule set of `game`.
fn standing_in(game: &Match<Tiles>, key: &str, library: &Library) -> Standing {
    if game.setup().level.is_some() {
        let results = levels::results(library, game.setup(), game.mods(), game.loaded());
        return Standing::of_levels(
            results.iter().filter(|it| it.progress.is_solved).count(),
            results.len(),
        );
    }
    let scores = library.scores_of::<Tiles>(key);
    let wins = scores.players_games().iter().filter(|it| it.won).count();
    let words = match (best_win(&scores, Best::Moves), scores.players_best()) {
        (Some(win), _) if measure(game) == Best::Moves => {
            tr!("standing-best", best = moves(win.moves_to_win()))
        }
        (_, best @ 1..) => tr!("standing-best", best = best),
        _ if wins > 0 => tr!("count-wins", count = wins),
        _ if scores.results.is_empty() => tr!("standing-new").into(),
        _ => tr!("no-best-yet").into(),
    };
    Standing {
        words,
        share: None,
        rating: library.remembered().ratings.get(key).cloned(),
    }
}
