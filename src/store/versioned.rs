//! Small JSON files that say what they are. One that is damaged or newer is never overwritten: a file
//! with the next free number, such as `scores.2.json`, takes its place.

use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use crate::platform::files;
use crate::text::{decode_utf8, read_bytes};

pub trait Versioned: Serialize + DeserializeOwned + Default {
    const FORMAT: &str;
    const VERSION: u64;
}

pub struct Found<T> {
    pub value: T,
    /// Where to write it back.
    pub path: PathBuf,
    /// About files that cannot be used. They stop once another file has taken their place.
    pub warnings: Vec<String>,
}

/// It reads on from the file's name.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unusable {
    #[error("is damaged ({why})")]
    Damaged { why: String, text: String },
    #[error("is from a newer Tilewright (version {0})")]
    Newer(u64),
    #[error("is out of reach ({0})")]
    Unreadable(io::Error),
}

impl Unusable {
    fn warning(&self, path: &Path, substitute: &Path) -> String {
        let advice = match self {
            Self::Damaged { .. } => "You can delete it",
            Self::Newer(_) => "Update Tilewright to use it",
            Self::Unreadable(_) => "Check its permissions",
        };
        let substitute = substitute.file_name().unwrap_or_default().display();
        format!(
            "{} {self}. It was left as it is, and {substitute} takes its place. {advice}.",
            path.display()
        )
    }
}

/// The first of `first` and its substitutes that can be read.
pub fn find<T: Versioned>(first: &Path) -> Found<T> {
    let mut unusable = Vec::new();
    for path in with_substitutes(first) {
        match read(&path) {
            Ok(value) => {
                return Found {
                    value,
                    path,
                    warnings: Vec::new(),
                };
            }
            Err(why) => unusable.push((path, why)),
        }
    }
    let substitute = free_name(first);
    let warnings = unusable
        .iter()
        .map(|(path, why)| why.warning(path, &substitute));
    Found {
        value: T::default(),
        warnings: warnings.collect(),
        path: substitute,
    }
}

fn numbered(first: &Path, number: u32) -> PathBuf {
    match number {
        1 => first.to_owned(),
        _ => first.with_extension(format!("{number}.json")),
    }
}

/// `first`, or else the first name of a substitute that no file has.
pub(super) fn free_name(first: &Path) -> PathBuf {
    let mut number = 1;
    while files::exists(&numbered(first, number)) {
        number += 1;
    }
    numbered(first, number)
}

/// Those that exist, in order. Any of them may have been deleted, so the folder is searched.
pub(super) fn with_substitutes(first: &Path) -> Vec<PathBuf> {
    let number_of = |path: PathBuf| {
        let stem = Path::new(path.file_stem()?);
        let number = match stem.extension() {
            Some(digits) => digits.to_str()?.parse().ok()?,
            None => 1,
        };
        (path == numbered(first, number)).then_some(number)
    };
    let entries = first.parent().into_iter().flat_map(files::entries);
    let mut numbers: Vec<u32> = entries.filter_map(number_of).collect();
    numbers.sort_unstable();
    let paths = numbers.into_iter().map(|number| numbered(first, number));
    paths.collect()
}

pub(super) fn read<T: Versioned>(path: &Path) -> Result<T, Unusable> {
    let text = decode_utf8(&read_bytes(path).map_err(Unusable::Unreadable)?);
    let damaged = |why: String| Unusable::Damaged {
        why,
        text: text.clone(),
    };
    let json: Json = serde_json::from_str(&text).map_err(|error| damaged(error.to_string()))?;
    if json["format"] != T::FORMAT {
        return Err(damaged(format!("its format is not `{}`", T::FORMAT)));
    }
    if let Some(version) = json["version"].as_u64()
        && version > T::VERSION
    {
        return Err(Unusable::Newer(version));
    }
    serde_json::from_value(json).map_err(|error| damaged(error.to_string()))
}

pub fn to_bytes<T: Versioned>(value: &T) -> io::Result<Vec<u8>> {
    let mut json = json!({ "format": T::FORMAT, "version": T::VERSION });
    if let Json::Object(fields) = serde_json::to_value(value)? {
        for (key, field) in fields {
            json[key] = field;
        }
    }
    Ok(format!("{json}\n").into_bytes())
}
