//! Advice for a `look` that wants to know where its tile is.

use std::cell::Cell;
use std::rc::Rc;

use crate::engine::Severity;
use crate::lua::sandbox::Sandbox;
use crate::lua::vm::{Error, Frame, Table, TableRef, Value};

const NO_PLACE: &str = "look sees only a tile's value, kind and data, not its x and y, because its answers are \
                        cached; put what it needs in tile.data, in a hook such as after_move";

/// Notices when `look` asks where its tile is, which gives nil.
pub struct PlaceWatch {
    metatable: TableRef,
    was_asked: Rc<Cell<bool>>,
}

impl PlaceWatch {
    pub fn new(frame: &mut Frame, sandbox: Rc<Sandbox>) -> Self {
        let was_asked = Rc::new(Cell::new(false));
        let flag = was_asked.clone();
        let index = frame.new_function(move |frame| {
            if let Value::Text(b"x" | b"y") = frame.last_argument() {
                flag.set(true);
                sandbox.warn(frame, Severity::Doubt, NO_PLACE);
            }
            Ok(Value::Nil)
        });
        let metatable = frame.new_table(0, 1);
        frame.set(metatable, c"__index", index);
        Self {
            metatable: frame.keep_table(metatable),
            was_asked,
        }
    }

    /// `fields` are those of the tile that the hook is about to get.
    pub fn watch(&self, frame: &mut Frame, fields: Table) {
        self.was_asked.set(false);
        frame.set_metatable(fields, self.metatable);
    }

    /// Adds the likely cause to the error of a hook that has asked.
    pub fn explain(&self, error: Error) -> Error {
        if self.was_asked.get() && error.message().contains("nil") {
            error.with_advice(NO_PLACE)
        } else {
            error
        }
    }
}
