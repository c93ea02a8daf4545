use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::{Adviser, Progress, Subject, is_trained, rate, train};
use crate::ai::sim::Purpose;
use crate::board::Step;
use crate::games::tiles::Setup;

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
    assert!(matches!(hint, Ok(Some(Step::Move(_)))));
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
