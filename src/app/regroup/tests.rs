//! Homes as release 1 laid them out, in which every mod and every rule named the folder.

use std::fs;
use std::rc::Rc;

use crate::app::play::Match;
use crate::app::rule_set::RuleSet;
use crate::app::{Flags, Library, Workspace};
use crate::board::notation;
use crate::config::Paths;
use crate::games::GameKind;
use crate::games::tiles::Tiles;
use crate::lua;
use crate::store::{Store, write_atomically};

const EMOJI: &str = "mods = 'emoji'";
const MINE: &str = "mods = 'mine'";

struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, name: &str, text: &str) {
        write_atomically(&self.0.path().join(name), text.as_bytes()).unwrap();
    }

    fn library(&self, config: &str) -> Library {
        self.write("config.toml", config);
        let home = self.0.path();
        let (workspace, problems) =
            Workspace::open_lenient(Flags::default(), Paths::under(home, home, home));
        Library::new(workspace, &problems, self.store())
    }

    fn store(&self) -> Store {
        Store::open(Some(self.0.path().to_owned()), || {})
    }

    /// It is noted as the game that was open last, and stays open until it is dropped.
    fn play_as_release_1(&self, config: &str, rounds: usize) -> Match<Tiles> {
        let mut library = self.library(config);
        let workspace = library.workspace();
        let setup = workspace.config.rules.clone();
        let mods = workspace.scripts(GameKind::Tiles).unwrap();
        let set = RuleSet::as_given::<Tiles>(&workspace.catalog, &setup, &mods);
        let mut game = Match::new(setup, mods, 1, lua::Options::default()).unwrap();
        for step in notation::parse_steps(&"ldru".repeat(rounds)).unwrap() {
            game.play(step).unwrap();
        }
        let store = Rc::new(self.store());
        game.keep_in(&store, set, &mut Vec::new());
        library.remember(|it| *it = Default::default());
        library.remember_open(&game);
        game
    }

    fn score_as_release_1(&self, config: &str, rounds: usize) -> i64 {
        self.play_as_release_1(config, rounds).state().score
    }

    fn open(&self, config: &str) -> Match<Tiles> {
        let mut library = self.library(config);
        library.regroup::<Tiles>();
        let setup = library.workspace().config.rules.clone();
        let wanted = library.wanted::<Tiles>(setup).unwrap();
        let game = library.open(&wanted, None).unwrap();
        assert_eq!(library.take_warnings(), [""; 0]);
        game
    }

    /// Each rule set's label, and its number of games.
    fn sets(&self) -> Vec<(String, usize)> {
        let sets = self
            .library("")
            .all_scores::<Tiles>(GameKind::Tiles)
            .into_iter();
        sets.map(|set| (set.scores.label.clone(), set.scores.games().len()))
            .collect()
    }
}

#[test]
fn games_under_other_looks_join_the_plain_ones_and_the_last_goes_on() {
    for configs in [["", EMOJI], [EMOJI, ""]] {
        let home = Home::new();
        let best = home.score_as_release_1(&format!("{EMOJI}\nsettings.emoji.set = 'food'"), 9);
        home.score_as_release_1(configs[0], 5);
        let last = home.score_as_release_1(configs[1], 2);
        for _start in 0..2 {
            let game = home.open(configs[1]);
            assert_eq!(game.state().score, last);
            assert_eq!(game.scores().unwrap().own_best(), best);
        }
        assert_eq!(home.sets(), [("4×4".into(), 3)]);
        assert_eq!(home.store().sets("2048").len(), 1);
    }
}

#[test]
fn games_under_sizes_that_a_mod_overrides_come_together_under_its_size() {
    let home = Home::new();
    home.write(
        "mods/mine.lua",
        "function mod.setup(rules) rules.width, rules.height = 5, 5 end",
    );
    home.score_as_release_1(MINE, 3);
    home.open("");
    assert_eq!(home.sets(), [("5×5 · mine".into(), 1)]);

    let best = home.score_as_release_1(&format!("{MINE}\ngrid_size = 6"), 9);
    assert_eq!(home.open(MINE).scores().unwrap().own_best(), best);
    assert_eq!(home.sets(), [("5×5 · mine".into(), 2)]);
}

#[test]
fn scores_from_when_a_mod_made_rules_stay_apart() {
    let home = Home::new();
    home.write("mods/mine.lua", "function mod.score() return 1000 end");
    home.score_as_release_1(MINE, 3);
    home.write("mods/mine.lua", "function mod.look() end");
    home.score_as_release_1(MINE, 2);
    assert_eq!(home.open(MINE).scores().unwrap().own_best(), 0);
    assert_eq!(home.sets(), [("4×4 · mine".into(), 2)]);
}

#[test]
fn a_folder_waits_for_its_window_to_close_and_for_its_mod_to_be_installed() {
    let home = Home::new();
    let code = "--[[mod\nsettings.n.default = 1\n]]\nfunction mod.score() return 1 end";
    home.write("mods/mine.lua", code);
    let open_elsewhere = home.play_as_release_1("mods = ['emoji', 'mine']", 3);
    let folder = open_elsewhere.rule_set().unwrap().key.clone();
    let score = open_elsewhere.state().score;
    while home.store().ids(&folder).is_empty() {
        std::thread::yield_now();
    }
    home.open("");
    assert!(home.store().sets("2048").contains(&folder));

    drop(open_elsewhere);
    fs::remove_file(home.0.path().join("mods/mine.lua")).unwrap();
    home.open("");
    assert!(home.store().sets("2048").contains(&folder));

    home.write("mods/mine.lua", code);
    assert_eq!(home.open(MINE).state().score, score);
}

#[test]
fn damaged_files_move_along_unchanged() {
    let home = Home::new();
    home.score_as_release_1("", 1);
    let game = home.play_as_release_1(EMOJI, 5);
    let folder = game.rule_set().unwrap().key.clone();
    let best = game.state().score;
    drop(game);
    home.write(&format!("saves/{folder}/scores.json"), "{ cut");
    home.write(&format!("saves/{folder}/1-a.json"), "{ torn");

    let game = home.open("");
    assert_eq!(game.scores().unwrap().own_best(), best);
    let now = home
        .0
        .path()
        .join("saves")
        .join(&game.rule_set().unwrap().key);
    assert_eq!(
        fs::read_to_string(now.join("scores.2.json")).unwrap(),
        "{ cut"
    );
    assert_eq!(fs::read_to_string(now.join("1-a.json")).unwrap(), "{ torn");
}
