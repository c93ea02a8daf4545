//! How Sokoban is loaded, scored and printed.

use std::sync::Arc;

use anyhow::{Context, anyhow};
use serde_json::{Value as Json, json};

use crate::app::any_game::{AnyGame, NewGame};
use crate::app::library::Library;
use crate::app::packs::{GivenLevel, PackSource};
use crate::app::play::{AnyMatch, Match};
use crate::app::playable::{Fields, Playable};
use crate::app::workspace::Workspace;
use crate::engine::record::Script;
use crate::engine::{Engine, Failure, check_tick_ms};
use crate::games::GameKind;
use crate::games::sokoban::deadlock::Deadlocks;
use crate::games::sokoban::level::{Level, map_to_rows};
use crate::games::sokoban::{Setup, Shift, Sokoban, State};
use crate::lua::{self, Loaded};
use crate::store::Score;

impl Playable for Sokoban {
    const KIND: GameKind = GameKind::Sokoban;
    const UNDO_ASSISTS: bool = false;
    const HAS_LEVELS: bool = true;

    type Setup = Setup;

    fn load(
        setup: &Setup,
        _size: Option<(usize, usize)>,
        mods: &[Script],
        options: lua::Options,
    ) -> Result<Loaded<Self>, Failure> {
        lua::load_sokoban(setup.clone(), mods, options)
    }

    fn check_setup(setup: &Setup, _size: (usize, usize)) -> Result<(), String> {
        check_tick_ms(setup.tick_ms).map_err(|why| format!("its rule `tick_ms` {why}"))
    }

    fn identity(setup: &Setup) -> Json {
        json!(setup.level.outline())
    }

    fn label(setup: &Setup) -> String {
        if setup.title.is_empty() {
            format!("Level {}", setup.number)
        } else {
            setup.title.clone()
        }
    }

    fn score(state: &State) -> Score {
        Score {
            moves: state.moves,
            pushes: state.pushes,
            ..Score::default()
        }
    }

    fn picture(engine: &Engine<Self>, state: &State) -> String {
        rows(engine, state).join("\n")
    }

    fn summary(engine: &Engine<Self>, state: &State) -> Fields {
        vec![
            ("board", json!(rows(engine, state))),
            ("moves", json!(state.moves)),
            ("pushes", json!(state.pushes)),
        ]
    }

    fn remarks(engine: &Engine<Self>, state: &State) -> Fields {
        let level = engine.game().level();
        let is_deadlocked = !engine.has_changed_rules()
            && !Deadlocks::new(level)
                .stuck_boxes(level, &state.boxes)
                .is_empty();
        vec![("deadlocked", json!(is_deadlocked))]
    }

    fn test_fields(engine: &Engine<Self>, state: &State) -> Result<Fields, Failure> {
        Ok(vec![("board", json!(Self::picture(engine, state)))])
    }

    fn describe(shifts: &Vec<Shift>) -> Vec<String> {
        let line = |shift: &Shift| {
            let what = if shift.is_box { "box" } else { "player" };
            format!("{what} {} -> {}", shift.from, shift.to)
        };
        shifts.iter().map(line).collect()
    }
}

fn rows(engine: &Engine<Sokoban>, state: &State) -> Vec<String> {
    map_to_rows(&engine.game().level().map_with(state.player, &state.boxes))
}

pub struct SokobanGame;

impl AnyGame for SokobanGame {
    fn start(&self, new: NewGame) -> anyhow::Result<Box<dyn AnyMatch>> {
        let mods = new.workspace.scripts(Sokoban::KIND)?;
        let setup = match new.opening.level.context("the test needs a `level`")? {
            GivenLevel::InPack(setup) => setup,
            GivenLevel::Typed(text) => {
                let rows: Vec<&str> = text.lines().collect();
                let level = Level::from_rows(&rows).map_err(|why| anyhow!("`level`: {why}"))?;
                Setup::new(Arc::new(level), 1, "")
            }
        };
        Ok(Box::new(Match::<Sokoban>::new(
            setup,
            mods,
            new.seed,
            new.options,
        )?))
    }

    fn resume(&self, record: &str, options: lua::Options) -> anyhow::Result<Box<dyn AnyMatch>> {
        Ok(Box::new(Match::<Sokoban>::read(record, options)?))
    }

    /// Without a level no mod can run.
    fn try_mods(&self, workspace: &Workspace, game: GameKind) -> Result<(), Failure> {
        workspace.scripts(game)?;
        Ok(())
    }

    fn regroup(&self, library: &mut Library) {
        library.regroup::<Sokoban>();
    }

    fn sample_level(&self, seed: u64) -> Option<GivenLevel> {
        let pack = PackSource::bundled().next()?.read(None).ok()?;
        let number = 1 + (seed as usize).checked_rem(pack.entries.len())?;
        GivenLevel::in_pack(&pack, number).ok()
    }

    fn tidy_board(&self, text: &str) -> Result<String, String> {
        Ok(text.trim_matches('\n').to_owned())
    }

    fn template(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("init.lua", include_str!("template/init.lua")),
            ("mod.toml", include_str!("template/mod.toml")),
            ("tests.toml", include_str!("template/tests.toml")),
        ]
    }
}
