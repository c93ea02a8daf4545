//! The Lua that a game gets of its mods.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::catalog::{Catalog, Mod};
use crate::engine::Failure;
use crate::engine::record::{Script, Setting};

/// The scripts of mods of one game.
pub fn scripts(
    catalog: &Catalog,
    mods: &[&Mod],
    settings_of: impl Fn(&Mod) -> BTreeMap<String, Setting>,
) -> Result<Vec<Script>, Failure> {
    let mut scripts = Vec::new();
    for it in mods {
        let mut script = catalog.script(it, settings_of(it))?;
        for path in it.modules() {
            let code = it
                .read_module(&path)
                .map_err(|why| Failure::in_mod(&it.id, why))?;
            Arc::make_mut(&mut script.files).extend(code.map(|code| (path, code)));
        }
        scripts.push(script);
    }
    Ok(scripts)
}
