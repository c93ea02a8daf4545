//! What mods add to level packs: symbols, and packs of their own.

use std::path::{Path, PathBuf};

use super::folder::{is_level_file, is_solution, sort_naturally};
use crate::app::workspace::Workspace;
use crate::catalog::Mod;
use crate::catalog::files::has_extension;
use crate::games::sokoban::pack::{self, Pack};
use crate::games::{GameKind, Symbols};

/// Where a mod keeps its levels.
pub const FOLDER: &str = "levels";
/// A pack with more broken levels than this is told of a missing mod for its first ones.
const MOST_ADVISED: usize = 1000;

/// The Sokoban mods that are switched on, in load order.
pub fn in_play(workspace: &Workspace) -> Vec<&Mod> {
    workspace
        .mods_in_order(GameKind::Sokoban)
        .unwrap_or_else(|_| {
            // The game reports why they do not load, which matters more than their levels' being broken.
            let enabled = workspace.enabled.iter();
            enabled.filter_map(|id| workspace.catalog.get(id)).collect()
        })
}

/// Those that levels may hold under the mods in play.
pub fn symbols(workspace: &Workspace) -> Symbols {
    let mods = in_play(workspace).into_iter();
    mods.flat_map(|it| it.manifest.symbols.iter()).collect()
}

/// The installed mods that have symbols, each with all that levels could hold once it is switched on.
fn symbol_offers(workspace: &Workspace) -> impl Iterator<Item = (&Mod, Symbols)> {
    let mods = workspace.catalog.mods();
    mods.filter(|it| !it.manifest.symbols.is_empty())
        .map(|it| (it, symbols(&workspace.with_mod(Some(&it.id)))))
}

/// A mod that is off, and has those of `wanted` that the mods in play lack.
pub fn supplier<'a>(workspace: &'a Workspace, wanted: &Symbols) -> Option<&'a Mod> {
    if symbols(workspace).includes(wanted) {
        return None;
    }
    let (supplier, _) = symbol_offers(workspace).find(|(_, offered)| offered.includes(wanted))?;
    Some(supplier)
}

/// Names the mod that a broken level needs, where one is installed.
pub fn advise(pack: &mut Pack, workspace: &Workspace) {
    let broken = pack.entries.iter_mut().filter(|entry| entry.level.is_err());
    let mut offers = None;
    for entry in broken.take(MOST_ADVISED) {
        let offers: &Vec<_> = offers.get_or_insert_with(|| symbol_offers(workspace).collect());
        if let Some((needed, _)) = offers.iter().find(|(_, offered)| entry.needs(offered))
            && let Err(reason) = &mut entry.level
        {
            let id = &needed.id;
            *reason += &format!("; the mod `{id}` has it, so switch that on (--mod {id})");
        }
    }
}

/// The files in a mod's folder of levels, in the order of their names.
pub fn files(owner: &Mod) -> Vec<String> {
    let names = owner.files.list_in(FOLDER).into_iter();
    let mut paths: Vec<PathBuf> = names.map(PathBuf::from).collect();
    sort_naturally(&mut paths);
    let name_of = |path: &PathBuf| path.to_string_lossy().into_owned();
    paths.iter().map(name_of).collect()
}

/// The path within the mod of its pack: its one file of levels, or else the whole folder.
pub fn pack_path(owner: &Mod, workspace: &Workspace) -> Option<String> {
    let symbols = &owner.manifest.symbols;
    let holds_levels = |name: &&String| {
        let path = Path::new(name);
        let is_pack = |bytes: Vec<u8>| pack::read(&bytes, symbols).is_ok();
        is_level_file(path)
            || has_extension(path, "json")
            || !is_solution(path) && workspace.catalog.asset(&owner.id, name).is_ok_and(is_pack)
    };
    let names = files(owner);
    let has_solutions = names.iter().any(|name| is_solution(Path::new(name)));
    let mut packs = names.iter().filter(holds_levels);
    let first = packs.next()?;
    let is_alone = packs.next().is_none() && !has_solutions;
    Some(if is_alone {
        first.clone()
    } else {
        FOLDER.into()
    })
}
