use super::daily::{self, Day, Diary, ROTA};
use super::{Challenge, Mix};
use crate::app::medal::Medal;
use crate::platform::time::{self, Date};
use crate::store::{Score, Scores};

#[test]
fn every_bundled_table_can_be_read() {
    assert_eq!(Challenge::bundled().len(), 24);
    assert_eq!(ROTA.len(), 14);
    assert_eq!(Mix::presets().len(), 6);
}

/// A finished game, begun that many days after noon on 1 January 2020.
fn result(days: u64, score: i64) -> Score {
    let started = 1_577_880_000 + days * 86_400;
    Score {
        id: format!("{started}-0"),
        score,
        over: true,
        ..Score::default()
    }
}

fn date(days: u64) -> Date {
    time::date_at(result(days, 0).started())
}

fn day(days: u64, result: Score) -> (Date, Day) {
    let scores = Scores {
        results: vec![result],
        ..Scores::default()
    };
    (date(days), Day::of(date(days), &scores))
}

#[test]
fn a_streak_counts_the_days_that_the_player_finished_on_time() {
    let with_help = |days, autoplayed| Score {
        assisted: true,
        autoplayed: Some(autoplayed),
        ..result(days, 1 << 30)
    };
    let diary = Diary(
        [
            day(0, result(0, 4)),
            day(1, result(1, 4)),
            day(2, with_help(2, false)),
            day(3, with_help(3, true)),
            day(4, result(4, 4)),
            day(5, result(6, 4)),
            day(6, result(6, 1 << 30)),
            day(
                7,
                Score {
                    over: false,
                    ..result(7, 4)
                },
            ),
        ]
        .into(),
    );
    let streaks = [2, 3, 4, 5, 6, 7, 8].map(|today| diary.streak(date(today)));
    assert_eq!(streaks, [3, 3, 1, 1, 1, 1, 0]);
    assert_eq!(diary.longest_streak(), 3);
    let medals = [2, 3, 6].map(|days| diary.0[&date(days)].medal);
    assert_eq!(medals, [None, None, Some(Medal::Gold)]);
    assert!(
        diary.0[&date(5)].is_done,
        "a day that was caught up is on the calendar"
    );
}

#[test]
fn the_first_entry_is_a_mondays() {
    let monday = daily::read_date("2026-12-28").unwrap();
    assert!(daily::challenge_of(monday).id.starts_with("mon"));
    assert!(
        daily::challenge_of(Date::constant(1999, 12, 31))
            .id
            .starts_with("fri")
    );
}

#[test]
fn a_level_gives_silver_up_to_a_quarter_over_par() {
    let medals = [39, 40, 41, 50, 51].map(|moves| Medal::against_par(moves, 40).name());
    assert_eq!(medals, ["gold", "gold", "silver", "silver", "bronze"]);
    assert_eq!(Medal::against_par(5, 3), Medal::Silver);
}
