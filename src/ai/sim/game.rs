//! One thread's games.

use std::ops::Range;

use super::tally::{Ending, Tally};
use super::{Factory, Mishap, Player, Purpose, Run};
use crate::ai::packed::{RandomGame, RandomPlay};
use crate::ai::steps::{self, MOVES};
use crate::ai::{Budget, Tables, Thinker};
use crate::board::Step;
use crate::engine::Failure;
use crate::games::tiles::{Engine, State, board};
use crate::random::Random;

pub(super) struct Seat<'a> {
    run: &'a Run<'a>,
    engine: Engine,
    thinker: Option<Thinker>,
    packed: Option<(&'a Tables, RandomPlay<'a>)>,
    pub tally: Tally,
}

struct Game {
    state: State,
    /// Every step taken, and last the one being tried, which is the one to blame for a failure.
    steps: Vec<Step>,
    /// The player's own stream.
    random: Random,
}

impl<'a> Seat<'a> {
    pub fn new(run: &'a Run<'a>, factory: &Factory) -> Result<Self, Failure> {
        let engine = factory(Purpose::Play)?;
        let searches = matches!(run.plan.player, Player::Ai(_));
        let thinker = searches
            .then(|| factory(Purpose::Search).map(Thinker::new))
            .transpose()?;
        let tables = run
            .knowledge
            .tables
            .as_ref()
            .filter(|_| run.plan.player == Player::Random);
        let packed =
            tables.and_then(|it| Some((it, RandomPlay::new(it, &engine, run.plan.stop_at_win)?)));
        Ok(Self {
            run,
            engine,
            thinker,
            packed,
            tally: Tally::default(),
        })
    }

    pub fn plays_packed(&self) -> bool {
        self.packed.is_some()
    }

    pub fn play(&mut self, mut games: Range<u64>) -> Result<(), Mishap> {
        let (plan, first) = (self.run.plan, games.start);
        let Some((tables, packed)) = &self.packed else {
            return games
                .try_for_each(|number| self.play_in_engine(number, plan.seed_of(number), None));
        };
        let (tables, mut unsettled) = (*tables, Vec::new());
        let seeds = games
            .take_while(|&n| n % 16 != 0 || !self.run.gives_up(first))
            .map(|n| plan.seed_of(n));
        packed.play(seeds, plan.max_moves, |game| {
            if !game.is_stuck {
                return unsettled.push(game);
            }
            let top = packed.top_value(game.board);
            let won = top.is_some_and(|top| top >= self.engine.setup().goal);
            let score = game.score.try_into().unwrap_or(i64::MAX);
            self.tally.add(Ending {
                score,
                moves: game.moves,
                top,
                won,
                finished: true,
            });
        });
        unsettled
            .into_iter()
            .try_for_each(|game| self.play_in_engine(first, game.seed, Some((tables, game))))
    }

    /// Plays a game from its start, or from where packed play left it.
    fn play_in_engine(
        &mut self,
        number: u64,
        seed: u64,
        from: Option<(&Tables, RandomGame)>,
    ) -> Result<(), Mishap> {
        let board = from.map(|(tables, game)| tables.unpack(game.board));
        let started = self
            .engine
            .start(if from.is_some() { !seed } else { seed }, board);
        let (mut state, _) = started.map_err(|failure| Mishap {
            failure,
            seed,
            steps: Vec::new(),
        })?;
        if let Some((_, game)) = from {
            (state.score, state.moves) = (game.score.try_into().unwrap_or(i64::MAX), game.moves);
        }
        let mut game = Game {
            state,
            steps: Vec::new(),
            random: Random::stream(seed, "the player"),
        };
        self.play_out(number, &mut game).map_err(|failure| Mishap {
            failure,
            seed,
            steps: game.steps,
        })
    }

    fn play_out(&mut self, number: u64, game: &mut Game) -> Result<(), Failure> {
        let plan = self.run.plan;
        let ticks_per_move = if self.engine.setup().tick_ms == 0 {
            0.0
        } else {
            plan.ticks_per_move
        };
        let (mut turns, mut ticks_due, mut top) = (game.state.moves, 0.0, None);
        let finished = loop {
            let top_now = board::top_value(&game.state.board);
            if top_now > top {
                top = top_now;
                self.tally.note_tiles(top);
            }
            if game.state.standing.over || plan.stop_at_win && game.state.standing.won {
                break true;
            }
            if self.run.gives_up(number) {
                return Ok(());
            }
            if ticks_due >= 1.0 {
                ticks_due -= 1.0;
                game.take(&self.engine, &Step::Tick)?;
            } else if turns >= plan.max_moves {
                break false;
            } else if self.take_turn(game)? {
                (turns, ticks_due) = (turns + 1, ticks_due + ticks_per_move);
            } else {
                break true;
            }
        };
        let State {
            score,
            moves,
            ref standing,
            ..
        } = game.state;
        self.tally.add(Ending {
            score,
            moves,
            top,
            won: standing.won,
            finished,
        });
        Ok(())
    }

    /// False when the player can do nothing.
    fn take_turn(&mut self, game: &mut Game) -> Result<bool, Failure> {
        let mut moves = MOVES;
        steps::shuffle(&mut moves, &mut game.random);
        let wish = match (self.run.plan.player, &mut self.thinker) {
            (Player::Ai(work), Some(thinker)) => {
                let budget = Budget::of_work(work).until(self.run.plan.deadline);
                thinker.choose(self.run.knowledge, &game.state, budget)
            }
            (Player::Greedy, _) => game.greediest(&self.engine, &moves),
            _ => Ok(None),
        };
        if wish.is_err() {
            // The failure was in an imagined future. Only one in this game's own can be reproduced.
            let actions = steps::action_calls(&self.engine, &game.state, &mut game.random)?;
            let fails = |step: &&Step| steps::after(&self.engine, &game.state, step).is_err();
            if let Some(step) = moves.iter().chain(&actions).find(fails) {
                return game.take(&self.engine, step);
            }
        }
        for step in wish.iter().flatten().chain(&moves) {
            if game.take(&self.engine, step)? {
                return Ok(true);
            }
        }
        for step in steps::action_calls(&self.engine, &game.state, &mut game.random)? {
            if game.take(&self.engine, &step)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Game {
    /// False when the step is refused.
    fn take(&mut self, engine: &Engine, step: &Step) -> Result<bool, Failure> {
        self.steps.push(step.clone());
        let Some(next) = steps::after(engine, &self.state, step)? else {
            self.steps.pop();
            return Ok(false);
        };
        self.state = next;
        Ok(true)
    }

    fn greediest(&mut self, engine: &Engine, moves: &[Step]) -> Result<Option<Step>, Failure> {
        let mut imagined = self.state.clone();
        steps::reseed(&mut imagined, self.random.next_u64());
        let mut best: Option<(i64, &Step)> = None;
        for step in moves {
            if let Some(next) = steps::after(engine, &imagined, step)?
                && best.is_none_or(|(score, _)| next.score > score)
            {
                best = Some((next.score, step));
            }
        }
        Ok(best.map(|(_, step)| step.clone()))
    }
}
