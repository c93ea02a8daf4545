//! Random games at full speed. One game is a chain of dependent lookups, so several go through each phase
//! of a move together to keep the processor busy, and no branch depends on chance.

use std::hint::select_unpredictable;

use super::board::{LINES, Packed, SIDE, transpose};
use super::tables::{SlidLine, Tables, slide_lines};
use crate::ai::hooks;
use crate::board::Direction;
use crate::engine::Engine;
use crate::games::tiles::{Board, Tiles};
use crate::random::Random;

const LANES: usize = 32;
/// The lines without fifth bits. A game that needs more goes on in the engine.
const NARROW_LINES: usize = 1 << 16;
/// Marks a line with a tile that ends the game.
const WON: u8 = 16;

/// For each set of possible moves, 12 picks among them: 12 divides evenly by any number of moves.
const PICKS: [[u8; 16]; 16] = {
    let mut picks = [[0; 16]; 16];
    let mut possible = 1;
    while possible < 16 {
        let (mut filled, mut direction) = (0, 0);
        while filled < 12 {
            picks[possible][filled] = direction;
            filled += possible >> direction & 1;
            direction = (direction + 1) % 4;
        }
        possible += 1;
    }
    picks
};

pub struct RandomPlay<'a> {
    tables: &'a Tables,
    slides: [&'a [SlidLine; LINES]; 4],
    /// A bit for each direction in which the line can move, as a row or as a column, and [`WON`].
    possible: Vec<u8>,
}

#[derive(Clone, Copy, Default)]
pub struct RandomGame {
    pub seed: u64,
    pub board: Packed,
    pub score: u64,
    pub moves: u64,
    /// Otherwise it met the limit on moves, or the engine has to take it from here.
    pub is_stuck: bool,
}

#[derive(Clone, Copy, Default)]
struct Lane {
    /// Its board is filled in when it gains a fifth bit, or leaves the lane.
    game: RandomGame,
    random: Random,
    first_round: u64,
    last_round: u64,
    direction: usize,
}

/// The games in play. What the compiler can turn into vector code has arrays of its own.
#[derive(Default)]
struct Lanes {
    count: usize,
    round: u64,
    lanes: [Lane; LANES],
    boards: [u64; LANES],
    transposed: [u64; LANES],
    /// For [`super::spawn::Spawner::add_one_to_each`].
    draws: [u64; LANES],
}

impl<'a> RandomPlay<'a> {
    /// `None` unless the tables tell the whole story of a game.
    pub fn new(tables: &'a Tables, engine: &Engine<Tiles>, stop_at_win: bool) -> Option<Self> {
        let spawns_narrow = tables.spawner.chances.iter().all(|&(code, _)| code < 16);
        if !hooks::are_all_tabulated(engine) || !spawns_narrow || !tables.alphabet.only_grows {
            return None;
        }
        // A level has an opening of its own, and a game of its own has no goal.
        if tables.setup.level.is_some() || tables.setup.game.is_some() {
            return None;
        }
        let slides = Direction::ALL.map(|direction| tables.slides(direction));
        let ends_at_goal = stop_at_win || !tables.setup.keep_playing;
        let ends = |code: usize| {
            let cell = tables.alphabet.cell(code as u8);
            ends_at_goal && cell.is_plain() && cell.value >= tables.setup.goal
        };
        let possible = (0..NARROW_LINES).map(|line| {
            let can_move = |direction: usize| slides[direction][line][..2] != [line as u16, 0];
            let moves: u8 = (0..4)
                .map(|direction| u8::from(can_move(direction)) << direction)
                .sum();
            let is_won = (0..SIDE).any(|x| ends(line >> (4 * x) & 15));
            if is_won { moves | WON } else { moves }
        });
        Some(Self {
            tables,
            slides,
            possible: possible.collect(),
        })
    }

    /// Plays a game for each seed. How it goes depends on its seed alone.
    pub fn play(
        &self,
        mut seeds: impl Iterator<Item = u64>,
        max_moves: u64,
        mut report: impl FnMut(RandomGame),
    ) {
        let Some(possible) = self.possible.first_chunk() else {
            return;
        };
        let mut all = Lanes::default();
        for seed in seeds.by_ref().take(LANES) {
            self.open(&mut all, seed, max_moves);
        }
        while all.count > 0 {
            for (turned, &board) in all.transposed.iter_mut().zip(&all.boards) {
                *turned = transpose(board);
            }
            let mut next = 0;
            while let Some(stopped) = all.choose(possible, next) {
                report(all.remove(stopped));
                if let Some(seed) = seeds.next() {
                    self.open(&mut all, seed, max_moves);
                }
                next = stopped;
            }
            self.slide(&mut all);
            self.spawn(&mut all);
            all.round += 1;
        }
    }

