//! A player at a window of their own.

use std::any::Any;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::app::{Match, Start};
use crate::board::Pos;
use crate::color::Color;
use crate::games::GameKind;
use crate::games::sokoban::Sokoban;
use crate::games::tiles::{Board, Tiles};
use crate::random::NEXT_SEED;
use crate::store::write_atomically;
use crate::ui::context::GameScreen;
use crate::ui::driver::Driver;
use crate::ui::games::sokoban::SokobanScreen;
use crate::ui::geometry::Rect;
use crate::ui::input::{Input, Pad};

pub const SIZE: (i32, i32) = (405, 528);
pub const TILES: Start = Start::Game(GameKind::Tiles);
/// Four moves that are possible from the opening of seed 1.
pub const SHUFFLE: &str = "Left Down Right Up";

pub fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

/// The fields drop in this order, so that the last save still finds its folder.
pub struct Player {
    driver: Driver,
    home: Rc<tempfile::TempDir>,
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

/// The window and its files.
impl Player {
    /// Starts with seed 1, in a new home that has these files.
    pub fn new(start: Start, files: &[(&str, &str)]) -> Self {
        // Later games are fixed too, or a test's moves would now and then be blocked.
        NEXT_SEED.set(Some(2));
        let home = Rc::new(tempfile::tempdir().unwrap());
        for (name, text) in files {
            write_atomically(&home.path().join(name), text.as_bytes()).unwrap();
        }
        Self {
            driver: Driver::open(home.path(), start, Some(1), SIZE).unwrap(),
            home,
        }
    }

    pub fn with_config(config: &str) -> Self {
        Self::new(TILES, &[("config.toml", config)])
    }

    /// The mod is `mods/mine.lua`.
    pub fn with_mod(code: &str) -> Self {
        Self::new(
            TILES,
            &[("config.toml", "mods = 'mine'"), ("mods/mine.lua", code)],
        )
    }

    pub fn reopen(self) -> Self {
        self.reopen_after(|_| {})
    }

    /// Closes the window, lets `meanwhile` change the files, and opens it again.
    pub fn reopen_after(self, meanwhile: impl FnOnce(&Path)) -> Self {
        let Self { driver, home } = self;
        drop(driver);
        meanwhile(home.path());
        Self {
            driver: Driver::open(home.path(), Start::Last, None, SIZE).unwrap(),
            home,
        }
    }

