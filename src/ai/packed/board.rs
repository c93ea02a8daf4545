//! A board of up to 4x4 tile codes. Cell `(x, y)` is nibble `4 * y + x` of each word.

pub const SIDE: usize = 4;
/// The lowest bit of every nibble.
pub const CELLS: u64 = 0x1111_1111_1111_1111;
/// How many lines there are: four nibbles, then the four fifth bits.
pub const LINES: usize = 1 << 20;

/// Codes have five bits, and 0 is an empty cell. Most games never need the fifth, so it is kept apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Packed {
    pub low: u64,
    /// The lowest bit of a nibble is the cell's fifth bit. The next marks a tile that tables cannot slide.
    pub high: u64,
}

impl Packed {
    pub const OUTGROWN: u64 = CELLS << 1;

    #[inline]
    pub fn code(self, cell: usize) -> u8 {
        (self.low >> (4 * cell) & 15 | (self.high >> (4 * cell) & 1) << 4) as u8
    }

    /// Puts a tile on the empty cell whose lowest bit is `cell_bit`.
    #[inline]
    pub fn with(self, cell_bit: u64, code: u8) -> Self {
        let (low, high) = (u64::from(code & 15), u64::from(code >> 4));
        Self {
            low: self.low | (cell_bit * low),
            high: self.high | (cell_bit * high),
        }
    }

    /// Whether a merge has made a tile that can be read back but not played on with.
    #[inline]
    pub fn is_outgrown(self) -> bool {
        self.high & Self::OUTGROWN != 0
    }

    /// The lowest bit of each empty cell among `cells`.
    #[inline]
    pub fn empties(self, cells: u64) -> u64 {
        let pairs = self.low | self.low >> 2;
        !(pairs | pairs >> 1 | self.high) & cells
    }

    #[inline]
    pub fn transposed(self) -> Self {
        Self {
            low: transpose(self.low),
            high: if self.high == 0 {
                0
            } else {
                transpose(self.high)
            },
        }
    }

    /// Each row's index in a table of lines.
    #[inline]
    pub fn rows(self) -> [usize; SIDE] {
        let low = [0, 16, 32, 48].map(|shift| (self.low >> shift) as u16 as usize);
        if self.high == 0 {
            return low;
        }
        let fifths = self.high & CELLS;
        let pairs = fifths | fifths >> 3;
        let gathered = pairs | pairs >> 6;
        [0, 1, 2, 3].map(|row| low[row] | ((gathered >> (16 * row)) as usize & 15) << 16)
    }

    /// A board with `codes` as its first row.
    pub fn from_row(codes: impl IntoIterator<Item = u8>) -> Self {
        codes
            .into_iter()
            .zip(0..)
            .fold(Self::default(), |row, (code, x)| {
                row.with(1 << (4 * x), code)
            })
    }
}

#[inline]
pub fn transpose(nibbles: u64) -> u64 {
    let swap = |word: u64, mask: u64, distance: u32| {
        let differing = (word ^ word >> distance) & mask;
        word ^ differing ^ differing << distance
    };
    swap(
        swap(nibbles, 0x0000_f0f0_0000_f0f0, 12),
        0x0000_0000_ff00_ff00,
        24,
    )
}

/// A zeroed table. It takes memory only where it is written.
pub fn line_table<T: Copy + Default>() -> Box<[T; LINES]> {
    let table = vec![T::default(); LINES].into_boxed_slice();
    table
        .try_into()
        .unwrap_or_else(|_| unreachable!("the length is LINES"))
}
