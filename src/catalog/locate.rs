//! Finds the mods in a file, a folder or a zip, however downloading and unpacking have wrapped them.

use std::path::Path;
use std::sync::Arc;

use super::archive::{Archive, Limits};
use super::files::{Files, INIT, MANIFEST, visible_entries};
use super::installed::{Mod, Origin};
use super::names::{file_name, file_stem, has_extension, is_code, is_visible};
use crate::platform::files;
use crate::text::clip;

/// A repository's zip wraps a mod's folder in one folder, and unpacking it can add another.
const MAX_WRAPPERS: usize = 3;
/// A folder of such a name takes the name of what holds it.
const NAMELESS: [&str; 4] = ["src", "mod", "lua", "main"];

/// A mod's files, and the name of their folder or file.
struct Candidate {
    name: String,
    files: Files,
}

/// Whether `path` is a folder's main file.
pub fn is_init(path: &Path) -> bool {
    path.ends_with(INIT)
}

/// The mod that a user means by a path, if anything is there. A folder's `init.lua` stands for the folder.
pub fn mod_at(path: &Path) -> Option<Mod> {
    let origin = Origin::Path;
    let mut path = std::path::absolute(path).ok()?;
    let names_init = is_init(&path) && !files::is_folder(&path);
    if names_init {
        path.pop();
    }
    if path.ends_with("..") {
        path = files::real_path(&path).ok()?;
    }
    if !files::is_taken(&path) {
        return None;
    }
    if names_init {
        return Some(plain_mod(&path, origin));
    }
    let mut mods = wrapped_mods(&path, origin);
    if mods.len() < 2 {
        return Some(mods.pop().unwrap_or_else(|| plain_mod(&path, origin)));
    }
    let ids: Vec<&str> = mods.iter().map(|it| it.id.as_str()).collect();
    let why = format!(
        "it holds several mods ({}); put it in your mods folder, and choose among them by name",
        clip(&ids.join(", "), 200)
    );
    Some(broken_mod(&path, origin, why))
}

/// The mods in a mods folder. Of two with one id, the one that should hide the other comes later.
pub(super) fn mods_in(folder: &Path, origin: Origin) -> Vec<Mod> {
    let mut zipped = Vec::new();
    let mut nested = Vec::new();
    let mut plain = Vec::new();
    for path in visible_entries(folder) {
        let Ok(path) = std::path::absolute(path) else {
            continue;
        };
        let wrapped = wrapped_mods(&path, origin);
        if is_zip(&path) {
            zipped.extend(wrapped);
        } else if !wrapped.is_empty() {
            nested.extend(wrapped);
        } else if looks_like_mod(&path) {
            plain.push(plain_mod(&path, origin));
        }
    }
    zipped.into_iter().chain(nested).chain(plain).collect()
}

fn is_zip(path: &Path) -> bool {
    has_extension(path, "zip") && files::is_file(path)
}

/// Whether an entry of a mods folder is meant as a mod, even one that lacks its `init.lua`.
fn looks_like_mod(path: &Path) -> bool {
    let is_part_of_mod = |inner: &Path| is_code(inner) || inner.ends_with(MANIFEST);
    is_code(path)
        || files::is_link(path) && !files::exists(path) && path.extension().is_none()
        || visible_entries(path).iter().any(|it| is_part_of_mod(it))
}

/// The mod that is the folder or the Lua file `path` itself.
fn plain_mod(path: &Path, origin: Origin) -> Mod {
    if files::is_folder(path) {
        Mod::new(file_name(path), origin, Files::Folder(path.to_owned()))
    } else {
        Mod::new(file_stem(path), origin, Files::Single(path.to_owned()))
    }
}

fn broken_mod(path: &Path, origin: Origin, why: String) -> Mod {
    let id = without_download_suffix(&file_stem(path)).to_owned();
    Mod::broken(id, origin, Files::Single(path.to_owned()), why)
}

