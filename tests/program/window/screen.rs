//! An X server of the test's own, with the real window on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::common::{Home, words};

/// The screen is as large as the window, so that the two count pixels alike.
const WIDTH: usize = 540;
const HEIGHT: usize = 704;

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
    stderr: Arc<Mutex<Heard>>,
}

/// What has come from a window's standard error.
#[derive(Default)]
struct Heard {
    /// The program's own.
    words: String,
    /// How often SDL has logged that a key went up.
    key_releases: usize,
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
    let window = home.read_json("window.json");
    let game = if window["in_sokoban"] == true {
        "sokoban"
    } else {
        "merge"
    };
    let set = window[game]["played"].as_str().unwrap_or_default();
    let id =
        std::fs::read_to_string(home.path(&format!("saves/{set}/current"))).unwrap_or_default();
    home.read_json(&format!("saves/{set}/{}.json", id.trim()))
}

/// The results of the one rule set that has been played.
pub fn saved_results(home: &Home) -> Value {
    let window = home.read_json("window.json");
    let set = window["merge"]["played"].as_str().unwrap_or_default();
    home.read_json(&format!("saves/{set}/scores.json"))["results"].take()
}

/// Gathers the lines of `pipe` as they come.
fn listen(pipe: ChildStderr) -> Arc<Mutex<Heard>> {
    let heard = Arc::<Mutex<Heard>>::default();
    let theirs = heard.clone();
    std::thread::spawn(move || {
        for line in BufReader::new(pipe).lines().map_while(Result::ok) {
            let mut heard = theirs.lock().unwrap();
            match line.split_once("INFO: SDL EVENT: ") {
                Some((before, event)) => {
                    heard.words += before;
                    heard.key_releases += usize::from(event.starts_with("SDL_KEYUP"));
                }
                None => heard.words += &line,
            }
        }
    });
    heard
}

impl Screen {
    pub fn new() -> Self {
        let frames = Home::new();
        // `-r` turns key repeat off, or a busy machine could turn one press into several.
        let flags = format!(
            "-displayfd 1 -ac -r -noreset -nolisten tcp -screen 0 {WIDTH}x{HEIGHT}x24 -fbdir"
        );
        let server = Command::new("Xvfb")
            .args(words(&flags))
            .arg(frames.path(""))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Process(server.expect("./test installs Xvfb"));
        let mut number = String::new();
        let mut output = BufReader::new(server.0.stdout.take().unwrap());
        output.read_line(&mut number).unwrap();
        Self {
            _server: server,
            display: format!(":{}", number.trim()),
            frames,
        }
    }

    pub fn display(&self) -> &str {
        &self.display
    }

    /// A layout of XKB's, and maybe a variant of it.
    pub fn set_layout(&self, layout: &str) {
        let (layout, variant) = layout.split_once(' ').unwrap_or((layout, ""));
        let status = Command::new("setxkbmap")
            .args(["-display", &self.display])
            .args(["-layout", layout, "-variant", variant])
            .status();
        assert!(status.expect("./test installs setxkbmap").success());
    }

    pub fn open(&self, home: &Home, args: &[&str]) -> Window {
        self.start(home, home.command(args))
    }

    pub fn start(&self, home: &Home, command: Command) -> Window {
        let window = self.spawn(home, command);
        self.focus(&window);
        eventually("a first frame", || self.pixel(2, 2) != [0; 3]);
        window
    }

    /// Does not wait for the window.
    pub fn spawn(&self, home: &Home, mut command: Command) -> Window {
        if !home.path("window.json").exists() {
            let file =
                json!({ "format": "tilewright-window", "version": 1, "size": [WIDTH, HEIGHT] });
            home.write("window.json", file.to_string());
        }
        for (name, usual) in [("SDL_AUDIODRIVER", "none-such"), ("DISPLAY", &self.display)] {
            let mut given = command.get_envs();
            if !given.any(|(other, value)| other == name && value.is_some()) {
                command.env(name, usual);
            }
        }
        command.env("SDL_EVENT_LOGGING", "1").stderr(Stdio::piped());
        let mut process = Process(command.spawn().unwrap());
        let stderr = listen(process.0.stderr.take().unwrap());
        Window { process, stderr }
    }

    /// Waits until the window has caught up with it. SDL asks which modifiers are down when it comes to the
    /// news of the focus, and applies them to any earlier keys that it has not read yet.
    pub fn focus(&self, window: &Window) {
        self.give_focus(window);
        let releases = || window.stderr.lock().unwrap().key_releases;
        let before = releases();
        // Nothing is bound to it.
        self.press("Pause");
        eventually("a key's arrival", || releases() > before);
    }

    pub fn give_focus(&self, window: &Window) {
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
        let pixels = &file[file.len() - 4 * WIDTH * HEIGHT..];
        let pixel = &pixels[4 * (y * WIDTH + x)..];
        [pixel[2], pixel[1], pixel[0]]
    }
}

impl Window {
    /// Holds the program still during `meanwhile`, as a busy machine might.
    pub fn stall(&self, meanwhile: impl FnOnce()) {
        let signal = |number| {
            // SAFETY: it takes plain numbers, and the process is a child that has not been waited for.
            assert_eq!(unsafe { libc::kill(self.process.0.id() as i32, number) }, 0);
        };
        signal(libc::SIGSTOP);
        meanwhile();
        signal(libc::SIGCONT);
    }

    pub fn has_said(&self, words: &str) -> bool {
        self.stderr.lock().unwrap().words.contains(words)
    }
}
