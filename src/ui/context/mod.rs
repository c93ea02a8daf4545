//! The contract between the window and its screens: what a screen is, what it can reach, and what it can
//! ask for.

mod telling;

use std::any::Any;
use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use serde_json::{Value as Json, json};

use super::geometry::CellLayout;
use super::messages::{Sound, Toast, Trouble, Troubles};

use super::widgets::Ui;
use super::words::{Speech, key_name};
use crate::app::contests::Contest;
use crate::app::messages::review;
use crate::app::packs::PackSource;

use crate::app::{AnyMatch, Deal, Library, SetScores, StoredGame, Workspace};
use crate::config::Config;
use crate::config::edit::Change;
use crate::config::keys::{Command, Keymap, Layout, Meaning, ModKeys};
use crate::config::theme::{Theme, ThemeChoice};
use crate::engine::{Action, DeclaredDirection};
use crate::games::GameKind;
use crate::lua::ChangedRule;
use crate::platform::job::{Waker, Work};
use crate::store::Store;
use crate::text::{Problems, tell};

/// The home screen, among the things that the player has seen.
pub const HOME: &str = "home";

pub trait Screen {
    /// One pass: takes the event if there is one for it, and lists the frame's shapes.
    fn show(&mut self, ui: &mut Ui, cx: &mut Context);

    /// The board that it shows, if it has one, for a screen reader.
    #[cfg_attr(not(target_os = "emscripten"), allow(dead_code))]
    fn in_words(&self) -> Vec<String> {
        Vec::new()
    }
}

/// The screen of a game in play, which lies under all the others.
pub trait GameScreen: Screen + Any {
    fn view(&self) -> &dyn AnyView;

    fn view_mut(&mut self) -> &mut dyn AnyView;

    /// Carries out a command that came from the menu.
    fn give(&mut self, command: Command, ui: &mut Ui, cx: &mut Context);

    /// Follows a change to the config or the mods.
    fn follow(&mut self, cx: &mut Context);

    /// Makes its game stay in play until the config asks for something else than it does now.
    fn hold(&self, cx: &mut Context);

    fn headline(&self, cx: &Context) -> Headline;

    /// Another screen is about to cover it.
    fn pause(&mut self) {
        self.view_mut().pause();
    }
}

/// What a game in play is, and how it stands.
#[derive(Default)]
pub struct Headline {
    pub title: String,
    pub aim: String,
    pub standing: String,
    /// Whether all that is left is to play again.
    pub is_over: bool,
}

/// The part of a game's screen that every game shares.
pub trait AnyView {
    fn any_match(&self) -> &dyn AnyMatch;

    /// What the rules call the game, if they do.
    fn title(&self) -> Option<String>;

    /// How the game stands, its counters and its board.
    #[cfg_attr(not(target_os = "emscripten"), allow(dead_code))]
    fn in_words(&self) -> Vec<String>;

    /// Where the board was last drawn.
    fn cells(&self) -> CellLayout;

    fn set_scores(&self) -> Option<SetScores>;

    /// The rules that mods' `setup` hooks changed.
    fn overrides(&self) -> &[ChangedRule];

    /// Runs a line from the console.
    fn evaluate(&mut self, code: &str, cx: &mut Context);

    /// Asks the mods again for all that they show.
    fn reword(&mut self, cx: &mut Context);

    /// Stops the clock, and saves.
    fn pause(&mut self);

    /// Puts the sheet up again over a win that play has not gone on from.
    fn recall_win(&mut self);
}

/// Opens a game, once the one before it has closed and freed its save.
pub type Opener = Box<dyn FnOnce(&mut Context) -> Option<Box<dyn GameScreen>> + Send>;

/// Is asked in every frame, until its game has been made.
pub type ComingGame = Box<dyn FnMut() -> Work<Opener>>;