    /// Another window that uses the same files. This one may not have written yet which game it has open.
    pub fn second_window(&self, start: Start) -> Self {
        Self {
            driver: Driver::open(self.home.path(), start, None, SIZE).unwrap(),
            home: self.home.clone(),
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Saves a file, as an editor would while the game runs.
    pub fn edit(&mut self, name: &str, text: &str) {
        write_atomically(&self.path(name), text.as_bytes()).unwrap();
        self.reload();
        self.paint_after(Duration::ZERO);
    }
}

/// What is on show.
impl Player {
    fn screen(&self) -> &dyn GameScreen {
        self.shell.screens().game().expect("a game is open")
    }

    pub fn tiles(&self) -> &Match<Tiles> {
        let game: &dyn Any = self.screen().view().any_match();
        game.downcast_ref().expect("2048 is open")
    }

    pub fn sokoban_screen(&self) -> &SokobanScreen {
        let screen: &dyn Any = self.screen();
        screen.downcast_ref().expect("Sokoban is open")
    }

    pub fn sokoban(&self) -> &Match<Sokoban> {
        self.sokoban_screen().game()
    }

    pub fn board(&self) -> String {
        self.tiles().state().board.to_line()
    }

    pub fn banner(&self) -> String {
        self.shell.cx.banner_text()
    }

    pub fn toast(&self) -> &str {
        self.shell.cx.toast().map_or("", |toast| &toast.messages[0])
    }

    /// All the words on show.
    pub fn text(&self) -> String {
        self.shell.texts().join(" ")
    }

    pub fn reads(&self, words: &str) -> bool {
        self.text().contains(words)
    }

    /// Around the board, in layout units.
    pub fn board_frame(&self) -> Rect {
        self.screen().view().cells().frame
    }

    /// In the last frame that was painted. The point is in layout units.
    pub fn color_at(&self, (x, y): (f32, f32)) -> Color {
        let scale = self.shell.scale();
        let picture = self.compositor.to_pixmap().unwrap();
        let pixel = picture
            .pixel((x * scale) as u32, (y * scale) as u32)
            .unwrap();
        Color::rgb(pixel.red(), pixel.green(), pixel.blue())
    }

    #[track_caller]
    pub fn place_of(&self, widget: &str) -> Rect {
        let widgets = &self.shell.screens().memory().widgets;
        widgets.iter().find(|it| it.name == widget).unwrap().rect
    }

    pub fn has(&self, widget: &str) -> bool {
        let widgets = &self.shell.screens().memory().widgets;
        widgets.iter().any(|it| it.name == widget)
    }
}

/// What the player does.
impl Player {
    /// Reaches a widget with the Tab key.
    #[track_caller]
    pub fn focus(&mut self, widget: &str) {
        for _ in 0..200 {
            if self.shell.screens().memory().focus.as_deref() == Some(widget) {
                return;
            }
            self.press("Tab");
            self.lay_out_frame();
        }
        panic!("`{widget}` cannot be reached");
    }

    #[track_caller]
    pub fn choose(&mut self, widget: &str) {
        self.focus(widget);
        self.press("Return");
    }

    /// Goes home and chooses one card or button after another.
    #[track_caller]
    pub fn go(&mut self, path: &[&str]) {
        self.press("Escape");
        for widget in path {
            self.choose(widget);
        }
    }

    /// Slides round and round until the game is over, and waits for its sheet.
    pub fn lose(&mut self) {
        let is_over = |player: &Self| player.game().unwrap().is_over();
        for _ in 0..5000 {
            let before = self.board();
            for key in ["Left", "Down", "Right", "Up"] {
                if !is_over(self) {
                    self.press(key);
                }
            }
            self.wait(ms(2000));
            self.lay_out_frame();
            if is_over(self) {
                return;
            }
            if self.has("sheet 0") {
                self.choose("sheet 0");
            } else if self.board() == before {
                self.spend_a_power_up();
            }
        }
        panic!("the game does not end");
    }

    /// A game is not over while the player holds one.
    fn spend_a_power_up(&mut self) {
        let has_hammer = self.tiles().enabled_actions().unwrap()[0];
        self.press(if has_hammer { "1" } else { "2" });
        self.click_cell((1, 1));
        if !has_hammer {
            self.click_cell((2, 1));
        }
    }

    pub fn press_pad(&mut self, button: Pad) {
        self.send(Input::Pad {
            button,
            repeat: false,
        });
    }

    /// In Sokoban's squares or 2048's cells, counted from 1.
    pub fn drag_cells(&mut self, from: (i64, i64), to: (i64, i64)) {
        let cells = self.screen().view().cells();
        let scale = self.shell.scale();
        let [from, to] = [from, to].map(|(column, row)| {
            let (x, y) = cells.rect(Pos::from_user(column, row)).center();
            (x * scale, y * scale)
        });
        self.send(Input::Press {
            at: from,
            secondary: false,
        });
        self.send(Input::Move(to));
        self.send(Input::Release(to));
    }

    pub fn click_cell(&mut self, at: (i64, i64)) {
        self.drag_cells(at, at);
    }

    pub fn drop_file(&mut self, name: &str) {
        let path = self.path(name);
        self.send(Input::Drop(path));
    }

    pub fn paste(&mut self, text: &str) {
        self.shell.clipboard.set(text);
        self.press("Ctrl+V");
    }

    /// What Ctrl+C puts on the clipboard.
    pub fn copy(&mut self) -> String {
        self.press("Ctrl+C");
        self.shell.clipboard.get().unwrap()
    }

    pub fn write(&mut self, text: &str) {
        self.send(Input::Text(text.into()));
    }

    /// Runs a line in the console, and returns the last line there.
    pub fn console(&mut self, code: &str) -> String {
        self.press("F12");
        self.write(code);
        self.press("Return F12");
        self.shell.cx.console_lines().back().unwrap().clone()
    }

    /// Sets up a position through the console.
    pub fn lay_out(&mut self, rows: &str) {
        let mut code = String::new();
        for (y, row) in (1..).zip(Board::parse(rows).unwrap().rows()) {
            for (x, cell) in (1..).zip(row) {
                let tile = cell.map_or("nil".into(), |tile| tile.to_string());
                code += &format!("game:set({x},{y},{tile}) ");
            }
        }
        self.console(&code);
    }

    /// Lets frames pass until something that runs on another thread has happened.
    #[track_caller]
    pub fn until(&mut self, has_happened: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !has_happened(self) {
            assert!(
                start.elapsed() < Duration::from_secs(120),
                "it never happened: {}",
                self.banner()
            );
            std::thread::sleep(ms(2));
            self.wait(ms(50));
            self.lay_out_frame();
        }
    }
}
