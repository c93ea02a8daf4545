//! `game:cell` and its like, and the cells that they give.

use std::rc::Rc;

use super::binding::{ApiContext, Binding, TurnFor};
use super::cell::{self, slot};
use super::place_fields::PlaceFields;
use crate::board::Pos;
use crate::engine::{CellView, Game, GameState};
use crate::lua::checks::{self, Coordinates};
use crate::lua::data::build;
use crate::lua::sandbox::Sandbox;
use crate::lua::vm::{Frame, Result, Table, Value};

/// The work of looking at a place, and of making a table for it.
const CELL_WORK: u64 = 512;

pub(super) fn cell<'f, B: Binding>(
    context: &ApiContext<B>,
    turn: &mut TurnFor<B>,
    frame: &mut Frame<'f>,
) -> Result<Value<'f>> {
    let pos = Coordinates::take(frame, ["x", "y"])?.pos();
    Ok(match view(context, turn, pos) {
        Some(_) => context.cells.cell(frame, pos).into(),
        None => Value::Nil,
    })
}

pub(super) fn cells<'f, B: Binding>(
    context: &ApiContext<B>,
    turn: &mut TurnFor<B>,
    frame: &mut Frame<'f>,
) -> Result<Value<'f>> {
    let places = Pos::all_within(turn.state.size()).collect();
    cells_among(context, turn, frame, places)
}

pub(super) fn neighbours<'f, B: Binding>(
    context: &ApiContext<B>,
    turn: &mut TurnFor<B>,
    frame: &mut Frame<'f>,
) -> Result<Value<'f>> {
    let pos = Coordinates::take(frame, ["x", "y"])?.pos();
    let places = context.binding.game().tiling().neighbours(pos);
    cells_among(context, turn, frame, places)
}

fn cells_among<'f, B: Binding>(
    context: &ApiContext<B>,
    turn: &TurnFor<B>,
    frame: &mut Frame<'f>,
    mut places: Vec<Pos>,
) -> Result<Value<'f>> {
    let work = places.len() as u64 * CELL_WORK;
    context.sandbox().budget.charge(work)?;
    places.retain(|&pos| view(context, turn, pos).is_some());
    Ok(context.cells.list(frame, &places).into())
}

fn view<B: Binding>(context: &ApiContext<B>, turn: &TurnFor<B>, pos: Pos) -> Option<CellView> {
    context.binding.game().cell(&turn.state, pos)
}

fn held<B: Binding>(context: &ApiContext<B>, turn: &TurnFor<B>, pos: Pos) -> Option<CellView> {
    context.binding.game().held_cell(&turn.state, pos)
}

/// Moves what the running mod wrote in cells' `data` into the game.
pub fn store_cell_data<B: Binding>(
    context: &ApiContext<B>,
    turn: &mut TurnFor<B>,
    frame: &mut Frame,
) -> Result<()> {
    let sandbox = context.sandbox();
    let mod_id = sandbox.running_id();
    for pos in context.cells.data.keys() {
        let Some(CellView { data, .. }) = held(context, turn, pos) else {
            continue;
        };
        let old = data.table_at(mod_id);
        if let Some(new) = context
            .cells
            .data
            .changed(sandbox, frame, pos, &old, "cell.data")?
        {
            B::Game::set_cell_data(turn, pos, data.with_table_at(mod_id, new));
        }
    }
    Ok(())
}

/// Follows a change to the board's shape, so that a cell which comes back has nothing of its past.
pub fn forget_lost_cells<B: Binding>(
    context: &ApiContext<B>,
    turn: &TurnFor<B>,
    frame: &mut Frame,
) {
    let is_still_there = |pos| view(context, turn, pos).is_some();
    context.cells.data.retain(frame, is_still_there);
}

/// What `cell_look` is given, or a hook like it. Messages call it `name`.
pub fn look_argument<'f>(
    sandbox: &Sandbox,
    frame: &mut Frame<'f>,
    view: &CellView,
    name: &str,
) -> Result<Value<'f>> {
    let fields = cell::new(frame, view.at);
    set_symbol(frame, fields, view.symbol);
    let data = build(frame, &view.data.table_at(sandbox.running_id()));
    frame.set(fields, c"data", data);
    sandbox.read_only(frame, fields, name)
}

