//! Taking in what the store of another installation holds, without losing anything of this one's.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use super::atomic::write_atomically;
use super::{is_id, score_files, versioned};
use crate::engine::record::MAX_RECORD_BYTES;
use crate::platform::files;
use crate::text::{self, fingerprint};

/// Whether an entry of the data folder is worth taking along. Other things may share that folder.
pub fn is_stored_at_top(name: &str) -> bool {
    let is_json_of = |stem: &str| name.starts_with(stem) && name.ends_with(".json");
    name == "saves" || name == "replaced-levels.xsb" || is_json_of("window") || is_json_of("draft")
}

/// Takes files in the order of their paths, in which a record comes before what refers to it.
pub struct Arrival {
    root: PathBuf,
    /// The games that were here already with other steps, and the ids that the new copies have.
    renamed: BTreeMap<String, String>,
}

impl Arrival {
    pub fn at(root: &Path) -> Self {
        Self {
            root: root.to_owned(),
            renamed: BTreeMap::new(),
        }
    }

    /// `path` is from the top of the store. What no store holds is passed over.
    pub fn take(&mut self, path: &str, bytes: &[u8]) -> io::Result<()> {
        let place = self.root.join(path);
        match path.split('/').collect::<Vec<_>>()[..] {
            ["saves", _, name] => self.take_into_set(&place, name, bytes),
            [name] if name == "saves" || !is_stored_at_top(name) || holds(&place, bytes) => Ok(()),
            [_] if !files::exists(&place) => write_atomically(&place, bytes),
            // The editor takes in a draft of any number.
            [name] if name.starts_with("draft") => {
                let number = fingerprint(bytes) % 1_000_000 + 100;
                write_atomically(&self.root.join(format!("draft-{number}.json")), bytes)
            }
            ["replaced-levels.xsb"] => append(&place, bytes),
            _ => Ok(()),
        }
    }

    fn take_into_set(&mut self, place: &Path, name: &str, bytes: &[u8]) -> io::Result<()> {
        let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
        match (stem, extension) {
            ("scores", _) if name.ends_with(".json") => {
                add_scores(&place.with_file_name("scores.json"), bytes)
            }
            ("current", "") => {
                let id = text::decode_utf8(bytes);
                write_atomically(place, format!("{}\n", self.id_here(id.trim())).as_bytes())
            }
            (id, "json" | "sequel") if is_id(id) => {
                if extension == "json" && files::exists(place) && !holds(place, bytes) {
                    let other = format!("{id}-{:08x}", fingerprint(bytes) as u32);
                    self.renamed.insert(id.to_owned(), other);
                }
                let place = place.with_file_name(format!("{}.{extension}", self.id_here(id)));
                if files::exists(&place) {
                    return Ok(());
                }
                write_atomically(&place, bytes)
            }
            _ => Ok(()),
        }
    }

    fn id_here<'a>(&'a self, id: &'a str) -> &'a str {
        self.renamed.get(id).map_or(id, String::as_str)
    }
}

fn holds(place: &Path, bytes: &[u8]) -> bool {
    text::read_bytes_within(place, MAX_RECORD_BYTES).is_ok_and(|present| present == bytes)
}

/// All of a rule set's files of scores count, and the next result merges them.
fn add_scores(first: &Path, bytes: &[u8]) -> io::Result<()> {
    let _lock = score_files::lock(first)?;
    if versioned::with_substitutes(first)
        .iter()
        .any(|it| holds(it, bytes))
    {
        return Ok(());
    }
    write_atomically(&versioned::free_name(first), bytes)
}

fn append(place: &Path, bytes: &[u8]) -> io::Result<()> {
    let present = text::read_bytes(place)?;
    if memchr::memmem::find(&present, bytes).is_some() {
        return Ok(());
    }
    write_atomically(place, &[&present, &b"\n"[..], bytes].concat())
}
