//! `box.data`: reading it, assigning it and storing it in the game.

use std::rc::Rc;

use super::context::Api;
use crate::board::Pos;
use crate::games::sokoban::Turn;
use crate::lua::api::{PlaceFields, cell};
use crate::lua::checks;
use crate::lua::vm::{Frame, Result, Table, Value};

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
    let fields = PlaceFields { read, write, pairs };
    fields.install(api, frame, objects.strict, objects.lenient);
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
