//! Sokoban's part of the Lua API.

use serde::Serialize;
use serde_json::{Map, Value as Json, json};

use super::api::rules::{Rules, fields_of};
use super::api::{ApiContext, Binding, Member, cell};
use super::checks::Coordinates;
use super::data::build_from;
use super::log::Log;
use super::options::{Loaded, Options};
use super::preparation::Preparation;
use super::vm::{self, Frame, Value};
use crate::board::Pos;
use crate::engine::record::Script;
use crate::engine::{Engine, Failure, Hook, check_tick_ms};
use crate::fields;
use crate::games::sokoban::{Setup, Sokoban, Turn};
use crate::text::suggest;

pub fn load(
    mut setup: Setup,
    scripts: &[Script],
    options: Options,
) -> Result<Loaded<Sokoban>, Failure> {
    Log::around(|log| {
        let preparation = Preparation::new::<SokobanApi>(scripts, Vec::new(), options, log)?;
        let mut rules = ModdableRules {
            undo: setup.undo,
            tick_ms: setup.tick_ms,
        };
        let overrides = preparation.set_up(&mut rules)?;
        setup.undo = rules.undo;
        setup.tick_ms = rules.tick_ms;
        let api = SokobanApi {
            game: Sokoban::new(setup.clone()),
            about: json!({ "number": setup.number, "title": setup.title }),
        };
        let rule_makers = preparation.rule_makers();
        let host = preparation.finish(&rules, |_| api)?;
        Ok(Loaded {
            engine: Engine::new(Sokoban::new(setup), Box::new(host)),
            log: log.clone(),
            overrides,
            rule_makers,
        })
    })
}

/// The part of the setup that mods may change.
#[derive(Serialize)]
struct ModdableRules {
    undo: bool,
    tick_ms: u64,
}

impl Rules for ModdableRules {
    fn fields(&self) -> Map<String, Json> {
        fields_of(self)
    }

    fn change(&mut self, fields: &Map<String, Json>) -> Result<(), String> {
        for (field, value) in fields {
            self.set(field, value)
                .map_err(|why| format!("{field} {why}"))?;
        }
        Ok(())
    }
}

impl ModdableRules {
    /// The error reads on from the field's name.
    fn set(&mut self, field: &str, value: &Json) -> Result<(), String> {
        match field {
            "undo" => self.undo = fields::flag(value)?,
            "tick_ms" => self.tick_ms = fields::count(value)? as u64,
            _ => {
                let advice = suggest(field, ["undo", "tick_ms"]);
                return Err(format!("is not a rule of Sokoban; {advice}"));
            }
        }
        check_tick_ms(self.tick_ms)
    }
}

pub(super) struct SokobanApi {
    game: Sokoban,
    /// What `game.level` shows.
    about: Json,
}

impl Binding for SokobanApi {
    type Game = Sokoban;

    const HOOKS: &[Hook] = &[
        Hook::Setup,
        Hook::Start,
        Hook::BeforeMove,
        Hook::AfterMove,
        Hook::AfterStep,
        Hook::Win,
        Hook::Lose,
        Hook::Tick,
        Hook::Answer,
        Hook::Hud,
        Hook::CellLook,
    ];

    const GAME: &[Member<Self>] = &[
        Member::field("pushes", pushes),
        Member::field("level", level),
        Member::field("player", player),
        Member::method("boxes", boxes),
        Member::method("goals", goals),
        Member::method("is_wall", is_wall),
        Member::method("has_box", has_box),
        Member::changer("move_box", move_box),
        Member::changer("move_player", move_player),
    ];

    const MOVE: &[Member<Self>] = &[Member::field("box", pushed_box)];

    fn game(&self) -> &Sokoban {
        &self.game
    }
}

/// The work of keeping a box in order when another moves.
const BOX_WORK: u64 = 4;

type Api = ApiContext<SokobanApi>;

fn pushes<'f>(_: &Api, turn: &mut Turn, _: &mut Frame<'f>) -> vm::Result<Value<'f>> {
    Ok(Value::count(turn.state.pushes))
}

fn level<'f>(api: &Api, _: &mut Turn, frame: &mut Frame<'f>) -> vm::Result<Value<'f>> {
    let about = build_from(frame, &api.binding.about);
    api.sandbox().read_only(frame, about, "game.level")
}

fn player<'f>(api: &Api, turn: &mut Turn, frame: &mut Frame<'f>) -> vm::Result<Value<'f>> {
    let square = cell::new(frame, turn.state.player);
    api.sandbox().read_only(frame, square, "game.player")
}

fn boxes<'f>(_: &Api, turn: &mut Turn, frame: &mut Frame<'f>) -> vm::Result<Value<'f>> {
    Ok(cell::list(frame, turn.state.boxes.iter().copied()).into())
}

fn goals<'f>(api: &Api, _: &mut Turn, frame: &mut Frame<'f>) -> vm::Result<Value<'f>> {
    Ok(cell::list(frame, api.binding.game.level().goals().iter().copied()).into())
}

fn is_wall<'f>(api: &Api, _: &mut Turn, frame: &mut Frame<'f>) -> vm::Result<Value<'f>> {
    let square = Coordinates::take(frame, ["x", "y"])?.pos();
    Ok(api.binding.game.level().is_wall(square).into())
}

fn has_box<'f>(_: &Api, turn: &mut Turn, frame: &mut Frame<'f>) -> vm::Result<Value<'f>> {
    let square = Coordinates::take(frame, ["x", "y"])?.pos();
    Ok(turn.state.has_box(square).into())
}

fn move_box<'f>(api: &Api, turn: &mut Turn, frame: &mut Frame<'f>) -> vm::Result<Value<'f>> {
    let from = Coordinates::take(frame, ["x1", "y1"])?;
    let to = Coordinates::take(frame, ["x2", "y2"])?.pos();
    if !turn.state.has_box(from.pos()) {
        return Err(format!("there is no box at {},{}", from.x, from.y).into());
    }
    if from.pos() != to {
        check_free(api, turn, to)?;
        if to == turn.state.player {
            return Err(format!("the player stands at {to}").into());
        }
        let boxes = turn.state.boxes.len() as u64;
        api.sandbox().budget.charge(boxes * BOX_WORK)?;
        turn.move_box(from.pos(), to);
    }
    Ok(Value::Nothing)
}

fn move_player<'f>(api: &Api, turn: &mut Turn, frame: &mut Frame<'f>) -> vm::Result<Value<'f>> {
    let to = Coordinates::take(frame, ["x", "y"])?.pos();
    check_free(api, turn, to)?;
    turn.move_player(to);
    Ok(Value::Nothing)
}

fn check_free(api: &Api, turn: &Turn, square: Pos) -> vm::Result<()> {
    if api.binding.game.level().is_wall(square) {
        return Err(format!("{square} is a wall, or off the map").into());
    }
    if turn.state.has_box(square) {
        return Err(format!("there is already a box at {square}").into());
    }
    Ok(())
}

fn pushed_box<'f>(_: &Api, turn: &mut Turn, frame: &mut Frame<'f>) -> vm::Result<Value<'f>> {
    Ok(turn
        .work
        .pushed
        .map_or(Value::Nil, |square| cell::new(frame, square).into()))
}
