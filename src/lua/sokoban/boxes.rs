//! The boxes that the running hook has been given, and their `data`.

use std::cell::Cell;
use std::rc::Rc;

use super::binding::Api;
use crate::board::Pos;
use crate::engine::data;
use crate::games::sokoban::Turn;
use crate::lua::api::cell::{self, slot};
use crate::lua::api::open_data::OpenData;
use crate::lua::checks::{self, Coordinates};
use crate::lua::vm::{Frame, Result, Table, TableRef, Value};

/// A box is a plain `{ x =, y = }`, so that a mod can store it. A metatable that the mod does not see adds
/// the `data` of the box that stands there.
pub struct BoxObjects {
    /// Of those from `game:box`, which follow their box and take no other fields.
    strict: TableRef,
    /// Of those in `game:boxes()` and `move`, which stay where they are and are the mod's to change.
    lenient: TableRef,
    /// Those from `game:box`, by [`slot`].
    live: TableRef,
    has_live: Cell<bool>,
    data: OpenData<Pos>,
}

impl BoxObjects {
    pub fn new(frame: &mut Frame) -> Self {
        Self {
            strict: frame.keep_new_table(),
            lenient: frame.keep_new_table(),
            live: frame.keep_new_table(),
            has_live: Cell::new(false),
            data: OpenData::new(frame, slot),
        }
    }

    /// The box at `pos`, wherever the hook moves it.
    pub fn live<'f>(&self, frame: &mut Frame<'f>, pos: Pos) -> Table<'f> {
        let object = self.take_live(frame, pos).unwrap_or_else(|| {
            let new = cell::new(frame, pos);
            frame.set_metatable(new, self.strict);
            new
        });
        self.put_live(frame, pos, object);
        object
    }

    /// Where a box stands now.
    pub fn place<'f>(&self, frame: &mut Frame<'f>, pos: Pos) -> Table<'f> {
        let place = cell::new(frame, pos);
        frame.set_metatable(place, self.lenient);
        place
    }

    /// One whose `x` or `y` the mod has changed is the mod's own table from then on.
    fn take_live<'f>(&self, frame: &mut Frame<'f>, pos: Pos) -> Option<Table<'f>> {
        if !self.has_live.get() {
            return None;
        }
        let live = frame.table(self.live);
        let Value::Table(object) = frame.item(live, slot(pos)) else {
            return None;
        };
        frame.set_item(live, slot(pos), Value::Nil);
        (cell::place_of(frame, object) == Some(pos)).then_some(object)
    }

    fn put_live(&self, frame: &mut Frame, pos: Pos, object: Table) {
        let live = frame.table(self.live);
        frame.set_item(live, slot(pos), object);
        self.has_live.set(true);
    }

    pub fn follow_move(&self, frame: &mut Frame, from: Pos, to: Pos) {
        if let Some(object) = self.take_live(frame, from) {
            Coordinates::of(to).store(frame, object);
            self.put_live(frame, to, object);
        }
        if let Some(data) = self.data.close(frame, from) {
            self.data.set(frame, to, data);
        }
    }

    /// The hook can still read the box's data, which `stored` gives.
    pub fn follow_removal(
        &self,
        frame: &mut Frame,
        pos: Pos,
        stored: impl FnOnce() -> data::Table,
    ) {
        if let Some(object) = self.take_live(frame, pos) {
            let data = self.data.open(frame, pos, stored);
            frame.remove_metatable(object);
            frame.set(object, c"data", data);
        }
        self.data.close(frame, pos);
    }

    /// Whether the running hook has left nothing to be stored or forgotten.
    #[inline]
    pub fn is_settled(&self) -> bool {
        !self.has_live.get() && self.data.is_empty()
    }

    pub fn forget(&self, frame: &mut Frame) {
        if self.has_live.take() {
            let live = frame.table(self.live);
            frame.clear(live);
        }
        self.data.forget(frame);
    }
}

/// Moves what the running mod wrote in boxes' `data` into the game.
pub fn store_data(api: &Api, turn: &mut Turn, frame: &mut Frame) -> Result<()> {
    let sandbox = api.sandbox();
    let mod_id = sandbox.running_id();
    let open = &api.binding.boxes.data;
    for pos in open.keys() {
        let of_all_mods = turn.state.box_data.at(pos);
        let old = of_all_mods.table_at(mod_id);
        if let Some(new) = open.changed(sandbox, frame, pos, &old, "box.data")? {
            let changed = of_all_mods.with_table_at(mod_id, new);
            turn.state.box_data.set(pos, changed);
        }
    }
    Ok(())
}

pub fn open(api: &Rc<Api>, frame: &mut Frame) {
    let objects = &api.binding.boxes;
    for (metatable, is_strict) in [(objects.strict, true), (objects.lenient, false)] {
        let context = api.clone();
        let index = frame.new_function(move |frame| read(&context, frame));
        let context = api.clone();
        let new_index = frame.new_function(move |frame| write(&context, frame, is_strict));
        let metatable = frame.table(metatable);
        frame.set(metatable, c"__index", index);
        frame.set(metatable, c"__newindex", new_index);
        frame.set(metatable, api.sandbox().stand_ins.disguised, false);
    }
    let context = api.clone();
    let pairs = frame.new_function(move |frame| pairs(&context, frame));
    let strict = frame.table(objects.strict);
    frame.set(strict, c"__pairs", pairs);
}

/// Where the box that `object` stands for is.
fn locate(api: &Api, frame: &mut Frame, object: Table) -> Result<Pos> {
    let pos = cell::place_of(frame, object).ok_or("a box needs its x and y to have data")?;
    if !api.with_turn(|turn| Ok(turn.state.has_box(pos)))? {
        let advice = "game:box(x, y) gives a box that follows its moves";
        return Err(format!("the box has left {pos}, and its data with it; {advice}").into());
    }
    Ok(pos)
}

fn data_of<'f>(api: &Api, frame: &mut Frame<'f>, object: Table) -> Result<Table<'f>> {
    let pos = locate(api, frame, object)?;
    let of_all_mods = api.with_turn(|turn| Ok(turn.state.box_data.at(pos)))?;
    let stored = || of_all_mods.table_at(api.sandbox().running_id());
    Ok(api.binding.boxes.data.open(frame, pos, stored))
}

/// `__index`
fn read<'f>(api: &Api, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let object = checks::take_table(frame)?;
    if !frame.argument().is_text("data") {
        return Ok(Value::Nil);
    }
    Ok(data_of(api, frame, object)?.into())
}

/// `__newindex`
fn write<'f>(api: &Api, frame: &mut Frame<'f>, is_strict: bool) -> Result<Value<'f>> {
    let object = checks::take_table(frame)?;
    let name = checks::take_key(frame)?;
    let new = frame.argument();
    if name.is_text("data") && (is_strict || matches!(new, Value::Table(_))) {
        let pos = locate(api, frame, object)?;
        api.binding.boxes.data.assign(frame, pos, new, "box.data")?;
    } else if is_strict {
        let name = checks::describe(frame, name);
        return Err(format!("a box has no {name}; keep your own values in box.data").into());
    } else {
        frame.set(object, name, new);
    }
    Ok(Value::Nothing)
}

/// `__pairs`, through which `print` shows the whole box.
fn pairs<'f>(api: &Api, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let object = checks::take_table(frame)?;
    let fields = frame.new_table(0, 3);
    frame.for_each(object, |frame, key, value| frame.set(fields, key, value));
    if let Ok(data) = data_of(api, frame, object) {
        frame.set(fields, c"data", data);
    }
    api.sandbox().call(frame, c"pairs", &[&fields])
}
