//! Furnishes a new VM.

use std::ffi::CStr;
use std::rc::Rc;

use super::context::Sandbox;
use super::modules::Modules;
use super::{format, library, loader, next, random, warnings, work};
use crate::engine::record::Script;
use crate::lua::data::{LOCKED, StandIns};
use crate::lua::log::Log;
use crate::lua::vm::{Frame, Result, Table, Vm};

/// The host's Lua, in the order in which it runs. Each name starts with `failure::HOST_CHUNK`.
const CHUNKS: [(&CStr, &str); 11] = [
    (c"=[host/values]", include_str!("values.lua")),
    (c"=[host/order]", include_str!("order.lua")),
    (c"=[host/next]", include_str!("next.lua")),
    (c"=[host/library]", include_str!("library.lua")),
    (c"=[host/seals]", include_str!("seals.lua")),
    (c"=[host/tables]", include_str!("tables.lua")),
    (c"=[host/guard]", include_str!("guard.lua")),
    (c"=[host/calls]", include_str!("calls.lua")),
    (c"=[host/placeholders]", include_str!("placeholders.lua")),
    (c"=[host/mods]", include_str!("mods.lua")),
    (c"=[host/console]", include_str!("console.lua")),
];

pub fn open(vm: &Vm, scripts: &[Script], log: &Log) -> Result<Rc<Sandbox>> {
    vm.enter(|frame| {
        let sandbox = Rc::new(Sandbox {
            scripts: scripts.to_vec(),
            modules: scripts.iter().map(Modules::of).collect(),
            log: log.clone(),
            budget: vm.budget().clone(),
            stand_ins: StandIns::new(frame),
            directions: Default::default(),
            functions: Default::default(),
            actions: Default::default(),
            running: Default::default(),
            random: Default::default(),
            is_heard: Default::default(),
            is_untidy: Default::default(),
            counter_reads: Default::default(),
            draws: Default::default(),
            seen_doubts: Default::default(),
            host: frame.keep_new_table(),
        });
        let native = natives(frame, &sandbox);
        for (name, source) in CHUNKS {
            let chunk = frame.compile(source.as_bytes(), name, None)?;
            let [] = frame.call(chunk, &[&native, &sandbox.host])?;
        }
        Ok(sandbox)
    })
}

fn natives<'f>(frame: &mut Frame<'f>, sandbox: &Rc<Sandbox>) -> Table<'f> {
    let native = frame.new_table(0, 0);
    let lists = [
        format::NATIVES,
        library::NATIVES,
        loader::NATIVES,
        next::NATIVES,
        random::NATIVES,
        warnings::NATIVES,
        work::NATIVES,
    ];
    for &(name, body) in lists.into_iter().flatten() {
        let sandbox = sandbox.clone();
        let function = frame.new_function(move |frame| body(&sandbox, frame));
        frame.set(native, name, function);
    }
    let stand_ins = &sandbox.stand_ins;
    frame.set(native, c"LOCKED", LOCKED);
    frame.set(native, c"NO_ORDER", next::NO_ORDER);
    frame.set(native, c"DISGUISED", stand_ins.disguised);
    frame.set(native, c"VIEWED", stand_ins.viewed);
    let strong_metatables = frame.keep_strong_metatables();
    frame.set(native, c"strong_metatables", strong_metatables);
    frame.set(native, c"shadows", stand_ins.shadows);
    frame.set(native, c"own_metatables", stand_ins.own_metatables);
    frame.set(native, c"touched", stand_ins.touched);
    frame.set(native, c"root_metatable", stand_ins.root_metatable);
    native
}
