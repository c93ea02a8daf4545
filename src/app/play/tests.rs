//! A match on its own, with a clock that the test moves and a store in a temporary folder.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;

use super::{AnyMatch, Match, Offer, Reload, StepResult, UndoLimit};
use crate::app::playable::Playable;
use crate::app::rule_set::{RuleSet, StoredGame};
use crate::board::Step;
use crate::board::notation::{self, Instruction};
use crate::engine::Notice;
use crate::engine::record::Script;
use crate::games::sokoban::level::Level;
use crate::games::sokoban::{self, Sokoban};
use crate::games::tiles::{Setup, Tiles};
use crate::lua;
use crate::platform::time::Instant;
use crate::store::{Content, Extent, RecordFile, Store};
use crate::testing::seeded;

const SET: &str = "set";
const SHUFFLE: &str = "ldru";
const TICKING: &str = "function mod.setup(rules) rules.tick_ms = 100 end";

fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn mod_of(code: &str) -> Vec<Script> {
    let files = BTreeMap::from([("mine.lua".to_owned(), code.to_owned())]);
    vec![Script {
        id: "mine".into(),
        main: "mine.lua".into(),
        files: Arc::new(files),
        ..Script::default()
    }]
}

fn offer(mods: Vec<Script>) -> Offer<Tiles> {
    Offer {
        setup: Setup::default(),
        mods,
        label: String::new(),
    }
}

fn tiles(mods: Vec<Script>) -> Match<Tiles> {
    Match::new(Setup::default(), mods, 1, lua::Options::default()).unwrap()
}

/// It takes a step and two pushes to the right.
fn corridor() -> Match<Sokoban> {
    let level = Level::from_rows(&["#######", "#@ $ .#", "#######"]).unwrap();
    let setup = sokoban::Setup::new(Arc::new(level), 1, "");
    Match::new(setup, Vec::new(), 1, lua::Options::default()).unwrap()
}

/// Every step must be possible.
#[track_caller]
fn play<G: Playable>(game: &mut Match<G>, steps: &str, now: Instant) {
    for step in notation::parse_steps(steps).unwrap() {
        assert!(matches!(game.play_at(step, now), Ok(StepResult::Made(_))));
    }
}

/// Plays the ticks that are due, and counts them.
fn ticks_by(game: &mut Match<Tiles>, now: Instant) -> usize {
    let mut count = 0;
    while game.take_tick(now) && game.play_at(Step::Tick, now).is_ok() {
        count += 1;
    }
    count
}

/// The fields drop in this order, so that the last save still finds its folder.
struct Home {
    store: Rc<Store>,
    _folder: tempfile::TempDir,
}

impl Home {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            store: Rc::new(Store::open(Some(folder.path().to_owned()), || {})),
            _folder: folder,
        }
    }

    fn keep<G: Playable>(&self, mut game: Match<G>) -> Match<G> {
        let set = RuleSet {
            key: SET.into(),
            label: String::new(),
        };
        game.keep_in(&self.store, set, &mut Vec::new());
        game
    }

    fn place<G: Playable>(&self, id: String) -> StoredGame {
        StoredGame::of::<G>(SET, &id)
    }

    fn current<G: Playable>(&self) -> StoredGame {
        self.place::<G>(self.store.current(SET).unwrap())
    }

    fn saved_moves(&self) -> u64 {
        self.current::<Tiles>()
            .read::<Tiles>(&self.store)
            .unwrap()
            .state
            .moves
    }
}

#[test]
fn the_clock_waits_for_a_move_and_again_after_undo() {
    let start = Instant::now();
    let mut game = tiles(mod_of(TICKING));
    assert_eq!(ticks_by(&mut game, start), 0);
    assert_eq!(ticks_by(&mut game, start + ms(1000)), 0);
    play(&mut game, "l", start + ms(1000));
    assert_eq!(ticks_by(&mut game, start + ms(1250)), 2);
    assert_eq!(game.next_tick(), Some(start + ms(1300)));
    game.undo().unwrap();
    assert_eq!(ticks_by(&mut game, start + ms(2000)), 0);
    assert_eq!(game.next_tick(), None);
}

#[test]
fn no_time_counts_twice_or_while_the_clock_is_held_and_a_stall_is_not_made_up() {
    let start = Instant::now();
    let mut game = tiles(mod_of(TICKING));
    play(&mut game, "l", start);
    for millis in [0, 90, 10, 90] {
        assert_eq!(ticks_by(&mut game, start + ms(millis)), 0);
    }
    game.hold_clock();
    assert_eq!(ticks_by(&mut game, start + ms(5000)), 0);
    assert_eq!(ticks_by(&mut game, start + ms(5010)), 1);
    assert_eq!(ticks_by(&mut game, start + ms(60_000)), 8);
}

