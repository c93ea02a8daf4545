//! Where a level stands in its pack, and which level comes next.

use std::sync::Arc;

use crate::app::library::Library;
use crate::app::packs::{PackSource, level_setup};
use crate::games::sokoban::generate::Difficulty;
use crate::games::sokoban::pack::{Entry, Pack};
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
    pub fn alone(entry: Entry) -> Self {
        let pack = Pack {
            entries: vec![entry],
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

    /// The place of a level that is known only from a record: `near` if that has the same level.
    pub fn of_setup(setup: &Setup, near: Option<&Self>) -> Self {
        let is_same = |place: &&Self| {
            place
                .setup()
                .is_ok_and(|own| own.level.outline() == setup.level.outline())
        };
        match near.filter(is_same) {
            Some(place) => place.clone(),
            None => Self::alone(Entry {
                title: setup.title.clone(),
                ..Entry::new(setup.level.clone())
            }),
        }
    }

    /// For each of a pack's levels, whether it has been won under the enabled mods.
    pub fn solved_levels(library: &Library, pack: &Pack) -> impl Iterator<Item = bool> {
        let mut has_won = library.win_checker::<Sokoban>();
        (1..=pack.entries.len())
            .map(move |number| level_setup(pack, number).is_ok_and(|setup| has_won(&setup)))
    }

    pub fn entry(&self) -> Option<&Entry> {
        entry(&self.pack, self.number)
    }

    pub fn setup(&self) -> Result<Setup, String> {
        level_setup(&self.pack, self.number)
    }

    pub fn remember(&self, library: &mut Library) {
        let level = self.source.clone().map(|source| (source, self.number));
        library.remember(|it| it.level = level);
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
        packs.into_iter().skip_while(|pack| pack != own).nth(1)
    }

    /// How hard the level says that it is, if the generator can make more like it.
    pub fn difficulty(&self) -> Option<Difficulty> {
        let name = &self.entry()?.difficulty;
        Difficulty::ALL
            .into_iter()
            .find(|difficulty| difficulty.name() == name)
    }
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
