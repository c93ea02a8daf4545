//! The files that `require` can reach: a script's own and, in a rehearsal, those of the installed mod.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::engine::record::Script;
use crate::text::MAX_FILE_BYTES;

/// The Lua files of an installed mod.
pub trait ModuleSource {
    /// `None` when there is no such file.
    fn read(&self, path: &str) -> Result<Option<String>, String>;

    fn paths(&self) -> &[String];
}

/// One mod's files.
pub struct Modules {
    known: RefCell<Arc<BTreeMap<String, String>>>,
    source: RefCell<Option<Box<dyn ModuleSource>>>,
}

impl Modules {
    pub fn of(script: &Script) -> Self {
        Self {
            known: RefCell::new(script.files.clone()),
            source: RefCell::default(),
        }
    }

    pub fn draw_on(&self, source: Box<dyn ModuleSource>) {
        self.source.replace(Some(source));
    }

    /// The script's files, and those that have been fetched since.
    pub fn known(&self) -> Arc<BTreeMap<String, String>> {
        self.known.borrow().clone()
    }

    /// Makes a file known if it can. Returns whether there is one.
    pub(super) fn fetch(&self, path: &str) -> Result<bool, String> {
        let mut known = self.known.borrow_mut();
        if known.contains_key(path) {
            return Ok(true);
        }
        let Some(source) = &*self.source.borrow() else {
            return Ok(false);
        };
        let Some(code) = source.read(path)? else {
            return Ok(false);
        };
        let size = code.len() + known.values().map(String::len).sum::<usize>();
        if size as u64 > MAX_FILE_BYTES {
            return Err("the mod's Lua files are larger than the limit of 64 MB".into());
        }
        Arc::make_mut(&mut known).insert(path.to_owned(), code);
        Ok(true)
    }

    /// Every file that could be required.
    pub(super) fn paths(&self) -> Vec<String> {
        match &*self.source.borrow() {
            Some(source) => source.paths().to_vec(),
            None => self.known.borrow().keys().cloned().collect(),
        }
    }
}
