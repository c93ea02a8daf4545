//! Each thread's share of the games.

use std::ops::Range;
use std::time::Duration;

use super::game::SimulatedGame;
use super::plan::{Factory, Mishap, Plan, Player, Purpose};
use super::queue::Queue;
use super::tally::{Ending, GameResult, Tally};
use crate::ai::knowledge::Knowledge;
use crate::ai::packed::{RandomGame, RandomPlay};
use crate::ai::progress::Progress;
use crate::ai::solve::{Allowance, Limits};
use crate::ai::thinker::{Advice, Thinker};
use crate::ai::thinking_time::ThinkingTime;
use crate::board::Step;
use crate::engine::{Engine, Failure, Role};
use crate::games::tiles::{State, Tiles};
use crate::platform::threads::on_threads;

/// Packed games are so short that threads take them in batches.
const PACKED_BATCH: u64 = 512;
/// A whole solution serves for many moves, so the search for one gets this many moves' thinking.
const MOVES_FOR_A_SOLUTION: u32 = 500;
/// That search does not know of the plan's deadline.
const LONGEST_OVERRUN: Duration = Duration::from_millis(500);
/// Every thread may have such a search.
const SOLVING_BYTES: usize = 96 << 20;

/// Plays the plan's games, or fewer if it is cancelled or meets its deadline.
pub fn simulate(
    factory: &Factory,
    knowledge: &Knowledge,
    plan: &Plan,
    progress: &Progress,
    span: Range<f32>,
) -> Result<Tally, Mishap> {
    let queue = Queue::new(plan, progress, span);
    let threads = plan
        .threads
        .min(plan.games.try_into().unwrap_or(usize::MAX));
    let mut results = on_threads(threads, |_| work(factory, knowledge, &queue));
    results.sort_by_key(|result| result.as_ref().err().map(|failed| failed.number));
    let mut total = Tally::default();
    for result in results {
        total.absorb(result.map_err(|failed| failed.mishap)?);
    }
    if let Some(tables) = &knowledge.tables {
        // Packed games do not note the tiles that they pass on the way.
        total.note_tiles(tables.plain_values());
    }
    queue.show(1.0);
    Ok(total)
}

struct FailedGame {
    number: u64,
    mishap: Mishap,
}

fn before_any_step(failure: Failure, seed: u64) -> Mishap {
    Mishap {
        failure,
        seed,
        steps: Vec::new(),
    }
}

fn work(factory: &Factory, knowledge: &Knowledge, queue: &Queue) -> Result<Tally, FailedGame> {
    let plan = queue.plan;
    let unplayed = |failure| FailedGame {
        number: 0,
        mishap: before_any_step(failure, plan.seed_of(0)),
    };
    let engine = factory(Purpose::Play).map_err(unplayed)?;
    let mut thinker = None;
    if let Player::Ai(work) = plan.player {
        let searcher = factory(Purpose::Search).map_err(unplayed)?;
        let solving = solving_limits(plan, work * MOVES_FOR_A_SOLUTION, knowledge, &engine);
        thinker = Some(Thinker::new(searcher, solving));
    }
    let packed = match (&knowledge.tables, plan.player) {
        (Some(tables), Player::Random) => RandomPlay::new(tables, &engine, plan.stop_at_win),
        _ => None,
    };
    let mut worker = Worker {
        queue,
        knowledge,
        engine: &engine,
        thinker,
        tally: Tally::default(),
    };
    while let Some(games) = queue.take(if packed.is_some() { PACKED_BATCH } else { 1 }) {
        let number = games.start;
        let played = match &packed {
            Some(packed) => worker.play_packed(packed, games.clone()),
            None => worker.play(number),
        };
        if let Err(mishap) = played {
            queue.note_failed(number);
            return Err(FailedGame { number, mishap });
        }
        queue.note_played(&games);
    }
    Ok(worker.tally)
}

fn solving_limits(
    plan: &Plan,
    work: Duration,
    knowledge: &Knowledge,
    engine: &Engine<Tiles>,
) -> Limits {
    let mut limits = Limits::of_time(work.min(LONGEST_OVERRUN), Duration::ZERO);
    limits.memory_bytes = SOLVING_BYTES;
    if plan.deadline.is_none() {
        let steps = knowledge.steps_in(work, engine);
        limits.to_find = Allowance::Steps(steps);
        limits.to_prove = Allowance::Steps(steps / 10);
    }
    limits
}

struct Worker<'a> {
    queue: &'a Queue<'a>,
    knowledge: &'a Knowledge,
    engine: &'a Engine<Tiles>,
    thinker: Option<Thinker>,
    tally: Tally,
}

