//! The player's config and saved games together: which game to open, and which was open last.

use std::mem;
use std::rc::Rc;

use super::play::{Match, Offer, Reload};
use super::playable::Playable;
use super::regroup::Regrouping;
use super::remembered::{LastGame, Remembered};
use super::results::all_results;
use super::rule_set::{RuleSet, SetScores, StoredGame, key_prefix, rule_makers};
use super::workspace::Workspace;
use crate::config::edit::Change;
use crate::engine::Failure;
use crate::engine::record::Script;
use crate::games::GameKind;
use crate::lua;
use crate::random::fresh_seed;
use crate::store::Scores;
use crate::store::versioned::Found;
use crate::store::{Store, is_id};
use crate::text::Problems;

pub struct Library {
    workspace: Workspace,
    knows_rules: bool,
    store: Rc<Store>,
    remembered: Found<Remembered>,
    /// What the player has yet to be told about stored files.
    warnings: Vec<String>,
}

/// The game that a setup and the enabled mods ask for.
pub struct WantedGame<G: Playable> {
    offer: Offer<G>,
    /// Why the mods do not load. Their rule set is then taken to be what is given.
    failure: Option<Failure>,
    /// The key of their rule set.
    asked: String,
    /// The key of the one to play. A game taken over from a replay stays until the config asks for
    /// something else.
    played: String,
}

pub struct LevelScores {
    pub scores: Scores,
    /// Whether mods make rules on the level.
    pub is_under_mods: bool,
}

impl<G: Playable> WantedGame<G> {
    /// Whether its mods load.
    fn check(&self) -> Result<(), Failure> {
        self.failure.clone().map_or(Ok(()), Err)
    }

    pub fn is_met_by(&self, game: &Match<G>) -> bool {
        is_in_set(game, &self.played)
    }
}

fn is_in_set<G: Playable>(game: &Match<G>, key: &str) -> bool {
    game.rule_set().is_some_and(|set| set.key == key)
}

