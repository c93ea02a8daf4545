//! Sokoban's part of the Lua API.

use std::rc::Rc;

use serde::Serialize;
use serde_json::{Value as Json, json};

use super::host::Host;
use super::natives::{Log, Natives, Shared, World, flat, refuse};
use super::{Loaded, Options, data, setup};
use crate::board::{Direction, Pos};
use crate::engine::record::Script;
use crate::engine::{Failure, Notice, check_tick_ms};
use crate::fields;
use crate::games::sokoban::engine::{Engine, Setup, State, Turn, opening};
use crate::text::suggest;

impl World for Turn {
    type State = State;

    fn state(&mut self) -> &mut State {
        &mut self.state
    }

    fn set_won(&mut self, won: bool) {
        self.state.standing.won = won;
    }

    fn moves(&self) -> u64 {
        self.state.moves
    }

    fn direction(&self) -> Option<Direction> {
        self.moved.map(|(direction, _)| direction)
    }

    fn notices(&mut self) -> Option<&mut Vec<Notice>> {
        self.watched.then_some(&mut self.notices)
    }
}

/// The part of the setup that mods may change.
#[derive(Serialize)]
struct Rules {
    undo: bool,
    tick_ms: u64,
}

impl Rules {
    fn set(&mut self, field: &str, value: &Json) -> Result<(), String> {
        match field {
            "undo" => self.undo = fields::flag(value)?,
            "tick_ms" => self.tick_ms = fields::count(value)? as u64,
            _ => {
                return Err(format!(
                    "is not a rule of Sokoban; {}",
                    suggest(field, ["undo", "tick_ms"])
                ));
            }
        }
        check_tick_ms(self.tick_ms)
    }
}

pub fn load(
    mut setup: Setup,
    scripts: &[Script],
    options: Options,
    log: Log,
) -> Result<Loaded<Engine>, Failure> {
    let idle = Turn::new(
        opening(&setup.level, Vec::new()),
        setup.level.clone(),
        false,
    );
    let mut host = Host::new(idle, scripts, options, &log)?;
    let natives = Natives {
        lua: &host.lua,
        table: &host.native,
        context: host.shared.clone(),
    };
    let level = json!({ "number": setup.number, "title": setup.title });
    natives.add("level", move |_, lua, ()| data::build_from(lua, &level))?;
    register(&natives)?;
    host.run_own(include_str!("host/sokoban.lua"))?;
    host.load_mods()?;
    let mut rules = Rules {
        undo: setup.undo,
        tick_ms: setup.tick_ms,
    };
    let overrides = setup::run(&host, &mut rules, Rules::set, |_| Ok(()))?;
    setup::publish(&host, &rules)?;
    (setup.undo, setup.tick_ms) = (rules.undo, rules.tick_ms);
    let changes_rules = host.changes_rules();
    Ok(Loaded {
        engine: Engine::new(setup, Rc::new(host)),
        log,
        overrides,
        changes_rules,
    })
}

fn register(natives: &Natives<Shared<Turn>>) -> mlua::Result<()> {
    natives.add("pushes", |it, _, ()| Ok(it.turn.borrow().state.pushes))?;
    natives.add("player", |it, _, ()| {
        Ok(flat([it.turn.borrow().state.player]))
    })?;
    natives.add("pushed", |it, _, ()| {
        Ok(flat(it.turn.borrow().moved.and_then(|(_, pushed)| pushed)))
    })?;
    natives.add("boxes", |it, _, ()| {
        Ok(flat(it.turn.borrow().state.boxes.iter().copied()))
    })?;
    natives.add("goals", |it, _, ()| {
        Ok(flat(it.turn.borrow().level.goals().iter().copied()))
    })?;
    natives.add("is_wall", |it, _, (x, y)| {
        Ok(it.turn.borrow().level.is_wall(Pos::from_user(x, y)))
    })?;
    natives.add("has_box", |it, _, (x, y)| {
        Ok(it.turn.borrow().state.has_box(Pos::from_user(x, y)))
    })?;
    natives.add("move_box", |it, _, (x1, y1, x2, y2)| {
        let (mut turn, from, to) = (
            it.turn.borrow_mut(),
            Pos::from_user(x1, y1),
            Pos::from_user(x2, y2),
        );
        if !turn.state.has_box(from) {
            return refuse(format!("there is no box at {x1},{y1}"));
        }
        if from != to {
            check_free(&turn, to, to == turn.state.player)?;
            turn.move_box(from, to);
        }
        Ok(())
    })?;
    natives.add("move_player", |it, _, (x, y)| {
        let (mut turn, to) = (it.turn.borrow_mut(), Pos::from_user(x, y));
        check_free(&turn, to, false)?;
        turn.move_player(to);
        Ok(())
    })
}

fn check_free(turn: &Turn, square: Pos, has_player: bool) -> mlua::Result<()> {
    match () {
        () if turn.level.is_wall(square) => refuse(format!("{square} is a wall, or off the map")),
        () if turn.state.has_box(square) => refuse(format!("there is already a box at {square}")),
        () if has_player => refuse(format!("the player stands at {square}")),
        () => Ok(()),
    }
}
