//! The members of `game` that read and change the player, the boxes and the walls.

use super::context::Api;
use crate::board::Pos;
use crate::games::sokoban::Turn;
use crate::games::sokoban::level::Level;
use crate::lua::api::{Binding, cell};
use crate::lua::checks::{self, Coordinates};
use crate::lua::vm::{Frame, Result, Value};

/// The work of keeping a box in order when another comes, goes or moves.
const BOX_WORK: u64 = 4;
/// The work of noting a change, for the window.
const CHANGE_WORK: u64 = 512;

fn level(api: &Api) -> &Level {
    api.binding.game().level()
}

pub fn player<'f>(api: &Api, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let square = cell::new(frame, turn.state.player);
    api.sandbox().read_only(frame, square, "game.player")
}

pub fn box_at<'f>(api: &Api, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let square = Coordinates::take(frame, ["x", "y"])?.pos();
    if !turn.state.has_box(square) {
        return Ok(Value::Nil);
    }
    Ok(api.binding.boxes.live(frame, square).into())
}

pub fn boxes<'f>(api: &Api, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let list = frame.new_list(turn.state.boxes.iter(), |frame, &square| {
        api.binding.boxes.place(frame, square).into()
    });
    Ok(list.into())
}

pub fn pushed_box<'f>(api: &Api, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    Ok(match turn.work.pushed {
        Some(square) => api.binding.boxes.place(frame, square).into(),
        None => Value::Nil,
    })
}

pub fn goals<'f>(api: &Api, _: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    Ok(cell::list(frame, level(api).goals().iter().copied()).into())
}

pub fn is_wall<'f>(api: &Api, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let square = Coordinates::take(frame, ["x", "y"])?.pos();
    Ok(turn.state.is_wall(level(api), square).into())
}

pub fn has_box<'f>(_: &Api, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let square = Coordinates::take(frame, ["x", "y"])?.pos();
    Ok(turn.state.has_box(square).into())
}

pub fn move_box<'f>(api: &Api, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let from = Coordinates::take(frame, ["x1", "y1"])?;
    let to = Coordinates::take(frame, ["x2", "y2"])?.pos();
    let from = check_box(turn, from)?;
    if from != to {
        check_empty(api, turn, to)?;
        charge_for_boxes(api, turn)?;
        turn.move_box(level(api), from, to);
        api.binding.boxes.follow_move(frame, from, to);
    }
    Ok(Value::Nothing)
}

pub fn add_box<'f>(api: &Api, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let square = Coordinates::take(frame, ["x", "y"])?.pos();
    check_empty(api, turn, square)?;
    charge_for_boxes(api, turn)?;
    turn.add_box(square);
    Ok(api.binding.boxes.live(frame, square).into())
}

pub fn remove_box<'f>(api: &Api, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let square = check_box(turn, Coordinates::take(frame, ["x", "y"])?)?;
    charge_for_boxes(api, turn)?;
    let stored = || {
        turn.state
            .box_data
            .at(square)
            .table_at(api.sandbox().running_id())
    };
    api.binding.boxes.follow_removal(frame, square, stored);
    turn.remove_box(square);
    Ok(Value::Nothing)
}

pub fn move_player<'f>(api: &Api, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let to = Coordinates::take(frame, ["x", "y"])?.pos();
    check_free(api, turn, to)?;
    turn.move_player(level(api), to);
    Ok(Value::Nothing)
}

pub fn set_wall<'f>(api: &Api, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let given = Coordinates::take(frame, ["x", "y"])?;
    let is_wall = match frame.argument() {
        Value::Boolean(is_wall) => is_wall,
        other => {
            return Err(checks::mismatch(
                frame,
                "is_wall must be true or false",
                other,
            ));
        }
    };
    let square = given.pos();
    let level = level(api);
    if !level.map().contains(square) {
        let (width, height) = (level.width(), level.height());
        let Coordinates { x, y } = given;
        return Err(format!("{x},{y} is off the map, which is {width}x{height}").into());
    }
    if turn.state.is_wall(level, square) == is_wall {
        return Ok(Value::Nothing);
    }
    if turn.state.has_box(square) {
        return Err(format!("there is a box at {square}, so it cannot become a wall").into());
    }
    if turn.state.player == square {
        return Err(format!("the player stands at {square}, so it cannot become a wall").into());
    }
    api.sandbox().budget.charge(CHANGE_WORK)?;
    turn.toggle_wall(square);
    Ok(Value::Nothing)
}

fn charge_for_boxes(api: &Api, turn: &Turn) -> Result<()> {
    let boxes = turn.state.boxes.len() as u64;
    Ok(api.sandbox().budget.charge(boxes * BOX_WORK)?)
}

fn check_box(turn: &Turn, square: Coordinates) -> Result<Pos> {
    if !turn.state.has_box(square.pos()) {
        return Err(format!("there is no box at {},{}", square.x, square.y).into());
    }
    Ok(square.pos())
}

/// Whether the player could stand there.
fn check_free(api: &Api, turn: &Turn, square: Pos) -> Result<()> {
    if turn.state.is_wall(level(api), square) {
        return Err(format!("{square} is a wall, or off the map").into());
    }
    if turn.state.has_box(square) {
        return Err(format!("there is already a box at {square}").into());
    }
    Ok(())
}

/// Whether a box could stand there.
fn check_empty(api: &Api, turn: &Turn, square: Pos) -> Result<()> {
    check_free(api, turn, square)?;
    if square == turn.state.player {
        return Err(format!("the player stands at {square}").into());
    }
    Ok(())
}