impl Library {
    /// `problems` are those that `workspace` was opened with.
    pub fn new(workspace: Workspace, problems: &Problems, store: Store) -> Self {
        let mut remembered = store.find("window.json");
        let warnings = mem::take(&mut remembered.warnings);
        let mut library = Self {
            workspace,
            knows_rules: problems.0.is_empty(),
            store: Rc::new(store),
            remembered,
            warnings: Vec::new(),
        };
        library.warn_of(warnings);
        library
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// False while the config has had a mistake ever since the start, and the player has chosen no rules.
    pub fn knows_rules(&self) -> bool {
        self.knows_rules
    }

    pub fn follow_desktop(&mut self, is_dark: bool) {
        self.workspace.follow_desktop(is_dark);
    }

    /// Reads the user's files again.
    pub fn reload(&mut self) -> Problems {
        let problems = self.workspace.reload();
        self.knows_rules |= problems.0.is_empty();
        problems
    }

    /// Changes config keys.
    pub fn set(&mut self, changes: &[Change]) -> Problems {
        let problems = self.workspace.set(changes);
        let chooses_rules =
            |change: &Change| matches!(change.path[0].as_str(), "mods" | "grid_size" | "settings");
        self.knows_rules |= changes.iter().any(chooses_rules) || problems.0.is_empty();
        problems
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        mem::take(&mut self.warnings)
    }

    /// Warnings that arise together are shown together.
    fn warn_of(&mut self, warnings: Vec<String>) {
        if !warnings.is_empty() {
            self.warnings.push(warnings.join("\n"));
        }
    }

    /// Moves stored games of `G` that are in a folder of their own into that of their rule set.
    pub fn regroup<G: Playable>(&mut self) {
        let mut remembered = self.remembered().clone();
        let regrouping = Regrouping {
            store: &self.store,
            catalog: &self.workspace.catalog,
            remembered: &mut remembered,
        };
        let warnings = regrouping.run::<G>();
        self.warn_of(warnings);
        self.remember(|it| *it = remembered);
    }

    pub fn remembered(&self) -> &Remembered {
        &self.remembered.value
    }

    pub fn remember(&mut self, change: impl FnOnce(&mut Remembered)) {
        let before = self.remembered.value.clone();
        change(&mut self.remembered.value);
        if self.remembered.value != before {
            self.store.put(&self.remembered);
        }
    }

    /// The game that was open last, if it is still installed.
    pub fn last_game(&self) -> GameKind {
        let last = self.remembered().open_game();
        Some(last)
            .filter(|&game| self.workspace.catalog.has_game(game))
            .unwrap_or_default()
    }

    /// A game of its own that has joined the list of mods since this was last asked. The player may
    /// leave it for another, so it is not opened at every start.
    pub fn take_newly_listed_game(&mut self) -> Option<GameKind> {
        if !self.knows_rules {
            return None;
        }
        let enabled = self.workspace.enabled.iter();
        let is_listed = |id: &&String| {
            let found = self.workspace.catalog.get(id);
            let was_listed = self.remembered().listed_games.contains(id);
            found.is_some_and(|it| it.is_game() || (it.fault.is_some() && was_listed))
        };
        let listed: Vec<String> = enabled.filter(is_listed).cloned().collect();
        let known = &self.remembered().listed_games;
        let new = listed.iter().rfind(|id| !known.contains(id));
        let new = new.map(|id| GameKind::own(id));
        self.remember(|it| it.listed_games = listed);
        new
    }

    /// Notes that `game` is open, although the config may ask for another.
    pub fn remember_open<G: Playable>(&mut self, game: &Match<G>) {
        let last = self.remembered().last(G::kind_of(game.setup()));
        // What was wanted before was another level.
        let wanted = last
            .filter(|_| !G::HAS_LEVELS)
            .map(|last| last.wanted.clone());
        self.note_open(game, wanted);
    }

    /// Makes `game` stay in play until the config asks for something else than it does now, which is `setup`.
    pub fn hold<G: Playable>(&mut self, game: &Match<G>, setup: G::Setup) {
        let asked = self.wanted::<G>(setup).ok().map(|wanted| wanted.asked);
        self.note_open(game, asked);
    }

    /// Undoes [`Self::hold`]. Returns whether another game than the config's was held.
    pub fn let_go(&mut self, game: GameKind) -> bool {
        let was_held = self
            .remembered()
            .last(game)
            .is_some_and(|last| last.played != last.wanted);
        self.remember(|it| it.return_to_wanted(game));
        was_held
    }

    fn note_open<G: Playable>(&mut self, game: &Match<G>, wanted: Option<String>) {
        if let Some(set) = game.rule_set() {
            let played = set.key.clone();
            let wanted = wanted.unwrap_or_else(|| played.clone());
            let kind = G::kind_of(game.setup());
            self.remember(|it| it.note_open(kind, LastGame { wanted, played }));
        }
    }

    /// What is given stands for it when the mods do not load.
    pub fn rule_set<G: Playable>(&self, setup: &G::Setup, mods: &[Script]) -> RuleSet {
        let catalog = &self.workspace.catalog;
        RuleSet::of::<G>(catalog, setup, mods)
            .unwrap_or_else(|_| RuleSet::as_given::<G>(catalog, setup, mods))
    }

    /// Gives the results of one level after another, under the enabled mods.
    pub fn level_reader<G: Playable>(&self) -> impl FnMut(&G::Setup) -> LevelScores {
        // Learning which make rules takes a Lua state, and they are the same on every level.
        let mut known = None;
        move |setup| {
            let mods = known.get_or_insert_with(|| {
                let workspace = self.workspace.with_mod(G::needed_mod(setup));
                let mods = workspace.scripts(G::kind_of(setup)).unwrap_or_default();
                let loaded = G::load(setup, None, &mods, lua::Options::default());
                loaded.map_or_else(|_| mods.clone(), |it| rule_makers(&mods, &it))
            });
            let set = RuleSet::as_given::<G>(&self.workspace.catalog, setup, mods);
            LevelScores {
                scores: self.scores_of::<G>(&set.key),
                is_under_mods: !mods.is_empty(),
            }
        }
    }

    /// The results of the rule set with that key.
    pub fn scores_of<G: Playable>(&self, key: &str) -> Scores {
        all_results::<G>(&self.store, key).scores
    }

    /// Every rule set of a game that has results, in the order of their labels.
    pub fn all_scores<G: Playable>(&self, game: GameKind) -> Vec<SetScores> {
        self.scores_under::<G>(&key_prefix(game))
    }

    /// Like [`Self::all_scores`], for the sets whose keys start with `prefix`.
    pub fn scores_under<G: Playable>(&self, prefix: &str) -> Vec<SetScores> {
        let mut sets = Vec::new();
        for key in self.store.sets(prefix) {
            let mut scores = self.scores_of::<G>(&key);
            if scores.results.is_empty() {
                continue;
            }
            if scores.label.is_empty() {
                scores.label = self.label_from_records::<G>(&key).unwrap_or_default();
            }
            sets.push(SetScores { key, scores });
        }
        sets.sort_by(|a, b| a.scores.label.cmp(&b.scores.label));
        sets
    }

    fn label_from_records<G: Playable>(&self, key: &str) -> Option<String> {
        let read = |id: &String| StoredGame::of::<G>(key, id).read::<G>(&self.store).ok();
        let newest = self.store.ids(key).iter().rev().find_map(read)?;
        let segment = newest.segments.last()?;
        Some(self.rule_set::<G>(&segment.rules, &segment.mods).label)
    }

    pub fn wanted<G: Playable>(&self, mut setup: G::Setup) -> Result<WantedGame<G>, Failure> {
        let catalog = &self.workspace.catalog;
        let game = G::kind_of(&setup);
        let workspace = self.workspace.with_mod(G::needed_mod(&setup));
        let (mods, set) = match workspace.scripts(game) {
            Ok(mods) => {
                let set = RuleSet::pinning::<G>(catalog, &mut setup, &mods);
                (mods, set)
            }
            // Their ids and settings still lead to a saved game, which has code of its own.
            Err(failure) => (workspace.main_scripts(game)?, Err(failure)),
        };
        let failure = set.as_ref().err().cloned();
        let RuleSet { key: asked, label } =
            set.unwrap_or_else(|_| RuleSet::as_given::<G>(catalog, &setup, &mods));
        let played = match self.remembered().last(game) {
            Some(last) if last.wanted == asked => last.played.clone(),
            _ => asked.clone(),
        };
        Ok(WantedGame {
            offer: Offer { setup, mods, label },
            failure,
            asked,
            played,
        })
    }

    /// The wanted rule set's saved game, under the code that it was played with. It is a new game if
    /// there is none, or if there is a `seed`.
    pub fn open<G: Playable>(
        &mut self,
        wanted: &WantedGame<G>,
        seed: Option<u64>,
    ) -> Result<Match<G>, Failure> {
        if seed.is_none()
            && let Some(game) = self.resume_current(&wanted.played)
        {
            return Ok(game);
        }
        wanted.check()?;
        let seed = seed.unwrap_or_else(fresh_seed);
        let game = Match::new(
            wanted.offer.setup.clone(),
            wanted.offer.mods.clone(),
            seed,
            lua::Options::default(),
        )?;
        Ok(self.adopt(game))
    }

    /// Notes that `game` is open, and moves it on to the wanted mods' code if they are its own.
    pub fn follow<G: Playable>(
        &mut self,
        wanted: &WantedGame<G>,
        game: &mut Match<G>,
    ) -> Result<Reload, Failure> {
        self.note_open(game, Some(wanted.asked.clone()));
        if is_in_set(game, &wanted.asked) {
            wanted.check().inspect_err(|_| game.note_broken_mods())?;
            game.reload(&wanted.offer)
        } else {
            Ok(Reload::Needless)
        }
    }

    /// An edit can move a mod to another rule set, as when it gains its first hook. If that set has no game
    /// yet, it gets a copy of `game`, so that the modder keeps the position.
    pub fn carry_over<G: Playable>(
        &mut self,
        wanted: &WantedGame<G>,
        game: &Match<G>,
    ) -> Result<(), Failure> {
        let Offer { setup, mods, .. } = &wanted.offer;
        let given = |setup, mods| RuleSet::as_given::<G>(&self.workspace.catalog, setup, mods).key;
        if given(setup, mods) != given(game.setup(), game.mods()) {
            return Ok(());
        }
        wanted.check()?;
        if game.has_begun() && self.store.current(&wanted.asked).is_none() {
            self.adopt(game.copy_under(&wanted.offer)?);
        }
        Ok(())
    }

    /// Something to play while the wanted mods do not load: the last game, or else one without mods.
    pub fn fall_back<G: Playable>(&mut self, setup: G::Setup) -> Option<Match<G>> {
        let kind = G::kind_of(&setup);
        if !G::HAS_LEVELS
            && let Some(game) = self.resume_last_of(kind)
        {
            return Some(game);
        }
        if let Some(game) = self.resume_current(&self.rule_set::<G>(&setup, &[]).key) {
            return Some(game);
        }
        let game = Match::new(setup, Vec::new(), fresh_seed(), lua::Options::default()).ok()?;
        // Without its mod a game of its own is an empty board, of which nothing is worth saving.
        Some(match kind.own_id() {
            Some(_) => game,
            None => self.adopt(game),
        })
    }

    /// Makes `game` that of its rule set. The one that it displaces stays among the past games.
    pub fn adopt<G: Playable>(&mut self, game: Match<G>) -> Match<G> {
        let set = self.rule_set::<G>(game.setup(), game.mods());
        self.adopt_into(game, set)
    }

    /// Like [`Self::adopt`], for a game whose results are kept apart from others under its rules.
    pub fn adopt_into<G: Playable>(&mut self, mut game: Match<G>, set: RuleSet) -> Match<G> {
        let mut warnings = Vec::new();
        game.keep_in(&self.store, set, &mut warnings);
        self.warn_of(warnings);
        game
    }

    /// The game that was played last, whatever the config asks for.
    pub fn resume_last<G: Playable>(&mut self) -> Option<Match<G>> {
        self.resume_last_of(G::KIND)
    }

    fn resume_last_of<G: Playable>(&mut self, game: GameKind) -> Option<Match<G>> {
        let key = self.remembered().last(game)?.played.clone();
        self.resume_current(&key)
    }

    /// A stored game, or its rule set's current one if its id is none that a record can have.
    pub fn resume<G: Playable>(&mut self, stored: &StoredGame) -> Option<Match<G>> {
        if is_id(&stored.id) {
            self.reopen(stored)
        } else {
            self.resume_current(&stored.set)
        }
    }

    /// The game in play of the rule set with that key.
    pub fn resume_current<G: Playable>(&mut self, key: &str) -> Option<Match<G>> {
        let id = self.store.current(key)?;
        self.reopen(&StoredGame::of::<G>(key, &id))
    }

    fn reopen<G: Playable>(&mut self, stored: &StoredGame) -> Option<Match<G>> {
        let mut warnings = Vec::new();
        let label = |game: &Match<G>| self.rule_set::<G>(game.setup(), game.mods()).label;
        let game = Match::reopen(&self.store, stored, label, &mut warnings);
        self.warn_of(warnings);
        game
    }
}
