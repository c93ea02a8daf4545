//! 2048, as matches and commands see it.

pub mod goal;
mod images;
pub mod levels;
#[cfg(test)]
mod puzzle_proofs;
mod reduce;
mod sample;
mod setup;

pub use sample::sample;
pub use setup::setup_of;

use serde_json::{Value as Json, json};

use crate::app::any_game::{AnyGame, NewGame};
use crate::app::library::Library;
use crate::app::play::{AnyMatch, Match};
use crate::app::playable::{Fields, ModFile, Playable, Reduced, SharedSetup};
use crate::app::rule_set::SetScores;
use crate::app::solving::{Control, Effort, Solving, Start};
use crate::app::study::Subject;
use crate::app::workspace::Workspace;
use crate::board::Tiling;
use crate::engine::record::{Given, Script};
use crate::engine::{Engine, Failure};
use crate::games::GameKind;
use crate::games::tiles::{Best, Board, LevelChoice, Phase, Setup, Spot, State, Tiles};
use crate::lua::{self, Loaded};
use crate::store::Score;
use crate::text::count;

impl Playable for Tiles {
    const KIND: GameKind = GameKind::Tiles;
    const UNDO_ASSISTS: bool = true;
    const HAS_LEVELS: bool = false;

    type Setup = Setup;

    fn kind_of(setup: &Setup) -> GameKind {
        setup.game.as_deref().map_or(Self::KIND, GameKind::own)
    }

    fn is_level(setup: &Setup) -> bool {
        setup.level.is_some()
    }

    fn counts_moves_to_win(engine: &Engine<Self>) -> bool {
        let setup = engine.game().setup();
        setup.best == Best::Moves || setup.level.is_some()
    }

    fn pin_level(setup: &mut Setup, loaded: &Loaded<Self>) {
        setup.level.clone_from(&loaded.engine.game().setup().level);
    }

    fn load(
        setup: &Setup,
        size: Option<(usize, usize)>,
        mods: &[Script],
        options: lua::Options,
    ) -> Result<Loaded<Self>, Failure> {
        lua::load_tiles(setup.clone(), size, mods, options)
    }

    fn check_setup(setup: &Setup, (width, height): (usize, usize)) -> Result<(), String> {
        let mut sized = setup.clone();
        sized.resize(width, height);
        let checked = setup.check().and(sized.check());
        checked.map_err(|bad| format!("its rule `{}` {}", bad.field, bad.why))
    }

    fn identity(setup: &Setup) -> Json {
        setup.identity()
    }

    fn reduce(setup: &Setup, mods: &[Script], loaded: &Loaded<Self>) -> Reduced<Setup> {
        reduce::reduce(setup, mods, &loaded.engine)
    }

    fn shared(setup: &Setup) -> SharedSetup {
        SharedSetup {
            rules: setup.unusual_fields(),
            level_number: setup.level.as_ref().map(|level| level.number),
            level: None,
        }
    }

    /// The level or else the size, and every other rule that is not the usual one.
    fn label(setup: &Setup) -> String {
        let level = setup.level.as_ref().map(LevelChoice::name);
        if !setup.is_2048() {
            // Only its mod chooses its rules.
            let parts: Vec<String> = [setup.shown_title()].into_iter().chain(level).collect();
            return parts.join(" · ");
        }
        let mut label = vec![level.unwrap_or_else(|| board_label(setup))];
        for (field, value) in setup.unusual_fields() {
            if !reduce::BOARD_FIELDS.contains(&field.as_str()) && field != "title" {
                label.push(rule_label(&field, &value));
            }
        }
        label.join(" · ")
    }

    fn score(state: &State) -> Score {
        Score {
            score: state.score,
            moves: state.moves,
            top_tile: state.board.top_value().unwrap_or(0),
            ..Score::default()
        }
    }

    fn images(engine: &Engine<Self>, state: &State) -> Result<Vec<ModFile>, Failure> {
        images::on_board(engine, state)
    }

    fn foreseen_images(engine: &Engine<Self>, state: &State) -> Vec<ModFile> {
        images::foreseen(engine, state)
    }

    fn picture(_engine: &Engine<Self>, state: &State) -> String {
        state.board.to_table()
    }

    fn summary(engine: &Engine<Self>, state: &State) -> Fields {
        let mut fields = vec![
            ("board", json!(state.board.rows_of(spot_to_json))),
            ("score", json!(state.score)),
            ("moves", json!(state.moves)),
        ];
        if let Some(level) = &engine.game().setup().level {
            fields.push(("level", json!(level.number)));
        }
        fields
    }

    fn test_fields(engine: &Engine<Self>, state: &State) -> Result<Fields, Failure> {
        let mut rows = Vec::new();
        for row in state.board.rows_of(|spot| spot) {
            let mut labels = Vec::new();
            for spot in &row {
                labels.push(match spot {
                    Spot::Tile(tile) => engine.look(tile)?.label_of(tile),
                    Spot::Empty | Spot::Hole => spot.text(ToString::to_string),
                });
            }
            rows.push(labels.join(" "));
        }
        Ok(vec![
            ("board", json!(state.board.to_line())),
            ("labels", json!(rows.join("/"))),
        ])
    }

