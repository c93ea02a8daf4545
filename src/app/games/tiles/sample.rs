//! A position that shows what a game is like.

use super::levels::wanted_setup;
use crate::app::library::Library;
use crate::app::play::{AnyMatch, Match};
use crate::engine::Failure;
use crate::games::GameKind;
use crate::games::tiles::Tiles;
use crate::lua;
use crate::random::Random;

const SEED: u64 = 7;
const TRIES: usize = 24;

/// The opening of the level that the player has reached, or else a game after some random steps.
pub fn sample(library: &Library, game: GameKind) -> Result<Match<Tiles>, Failure> {
    let setup = wanted_setup(library, game, None);
    let mods = library.workspace().scripts(game)?;
    let mut sample = Match::<Tiles>::new(setup, mods, SEED, lua::Options::default())?;
    if sample.setup().level.is_some() {
        return Ok(sample);
    }
    let mut random = Random::new(SEED);
    for _ in 0..TRIES {
        let before = sample.cursor();
        let plain = sample.plain_steps();
        let step = match (plain.len(), sample.actions().len()) {
            (0, 0) => break,
            (0, actions) => sample.random_action_step(random.index(actions), &mut random)?,
            (count, _) => plain.get(random.index(count)).cloned(),
        };
        if let Some(step) = step {
            sample.play(step)?;
        }
        if sample.is_over() {
            sample.seek(before)?;
        }
    }
    Ok(sample)
}
