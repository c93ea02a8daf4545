//! Runs the real program in a home folder of its own.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

pub struct Home(tempfile::TempDir);

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Null while there is no such file.
    pub fn read_json(&self, name: &str) -> Value {
        match std::fs::read(self.path(name)) {
            Ok(bytes) => serde_json::from_slice(&bytes).unwrap(),
            Err(_) => Value::Null,
        }
    }

    /// The home is also the working folder, so arguments can name its files.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tilewright"));
        command
            .args(args)
            .current_dir(self.0.path())
            .env("TILEWRIGHT_HOME", self.0.path())
            .env("LANGUAGE", "en");
        for name in ["TILEWRIGHT_CHECKOUT", "DISPLAY", "WAYLAND_DISPLAY"] {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        self.command(args).output().unwrap().into()
    }

    /// Runs with `--json` and expects success.
    #[track_caller]
    pub fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.run(&[args, &["--json"]].concat()).ok()).unwrap()
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap_or(-1),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Ran {
    /// Expects success and returns standard output.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Expects `status`, and every one of `words` on standard error.
    #[track_caller]
    pub fn fails(&self, status: i32, words: &[&str]) {
        assert_eq!(self.status, status, "{}{}", self.stdout, self.stderr);
        for word in words {
            assert!(
                self.stderr.contains(word),
                "`{word}` is missing from: {}",
                self.stderr
            );
        }
    }
}

/// A command line's words: split at spaces, except within double quotes.
pub fn words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for (index, part) in line.split('"').enumerate() {
        let is_quoted = index % 2 == 1;
        if is_quoted {
            words.push(part);
        } else {
            words.extend(part.split_whitespace());
        }
    }
    words
}

/// The items of a JSON list.
#[track_caller]
pub fn items(list: &Value) -> &[Value] {
    list.as_array().expect("a list")
}

/// Later versions may add keys to an answer, so only the wanted ones count.
#[track_caller]
pub fn assert_has(answer: &Value, wanted: &Value, context: &str) {
    for (key, value) in wanted.as_object().unwrap() {
        assert_eq!(&answer[key], value, "`{key}` of {context}");
    }
}

pub fn project_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// Every file in `folder` and the folders within it.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else {
            files.push(path);
        }
    }
    files
}

/// The lines of a list in `tests/formats/`.
pub fn corpus_lines(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(project_file("tests/formats").join(name)).unwrap();
    assert!(!text.is_empty());
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// A file of outside test data, for a test that is ignored unless asked for.
pub fn outside_case(name: &str) -> PathBuf {
    let folder = std::env::var_os("TILEWRIGHT_CASES")
        .expect("TILEWRIGHT_CASES must name the folder of outside test data");
    Path::new(&folder).join(name)
}

/// Runs `run --json` under the mod `m.lua`, without spawns unless `args` asks for them.
pub fn run_mod(code: &str, args: &[&str]) -> Ran {
    let home = Home::new();
    home.write("m.lua", code);
    let mut command = words("run --json --seed 1 --mod m.lua --set rules.spawn_count=0");
    command.extend(args);
    home.run(&command)
}

/// The result of `moves` on `board` under a mod.
#[track_caller]
pub fn play_mod(code: &str, board: &str, moves: &str) -> Value {
    serde_json::from_str(&run_mod(code, &["--board", board, "--moves", moves]).ok()).unwrap()
}

/// What a mod prints and says during `moves` on `board`, a line at a time.
#[track_caller]
pub fn printed_by(code: &str, board: &str, moves: &str) -> Vec<String> {
    let ran = run_mod(code, &["--board", board, "--moves", moves]);
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    ran.stderr.lines().map(String::from).collect()
}

/// Each mod fails by the first move of a small game, with its words.
#[track_caller]
pub fn assert_refused(cases: &[(&str, &str)]) {
    for (code, words) in cases {
        let ran = run_mod(code, &["--board", "2 . 2/. # .", "--moves", "l"]);
        assert_ne!(ran.status, 0, "{code}");
        assert!(ran.stderr.contains(words), "{code}\n{}", ran.stderr);
    }
}

/// A result's board, as `--board` takes it.
pub fn board_of(result: &Value) -> String {
    let cell = |cell: &Value| match cell {
        Value::Null => ".".to_owned(),
        Value::String(hole) => hole.clone(),
        Value::Object(tile) => format!("{}:{}", tile["kind"].as_str().unwrap(), tile["value"]),
        number => number.to_string(),
    };
    let row = |row: &Value| items(row).iter().map(cell).collect::<Vec<_>>().join(" ");
    items(&result["board"])
        .iter()
        .map(row)
        .collect::<Vec<_>>()
        .join("/")
}

/// Saving and resuming at any point, and undoing and redoing from it, change nothing. Returns the result.
#[track_caller]
pub fn assert_replays(code: &str, flags: &[&str], steps: &str) -> Value {
    let home = Home::new();
    home.write("m.lua", code);
    let play =
        |more: &[&str]| home.json(&[&words("run --seed 3 --mod m.lua"), flags, more].concat());
    let whole = play(&["--moves", steps]);
    let steps = words(steps);
    for count in 0..=steps.len() {
        let (early, late) = steps.split_at(count);
        play(&["--moves", &early.join(" "), "--save", "game.json"]);
        let rest = format!("40(undo) 40(redo) {}", late.join(" "));
        let resumed = home.json(&["run", "--from", "game.json", "--moves", &rest]);
        assert_eq!(resumed, whole, "resumed after {count} steps");
    }
    whole
}

/// A text as other editors and systems would save it.
pub fn encodings(text: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let crlf = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let latin1 = text.chars().map(|c| c as u8).collect();
    vec![
        marked.clone().into(),
        utf16(&marked, u16::to_be_bytes),
        utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes),
        crlf.into(),
        latin1,
    ]
}
