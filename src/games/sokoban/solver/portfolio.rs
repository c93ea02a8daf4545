//! Runs several searches in turn, forwards and backwards, until one finishes or two meet.
//!
//! No one way of searching suits all levels, and a search that suits a level tends to solve it quickly.

use std::cell::OnceCell;

use super::best_first::BestFirst;
use super::board::{Board, Motion, Track};
use super::budget::{Budget, Stop};
use super::conflicts::Conflicts;
use super::deadlocks::Deadlocks;
use super::features::Gauge;
use super::fess::Fess;
use super::planner::plan;
use super::positions::Id;
use super::search::{Outcome, Search};
use super::strategies::{Method, Strategy, fixed_bytes};
use crate::games::sokoban::level::Level;

/// What the searches share, made when it is first needed.
#[derive(Default)]
struct Tables {
    backward: OnceCell<Board>,
    /// Indexed by `Motion`.
    conflicts: [OnceCell<Conflicts>; 2],
}

struct Runner<'a> {
    strategy: Strategy,
    spent: u64,
    /// Set up at its first turn.
    search: Option<Box<dyn Search + 'a>>,
}

struct Portfolio<'a> {
    level: &'a Level,
    forward: &'a Board,
    tables: &'a Tables,
    /// Indexed by `Motion`.
    deadlocks: [Option<Deadlocks<'a>>; 2],
    runners: Vec<Runner<'a>>,
    fixed_bytes: usize,
    budget: &'a Budget<'a>,
}

/// `turn` is how much work a search does at a time.
pub fn search(
    level: &Level,
    forward: &Board,
    strategies: &[Strategy],
    turn: u64,
    budget: &Budget,
) -> Result<Outcome, Stop> {
    let fixed_bytes = fixed_bytes(forward, strategies);
    budget.check()?;
    budget.afford(fixed_bytes)?;
    let tables = Tables::default();
    let runners = strategies
        .iter()
        .map(|&strategy| Runner {
            strategy,
            spent: 0,
            search: None,
        })
        .collect();
    let mut portfolio = Portfolio {
        level,
        forward,
        tables: &tables,
        deadlocks: [None, None],
        runners,
        fixed_bytes,
        budget,
    };
    loop {
        if let Some(outcome) = portfolio.take_turn(turn)? {
            return Ok(outcome);
        }
    }
}

impl<'a> Portfolio<'a> {
    fn take_turn(&mut self, turn: u64) -> Result<Option<Outcome>, Stop> {
        let runners = self.runners.iter().enumerate();
        let index = runners
            .min_by_key(|(_, it)| it.spent / it.strategy.share)
            .map_or(0, |(index, _)| index);
        let (strategy, started) = (self.runners[index].strategy, self.budget.work());
        let board = self.board(strategy.motion);
        if !board.starts.iter().all(|&square| board.is_live(square)) {
            return Ok(Some(Outcome::Unsolvable));
        }
        let mut search = match self.runners[index].search.take() {
            Some(search) => search,
            None => self.set_up(strategy)?,
        };
        let until = self.budget.work() + turn;
        while self.budget.work() < until {
            let known = search.positions().len() as Id;
            let deadlocks = self.deadlocks[strategy.motion as usize]
                .get_or_insert_with(|| Deadlocks::new(board));
            if let Some(outcome) = search.advance(deadlocks)? {
                return Ok(Some(outcome));
            }
            if let Some(tracks) = self.meeting(&mut *search, known)? {
                return Ok(Some(Outcome::Solved(tracks)));
            }
            if self.budget.afford(self.bytes() + search.bytes()).is_err() {
                break;
            }
        }
        self.runners[index].spent += self.budget.work() - started;
        self.runners[index].search = Some(search);
        self.make_room().map(|()| None)
    }

    fn board(&self, motion: Motion) -> &'a Board {
        match motion {
            Motion::Push => self.forward,
            Motion::Pull => self
                .tables
                .backward
                .get_or_init(|| Board::new(self.level, motion)),
        }
    }

    fn set_up(
        &self,
        Strategy { motion, method, .. }: Strategy,
    ) -> Result<Box<dyn Search + 'a>, Stop> {
        let (board, budget) = (self.board(motion), self.budget);
        let style = match method {
            Method::BestFirst(aim) => return Ok(Box::new(BestFirst::new(board, aim, budget)?)),
            Method::Fess(style) => style,
        };
        let cell = &self.tables.conflicts[motion as usize];
        let conflicts = match cell.get() {
            Some(conflicts) => conflicts,
            None => {
                Conflicts::new(board, budget).map(|conflicts| cell.get_or_init(|| conflicts))?
            }
        };
        let reverse = self.board(motion.reversed());
        let plan = style
            .supply
            .map(|supply| plan(board, reverse, supply, budget))
            .transpose()?;
        Ok(Box::new(Fess::new(
            board,
            Gauge::new(board, conflicts, plan, style.by_distance),
            style,
            budget,
        )))
    }

    /// Looks among the positions from `known` on for one that a search in the other direction has too.
    ///
    /// The first search pushes and holds the level's start, so that is how a search that pulls finishes.
    fn meeting(&mut self, search: &mut dyn Search, known: Id) -> Result<Option<Vec<Track>>, Stop> {
        let motion = search.board().motion;
        let others = self
            .runners
            .iter_mut()
            .filter_map(|runner| runner.search.as_mut());
        for other in others.filter(|other| other.board().motion != motion) {
            for id in known..search.positions().len() as Id {
                let (boxes, player) = search.positions().get(id);
                let Some(same) = other.positions().find(boxes, player) else {
                    continue;
                };
                let (mut pushed, mut pulled) = (search.tracks(id)?, other.tracks(same)?);
                if motion == Motion::Pull {
                    std::mem::swap(&mut pushed, &mut pulled);
                }
                pulled.iter_mut().for_each(|track| track.reverse());
                pushed.extend(pulled.into_iter().rev());
                return Ok(Some(pushed));
            }
        }
        Ok(None)
    }

    /// When memory runs out the searches shrink, and then the largest ones give way until only the first is left.
    fn make_room(&mut self) -> Result<(), Stop> {
        if self.budget.afford(self.bytes()).is_ok() {
            return Ok(());
        }
        self.runners
            .iter_mut()
            .filter_map(|it| it.search.as_mut())
            .for_each(|search| search.shrink());
        // With less to spare than this, the searches would do little but work the same things out again.
        while let Err(stop) = self.budget.afford(self.bytes() / 8 * 9) {
            let bytes = |&index: &usize| {
                self.runners[index]
                    .search
                    .as_ref()
                    .map(|search| search.bytes())
            };
            let largest = (1..self.runners.len()).max_by_key(bytes).ok_or(stop)?;
            self.runners.remove(largest);
        }
        Ok(())
    }

    fn bytes(&self) -> usize {
        let searches = self
            .runners
            .iter()
            .filter_map(|runner| runner.search.as_ref())
            .map(|it| it.bytes());
        self.fixed_bytes
            + searches
                .chain(self.deadlocks.iter().flatten().map(Deadlocks::bytes))
                .sum::<usize>()
    }
}
