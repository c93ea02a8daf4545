//! `game:join`.

use super::last_move::note_move;
use super::scene::{Scene, cell_at};
use crate::games::tiles::{Placed, Tiles, Turn};
use crate::lua::api::{ApiContext, Binding};
use crate::lua::checks::Coordinates;
use crate::lua::vm::{Frame, Result, Value};

const CELL_WORK: u64 = 512;

pub fn join<'f>(
    api: &ApiContext<impl Binding<Game = Tiles>>,
    scene: Scene,
    frame: &mut Frame<'f>,
) -> Result<Value<'f>> {
    let sandbox = api.sandbox();
    let list = frame.argument();
    let target = Coordinates::take(frame, ["x", "y"])?;
    let tile = frame.argument();
    let example = "{ { x = 1, y = 1 }, { x = 2, y = 1 } }";
    let list = sandbox.list_called(frame, list, "the cells to join", example)?;
    let count = frame.length(list);
    sandbox.budget.charge(count as u64 * CELL_WORK)?;
    let place_at = |place| {
        frame.scope(|frame| {
            let cell = frame.item(list, place);
            sandbox.place(frame, cell, "a cell to join")
        })
    };
    let places: Vec<Coordinates> = (1..=count as i64).map(place_at).collect::<Result<_>>()?;

    api.with_turn(|turn| {
        let given = scene.take(turn, frame, tile)?.given;
        let board = &mut turn.state.board;
        let sources = places.iter().map(|&place| cell_at(board, place));
        let sources: Vec<_> = sources.collect::<Result<_>>()?;
        let result = Placed {
            at: cell_at(board, target)?,
            tile: scene.cell_for(board, frame, &given)?,
        };
        // What the hook has written in their data belongs in the merge's `from`.
        for &index in &sources {
            if let Some(id) = turn.id_at(index) {
                scene.store_data(turn, frame, id)?;
            }
        }
        note_move(scene, turn)?;
        let replace = |turn: &mut Turn, new| scene.live.put(turn, new, None);
        Ok(turn.join(&sources, result, replace)?)
    })?;
    api.forget_move_fields(frame);
    Ok(Value::Nothing)
}
