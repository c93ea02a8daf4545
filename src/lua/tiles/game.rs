//! The members of `game` in 2048.

use std::cell::RefCell;

use super::merge::{InnerMerger, Merges};
use super::scene::{Scene, cell_at};
use crate::board::Pos;
use crate::engine::{Failure, Hook};
use crate::games::tiles::{Cell, Merger, Placed, Slider, Turn};
use crate::lua::api::{CellObjects, cell};
use crate::lua::checks::{self, Coordinates};
use crate::lua::runner::Runner;
use crate::lua::vm::{Frame, Result, Value};

/// The work of looking at a cell, of putting its tile in a list, and of making a table for it.
const LOOK_WORK: u64 = 4;
const LIST_WORK: u64 = 32;
const TABLE_WORK: u64 = 512;

fn charge_for_cells(scene: Scene, turn: &Turn, work: u64) -> Result<()> {
    let cells = turn.state.board.cells().len() as u64;
    Ok(scene.sandbox.budget.charge(cells * work)?)
}

pub fn score<'f>(scene: Scene, turn: &mut Turn, _: &mut Frame<'f>) -> Result<Value<'f>> {
    scene.sandbox.note_counter_read();
    Ok(turn.state.score.into())
}

pub fn given<'f>(_: Scene, turn: &mut Turn, _: &mut Frame<'f>) -> Result<Value<'f>> {
    Ok(turn.state.given.into())
}

pub fn get<'f>(scene: Scene, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let at = Coordinates::take(frame, ["x", "y"])?;
    let id = turn
        .state
        .board
        .index_of(at.pos())
        .and_then(|index| turn.id_at(index));
    Ok(id.map_or(Value::Nil, |id| scene.live.tile(frame, id).into()))
}

pub fn tiles<'f>(scene: Scene, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    charge_for_cells(scene, turn, LIST_WORK)?;
    let ids = turn
        .state
        .board
        .indices()
        .filter_map(|index| turn.id_at(index));
    Ok(frame
        .new_list(ids, |frame, id| scene.live.tile(frame, id).into())
        .into())
}

pub fn empty_cells<'f>(scene: Scene, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    charge_for_cells(scene, turn, LOOK_WORK)?;
    let board = &turn.state.board;
    let cells = cell::list(frame, board.empty_cells().map(|index| board.pos_of(index)));
    let tables = frame.length(cells) as u64;
    scene.sandbox.budget.charge(tables * TABLE_WORK)?;
    Ok(cells.into())
}

pub fn lines<'f>(
    scene: Scene,
    cells: &CellObjects,
    turn: &Turn,
    frame: &mut Frame<'f>,
) -> Result<Value<'f>> {
    let heading = scene.take_heading(frame)?;
    charge_for_cells(scene, turn, TABLE_WORK)?;
    let board = &turn.state.board;
    let lines = scene.rules.rules(turn).shape().lines(heading);
    let list = frame.new_list(lines.iter(), |frame, line| {
        let places: Vec<Pos> = line
            .cells()
            .iter()
            .map(|&index| board.pos_of(index))
            .collect();
        cells.list(frame, &places).into()
    });
    Ok(list.into())
}

pub fn max_value<'f>(scene: Scene, turn: &mut Turn, _: &mut Frame<'f>) -> Result<Value<'f>> {
    charge_for_cells(scene, turn, LOOK_WORK)?;
    Ok(turn.state.board.top_value().unwrap_or(0).into())
}

pub fn set<'f>(scene: Scene, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let at = Coordinates::take(frame, ["x", "y"])?;
    let value = frame.argument();
    if value.is_nil() {
        let at = cell_at(&turn.state.board, at)?;
        scene.live.put(
            turn,
            Placed {
                at,
                tile: Cell::EMPTY,
            },
            None,
        );
        return Ok(Value::Nothing);
    }
    let handed = scene.take(turn, frame, value)?;
    let at = cell_at(&turn.state.board, at)?;
    let tile = scene.cell_for(&mut turn.state.board, frame, &handed.given)?;
    scene.live.put(turn, Placed { at, tile }, handed.live);
    Ok(Value::Nothing)
}

pub fn swap<'f>(_: Scene, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let first = Coordinates::take(frame, ["x1", "y1"])?;
    let second = Coordinates::take(frame, ["x2", "y2"])?;
    let board = &turn.state.board;
    turn.swap(cell_at(board, first)?, cell_at(board, second)?);
    Ok(Value::Nothing)
}

pub fn slide<'f>(scene: Scene, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    turn.queue_slide(scene.take_heading(frame)?)?;
    Ok(Value::Nothing)
}

pub fn add_score<'f>(_: Scene, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let points = frame.argument();
    turn.state
        .add_score(checks::points(frame, points, "the points")?);
    Ok(Value::Nothing)
}

/// The methods that ask what the rules would do, for which the mods' `merge` may have to run.
pub struct Oracle<'a> {
    pub scene: Scene<'a>,
    pub merges: &'a Merges,
    pub runner: &'a Runner,
}

impl Oracle<'_> {
    pub fn can_move<'f>(&self, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
        let direction = self.scene.take_heading(frame)?;
        charge_for_cells(self.scene, turn, LOOK_WORK)?;
        let cells = turn.state.board.cells();
        Ok(self
            .ask(turn, frame, |slider| slider.can_slide(cells, direction))?
            .into())
    }

    pub fn merge<'f>(&self, turn: &mut Turn, frame: &mut Frame<'f>) -> Result<Value<'f>> {
        let mut tiles = Vec::new();
        while frame.arguments_left() > 0 {
            let value = frame.argument();
            if value.is_nil() {
                return Ok(false.into());
            }
            tiles.push(frame.scope(|frame| {
                let value = frame.value(value);
                self.scene
                    .take(turn, frame, value)
                    .map(|handed| handed.given.tile)
            })?);
        }
        let count = self.scene.rules.rules(turn).setup.merge_count;
        if tiles.len() != count {
            return Err(
                format!("game:merge takes rules.merge_count tiles, which is {count}").into(),
            );
        }
        Ok(
            match self.ask(turn, frame, |slider| slider.merge(&tiles))? {
                Some(merged) => self.scene.describe(frame, merged, 0).into(),
                None => false.into(),
            },
        )
    }

    fn ask<R>(
        &self,
        turn: &Turn,
        frame: &mut Frame,
        question: impl FnOnce(Slider) -> std::result::Result<R, Failure>,
    ) -> Result<R> {
        let Self {
            scene,
            merges,
            runner,
        } = *self;
        merges.brief(runner, frame, &turn.state.mods)?;
        let merger = InnerMerger {
            merges,
            runner,
            scene,
            frame: RefCell::new(frame),
        };
        let has_hook = !runner.callees(Hook::Merge).is_empty();
        let slider = scene
            .rules
            .rules(turn)
            .slider(has_hook.then_some(&merger as &dyn Merger));
        question(slider).map_err(|failure| runner.pass_on(failure))
    }
}
