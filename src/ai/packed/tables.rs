//! Rules compiled into what each line becomes when it slides.

use super::alphabet::Alphabet;
use super::board::{CELLS, LINES, Packed, SIDE, line_table};
use super::spawn::Spawner;
use crate::ai::hooks::{Influence, hook_with};
use crate::board::{CellIndex, Direction, Grid, Heading, Line, Tiling};
use crate::engine::Engine;
use crate::games::tiles::{Board, Cell, Setup, State, Tiles};
use crate::random::Random;
use crate::text::fingerprint;

/// How many openings are looked at for the tiles that `start` hooks place.
const OPENINGS: u64 = 8;

/// A line after a slide: its part of [`Packed::low`] and of [`Packed::high`], and two halves of its points.
/// Unlike a struct, an array lets the system supply a table's zeros lazily.
pub(super) type SlidLine = [u16; 4];

/// For lines of one length: the slides towards their start, and towards their end.
type Slides = [Box<[SlidLine; LINES]>; 2];

pub struct Tables {
    pub(super) setup: Setup,
    pub(super) alphabet: Alphabet,
    pub(super) spawner: Spawner,
    rows: Slides,
    /// `None` on a square board.
    columns: Option<Slides>,
}

impl Tables {
    /// `None` for rules that tables cannot hold. A mod's failure is left for a game to meet.
    pub fn compile(engine: &Engine<Tiles>) -> Option<Self> {
        if !are_slides_of_a_small_rectangle(engine) {
            return None;
        }
        let setup = engine.game().setup().clone();
        let mut seeds: Vec<Cell> = setup
            .possible_spawns()
            .map(|chance| chance.tile())
            .collect();
        for seed in 0..OPENINGS {
            let opening = engine.start(seed).ok()?.state;
            if !is_plain_position(&opening) {
                return None;
            }
            seeds.extend(opening.board.cells().iter().filter(|cell| !cell.is_empty()));
        }
        let alphabet = Alphabet::discover(engine, &seeds).ok()??;
        let total = setup.total_weight();
        let chances: Option<Vec<_>> = setup
            .possible_spawns()
            .map(|chance| Some((alphabet.code(chance.tile())?, chance.weight / total)))
            .collect();
        let row_cells = CELLS >> (64 - 4 * setup.width);
        let cells = (0..setup.height).map(|y| row_cells << (16 * y)).sum();
        let spawner = Spawner::new(cells, setup.spawn_count, &chances?);
        let rows = compile_lines(engine, &alphabet, setup.width)?;
        let columns = if setup.width == setup.height {
            None
        } else {
            Some(compile_lines(engine, &alphabet, setup.height)?)
        };
        Some(Self {
            setup,
            alphabet,
            spawner,
            rows,
            columns,
        })
    }

    /// Differs between rules that play differently.
    pub fn fingerprint(&self) -> u64 {
        let Spawner {
            cells,
            per_move,
            chances,
            ..
        } = &self.spawner;
        let described = format!(
            "{} {cells} {per_move} {chances:?}",
            self.alphabet.description()
        );
        let slides = self.rows[0]
            .iter()
            .chain(self.slides(Direction::Up))
            .flatten();
        slides.fold(fingerprint(described.as_bytes()), |hash, &part| {
            (hash.rotate_left(5) ^ u64::from(part)).wrapping_mul(31)
        })
    }

    /// Like [`Self::pack`], and `None` too when the rules have changed or a question is open.
    pub fn pack_position(&self, state: &State) -> Option<Packed> {
        self.pack(&state.board).filter(|_| is_plain_position(state))
    }

    /// `None` for a board of another size, or with a tile that the tables cannot slide.
    pub fn pack(&self, board: &Board) -> Option<Packed> {
        if (board.width(), board.height()) != (self.setup.width, self.setup.height) {
            return None;
        }
        let mut packed = Packed::default();
        for index in board.indices() {
            let code = self.alphabet.code(board.cell(index))?;
            if !self.alphabet.is_playable(code) {
                return None;
            }
            let at = board.pos_of(index);
            packed = packed.with(1 << (16 * at.y + 4 * at.x), code);
        }
        Some(packed)
    }

    pub fn unpack(&self, packed: Packed) -> Board {
        Board::from_cells(Grid::from_fn(self.setup.width, self.setup.height, |at| {
            self.alphabet
                .cell(packed.code(SIDE * at.y as usize + at.x as usize))
        }))
    }

