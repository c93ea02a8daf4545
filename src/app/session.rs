//! One game in play: its engine, its history and what goes into its record.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::game::{Game, Merge};
use crate::board::Step;
use crate::board::notation::Command;
use crate::config::keys::Key;
use crate::engine::record::{About, Header, Record, Script, Segment};
use crate::engine::{Engine, GameState, History, Outcome, Reached, Refusal};
use crate::engine::{Failure, Notice};
use crate::games::tiles::Board;
use crate::lua::{self, Loaded};
use crate::platform::time;
use crate::text::{clip, count, suggest};

pub type RecordOf<G> = Record<<G as Game>::Setup, <G as crate::engine::Game>::State>;

pub struct Session<G: Game> {
    pub loaded: Loaded<G>,
    pub setup: G::Setup,
    pub mods: Vec<Script>,
    pub about: About,
    pub history: History<G::State>,
    earlier: Vec<Arc<Segment<G::Setup, G::State>>>,
    options: lua::Options,
    notices: Vec<Notice>,
}

/// Seconds since 1970.
pub fn now() -> u64 {
    time::since_1970().as_secs()
}

/// The Lua host knows nothing of keyboards, so actions' keys are checked here.
fn load<G: Game>(
    setup: &G::Setup,
    size: Option<(usize, usize)>,
    mods: &[Script],
    options: lua::Options,
) -> Result<Loaded<G>, Failure> {
    let loaded = G::load(setup, size, mods, options)?;
    for action in loaded.engine.actions() {
        let blame = |why| {
            Failure::in_mod(
                &action.mod_id,
                format!("the action `{}` {why}", action.name),
            )
        };
        action
            .key
            .as_deref()
            .map(Key::parse)
            .transpose()
            .map_err(blame)?;
    }
    Ok(loaded)
}

impl Session<Merge> {
    /// A game from a given position. A mod's error is a [`Failure`].
    pub fn on_board(
        setup: crate::games::tiles::Setup,
        mods: Vec<Script>,
        seed: u64,
        board: Board,
        options: lua::Options,
    ) -> anyhow::Result<Self> {
        let loaded = load::<Merge>(
            &setup,
            Some((board.width(), board.height())),
            &mods,
            options,
        )?;
        let given = crate::games::tiles::State {
            board: board.clone(),
            ..Default::default()
        };
        loaded
            .engine
            .check(&given)
            .map_err(|why| anyhow::anyhow!("the board cannot be played: {why}"))?;
        let opening = loaded.engine.start_on(board, seed);
        Ok(Self::begin(loaded, setup, mods, seed, opening, options)?)
    }
}

impl<G: Game> Session<G> {
    pub fn new(
        setup: G::Setup,
        mods: Vec<Script>,
        seed: u64,
        options: lua::Options,
    ) -> Result<Self, Failure> {
        let loaded = load::<G>(&setup, None, &mods, options)?;
        let opening = loaded.engine.start(seed);
        Self::begin(loaded, setup, mods, seed, opening, options)
    }

    fn begin(
        loaded: Loaded<G>,
        setup: G::Setup,
        mods: Vec<Script>,
        seed: u64,
        opening: Result<Reached<G::State>, Failure>,
        options: lua::Options,
    ) -> Result<Self, Failure> {
        let Reached { state, notices } =
            opening.map_err(|failure| loaded.log.attach_to(failure))?;
        let about = About {
            seed,
            started: now(),
            ..About::default()
        };
        Ok(Self {
            loaded,
            setup,
            mods,
            about,
            history: History::new(state),
            earlier: Vec::new(),
            options,
            notices,
        })
    }

