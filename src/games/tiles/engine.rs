//! The order in which a step's parts and hooks run.

use std::rc::Rc;

use super::{Board, Event, Hooks, Move, Phase, Setup, Slider, State, Turn, board};
use crate::board::{Direction, Pos, Step};
use crate::engine::{Action, Failure, HudItem, Notice};
use crate::engine::{Applied, Outcome, Refusal, Rules};
use crate::random::Random;

pub struct Engine {
    setup: Setup,
    hooks: Rc<dyn Hooks>,
}

impl Engine {
    /// `setup` is the result of every mod's `setup` hook, and has passed [`Setup::check`].
    pub fn new(setup: Setup, hooks: Rc<dyn Hooks>) -> Self {
        Self { setup, hooks }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn hooks(&self) -> &dyn Hooks {
        &*self.hooks
    }

    pub fn slider(&self) -> Slider<'_> {
        Slider {
            setup: &self.setup,
            hooks: &*self.hooks,
        }
    }

    /// The starting position. A given `board`, of the setup's size, stands in for the opening tiles.
    pub fn start(&self, seed: u64, board: Option<Board>) -> Result<(State, Vec<Notice>), Failure> {
        let needs_tiles = board.is_none();
        let board =
            board.unwrap_or_else(|| Board::filled(self.setup.width, self.setup.height, None));
        let mods = self.hooks.fresh_memories(seed);
        let mut turn = self.begin(
            &State {
                board,
                random: Random::new(seed),
                mods,
                ..State::default()
            },
            true,
        );
        if needs_tiles {
            self.spawn(&mut turn, self.setup.start_tiles)?;
        }
        self.hooks.start(&mut turn)?;
        self.settle(&mut turn)?;
        self.finish(&mut turn)?;
        Ok((turn.state, turn.notices))
    }

    /// Runs console code. Returns the state after it, and what it printed and evaluated to.
    pub fn evaluate(&self, state: &State, code: &str) -> Result<(State, Vec<Notice>), Failure> {
        let mut turn = self.begin(state, true);
        let answer = self.hooks.evaluate(&mut turn, code)?;
        self.settle(&mut turn)?;
        self.finish(&mut turn)?;
        turn.notices
            .extend((!answer.is_empty()).then_some(Notice::Print(answer)));
        Ok((turn.state, turn.notices))
    }

    fn begin(&self, state: &State, watched: bool) -> Turn {
        self.hooks.begin();
        Turn::new(state.clone(), watched)
    }

    fn play_move(&self, turn: &mut Turn, direction: Direction) -> Result<Option<Refusal>, Failure> {
        if !self.hooks.before_move(turn, direction)? {
            return Ok(Some(Refusal::Vetoed));
        }
        turn.moved = self.slide(turn, direction)?;
        if turn.moved.is_none() {
            return Ok(Some(Refusal::NothingSlides));
        }
        turn.state.moves = turn.state.moves.saturating_add(1);
        self.hooks.after_slide(turn)?;
        self.settle(turn)?;
        self.spawn(turn, self.setup.spawn_count)?;
        self.hooks.after_move(turn)?;
        self.settle(turn)?;
        let points = self
            .hooks
            .score(turn, turn.moved.as_ref().map_or(0, Move::points))?;
        turn.state.score = turn.state.score.saturating_add(points);
        Ok(None)
    }

    fn slide(&self, turn: &mut Turn, direction: Direction) -> Result<Option<Move>, Failure> {
        let moved = self.slider().slide(&mut turn.state.board, direction)?;
        turn.report(|| {
            let slides = moved
                .slides
                .iter()
                .map(|&(from, to)| Event::Slid { from, to });
            slides
                .chain(moved.merges.iter().map(|m| Event::Merged {
                    at: m.at,
                    tile: m.tile.clone(),
                }))
                .collect()
        });
        Ok((!moved.slides.is_empty()).then_some(moved))
    }

    /// Follows a hook that may change the game: reports its edits and plays the slides that it queued.
    fn settle(&self, turn: &mut Turn) -> Result<(), Failure> {
        turn.close_edits();
        while let Some(direction) = turn.queued_slides.pop_front() {
            let Some(extra) = self.slide(turn, direction)? else {
                continue;
            };
            let whole = turn.moved.replace(extra);
            self.hooks.after_slide(turn)?;
            turn.close_edits();
            match (std::mem::replace(&mut turn.moved, whole), &mut turn.moved) {
                (Some(extra), Some(whole)) => whole.absorb(extra),
                (Some(extra), None) => {
                    turn.state.score = turn.state.score.saturating_add(extra.points())
                }
                (None, _) => {}
            }
        }
        Ok(())
    }

