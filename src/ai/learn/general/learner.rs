//! Learning by self-play, through the engine.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::aim::{Account, HORIZON};
use super::judge::Judge;
use super::network::{Feature, GeneralNetwork};
use crate::ai::chance::{imagined, reseed};
use crate::ai::learn::lives::{LONGEST_GAME, MOST_MOVES, moves_to_take_back};
use crate::ai::learn::schedule::{Lesson, Schedule, Stage};
use crate::ai::survey::Survey;
use crate::ai::twins::Twins;
use crate::board::Step;
use crate::engine::{Attempt, Engine, Failure, Hook, Role};
use crate::games::tiles::{State, Tiles};
use crate::platform::threads::on_threads;
use crate::random::Random;

/// Moves are learnt from in stretches this long, last first, while their weights are still in the cache.
const STRETCH: usize = 64;
/// How much of a target comes from what really followed, rather than from the next prediction.
const TRACE: f32 = 0.5;
const FIRST_RATE: f32 = 0.3;
const LAST_RATE: f32 = 0.02;
const LAST_REHEARSAL_RATE: f32 = 0.05;
const LIVES: usize = 3;
/// The position is kept this often, for taking moves back.
const CHECKPOINT_EVERY: usize = 16;
const MOST_CHECKPOINTS: usize = 4 * MOST_MOVES / CHECKPOINT_EVERY;
/// Of the mods' state in all checkpoints together. See [`crate::engine::data::Table::weight`].
const MOST_WEIGHT_KEPT: usize = 500_000;
/// Dear hooks are left out for this first part of the training.
const REHEARSAL_SHARE: f32 = 0.25;
/// Of the steps that pick cells, a sample of this many is weighed.
const MOST_TRIED: usize = 64;
/// The clock is read about this often, in nominal work.
const NANOS_BETWEEN_LOOKS: u64 = 200_000;

pub fn train(
    network: &GeneralNetwork,
    survey: &Survey,
    lesson: &Lesson,
    schedule: &Schedule,
) -> Result<(), Failure> {
    let has_failed = AtomicBool::new(false);
    let costs = survey.costs;
    let work = |thread: usize| {
        let engine = (lesson.engine)()?;
        let setup = engine.game().setup();
        let is_worth_rehearsing = costs.are_dear()
            && network.can_preview_slides
            && setup.is_2048()
            && setup.spawn_count > 0
            && !engine.first_rules().headings().is_empty();
        let batch = NANOS_BETWEEN_LOOKS / (costs.step + costs.picking + network.nanos());
        let random = schedule.stream_for(thread);
        let mut learner = Learner::new(&engine, network, &survey.twins, lesson, random)?;
        let mut moves = 0;
        while let Some(stage) = schedule.stage_after(moves)
            && !has_failed.load(Relaxed)
        {
            learner.enter(stage, is_worth_rehearsing)?;
            for _ in 0..=batch {
                learner.take_turn()?;
            }
            moves += 1 + batch;
        }
        Ok(())
    };
    let results = on_threads(lesson.threads, |thread| {
        work(thread).inspect_err(|_| has_failed.store(true, Relaxed))
    });
    results.into_iter().collect()
}

/// A choice that is not yet learnt from.
struct Experience {
    /// Its part of [`Learner::features`].
    features: Range<usize>,
    /// The part of the reward that was known beforehand, which the network need not predict.
    earned: f32,
    reward: f32,
}

struct Tried {
    step: Step,
    worth: f32,
}

struct Learner<'a> {
    engine: &'a Engine<Tiles>,
    network: &'a GeneralNetwork,
    twins: &'a Twins,
    judge: Judge<'a>,
    random: Random,
    ticks_per_move: f64,
    rate: f32,
    /// Whether it plays bare slides and spawns. That teaches the basics far sooner than dear hooks could.
    is_rehearsing: bool,
    game: Game,
    stretch: Vec<Experience>,
    features: Vec<Feature>,
}

