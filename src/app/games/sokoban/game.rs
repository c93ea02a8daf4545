//! How Sokoban is loaded, scored and printed.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::solving::solve_opening;
use crate::app::any_game::{AnyGame, NewGame};
use crate::app::deal::Opening;
use crate::app::library::Library;
use crate::app::packs::{GivenLevel, PackSource, SharedLevel, level_setup, of_mods};
use crate::app::play::{AnyMatch, Match};
use crate::app::playable::{Fields, ModFile, Playable, SharedSetup};
use crate::app::rule_set::SetScores;
use crate::app::solving::{Control, Effort, Solving, Start};
use crate::app::workspace::Workspace;
use crate::board::Pos;
use crate::engine::record::{Given, Script};
use crate::engine::{Engine, Failure, Game, Hook, ImageFile, check_tick_ms};
use crate::games::GameKind;
use crate::games::sokoban::deadlock::Deadlocks;
use crate::games::sokoban::level::{Level, map_to_rows, unmarked};
use crate::games::sokoban::{Beat, Journey, Piece, Setup, Sokoban, State};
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

    fn needed_mod(setup: &Setup) -> Option<&str> {
        setup.owner.as_deref()
    }

    fn check_setup(setup: &Setup, _size: (usize, usize)) -> Result<(), String> {
        check_tick_ms(setup.tick_ms).map_err(|why| format!("its rule `tick_ms` {why}"))
    }

    fn identity(setup: &Setup) -> Json {
        json!(setup.level.outline())
    }

    fn shared(setup: &Setup) -> SharedSetup {
        SharedSetup {
            level: Some(SharedLevel::of(setup)),
            ..SharedSetup::default()
        }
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

    fn images(engine: &Engine<Self>, state: &State) -> Result<Vec<ModFile>, Failure> {
        let mut looks = Vec::new();
        if engine.defines(Hook::Look) {
            for &pos in state.boxes.iter() {
                looks.push(engine.mods().box_look(&state.box_view(pos))?);
            }
        }
        if engine.defines(Hook::CellLook) {
            let position = state.position(engine.game().level());
            for pos in Pos::all_within(state.size) {
                let cell = engine.game().cell(state, pos);
                if let Some(cell) = cell.filter(|cell| position.shows(cell)) {
                    looks.push(engine.cell_look(&cell)?);
                }
            }
        }
        let files = looks.into_iter().filter_map(|look| look.image);
        Ok(files
            .map(|ImageFile { mod_id, path }| ModFile { mod_id, path })
            .collect())
    }

    fn picture(engine: &Engine<Self>, state: &State) -> String {
        map_to_rows(&state.map(engine.game().level())).join("\n")
    }

    fn summary(engine: &Engine<Self>, state: &State) -> Fields {
        vec![
            ("board", json!(plain_rows(engine, state))),
            ("moves", json!(state.moves)),
            ("pushes", json!(state.pushes)),
        ]
    }

    fn remarks(engine: &Engine<Self>, state: &State) -> Fields {
        let level = &state.position(engine.game().level());
        let is_deadlocked = !engine.has_changed_rules()
            && !Deadlocks::new(level)
                .stuck_boxes(level, &state.boxes)
                .is_empty();
        vec![("deadlocked", json!(is_deadlocked))]
    }

    fn test_fields(engine: &Engine<Self>, state: &State) -> Result<Fields, Failure> {
        Ok(vec![("board", json!(plain_rows(engine, state).join("\n")))])
    }

    fn describe(beats: &Vec<Beat>) -> Vec<String> {
        let mut lines = Vec::new();
        for beat in beats {
            lines.extend(beat.journeys().iter().map(describe_journey));
            lines.extend(beat.walls().iter().map(|pos| format!("wall {pos} changes")));
        }
        lines
    }
}

fn describe_journey(journey: &Journey) -> String {
    let what = match journey.piece {
        Piece::Player => "player",
        Piece::Box if journey.is_new => "new box",
        Piece::Box => "box",
    };
    let mut line = format!("{what} {}", journey.from);
    if !journey.stops.is_empty() {
        line += &format!(" -> {}", journey.to());
    }
    if journey.is_gone {
        line += " is removed";
    }
    line
}

/// With floor for mods' symbols.
fn plain_rows(engine: &Engine<Sokoban>, state: &State) -> Vec<String> {
    map_to_rows(&unmarked(state.map(engine.game().level())))
}

fn setup_for(opening: Opening, workspace: &Workspace) -> Result<Setup, String> {
    match opening.level {
        Some(GivenLevel::InPack(setup)) => Ok(setup),
        Some(GivenLevel::Typed(text)) => {
            let rows: Vec<&str> = text.lines().collect();
            let level = Level::with_symbols(&rows, &of_mods::symbols(workspace))
                .map_err(|why| format!("`level`: {why}"))?;
            Ok(Setup::new(Arc::new(level), 1, ""))
        }
        None if opening.level_number.is_none()
            && PackSource::of_mods_in_play(workspace).is_none() =>
        {
            Err("the test needs a `level`".into())
        }
        None => {
            let pack = PackSource::default_in(workspace).read(Some(workspace))?;
            level_setup(&pack, opening.level_number.unwrap_or(1))
        }
    }
}

pub struct SokobanGame;

impl AnyGame for SokobanGame {
    fn start(&self, new: NewGame) -> anyhow::Result<Box<dyn AnyMatch>> {
        let mods = new.workspace.scripts(Sokoban::KIND)?;
        let setup = setup_for(new.opening.clone(), new.workspace).map_err(anyhow::Error::msg)?;
        let mut game = Match::<Sokoban>::new(setup, mods, new.seed, new.options)?;
        game.preset(None, &new.opening.states)?;
        game.note_given(Given {
            board: None,
            states: new.opening.states,
        });
        Ok(Box::new(game))
    }

    fn solve(&self, new: NewGame, effort: Effort, control: &Control) -> anyhow::Result<Solving> {
        let mods = new.workspace.scripts(Sokoban::KIND)?;
        let setup = setup_for(new.opening, new.workspace).map_err(anyhow::Error::msg)?;
        // Without mods no Lua is needed, which leaves its memory to the search.
        let engine = if mods.is_empty() {
            Sokoban::plain(&setup.level)
        } else {
            Sokoban::load(&setup, None, &mods, new.options)?.engine
        };
        let start = Start {
            engine: &engine,
            state: &engine.start(new.seed)?.state,
            seed: new.seed,
        };
        Ok(solve_opening(&start, effort, control))
    }

    fn resume(&self, record: &str, options: lua::Options) -> anyhow::Result<Box<dyn AnyMatch>> {
        Ok(Box::new(Match::<Sokoban>::read(record, options)?))
    }

    /// Without a level no mod can run.
    fn try_mods(&self, workspace: &Workspace, game: GameKind) -> Result<(), Failure> {
        workspace.scripts(game)?;
        Ok(())
    }

    fn scores_under(&self, library: &Library, prefix: &str) -> Vec<SetScores> {
        library.scores_under::<Sokoban>(prefix)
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
