//! A game that saves itself: one for each rule set, with the games before it kept.

use std::sync::Arc;

use serde_json::json;

use super::packs::level_setup;
use super::{Game, RecordOf, Session, Sokoban, Workspace, now};
use crate::catalog::GameKind;
use crate::engine::Failure;
use crate::engine::GameState;
use crate::engine::record::Script;
use crate::games::sokoban::pack::Pack;
use crate::lua::Options;
use crate::random::fresh_seed;
use crate::store::{Claim, Score, Scores, Store, is_id};
use crate::text::fingerprint;

/// A size or a level, rules, mods and settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleSet {
    /// Names its folder of saves.
    pub key: String,
    pub label: String,
}

impl RuleSet {
    pub fn of<G: Game>(workspace: &Workspace, setup: &G::Setup, mods: &[Script]) -> Self {
        let (mut identity, mut label) = (vec![G::identity(setup)], vec![G::label(setup)]);
        for script in mods {
            let found = workspace.catalog.get(&script.id);
            // Defaults are left out, so that a mod that gains a setting keeps its game and its scores.
            let mut chosen = script.settings.clone();
            for spec in found.iter().flat_map(|it| &it.manifest.settings) {
                chosen.retain(|name, value| (name, &*value) != (&spec.name, &spec.default));
            }
            let values: Vec<String> = chosen
                .iter()
                .map(|(name, value)| format!("{name} {value}"))
                .collect();
            let title = found.map_or(&*script.id, |it| it.title());
            label.push(if values.is_empty() {
                title.to_owned()
            } else {
                format!("{title} ({})", values.join(", "))
            });
            identity.push(json!([script.id, chosen]));
        }
        let key = format!(
            "{}-{:016x}",
            G::KIND.name(),
            fingerprint(json!(identity).to_string().as_bytes())
        );
        Self {
            key,
            label: label.join(" · "),
        }
    }
}

pub struct Saved<G: Game> {
    pub session: Session<G>,
    pub set: RuleSet,
    pub scores: Scores,
    id: String,
    _claim: Option<Claim>,
}

/// Ids sort by age.
fn fresh_id() -> String {
    format!("{}-{:08x}", now(), fresh_seed() as u32)
}

/// Whether a pack's level has been won under `mods`, with or without help.
pub fn is_solved(
    store: &Store,
    workspace: &Workspace,
    mods: &[Script],
    pack: &Pack,
    number: usize,
) -> bool {
    level_setup(pack, number).is_ok_and(|setup| {
        let scores = store.scores(&RuleSet::of::<Sokoban>(workspace, &setup, mods).key);
        scores.value.results.iter().any(|result| result.won)
    })
}

/// A stored game. The error names its file.
pub fn read_record<G: Game>(store: &Store, set: &str, id: &str) -> Result<RecordOf<G>, String> {
    let text = store
        .read_record(set, id)
        .map_err(|error| error.to_string())?;
    let describe = |why| {
        format!(
            "cannot open {}: {why}",
            store.record_path(set, id).display()
        )
    };
    RecordOf::<G>::read(&text, G::KIND.name()).map_err(describe)
}

impl<G: Game> Saved<G> {
    /// Makes `session` its rule set's game. The one that it displaces stays among the past games.
    pub fn adopt(
        store: &Store,
        set: RuleSet,
        session: Session<G>,
        warnings: &mut Vec<String>,
    ) -> Self {
        let id = fresh_id();
        let mut saved = Self::assemble(
            store,
            store.claim(&set.key, &id),
            set,
            id,
            session,
            warnings,
        );
        saved.save(store);
        store.set_current(&saved.set.key, &saved.id);
        saved
    }

    fn assemble(
        store: &Store,
        claim: Option<Claim>,
        set: RuleSet,
        id: String,
        session: Session<G>,
        warnings: &mut Vec<String>,
    ) -> Self {
        let scores = store.scores(&set.key);
        warnings.extend(scores.warnings);
        Self {
            session,
            set,
            scores: scores.value,
            id,
            _claim: claim,
        }
    }