    /// The lowest bit of each cell that the board has.
    pub fn cells(&self) -> u64 {
        self.spawner.cells
    }

    /// The values of the plain tiles that the rules can make, in rising order.
    pub fn plain_values(&self) -> impl Iterator<Item = i64> {
        self.alphabet
            .tiles()
            .iter()
            .filter(|tile| tile.is_plain())
            .map(|tile| tile.value)
    }

    #[inline]
    pub fn spawn(&self, board: Packed, random: &mut Random) -> Packed {
        self.spawner.add(board, self.spawner.per_move, random)
    }

    #[inline]
    pub(super) fn slides(&self, direction: Direction) -> &[SlidLine; LINES] {
        let columns = self.columns.as_ref().unwrap_or(&self.rows);
        match direction {
            Direction::Left => &self.rows[0],
            Direction::Right => &self.rows[1],
            Direction::Up => &columns[0],
            Direction::Down => &columns[1],
        }
    }

    /// The board and the points after each of [`Direction::ALL`]. An impossible move leaves the board as it
    /// is. `board` must not be outgrown.
    #[inline]
    pub fn moves(&self, board: Packed) -> [(Packed, u32); 4] {
        let (rows, columns) = (board.rows(), board.transposed().rows());
        let vertical = |direction| {
            let (slid, points) = slide_lines(self.slides(direction), columns);
            (slid.transposed(), points)
        };
        let horizontal = |direction| slide_lines(self.slides(direction), rows);
        [
            horizontal(Direction::Left),
            vertical(Direction::Up),
            horizontal(Direction::Right),
            vertical(Direction::Down),
        ]
    }
}

/// Whether a move is a slide of the rows or the columns of a small rectangle, and then a spawn.
fn are_slides_of_a_small_rectangle(engine: &Engine<Tiles>) -> bool {
    let rules = engine.first_rules();
    let setup = rules.setup();
    setup.grid == Tiling::Square
        && setup.width.max(setup.height) <= SIDE
        && rules.shape().cells().len() == setup.width * setup.height
        && engine.declared_directions().is_empty()
        && rules.headings() == Direction::ALL.map(Heading::from)
        && engine.actions().is_empty()
        && !engine.mods().merge_uses_state()
        && hook_with(engine, Influence::Board).is_none()
        && hook_with(engine, Influence::Advice).is_none()
}

fn is_plain_position(state: &State) -> bool {
    state.changes.is_none() && state.standing.question().is_none()
}

#[inline]
pub(super) fn slide_lines(slides: &[SlidLine; LINES], lines: [usize; SIDE]) -> (Packed, u32) {
    let [a, b, c, d] = lines.map(|line| &slides[line % LINES]);
    let join = |part: usize| {
        u64::from(a[part])
            | u64::from(b[part]) << 16
            | u64::from(c[part]) << 32
            | u64::from(d[part]) << 48
    };
    let high = if a[1] | b[1] | c[1] | d[1] == 0 {
        0
    } else {
        join(1)
    };
    let points = |slid: &SlidLine| u32::from(slid[2]) | u32::from(slid[3]) << 16;
    (
        Packed { low: join(0), high },
        points(a) + points(b) + points(c) + points(d),
    )
}

/// Has the engine slide every line to the left. Sliding to the right is its mirror image.
fn compile_lines(engine: &Engine<Tiles>, alphabet: &Alphabet, length: usize) -> Option<Slides> {
    let mut slides = [line_table(), line_table()];
    let line = Line::new(0..length as CellIndex);
    for mut before in alphabet.lines(length) {
        let mut row = before.map(|code| alphabet.cell(code));
        let points = engine.slider().slide_line(&mut row, &line).ok()?.points;
        let mut after = [0; SIDE];
        for (code, cell) in after.iter_mut().zip(row) {
            *code = alphabet.code(cell)?;
        }
        let outgrown = after.iter().any(|&code| !alphabet.is_playable(code));
        for table in &mut slides {
            let slid = Packed::from_row(after);
            let high = slid.high | if outgrown { Packed::OUTGROWN & 15 } else { 0 };
            table[Packed::from_row(before).rows()[0]] = [
                slid.low as u16,
                high as u16,
                points as u16,
                (points >> 16) as u16,
            ];
            before[..length].reverse();
            after[..length].reverse();
        }
    }
    Some(slides)
}