/// A screen that needs the game in play to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Gallery,
    Daily,
    Challenges,
    Overview,
    Codes,
    Packs,
    /// The mods and settings of the game in play.
    Mods,
    /// Those of the first game, whichever is in play.
    Mix,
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
    /// Opens the replay of a stored game.
    Watch(StoredGame),
    Back,
    Quit,
    /// Closes every screen and gives the game a command.
    Give(Command),
    /// Goes to the game that the config asks for.
    Switch(GameKind),
    /// Opens the game in play again, from the store.
    Reopen,
    Play(Opener),
    PlayDeal(Box<Deal>),
    PlayContest(Box<Contest>),
    PlayWhenReady(ComingGame),
    /// A pack and a level's number, or else its first unsolved level.
    PlayLevel(PackSource, Option<usize>),
    Resume(StoredGame),
    /// Makes a match that came from a replay the game of its rule set.
    PlayOn(Box<dyn AnyMatch>),
}

pub struct Context {
    library: Library,
    /// The workspace's, where every pass can share it.
    theme: Rc<Theme>,
    keymap: Keymap,
    revision: u64,
    waker: Waker,
    has_focus: bool,
    /// False for a screenshot, in which nothing is introduced.
    has_player: bool,
    /// Whether what mods report and say is dropped.
    is_deaf: bool,
    requests: Vec<Request>,
    sounds: Vec<Sound>,
    troubles: Troubles,
    /// The workspace's warnings that were last shown, so that dismissing them lasts.
    file_warnings: Vec<String>,
    /// Likewise, the fonts and pictures that were last missed.
    look_faults: Vec<String>,
    toast: Option<Toast>,
    console: VecDeque<String>,
}

/// The config, the mods and the store.
impl Context {
    /// `problems` are those that `workspace` was opened with.
    pub fn new(workspace: Workspace, problems: Problems, store: Store, waker: Waker) -> Self {
        Speech::of(&workspace).take_up();
        let mut cx = Self {
            theme: Rc::new(workspace.theme.clone()),
            keymap: Keymap::new(&workspace.config.keys, Layout::us(), &ModKeys::default()),
            library: Library::new(workspace, &problems, store),
            revision: 0,
            waker,
            has_focus: true,
            has_player: true,
            is_deaf: false,
            requests: Vec::new(),
            sounds: Vec::new(),
            troubles: Troubles::new(),
            file_warnings: Vec::new(),
            look_faults: Vec::new(),
            toast: None,
            console: VecDeque::new(),
        };
        cx.report_warnings();
        cx.report_config(problems);
        cx
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// Opens or remembers games. What is wrong with stored files goes to the banner.
    pub fn with_library<T>(&mut self, work: impl FnOnce(&mut Library) -> T) -> T {
        let result = work(&mut self.library);
        self.report_warnings();
        result
    }

    fn report_warnings(&mut self) {
        for warning in self.library.take_warnings() {
            self.report(Trouble::Other, warning);
        }
    }

    pub fn workspace(&self) -> &Workspace {
        self.library.workspace()
    }

    pub fn config(&self) -> &Config {
        &self.workspace().config
    }

    pub fn theme(&self) -> &Rc<Theme> {
        &self.theme
    }

    pub fn store(&self) -> &Store {
        self.library.store()
    }

    /// It changes whenever what was worked out from the workspace may be out of date.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Makes the game in play compare its mods with those on disk.
    pub fn recheck_mods(&mut self) {
        self.revision += 1;
    }

    /// Reads the user's files again.
    pub fn reload(&mut self) {
        let problems = self.library.reload();
        self.note_reload(problems);
    }

    /// Changes a config key.
    pub fn set(&mut self, path: &[&str], value: impl Into<Json>) {
        self.change(&[Change::new(path, value)]);
    }

    /// Changes several config keys at once.
    pub fn change(&mut self, changes: &[Change]) {
        let problems = self.library.set(changes);
        self.note_reload(problems);
    }

    /// Sets the theme, or that half of a pair which is in force.
    pub fn choose_theme(&mut self, name: &str) {
        let half = if self.workspace().desktop().is_dark {
            "dark"
        } else {
            "light"
        };
        let value = match &self.config().theme {
            ThemeChoice::One(_) => name.into(),
            ThemeChoice::ByDesktop { light, dark } => {
                let mut pair = json!({ "light": light, "dark": dark });
                pair[half] = name.into();
                pair
            }
        };
        self.set(&["theme"], value);
    }

    pub fn follow_desktop(&mut self, is_dark: bool) {
        if is_dark != self.workspace().desktop().is_dark {
            self.library.follow_desktop(is_dark);
            self.theme = Rc::new(self.workspace().theme.clone());
        }
    }

    fn note_reload(&mut self, problems: Problems) {
        self.theme = Rc::new(self.workspace().theme.clone());
        Speech::of(self.workspace()).take_up();
        self.recheck_mods();
        self.clear(Trouble::Hook);
        self.report_config(problems);
    }

    fn report_config(&mut self, problems: Problems) {
        if problems.0.is_empty() {
            self.clear(Trouble::Config);
        } else {
            self.report(Trouble::Config, problems);
        }
        self.report_file_warnings();
    }

    fn report_file_warnings(&mut self) {
        let mut warnings = self.workspace().warnings();
        warnings.extend(review::faults_of_own(
            self.workspace(),
            Some(&self.workspace().language),
        ));
        if warnings == self.file_warnings {
            return;
        }
        self.warn(Trouble::Warning, &warnings);
        if !self.workspace().stale_settings.is_empty()
            && let Some(text) = self.troubles.get_mut(&Trouble::Warning)
        {
            text.insert_str(0, "Unused settings, which Clear takes out of the config:\n");
        }
        self.file_warnings = warnings;
    }

    /// They take the place of the earlier ones of their kind.
    fn warn(&mut self, trouble: Trouble, warnings: &[String]) {
        self.clear(trouble);
        for warning in warnings {
            tell(format_args!("warning: {warning}"));
        }
        if !warnings.is_empty() {
            self.troubles.insert(trouble, warnings.join("\n"));
        }
    }

    /// Tells of the fonts and pictures that cannot be had, unless it has before.
    pub fn tell_of_looks(&mut self, faults: Vec<String>) {
        if faults == self.look_faults {
            return;
        }

        self.warn(Trouble::Looks, &faults);
        self.look_faults = faults;
    }

    /// Whether the banner tells of settings that no mod takes.
    pub fn shows_stale_settings(&self) -> bool {
        self.troubles.contains_key(&Trouble::Warning) && !self.workspace().stale_settings.is_empty()
    }

    /// Takes those settings out of the config file.
    pub fn clear_stale_settings(&mut self) {
        let cleared = self.workspace().stale_settings.len();
        let outcome = self.workspace().clear_stale_settings();
        if self.or_report(Trouble::Other, outcome).is_some() {
            self.reload();
            self.say(tr!("settings-cleared", count = cleared));
        }
    }
}

/// The keys.
impl Context {
    pub fn keymap(&self) -> &Keymap {
        &self.keymap
    }

