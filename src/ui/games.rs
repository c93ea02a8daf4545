//! Keeps the games in play in step with the config, the mods and the chosen level.

use std::rc::Rc;

use super::context::{Context, Trouble};
use super::play::{MergePlay, Place, Playable, SokobanPlay, Table};
use crate::app::packs::{PackSource, level_setup};
use crate::app::saved::{RuleSet, Saved, is_solved};
use crate::app::{LastGame, Merge, Session, Sokoban};
use crate::catalog::GameKind;
use crate::engine::Failure;
use crate::games::sokoban::pack::Entry;
use crate::random::fresh_seed;

/// Only one is open at a time. The other is in the store.
pub enum Play {
    Merge(Box<MergePlay>),
    Sokoban(Box<SokobanPlay>),
}

fn table<G: Playable>(
    cx: &mut Context,
    open: impl FnOnce(&Context, &mut Vec<String>) -> Option<Saved<G>>,
) -> Option<Table<G>> {
    let mut warnings = Vec::new();
    let saved = open(cx, &mut warnings);
    cx.warn_of(warnings);
    Some(Table::new(saved?, cx.store.clone(), cx))
}

pub fn resume<G: Playable>(cx: &mut Context, key: &str, id: Option<&str>) -> Option<Table<G>> {
    table(cx, |cx, warnings| {
        Saved::resume(&cx.store, &cx.workspace, key, id, warnings)
    })
}

/// Makes `session` the game of its rule set.
pub fn adopt<G: Playable>(cx: &mut Context, session: Session<G>) -> Table<G> {
    let (set, mut warnings) = (
        RuleSet::of::<G>(&cx.workspace, &session.setup, &session.mods),
        Vec::new(),
    );
    let saved = Saved::adopt(&cx.store, set, session, &mut warnings);
    cx.warn_of(warnings);
    Table::new(saved, cx.store.clone(), cx)
}

fn last_game(cx: &Context, game: GameKind) -> Option<LastGame> {
    let remembered = &cx.remembered.value;
    let last = if game == GameKind::Merge {
        &remembered.merge
    } else {
        &remembered.sokoban
    };
    last.clone()
        .filter(|last| crate::text::is_inner_path(&last.played))
}

/// Notes which game is open, for the next start. `wanted` is the rule set that the config asks for.
pub fn remember<G: Playable>(cx: &mut Context, table: &Table<G>, wanted: Option<String>) {
    let played = table.saved.set.key.clone();
    let wanted = wanted
        .or(last_game(cx, G::KIND).map(|last| last.wanted))
        .unwrap_or(played.clone());
    cx.remember(|it| {
        it.in_sokoban = G::KIND == GameKind::Sokoban;
        *if it.in_sokoban {
            &mut it.sokoban
        } else {
            &mut it.merge
        } = Some(LastGame { wanted, played });
    });
}

/// The game for `setup` under the enabled mods. `None` means that `open` is that game, and has followed any edits.
fn wanted_game<G: Playable>(
    cx: &mut Context,
    setup: G::Setup,
    open: Option<&mut Table<G>>,
    seed: Option<u64>,
) -> Result<Option<Table<G>>, Failure> {
    let mods = cx.workspace.scripts(G::KIND)?;
    let wanted = RuleSet::of::<G>(&cx.workspace, &setup, &mods).key;
    // A game taken over from a replay stays until the config asks for something else.
    let key =
        last_game(cx, G::KIND).filter(|last| last.wanted == wanted && G::KIND == GameKind::Merge);
    let key = key.map_or(wanted.clone(), |last| last.played);
    let follow = |table: &mut Table<G>, cx: &mut Context| {
        remember(cx, table, Some(wanted.clone()));
        if table.saved.set.key == wanted {
            table.follow(mods.clone(), cx)
        } else {
            Ok(())
        }
    };
    if let Some(open) = open.filter(|open| open.saved.set.key == key && seed.is_none()) {
        return follow(open, cx).map(|()| None);
    }
    let mut table = match seed
        .is_none()
        .then(|| resume::<G>(cx, &key, None))
        .flatten()
    {
        Some(table) => table,
        None => adopt(
            cx,
            Session::new(
                setup,
                mods.clone(),
                seed.unwrap_or_else(fresh_seed),
                Default::default(),
            )?,
        ),
    };
    follow(&mut table, cx).unwrap_or_else(|failure| cx.report(Trouble::Loading, failure));
    Ok(Some(table))
}

/// Like [`wanted_game`], but a failure goes to the banner, and leaves some game to play.
fn open_game<G: Playable>(
    cx: &mut Context,
    setup: G::Setup,
    open: Option<&mut Table<G>>,
    seed: Option<u64>,
) -> Option<Table<G>> {
    let (has_game, reported) = (
        open.is_some(),
        cx.troubles[Trouble::Loading as usize].take(),
    );
    let failure = match wanted_game(cx, setup.clone(), open, seed) {
        Ok(table) => return table,
        Err(failure) => failure,
    };
    cx.troubles[Trouble::Loading as usize] = reported;
    cx.report(Trouble::Loading, failure);
    if has_game {
        return None;
    }
    let plain = RuleSet::of::<G>(&cx.workspace, &setup, &[]).key;
    let last = last_game(cx, G::KIND)
        .filter(|_| G::KIND == GameKind::Merge)
        .and_then(|last| resume(cx, &last.played, None));
    last.or_else(|| resume(cx, &plain, None)).or_else(|| {
        Some(adopt(
            cx,
            Session::new(setup, Vec::new(), fresh_seed(), Default::default()).ok()?,
        ))
    })
}

