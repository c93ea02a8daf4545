//! How a game is going and how it ended, in figures and words. They follow `rules.best`, and the level.

use crate::app::Match;
use crate::app::games::tiles::levels::best_win;
use crate::engine::Game;
use crate::games::tiles::{Best, Tiles};
use crate::store::{Score, Scores};
use crate::ui::format::{counted, grouped};
use crate::ui::screens::level_grid::against_par;
use crate::ui::stage::Counter;

const NONE_YET: &str = "–";

pub fn measure(game: &Match<Tiles>) -> Best {
    game.engine().game().setup().best
}

fn par(game: &Match<Tiles>) -> Option<u64> {
    game.engine().game().level()?.par
}

fn can_count_moves(game: &Match<Tiles>) -> bool {
    let engine = game.engine();
    game.state().moves > 0
        || !engine.game().headings(game.state()).is_empty()
        || engine.actions().iter().any(|action| action.is_move)
}

/// The one that results go by comes first.
pub fn counters(game: &Match<Tiles>) -> Vec<Counter> {
    let state = game.state();
    let score = Counter::new("Score", grouped(state.score));
    let moves = Counter::new("Moves", grouped(state.moves));
    match (measure(game), par(game)) {
        (Best::Score, _) if !can_count_moves(game) => vec![score],
        (Best::Score, _) => vec![score, moves],
        (Best::Moves, Some(par)) => vec![moves, Counter::new("Par", grouped(par))],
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
    counters.insert(place, Counter::new("Best", best(game)));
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
    let best = if game.is_assisted() {
        scores.best_of_all()
    } else {
        scores.own_best()
    };
    grouped(best.max(game.state().score))
}

/// What a level's best win is known by. One without points can only be told by its moves.
pub fn level_figure(win: &Score, best: Best) -> String {
    match best {
        Best::Score if win.score != 0 => counted(win.score, "point", "points"),
        Best::Score | Best::Moves => grouped(win.moves_to_win()),
    }
}

/// Where the level stands among the others, and then its lesson. `heading` is what stands above this.
pub fn level_caption(game: &Match<Tiles>, heading: &str) -> Option<String> {
    let rules = game.engine().game();
    let level = rules.level()?;
    let number = game.setup().level.as_ref()?.number;
    let count = rules.parts().levels.as_ref()?.list.len();
    let mut facts = vec![format!("Level {number}/{count}")];
    if !level.title.is_empty() && level.title != heading {
        facts.push(level.title.clone());
    }
    if let Some(par) = level.par.filter(|_| measure(game) != Best::Moves) {
        facts.push(format!("par {par}"));
    }
    if game.is_assisted() {
        facts.push("assisted".into());
    }
    if !level.lesson.is_empty() {
        facts.push(level.lesson.clone());
    }
    Some(facts.join(" · "))
}

/// The level's name, unless a mod has given the game a title.
pub fn level_heading(game: &Match<Tiles>) -> Option<String> {
    let level = game.setup().level.as_ref()?;
    let in_force = game.engine().game().setup_in(game.state());
    if in_force.title != game.setup().title {
        return in_force.title.clone();
    }
    Some(match (level.title.as_str(), &in_force.title) {
        ("", Some(title)) => title.clone(),
        ("", None) => format!("Level {}", level.number),
        (title, _) => title.to_owned(),
    })
}

/// What the sheet says under its title.
pub fn outcome(game: &Match<Tiles>, is_win: bool) -> String {
    let state = game.state();
    let moves = counted(state.moves, "move", "moves");
    let has_points = state.score != 0 || game.setup().is_2048();
    let counts = match measure(game) {
        Best::Score if has_points => {
            format!("{} in {moves}", counted(state.score, "point", "points"))
        }
        Best::Score | Best::Moves => moves,
    };
    if !is_win {
        return counts;
    }
    let fewest = game
        .scores()
        .and_then(|scores| best_win(scores, Best::Moves));
    match fewest.map(Score::moves_to_win) {
        Some(fewest) if measure(game) == Best::Moves && par(game).is_none() => {
            if fewest < state.moves || game.is_assisted() {
                format!("{counts}. Your best is {}.", grouped(fewest))
            } else {
                format!("{counts}: your best!")
            }
        }
        _ => against_par(counts, state.moves, par(game)),
    }
}