#[test]
fn a_tick_that_fails_stops_the_clock() {
    let start = Instant::now();
    let mut game = tiles(mod_of(&format!(
        "{TICKING} function mod.tick() error('no') end"
    )));
    play(&mut game, "l", start);
    assert!(!game.take_tick(start));
    assert!(game.take_tick(start + ms(500)));
    assert!(game.play_at(Step::Tick, start + ms(500)).is_err());
    assert!(!game.take_tick(start + ms(1000)));
}

#[test]
fn the_time_played_leaves_out_pauses_and_long_waits() {
    let start = Instant::now();
    let mut game = tiles(Vec::new());
    play(&mut game, "l", start);
    play(&mut game, "d", start + ms(700));
    game.pause();
    play(&mut game, "r", start + ms(5000));
    assert_eq!(game.record().about.played_ms, 700);
    play(&mut game, "u", start + ms(900_000));
    assert_eq!(game.record().about.played_ms, 30_700);
}

#[test]
fn quick_play_is_saved_a_little_later_and_when_the_match_is_dropped() {
    let start = Instant::now();
    let home = Home::new();
    let mut game = home.keep(tiles(Vec::new()));
    play(&mut game, "l", start);
    assert_eq!(game.save_when_due(start), None);
    assert_eq!(home.saved_moves(), 1);

    play(&mut game, "d", start + ms(10));
    let again = game.save_when_due(start + ms(10)).unwrap();
    assert_eq!(home.saved_moves(), 1);
    assert_eq!(game.save_when_due(again), None);
    assert_eq!(home.saved_moves(), 2);

    play(&mut game, "r", again);
    drop(game);
    assert_eq!(home.saved_moves(), 3);
}

#[test]
fn undo_is_help_in_2048_and_leaves_the_score_before_it_standing() {
    let home = Home::new();
    let mut game = home.keep(tiles(Vec::new()));
    play(&mut game, &SHUFFLE.repeat(3), Instant::now());
    let own = game.state().score;
    let undone = game.undo().unwrap().unwrap();
    assert!(undone.is_backwards && game.is_assisted());
    game.redo().unwrap();
    play(&mut game, SHUFFLE, Instant::now());
    game.pause();
    let scores = game.scores().unwrap();
    assert!(own > 0 && scores.players_best() > own);
    assert_eq!(scores.own_best(), own);
}

#[test]
fn undo_is_free_in_sokoban_and_cannot_change_a_stored_solution() {
    let home = Home::new();
    let mut game = home.keep(corridor());
    play(&mut game, "rlrrr", Instant::now());
    game.undo_by(|state| state.pushes).unwrap();
    game.undo_by(|state| state.pushes).unwrap();
    assert_eq!(game.state().moves, 3);
    game.pause();
    assert!(!game.is_assisted());

    let [solution] = game.scores().unwrap().wins_by_moves()[..] else {
        panic!("one solution is stored");
    };
    let record = home
        .place::<Sokoban>(solution.id.clone())
        .read::<Sokoban>(&home.store)
        .unwrap();
    assert!(record.state.standing.won);
}

#[test]
fn a_redo_in_a_list_of_moves_keeps_what_hooks_print() {
    let mut game = tiles(mod_of("function mod.merge(a, b) print('asked') end"));
    let options = lua::Options::default();
    game.evaluate("game:set(1, 1, 64) game:set(2, 1, 64)")
        .unwrap();
    play(&mut game, "l", Instant::now());
    game.undo().unwrap();
    // A fresh host has cached no answer.
    let mut resumed = Match::<Tiles>::resume(&game.record(), options).unwrap();
    resumed.perform(&Instruction::Redo).unwrap();
    assert!(
        resumed
            .take_notices()
            .contains(&Notice::Print("asked".into()))
    );
}

#[test]
fn undo_says_why_it_stops() {
    let now = Instant::now();
    let mut game = tiles(Vec::new());
    assert_eq!(game.undo_limit(), Some(UndoLimit::Opening));
    play(&mut game, "l", now);
    assert_eq!(game.undo_limit(), None);
    assert!(game.evaluate("game:set(1, 1, 512)").unwrap());
    assert_eq!(game.undo_limit(), Some(UndoLimit::Changed));

    let mut strict = tiles(mod_of("function mod.setup(rules) rules.undo = false end"));
    play(&mut strict, "l", now);
    assert_eq!(strict.undo_limit(), Some(UndoLimit::Forbidden));
    strict.undo().unwrap();
    assert_eq!(strict.state().moves, 1);
    assert!(!strict.is_assisted());
}

