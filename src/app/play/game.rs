//! Opening a match, and playing steps in it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};

use super::autosave::Autosave;
use super::clock::Clock;
use super::rules::{LoadedRules, Offer, SegmentOf};
use crate::app::playable::{Playable, RecordOf, read_record};
use crate::app::results::result_at;
use crate::app::rule_set::RuleSet;
use crate::board::Step;
use crate::catalog::Catalog;
use crate::engine::record::{About, Given, Header, Record, Script};
use crate::engine::{Engine, Failure, Game, GameState, History, Notice, Reached, Refusal};
use crate::lua::{self, ChangedRule, Loaded};
use crate::platform::time::{self, Instant};
use crate::store::Score;

/// One game in play: its history, its clock, whether it had help, and its save.
///
/// It keeps time only if it is told the time, and saves only once it is given a place in a store.
pub struct Match<G: Playable> {
    pub(super) rules: LoadedRules<G>,
    pub(super) about: About,
    pub(super) history: History<G::State>,
    /// What was played before the mods or the console last changed the game.
    pub(super) earlier: Vec<Arc<SegmentOf<G>>>,
    pub(super) notices: Vec<Notice>,
    pub(super) clock: Clock,
    pub(super) autosave: Option<Autosave<G>>,
    /// False from when it is resumed until it has been offered the installed mods.
    pub(super) has_met_mods: bool,
    /// New code that waits for the next game.
    pub(super) postponed: Option<Offer<G>>,
}

/// One step, to be shown forwards or backwards.
pub struct Transition<G: Game> {
    pub before: Arc<G::State>,
    pub events: G::Events,
    pub is_backwards: bool,
}

/// What came of a step, if no mod failed.
pub enum StepResult<T> {
    Made(T),
    Refused(Refusal),
}

impl<G: Playable> Match<G> {
    pub fn new(
        setup: G::Setup,
        mods: Vec<Script>,
        seed: u64,
        options: lua::Options,
    ) -> Result<Self, Failure> {
        Self::deal(LoadedRules::load(setup, None, mods, options)?, seed)
    }

    pub(super) fn deal(rules: LoadedRules<G>, seed: u64) -> Result<Self, Failure> {
        let opening = rules.loaded.engine.start(seed);
        Self::begin(rules, seed, opening)
    }

    /// Starts from `given` instead of what the game would deal. A mod's error is a [`Failure`].
    pub fn from_position(
        mut given: G::State,
        setup: G::Setup,
        mods: Vec<Script>,
        seed: u64,
        options: lua::Options,
    ) -> anyhow::Result<Self> {
        let rules = LoadedRules::<G>::load(setup, Some(given.size()), mods, options)?;
        let engine = &rules.loaded.engine;
        engine.game().adopt(&mut given);
        engine
            .check(&given)
            .map_err(|why| anyhow!("the board cannot be played: {why}"))?;
        let opening = engine.start_from(given, seed);
        Ok(Self::begin(rules, seed, opening)?)
    }

    fn begin(
        rules: LoadedRules<G>,
        seed: u64,
        opening: Result<Reached<G::State>, Failure>,
    ) -> Result<Self, Failure> {
        let opening = opening.map_err(|failure| rules.loaded.log.attach_to(failure))?;
        let about = About {
            seed,
            started: time::since_1970().as_secs(),
            ..About::default()
        };
        let mut game = Self::assemble(rules, about, History::new(opening.state));
        game.notices = opening.notices;
        game.has_met_mods = true;
        Ok(game)
    }

    fn assemble(rules: LoadedRules<G>, about: About, history: History<G::State>) -> Self {
        Self {
            rules,
            about,
            history,
            earlier: Vec::new(),
            notices: Vec::new(),
            clock: Clock::default(),
            autosave: None,
            has_met_mods: false,
            postponed: None,
        }
    }

