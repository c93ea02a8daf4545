//! The `tiles` that `spawn` is given, and those that it returns.

use std::cell::RefCell;

use super::scene::{Scene, cell_at};
use crate::games::tiles::{NewTile, Placed, Turn};
use crate::lua::checks::{self, Coordinates};
use crate::lua::data::LOCKED;
use crate::lua::vm::{Frame, Result, Table, TableRef, Value};

pub struct Spawns {
    /// Of the tiles that the hook is given.
    metatable: TableRef,
    /// Room for the tiles that it returns.
    returned: RefCell<Vec<NewTile>>,
}

/// What the hook is given.
pub struct Offer<'f> {
    pub tiles: Table<'f>,
    /// The same tiles, out of the hook's reach. Kept only if one carries the data of other mods.
    originals: Option<Table<'f>>,
}

impl Spawns {
    pub fn new(frame: &mut Frame) -> Self {
        let metatable = frame.new_table(0, 2);
        let index = frame.new_function(missing_field);
        frame.set(metatable, c"__index", index);
        frame.set(metatable, c"__metatable", LOCKED);
        Self {
            metatable: frame.keep_table(metatable),
            returned: RefCell::default(),
        }
    }

    #[inline]
    pub fn offer<'f>(&self, scene: Scene, turn: &Turn, frame: &mut Frame<'f>) -> Offer<'f> {
        let spawns = &turn.work.spawns;
        let tiles = frame.new_list(spawns.iter(), |frame, &spawn| {
            let tile = scene.describe_placed(frame, &turn.state.board, spawn, 0);
            frame.set_metatable(tile, self.metatable);
            tile.into()
        });
        let originals = spawns.iter().any(|spawn| spawn.tile.has_data()).then(|| {
            let originals = frame.new_table(0, spawns.len());
            frame.for_each(tiles, |frame, place, tile| {
                frame.set(originals, tile, place)
            });
            originals
        });
        Offer { tiles, originals }
    }

    /// Makes the hook's `result` the turn's spawns.
    #[inline]
    pub fn accept<'f>(
        &self,
        scene: Scene,
        turn: &mut Turn,
        frame: &mut Frame<'f>,
        offer: &Offer,
        result: Value<'f>,
    ) -> Result<()> {
        if result.is_nil() {
            return check_untouched(scene, turn, frame, offer.tiles);
        }
        let list = scene
            .sandbox
            .list(frame, result, "{ 2 } or { { value = 2, x = 1, y = 1 } }")?;
        let mut returned = self.returned.borrow_mut();
        returned.clear();
        for place in 1..=frame.length(list) as i64 {
            returned.push(frame.scope(|frame| {
                let tile = frame.item(list, place);
                read_tile(scene, turn, frame, offer, tile)
            })?);
        }
        turn.replace_spawns(&returned);
        Ok(())
    }
}

#[inline]
fn read_tile<'f>(
    scene: Scene,
    turn: &mut Turn,
    frame: &mut Frame<'f>,
    offer: &Offer,
    value: Value<'f>,
) -> Result<NewTile> {
    let mut given = scene.take(turn, frame, value)?.given;
    if let Some(originals) = offer.originals
        && let Value::Integer(place) = frame.get(originals, value)
    {
        given.tile = given
            .tile
            .with_data_of(turn.work.spawns[place as usize - 1].tile);
    }
    let board = &mut turn.state.board;
    let at = given.at.map(|at| cell_at(board, at)).transpose()?;
    Ok(NewTile {
        at,
        tile: scene.cell_for(board, frame, &given)?,
    })
}

fn check_untouched(scene: Scene, turn: &Turn, frame: &mut Frame, tiles: Table) -> Result<()> {
    let spawns = &turn.work.spawns;
    let is_as_offered = |(&spawn, place): (&Placed, i64)| {
        frame.scope(|frame| match frame.item(tiles, place) {
            Value::Table(tile) => is_unchanged(scene, turn, frame, tile, spawn),
            _ => false,
        })
    };
    if spawns.iter().zip(1..).all(is_as_offered) && frame.length(tiles) == spawns.len() {
        return Ok(());
    }
    Err("it changed `tiles` but returned nothing; end with `return tiles`".into())
}

fn is_unchanged(scene: Scene, turn: &Turn, frame: &mut Frame, tile: Table, spawn: Placed) -> bool {
    let Coordinates { x, y } = Coordinates::of(turn.state.board.pos_of(spawn.at));
    let numbers = [(c"x", x), (c"y", y), (c"value", spawn.tile.value)];
    let kind = frame.get(tile, c"kind");
    let has_no_data = match frame.get(tile, c"data") {
        Value::Table(data) => frame.count_entries(data) == 0,
        other => other.is_nil(),
    };
    has_no_data
        && scene
            .kinds
            .read(frame, kind)
            .is_ok_and(|kind| kind == spawn.tile.kind())
        && numbers
            .into_iter()
            .all(|(name, offered)| frame.get(tile, name).as_integer() == Some(offered))
}

/// A tile gets its `data` when the mod first asks.
fn missing_field<'f>(frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let tile = checks::take_table(frame)?;
    if !frame.argument().is_text("data") {
        return Ok(Value::Nil);
    }
    let data = frame.new_table(0, 0);
    frame.set(tile, c"data", data);
    Ok(data.into())
}
