//! Whole simulations.

use std::time::Duration;

use super::*;
use crate::ai::test_rules::{Variant, spawning};
use crate::ai::{Knowledge, Progress};
use crate::games::tiles::Setup;

fn plan(player: Player, games: u64) -> Plan {
    Plan {
        seed: 7,
        ..Plan::new(player, games)
    }
}

fn try_run(variant: Variant, setup: &Setup, packs: bool, plan: &Plan) -> Result<Tally, Mishap> {
    let engine = variant.engine_with(setup.clone());
    let mut knowledge = Knowledge::new(&engine);
    knowledge.tables.take_if(|_| !packs);
    simulate(
        &|_| Ok(variant.engine_with(setup.clone())),
        &knowledge,
        plan,
        &Progress::default(),
        0.0..1.0,
    )
}

fn run(variant: Variant, setup: &Setup, packs: bool, plan: &Plan) -> Tally {
    try_run(variant, setup, packs, plan).unwrap()
}

fn small(variant: Variant) -> Setup {
    Setup {
        width: 3,
        height: 3,
        ..variant.setup()
    }
}

#[test]
fn random_play_agrees_with_a_million_games_of_tdl2048() {
    let tally = run(
        Variant::Classic,
        &Setup::default(),
        true,
        &plan(Player::Random, 40_000),
    );
    let reached = |tile| {
        tally
            .reached()
            .into_iter()
            .find(|it| it.0 == tile)
            .unwrap()
            .1
    };
    assert!((tally.mean_score() - 1095.0).abs() < 9.0);
    assert!((tally.per_game(tally.moves) - 118.3).abs() < 0.6);
    assert!((reached(128) - 0.555).abs() < 0.008 && (reached(256) - 0.0786).abs() < 0.005);
}