    /// Continues a record's text, under the code that it holds. A mod's error is a [`Failure`].
    pub fn read(text: &str, options: lua::Options) -> anyhow::Result<Self> {
        let record = read_record::<G>(text).map_err(anyhow::Error::msg)?;
        Self::resume(&record, options)
    }

    pub fn resume(record: &RecordOf<G>, options: lua::Options) -> anyhow::Result<Self> {
        let last = record.segments.len().saturating_sub(1);
        let mut game = Self::at_segment(record, last, options)?;
        game.rules.check(&record.state)?;
        game.history.resume_at(record.cursor, record.state.clone());
        Ok(game)
    }

    /// The game as it was at the start of one of a record's segments.
    pub fn at_segment(
        record: &RecordOf<G>,
        index: usize,
        options: lua::Options,
    ) -> anyhow::Result<Self> {
        let segment = record
            .segments
            .get(index)
            .context("it has no such segment")?;
        let rules = LoadedRules::of_segment(segment, options)?;
        let mut game = Self::assemble(rules, record.about.clone(), segment.history());
        game.earlier = record.segments[..index].to_vec();
        Ok(game)
    }

    pub fn record(&self) -> RecordOf<G> {
        let mut segments = self.earlier.clone();
        segments.push(Arc::new(self.rules.segment(&self.history)));
        Record {
            header: Header::new(G::kind_of(self.setup()).name()),
            about: self.about.clone(),
            segments,
            cursor: self.cursor(),
            state: self.state().clone(),
        }
    }
}

/// The position and the rules.
impl<G: Playable> Match<G> {
    pub fn engine(&self) -> &Engine<G> {
        &self.rules.loaded.engine
    }

    pub fn seed(&self) -> u64 {
        self.about.seed
    }

    /// When it was dealt, in seconds since 1970.
    pub fn started(&self) -> u64 {
        self.about.started
    }

    /// Notes what it began from, for its code.
    pub fn note_given(&mut self, given: Given) {
        self.about.given = (given != Given::default()).then_some(given);
    }

    /// Before any mod changed it.
    pub fn setup(&self) -> &G::Setup {
        &self.rules.setup
    }

    pub fn mods(&self) -> &[Script] {
        &self.rules.mods
    }

    pub fn makes_rules(&self, script: &Script) -> bool {
        self.rules.makes_rules(script)
    }

    pub fn loaded(&self) -> &Loaded<G> {
        &self.rules.loaded
    }

    /// The rule set that its rules belong to, whether or not it is saved there.
    pub fn natural_set(&self, catalog: &Catalog) -> RuleSet {
        RuleSet::of_loaded(catalog, self.setup(), self.mods(), &self.rules.loaded)
    }

    /// What players call its size or level, and its rules.
    pub fn label(&self) -> String {
        G::label(&G::reduce(self.setup(), self.mods(), &self.rules.loaded).shown)
    }

    /// The rules that mods' `setup` hooks changed.
    pub fn overrides(&self) -> &[ChangedRule] {
        &self.rules.loaded.overrides
    }

    pub fn state(&self) -> &Arc<G::State> {
        self.history.state()
    }

    /// How many steps led here, since the mods or the console last changed the game.
    pub fn cursor(&self) -> usize {
        self.history.cursor()
    }

    /// The steps before the cursor.
    pub fn steps(&self) -> &[Step] {
        &self.history.steps()[..self.cursor()]
    }

    /// Whether anything has been played or changed, even if it was undone.
    pub fn has_begun(&self) -> bool {
        !self.history.steps().is_empty() || !self.earlier.is_empty()
    }

    /// Whether the last step, or else the opening, won the game.
    pub fn has_just_won(&self) -> bool {
        if !self.state().standing().won {
            return false;
        }
        let Some(before) = self.cursor().checked_sub(1) else {
            return true;
        };
        let mut history = self.history.clone();
        let was_won = history.seek(self.engine(), before).is_ok() && history.state().standing().won;
        !was_won
    }

