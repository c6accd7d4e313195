use super::band::BandFills;
use super::split::TABLES;
use super::table::SignatureTable;

/// Finds the signatures of two bands that fit a signature of the third, the *leader*.
pub(super) struct BandJoin {
    pub(super) tables: [SignatureTable; 2],
    /// For each stack and each of the leader's splits, the numbers in both tables that go with it.
    partners: [Vec<Vec<[u16; 2]>>; 3],
}

impl BandJoin {
    pub(super) fn new(leader: &BandFills, tables: [SignatureTable; 2]) -> Self {
        let partners = [0, 1, 2].map(|stack| {
            let numbers = |&(a, b): &(u16, u16)| {
                Some([tables[0].number(stack, a)?, tables[1].number(stack, b)?])
            };
            let splits = leader.used_columns(stack).into_iter().zip(&TABLES.partners);
            splits
                .map(|(used, all)| {
                    if used {
                        all.iter().filter_map(numbers).collect()
                    } else {
                        Vec::new()
                    }
                })
                .collect()
        });
        Self { tables, partners }
    }

    /// Visits the pairs of rows that fit the leader's first two splits. Returns the look-ups made.
    #[inline]
    pub(super) fn for_each_rows(
        &self,
        first: u16,
        second: u16,
        mut visit: impl FnMut([usize; 2]),
    ) -> u64 {
        let (firsts, seconds) = (
            &self.partners[0][usize::from(first)],
            &self.partners[1][usize::from(second)],
        );
        for &[a, b] in firsts {
            let (rows_a, rows_b) = (self.tables[0].rows(a), self.tables[1].rows(b));
            for &[a, b] in seconds {
                let rows = [
                    rows_a[usize::from(a)] as usize,
                    rows_b[usize::from(b)] as usize,
                ];
                if rows[0] != 0 && rows[1] != 0 {
                    visit(rows);
                }
            }
        }
        (firsts.len() * seconds.len()) as u64
    }

    /// The places within a pair of rows that fit the leader's third split.
    #[inline]
    pub(super) fn places(&self, third: u16) -> &[[u16; 2]] {
        &self.partners[2][usize::from(third)]
    }
}
