//! Notices edits to the config, themes, mods and levels. It watches folders, because editors save by renaming.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use notify::{ErrorKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use crate::app::{WatchList, Workspace, schemas};
use crate::platform::files;
use crate::platform::job::Waker;
use crate::platform::threads::{self, Thread};
use crate::ui::context::Context;
use crate::ui::messages::Trouble;

/// How long files must be left alone, since a save can take several writes.
const SETTLE: Duration = Duration::from_millis(60);

pub struct FileWatch {
    /// `None` where the system has no watch to give.
    watcher: Option<RecommendedWatcher>,
    list: WatchList,
    /// The workspace's revision that `list` was last compared with.
    revision: u64,
    has_changed: Arc<AtomicBool>,
    settles_at: Option<Instant>,
    has_reported_failure: bool,
    schema_writer: Option<Thread>,
}

impl FileWatch {
    pub fn new(cx: &mut Context) -> Self {
        let is_first_start = create_user_files(cx.workspace());
        let mut watch = Self {
            watcher: None,
            list: WatchList::of(cx.workspace()),
            revision: cx.revision(),
            has_changed: Arc::default(),
            settles_at: None,
            has_reported_failure: false,
            schema_writer: None,
        };
        watch.start_afresh(cx);
        watch.refresh_schemas(cx.workspace());
        if !is_first_start {
            watch.catch_up(cx.workspace());
        }
        watch
    }

    /// Reloads after a burst of edits, and watches what the workspace then depends on.
    pub fn follow(&mut self, cx: &mut Context, now: Instant) {
        if self.settles_at().is_some_and(|time| now >= time) {
            self.settles_at = None;
            // A watch stays with a folder that was replaced. Reading comes second, so that no edit falls between.
            self.list = WatchList::of(cx.workspace());
            self.start_afresh(cx);
            cx.reload();
        }
        if self.revision != cx.revision() {
            self.revision = cx.revision();
            self.refresh_schemas(cx.workspace());
            let list = WatchList::of(cx.workspace());
            if list != self.list {
                self.list = list;
                self.start_afresh(cx);
                self.catch_up(cx.workspace());
            }
        }
    }

    /// When the burst of edits in progress will count as over.
    pub fn settles_at(&mut self) -> Option<Instant> {
        if self.has_changed.swap(false, Ordering::Relaxed) {
            self.settles_at = Some(Instant::now() + SETTLE);
        }
        self.settles_at
    }

    /// They list the installed mods' settings. Making them takes more than a frame can spare.
    fn refresh_schemas(&mut self, workspace: &Workspace) {
        let earlier = self.schema_writer.take();
        let workspace = workspace.clone();
        self.schema_writer = Some(threads::spawn(move || {
            if let Some(earlier) = earlier {
                earlier.join();
            }
            // On a read-only disk the game runs without them.
            let _ = schemas::write_beside_config(&workspace);
            drop(workspace);
            return_free_memory();
        }));
    }

    /// Notices edits from between the reading of the files and the start of the watch on them.
    fn catch_up(&self, workspace: &Workspace) {
        if workspace.is_outdated() {
            self.has_changed.store(true, Ordering::Relaxed);
        }
    }

    /// The old watcher listens until the new one does, and stays if there can be no new one.
    fn start_afresh(&mut self, cx: &mut Context) {
        let has_changed = self.has_changed.clone();
        let outcome = start_watcher(self.list.clone(), has_changed, cx.waker().clone()).and_then(
            |mut watcher| {
                let outcome = watch_folders(&mut watcher, &self.list);
                self.watcher = Some(watcher);
                outcome
            },
        );
        if let Err(error) = outcome
            && !self.has_reported_failure
        {
            self.has_reported_failure = true;
            let problem = format!("Some edits will not apply until a restart: {error}");
            cx.report(Trouble::Other, problem);
        }
    }
}

/// glibc would keep what a burst of work has freed for as long as the window is open.
fn return_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer, and may be called from any thread.
    unsafe {
        libc::malloc_trim(0);
    }
}

impl Drop for FileWatch {
    fn drop(&mut self) {
        if let Some(writer) = self.schema_writer.take() {
            writer.join();
        }
    }
}

/// Makes the config file and the user's folders, so that they can be found.
/// On a read-only disk the game runs without them. Returns whether the config file is new.
fn create_user_files(workspace: &Workspace) -> bool {
    let paths = &workspace.paths;
    for folder in [&paths.mods, &paths.themes, &paths.languages, &paths.levels]
        .into_iter()
        .flatten()
    {
        let _ = std::fs::create_dir_all(folder);
    }
    // What a link leads to may be on a drive that is not there yet.
    let is_awaited = |step| files::describe_broken_link(step).is_some();
    let mut steps = paths.config_file.iter().flat_map(|file| file.ancestors());
    !steps.any(is_awaited) && workspace.create_config().unwrap_or(false)
}

fn start_watcher(
    list: WatchList,
    has_changed: Arc<AtomicBool>,
    wake: Waker,
) -> notify::Result<RecommendedWatcher> {
    let on_event = move |event: notify::Result<notify::Event>| {
        let Ok(event) = event else { return };
        if event.need_rescan() || event.paths.iter().any(|path| list.covers(path)) {
            has_changed.store(true, Ordering::Relaxed);
            wake();
        }
    };
    let without_reads = notify::Config::default().with_event_kinds(EventKindMask::CORE);
    RecommendedWatcher::new(on_event, without_reads)
}

fn watch_folders(watcher: &mut RecommendedWatcher, list: &WatchList) -> notify::Result<()> {
    for folder in list.folders() {
        // A folder that is missing is waited for in the one above it.
        if let Err(error) = watcher.watch(folder, RecursiveMode::NonRecursive)
            && matches!(error.kind, ErrorKind::MaxFilesWatch)
        {
            return Err(error);
        }
    }
    Ok(())
}
