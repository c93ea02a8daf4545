//! An X server of the test's own, with the real window on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::common::Home;

/// The screen is as large as the window, so that the two count pixels alike.
pub const SIZE: (usize, usize) = (540, 704);

/// Ends its process when the test does.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Screen {
    _server: Process,
    display: String,
    frames: Home,
}

pub struct Window {
    pub process: Process,
    stderr: Arc<Mutex<String>>,
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(
            start.elapsed() < Duration::from_secs(60),
            "never happened: {what}"
        );
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// The record of the game that the window has open, once it is on disk.
pub fn saved_game(home: &Home) -> Value {
    let read = |name: &str| std::fs::read_to_string(home.path(name)).unwrap_or_default();
    let window: Value = serde_json::from_str(&read("window.json")).unwrap_or_default();
    let set = window[if window["in_sokoban"] == true {
        "sokoban"
    } else {
        "merge"
    }]["played"]
        .as_str()
        .unwrap_or("");
    let id = read(&format!("saves/{set}/current"));
    serde_json::from_str(&read(&format!("saves/{set}/{}.json", id.trim()))).unwrap_or_default()
}

impl Screen {
    pub fn new() -> Self {
        let (frames, size) = (Home::new(), format!("{}x{}x24", SIZE.0, SIZE.1));
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-ac",
                "-noreset",
                "-nolisten",
                "tcp",
                "-screen",
                "0",
                &size,
                "-fbdir",
            ])
            .arg(frames.path(""));
        let mut server = Process(
            server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("./test installs Xvfb"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self {
            _server: server,
            display: format!(":{number}"),
            frames,
        }
    }

    pub fn open(&self, home: &Home, args: &[&str]) -> Window {
        self.start(home, home.command(args))
    }

    pub fn start(&self, home: &Home, mut command: Command) -> Window {
        if !home.path("window.json").exists() {
            home.write(
                "window.json",
                format!(
                    r#"{{"format":"tilewright-window","version":1,"size":[{},{}]}}"#,
                    SIZE.0, SIZE.1
                ),
            );
        }
        if command
            .get_envs()
            .all(|(name, _)| name != "SDL_AUDIODRIVER")
        {
            command.env("SDL_AUDIODRIVER", "none-such");
        }
        let mut process = Process(
            command
                .env("DISPLAY", &self.display)
                .stderr(Stdio::piped())
                .spawn()
                .unwrap(),
        );
        let (pipe, stderr) = (
            process.0.stderr.take().unwrap(),
            Arc::<Mutex<String>>::default(),
        );
        let theirs = stderr.clone();
        std::thread::spawn(move || {
            BufReader::new(pipe)
                .lines()
                .map_while(Result::ok)
                .for_each(|line| *theirs.lock().unwrap() += &line)
        });
        let window = Window { process, stderr };
        self.focus(&window);
        eventually("a first frame", || self.pixel(2, 2) != [0; 3]);
        window
    }

    pub fn focus(&self, window: &Window) {
        let search = format!(
            "search --all --onlyvisible --pid {} --name Tilewright windowraise windowfocus --sync",
            window.process.0.id()
        );
        eventually("the window", || self.xdotool(&search));
    }

    pub fn xdotool(&self, args: &str) -> bool {
        Command::new("xdotool")
            .args(args.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .expect("./test installs xdotool")
            .status
            .success()
    }

    pub fn press(&self, keys: &str) {
        assert!(self.xdotool(&format!("key --delay 15 {keys}")));
    }

    pub fn drag(&self, from: (u32, u32), to: (u32, u32)) {
        assert!(self.xdotool(&format!(
            "mousemove {} {} mousedown 1 mousemove {} {} mouseup 1",
            from.0, from.1, to.0, to.1
        )));
    }

    /// Red, green and blue. The pixels are at the end of the server's file.
    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        let file = std::fs::read(self.frames.path("Xvfb_screen0")).unwrap();
        let pixel = &file[file.len() - 4 * SIZE.0 * SIZE.1 + 4 * (y * SIZE.0 + x)..];
        [pixel[2], pixel[1], pixel[0]]
    }
}

impl Window {
    pub fn has_said(&self, words: &str) -> bool {
        self.stderr.lock().unwrap().contains(words)
    }
}
