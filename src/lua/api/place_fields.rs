//! Gives a plain `{ x =, y = }` more fields, through a metatable that the mod does not see.

use std::rc::Rc;

use super::binding::{ApiContext, Binding};
use crate::lua::vm::{Frame, Result, TableRef, Value};

type Metamethod<B> = for<'f> fn(&ApiContext<B>, &mut Frame<'f>) -> Result<Value<'f>>;
type Writer<B> = for<'f> fn(&ApiContext<B>, &mut Frame<'f>, bool) -> Result<Value<'f>>;

pub struct PlaceFields<B: Binding> {
    pub read: Metamethod<B>,
    /// Its last argument says whether the place is strict, and so takes no fields of the mod's own.
    pub write: Writer<B>,
    /// Only a strict place lists the added fields.
    pub pairs: Metamethod<B>,
}

impl<B: Binding> PlaceFields<B> {
    pub fn install(
        self,
        context: &Rc<ApiContext<B>>,
        frame: &mut Frame,
        strict: TableRef,
        lenient: TableRef,
    ) {
        let Self { read, write, pairs } = self;
        for (metatable, is_strict) in [(strict, true), (lenient, false)] {
            let api = context.clone();
            let index = frame.new_function(move |frame| read(&api, frame));
            let api = context.clone();
            let new_index = frame.new_function(move |frame| write(&api, frame, is_strict));
            let metatable = frame.table(metatable);
            frame.set(metatable, c"__index", index);
            frame.set(metatable, c"__newindex", new_index);
            frame.set(metatable, context.sandbox().stand_ins.disguised, false);
        }
        let api = context.clone();
        let pairs = frame.new_function(move |frame| pairs(&api, frame));
        let strict = frame.table(strict);
        frame.set(strict, c"__pairs", pairs);
    }
}