    /// Continues a record under the code that it holds. A mod's error is a [`Failure`].
    pub fn resume(record: &RecordOf<G>, options: lua::Options) -> anyhow::Result<Self> {
        let mut session =
            Self::at_segment(record, record.segments.len().saturating_sub(1), options)?;
        session.check(&record.state)?;
        session
            .history
            .resume_at(record.cursor, record.state.clone());
        Ok(session)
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
            .ok_or_else(|| anyhow::anyhow!("it has no such segment"))?;
        G::check_setup(&segment.rules, segment.start.size()).map_err(anyhow::Error::msg)?;
        let session = Self {
            loaded: load::<G>(
                &segment.rules,
                Some(segment.start.size()),
                &segment.mods,
                options,
            )?,
            setup: segment.rules.clone(),
            mods: segment.mods.clone(),
            about: record.about.clone(),
            history: segment.history(),
            earlier: record.segments[..index].to_vec(),
            options,
            notices: Vec::new(),
        };
        segment
            .states()
            .try_for_each(|state| session.check(state))?;
        Ok(session)
    }

    fn check(&self, state: &G::State) -> anyhow::Result<()> {
        anyhow::ensure!(
            state.memories().len() == self.mods.len(),
            "its state does not match its list of mods"
        );
        self.engine().check(state).map_err(anyhow::Error::msg)
    }

    pub fn record(&self) -> RecordOf<G> {
        let last = Arc::new(Segment::new(
            self.setup.clone(),
            self.mods.clone(),
            &self.history,
        ));
        Record {
            header: Header::new(G::KIND.name()),
            about: self.about.clone(),
            segments: self.earlier.iter().cloned().chain([last]).collect(),
            cursor: self.history.cursor(),
            state: self.state().clone(),
        }
    }

    pub fn engine(&self) -> &Engine<G> {
        &self.loaded.engine
    }

    pub fn state(&self) -> &Arc<G::State> {
        self.history.state()
    }

    /// Whether anything has been played or changed, even if it was undone.
    pub fn has_begun(&self) -> bool {
        !self.history.steps().is_empty() || !self.earlier.is_empty()
    }

    /// Whether undo has nowhere to go because this is how the game began.
    pub fn is_at_opening(&self) -> bool {
        self.history.undo_target().is_none()
            && self.earlier.iter().all(|segment| segment.steps.is_empty())
    }

    /// Whether the last step, or else the opening, won the game.
    pub fn has_just_won(&self) -> bool {
        let mut earlier = self.history.clone();
        let was_won =
            |cursor| earlier.seek(self.engine(), cursor).is_ok() && earlier.state().standing().won;
        self.state().standing().won && !self.history.cursor().checked_sub(1).is_some_and(was_won)
    }

