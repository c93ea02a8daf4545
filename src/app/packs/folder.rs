//! Reads a folder of level files as one pack.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::catalog::files::{file_name, file_stem, has_extension, is_visible};
use crate::games::Symbols;
use crate::games::sokoban::pack::{FolderPack, Pack};
use crate::platform::files;
use crate::text::{self, MAX_FILE_BYTES};

const MAX_FILES: usize = 20_000;
/// A file with such a name holds a level even if none can be read. Others may be a README or a picture.
const LEVEL_EXTENSIONS: [&str; 3] = ["xsb", "sok", "slc"];
/// A larger file of another name is not worth searching for levels.
const MAX_OTHER_BYTES: u64 = 1 << 20;

/// Whether the file holds the moves for the level in the file of the same stem.
pub fn is_solution(path: &Path) -> bool {
    has_extension(path, "sol")
}

pub fn is_level_file(path: &Path) -> bool {
    LEVEL_EXTENSIONS
        .into_iter()
        .any(|extension| has_extension(path, extension))
}

/// The pack has no levels if the folder has none.
pub fn read(folder: &Path, symbols: &Symbols) -> Result<Pack, String> {
    let read_file = |path: &Path| text::read_bytes(path).map_err(|error| error.to_string());
    let whole_path = files::real_path(folder).unwrap_or_else(|_| folder.to_owned());
    let pack = join(files_to_read(folder)?, read_file, symbols)?;
    Ok(pack.finish(file_name(&whole_path)))
}

/// The levels in the files at `paths`, in that order.
pub fn join(
    paths: Vec<PathBuf>,
    read_file: impl Fn(&Path) -> Result<Vec<u8>, String>,
    symbols: &Symbols,
) -> Result<FolderPack, String> {
    let (solutions, candidates): (Vec<_>, Vec<_>) =
        paths.into_iter().partition(|path| is_solution(path));
    let solutions: HashMap<String, PathBuf> = solutions
        .into_iter()
        .map(|path| (file_stem(&path), path))
        .collect();
    let mut pack = FolderPack::new(symbols);
    for path in candidates {
        let added = read_file(&path).and_then(|bytes| add_file(&mut pack, &path, &bytes));
        pack.check_limits()?;
        match added {
            Ok(1) => {
                let solution = solutions.get(&file_stem(&path));
                // A level is as good without its par.
                if let Some(bytes) = solution.and_then(|path| read_file(path).ok()) {
                    pack.add_solution(&bytes)?;
                }
            }
            Err(why) if is_level_file(&path) => pack.add_broken(&file_stem(&path), why),
            _ => {}
        }
    }
    Ok(pack)
}

/// Returns how many levels it has.
fn add_file(pack: &mut FolderPack, path: &Path, bytes: &[u8]) -> Result<usize, String> {
    pack.add_file(&name_of(path), bytes)
        .map_err(|why| format!("cannot read {}: {why}", file_name(path)))
}

/// `screen.12` keeps the number that stands where an extension would.
fn name_of(path: &Path) -> String {
    let extension = path.extension().and_then(|it| it.to_str());
    if extension.is_some_and(|it| it.parse::<u32>().is_ok()) {
        file_name(path)
    } else {
        file_stem(path)
    }
}

fn files_to_read(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let mut paths: Vec<PathBuf> = files::entries(folder).take(MAX_FILES + 1).collect();
    if paths.len() > MAX_FILES {
        return Err("it holds more than the limit of 20,000 files".into());
    }
    paths.retain(|path| {
        let is_worth_reading = |size| is_level_file(path) || size <= MAX_OTHER_BYTES;
        is_visible(path) && files::size(path).is_some_and(is_worth_reading)
    });
    let bytes: u64 = paths.iter().filter_map(|path| files::size(path)).sum();
    if bytes > MAX_FILE_BYTES {
        return Err("its files add up to more than the limit of 64 MB".into());
    }
    sort_naturally(&mut paths);
    Ok(paths)
}

/// A run of digits or of other characters in a name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum NamePart {
    Number(u128),
    Text(Vec<u8>),
}

/// As people count: `2` comes before `10`, and case makes no difference.
pub fn sort_naturally(paths: &mut [PathBuf]) {
    paths.sort_by_cached_key(|path| (parts_of(&name_of(path).to_lowercase()), path.clone()));
}

fn parts_of(name: &str) -> Vec<NamePart> {
    let runs = name
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| match String::from_utf8_lossy(run).parse() {
        Ok(number) => NamePart::Number(number),
        Err(_) => NamePart::Text(run.to_vec()),
    })
    .collect()
}
