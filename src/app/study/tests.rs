use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::adviser::Adviser;
use super::rating::rate;
use super::subject::Pupil;
use super::training::train;
use super::{Advice, Progress, Subject, is_trained};
use crate::ai::learn::{Lesson, Network};
use crate::ai::sim::{Plan, Player, Purpose};
use crate::app::games::tiles::setup_of;
use crate::app::workspace::{Flags, Workspace};
use crate::board::{Pos, Step};
use crate::config::Paths;
use crate::engine::record::Script;
use crate::games::GameKind;
use crate::games::tiles::{Board, Setup};

fn tiny(goal: i64, cache: Option<PathBuf>) -> Subject {
    Subject {
        setup: Setup {
            goal,
            ..Setup::default()
        },
        size: Some((2, 2)),
        mods: Vec::new(),
        cache,
    }
}

#[test]
fn cancelled_work_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let subject = tiny(32, Some(folder.path().to_owned()));
    let cancelled = Progress::default();
    cancelled.cancel.store(true, Ordering::Relaxed);
    train(&subject, Duration::MAX, &cancelled).unwrap();
    assert!(!is_trained(&subject));
    assert_eq!(rate(&subject, &cancelled), Ok(None));
}

#[test]
fn training_is_kept_for_another_goal_but_not_another_size() {
    let folder = tempfile::tempdir().unwrap();
    let subject = |goal| tiny(goal, Some(folder.path().to_owned()));
    let progress = Progress::default();
    train(&subject(32), Duration::from_millis(10), &progress).unwrap();
    assert_eq!(progress.fraction(), 1.0);
    assert!(is_trained(&subject(16)));
    assert!(!is_trained(&Subject {
        size: Some((3, 2)),
        ..subject(32)
    }));

    let opening = subject(32).engine(Purpose::Play).unwrap().start(1).unwrap();
    let mut adviser = Adviser::new(&subject(32)).unwrap();
    let hint = adviser.choose(&opening.state, Duration::from_millis(1));
    assert!(matches!(hint, Ok(Advice::Play(Step::Move(_)))));
}

#[test]
fn a_game_in_play_finds_what_was_learnt_under_a_mod_that_sets_the_size() {
    let home = tempfile::tempdir().unwrap();
    let paths = Paths::under(home.path(), home.path(), home.path());
    let (workspace, _) = Workspace::open_lenient(Flags::default(), paths);
    let workspace = workspace.with_mod(Some("hex"));
    let chosen = Subject {
        cache: Some(home.path().join("cache")),
        ..Subject::of_game(
            &workspace,
            crate::games::GameKind::Tiles,
            workspace.config.rules.clone(),
        )
        .unwrap()
    };
    train(&chosen, Duration::from_millis(10), &Progress::default()).unwrap();
    let in_play = Subject {
        size: Some((5, 5)),
        ..chosen
    };
    let mut pupil = Pupil::new(&in_play).unwrap();
    pupil.recall().unwrap();
    assert!(pupil.knowledge.network.is_some());
}

#[test]
fn a_rating_tells_trivial_from_impossible() {
    let verdict = |goal| {
        let rating = rate(&tiny(goal, None), &Progress::default()).unwrap();
        rating.unwrap().verdict
    };
    assert_eq!(verdict(4), "Trivial");
    assert_eq!(verdict(64), "No win found");
}

/// Mean scores without a search.
#[derive(Debug)]
struct Scores {
    untrained: f64,
    trained: f64,
}