    fn spawn(&self, turn: &mut Turn, count: usize) -> Result<(), Failure> {
        let State { board, random, .. } = &mut turn.state;
        let mut free: Vec<Pos> = Vec::with_capacity(board.cells().len());
        board::empty_cells(board).for_each(|cell| free.push(cell));
        let tiles = (0..count.min(free.len()))
            .filter_map(|_| {
                Some((
                    free.remove(random.index(free.len())),
                    self.setup.draw_tile(random)?,
                ))
            })
            .collect();
        let tiles = self.hooks.spawn(turn, tiles)?;
        tiles
            .iter()
            .for_each(|(at, tile)| turn.state.board[*at] = Some(tile.clone()));
        turn.report(|| {
            tiles
                .iter()
                .map(|(at, tile)| Event::Appeared {
                    at: *at,
                    tile: tile.clone(),
                })
                .collect()
        });
        if let Some(moved) = &mut turn.moved {
            moved.spawned = tiles;
        }
        Ok(())
    }

    fn finish(&self, turn: &mut Turn) -> Result<(), Failure> {
        let goal_met =
            board::top_value(&turn.state.board).is_some_and(|top| top >= self.setup.goal);
        let before = turn.state.standing.clone();
        turn.state.standing = self
            .hooks
            .judge(turn, &before, goal_met, self.setup.keep_playing)?;
        // Looking for a move is the host's question, so what mods say meanwhile is not for the player.
        let heard = turn.notices.len();
        turn.state.standing.over = turn.state.standing.over || !self.can_go_on(turn)?;
        let mut position = 0..;
        turn.notices
            .retain(|notice| position.next() < Some(heard) || !notice.is_for_player());
        self.hooks.commit(turn)
    }

    fn can_go_on(&self, turn: &mut Turn) -> Result<bool, Failure> {
        for direction in Direction::ALL {
            if self.slider().can_slide(&turn.state.board, direction)?
                && self.hooks.before_move(turn, direction)?
            {
                return Ok(true);
            }
        }
        for action in 0..self.actions().len() {
            if self.hooks.is_enabled(turn, action)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Rules for Engine {
    type State = State;
    type Events = Vec<Phase>;

    fn apply(&self, state: &State, step: &Step, watched: bool) -> Applied<Self> {
        if state.standing.over {
            return Ok(Outcome::refused(Refusal::Over));
        }
        let mut turn = self.begin(state, watched);
        let refusal = match step {
            Step::Move(direction) => self.play_move(&mut turn, *direction)?,
            Step::Tick if self.setup.tick_ms == 0 => Some(Refusal::NoClock),
            Step::Tick => self.hooks.tick(&mut turn).map(|()| None)?,
            Step::Action(call) => {
                self.hooks
                    .try_action(&mut turn, call, (self.setup.width, self.setup.height))?
            }
        };
        if let Some(why) = refusal {
            return Ok(Outcome::Refused {
                why,
                notices: turn.notices,
            });
        }
        self.settle(&mut turn)?;
        self.finish(&mut turn)?;
        Ok(Outcome::Stepped {
            state: turn.state,
            events: turn.phases,
            notices: turn.notices,
        })
    }

    fn check(&self, state: &State) -> Result<(), String> {
        let (width, height) = (self.setup.width, self.setup.height);
        if (state.board.width(), state.board.height()) != (width, height) {
            return Err(format!(
                "its board is not the {width}x{height} that its rules ask for"
            ));
        }
        let kinds = board::tiles(&state.board).filter_map(|(_, tile)| tile.kind.as_ref());
        let spawned_kinds = self
            .setup
            .spawn
            .iter()
            .filter_map(|chance| chance.kind.as_ref());
        match kinds
            .chain(spawned_kinds)
            .find(|kind| !self.hooks.knows(kind))
        {
            Some(kind) => Err(format!("no mod in the game declares the kind `{kind}`")),
            None => Ok(()),
        }
    }

    fn allows_undo(&self) -> bool {
        self.setup.undo
    }

    fn tick_ms(&self) -> u64 {
        self.setup.tick_ms
    }

    fn actions(&self) -> &[Action] {
        self.hooks.actions()
    }

    fn is_enabled(&self, state: &State, action: usize) -> Result<bool, Failure> {
        Ok(!state.standing.over
            && self
                .hooks
                .is_enabled(&mut self.begin(state, false), action)?)
    }

    fn hud(&self, state: &State) -> Result<Vec<HudItem>, Failure> {
        self.hooks.hud(&mut self.begin(state, false))
    }
}
