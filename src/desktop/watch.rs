//! Notices edits to the config, themes, mods and levels. It watches folders, because editors save by renaming.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::app::{WatchedFolder, Workspace};
use crate::catalog::files::file_name;
use crate::platform::threads::Waker;
use crate::ui::context::Context;
use crate::ui::messages::Trouble;

/// How long files must be left alone, since a save can take several writes.
const SETTLE: Duration = Duration::from_millis(60);

pub struct FileWatch {
    /// `None` where the system has no watch to give.
    watcher: Option<RecommendedWatcher>,
    folders: Vec<WatchedFolder>,
    /// The workspace's revision that `folders` is from.
    revision: u64,
    has_changed: Arc<AtomicBool>,
    settles_at: Option<Instant>,
}

impl FileWatch {
    pub fn new(cx: &mut Context) -> Self {
        create_user_files(cx.workspace());
        let has_changed = Arc::<AtomicBool>::default();
        let watcher = start_watcher(has_changed.clone(), cx.waker().clone());
        if let Err(error) = &watcher {
            let problem = format!("Edits will not apply until a restart: {error}");
            cx.report(Trouble::Other, problem);
        }
        let mut watch = Self {
            watcher: watcher.ok(),
            folders: Vec::new(),
            revision: cx.revision(),
            has_changed,
            settles_at: None,
        };
        watch.watch_folders_of(cx.workspace());
        watch
    }

    /// Watches the folders that the workspace now depends on.
    pub fn follow(&mut self, cx: &Context) {
        if self.revision != cx.revision() {
            self.revision = cx.revision();
            self.watch_folders_of(cx.workspace());
        }
    }

    /// When the burst of edits in progress will count as over.
    pub fn settles_at(&mut self) -> Option<Instant> {
        if self.has_changed.swap(false, Ordering::Relaxed) {
            self.settles_at = Some(Instant::now() + SETTLE);
        }
        self.settles_at
    }

    /// True once after each burst of edits.
    pub fn has_settled(&mut self, now: Instant) -> bool {
        let has_settled = self.settles_at().is_some_and(|time| now >= time);
        if has_settled {
            self.settles_at = None;
        }
        has_settled
    }

    fn watch_folders_of(&mut self, workspace: &Workspace) {
        let Some(watcher) = &mut self.watcher else {
            return;
        };
        let folders = workspace.watched_folders();
        // A folder may have gone, or gone and come back, so failures are expected and all are watched afresh.
        for folder in self.folders.iter().filter(|old| !folders.contains(old)) {
            let _ = watcher.unwatch(&folder.path);
        }
        for folder in &folders {
            let mode = if folder.with_subfolders {
                RecursiveMode::Recursive
            } else {
                RecursiveMode::NonRecursive
            };
            let _ = watcher.watch(&folder.path, mode);
        }
        self.folders = folders;
    }
}

/// Makes the config file and the user's folders, so that they can be found and watched.
/// On a read-only disk the game runs without them.
fn create_user_files(workspace: &Workspace) {
    let paths = &workspace.paths;
    for folder in [&paths.mods, &paths.themes, &paths.levels]
        .into_iter()
        .flatten()
    {
        let _ = std::fs::create_dir_all(folder);
    }
    let _ = workspace.create_config();
}

fn start_watcher(has_changed: Arc<AtomicBool>, wake: Waker) -> notify::Result<RecommendedWatcher> {
    notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let Ok(event) = event else { return };
        if !event.kind.is_access() && event.paths.iter().any(|path| matters(path)) {
            has_changed.store(true, Ordering::Relaxed);
            wake();
        }
    })
}

/// Leaves out editors' swap files, and the game's own, which may share a folder with the config.
fn matters(path: &Path) -> bool {
    let name = file_name(path);
    let is_editors = name.starts_with(['.', '#']) || name.ends_with('~');
    let is_output = [".log", ".out", ".err", ".raw"]
        .iter()
        .any(|end| name.ends_with(end));
    let is_own_file =
        (name.starts_with("window.") || name.starts_with("draft.")) && name.ends_with(".json");
    let is_own_folder = name == "saves" || name == "cache";
    !(is_editors || is_output || is_own_file || is_own_folder)
}