#[test]
fn packed_random_games_go_as_the_engines_do() {
    let huge = Setup {
        width: 3,
        height: 3,
        ..spawning(&[(1, 9, None), (610, 9, None), (987, 9, None)])
    };
    for (variant, setup) in [
        (
            Variant::Kinds,
            Setup {
                width: 4,
                height: 2,
                ..Variant::Kinds.setup()
            },
        ),
        (
            Variant::Classic,
            Setup {
                spawn_count: 2,
                start_tiles: 5,
                ..small(Variant::Classic)
            },
        ),
        (
            Variant::Classic,
            Setup {
                goal: 16,
                keep_playing: false,
                ..small(Variant::Classic)
            },
        ),
        // These outgrow four bits, and then the tables.
        (Variant::Fibonacci, huge),
        (Variant::Sums, small(Variant::Sums)),
    ] {
        let plan = Plan {
            max_moves: 60,
            ..plan(Player::Random, 1500)
        };
        let [packed, real] = [true, false].map(|packs| run(variant, &setup, packs, &plan));
        let margin = 1.5 * (packed.score_margin() + real.score_margin());
        assert!(
            (packed.mean_score() - real.mean_score()).abs() < margin,
            "{variant:?}"
        );
        assert!(
            (packed.moves as f64 / real.moves as f64 - 1.0).abs() < 0.05,
            "{variant:?}"
        );
        assert!(
            (packed.win_rate() - real.win_rate()).abs() < 0.05,
            "{variant:?}"
        );
        assert!(
            packed.unfinished.abs_diff(real.unfinished) < 75,
            "{variant:?}"
        );
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let ai = Player::Ai(Duration::from_micros(30));
    for (player, games, packs) in [
        (Player::Random, 1500, true),
        (Player::Greedy, 9, false),
        (ai, 5, true),
        (ai, 5, false),
    ] {
        let on = |threads| {
            run(
                Variant::Classic,
                &small(Variant::Classic),
                packs,
                &Plan {
                    threads,
                    ..plan(player, games)
                },
            )
        };
        assert_eq!(on(1), on(3));
    }
}

#[test]
fn both_searches_are_well_above_greedy() {
    for variant in [Variant::Classic, Variant::Fibonacci] {
        let score = |player, games, packs| {
            run(variant, &small(variant), packs, &plan(player, games)).mean_score()
        };
        let greedy = score(Player::Greedy, 50, false);
        assert!(score(Player::Ai(Duration::from_micros(20)), 8, true) > 2.0 * greedy);
        assert!(score(Player::Ai(Duration::from_micros(100)), 8, false) > 2.0 * greedy);
    }
}

#[test]
fn a_game_of_endless_actions_stops_at_the_limit() {
    let plan = Plan {
        max_moves: 200,
        ..plan(Player::Random, 3)
    };
    assert_eq!(
        run(Variant::Hammer, &small(Variant::Hammer), true, &plan).unfinished,
        3
    );
}

#[test]
fn a_failure_comes_with_the_steps_that_repeat_it() {
    for player in [
        Player::Random,
        Player::Greedy,
        Player::Ai(Duration::from_micros(50)),
    ] {
        let setup = small(Variant::Faulty);
        let fail = |threads| {
            try_run(
                Variant::Faulty,
                &setup,
                false,
                &Plan {
                    threads,
                    ..plan(player, 20)
                },
            )
            .unwrap_err()
        };
        let (mishap, engine) = (fail(1), Variant::Faulty.engine_with(setup.clone()));
        assert_eq!(mishap.steps, fail(4).steps);
        let start = engine.start(mishap.seed).unwrap().state;
        let replayed = mishap.steps.iter().try_fold(start, |state, step| {
            engine.after(&state, step).map(Option::unwrap)
        });
        assert_eq!(replayed.unwrap_err(), mishap.failure);
    }
}

#[test]
fn figures_match_ones_worked_out_by_hand() {
    let mut tally = Tally::default();
    for (score, top, won) in [
        (-5, 4, false),
        (10, 4, false),
        (25, 16, true),
        (90, 16, true),
    ] {
        tally.add(tally::Ending {
            score,
            moves: 1,
            actions: 0,
            top: Some(top),
            won,
            finished: true,
        });
    }
    tally.note_tiles([2, 8, 32]);
    assert_eq!(
        (tally.mean_score(), tally.score_range()),
        (30.0, [-5, 10, 90])
    );
    assert_eq!(tally.reached(), [(2, 1.0), (4, 1.0), (8, 0.5), (16, 0.5)]);
    assert_eq!(
        tally.histogram(2),
        [(-50..=-1, 1), (0..=49, 2), (50..=99, 1)]
    );
    let rate::Interval { low, high } = tally.winning().interval();
    assert!((low - 0.150).abs() < 0.001 && (high - 0.850).abs() < 0.001);
    for score in [i64::MIN, i64::MAX] {
        tally.add(tally::Ending {
            score,
            moves: 1,
            actions: 0,
            top: None,
            won: false,
            finished: true,
        });
    }
    assert_eq!(
        tally
            .histogram(12)
            .iter()
            .map(|(_, games)| games)
            .sum::<u64>(),
        6
    );
}

#[test]
fn a_contrast_is_taken_game_by_game() {
    let tally_of = |games: &[(i64, bool)]| {
        let mut tally = Tally::default();
        let result = |&(score, won): &(i64, bool)| tally::GameResult { score, won };
        tally.results = (0..).zip(games.iter().map(result)).collect();
        tally
    };
    let base = tally_of(&[(0, false), (1000, true), (5000, false), (9000, false)]);
    let other = tally_of(&[(8, true), (1012, true), (5008, true), (9012, false)]);
    let Contrast {
        win_rate, score, ..
    } = Contrast::between(&base, &other);
    assert_eq!((win_rate.mean, score.mean), (0.5, 10.0));
    assert!((score.interval.high - 12.263).abs() < 0.001);
    assert!((win_rate.interval.low + 0.263).abs() < 0.001);
    assert!(score.interval.excludes_zero() && !win_rate.interval.excludes_zero());
}
