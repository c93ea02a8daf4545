//! The `tiles` that `spawn` is given, and those that it returns.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::scene::{Scene, cell_at};
use crate::games::tiles::{NewTile, Placed, Turn};
use crate::lua::checks::{self, Coordinates};
use crate::lua::data::LOCKED;
use crate::lua::vm::{Frame, Result, Table, TableRef, TextRef, Value};

pub struct Spawns {
    /// Of the tiles that the hook is given.
    metatable: TableRef,
    lone: LoneOffer,
    /// Room for the tiles that it returns.
    returned: RefCell<Vec<NewTile>>,
}

/// Nearly every call is given one plain tile, and returns it with at most another value. Making and reading
/// two tables for that would cost more than the hook does, so the same two serve from call to call.
struct LoneOffer {
    list: TableRef,
    tile: TableRef,
    x: TextRef,
    y: TextRef,
    value: TextRef,
    /// Whether a hook may have left more in them than the tile and its three fields.
    is_used: Rc<Cell<bool>>,
}

impl LoneOffer {
    #[inline]
    fn fill<'f>(&self, frame: &mut Frame<'f>, at: Coordinates, value: i64) -> Table<'f> {
        let list = frame.table(self.list);
        let tile = frame.table(self.tile);
        if self.is_used.take() {
            frame.clear(tile);
            frame.clear(list);
            frame.remove_metatable(list);
            frame.set_item(list, 1, tile);
        }
        frame.set(tile, self.x, at.x);
        frame.set(tile, self.y, at.y);
        frame.set(tile, self.value, value);
        list
    }

    /// The tile's value, if `result` is the list and nothing else has changed.
    #[inline]
    fn read(&self, frame: &mut Frame, result: Value, at: Coordinates) -> Option<i64> {
        let list = frame.table(self.list);
        let tile = frame.table(self.tile);
        let is_intact = !self.is_used.get()
            && frame.is(result, self.list)
            && frame.metatable(list).is_none()
            && frame.holds_only(list, self.tile)
            && frame.get_integer(tile, self.x) == Some(at.x)
            && frame.get_integer(tile, self.y) == Some(at.y);
        if is_intact {
            frame.get_integer(tile, self.value)
        } else {
            None
        }
    }
}

/// What the hook is given.
pub struct Offer<'f> {
    pub tiles: Table<'f>,
    /// The cell of a lone plain tile.
    lone: Option<Coordinates>,
    /// Each tile's place in the list. Kept only if one carries the data of other mods.
    originals: Option<Table<'f>>,
}

impl Spawns {
    pub fn new(frame: &mut Frame) -> Self {
        let is_used = Rc::new(Cell::new(true));
        let metatable = new_metatable(frame, &is_used);
        let lone = LoneOffer {
            list: frame.keep_new_table(),
            tile: frame.keep_new_table(),
            x: frame.keep_text("x"),
            y: frame.keep_text("y"),
            value: frame.keep_text("value"),
            is_used,
        };
        let tile = frame.table(lone.tile);
        frame.set_metatable(tile, metatable);
        Self {
            metatable,
            lone,
            returned: RefCell::default(),
        }
    }

    /// For after a hook that failed.
    pub fn forget(&self) {
        self.lone.is_used.set(true);
    }

    #[inline]
    pub fn offer<'f>(&self, scene: Scene, turn: &Turn, frame: &mut Frame<'f>) -> Offer<'f> {
        let board = &turn.state.board;
        let spawns = &turn.work.spawns;
        if let [Placed { at, tile }] = spawns[..]
            && tile.is_plain()
            && !tile.has_data()
        {
            let at = Coordinates::of(board.pos_of(at));
            return Offer {
                tiles: self.lone.fill(frame, at, tile.value),
                lone: Some(at),
                originals: None,
            };
        }
        let tiles = frame.new_list(spawns.iter(), |frame, &spawn| {
            let tile = scene.describe_placed(frame, board.pos_of(spawn.at), spawn.tile, 0);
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
        Offer {
            tiles,
            lone: None,
            originals,
        }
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
        if let Some(at) = offer.lone
            && let Some(value) = self.lone.read(frame, result, at)
        {
            turn.work.spawns[0].tile.value = value;
            return Ok(());
        }
        self.forget();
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
    // A hole is like a cell that is taken, so that a mod which knows of none still works.
    let at = given
        .at
        .filter(|at| !board.is_hole(at.pos()))
        .map(|at| cell_at(board, at))
        .transpose()?;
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

/// A tile gets its `data` when the mod first asks. Any new field sets `is_used`.
fn new_metatable(frame: &mut Frame, is_used: &Rc<Cell<bool>>) -> TableRef {
    let flag = is_used.clone();
    let index = frame.new_function(move |frame| {
        let tile = checks::take_table(frame)?;
        if !frame.argument().is_text("data") {
            return Ok(Value::Nil);
        }
        flag.set(true);
        let data = frame.new_table(0, 0);
        frame.set(tile, c"data", data);
        Ok(data.into())
    });
    let flag = is_used.clone();
    let new_index = frame.new_function(move |frame| {
        let tile = checks::take_table(frame)?;
        let key = checks::take_key(frame)?;
        let value = frame.argument();
        flag.set(true);
        frame.set(tile, key, value);
        Ok(Value::Nothing)
    });
    let metatable = frame.new_table(0, 3);
    frame.set(metatable, c"__index", index);
    frame.set(metatable, c"__newindex", new_index);
    frame.set(metatable, c"__metatable", LOCKED);
    frame.keep_table(metatable)
}
