//! Where on disk an edit can change the game.

use std::collections::BTreeSet;
use std::path::{self, Component, Path, PathBuf};

use super::workspace::Workspace;
use crate::catalog::files::{file_name, is_visible, walk};
use crate::platform::files::{self, MAX_LINKS};

/// No path here passes through a link.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WatchList {
    /// Files, links and folders on the way to what the game reads. They need not exist.
    entries: BTreeSet<PathBuf>,
    /// Folders in which any visible file may be read.
    open_folders: BTreeSet<PathBuf>,
    /// The folders that hear of a change to an entry.
    holders: BTreeSet<PathBuf>,
}

impl WatchList {
    /// It holds until one of the changes that it waits for.
    pub fn of(workspace: &Workspace) -> Self {
        let mut list = Self::default();
        if let Some(file) = &workspace.paths.config_file {
            list.add_way_to(file);
        }
        for place in &workspace.places() {
            list.add_with_contents(place);
        }
        list
    }

    /// The folders to watch, each without its subfolders.
    pub fn folders(&self) -> impl Iterator<Item = &PathBuf> {
        self.holders.union(&self.open_folders)
    }

    /// Whether a change to `path`, which is in one of the folders, calls for a reload.
    pub fn covers(&self, path: &Path) -> bool {
        let is_in_open_folder = path
            .parent()
            .is_some_and(|folder| self.open_folders.contains(folder));
        self.entries.contains(path) || is_in_open_folder && may_be_read(path)
    }

    fn add_with_contents(&mut self, place: &Path) {
        self.add_way_to(place);
        self.add_if_folder(place);
        for path in walk(place) {
            if files::is_link(&path) {
                self.add_way_to(&path);
            }
            self.add_if_folder(&path);
        }
    }

    fn add_if_folder(&mut self, path: &Path) {
        if files::is_folder(path) {
            self.open_folders.extend(files::real_path(path));
        }
    }

    /// The root and the folders in it, such as `/tmp`, are busy and never replaced. They are watched only
    /// for an entry that is no folder, since a folder's own watch tells when it goes.
    fn add_entry(&mut self, path: &Path) {
        if !self.entries.insert(path.to_owned()) {
            return;
        }
        let is_plain_folder = files::is_folder(path) && !files::is_link(path);
        let holder = match path.ancestors().count() - 1 {
            1 if is_plain_folder => None,
            2 if is_plain_folder => Some(path),
            _ => path.parent(),
        };
        self.holders.extend(holder.map(Path::to_owned));
    }

    /// Adds every step that the system takes to reach `path`, since any of them can be made or replaced.
    fn add_way_to(&mut self, path: &Path) {
        let Ok(mut ahead) = path::absolute(path) else {
            return;
        };
        let mut here = PathBuf::new();
        let mut links = 0;
        while links <= MAX_LINKS {
            let mut steps = ahead.components();
            let Some(step) = steps.next() else { return };
            let mut rest = steps.as_path().to_owned();
            if step == Component::ParentDir {
                here.pop();
            } else if step != Component::CurDir {
                here.push(step);
                self.add_entry(&here);
            }
            if let Some(target) = files::link_target(&here) {
                links += 1;
                here.pop();
                rest = target.join(rest);
            }
            ahead = rest;
        }
    }
}

/// Leaves out editors' swap files, and what the game itself writes, which may share a folder with a mod.
fn may_be_read(path: &Path) -> bool {
    let name = file_name(path);
    let is_output = [".log", ".out", ".err", ".raw"]
        .iter()
        .any(|end| name.ends_with(end));
    let is_own_file =
        (name.starts_with("window.") || name.starts_with("draft")) && name.ends_with(".json");
    is_visible(path) && !is_output && !is_own_file
}
