//! How a game is going and how it ended, in figures and words. They follow `rules.best`, and the level.

use crate::app::Match;
use crate::app::games::tiles::levels::best_win;
use crate::engine::Game;
use crate::games::tiles::{Best, Tiles};
use crate::store::{Score, Scores};
use crate::ui::format::grouped;
use crate::ui::format::points;

use crate::ui::stage::Counter;

const NONE_YET: &str = "–";

pub fn measure(game: &Match<Tiles>) -> Best {
    game.engine().game().setup().best
}

pub fn par(game: &Match<Tiles>) -> Option<u64> {
    game.engine().game().level()?.par
}

pub fn can_count_moves(game: &Match<Tiles>) -> bool {
    let engine = game.engine();
    game.state().moves > 0
        || !engine.game().headings(game.state()).is_empty()
        || engine.actions().iter().any(|action| action.is_move)
}

/// The one that results go by comes first.
pub fn counters(game: &Match<Tiles>) -> Vec<Counter> {
    let state = game.state();
    let score = Counter::new(tr!("score"), grouped(state.score));
    let moves = Counter::new(tr!("moves"), grouped(state.moves));
    match (measure(game), par(game)) {
        (Best::Score, _) if !can_count_moves(game) => vec![score],
        (Best::Score, _) => vec![score, moves],
        (Best::Moves, Some(par)) => vec![moves, Counter::new(tr!("par"), grouped(par))],
        // Many games of their own keep no score.
        (Best::Moves, None) if !game.setup().is_2048() && state.score == 0 => vec![moves],
        (Best::Moves, None) => vec![moves, score],
    }
}

/// [`counters`], with the player's best beside the figure that it is to be compared with.
pub fn counters_with_best(game: &Match<Tiles>) -> Vec<Counter> {
    let mut counters = counters(game);
    let is_beside_par = measure(game) == Best::Moves && par(game).is_some();
    let place = if is_beside_par { 2 } else { 1 };
    counters.insert(place, Counter::new(tr!("best"), best(game)));
    counters
}

fn best(game: &Match<Tiles>) -> String {
    let none = Scores::default();
    let scores = game.scores().unwrap_or(&none);
    if measure(game) == Best::Moves {
        let fewest = best_win(scores, Best::Moves).map(|win| grouped(win.moves_to_win()));
        return fewest.unwrap_or_else(|| NONE_YET.into());
    }
    if game.setup().level.is_some() {
        let highest = best_win(scores, Best::Score).map(|win| grouped(win.score));
        return highest.unwrap_or_else(|| NONE_YET.into());
    }
    if !game.result().is_players() {
        return grouped(scores.own_best());
    }
    let best = if game.is_assisted() {
        scores.players_best()
    } else {
        scores.own_best()
    };
    grouped(best.max(game.state().score))
}

/// What a level's best win is known by. One without points can only be told by its moves.
pub fn level_figure(win: &Score, best: Best) -> String {
    match best {
        Best::Score if win.score != 0 => points(win.score),
        Best::Score | Best::Moves => grouped(win.moves_to_win()),
    }
}
