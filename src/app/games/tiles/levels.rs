//! Choosing among a mod's levels, and how far the player has got with them.

use anyhow::{Context, ensure};

use crate::engine::record::Script;
use crate::games::tiles::{LevelChoice, Setup};
use crate::lua;
use crate::text::count;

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