fn scores_under(code: &str, moves: f32) -> Scores {
    let script = Script {
        id: "m".into(),
        main: "m.lua".into(),
        files: std::sync::Arc::new([("m.lua".into(), code.into())].into()),
        ..Script::default()
    };
    let subject = Subject {
        setup: Setup {
            width: 3,
            height: 3,
            ..Setup::default()
        },
        size: None,
        mods: vec![script],
        cache: None,
    };
    let mut pupil = Pupil::new(&subject).unwrap();
    let progress = Progress::default();
    let mean_score = |pupil: &Pupil| {
        let plan = Plan::new(Player::Ai(Duration::ZERO), 30);
        pupil
            .simulate(&plan, &progress, 0.0..1.0)
            .unwrap()
            .mean_score()
    };
    let untrained = mean_score(&pupil);
    let general = pupil.knowledge.blank_models(&pupil.engine).unwrap().pop();
    pupil.knowledge.network = general.map(Network::untrained);
    let lesson = Lesson {
        engine: &|| subject.engine(Purpose::Search),
        threads: 1,
        ticks_per_move: 0.0,
        share_done: &|played| played as f32 / moves,
        progress: &progress,
        span: 0.0..1.0,
    };
    pupil.knowledge.study(&lesson).unwrap();
    let trained = mean_score(&pupil);
    Scores { untrained, trained }
}

#[test]
fn training_helps_on_boards_that_tables_cannot_hold() {
    for rules in [
        "rules.grid, rules.width = 'hex', 4",
        "rules.map = { '#...', '....', '..##' }",
    ] {
        let scores = scores_under(&format!("function mod.setup(rules) {rules} end"), 150_000.0);
        assert!(
            scores.trained > 1.5 * scores.untrained,
            "{rules}: {scores:?}"
        );
    }
}

#[test]
fn training_learns_the_points_that_a_lopsided_mod_gives() {
    // Rent is due on the top right cell, three moves after it is used.
    let rent = "mod.state.bills = {}
        function mod.score(game)
          table.insert(mod.state.bills, game:get(3, 1) ~= nil)
          return #mod.state.bills > 3 and not table.remove(mod.state.bills, 1) and 100 or 0
        end
        function mod.lose(game) return game.moves >= 30 end";
    let scores = scores_under(rent, 60_000.0);
    assert!(scores.trained > 1.5 * scores.untrained, "{scores:?}");
}

#[test]
fn training_learns_a_game_of_clicks_from_what_its_mod_remembers() {
    // The points come a move later, for a tile on the cell that was named.
    let fetch = "function mod.setup(rules) rules.directions, rules.spawn_count, rules.start_tiles = {}, 0, 0 end
        function mod.start() mod.state.wanted = math.random(3) end
        mod.action('put', { on = 'click', move = true, run = function(game, cells)
          if mod.state.due and game:get(mod.state.due, 2) then game:add_score(10) end
          for _, tile in ipairs(game:tiles()) do game:set(tile.x, tile.y, nil) end
          game:set(cells[1].x, cells[1].y, 2)
          mod.state.due, mod.state.wanted = mod.state.wanted, math.random(3)
        end })
        function mod.lose(game) return game.moves >= 11 end";
    let scores = scores_under(fetch, 30_000.0);
    assert!(
        scores.untrained < 40.0 && scores.trained > 90.0,
        "{scores:?}"
    );
}

#[test]
fn a_hint_in_mines_goes_by_the_numbers_alone() {
    let home = tempfile::tempdir().unwrap();
    let paths = Paths::under(home.path(), home.path(), home.path());
    let (workspace, _) = Workspace::open_lenient(Flags::default(), paths);
    let game = GameKind::own("mines");
    let hint_on = |board: &str| {
        let board = Board::parse(board).unwrap();
        let mut subject = Subject::of_game(&workspace, game, setup_of(&workspace, game)).unwrap();
        subject.size = Some(board.size());
        let engine = subject.engine(Purpose::Play).unwrap();
        let opening = engine.start_on(board, 1).unwrap().state;
        let state = engine.after(&opening, &Step::action("dig", vec![Pos::new(0, 0)]));
        let mut adviser = Adviser::new(&subject).unwrap();
        adviser
            .choose(&state.unwrap().unwrap(), Duration::from_millis(1))
            .unwrap()
    };
    // The numbers cannot tell these apart, so one of the two hints must be a mine.
    assert_eq!(hint_on(". . mine:0/. . ."), hint_on(". . ./. . mine:0"));
    let certain = Advice::Play(Step::action("dig", vec![Pos::new(2, 1)]));
    assert_eq!(hint_on(". . mine:0/. . ./. . mine:0"), certain);
}
