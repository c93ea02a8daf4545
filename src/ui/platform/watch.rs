//! Notices edits to the config, themes, mods and levels. It watches folders, because editors save by renaming.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::catalog::files::file_name;
use crate::ui::context::{Context, Trouble};

/// How long files must be left alone, since a save can take several writes.
const SETTLE: f64 = 60.0;

pub struct Watch {
    watcher: Option<RecommendedWatcher>,
    folders: Vec<(PathBuf, bool)>,
    /// The workspace's revision that `folders` is from.
    revision: Option<u64>,
    has_changed: Arc<AtomicBool>,
    due: Option<f64>,
}

/// Leaves out editors' swap files, and the game's own, which may share a folder with the config.
fn matters(path: &Path) -> bool {
    let name = file_name(path);
    let is_own = ["window.", "draft."]
        .iter()
        .any(|start| name.starts_with(start))
        && name.ends_with(".json");
    let is_noise = [".log", ".out", ".err", ".raw", "~"]
        .iter()
        .any(|end| name.ends_with(end));
    !(name.starts_with(['.', '#'])
        || is_own
        || is_noise
        || ["saves", "cache"].contains(&name.as_str()))
}

impl Watch {
    /// Makes the config file and the user's folders first, so that they can be found and watched.
    pub fn new(cx: &mut Context) -> Self {
        let paths = &cx.workspace.paths;
        // On a read-only disk the game runs without them.
        [&paths.mods, &paths.themes, &paths.levels]
            .into_iter()
            .flatten()
            .for_each(|it| drop(std::fs::create_dir_all(it)));
        let _ = cx.workspace.create_config();
        let (has_changed, waker) = (Arc::<AtomicBool>::default(), cx.waker.clone());
        let flag = has_changed.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if event.is_ok_and(|event| {
                !event.kind.is_access() && event.paths.iter().any(|path| matters(path))
            }) {
                flag.store(true, Ordering::Relaxed);
                waker();
            }
        });
        let watcher = watcher
            .map_err(|error| {
                cx.report(
                    Trouble::Other,
                    format!("Edits will not apply until a restart: {error}"),
                )
            })
            .ok();
        let mut watch = Self {
            watcher,
            folders: Vec::new(),
            revision: None,
            has_changed,
            due: None,
        };
        watch.follow(cx);
        watch
    }

    /// Watches the folders that the workspace now depends on.
    pub fn follow(&mut self, cx: &Context) {
        let Some(watcher) = self
            .watcher
            .as_mut()
            .filter(|_| self.revision.replace(cx.revision) != Some(cx.revision))
        else {
            return;
        };
        let folders = cx.workspace.watched_folders();
        // A folder may have gone, or gone and come back, so failures are expected and all are watched afresh.
        self.folders
            .iter()
            .filter(|old| !folders.contains(old))
            .for_each(|(folder, _)| drop(watcher.unwatch(folder)));
        for (folder, is_deep) in &folders {
            let _ = watcher.watch(
                folder,
                if *is_deep {
                    RecursiveMode::Recursive
                } else {
                    RecursiveMode::NonRecursive
                },
            );
        }
        self.folders = folders;
    }

    pub fn due(&mut self, now: f64) -> Option<f64> {
        if self.has_changed.swap(false, Ordering::Relaxed) {
            self.due = Some(now + SETTLE);
        }
        self.due
    }

    /// True once after each burst of edits.
    pub fn has_settled(&mut self, now: f64) -> bool {
        self.due(now);
        self.due.take_if(|due| now + 1.0 >= *due).is_some()
    }
}