impl Worker<'_> {
    fn play(&mut self, number: u64) -> Result<(), Mishap> {
        let seed = self.queue.plan.seed_of(number);
        let start = self
            .engine
            .start(seed)
            .map_err(|failure| before_any_step(failure, seed))?;
        self.play_from(start.state, number, seed)
    }

    fn play_packed(&mut self, packed: &RandomPlay, games: Range<u64>) -> Result<(), Mishap> {
        let queue = self.queue;
        let first = games.start;
        let wanted = games.take_while(|number| number % 16 != 0 || !queue.gives_up(first));
        let seeds = wanted.map(|number| queue.plan.seed_of(number));
        let goal = self.engine.game().setup().goal;
        let mut unsettled = Vec::new();
        packed.play(seeds, queue.plan.max_moves, |game| {
            if game.is_stuck {
                let top = packed.top_value(game.board);
                let won = top.is_some_and(|top| top >= goal);
                self.add(
                    game.seed,
                    Ending {
                        score: score_of(game),
                        moves: game.moves,
                        actions: 0,
                        top,
                        won,
                        finished: true,
                    },
                );
            } else {
                unsettled.push(game);
            }
        });
        for game in unsettled {
            let start = self.engine.start_on(packed.unpack(game.board), !game.seed);
            let mut state = start
                .map_err(|failure| before_any_step(failure, game.seed))?
                .state;
            state.score = score_of(game);
            state.moves = game.moves;
            self.play_from(state, first, game.seed)?;
        }
        Ok(())
    }

    fn play_from(&mut self, state: State, number: u64, seed: u64) -> Result<(), Mishap> {
        let mut game = SimulatedGame::new(self.engine, state, seed);
        if let Some(thinker) = &mut self.thinker {
            thinker.forget_game();
        }
        let ending = self.play_out(&mut game, number).map_err(|failure| Mishap {
            failure,
            seed,
            steps: game.steps,
        })?;
        if let Some(ending) = ending {
            game.answers.close(ending.won);
            self.tally.answers.absorb(game.answers);
            self.add(seed, ending);
        }
        Ok(())
    }

    #[inline]
    fn add(&mut self, seed: u64, ending: Ending) {
        if self.queue.plan.keeps_results {
            let Ending { score, won, .. } = ending;
            self.tally.results.insert(seed, GameResult { score, won });
        }
        self.tally.add(ending);
    }

    /// `None` when the game is given up.
    fn play_out(
        &mut self,
        game: &mut SimulatedGame,
        number: u64,
    ) -> Result<Option<Ending>, Failure> {
        let plan = self.queue.plan;
        let has_clock = self.engine.tick_ms() > 0;
        let mut turns = game.state.moves;
        let mut ticks_due = 0.0;
        let mut top: Option<i64> = None;
        let mut moves = Vec::new();
        let finished = loop {
            let board = &game.state.board;
            if top.is_none_or(|top| board.reaches(top.saturating_add(1))) {
                top = board.top_value();
                self.tally.note_tiles(top);
            }
            if game.state.standing.over || plan.stop_at_win && game.state.standing.won {
                break true;
            }
            if self.queue.gives_up(number) {
                return Ok(None);
            }
            let is_clock_running = has_clock && game.state.standing.question().is_none();
            if is_clock_running && ticks_due >= 1.0 {
                ticks_due -= 1.0;
                game.take(&Step::Tick)?;
            } else if turns >= plan.max_moves {
                break false;
            } else if self.take_turn(game, &mut moves)? {
                turns += 1;
                if is_clock_running {
                    ticks_due += plan.ticks_per_move;
                }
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
        Ok(Some(Ending {
            score,
            moves,
            actions: turns - moves,
            top,
            won: standing.won,
            finished,
        }))
    }

    /// False when the player can do nothing. `moves` is room to work in.
    fn take_turn(
        &mut self,
        game: &mut SimulatedGame,
        moves: &mut Vec<Step>,
    ) -> Result<bool, Failure> {
        game.shuffle_moves(moves)?;
        let wish = match self.wish(game, moves) {
            Ok(wish) => wish,
            // The failure was in an imagined future. Only one in this game's own can be reproduced.
            Err(_) => {
                self.engine.estimate(&game.state)?;
                self.engine.imagine(game.state.clone())?;
                game.failing_step(moves)?
            }
        };
        if game.take_first(wish.as_slice())? || game.take_first(moves)? {
            return Ok(true);
        }
        for role in [Role::Move, Role::Aid] {
            let actions = game.shuffled_actions(role)?;
            if game.take_first(&actions)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn wish(&mut self, game: &mut SimulatedGame, moves: &[Step]) -> Result<Option<Step>, Failure> {
        let plan = self.queue.plan;
        if plan.answers_at_random && game.state.standing.question().is_some() {
            return Ok(None);
        }
        let advice = match (plan.player, &mut self.thinker) {
            (Player::Ai(work), Some(thinker)) => {
                let time = ThinkingTime::of_work(work).until(plan.deadline);
                thinker.choose(self.knowledge, &game.state, time)?
            }
            (Player::Greedy, _) => game.greediest(moves)?,
            _ => return Ok(None),
        };
        Ok(match advice {
            Advice::Play(step) => Some(step),
            Advice::Hopeless(step) => {
                if let Some(thinker) = &mut self.thinker {
                    thinker.stop_solving();
                }
                Some(step)
            }
            Advice::Stuck => None,
            Advice::Withheld => {
                self.tally.blind_turns += 1;
                None
            }
        })
    }
}

fn score_of(game: RandomGame) -> i64 {
    game.score.try_into().unwrap_or(i64::MAX)
}