struct Game {
    state: State,
    account: Account,
    turns: usize,
    ticks_due: f64,
    checkpoints: VecDeque<State>,
}

impl Game {
    fn new(judge: &Judge, state: State) -> Self {
        Self {
            account: judge.account(&state),
            state,
            turns: 0,
            ticks_due: 0.0,
            checkpoints: VecDeque::new(),
        }
    }
}

impl<'a> Learner<'a> {
    fn new(
        engine: &'a Engine<Tiles>,
        network: &'a GeneralNetwork,
        twins: &'a Twins,
        lesson: &Lesson,
        mut random: Random,
    ) -> Result<Self, Failure> {
        let judge = Judge::new(engine, network);
        Ok(Self {
            engine,
            network,
            twins,
            game: Game::new(&judge, engine.start(random.next_u64())?.state),
            judge,
            random,
            ticks_per_move: lesson.ticks_per_move,
            rate: 0.0,
            is_rehearsing: false,
            stretch: Vec::new(),
            features: Vec::new(),
        })
    }

    fn enter(&mut self, stage: Stage, is_worth_rehearsing: bool) -> Result<(), Failure> {
        let is_early = stage.done < REHEARSAL_SHARE && stage.freshness > 0.5;
        let is_rehearsing = is_worth_rehearsing && is_early;
        self.rate = if is_rehearsing {
            let done = stage.done / REHEARSAL_SHARE;
            Stage { done, ..stage }.rate(FIRST_RATE, LAST_REHEARSAL_RATE)
        } else if is_worth_rehearsing {
            stage.rate(FIRST_RATE / 2.0, LAST_RATE)
        } else {
            stage.rate(FIRST_RATE, LAST_RATE)
        };
        if is_rehearsing != self.is_rehearsing {
            self.is_rehearsing = is_rehearsing;
            self.start_afresh()?;
        }
        Ok(())
    }

    fn start_afresh(&mut self) -> Result<(), Failure> {
        self.stretch.clear();
        self.features.clear();
        let opening = self.engine.start(self.random.next_u64())?.state;
        self.game = Game::new(&self.judge, opening);
        Ok(())
    }

    fn take_turn(&mut self) -> Result<(), Failure> {
        if self.game.turns.is_multiple_of(CHECKPOINT_EVERY) {
            self.keep_checkpoint();
        }
        let first_feature = self.features.len();
        let earned = if self.game.state.standing.over {
            None
        } else {
            self.make_best_move()?
        };
        let Some(earned) = earned else {
            self.learn_stretch(0.0);
            return self.take_back();
        };
        self.let_clock_tick()?;
        let game = &mut self.game;
        let account = self.judge.account(&game.state);
        self.stretch.push(Experience {
            features: first_feature..self.features.len(),
            earned,
            reward: self.network.aim.reward(game.account, account),
        });
        game.account = account;
        game.turns += 1;
        if self.stretch.len() == STRETCH {
            let seen = imagined(self.engine, &game.state, self.random.next_u64())?;
            let outlook = seen.map_or(Ok(0.0), |seen| self.judge.outlook(&seen))?;
            self.learn_stretch(outlook);
            if self.game.turns > LONGEST_GAME {
                self.start_afresh()?;
            }
        }
        Ok(())
    }

    /// Adds the choice's features, and returns what it was known to earn. `None` when there is no move.
    fn make_best_move(&mut self) -> Result<Option<f32>, Failure> {
        let mut guess = None;
        if self.engine.defines(Hook::Imagine) {
            guess = imagined(self.engine, &self.game.state, self.random.next_u64())?;
            if guess.is_none() {
                return Ok(None);
            }
        }
        self.judge
            .previews(guess.as_ref().unwrap_or(&self.game.state))?;
        let state = &mut self.game.state;
        let mut rank = 0;
        while let Some((preview, features)) = self.judge.previewed(rank) {
            let attempt = if self.is_rehearsing {
                self.engine
                    .rules_in(state)?
                    .make_bare_move(state, preview.heading)?;
                Attempt::Made
            } else {
                self.engine.advance(state, &Step::toward(preview.heading))?
            };
            if attempt == Attempt::Made {
                self.features.extend(features);
                return Ok(Some(preview.earned));
            }
            rank += 1;
        }
        if self.is_rehearsing {
            return Ok(None);
        }
        let mut seen = guess.unwrap_or_else(|| state.clone());
        reseed(&mut seen, self.random.next_u64());
        for role in [Role::Move, Role::Aid] {
            for step in self.rank_by_trying(&seen, role)? {
                if self.engine.advance(&mut self.game.state, &step)? == Attempt::Made {
                    self.features.extend(self.judge.features_of_board(&seen));
                    return Ok(Some(0.0));
                }
            }
        }
        Ok(None)
    }

