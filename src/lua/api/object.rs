//! The form of the host's objects: an empty table, and a metatable that mods cannot reach.

use crate::lua::data::LOCKED;
use crate::lua::vm::{Frame, Function, Pushable, Table, TableRef, Value};

/// Fills `metatable`. `fields` are the keys that `pairs` and `print` show.
pub fn new_object(
    frame: &mut Frame,
    metatable: TableRef,
    index: impl Pushable,
    new_index: Function,
    mut fields: Vec<&'static str>,
) {
    fields.sort_unstable();
    let list_fields = frame.new_function(move |frame| {
        Ok(frame
            .new_list(fields.iter(), |_, name| Value::Text(name.as_bytes()))
            .into())
    });
    let metatable = frame.table(metatable);
    frame.set(metatable, c"__index", index);
    frame.set(metatable, c"__newindex", new_index);
    frame.set(metatable, c"__metatable", LOCKED);
    frame.set(metatable, c"fields", list_fields);
}

/// Makes `object` read from `known`, which costs no call, and ask `missing` for the rest.
pub(super) fn furnish(
    frame: &mut Frame,
    object: TableRef,
    known: Table,
    missing: Function,
    new_index: Function,
    fields: Vec<&'static str>,
) {
    let fallback = frame.keep_new_table();
    frame.set_metatable(known, fallback);
    let fallback = frame.table(fallback);
    frame.set(fallback, c"__index", missing);

    let metatable = frame.keep_new_table();
    new_object(frame, metatable, known, new_index, fields);
    let object = frame.table(object);
    frame.set_metatable(object, metatable);
}
