//! The hooks that Sokoban's mods have, and the members of their `game` and `move`.

use std::rc::Rc;

use super::context::{Api, SokobanApi};
use super::{board, boxes};
use crate::engine::Hook;
use crate::games::sokoban::{Sokoban, Turn};
use crate::lua::api::{Binding, Member};
use crate::lua::data::build_from;
use crate::lua::vm::{Frame, Result, Value};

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
        Hook::Look,
        Hook::CellLook,
        Hook::Imagine,
    ];

    const GAME: &[Member<Self>] = &[
        Member::field("pushes", pushes),
        Member::field("level", level),
        Member::field("player", board::player),
        Member::method("box", board::box_at),
        Member::method("boxes", board::boxes),
        Member::method("goals", board::goals),
        Member::method("is_wall", board::is_wall),
        Member::method("has_box", board::has_box),
        Member::changer("move_box", board::move_box),
        Member::changer("add_box", board::add_box),
        Member::changer("remove_box", board::remove_box),
        Member::changer("move_player", board::move_player),
        Member::changer("set_wall", board::set_wall),
    ];

    const MOVE: &[Member<Self>] = &[Member::field("box", board::pushed_box)];

    fn game(&self) -> &Sokoban {
        &self.game
    }

    fn open(api: &Rc<Api>, frame: &mut Frame) {
        boxes::open(api, frame);
    }

    fn store_data(api: &Api, turn: &mut Turn, frame: &mut Frame) -> Result<()> {
        boxes::store_data(api, turn, frame)
    }

    fn finish_call(api: &Api, turn: &mut Turn, frame: &mut Frame) -> Result<()> {
        if !api.binding.boxes.is_settled() {
            boxes::store_data(api, turn, frame)?;
            api.binding.boxes.forget(frame);
        }
        Ok(())
    }

    fn forget_call(&self, frame: &mut Frame) {
        self.boxes.forget(frame);
    }
}

fn pushes<'f>(api: &Api, turn: &mut Turn, _: &mut Frame<'f>) -> Result<Value<'f>> {
    api.sandbox().note_counter_read();
    Ok(Value::count(turn.state.pushes))
}

fn level<'f>(api: &Api, _: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let about = build_from(frame, &api.binding.about);
    api.sandbox().read_only(frame, about, "game.level")
}
