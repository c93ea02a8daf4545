//! What every screen can reach, and what it can ask the window to do.

use std::collections::VecDeque;
use std::rc::Rc;

use serde_json::Value as Json;

use super::widgets::Ui;
use crate::app::packs::PackSource;
use crate::app::sounds::Effect;
use crate::app::{Merge, RecordOf, Remembered, Session, Sokoban, Workspace};
use crate::catalog::GameKind;
use crate::config::keys::Command;
use crate::engine::Notice;
use crate::games::sokoban::generate::Difficulty;
use crate::games::sokoban::pack::Entry;
use crate::platform::threads::Waker;
use crate::platform::time::Instant;
use crate::store::Store;
use crate::store::versioned::Found;
use crate::text::{Problems, tell};

const MAX_CONSOLE_LINES: usize = 500;

pub trait Screen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context);
}

/// A screen that needs the game in play to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Menu,
    Variants,
    Settings,
    Scores,
    PastGames,
    Keys,
    Levels,
    Editor,
    /// The editor, on the level in play.
    EditLevel,
}

pub enum Request {
    Open(Page),
    Push(Box<dyn Screen>),
    Back,
    Quit,
    /// Closes every screen and gives the game a command.
    Give(Command),
    Switch(GameKind),
    /// A pack and a level's number, or else its first unsolved level.
    PlayLevel(PackSource, Option<usize>),
    PlayEntry(Box<Entry>),
    NewPuzzle(Difficulty),
    /// A stored 2048 game, by its rule set and id.
    Resume(String, String),
    /// The solution is the record's last `steps`.
    ShowSolution {
        record: Box<RecordOf<Sokoban>>,
        steps: usize,
        may_play_on: bool,
    },
    PlayOnMerge(Box<Session<Merge>>),
    PlayOnSokoban(Box<Session<Sokoban>>),
}

pub enum Sound {
    Effect(Effect),
    /// A mod's id and file.
    File(String, String),
}

/// What the banner shows, most pressing first. Each clears when its cause is gone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    Config,
    /// Mods that do not load.
    Loading,
    /// A hook that failed.
    Hook,
    Saving,
    /// Stays until it is dismissed.
    Other,
}

pub struct Context {
    pub workspace: Workspace,
    /// Counts the changes to `workspace`.
    pub revision: u64,
    /// False while the config has had a mistake ever since the start, and the player has chosen no rules.
    pub knows_rules: bool,
    pub store: Rc<Store>,
    pub remembered: Found<Remembered>,
    pub waker: Waker,
    pub has_focus: bool,
    pub requests: Vec<Request>,
    pub sounds: Vec<Sound>,
    pub troubles: [Option<String>; 5],
    /// A short message, and when it was first shown.
    pub toast: Option<(String, Option<Instant>)>,
    pub console: VecDeque<String>,
}

impl Context {
    pub fn new(workspace: Workspace, store: Store, waker: Waker) -> Self {
        let (remembered, store) = (store.find("window.json"), Rc::new(store));
        let (requests, sounds, troubles, toast, console) = Default::default();
        let mut cx = Self {
            workspace,
            revision: 0,
            knows_rules: false,
            store,
            remembered,
            waker,
            has_focus: true,
            requests,
            sounds,
            troubles,
            toast,
            console,
        };
        cx.warn_of(cx.remembered.warnings.clone());
        cx
    }

    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.toast = Some((text.into(), None));
    }

    pub fn play(&mut self, effect: Effect) {
        self.sounds.push(Sound::Effect(effect));
    }

    /// Shows a problem in the banner and on standard error.
    pub fn report(&mut self, trouble: Trouble, problem: impl ToString) {
        let (slot, problem) = (&mut self.troubles[trouble as usize], problem.to_string());
        if slot.as_ref() != Some(&problem) {
            tell(format_args!("error: {problem}"));
            *slot = Some(problem);
        }
    }

    pub fn clear(&mut self, trouble: Trouble) {
        self.troubles[trouble as usize] = None;
    }

    pub fn warn_of(&mut self, warnings: Vec<String>) {
        if !warnings.is_empty() {
            self.report(Trouble::Other, warnings.join("\n"));
        }
    }

    pub fn log(&mut self, line: String) {
        self.console
            .drain(..self.console.len().saturating_sub(MAX_CONSOLE_LINES));
        self.console.push_back(line);
    }

    pub fn hear(&mut self, notices: Vec<Notice>) {
        for notice in notices {
            match notice {
                Notice::Say(text) => self.say(text),
                Notice::Print(line) | Notice::Called(line) => {
                    tell(&line);
                    self.log(line);
                }
                Notice::Sound { mod_id, name } => {
                    let file = || Sound::File(mod_id, Effect::file_for(&name));
                    self.sounds
                        .push(Effect::named(&name).map_or_else(file, Sound::Effect));
                }
            }
        }
    }

    /// Changes a config key.
    pub fn set(&mut self, path: &[&str], value: impl Into<Json>) {
        self.knows_rules |= matches!(path, ["mods" | "grid_size" | "settings", ..]);
        let problems = self.workspace.set(path, value.into());
        self.note_reload(problems);
    }

    pub fn note_reload(&mut self, problems: Problems) {
        self.revision += 1;
        self.knows_rules |= problems.0.is_empty();
        self.clear(Trouble::Hook);
        if problems.0.is_empty() {
            self.clear(Trouble::Config)
        } else {
            self.report(Trouble::Config, problems)
        }
    }

    pub fn remember(&mut self, change: impl FnOnce(&mut Remembered)) {
        let before = self.remembered.value.clone();
        change(&mut self.remembered.value);
        if self.remembered.value != before {
            self.store.put(&self.remembered);
        }
    }

    /// The first key that gives `command`, for hints in text.
    pub fn key_for(&self, command: Command) -> String {
        self.workspace
            .config
            .keys
            .of(command)
            .next()
            .map_or_else(|| "the menu".into(), ToString::to_string)
    }
}