    fn describe(phases: &Vec<Phase>) -> Vec<String> {
        let events = phases.iter().flat_map(|phase| &phase.events);
        events.map(ToString::to_string).collect()
    }
}

/// For a rule that is not the usual one.
fn rule_label(field: &str, value: &Json) -> String {
    match field {
        "start_tiles" => format!("{value} to start"),
        "spawn_count" => format!("{value} new a move"),
        "spawn" => "other new tiles".into(),
        "merge_count" => format!("{value} to merge"),
        "slide_distance" => format!("slides of {value}"),
        "keep_playing" => "ends at the goal".into(),
        "undo" => "no undo".into(),
        "tick_ms" => format!("a clock of {value} ms"),
        "directions" => "other directions".into(),
        "best" => "fewest moves".into(),
        _ => format!("{field} {value}"),
    }
}

/// The size says little about a board with holes.
fn board_label(setup: &Setup) -> String {
    let (width, height) = setup.size();
    let cells = setup
        .terrain()
        .map_or(width * height, |map| map.cell_count());
    match setup.grid {
        Tiling::Hex => count(cells, "hexagon", "hexagons"),
        Tiling::Square if cells < width * height => count(cells, "cell", "cells"),
        Tiling::Square => format!("{width}×{height}"),
    }
}

fn spot_to_json(spot: Spot) -> Json {
    match spot {
        Spot::Tile(tile) => tile.to_plain_json(),
        Spot::Empty => Json::Null,
        Spot::Hole => json!("#"),
    }
}

/// The files that `mod new` writes for a game of its own.
pub(super) const OWN_TEMPLATE: &[(&str, &str)] = &[
    ("init.lua", include_str!("own_template/init.lua")),
    ("mod.toml", include_str!("own_template/mod.toml")),
    ("tests.toml", include_str!("own_template/tests.toml")),
];

pub struct TilesGame;

fn start_match(new: &NewGame) -> anyhow::Result<Match<Tiles>> {
    let mut setup = setup_of(new.workspace, new.game);
    let mods = new.workspace.scripts(new.game)?;
    if let Some(number) = new.opening.level_number {
        setup = levels::at_number(setup, &mods, number)?;
    }
    let board = new.opening.board.as_deref().map(Board::parse).transpose();
    let board = board.map_err(anyhow::Error::msg)?;
    let noted = Given {
        board: board.as_ref().map(Board::to_line),
        states: new.opening.states.clone(),
    };
    let given = board.map(|board| State::new(board, new.seed));
    let mut game = match given.clone() {
        Some(given) => Match::from_position(given, setup, mods, new.seed, new.options)?,
        None => Match::<Tiles>::new(setup, mods, new.seed, new.options)?,
    };
    game.preset(given, &new.opening.states)?;
    game.note_given(noted);
    Ok(game)
}

impl AnyGame for TilesGame {
    fn start(&self, new: NewGame) -> anyhow::Result<Box<dyn AnyMatch>> {
        Ok(Box::new(start_match(&new)?))
    }

    fn solve(&self, new: NewGame, effort: Effort, control: &Control) -> anyhow::Result<Solving> {
        let game = start_match(&new)?;
        let start = Start {
            engine: game.engine(),
            state: game.state(),
            seed: new.seed,
        };
        Ok(Solving {
            par: game.engine().game().level().and_then(|level| level.par),
            ..start.solve(None, &effort.limits(), control)
        })
    }

    fn resume(&self, record: &str, options: lua::Options) -> anyhow::Result<Box<dyn AnyMatch>> {
        Ok(Box::new(Match::<Tiles>::read(record, options)?))
    }

    fn try_mods(&self, workspace: &Workspace, game: GameKind) -> Result<(), Failure> {
        let mods = workspace.scripts(game)?;
        Match::<Tiles>::new(setup_of(workspace, game), mods, 1, lua::Options::default())?;
        Ok(())
    }

    fn scores_under(&self, library: &Library, prefix: &str) -> Vec<SetScores> {
        library.scores_under::<Tiles>(prefix)
    }

    fn regroup(&self, library: &mut Library) {
        library.regroup::<Tiles>();
    }

    fn subject(&self, workspace: &Workspace, game: GameKind) -> Result<Option<Subject>, Failure> {
        Subject::of_game(workspace, game, setup_of(workspace, game)).map(Some)
    }

    fn count_mod_levels(&self, workspace: &Workspace, game: GameKind) -> usize {
        let mods = workspace.scripts(game).unwrap_or_default();
        let loaded = lua::load_tiles(
            setup_of(workspace, game),
            None,
            &mods,
            lua::Options::default(),
        );
        let levels = loaded
            .ok()
            .and_then(|it| it.engine.game().parts().levels.clone());
        levels.map_or(0, |levels| levels.list.len())
    }

    fn tidy_board(&self, text: &str) -> Result<String, String> {
        Ok(Board::parse(text)?.to_line())
    }

    fn template(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("init.lua", include_str!("template/init.lua")),
            ("mod.toml", include_str!("template/mod.toml")),
            ("tests.toml", include_str!("template/tests.toml")),
        ]
    }
}
