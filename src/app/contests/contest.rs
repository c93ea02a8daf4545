//! A challenge or a day's game, with the place where its games and results are kept.

use anyhow::Context;

use super::challenge::Challenge;
use super::daily;
use crate::app::games;
use crate::app::library::Library;
use crate::app::medal::Medal;
use crate::app::play::{AnyMatch, Match, Offer, Reload};
use crate::app::playable::Playable;
use crate::app::rule_set::{RuleSet, SetScores, folder_name};
use crate::app::workspace::Workspace;
use crate::catalog::Catalog;
use crate::games::GameKind;

use crate::platform::time::{self, Date};
use crate::text::Problems;

const PREFIX: &str = "challenge-";

#[derive(Clone, Debug, PartialEq)]
pub struct Contest {
    pub challenge: Challenge,
    /// That of a daily game.
    pub date: Option<Date>,
}

impl From<Challenge> for Contest {
    fn from(challenge: Challenge) -> Self {
        Self {
            challenge,
            date: None,
        }
    }
}

impl Contest {
    pub fn daily(date: Date) -> Self {
        Self {
            challenge: daily::challenge_of(date),
            date: Some(date),
        }
    }

    /// The one whose games are kept under `key`, if it is still installed.
    pub fn of_set(key: &str, catalog: &Catalog) -> Option<Self> {
        if let Some(date) = key.strip_prefix(daily::PREFIX) {
            return daily::read_date(date).ok().map(Self::daily);
        }
        if !key.starts_with(PREFIX) {
            return None;
        }
        let all = Challenge::all(catalog).into_iter().flatten();
        all.map(Self::from).find(|contest| contest.set().key == key)
    }

    pub fn set(&self) -> RuleSet {
        let name = &self.challenge.mix.name;
        match self.date {
            Some(date) => RuleSet {
                key: format!("{}{date}", daily::PREFIX),
                label: format!("Daily {date}: {name}"),
            },
            None => RuleSet {
                key: format!("{PREFIX}{}", folder_name(&self.challenge.id)),
                label: format!("Challenge: {name}"),
            },
        }
    }

    /// The results of every challenge that has any.
    pub fn challenges_played(library: &Library) -> Vec<SetScores> {
        let mut sets = games::get(GameKind::default()).scores_under(library, PREFIX);
        for challenge in Challenge::all(&library.workspace().catalog)
            .into_iter()
            .flatten()
        {
            let RuleSet { key, label } = Self::from(challenge).set();
            if let Some(set) = sets.iter_mut().find(|set| set.key == key) {
                set.scores.label = label;
            }
        }
        sets
    }

    /// The best medal of each of `challenges` that has one. `played` is from [`Self::challenges_played`].
    pub fn medals(challenges: &[Result<Challenge, Problems>], played: &[SetScores]) -> Vec<Medal> {
        let medal = |challenge: &Challenge| {
            let key = Self::from(challenge.clone()).set().key;
            challenge.best_medal(&played.iter().find(|set| set.key == key)?.scores)
        };
        challenges.iter().flatten().filter_map(medal).collect()
    }

    /// The results of every daily game that has any.
    pub fn days_played(library: &Library) -> Vec<SetScores> {
        let mut sets = games::get(GameKind::default()).scores_under(library, daily::PREFIX);
        for set in &mut sets {
            if let Some(contest) = Self::of_set(&set.key, &library.workspace().catalog) {
                set.scores.label = contest.set().label;
            }
        }
        sets
    }

    /// The try that is under way, or else a new one. `G` is the game that contests are built on.
    pub fn open<G: Playable>(&self, library: &mut Library) -> anyhow::Result<Match<G>> {
        let set = self.set();
        let saved = library.resume_current::<G>(&set.key);
        let unbegun = match saved.filter(|game| !game.is_over()) {
            Some(game) if game.has_begun() => return Ok(game),
            other => other,
        };
        let new = self.new_try::<G>(library.workspace())?;
        // Its mod may have changed the challenge since, and a streak goes by the day on which a try was dealt.
        let is_current = |old: &Match<G>| {
            old.setup() == new.setup()
                && old.mods() == new.mods()
                && self.challenge.seed.is_none_or(|seed| seed == old.seed())
                && time::date_at(old.started()) == time::today()
        };
        Ok(unbegun
            .filter(is_current)
            .unwrap_or_else(|| library.adopt_into(new, set)))
    }

    /// Moves a try on to the challenge and the mods as they are now.
    pub fn follow<G: Playable>(
        &self,
        game: &mut Match<G>,
        workspace: &Workspace,
    ) -> anyhow::Result<Reload> {
        let new = self.new_try::<G>(workspace)?;
        if new.kind() != game.kind() {
            return Ok(Reload::Needless);
        }
        let label = self.set().label;
        game.relabel(label.clone());
        let offer = Offer {
            setup: new.setup().clone(),
            mods: new.mods().to_vec(),
            label,
        };
        Ok(game.reload(&offer)?)
    }

    fn new_try<G: Playable>(&self, workspace: &Workspace) -> anyhow::Result<Match<G>> {
        let new = self.challenge.start(workspace)?;
        new.of_game().context("it is for another game")
    }
}
