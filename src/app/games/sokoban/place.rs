//! Where a level stands in its pack, and which level comes next.

use std::sync::Arc;

use super::rehearsal::Rehearsal;
use crate::app::library::Library;
use crate::app::medal::LevelProgress;
use crate::app::packs::{PackSource, level_setup, of_mods};
use crate::app::workspace::Workspace;
use crate::games::GameKind;
use crate::games::sokoban::generate::Difficulty;
use crate::games::sokoban::level::symbols_of;
use crate::games::sokoban::pack::{Entry, Pack, Par};
use crate::games::sokoban::{Setup, Sokoban};

#[derive(Clone)]
pub struct Place {
    /// `None` for a level that was pasted, generated or is being tested.
    pub source: Option<PackSource>,
    pub pack: Arc<Pack>,
    /// From 1.
    pub number: usize,
}

impl Place {
    /// `owner` is the id of a mod that it is played under, whether or not that is on.
    pub fn alone(entry: Entry, owner: Option<String>) -> Self {
        let pack = Pack {
            entries: vec![entry],
            owner,
            ..Pack::default()
        };
        Self {
            source: None,
            pack: Arc::new(pack),
            number: 1,
        }
    }

    /// The level `number` of a pack. Without a number it is the one that was played last, or else the
    /// first that is unsolved.
    pub fn find(
        library: &Library,
        source: PackSource,
        number: Option<usize>,
    ) -> Result<Self, String> {
        let pack = source.read(Some(library.workspace()))?;
        let number = number.unwrap_or_else(|| level_to_go_on_with(library, &source, &pack));
        Ok(Self {
            source: Some(source),
            pack: Arc::new(pack),
            number,
        })
    }

    /// The level that was played last, if its pack still has it.
    pub fn last(library: &Library) -> Option<Self> {
        let (source, number) = library.remembered().level.clone()?;
        let place = Self::find(library, source, Some(number)).ok()?;
        is_playable(&place.pack, number).then_some(place)
    }

    /// Where a player who has no level goes on: in the mods' own pack, or else in the first bundled one that
    /// is not finished.
    pub fn first(library: &Library) -> Option<Self> {
        let find = |source| Self::find(library, source, None).ok();
        let is_unfinished =
            |place: &Self| Self::solved_levels(library, &place.pack).any(|is_solved| !is_solved);
        PackSource::of_mods_in_play(library.workspace())
            .and_then(find)
            .filter(|place| place.setup().is_ok())
            .or_else(|| PackSource::bundled().filter_map(find).find(is_unfinished))
            .or_else(|| PackSource::bundled().find_map(find))
    }

    /// Among the levels of a mod that the command line names.
    pub fn asked_by_flag(library: &Library) -> Option<Self> {
        let workspace = library.workspace();
        let source =
            PackSource::of_mods_in_play(workspace).filter(|_| workspace.has_mods_from_flag())?;
        Self::find(library, source, None).ok()
    }

    /// Where a change to the list of mods leads since a level was last opened: to the levels of a mod that has
    /// been switched on, or away from those of one that has been switched off. `owner` is that of the last level.
    pub fn after_change_of_mods(library: &Library, owner: Option<&str>) -> Option<Self> {
        let workspace = library.workspace();
        let before = library.remembered().pack_mods.as_ref()?;
        let now = pack_mods(workspace);
        if let Some(new) = now.iter().rfind(|id| !before.contains(id)) {
            let source = PackSource::of_mod(workspace.catalog.get(new)?, workspace)?;
            return Self::find(library, source, None)
                .ok()
                .filter(|_| owner != Some(new));
        }
        let owner = owner?.to_owned();
        let is_switched_off = before.contains(&owner) && !now.contains(&owner);
        is_switched_off.then(|| Self::first(library))?
    }

    /// Where the player belongs when the config or a mod's files have changed, if that is elsewhere.
    pub fn after_reload(&self, library: &Library) -> Option<Self> {
        let owner = self.pack.owner.as_deref();
        let level = self.setup().ok()?.level;
        let workspace = library.workspace().with_mod(owner);
        // A mod that is being edited may have lost its symbols only for the moment.
        workspace.mods_in_order(GameKind::Sokoban).ok()?;
        let elsewhere = Self::after_change_of_mods(library, owner).or_else(|| {
            let known = of_mods::symbols(&workspace);
            if !known.includes(&symbols_of(level.map())) {
                return Self::first(library);
            }
            // A modder who edits the level in play wants to see it.
            let source = self.source.clone().filter(|_| owner.is_some())?;
            let reread = Self::find(library, source, Some(self.number)).ok()?;
            (reread.setup().ok()?.level != level).then_some(reread)
        });
        elsewhere.filter(|place| place.setup().is_ok())
    }

