//! Moves grids into and out of many lanes at once, by transposing them.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::packed_board::{CANDIDATES_OF_VALUE, Values};
use super::unroll::unroll;

/// The 16-bit lanes in a block of 128 bits, within which shuffles are cheap on every CPU.
pub(super) const BLOCK: usize = 8;
/// The cells whose values fill a block.
const RUN: usize = 2 * BLOCK;
/// The one cell that five runs leave over.
const LAST: usize = 80;

/// The low byte of each value's candidates. Digit 9 is a candidate where it is full or empty.
const BYTE_OF_VALUE: [u8; 16] = [0xff, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];

/// The values of one grid for each lane. Lane k has block `k / BLOCK` of vector `k % BLOCK` in each
/// run.
pub(super) struct Transposer<S: Simd> {
    runs: [[S::u8s; BLOCK]; LAST / RUN],
    last: S::u16s,
}

impl<S: Simd> Transposer<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        Self {
            runs: [[S::u8s::splat(simd, 0); _]; _],
            last: S::u16s::splat(simd, 0),
        }
    }

    #[inline(always)]
    pub(super) fn put(&mut self, lane: usize, values: &Values) {
        for (run, values) in self.runs.iter_mut().zip(values.as_chunks().0) {
            run[lane % BLOCK].as_mut_slice().as_chunks_mut::<RUN>().0[lane / BLOCK] = *values;
        }
        self.last[lane] = CANDIDATES_OF_VALUE[usize::from(values[LAST])];
    }

    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Values {
        let mut values = [self.last[lane].trailing_zeros() as u8 + 1; 81];
        for (run, values) in self.runs.iter().zip(values.as_chunks_mut().0) {
            *values = run[lane % BLOCK].as_slice().as_chunks::<RUN>().0[lane / BLOCK];
        }
        values
    }

    /// Makes the grids that were put in these lanes the candidates of their cells.
    #[inline(always)]
    pub(super) fn write_lanes(&self, cells: &mut [S::u16s; 81], lanes: u64) {
        let simd = self.last.token();
        let chosen = S::mask16s::from_bitmask(simd, lanes);
        for (run, cells) in self.runs.iter().zip(cells.as_chunks_mut::<RUN>().0) {
            let pairs =
                transposed::<S>(unroll!(8, |row| look_up::<S>(BYTE_OF_VALUE, run[row]).bitcast()));
            unroll!(8, |pair| {
                for (cell, byte) in [
                    (2 * pair, pairs[pair] & 0xff),
                    (2 * pair + 1, pairs[pair] >> 8),
                ] {
                    let nine = ((byte + 1) | (byte - 1)) & 0x100;
                    cells[cell] = chosen.select(byte | nine, cells[cell]);
                }
            });
        }
        cells[LAST] = chosen.select(self.last, cells[LAST]);
    }

    /// Takes the grid of every solved lane. What [`get`](Self::get) gives for other lanes means
    /// nothing.
    #[inline(always)]
    pub(super) fn read_lanes(&mut self, cells: &[S::u16s; 81]) {
        // Only a set's low byte is looked at, and digit 9 leaves both of its halves empty.
        const LOW_HALF: [u8; 16] = [9, 1, 2, 0, 3, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0];
        const HIGH_HALF: [u8; 16] = [9, 5, 6, 0, 7, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0];
        for (run, cells) in self.runs.iter_mut().zip(cells.as_chunks::<RUN>().0) {
            let rows = transposed::<S>(unroll!(8, |pair| (cells[2 * pair] & 0xff)
                | (cells[2 * pair + 1] << 8)));
            *run = unroll!(8, |row| {
                let low = look_up::<S>(LOW_HALF, (rows[row] & 0x0f0f).bitcast());
                low.min(look_up::<S>(
                    HIGH_HALF,
                    ((rows[row] >> 4) & 0x0f0f).bitcast(),
                ))
            });
        }
        self.last = cells[LAST];
    }
}

#[inline(always)]
fn look_up<S: Simd>(table: [u8; 16], indexes: S::u8s) -> S::u8s {
    S::u8s::block_splat(u8x16::from_slice(indexes.token(), &table))
        .swizzle_dyn_within_blocks(indexes)
}

/// Transposes each block's square of eight vectors by eight lanes: three perfect shuffles do that.
#[inline(always)]
fn transposed<S: Simd>(mut rows: [S::u16s; BLOCK]) -> [S::u16s; BLOCK] {
    for _ in 0..3 {
        rows = unroll!(8, |row| {
            let pair = [rows[row / 2], rows[row / 2 + BLOCK / 2]];
            S::u16s::from_fn(
                pair[0].token(),
                #[inline(always)]
                |lane| {
                    pair[lane % 2][lane / BLOCK * BLOCK + row % 2 * BLOCK / 2 + lane % BLOCK / 2]
                },
            )
        });
    }
    rows
}
