//! The game of each date, and the days on which the player has played it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::challenge::Challenge;
use crate::app::games;
use crate::app::library::Library;
use crate::app::medal::Medal;
use crate::app::rule_set::SetScores;
use crate::games::GameKind;
use crate::platform::time::{self, Date};
use crate::random::mix;
use crate::store::{Score, Scores};
use crate::text::fingerprint;

/// What the keys of the daily games' rule sets start with. The date follows.
pub(super) const PREFIX: &str = "daily-";
/// The day of the list's first entry.
const A_MONDAY: Date = Date::constant(2024, 1, 1);

pub static ROTA: LazyLock<Vec<Challenge>> =
    LazyLock::new(|| Challenge::bundled_in(include_str!("../../../data/daily.toml")));

/// Every release must give the same for a date.
pub fn challenge_of(date: Date) -> Challenge {
    let days = date.duration_since(A_MONDAY).as_hours() / 24;
    let mut challenge = ROTA[days.rem_euclid(ROTA.len() as i64) as usize].clone();
    // Half the bits make a shorter code.
    challenge.seed = Some(mix(fingerprint(b"daily"), days.cast_unsigned()) >> 32);
    challenge
}

/// `YYYY-MM-DD`, or `today`.
pub fn read_date(text: &str) -> Result<Date, String> {
    let text = text.trim();
    if text.eq_ignore_ascii_case("today") {
        return Ok(time::today());
    }
    let advice = "write the year, month and day, such as 2026-12-25";
    match Date::strptime("%Y-%m-%d", text) {
        Ok(date) if date.year() >= 1000 => Ok(date),
        Ok(_) => Err(format!("the year needs four digits; {advice}")),
        Err(_) => Err(format!("there is no such date; {advice}")),
    }
}

/// What the player has made of one day's game.
#[derive(Clone)]
pub struct Day {
    /// Without help.
    pub best: Option<Score>,
    pub medal: Option<Medal>,
    pub tries: usize,
    /// Whether the latest try can go on.
    pub is_open: bool,
    /// Whether the player has finished a try, or earned a medal in one.
    pub is_done: bool,
    /// Whether such a try began on its day.
    pub is_on_time: bool,
}

impl Day {
    pub fn of(date: Date, scores: &Scores) -> Self {
        let challenge = challenge_of(date);
        let counts =
            |result: &&Score| result.is_finished() || challenge.medal_for(result).is_some();
        let done: Vec<&Score> = scores.players_results().filter(counts).collect();
        Self {
            best: challenge.measure.best(scores).cloned(),
            medal: challenge.best_medal(scores),
            tries: scores.games().len(),
            is_open: scores.games().last().is_some_and(|game| !game.over),
            is_done: !done.is_empty(),
            is_on_time: done
                .iter()
                .any(|result| time::date_at(result.started()) == date),
        }
    }
}

/// Every day whose game has been begun. It is worked out from their results, and stores nothing.
#[derive(Default)]
pub struct Diary(pub BTreeMap<Date, Day>);

impl Diary {
    pub fn read(library: &Library) -> Self {
        Self::of(&games::get(GameKind::default()).scores_under(library, PREFIX))
    }

    /// `sets` are those of daily games.
    pub fn of(sets: &[SetScores]) -> Self {
        let mut days = BTreeMap::new();
        for set in sets {
            if let Ok(date) = read_date(&set.key[PREFIX.len()..]) {
                days.insert(date, Day::of(date, &set.scores));
            }
        }
        Self(days)
    }

    fn run_ending(&self, last: Date) -> usize {
        let backwards = std::iter::successors(Some(last), |date| date.yesterday().ok());
        backwards
            .take_while(|date| self.0.get(date).is_some_and(|day| day.is_on_time))
            .count()
    }

    /// The days in a row up to `today`, which may still be to come.
    pub fn streak(&self, today: Date) -> usize {
        let until_yesterday = today.yesterday().map_or(0, |date| self.run_ending(date));
        self.run_ending(today).max(until_yesterday)
    }

    pub fn longest_streak(&self) -> usize {
        self.0
            .keys()
            .map(|&date| self.run_ending(date))
            .max()
            .unwrap_or(0)
    }
}