    /// The place of a level that is known only from a record: `near` if that has the same level, or else its
    /// place among its mod's levels or the bundled ones.
    pub fn of_setup(setup: &Setup, near: Option<&Self>, library: &Library) -> Self {
        let is_same = |place: &Self| {
            place
                .setup()
                .is_ok_and(|own| own.level.outline() == setup.level.outline())
        };
        let in_pack = |source| Self::find(library, source, Some(setup.number)).ok();
        let in_own_pack = || {
            let workspace = library.workspace();
            let source =
                PackSource::of_mod(workspace.catalog.get(setup.owner.as_ref()?)?, workspace)?;
            in_pack(source)
        };
        let found = near
            .cloned()
            .filter(is_same)
            .or_else(|| in_own_pack().filter(is_same))
            .or_else(|| PackSource::bundled().filter_map(in_pack).find(is_same));
        found.unwrap_or_else(|| {
            let entry = Entry {
                title: setup.title.clone(),
                ..Entry::new(setup.level.clone())
            };
            Self::alone(entry, setup.owner.clone())
        })
    }

    /// For each of a pack's levels, whether it has been won under the enabled mods.
    pub fn solved_levels(library: &Library, pack: &Pack) -> impl Iterator<Item = bool> {
        let mut scores_of = library.level_reader::<Sokoban>();
        (1..=pack.entries.len()).map(move |number| {
            let found = level_setup(pack, number).map(|setup| scores_of(&setup));
            found.is_ok_and(|found| found.scores.results.iter().any(|result| result.won))
        })
    }

    /// For each of a pack's levels. A par is worked out only where a medal depends on it.
    pub fn progress(library: &Library, pack: &Pack) -> Vec<LevelProgress> {
        let mut scores_of = library.level_reader::<Sokoban>();
        let mut progress = vec![LevelProgress::default(); pack.entries.len()];
        for (index, entry) in pack.entries.iter().enumerate() {
            let Ok(setup) = level_setup(pack, index + 1) else {
                continue;
            };
            let found = scores_of(&setup);
            progress[index] = LevelProgress::of(&found.scores, None);
            if progress[index].fewest_moves.is_some() {
                let par = if found.is_under_mods {
                    par_under_mods(library, &setup, entry)
                } else {
                    entry.par()
                };
                progress[index].par = par.map(|par| par.moves);
            }
        }
        progress
    }

    pub fn entry(&self) -> Option<&Entry> {
        entry(&self.pack, self.number)
    }

    pub fn setup(&self) -> Result<Setup, String> {
        level_setup(&self.pack, self.number)
    }

    pub fn remember(&self, library: &mut Library) {
        let level = self.source.clone().map(|source| (source, self.number));
        let pack_mods = pack_mods(library.workspace());
        library.remember(|it| {
            it.level = level;
            it.pack_mods = Some(pack_mods);
        });
    }

    /// The nearest later level that is not broken.
    pub fn next_number(&self) -> Option<usize> {
        (self.number + 1..=self.pack.entries.len()).find(|&number| is_playable(&self.pack, number))
    }

    pub fn previous_number(&self) -> Option<usize> {
        (1..self.number).rfind(|&number| is_playable(&self.pack, number))
    }

    /// The pack that follows a bundled one.
    pub fn next_pack(&self, library: &Library) -> Option<PackSource> {
        let own @ PackSource::Bundled(_) = self.source.as_ref()? else {
            return None;
        };
        let packs = PackSource::all(library.workspace());
        let mut later = packs.into_iter().skip_while(|pack| pack != own).skip(1);
        // A mod's levels have other rules, which the player should choose.
        later.find(|pack| !matches!(pack, PackSource::InMod(..)))
    }

    /// How hard the level says that it is, if the generator can make more like it.
    pub fn difficulty(&self) -> Option<Difficulty> {
        let name = &self.entry()?.difficulty;
        Difficulty::ALL
            .into_iter()
            .find(|difficulty| difficulty.name() == name)
    }
}

fn par_under_mods(library: &Library, setup: &Setup, entry: &Entry) -> Option<Par> {
    let workspace = library.workspace().with_mod(setup.owner.as_deref());
    Rehearsal::new(setup, &workspace.scripts(GameKind::Sokoban).ok()?)?.par(entry)
}

/// The ids of the mods in play that have levels of their own.
fn pack_mods(workspace: &Workspace) -> Vec<String> {
    let mut mods = of_mods::in_play(workspace);
    mods.retain(|it| PackSource::of_mod(it, workspace).is_some());
    mods.iter().map(|it| it.id.clone()).collect()
}

fn entry(pack: &Pack, number: usize) -> Option<&Entry> {
    pack.entries.get(number.checked_sub(1)?)
}

fn is_playable(pack: &Pack, number: usize) -> bool {
    entry(pack, number).is_some_and(|entry| entry.level.is_ok())
}

fn level_to_go_on_with(library: &Library, source: &PackSource, pack: &Pack) -> usize {
    if let Some((last_source, number)) = &library.remembered().level
        && last_source == source
        && is_playable(pack, *number)
    {
        return *number;
    }
    for (number, is_solved) in (1..).zip(Place::solved_levels(library, pack)) {
        if !is_solved && is_playable(pack, number) {
            return number;
        }
    }
    (1..=pack.entries.len())
        .find(|&number| is_playable(pack, number))
        .unwrap_or(1)
}