    /// Takes up the config's keys, and those of the mods in play.
    pub fn follow_keys(&mut self, actions: &[Action], directions: &[DeclaredDirection]) {
        let bindings = &self.library.workspace().config.keys;
        self.keymap.follow(bindings, actions, directions);
    }

    pub fn follow_layout(&mut self, layout: &Layout) {
        self.keymap.follow_layout(layout);
    }

    /// The key to mention for `command`, if any gives it.
    pub fn key_for(&self, command: Command) -> Option<String> {
        let key = self.keymap.name(Meaning::Command(command))?;
        Some(key_name(key))
    }
}

/// The window.
impl Context {
    pub fn waker(&self) -> &Waker {
        &self.waker
    }

    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    pub fn note_focus(&mut self, has_focus: bool) {
        self.has_focus = has_focus;
    }

    pub fn dismiss_player(&mut self) {
        self.has_player = false;
    }

    pub fn has_player(&self) -> bool {
        self.has_player
    }

    /// Whether the player has yet to be shown the thing of that name.
    pub fn is_unseen(&self, name: &str) -> bool {
        self.has_player && !self.library.remembered().seen.contains(name)
    }

    pub fn note_seen(&mut self, name: &str) {
        if self.is_unseen(name) {
            self.library.remember(|it| {
                it.seen.insert(name.to_owned());
            });
        }
    }

    /// For work on a game that is not in play, whose mods' faults and messages are for those who play it.
    pub fn unheard<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let was_deaf = mem::replace(&mut self.is_deaf, true);
        let result = work(self);
        self.is_deaf = was_deaf;
        result
    }

    /// It is carried out when the pass has ended.
    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.requests)
    }
}