    /// The best first, or now and then in any order.
    fn rank_by_trying(&mut self, seen: &State, role: Role) -> Result<Vec<Step>, Failure> {
        let mut steps = self.engine.action_steps(seen, role, &mut self.random)?;
        self.twins.set_aside(&mut steps);
        if role == Role::Move {
            let mut plain = self.engine.plain_steps(seen);
            self.random.shuffle(&mut plain);
            steps.splice(..0, plain);
        }
        let before = self.judge.account(seen);
        let mut tried: Vec<Tried> = Vec::new();
        for step in steps {
            if let Some(next) = self.engine.after(seen, &step)? {
                let worth = self.judge.worth_since(before, &next)?;
                tried.push(Tried { step, worth });
            }
            if tried.len() == MOST_TRIED {
                break;
            }
        }
        // Without new tiles to shake things up, it would keep to the first steps that ever paid.
        let explores = self.random.fraction() < f64::from(self.rate / 2.0);
        if !explores {
            tried.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        }
        Ok(tried.into_iter().map(|it| it.step).collect())
    }

    fn let_clock_tick(&mut self) -> Result<(), Failure> {
        let game = &mut self.game;
        game.ticks_due += self.ticks_per_move;
        while game.ticks_due >= 1.0 && !self.is_rehearsing {
            game.ticks_due -= 1.0;
            // A tick is refused while a question is open, and is then lost as it should be.
            let _ = self.engine.advance(&mut game.state, &Step::Tick)?;
        }
        Ok(())
    }

    /// `outlook` is what is expected after the stretch.
    fn learn_stretch(&mut self, outlook: f32) {
        let discount = 1.0 - 1.0 / HORIZON;
        let mut later = outlook;
        for choice in self.stretch.drain(..).rev() {
            let target = choice.reward - choice.earned + discount * later;
            let worth = self
                .network
                .learn(&self.features[choice.features], target, self.rate);
            later = choice.earned + TRACE * target + (1.0 - TRACE) * worth;
        }
        self.features.clear();
    }

    fn keep_checkpoint(&mut self) {
        let checkpoints = &mut self.game.checkpoints;
        let memories = self.game.state.mods.iter();
        let weight: usize = memories.map(|memory| memory.state.weight()).sum();
        let most = (MOST_WEIGHT_KEPT / weight.max(1)).clamp(1, MOST_CHECKPOINTS);
        while checkpoints.len() >= most {
            checkpoints.pop_front();
        }
        checkpoints.push_back(self.game.state.clone());
    }

    fn take_back(&mut self) -> Result<(), Failure> {
        let game = &mut self.game;
        let moves = moves_to_take_back(LIVES, &mut self.random).unwrap_or(usize::MAX);
        let kept = game
            .checkpoints
            .len()
            .saturating_sub(moves / CHECKPOINT_EVERY);
        game.checkpoints.truncate(kept);
        let Some(state) = game.checkpoints.pop_back() else {
            return self.start_afresh();
        };
        game.turns = game
            .turns
            .saturating_sub(moves)
            .next_multiple_of(CHECKPOINT_EVERY);
        game.account = self.judge.account(&state);
        game.state = state;
        reseed(&mut game.state, self.random.next_u64());
        Ok(())
    }
}
