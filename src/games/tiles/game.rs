//! The rules of 2048: what a move is made of.

use std::mem;

use super::board::Board;
use super::cell::{Cell, Placed};
use super::classic;
use super::event::{Event, Phase};
use super::kind::{Kind, KindRule};
use super::mods::TileMods;
use super::moves::{Move, Slid};
use super::setup::{Setup, SpawnChance};
use super::slide::{Merger, SlideRules, Slider};
use super::state::State;
use super::turn::{Turn, Work};
use crate::board::{Direction, Shape};
use crate::engine::{Attempt, CommonRules, Engine, Failure, Game, Hook, Reached, Refusal};
use crate::random::Random;

type ActiveMods = crate::engine::ActiveMods<dyn TileMods>;

#[inline]
fn merger_of(mods: &ActiveMods) -> Option<&dyn Merger> {
    mods.having(Hook::Merge)?.merger()
}

#[derive(Clone)]
pub struct Tiles {
    setup: Setup,
    kinds: Vec<Kind>,
    slide_rules: SlideRules,
    possible_spawns: Vec<SpawnChance>,
    total_weight: f64,
}

impl Tiles {
    /// `setup` is the result of every mod's `setup` hook, and has passed [`Setup::check`].
    pub fn new(setup: Setup, kinds: &[KindRule]) -> Self {
        let shape = Shape::rectangle(setup.width, setup.height);
        let fixed = kinds
            .iter()
            .filter(|rule| rule.is_fixed)
            .map(|rule| rule.kind);
        Self {
            kinds: kinds.iter().map(|rule| rule.kind).collect(),
            slide_rules: SlideRules::new(shape, &setup, fixed.collect()),
            possible_spawns: setup.possible_spawns().cloned().collect(),
            total_weight: setup.total_weight(),
            setup,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    #[inline]
    pub fn shape(&self) -> &Shape {
        &self.slide_rules.shape
    }

    #[inline]
    pub fn slider<'a>(&'a self, merger: Option<&'a dyn Merger>) -> Slider<'a> {
        Slider {
            rules: &self.slide_rules,
            merger,
        }
    }

    /// Fills the turn's `moved`, for a hook that reads it.
    pub fn note_move(&self, turn: &mut Turn) -> Result<(), Failure> {
        let work = &mut turn.work;
        if let Some(direction) = work.unnoted.take() {
            self.slider(None)
                .slide_noting(&mut work.before_slide, direction, &mut work.moved)?;
        }
        Ok(())
    }

    #[inline]
    fn slide(
        &self,
        turn: &mut Turn,
        mods: &ActiveMods,
        direction: Direction,
    ) -> Result<Slid, Failure> {
        let slider = self.slider(merger_of(mods));
        let cells = turn.state.board.cells_mut();
        if slider.is_classic() && !turn.is_watched {
            turn.work.unnoted = Some(direction);
            (*cells).clone_into(&mut turn.work.before_slide);
            return slider.slide(cells, direction);
        }
        let slid = slider.slide_noting(cells, direction, &mut turn.work.moved)?;
        if turn.is_watched {
            turn.report(slide_events(&turn.work.moved, &turn.state.board));
        }
        Ok(slid)
    }

    /// Follows a hook that may change the game: reports its edits, and plays the slides that it queued.
    #[inline(always)]
    fn follow_up(&self, turn: &mut Turn, mods: &ActiveMods) -> Result<(), Failure> {
        turn.close_edits();
        while let Some(direction) = turn.work.queued_slides.pop_front() {
            self.play_queued_slide(turn, mods, direction)?;
        }
        Ok(())
    }

    /// `after_slide` sees this slide alone. Afterwards it is part of the move, if there is one.
    #[inline(never)]
    fn play_queued_slide(
        &self,
        turn: &mut Turn,
        mods: &ActiveMods,
        direction: Direction,
    ) -> Result<(), Failure> {
        self.note_move(turn)?;
        let whole_direction = turn.direction.replace(direction);
        let whole_move = mem::take(&mut turn.work.moved);
        let spawned = mem::take(&mut turn.work.spawned);
        let slid = self.slide(turn, mods, direction)?;
        if slid.has_moved {
            mods.run(turn, Hook::AfterSlide)?;
            turn.close_edits();
        }
        self.note_move(turn)?;
        let extra = mem::replace(&mut turn.work.moved, whole_move);
        turn.work.spawned = spawned;
        turn.direction = whole_direction;
        if whole_direction.is_some() {
            turn.work.moved.absorb(extra);
            turn.work.points = turn.work.points.saturating_add(slid.points);
        } else {
            turn.state.add_score(slid.points);
        }
        Ok(())
    }

    #[inline]
    fn spawn(&self, turn: &mut Turn, mods: &ActiveMods, count: usize) -> Result<(), Failure> {
        self.draw_spawns(turn, count);
        if let Some(mods) = mods.having(Hook::Spawn) {
            mods.spawn(turn)?;
        }
        let board = &mut turn.state.board;
        for spawn in &turn.work.spawns {
            board.set(spawn.at, spawn.tile);
        }
        if turn.is_watched {
            let appeared = |spawn: &Placed| Event::Appeared {
                at: board.pos_of(spawn.at),
                tile: board.tile(spawn.tile),
            };
            let events = turn.work.spawns.iter().map(appeared).collect();
            turn.report(events);
        }
        mem::swap(&mut turn.work.spawns, &mut turn.work.spawned);
        Ok(())
    }

    /// Each tile draws its cell and then its value. Records depend on that order.
    #[inline]
    fn draw_spawns(&self, turn: &mut Turn, count: usize) {
        let State { board, random, .. } = &mut turn.state;
        let Work {
            spawns, free_cells, ..
        } = &mut turn.work;
        let cells = self.shape().cells();
        free_cells.resize(cells.len(), 0);
        // Every cell is written and only the empty ones are kept, which needs no unpredictable branch.
        let mut free_count = 0;
        let contents = board.cells();
        let free_cells = free_cells.as_mut_slice();
        for &index in cells {
            free_cells[free_count] = index;
            free_count += usize::from(contents[usize::from(index)].is_empty());
        }
        spawns.clear();
        for left in (0..count.min(free_count)).rev() {
            let chosen = random.index(free_count);
            spawns.push(Placed {
                at: free_cells[chosen],
                tile: self.draw_tile(random),
            });
            if left > 0 {
                free_cells.copy_within(chosen + 1..free_count, chosen);
                free_count -= 1;
            }
        }
    }

    #[inline]
    fn draw_tile(&self, random: &mut Random) -> Cell {
        let mut left = random.fraction() * self.total_weight;
        let mut drawn = Cell::EMPTY;
        // Should rounding leave something over, the last entry takes it.
        for chance in &self.possible_spawns {
            drawn = chance.tile();
            left -= chance.weight;
            if left < 0.0 {
                break;
            }
        }
        drawn
    }
}

fn slide_events(moved: &Move, board: &Board) -> Vec<Event> {
    let slides = moved.slides.iter().map(|slide| Event::Slid {
        from: board.pos_of(slide.from),
        to: board.pos_of(slide.to),
    });
    let merges = moved.merges.iter().map(|merge| Event::Merged {
        at: board.pos_of(merge.at),
        tile: board.tile(merge.tile),
    });
    slides.chain(merges).collect()
}

impl Game for Tiles {
    type State = State;
    type Events = Vec<Phase>;
    type Work = Work;
    type Mods = dyn TileMods;

    fn common_rules(&self) -> CommonRules {
        CommonRules {
            undo: self.setup.undo,
            tick_ms: self.setup.tick_ms,
            keep_playing: self.setup.keep_playing,
        }
    }

    fn size(&self) -> (usize, usize) {
        (self.setup.width, self.setup.height)
    }

    fn check(&self, state: &State) -> Result<(), String> {
        let (width, height) = self.size();
        if (state.board.width(), state.board.height()) != (width, height) {
            return Err(format!(
                "its board is not the {width}x{height} that its rules ask for"
            ));
        }
        let on_board = state.board.cells().iter().filter_map(|cell| cell.kind());
        let spawning = self.setup.spawn.iter().filter_map(|chance| chance.kind);
        match on_board
            .chain(spawning)
            .find(|kind| !self.kinds.contains(kind))
        {
            Some(kind) => Err(format!("no mod in the game declares the kind `{kind}`")),
            None => Ok(()),
        }
    }

    fn blank_state(&self, seed: u64) -> State {
        State::new(Board::empty(self.setup.width, self.setup.height), seed)
    }

    #[inline]
    fn reset(work: &mut Work) {
        work.reset();
    }

    fn deal(&self, turn: &mut Turn, mods: &ActiveMods) -> Result<(), Failure> {
        self.spawn(turn, mods, self.setup.start_tiles)
    }

    #[inline]
    fn make_move(
        &self,
        turn: &mut Turn,
        mods: &ActiveMods,
        direction: Direction,
    ) -> Result<Attempt, Failure> {
        let slid = self.slide(turn, mods, direction)?;
        if !slid.has_moved {
            return Ok(Attempt::Refused(Refusal::NothingSlides));
        }
        turn.direction = Some(direction);
        turn.work.points = slid.points;
        turn.state.moves = turn.state.moves.saturating_add(1);
        mods.run(turn, Hook::AfterSlide)?;
        self.follow_up(turn, mods)?;
        self.spawn(turn, mods, self.setup.spawn_count)?;
        mods.run(turn, Hook::AfterMove)?;
        self.follow_up(turn, mods)?;
        let points = match mods.having(Hook::Score) {
            Some(mods) => mods.score(turn, turn.work.points)?,
            None => turn.work.points,
        };
        turn.state.add_score(points);
        Ok(Attempt::Made)
    }

    #[inline]
    fn settle(&self, turn: &mut Turn, mods: &ActiveMods) -> Result<(), Failure> {
        self.follow_up(turn, mods)?;
        turn.state.board.drop_unused_data();
        Ok(())
    }

    #[inline]
    fn is_goal_met(&self, turn: &Turn) -> bool {
        turn.state
            .board
            .cells()
            .iter()
            .any(|cell| cell.value >= self.setup.goal && cell.is_plain())
    }

    #[inline]
    fn has_move(&self, turn: &mut Turn, mods: &ActiveMods) -> Result<bool, Failure> {
        let slider = self.slider(merger_of(mods));
        if slider.is_classic() && !mods.defines(Hook::BeforeMove) {
            let cells = turn.state.board.cells();
            let can_slide =
                |direction| classic::can_slide_either_way(cells, self.shape().lines(direction));
            return Ok(self.shape().directions().any(can_slide));
        }
        for direction in self.shape().directions() {
            if slider.can_slide(turn.state.board.cells(), direction)?
                && mods.allow_move(turn, direction)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn take_events(work: &mut Work) -> Vec<Phase> {
        mem::take(&mut work.phases)
    }
}

impl Engine<Tiles> {
    #[inline]
    pub fn slider(&self) -> Slider<'_> {
        self.game().slider(merger_of(self.active_mods()))
    }

    /// The starting position when `board`, of the setup's size, stands in for the opening tiles.
    pub fn start_on(&self, board: Board, seed: u64) -> Result<Reached<State>, Failure> {
        self.start_from(State::new(board, seed), seed)
    }
}