    pub fn unpack(&self, board: Packed) -> Board {
        self.tables.unpack(board)
    }

    /// The top plain tile.
    pub fn top_value(&self, board: Packed) -> Option<i64> {
        let tiles = (0..SIDE * SIDE).map(|cell| self.tables.alphabet.cell(board.code(cell)));
        tiles
            .filter(|tile| tile.is_plain())
            .map(|tile| tile.value)
            .max()
    }

    fn open(&self, all: &mut Lanes, seed: u64, max_moves: u64) {
        let mut random = Random::new(seed);
        let board = self.tables.spawner.add(
            Packed::default(),
            self.tables.setup.start_tiles,
            &mut random,
        );
        let lane = all.count;
        all.lanes[lane] = Lane {
            game: RandomGame {
                seed,
                ..RandomGame::default()
            },
            random,
            first_round: all.round,
            last_round: all.round.saturating_add(max_moves),
            direction: 0,
        };
        all.boards[lane] = board.low;
        all.transposed[lane] = transpose(board.low);
        all.count += 1;
    }

    #[inline(never)]
    fn slide(&self, all: &mut Lanes) {
        for (lane, board) in all.lanes[..all.count].iter_mut().zip(&mut all.boards) {
            let (slid, points) = slide_lines(self.slides[lane.direction % 4], narrow_rows(*board));
            lane.game.score += u64::from(points);
            *board = slid.low;
            if slid.high != 0 {
                std::hint::cold_path();
                let after = if lane.direction % 2 == 1 {
                    slid.transposed()
                } else {
                    slid
                };
                lane.game.board = self.tables.spawn(after, &mut lane.random);
                lane.last_round = 0;
            }
        }
    }

    fn spawn(&self, all: &mut Lanes) {
        // To random play, a square board is the same whichever way it is turned.
        if self.tables.setup.width != self.tables.setup.height {
            for (lane, board) in all.lanes.iter().zip(&mut all.boards) {
                *board = select_unpredictable(lane.direction % 2 == 1, transpose(*board), *board);
            }
        }
        if self.tables.spawner.per_move == 1 {
            self.tables
                .spawner
                .add_one_to_each(&mut all.boards, &all.draws);
            return;
        }
        for (lane, board) in all.lanes[..all.count].iter_mut().zip(&mut all.boards) {
            let packed = Packed {
                low: *board,
                high: 0,
            };
            *board = self.tables.spawn(packed, &mut lane.random).low;
        }
    }
}

impl Lanes {
    /// From lane `first` on, picks each game's move and turns its board so that the move runs along the rows.
    /// Stops at a game that cannot go on here, and returns its lane.
    #[inline(never)]
    fn choose(&mut self, possible: &[u8; NARROW_LINES], first: usize) -> Option<usize> {
        let any = |low| {
            narrow_rows(low)
                .iter()
                .fold(0, |all, &line| all | possible[line])
        };
        for n in first..self.count.min(LANES) {
            let lane = &mut self.lanes[n];
            let rows = self.boards[n];
            let columns = self.transposed[n];
            let moves = any(rows) & (0b0101 | WON) | any(columns) & 0b1010;
            if moves == 0 || moves >= WON || self.round >= lane.last_round {
                lane.game.is_stuck = moves == 0;
                return Some(n);
            }
            // The top bits of the draw pick the move, and the others the spawn.
            let draw = lane.random.next_u64();
            let pick = u128::from(draw) * 12;
            self.draws[n] = pick as u64;
            lane.direction = PICKS[usize::from(moves)][(pick >> 64) as usize].into();
            self.boards[n] = select_unpredictable(lane.direction % 2 == 1, columns, rows);
        }
        None
    }

    /// The last game takes over the lane.
    fn remove(&mut self, n: usize) -> RandomGame {
        let Lane {
            mut game,
            first_round,
            ..
        } = self.lanes[n];
        game.moves = self.round - first_round;
        match game.board.high {
            0 => game.board.low = self.boards[n],
            _ => game.is_stuck = false,
        }
        self.count -= 1;
        let last = self.count;
        self.lanes[n] = self.lanes[last];
        self.boards[n] = self.boards[last];
        self.transposed[n] = self.transposed[last];
        game
    }
}

#[inline(always)]
fn narrow_rows(low: u64) -> [usize; SIDE] {
    Packed { low, high: 0 }.rows()
}
