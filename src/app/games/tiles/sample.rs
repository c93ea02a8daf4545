//! A position that shows what a game is like.

use std::collections::HashSet;
use std::time::Duration;

use crate::app::play::{AnyMatch, Match, StepResult};
use crate::board::Step;
use crate::engine::Failure;
use crate::engine::record::Script;
use crate::games::tiles::{Board, Setup, Tiles};
use crate::lua;
use crate::platform::time::Instant;
use crate::random::Random;
use crate::text::fingerprint;

const MOST_SLIDES: usize = 260;
const MOST_ACTIONS: usize = 30;
/// Slow mods get an earlier position.
const LONGEST: Duration = Duration::from_millis(150);

/// The opening of a level, or else the most varied position of a quick game.
pub fn sample(setup: Setup, mods: Vec<Script>) -> Result<Match<Tiles>, Failure> {
    // Variants that play alike still get different pictures.
    let seed = mods
        .last()
        .map_or(7, |script| fingerprint(script.id.as_bytes()));
    let mut game = Match::<Tiles>::new(setup, mods, seed, lua::Options::default())?;
    if game.setup().level.is_some() {
        return Ok(game);
    }
    let began = Instant::now();
    let mut random = Random::new(seed);
    let mut best_variety = variety(&game.state().board);
    let mut best_cursor = 0;
    let tries = if game.plain_steps().is_empty() {
        MOST_ACTIONS
    } else {
        MOST_SLIDES
    };
    for _ in 0..tries {
        let before = game.cursor();
        play_a_step(&mut game, &mut random)?;
        if game.is_over() {
            game.seek(before)?;
        }
        let variety = variety(&game.state().board);
        if variety >= best_variety {
            best_variety = variety;
            best_cursor = game.cursor();
        }
        if began.elapsed() > LONGEST {
            break;
        }
    }
    game.seek(best_cursor)?;
    Ok(game)
}

/// Slides keep to a corner, as a person's do, so that the numbers grow.
fn play_a_step(game: &mut Match<Tiles>, random: &mut Random) -> Result<(), Failure> {
    let mut steps: Vec<Step> = game.plain_steps();
    let favourites = steps.len().div_ceil(2);
    random.shuffle(&mut steps[..favourites]);
    let actions = game.actions().len();
    if steps.is_empty() && actions > 0 {
        steps.extend(game.random_action_step(random.index(actions), random)?);
    }
    for step in steps {
        if let StepResult::Made(_) = game.play(step)? {
            break;
        }
    }
    Ok(())
}

/// Special tiles count most, since they are what a variant is about. A crowded board hides its cells.
fn variety(board: &Board) -> usize {
    let values: HashSet<i64> = board.tiles().map(|(_, tile)| tile.value).collect();
    let kinds: HashSet<_> = board.tiles().filter_map(|(_, tile)| tile.kind).collect();
    let has_room = 3 * board.empty_cells().count() >= board.views().count();
    values.len() + 4 * kinds.len() + 3 * usize::from(has_room)
}
