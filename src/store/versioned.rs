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
    let mut found = Found {
        value: T::default(),
        path: first.to_owned(),
        warnings: Vec::new(),
    };
    while files::exists(&found.path) {
        match read(&found.path) {
            Ok(value) => return Found { value, ..found },
            Err(why) => {
                let name = found.path.display();
                found
                    .warnings
                    .push(format!("{name} was left as it is, because {why}"));
            }
        }
        found.path = first.with_extension(format!("{}.json", found.warnings.len() + 1));
    }
    found
}

fn read<T: Versioned>(path: &Path) -> Result<T, String> {
    let damaged = |error: serde_json::Error| format!("it is damaged: {error}");
    let text = read_text(path).map_err(|error| error.to_string())?;
    let json: Json = serde_json::from_str(&text).map_err(damaged)?;
    if json["format"] != T::FORMAT {
        return Err(format!("its format is not `{}`", T::FORMAT));
    }
    if let Some(version) = json["version"].as_u64()
        && version > T::VERSION
    {
        return Err(format!("it is from a newer Tilewright (version {version})"));
    }
    serde_json::from_value(json).map_err(damaged)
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