    /// For each action, whether it can be used now.
    pub fn enabled_actions(&self) -> Result<Vec<bool>, Failure> {
        let engine = self.engine();
        (0..engine.actions().len())
            .map(|action| engine.is_enabled(self.state(), action))
            .collect()
    }

    /// What mods have printed outside a step, as `look` does while the board is drawn.
    pub fn take_log(&self) -> Vec<Notice> {
        self.rules.loaded.log.take()
    }
}

/// Steps and the clock.
impl<G: Playable> Match<G> {
    /// Plays a step that takes no time.
    pub fn play(&mut self, step: Step) -> Result<StepResult<Transition<G>>, Failure> {
        let before = self.state().clone();
        let played = self.history.play(&self.rules.loaded.engine, step)?;
        self.notices.extend(played.notices);
        Ok(match played.events {
            Ok(events) => {
                self.mark_dirty();
                let is_win = self.state().standing().won && !before.standing().won;
                if is_win && G::counts_moves_to_win(self.engine()) {
                    self.about.won_in = Some(self.state().moves());
                }
                StepResult::Made(Transition {
                    before,
                    events,
                    is_backwards: false,
                })
            }
            Err(why) => StepResult::Refused(why),
        })
    }

    /// Plays a step at a moment, which starts the clock and adds to the time played.
    pub fn play_at(
        &mut self,
        step: Step,
        now: Instant,
    ) -> Result<StepResult<Transition<G>>, Failure> {
        // A `tick` that fails would fail again and again.
        let result = self
            .play(step)
            .inspect_err(|_| self.clock.wait_for_move())?;
        if let StepResult::Made(change) = &result {
            let thought = self.clock.note_step(now).as_millis() as u64;
            self.about.played_ms = self.about.played_ms.saturating_add(thought);
            if self.is_won_by(change) || self.state().standing().over {
                self.save_news();
            }
        }
        Ok(result)
    }

    /// Whether `change`, which was the last, won the game.
    pub fn is_won_by(&self, change: &Transition<G>) -> bool {
        self.state().standing().won && !change.before.standing().won
    }

    /// Runs the clock up to `now`. Returns whether a tick is due, which the caller then plays.
    pub fn take_tick(&mut self, now: Instant) -> bool {
        match self.tick_period() {
            Some(period) => self.clock.take_tick(now, period),
            None => {
                self.clock.hold();
                false
            }
        }
    }

    pub fn next_tick(&self) -> Option<Instant> {
        self.clock.next_tick(self.tick_period()?)
    }

    fn tick_period(&self) -> Option<Duration> {
        let millis = self.engine().tick_ms();
        let is_running = millis > 0 && self.state().standing().question().is_none();
        is_running.then(|| Duration::from_millis(millis))
    }

    /// Stops the clock until the next [`Self::take_tick`].
    pub fn hold_clock(&mut self) {
        self.clock.hold();
    }

    /// Stops the clock and the time played, and saves.
    pub fn pause(&mut self) {
        self.clock.pause();
        self.save();
    }

    /// How it stands, as a result without `id` and `at`.
    pub fn result(&self) -> Score {
        result_at::<G>(self.state(), &self.about)
    }

    pub fn is_assisted(&self) -> bool {
        self.about.assisted
    }

    pub fn is_autoplayed(&self) -> bool {
        self.about.autoplayed == Some(true)
    }

    /// From now on its result is no part of the player's statistics.
    pub fn mark_autoplayed(&mut self) {
        if !self.is_autoplayed() {
            // The result until now stands.
            self.save_news();
            self.about.assisted = true;
            self.about.autoplayed = Some(true);
            self.mark_dirty();
        }
    }

    /// From now on its result is not the player's own.
    pub fn mark_assisted(&mut self) {
        if !self.about.assisted {
            // The result until now stands.
            self.save_news();
            self.about.assist();
            self.mark_dirty();
        }
    }
}
