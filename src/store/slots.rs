//! Files of which each window has one to itself: `draft.json`, then `draft-2.json` and so on.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use super::atomic::write_atomically;
use super::saver::Saver;
use super::versioned::{self, Found, Versioned};
use crate::platform::files::{self, Lock};

pub(super) struct Slots {
    folder: PathBuf,
    /// This window's, by their stems.
    held: RefCell<HashMap<&'static str, Slot>>,
}

/// A window's hold on one of the files.
struct Slot {
    number: u32,
    /// `None` where no lock can be made. Nothing can be saved there either, and the saver reports that.
    _lock: Option<Lock>,
}

pub trait PerWindow: Versioned + Clone {
    /// The first file's name, without `.json`.
    const STEM: &str;

    /// Everything in both, with `self` in front.
    fn merged(self, other: Self) -> Self;
}

fn file_name(stem: &str, number: u32) -> String {
    match number {
        1 => format!("{stem}.json"),
        _ => format!("{stem}-{number}.json"),
    }
}

fn number_in(stem: &str, file_name: &str) -> Option<u32> {
    // A damaged file's substitute has a second dot.
    let name = file_name.strip_suffix(".json")?.split('.').next()?;
    match name.strip_prefix(stem)? {
        "" => Some(1),
        suffix => suffix.strip_prefix('-')?.parse().ok(),
    }
}

impl Slots {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self {
            folder,
            held: RefCell::default(),
        }
    }

    /// `find` reads the file of a name.
    pub fn gather<T: PerWindow>(&self, saver: &Saver, find: impl Fn(&str) -> Found<T>) -> Found<T> {
        let mut slots = self.held.borrow_mut();
        let is_new = !slots.contains_key(T::STEM);
        let slot = slots
            .entry(T::STEM)
            .or_insert_with(|| self.first_free_slot(T::STEM));
        let mut own = find(&file_name(T::STEM, slot.number));
        // What is queued would be written over what is taken in.
        if saver.pending(&own.path).is_some() {
            return own;
        }
        let mut newest = files::changed_at(&own.path);
        for other in self.abandoned_slots(T::STEM, slot.number) {
            let left = find(&file_name(T::STEM, other.number));
            let Some(changed_at) = files::changed_at(&left.path) else {
                continue;
            };
            // A window that has just opened goes on with what was worked on last.
            own.value = if is_new && Some(changed_at) > newest {
                newest = Some(changed_at);
                left.value.merged(own.value)
            } else {
                own.value.merged(left.value)
            };
            move_into(&own, &left.path);
        }
        own
    }

    fn first_free_slot(&self, stem: &str) -> Slot {
        let mut number = 1;
        loop {
            if let Some(slot) = self.take_slot(stem, number) {
                return slot;
            }
            number += 1;
        }
    }

    fn abandoned_slots(&self, stem: &str, own: u32) -> Vec<Slot> {
        let numbers: BTreeSet<u32> = files::entries(&self.folder)
            .filter_map(|path| number_in(stem, path.file_name()?.to_str()?))
            .filter(|&number| number != own)
            .collect();
        numbers
            .into_iter()
            .filter_map(|number| self.take_slot(stem, number))
            .collect()
    }

    /// `None` while another window has it.
    fn take_slot(&self, stem: &str, number: u32) -> Option<Slot> {
        let path = self
            .folder
            .join(file_name(stem, number))
            .with_extension("lock");
        let lock = Lock::at(&path).ok();
        let is_free = lock.as_ref().is_none_or(Lock::try_take);
        is_free.then_some(Slot {
            number,
            _lock: lock,
        })
    }
}

/// The file at `left` goes only once `own`, which has its content, is on disk.
fn move_into<T: Versioned>(own: &Found<T>, left: &Path) {
    let written =
        versioned::to_bytes(&own.value).and_then(|bytes| write_atomically(&own.path, &bytes));
    if written.is_ok() {
        // A file that stays behind is taken in again.
        let _ = files::remove(left);
    }
}
