//! The fields of `move` in 2048.

use super::scene::Scene;
use crate::games::tiles::{Board, Cell, Turn};
use crate::lua::checks::Coordinates;
use crate::lua::data::build;
use crate::lua::vm::{Frame, Result, Table, Value};

pub fn merges<'f>(scene: Scene, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    note_move(scene, turn)?;
    let board = &turn.state.board;
    let list = frame.new_list(turn.work.moved().merges(), |frame, merged| {
        let merge = scene.describe_placed(frame, merged.at, merged.tile, 1);
        let from = frame.new_list(merged.from.iter(), |frame, &tile| {
            consumed_tile(scene, board, frame, tile).into()
        });
        frame.set(merge, c"from", from);
        merge.into()
    });
    Ok(list.into())
}

fn consumed_tile<'f>(scene: Scene, board: &Board, frame: &mut Frame<'f>, tile: Cell) -> Table<'f> {
    let table = scene.describe(frame, tile, 0);
    let own = board.mod_data(tile, scene.sandbox.running_id());
    if !own.is_empty() {
        let data = build(frame, &own);
        frame.set(table, c"data", data);
    }
    table
}

pub fn slides<'f>(scene: Scene, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    note_move(scene, turn)?;
    let list = frame.new_list(turn.work.moved().slides(), |frame, [from, to]| {
        let table = frame.new_table(0, 4);
        let from = Coordinates::of(from);
        frame.set(table, c"from_x", from.x);
        frame.set(table, c"from_y", from.y);
        Coordinates::of(to).store(frame, table);
        table.into()
    });
    Ok(list.into())
}

pub fn spawned<'f>(scene: Scene, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let list = frame.new_list(turn.work.moved().spawned(), |frame, (at, tile)| {
        scene.describe_placed(frame, at, tile, 0).into()
    });
    Ok(list.into())
}

pub fn note_move(scene: Scene, turn: &mut Turn) -> Result<()> {
    scene
        .rules
        .note_move(turn)
        .map_err(|failure| failure.to_string().into())
}
