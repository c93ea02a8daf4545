//! The thumbnails of Sokoban and of its packs.

use super::board::SokobanBoard;
use crate::app::games::sokoban::Place;
use crate::app::packs::{PackSource, level_setup};
use crate::app::{Match, Workspace};
use crate::games::GameKind;
use crate::games::sokoban::pack::Pack;
use crate::lua;
use crate::ui::context::Context;
use crate::ui::thumbnail::{MadeThumbnail, Sitting, Standing, Thumbnail};

/// Of the pack of a mod that `workspace` has switched on, or else of all the bundled ones.
pub fn of_game(workspace: Workspace) -> Sitting {
    match PackSource::of_mods_in_play(&workspace) {
        Some(source) => of_packs(vec![source], workspace),
        None => of_packs(PackSource::bundled().collect(), workspace),
    }
}

/// It shows a level from the middle, and counts the levels of them all.
pub fn of_packs(sources: Vec<PackSource>, workspace: Workspace) -> Sitting {
    Box::new(move || {
        let packs: Result<Vec<Pack>, String> = sources
            .iter()
            .map(|source| source.read(Some(&workspace)))
            .collect();
        Box::new(move |cx| finish(&packs?, &workspace, cx))
    })
}

fn finish(packs: &[Pack], workspace: &Workspace, cx: &Context) -> MadeThumbnail {
    let pack = packs
        .get(packs.len().saturating_sub(1) / 2)
        .ok_or("there is no pack")?;
    let count = pack.entries.len();
    let mut numbers = (count.div_ceil(2)..=count).chain(1..=count);
    let setup = numbers
        .find_map(|number| level_setup(pack, number).ok())
        .ok_or("it has no level that can be played")?;
    let mods = workspace
        .with_mod(pack.owner.as_deref())
        .scripts(GameKind::Sokoban);
    let game = mods.and_then(|mods| Match::new(setup, mods, 0, lua::Options::default()));
    let mut thumbnail = Thumbnail::of::<SokobanBoard>(game.map_err(|why| why.to_string())?);
    let solved: Vec<bool> = packs
        .iter()
        .flat_map(|pack| Place::solved_levels(cx.library(), pack))
        .collect();
    thumbnail.standing = Standing::of_levels(
        solved.iter().filter(|&&is_solved| is_solved).count(),
        solved.len(),
    );
    Ok(thumbnail)
}