    /// What mods have printed and said since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let mut notices = self.loaded.log.take();
        notices.append(&mut self.notices);
        notices
    }

    pub fn play(&mut self, step: Step) -> Result<Result<G::Events, Refusal>, Failure> {
        let played = self.history.play(&self.loaded.engine, step)?;
        self.notices.extend(played.notices);
        Ok(played.events)
    }

    /// A word that no mod declares is a typo, not a step that happens to be impossible.
    pub fn check_actions(&self, commands: &[Command]) -> Result<(), String> {
        let actions = self.engine().actions();
        for command in commands {
            let Command::Step(Step::Action(call)) = command else {
                continue;
            };
            let name = clip(&call.name, 40);
            let Some(action) = actions.iter().find(|action| action.name == call.name) else {
                let words = ["l", "u", "r", "d", "undo", "redo", "tick"].into_iter();
                let advice = suggest(
                    &name,
                    words.chain(actions.iter().map(|action| action.name.as_str())),
                );
                return Err(format!(
                    "`{name}` is neither a step nor a mod's action; {advice}"
                ));
            };
            if action.cells != call.cells.len() {
                let (cells, example) = (
                    count(action.cells, "cell", "cells"),
                    "@1,1".repeat(action.cells),
                );
                return Err(format!("`{name}` takes {cells}, as in {name}{example}"));
            }
        }
        Ok(())
    }

    /// Plays one item of a list of moves. An undo or redo that works has no events.
    pub fn perform(&mut self, command: &Command) -> Result<Result<G::Events, Refusal>, Failure> {
        let done = match command {
            Command::Step(step) => return self.play(step.clone()),
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
        };
        Ok(if done {
            Ok(G::Events::default())
        } else {
            Err(Refusal::NothingThere)
        })
    }

    pub fn can_undo(&self) -> bool {
        self.engine().allows_undo() && self.history.undo_target().is_some()
    }

    pub fn undo(&mut self) -> Result<bool, Failure> {
        let Some(target) = self.history.undo_target().filter(|_| self.can_undo()) else {
            return Ok(false);
        };
        self.seek(target)?;
        self.about.assisted |= G::UNDO_ASSISTS;
        Ok(true)
    }

    pub fn redo(&mut self) -> Result<bool, Failure> {
        self.history
            .redo_target()
            .map_or(Ok(false), |target| self.seek(target).map(|()| true))
    }

    pub fn seek(&mut self, cursor: usize) -> Result<(), Failure> {
        self.history.seek(&self.loaded.engine, cursor)
    }

    /// What the step after the cursor does, for animating an undo or a redo.
    pub fn upcoming_events(&mut self) -> Option<G::Events> {
        let step = self.history.steps().get(self.history.cursor())?;
        self.notices.append(&mut self.loaded.log.take());
        let outcome = self.loaded.engine.apply(self.history.state(), step);
        self.loaded.log.take();
        if let Ok(Outcome::Stepped { events, .. }) = outcome {
            Some(events)
        } else {
            None
        }
    }

    /// Goes on from the current position under new code. False when the new rules do not fit the position.
    pub fn reload(&mut self, mods: Vec<Script>) -> Result<bool, Failure> {
        let loaded = load::<G>(&self.setup, None, &mods, self.options)?;
        let mut state = G::State::clone(self.state());
        let mut memories = loaded.engine.fresh_memories(self.about.seed);
        for (memory, script) in memories.iter_mut().zip(&mods) {
            if let Some((old, _)) = state
                .memories()
                .iter()
                .zip(&self.mods)
                .find(|(_, old)| old.id == script.id)
            {
                (memory.state, memory.random) =
                    (old.state.with_defaults(&memory.state), old.random);
            }
        }
        *state.memories_mut() = memories;
        if loaded.engine.size() != state.size() || loaded.engine.check(&state).is_err() {
            return Ok(false);
        }
        // The new rules judge the position afresh: they may have a move where the old ones had none.
        let Reached { state, .. } = loaded
            .engine
            .evaluate(&state, "")
            .map_err(|it| loaded.log.attach_to(it))?;
        self.start_segment(state);
        (self.loaded, self.mods) = (loaded, mods);
        Ok(true)
    }

    /// Runs a line from the console. Returns whether it changed the game.
    pub fn evaluate(&mut self, code: &str) -> Result<bool, Failure> {
        let Reached { state, notices } = self.engine().evaluate(self.state(), code)?;
        self.notices.extend(notices);
        let changed = state != **self.state();
        if changed {
            self.start_segment(state);
        }
        Ok(changed)
    }

    fn start_segment(&mut self, state: G::State) {
        self.history.drop_future();
        // A segment without steps has nothing to replay, and a modder saves many times between moves.
        if !self.history.steps().is_empty() {
            self.earlier.push(Arc::new(Segment::new(
                self.setup.clone(),
                self.mods.clone(),
                &self.history,
            )));
        }
        self.history = History::new(state);
        self.about.assisted = true;
    }

    /// The object that `run --json` prints, and that a mod's tests look at.
    pub fn summary(&self) -> Json {
        let (state, mut summary) = (
            self.state(),
            json!({ "game": G::KIND.name(), "seed": self.about.seed }),
        );
        let states = self.mods.iter().zip(state.memories());
        let states: Json = states
            .map(|(it, memory)| (it.id.clone(), memory.state.to_plain_json()))
            .collect();
        let standing = state.standing();
        let shared = json!({ "won": standing.won, "over": standing.over, "state": states, "message": standing.message });
        for part in [self.engine().game().summary(state), shared] {
            part.as_object()
                .into_iter()
                .flatten()
                .for_each(|(key, value)| summary[key] = value.clone());
        }
        summary
    }
}
