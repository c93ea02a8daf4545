//! Small JSON files that say what they are. One that is damaged or newer is never overwritten.

use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use crate::platform::files;
use crate::text::read_text;

pub trait Versioned: Serialize + DeserializeOwned + Default {
    const FORMAT: &str;
    const VERSION: u64;
}

pub struct Found<T> {
    pub value: T,
    /// Where to write it back: `scores.json`, or `scores.2.json` and so on when that must be left alone.
    pub path: PathBuf,
    pub warnings: Vec<String>,
}

pub fn find<T: Versioned>(first: &Path) -> Found<T> {
    let (mut path, mut warnings) = (first.to_owned(), Vec::new());
    while files::exists(&path) {
        match read(&path) {
            Ok(value) => {
                return Found {
                    value,
                    path,
                    warnings,
                };
            }
            Err(why) => warnings.push(format!(
                "{} was left as it is, because {why}",
                path.display()
            )),
        }
        path = first.with_extension(format!("{}.json", warnings.len() + 1));
    }
    Found {
        value: T::default(),
        path,
        warnings,
    }
}

fn read<T: Versioned>(path: &Path) -> Result<T, String> {
    let damaged = |error: serde_json::Error| format!("it is damaged: {error}");
    let json: Json =
        serde_json::from_str(&read_text(path).map_err(|it| it.to_string())?).map_err(damaged)?;
    match json["version"].as_u64() {
        _ if json["format"] != T::FORMAT => Err(format!("its format is not `{}`", T::FORMAT)),
        Some(newer) if newer > T::VERSION => {
            Err(format!("it is from a newer Tilewright (version {newer})"))
        }
        _ => serde_json::from_value(json).map_err(damaged),
    }
}

pub fn to_bytes<T: Versioned>(value: &T) -> io::Result<Vec<u8>> {
    let mut json = json!({ "format": T::FORMAT, "version": T::VERSION });
    if let Json::Object(fields) = serde_json::to_value(value)? {
        fields
            .into_iter()
            .for_each(|(key, value)| json[key] = value);
    }
    Ok(format!("{json}\n").into_bytes())
}