    /// A stored game, by default the rule set's current one, under the code that it was played with.
    pub fn resume(
        store: &Store,
        workspace: &Workspace,
        key: &str,
        id: Option<&str>,
        warnings: &mut Vec<String>,
    ) -> Option<Self> {
        let id = id
            .filter(|id| is_id(id))
            .map(String::from)
            .or_else(|| store.current(key))?;
        let claim = store.claim(key, &id);
        let session = read_record::<G>(store, key, &id).and_then(|record| {
            let describe = |why| {
                format!(
                    "cannot open {}: {why}",
                    store.record_path(key, &id).display()
                )
            };
            Session::resume(&record, Options::default()).map_err(describe)
        });
        let session = session
            .map_err(|why| warnings.push(format!("{why}. The file was left as it is.")))
            .ok()?;
        let set = RuleSet {
            key: key.to_owned(),
            ..RuleSet::of::<G>(workspace, &session.setup, &session.mods)
        };
        if claim.is_none() {
            warnings.push(
                "This game is open in another window, so this window plays on a copy.".into(),
            );
            return Some(Self::adopt(store, set, session, warnings));
        }
        store.set_current(key, &id);
        Some(Self::assemble(store, claim, set, id, session, warnings))
    }

    pub fn save(&mut self, store: &Store) {
        let (record, state) = (Arc::new(self.session.record()), self.session.state());
        let (about, standing) = (&record.about, state.standing());
        let mut score = Score {
            id: self.id.clone(),
            assisted: about.assisted,
            won: standing.won,
            over: standing.over,
            played_ms: about.played_ms,
            at: now(),
            ..G::score(state)
        };
        let content: crate::store::Content = Arc::new(move || record.to_bytes());
        store.write_record(&self.set.key, &self.id, content.clone());
        match G::KIND {
            GameKind::Merge if self.session.has_begun() => {}
            // A solution gets a record of its own, which undoing and playing on cannot change.
            GameKind::Sokoban if score.won => {
                score.id = format!("{}-{}-{}", self.id, score.moves, score.pushes);
                store.write_record(&self.set.key, &score.id, content);
            }
            _ => return,
        }
        let added = Scores {
            game: G::KIND.name().into(),
            label: self.set.label.clone(),
            results: vec![score],
        };
        self.scores = std::mem::take(&mut self.scores).merged(&added);
        store.add_scores(&self.set.key, added);
    }

    /// Starts a new game under the same rules. Undo brings this one back.
    pub fn restart(&mut self, store: &Store, seed: u64) -> Result<(), Failure> {
        let mut session = Session::new(
            self.session.setup.clone(),
            self.session.mods.clone(),
            seed,
            Options::default(),
        )?;
        if self.is_worth_keeping() {
            self.save(store);
            session.about.replaces = Some(self.id.clone());
            *self = Self::adopt(store, self.set.clone(), session, &mut Vec::new());
        } else {
            session.about.replaces = self.session.about.replaces.take();
            self.session = session;
            self.save(store);
        }
        Ok(())
    }

    fn is_worth_keeping(&self) -> bool {
        self.session.has_begun() || self.session.about.assisted
    }

    pub fn can_undo_restart(&self) -> bool {
        self.session.is_at_opening() && self.session.about.replaces.as_deref().is_some_and(is_id)
    }

    /// Goes back to the game that this one replaced.
    pub fn undo_restart(
        &mut self,
        store: &Store,
        workspace: &Workspace,
        warnings: &mut Vec<String>,
    ) {
        let earlier = self
            .session
            .about
            .replaces
            .clone()
            .filter(|_| self.can_undo_restart());
        if let Some(earlier) = earlier
            .and_then(|id| Self::resume(store, workspace, &self.set.key, Some(&id), warnings))
        {
            if !self.is_worth_keeping() {
                store.remove_record(&self.set.key, &self.id);
            }
            *self = earlier;
        }
    }

    /// Moves on to the mods' current code. After a failure the old code stays. Returns what to tell the player.
    pub fn follow(
        &mut self,
        store: &Store,
        mods: Vec<Script>,
    ) -> Result<Option<&'static str>, Failure> {
        if mods == self.session.mods {
            return Ok(None);
        }
        if self.is_worth_keeping() && self.session.reload(mods.clone())? {
            self.save(store);
            return Ok(Some("Mods reloaded"));
        }
        let seed = self.session.about.seed;
        let mut session = Session::new(self.session.setup.clone(), mods, seed, Options::default())?;
        if self.is_worth_keeping() {
            *self = Self::adopt(store, self.set.clone(), session, &mut Vec::new());
            return Ok(Some(
                "The new code does not fit the board, so a new game began. The old one is in Past games.",
            ));
        }
        session.about.replaces = self.session.about.replaces.take();
        self.session = session;
        self.save(store);
        Ok(Some("Mods reloaded"))
    }
}
