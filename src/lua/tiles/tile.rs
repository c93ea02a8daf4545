//! `tile`: one that is on the board, and live until the hook returns.

use super::scene::Scene;
use crate::games::tiles::{Cell, Placed, TileId, Turn};
use crate::lua::checks::{self, Coordinates};
use crate::lua::vm::{Frame, Result, Table, Value};

pub const FIELDS: [&str; 5] = ["value", "kind", "data", "x", "y"];

#[inline]
fn take_id(scene: Scene, frame: &mut Frame) -> Result<TileId> {
    let tile = checks::take_table(frame)?;
    scene
        .live_id(frame, tile)?
        .ok_or_else(|| "that is no tile".into())
}

/// `__index`
#[inline]
pub fn read<'f>(scene: Scene, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let id = take_id(scene, frame)?;
    let Placed { at, tile } = scene.locate(turn, id)?;
    let place = || Coordinates::of(turn.state.board.pos_of(at));
    Ok(match frame.argument() {
        Value::Text(b"value") => tile.value.into(),
        Value::Text(b"kind") => scene.kinds.value(tile.kind()),
        Value::Text(b"x") => place().x.into(),
        Value::Text(b"y") => place().y.into(),
        Value::Text(b"data") => data(scene, turn, frame, id, tile).into(),
        _ => Value::Nil,
    })
}

fn data<'f>(scene: Scene, turn: &Turn, frame: &mut Frame<'f>, id: TileId, tile: Cell) -> Table<'f> {
    let stored = || turn.state.board.mod_data(tile, scene.sandbox.running_id());
    scene.live.data.open(frame, id, stored)
}

/// `__newindex`
pub fn write<'f>(scene: Scene, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let id = take_id(scene, frame)?;
    let name = frame.argument();
    let new = frame.argument();
    if !scene.sandbox.may_change_game() {
        return Err(scene.sandbox.forbidden_change("writing to a tile"));
    }
    let Placed { at, tile } = scene.locate(turn, id)?;
    let mut become_like = |like: Cell| {
        scene.live.change(
            turn,
            id,
            Placed {
                at,
                tile: like.with_data_of(tile),
            },
        )
    };
    match name {
        Value::Text(b"value") => become_like(Cell::new(
            checks::integer(frame, new, "a tile's value")?,
            tile.kind(),
        )),
        Value::Text(b"kind") => become_like(Cell::new(tile.value, scene.kinds.read(frame, new)?)),
        Value::Text(b"data") => scene.live.data.assign(frame, id, new, "tile.data")?,
        Value::Text(b"x" | b"y") => {
            let name = checks::shown(frame, name);
            return Err(
                format!("tile.{name} cannot be assigned; move a tile with game:swap").into(),
            );
        }
        _ => {
            let name = checks::describe(frame, name);
            return Err(format!("a tile has no {name}; keep your own values in tile.data").into());
        }
    }
    Ok(Value::Nothing)
}

/// Stores every `tile.data` that the hook has open.
#[inline(never)]
pub fn store_all_data(scene: Scene, turn: &mut Turn, frame: &mut Frame) -> Result<()> {
    for id in scene.live.data.keys() {
        scene.store_data(turn, frame, id)?;
    }
    Ok(())
}