fn set_symbol(frame: &mut Frame, table: Table, symbol: Option<char>) {
    if let Some(symbol) = symbol {
        frame.set(table, c"symbol", &*symbol.to_string());
    }
}

pub(super) fn open<B: Binding>(context: &Rc<ApiContext<B>>, frame: &mut Frame) {
    let objects = &context.cells;
    let fields = PlaceFields { read, write, pairs };
    fields.install(context, frame, objects.strict, objects.lenient);

    let api = context.clone();
    let rank = frame.new_function(move |frame| rank(&api, frame));
    context.sandbox().rank_keys_by(frame, rank);
}

/// A cell's place among the keys of a table. Nil for any other value.
fn rank<'f, B: Binding>(context: &ApiContext<B>, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let Value::Table(key) = frame.argument() else {
        return Ok(Value::Nil);
    };
    let Some(pos) = cell::place_of(frame, key) else {
        return Ok(Value::Nil);
    };
    let known = context.cells.known(frame, pos);
    let is_cell = frame.has_metatable(key, context.cells.strict)
        || known.is_some_and(|known| frame.address(known) == frame.address(key));
    Ok(if is_cell {
        slot(pos).into()
    } else {
        Value::Nil
    })
}

/// `None` when `cell` is no cell of the board, or no longer one.
fn view_of<B: Binding>(
    context: &ApiContext<B>,
    frame: &mut Frame,
    cell: Table,
) -> Result<Option<CellView>> {
    match cell::place_of(frame, cell) {
        Some(pos) => context.with_turn(|turn| Ok(held(context, turn, pos))),
        None => Ok(None),
    }
}

fn data_of<'f, B: Binding>(
    context: &ApiContext<B>,
    frame: &mut Frame<'f>,
    view: &CellView,
) -> Table<'f> {
    let stored = || view.data.table_at(context.sandbox().running_id());
    context.cells.data.open(frame, view.at, stored)
}

/// `__index`
fn read<'f, B: Binding>(context: &ApiContext<B>, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let cell = checks::take_table(frame)?;
    let name = frame.argument();
    if !name.is_text("data") && !name.is_text("symbol") {
        return Ok(Value::Nil);
    }
    Ok(match view_of(context, frame, cell)? {
        Some(view) if name.is_text("data") => data_of(context, frame, &view).into(),
        Some(CellView {
            symbol: Some(symbol),
            ..
        }) => frame.value(&*symbol.to_string()),
        _ => Value::Nil,
    })
}

/// `__newindex`
fn write<'f, B: Binding>(
    context: &ApiContext<B>,
    frame: &mut Frame<'f>,
    is_strict: bool,
) -> Result<Value<'f>> {
    let cell = checks::take_table(frame)?;
    let name = checks::take_key(frame)?;
    let new = frame.argument();
    if name.is_text("data") {
        let view = view_of(context, frame, cell)?
            .ok_or("that cell is not on the board, so it has no data")?;
        context
            .cells
            .data
            .assign(frame, view.at, new, "cell.data")?;
    } else if !is_strict {
        frame.set(cell, name, new);
    } else if name.is_text("symbol") {
        return Err("cell.symbol cannot be assigned; keep what changes in cell.data".into());
    } else {
        let name = checks::describe(frame, name);
        return Err(format!("a cell has no {name}; keep your own values in cell.data").into());
    }
    Ok(Value::Nothing)
}

/// `__pairs`, through which `print` shows the whole cell.
fn pairs<'f, B: Binding>(context: &ApiContext<B>, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let cell = checks::take_table(frame)?;
    let fields = frame.new_table(0, 4);
    frame.for_each(cell, |frame, key, value| frame.set(fields, key, value));
    if let Some(view) = view_of(context, frame, cell)? {
        set_symbol(frame, fields, view.symbol);
        let data = data_of(context, frame, &view);
        frame.set(fields, c"data", data);
    }
    context.sandbox().call(frame, c"pairs", &[&fields])
}