impl Play {
    pub fn kind(&self) -> GameKind {
        if matches!(self, Self::Merge(_)) {
            GameKind::Merge
        } else {
            GameKind::Sokoban
        }
    }

    pub fn of_merge(table: Table<Merge>) -> Self {
        Self::Merge(Box::new(MergePlay::new(table)))
    }

    pub fn merge(cx: &mut Context, seed: Option<u64>) -> Option<Self> {
        // While the config has a mistake, the last game that it allowed stays.
        let is_mistaken = !cx.knows_rules && seed.is_none();
        let last = last_game(cx, GameKind::Merge)
            .filter(|_| is_mistaken)
            .and_then(|last| resume(cx, &last.played, None));
        last.or_else(|| open_game(cx, cx.workspace.config.rules.clone(), None, seed))
            .map(Self::of_merge)
    }

    pub fn at(cx: &mut Context, place: Place) -> Option<Self> {
        let setup = level_setup(&place.pack, place.number)
            .map_err(|why| cx.report(Trouble::Other, why))
            .ok()?;
        let table = open_game(cx, setup, None, None)?;
        cx.remember(|it| it.level = place.source.clone().map(|source| (source, place.number)));
        Some(Self::Sokoban(Box::new(SokobanPlay::new(table, place))))
    }

    /// A game whose level is known only from its record.
    pub fn of_sokoban(cx: &mut Context, table: Table<Sokoban>, known: Option<Place>) -> Self {
        let setup = &table.session().setup;
        let is_same = |place: &Place| {
            place.entry().is_some_and(|it| {
                it.level
                    .as_ref()
                    .is_ok_and(|it| it.outline() == setup.level.outline())
            })
        };
        let entry = || Entry {
            title: setup.title.clone(),
            ..Entry::new(setup.level.clone())
        };
        let place = known
            .filter(is_same)
            .unwrap_or_else(|| Place::alone(entry()));
        remember(cx, &table, None);
        cx.remember(|it| it.level = place.source.clone().map(|source| (source, place.number)));
        Self::Sokoban(Box::new(SokobanPlay::new(table, place)))
    }

    /// The last level, or else the first of the bundled ones.
    pub fn sokoban(cx: &mut Context) -> Option<Self> {
        let place = cx
            .remembered
            .value
            .level
            .clone()
            .and_then(|(source, number)| find_place(cx, source, Some(number)).ok());
        if let Some(place) =
            place.filter(|place| place.entry().is_some_and(|entry| entry.level.is_ok()))
        {
            return Self::at(cx, place);
        }
        match last_game(cx, GameKind::Sokoban).and_then(|last| resume(cx, &last.played, None)) {
            Some(table) => Some(Self::of_sokoban(cx, table, None)),
            None => Self::at(
                cx,
                find_place(cx, PackSource::bundled().next()?, None).ok()?,
            ),
        }
    }

    /// Follows a change to the config or the mods.
    pub fn sync(&mut self, cx: &mut Context) {
        match self {
            Self::Merge(_) if !cx.knows_rules => {}
            Self::Merge(play) => {
                if let Some(table) = open_game(
                    cx,
                    cx.workspace.config.rules.clone(),
                    Some(&mut play.table),
                    None,
                ) {
                    **play = MergePlay::new(table);
                }
            }
            Self::Sokoban(play) => {
                if let Some(table) = open_game(
                    cx,
                    play.table.session().setup.clone(),
                    Some(&mut play.table),
                    None,
                ) {
                    **play = SokobanPlay::new(table, play.place.clone());
                }
            }
        }
    }

    pub fn pause(&mut self) {
        match self {
            Self::Merge(play) => play.table.pause(),
            Self::Sokoban(play) => play.table.pause(),
        }
    }
}

/// A level of a pack: the one asked for, or else the first that is playable and unsolved.
pub fn find_place(
    cx: &Context,
    source: PackSource,
    number: Option<usize>,
) -> Result<Place, String> {
    let (pack, mods) = (
        source.read(Some(&cx.workspace))?,
        cx.workspace.scripts(GameKind::Sokoban).unwrap_or_default(),
    );
    let playable =
        || (1..=pack.entries.len()).filter(|number| pack.entries[number - 1].level.is_ok());
    let last = cx
        .remembered
        .value
        .level
        .clone()
        .filter(|(last, at)| *last == source && playable().any(|it| it == *at));
    let unsolved =
        || playable().find(|&number| !is_solved(&cx.store, &cx.workspace, &mods, &pack, number));
    let number = number
        .or(last.map(|(_, at)| at))
        .or_else(unsolved)
        .or_else(|| playable().next())
        .unwrap_or(1);
    Ok(Place {
        source: Some(source),
        pack: Rc::new(pack),
        number,
    })
}
