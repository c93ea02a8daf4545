//! The window without SDL, used as a player uses it.

mod formats;
mod golden;
mod merge;
mod random_input;
mod sokoban;

use std::ops::{Deref, DerefMut};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::driver::Driver;
use super::games::Play;
use super::geometry::Point;
use super::input::Input;
use super::play::{MergePlay, SokobanPlay};
use super::widgets::scale_for;
use crate::app::Start;
use crate::board::Pos;
use crate::games::tiles::Board;

const SIZE: (i32, i32) = (405, 528);

/// The fields drop in this order, so that the last save still finds its folder.
struct Player {
    driver: Driver,
    home: tempfile::TempDir,
}

impl Deref for Player {
    type Target = Driver;

    fn deref(&self) -> &Driver {
        &self.driver
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Driver {
        &mut self.driver
    }
}

impl Player {
    /// Starts with seed 1, in a new home that has these files.
    fn new(start: Start, files: &[(&str, &str)]) -> Self {
        let home = tempfile::tempdir().unwrap();
        for (name, text) in files {
            crate::store::write_atomically(&home.path().join(name), text.as_bytes()).unwrap();
        }
        Self {
            driver: Driver::open(home.path(), start, Some(1), SIZE).unwrap(),
            home,
        }
    }

    /// Closes the window, lets `meanwhile` change the files, and opens it again.
    fn reopen(self, meanwhile: impl FnOnce(&std::path::Path)) -> Self {
        let Self { driver, home } = self;
        drop(driver);
        meanwhile(home.path());
        Self {
            driver: Driver::open(home.path(), Start::Last, None, SIZE).unwrap(),
            home,
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Saves a file, as an editor would while the game runs.
    fn edit(&mut self, name: &str, text: &str) {
        crate::store::write_atomically(&self.path(name), text.as_bytes()).unwrap();
        self.reload();
        self.paint_after(Duration::ZERO);
    }

    fn merge(&self) -> &MergePlay {
        let Some(Play::Merge(play)) = &self.shell.play else {
            panic!("2048 is not open")
        };
        play
    }

    fn sokoban(&self) -> &SokobanPlay {
        let Some(Play::Sokoban(play)) = &self.shell.play else {
            panic!("Sokoban is not open")
        };
        play
    }

    fn board(&self) -> String {
        Board::to_line(&self.merge().table.session().state().board)
    }

    fn banner(&self) -> String {
        self.shell.cx.troubles.iter().flatten().cloned().collect()
    }

    fn toast(&self) -> &str {
        self.shell.cx.toast.as_ref().map_or("", |toast| &toast.0)
    }

    fn has(&self, widget: &str) -> bool {
        self.shell
            .memories
            .last()
            .unwrap()
            .widgets
            .iter()
            .any(|(name, _)| name == widget)
    }

    /// Reaches a widget with the Tab key.
    #[track_caller]
    fn focus(&mut self, widget: &str) {
        for _ in 0..200 {
            if self.shell.memories.last().unwrap().focus.as_deref() == Some(widget) {
                return;
            }
            self.press("Tab");
            self.driver.shell.frame(self.driver.now);
        }
        panic!("`{widget}` cannot be reached");
    }

    #[track_caller]
    fn choose(&mut self, widget: &str) {
        self.focus(widget);
        self.press("Return");
    }

    fn drag(&mut self, from: Point, to: Point) {
        let scale = scale_for(self.shell.size);
        let [from, to] = [from, to].map(|(x, y)| (x * scale, y * scale));
        for input in [
            Input::Press {
                at: from,
                secondary: false,
            },
            Input::Move(to),
            Input::Release(to),
        ] {
            self.send(input);
        }
    }

    /// In Sokoban's squares or 2048's cells, counted from 1.
    fn drag_cells(&mut self, from: (i64, i64), to: (i64, i64)) {
        let cells = match self.shell.play.as_ref().unwrap() {
            Play::Merge(play) => play.table.cells,
            Play::Sokoban(play) => play.table.cells,
        };
        let [from, to] = [from, to].map(|(x, y)| cells.rect(Pos::from_user(x, y)).center());
        self.drag(from, to);
    }

    fn drop_file(&mut self, name: &str) {
        let path = self.path(name);
        self.send(Input::Drop(path));
    }

    fn write(&mut self, text: &str) {
        self.send(Input::Text(text.into()));
    }

    fn console(&mut self, code: &str) {
        self.press("F12");
        self.write("");
        self.write(code);
        self.press("Return F12");
    }

    /// Sets up a position through the console.
    fn lay_out(&mut self, rows: &str) {
        let board = Board::parse(rows).unwrap();
        let set = |(at, cell): (Pos, &Option<_>)| {
            format!(
                "game:set({at},{}) ",
                cell.as_ref().map_or("nil".into(), ToString::to_string)
            )
        };
        self.console(
            &crate::board::Grid::from_rows(board.rows().collect())
                .unwrap()
                .iter()
                .map(set)
                .collect::<String>(),
        );
    }

    /// Lets frames pass until something that runs on another thread has happened.
    #[track_caller]
    fn until(&mut self, has_happened: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !has_happened(self) {
            assert!(
                start.elapsed() < Duration::from_secs(120),
                "it never happened: {}",
                self.banner()
            );
            std::thread::sleep(Duration::from_millis(2));
            self.driver.now += Duration::from_millis(50);
            self.driver.shell.frame(self.driver.now);
        }
    }
}