/// The mods in a zip, or further down in a folder that is no mod itself.
fn wrapped_mods(path: &Path, origin: Origin) -> Vec<Mod> {
    let folder = Files::Folder(path.to_owned());
    let mut candidates = if is_zip(path) {
        match search_zip(path) {
            Ok(candidates) => candidates,
            Err(why) => return vec![broken_mod(path, origin, why)],
        }
    } else if folder.has(INIT) {
        Vec::new()
    } else {
        search(&file_name(path), folder, MAX_WRAPPERS)
    };
    // Among several, such a suffix may be what tells them apart.
    if let [only] = &mut candidates[..] {
        only.name = without_download_suffix(&only.name).to_owned();
    }
    let to_mod = |candidate: Candidate| Mod {
        found_at: Some(path.to_owned()),
        ..Mod::new(candidate.name, origin, candidate.files)
    };
    candidates.into_iter().map(to_mod).collect()
}

fn search_zip(path: &Path) -> Result<Vec<Candidate>, String> {
    let top = Files::ZippedFolder(
        Arc::new(Archive::open(path, Limits::OF_MOD)?),
        String::new(),
    );
    let candidates = search(&file_stem(path), top, MAX_WRAPPERS);
    if candidates.is_empty() {
        return Err(format!(
            "{} has no {INIT}, at its top or one folder down",
            file_name(path)
        ));
    }
    Ok(candidates)
}

/// The folder itself, or else the mods one folder down, or else those in the only folder that it holds.
fn search(name: &str, folder: Files, wrappers: usize) -> Vec<Candidate> {
    if folder.has(INIT) {
        return vec![Candidate {
            name: name.to_owned(),
            files: folder,
        }];
    }
    if wrappers == 0 || folder.has(MANIFEST) {
        return Vec::new();
    }
    let mut inner = Vec::new();
    let mut code = Vec::new();
    for entry in folder.entries() {
        if let Some(files) = folder.subfolder(&entry) {
            let name = own_name_or(&entry, name);
            inner.push(Candidate { name, files });
        } else if is_code(Path::new(&entry)) {
            code.push(entry);
        }
    }
    if inner.iter().any(|it| it.files.has(INIT)) {
        inner.retain(|it| it.files.has(INIT));
        return inner;
    }
    if let Some(single) = single_file(name, &folder, &code) {
        return vec![single];
    }
    match inner.pop() {
        Some(only) if inner.is_empty() => search(&only.name, only.files, wrappers - 1),
        _ => Vec::new(),
    }
}

/// The Lua file among `code` that is named after its folder, or the only one in a zip's folder.
fn single_file(name: &str, folder: &Files, code: &[String]) -> Option<Candidate> {
    let stem = |file: &str| file_stem(Path::new(file));
    let is_namesake =
        |file: &&String| stem(file).eq_ignore_ascii_case(without_download_suffix(name));
    let file = match code {
        [only] if matches!(folder, Files::ZippedFolder(..)) => only,
        _ => code.iter().find(is_namesake)?,
    };
    Some(Candidate {
        name: own_name_or(&stem(file), name),
        files: folder.single(file)?,
    })
}

fn own_name_or(own: &str, holder: &str) -> String {
    let name = if NAMELESS.contains(&own) { holder } else { own };
    name.to_owned()
}

/// Without the branch, version or commit that a code host adds, or the ` (1)` of a second download.
fn without_download_suffix(name: &str) -> &str {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let name = match name.strip_suffix(')').and_then(|it| it.rsplit_once('(')) {
        Some((first, copy)) if is_number(copy) && !first.trim().is_empty() => first.trim_end(),
        _ => name,
    };
    let Some((first, suffix)) = name.rsplit_once('-') else {
        return name;
    };
    // A bare number may well be part of the name.
    let is_version = (suffix.starts_with('v') || suffix.contains('.'))
        && suffix.trim_start_matches('v').split('.').all(is_number);
    let is_commit = suffix.len() == 40 && suffix.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_added = is_version || is_commit || matches!(suffix, "main" | "master");
    if is_added && is_visible(Path::new(first)) {
        first
    } else {
        name
    }
}

#[cfg(test)]
mod tests {
    use super::without_download_suffix;

    #[test]
    fn only_what_a_download_adds_is_taken_off_a_name() {
        for name in [
            "gold-main",
            "gold-master (2)",
            "gold-1.2.0",
            "gold-v3",
            "gold(1)",
        ] {
            assert_eq!(without_download_suffix(name), "gold");
        }
        for name in ["gold-rush", "to-512", "-main", "(1)", "gold-v", "..-main"] {
            assert_eq!(without_download_suffix(name), name);
        }
    }
}
