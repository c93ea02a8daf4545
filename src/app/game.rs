//! What a session needs from either game, beyond its rules.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use crate::catalog::GameKind;
use crate::engine::record::Script;
use crate::engine::{self, Failure, check_tick_ms};
use crate::games::sokoban;
use crate::games::sokoban::level::map_to_rows;
use crate::games::tiles::{self as merge, ImageFile};
use crate::lua::{self, Loaded};
use crate::store::Score;

pub type Merge = merge::Tiles;
pub type Sokoban = sokoban::Sokoban;

pub trait Game: engine::Game {
    const KIND: GameKind;
    /// Whether a result that used undo counts as assisted.
    const UNDO_ASSISTS: bool;
    /// The rules before any mod changes them.
    type Setup: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;

    /// `size` is that of a board that already exists.
    fn load(
        setup: &Self::Setup,
        size: Option<(usize, usize)>,
        mods: &[Script],
        options: lua::Options,
    ) -> Result<Loaded<Self>, Failure>;

    /// Whether a setup that came from a file can be played, on a board of `size`.
    fn check_setup(setup: &Self::Setup, size: (usize, usize)) -> Result<(), String>;

    /// The part of a setup that tells one rule set from another.
    fn identity(setup: &Self::Setup) -> Json;

    /// What players call a setup.
    fn label(setup: &Self::Setup) -> String;

    /// A state's counters.
    fn score(state: &Self::State) -> Score;

    /// The mod and path of every image that a state shows.
    fn images(
        _engine: &engine::Engine<Self>,
        _state: &Self::State,
    ) -> Result<Vec<ImageFile>, Failure> {
        Ok(Vec::new())
    }

    /// The position as text for people.
    fn picture(&self, state: &Self::State) -> String;

    /// The board and the counters, as `run --json` prints them.
    fn summary(&self, state: &Self::State) -> Json;

    /// Each event as a line of a trace.
    fn describe(events: &Self::Events) -> Vec<String>;
}

impl Game for Merge {
    const KIND: GameKind = GameKind::Merge;
    const UNDO_ASSISTS: bool = true;
    type Setup = merge::Setup;

    fn load(
        setup: &merge::Setup,
        size: Option<(usize, usize)>,
        mods: &[Script],
        options: lua::Options,
    ) -> Result<Loaded<Self>, Failure> {
        lua::load_tiles(setup.clone(), size, mods, options)
    }

    fn check_setup(setup: &merge::Setup, (width, height): (usize, usize)) -> Result<(), String> {
        let sized = merge::Setup {
            width,
            height,
            ..setup.clone()
        };
        setup
            .check()
            .and(sized.check())
            .map_err(|bad| format!("its rule `{}` {}", bad.field, bad.why))
    }

    fn identity(setup: &merge::Setup) -> Json {
        setup.identity()
    }

    fn label(setup: &merge::Setup) -> String {
        let (own, usual) = (json!(setup), json!(merge::Setup::default()));
        let changed = merge::Setup::FIELDS[2..]
            .iter()
            .filter(|field| own[field] != usual[field]);
        let describe = |field: &&str| match &own[field] {
            Json::Array(_) => " · own spawns".to_owned(),
            value => format!(" · {} {value}", field.replace('_', " ")),
        };
        format!(
            "{}×{}{}",
            setup.width,
            setup.height,
            changed.map(describe).collect::<String>()
        )
    }

    fn score(state: &merge::State) -> Score {
        let top_tile = state.board.top_value().unwrap_or(0);
        Score {
            score: state.score,
            moves: state.moves,
            top_tile,
            ..Score::default()
        }
    }

    fn images(
        engine: &engine::Engine<Self>,
        state: &merge::State,
    ) -> Result<Vec<ImageFile>, Failure> {
        let images = state
            .board
            .tiles()
            .map(|(_, tile)| engine.mods().look(&tile).map(|look| look.image));
        images.filter_map(Result::transpose).collect()
    }

    fn picture(&self, state: &merge::State) -> String {
        state.board.to_table()
    }

    fn summary(&self, state: &merge::State) -> Json {
        let cell = |cell: &Option<merge::Tile>| match cell {
            Some(merge::Tile {
                value,
                kind: Some(kind),
                ..
            }) => json!({ "value": value, "kind": kind }),
            plain => json!(plain.as_ref().map(|tile| tile.value)),
        };
        let rows: Vec<Json> = state
            .board
            .rows()
            .map(|row| row.iter().map(cell).collect())
            .collect();
        json!({ "board": rows, "score": state.score, "moves": state.moves })
    }

    fn describe(phases: &Vec<merge::Phase>) -> Vec<String> {
        phases
            .iter()
            .flat_map(|phase| &phase.events)
            .map(ToString::to_string)
            .collect()
    }
}

impl Game for Sokoban {
    const KIND: GameKind = GameKind::Sokoban;
    const UNDO_ASSISTS: bool = false;
    type Setup = sokoban::Setup;

    fn load(
        setup: &sokoban::Setup,
        _size: Option<(usize, usize)>,
        mods: &[Script],
        options: lua::Options,
    ) -> Result<Loaded<Self>, Failure> {
        lua::load_sokoban(setup.clone(), mods, options)
    }

    fn check_setup(setup: &sokoban::Setup, _size: (usize, usize)) -> Result<(), String> {
        check_tick_ms(setup.tick_ms).map_err(|why| format!("its rule `tick_ms` {why}"))
    }

    fn identity(setup: &sokoban::Setup) -> Json {
        json!(setup.level.outline())
    }

    fn label(setup: &sokoban::Setup) -> String {
        if setup.title.is_empty() {
            format!("Level {}", setup.number)
        } else {
            setup.title.clone()
        }
    }

    fn score(state: &sokoban::State) -> Score {
        Score {
            moves: state.moves,
            pushes: state.pushes,
            ..Score::default()
        }
    }

    fn picture(&self, state: &sokoban::State) -> String {
        map_to_rows(&self.level().map_with(state.player, &state.boxes)).join("\n")
    }

    fn summary(&self, state: &sokoban::State) -> Json {
        let rows = map_to_rows(&self.level().map_with(state.player, &state.boxes));
        json!({ "board": rows, "moves": state.moves, "pushes": state.pushes })
    }

    fn describe(shifts: &Vec<sokoban::Shift>) -> Vec<String> {
        let line = |it: &sokoban::Shift| {
            format!(
                "{} {} -> {}",
                if it.is_box { "box" } else { "player" },
                it.from,
                it.to
            )
        };
        shifts.iter().map(line).collect()
    }
}
