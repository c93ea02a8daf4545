//! Drives the window's content by a clock of its own, for tests and benchmarks.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::games::Play;
use super::input::Input;
use super::paint::{Bounds, Compositor};
use super::shell::Shell;
use crate::app::{Flags, Launch, Start, Workspace};
use crate::config::Paths;
use crate::config::keys::Key;
use crate::platform::clipboard::PrivateClipboard;
use crate::platform::time::Instant;

pub struct Driver {
    pub(super) shell: Shell,
    pub(super) compositor: Compositor,
    pub now: Instant,
}

impl Driver {
    /// Opens as the program would with `TILEWRIGHT_HOME` set to `home`.
    pub fn open(
        home: &Path,
        start: Start,
        seed: Option<u64>,
        size: (i32, i32),
    ) -> anyhow::Result<Self> {
        let (workspace, problems) = Workspace::open_lenient(
            Flags::default(),
            Paths::under(home, home, &home.join("cache")),
        );
        let shell = Shell::launch(
            Launch {
                workspace,
                problems,
                start,
                seed,
            },
            Box::new(PrivateClipboard::default()),
            Arc::new(|| {}),
        )?;
        let mut driver = Self {
            shell,
            compositor: Compositor::default(),
            now: Instant::now(),
        };
        driver.resize(size);
        driver.shell.frame(driver.now);
        Ok(driver)
    }

    pub fn resize(&mut self, (width, height): (i32, i32)) {
        self.shell.size = Bounds::sized(width, height);
    }

    /// Of the 2048 game.
    pub fn moves(&self) -> u64 {
        if let Some(Play::Merge(play)) = &self.shell.play {
            play.table.session().state().moves
        } else {
            0
        }
    }

    pub fn reload(&mut self) {
        self.shell.reload();
    }

    pub(super) fn send(&mut self, input: Input) {
        self.shell.handle(input, self.now);
        self.shell.frame(self.now);
        self.shell.cx.sounds.clear();
    }

    /// Presses keys, named as in the config and split by spaces.
    pub fn press(&mut self, keys: &str) {
        for key in keys.split(' ').filter_map(|name| Key::parse(name).ok()) {
            self.send(Input::Key {
                place: key.name.clone(),
                key,
                repeat: false,
            });
        }
    }

    /// Lets time pass, and paints the frame. Returns whether the picture will go on changing.
    pub fn paint_after(&mut self, time: Duration) -> bool {
        self.now += time;
        let frame = self.shell.frame(self.now);
        self.shell.cx.sounds.clear();
        self.compositor.paint(self.shell.size, &frame.shapes);
        frame.wake.is_some()
    }

    /// Makes the next frame be painted whole.
    #[cfg(feature = "bench")]
    pub fn expose(&mut self) {
        self.compositor.forget();
    }
}