#[test]
fn restarts_keep_the_last_game_that_was_played_for_undo() {
    let home = Home::new();
    let mut game = home.keep(tiles(Vec::new()));
    play(&mut game, SHUFFLE, Instant::now());
    let played = game.snapshot();
    game.restart(2).unwrap();
    game.restart(3).unwrap();
    assert_eq!(home.saved_moves(), 0);
    assert_eq!(game.undo_limit(), Some(UndoLimit::Restart));

    let unplayed = home.current::<Tiles>();
    game.undo_restart(&mut Vec::new());
    assert!(game.is_at(&played));
    assert_eq!(home.saved_moves(), 4);
    assert!(unplayed.read::<Tiles>(&home.store).is_err());
}

#[test]
fn new_code_goes_on_from_the_position_if_it_loads_and_fits() {
    let home = Home::new();
    let scoring = |points| mod_of(&format!("function mod.score() return {points} end"));
    let mut game = home.keep(tiles(scoring(1)));
    play(&mut game, "l", Instant::now());
    assert_eq!(game.reload(&offer(scoring(1))), Ok(Reload::Needless));
    assert!(game.reload(&offer(mod_of("end"))).is_err());
    assert!(!game.is_assisted());

    assert_eq!(game.reload(&offer(scoring(10))), Ok(Reload::Done));
    play(&mut game, "d", Instant::now());
    assert_eq!(game.state().score, 11);
    assert!(game.is_assisted());

    let old = home.current::<Tiles>();
    let wider = mod_of("function mod.setup(rules) rules.width = 5 end");
    assert_eq!(game.reload(&offer(wider)), Ok(Reload::NewGame));
    assert_eq!(game.size(), (5, 4));
    assert_eq!(old.read::<Tiles>(&home.store).unwrap().state.score, 11);
}

#[test]
fn a_game_that_is_open_elsewhere_is_played_on_a_copy() {
    let home = Home::new();
    let _first = home.keep(tiles(Vec::new()));
    let original = home.current::<Tiles>();
    let mut warnings = Vec::new();
    let mut second =
        Match::<Tiles>::reopen(&home.store, &original, |_| String::new(), &mut warnings).unwrap();
    play(&mut second, "l", Instant::now());
    second.pause();
    assert!(warnings.concat().contains("a copy"));
    assert_eq!(home.saved_moves(), 1);
    assert_eq!(original.read::<Tiles>(&home.store).unwrap().state.moves, 0);
}

/// Its records are too large to be written whole for each step.
const LARGE: &str = "mod.state.text = string.rep('x', 200000)
    function mod.score(_, _, points) return points + math.random(9) end";

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_record_and_its_sequel_are_always_the_game_as_it_was_last_saved(
        turns in prop::collection::vec((0..7_usize, 1..20_usize, prop::bool::weighted(0.2)), 1..12),
    ) {
        let home = Home::new();
        let stored = home.place::<Tiles>("1-a".into());
        let path = home.store.record_path(SET, &stored.id);
        let sequel = path.with_extension("sequel");
        let file = RecordFile::unwritten();
        let mut game = tiles(mod_of(LARGE));
        file.update(game.record(), Extent::Whole).write_to(&path).unwrap();
        for (choice, times, is_whole) in turns {
            let word = ["ld", "ru", "dr", "ul", "undo", "undo", "redo"][choice];
            for instruction in notation::parse(&format!("{times}({word})")).unwrap() {
                game.perform(&instruction).unwrap();
            }
            let extent = if is_whole { Extent::Whole } else { Extent::News };
            let record_before = std::fs::read(&path).unwrap();
            let sequel_before = std::fs::read(&sequel);
            file.update(game.record(), extent).write_to(&path).unwrap();
            let is_rewritten = std::fs::read(&path).unwrap() != record_before;
            prop_assert!(is_whole || !is_rewritten);
            if is_rewritten && let Ok(stale) = sequel_before {
                // As a crash between writing the record and removing its sequel leaves it.
                std::fs::write(&sequel, stale).unwrap();
            }

            let found = Match::<Tiles>::of_stored(&home.store, &stored).unwrap().game;
            prop_assert!(found.is_at(&game.snapshot()));
            prop_assert_eq!(found.history.steps(), game.history.steps());
            prop_assert_eq!(&found.about, &game.about);
        }
    }
}
