//! Drives the window's content by a clock of its own, for tests and benchmarks.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::input::Input;
use super::paint::{Bounds, Compositor};
use super::shell::{ReadyLaunch, Shell};
use crate::app::{AnyMatch, Flags, Launch, Start, Workspace};
use crate::config::Paths;
use crate::config::keys::{Key, Layout};
use crate::platform::clipboard::PrivateClipboard;
use crate::platform::time::Instant;

pub struct Driver {
    pub(super) shell: Shell,
    pub(super) compositor: Compositor,
    now: Instant,
}

impl Driver {
    /// Opens as the program would with `TILEWRIGHT_HOME` set to `home`.
    pub fn open(
        home: &Path,
        start: Start,
        seed: Option<u64>,
        size: (i32, i32),
    ) -> anyhow::Result<Self> {
        let paths = Paths::under(home, home, &home.join("cache"));
        let (workspace, problems) = Workspace::open_lenient(Flags::default(), paths);
        let launch = ReadyLaunch::new(Launch {
            workspace,
            problems,
            start,
            seed,
        })?;
        let shell = Shell::launch(
            launch,
            Box::new(PrivateClipboard::default()),
            Layout::us(),
            Arc::new(|| {}),
        )?;
        let mut driver = Self {
            shell,
            compositor: Compositor::default(),
            now: Instant::now(),
        };
        driver.resize(size);
        driver.lay_out_frame();
        Ok(driver)
    }

    pub fn resize(&mut self, (width, height): (i32, i32)) {
        self.shell.resize(Bounds::sized(width, height));
    }

    pub fn game(&self) -> Option<&dyn AnyMatch> {
        Some(self.shell.screens().game()?.view().any_match())
    }

    /// Of the game in play.
    pub fn moves(&self) -> u64 {
        let moves = self
            .game()
            .and_then(|game| game.summary()["moves"].as_u64());
        moves.unwrap_or(0)
    }

    pub fn reload(&mut self) {
        self.shell.cx.reload();
    }

    pub(super) fn send(&mut self, input: Input) {
        self.shell.handle(input, self.now);
        self.lay_out_frame();
    }

    /// Presses keys, named as in the config and split by spaces.
    pub fn press(&mut self, keys: &str) {
        for key in keys.split(' ').filter_map(|name| Key::parse(name).ok()) {
            let strokes = self.shell.cx.keymap().layout().strokes_for(&key);
            if let Some(stroke) = strokes.into_iter().next() {
                let down = Input::Key {
                    stroke: stroke.clone(),
                    repeat: false,
                };
                self.shell.handle(down, self.now);
                self.send(Input::KeyUp(stroke));
            }
        }
    }

    /// Lets time pass without a frame.
    pub fn wait(&mut self, time: Duration) {
        self.now += time;
    }

    /// A frame that is not painted.
    pub(super) fn lay_out_frame(&mut self) {
        self.shell.frame(self.now);
        self.shell.cx.take_sounds();
    }

    /// Lets time pass, and paints the frame. Returns whether the picture will go on changing.
    pub fn paint_after(&mut self, time: Duration) -> bool {
        self.wait(time);
        let frame = self.shell.frame(self.now);
        self.shell.cx.take_sounds();
        self.compositor.paint(self.shell.size(), &frame.shapes);
        frame.wake.is_some()
    }

    /// Makes the next frame be painted whole.
    #[cfg(feature = "bench")]
    pub fn expose(&mut self) {
        self.compositor.forget();
    }
}
