use super::band::BandFills;
use super::split::SPLITS;

/// Marks a split that no fill has.
const UNUSED: u16 = u16::MAX;

/// How many fills of a band have each signature.
///
/// The splits in use are renumbered from 0 in each stack. The first two pick a row, which exists
/// only if some fill needs it, and the third picks a slot in that row.
pub(super) struct SignatureTable {
    numbers: [Vec<u16>; 3],
    widths: [usize; 3],
    /// Where each row's slots start. Row 0 is left empty, so that 0 can mean "no row".
    rows: Vec<u32>,
    /// No signature has more than 1,728 fills.
    pub(super) slots: Vec<u16>,
}

impl SignatureTable {
    /// The table, or `None` if it would take more than `max_bytes`.
    pub(super) fn new(fills: &BandFills, max_bytes: usize) -> Option<Self> {
        let mut widths = [0; 3];
        let numbers = [0, 1, 2].map(|stack| {
            let number = |used: bool| {
                widths[stack] += usize::from(used);
                if used {
                    widths[stack] as u16 - 1
                } else {
                    UNUSED
                }
            };
            fills
                .used_columns(stack)
                .into_iter()
                .map(number)
                .collect::<Vec<u16>>()
        });
        let row_count = widths[0] * widths[1];
        let max_slots = max_bytes.checked_sub(row_count * size_of::<u32>())? / size_of::<u16>();
        let (mut rows, mut slots) = (vec![0; row_count], vec![0; widths[2]]);
        let number = |stack: usize, split: u16| usize::from(numbers[stack][usize::from(split)]);
        fills.iter().try_for_each(|(left, middle, rights)| {
            let row = &mut rows[number(0, left.columns) * widths[1] + number(1, middle.columns)];
            if *row == 0 {
                *row = slots.len() as u32;
                slots.resize(slots.len() + widths[2], 0);
            }
            for right in rights {
                slots[*row as usize + number(2, right.columns)] += 1;
            }
            (slots.len() <= max_slots).then_some(())
        })?;
        Some(Self {
            numbers,
            widths,
            rows,
            slots,
        })
    }

    /// A split's number in a stack, if some fill has it there.
    #[inline]
    pub(super) fn number(&self, stack: usize, split: u16) -> Option<u16> {
        Some(self.numbers[stack][usize::from(split)]).filter(|&number| number != UNUSED)
    }

    /// The splits that some fill has in a stack, in the order of their numbers.
    pub(super) fn splits(&self, stack: usize) -> Vec<u16> {
        let is_used = |&split: &u16| self.number(stack, split).is_some();
        (0..SPLITS as u16).filter(is_used).collect()
    }

    /// The starts of the rows that have this number in the first stack, by their number in the
    /// second.
    #[inline]
    pub(super) fn rows(&self, first: u16) -> &[u32] {
        &self.rows[usize::from(first) * self.widths[1]..][..self.widths[1]]
    }

    /// The slot of a signature, if each of its splits is in use.
    #[inline]
    pub(super) fn slot(&self, signature: [u16; 3]) -> Option<usize> {
        let row =
            self.rows(self.number(0, signature[0])?)[usize::from(self.number(1, signature[1])?)];
        Some(row as usize + usize::from(self.number(2, signature[2])?))
    }
}
