//! Pointing and claiming, on the *triads* in which a line crosses a box.

use super::bands::{
    BOXES, Bands, ByDigit, COLUMNS, ROWS, beside, first_along, gather, repeat, spread,
};

/// What pointing removes.
pub(super) fn pointing(places: &ByDigit) -> ByDigit {
    ByDigit::from_fn(
        #[inline(always)]
        |digit| cleared(places.of(digit), [ROWS, BOXES], [COLUMNS, ROWS]),
    )
}

/// What claiming removes.
pub(super) fn claiming(places: &ByDigit) -> ByDigit {
    ByDigit::from_fn(
        #[inline(always)]
        |digit| cleared(places.of(digit), [BOXES, ROWS], [ROWS, COLUMNS]),
    )
}

/// A triad that is alone along one axis clears those beside it along another. The first two axes
/// are for the triads of rows. The others are for those of columns, of which each band has one row.
#[inline(always)]
fn cleared(places: Bands, of_rows: [u32; 2], of_columns: [u32; 2]) -> Bands {
    let locked =
        |triads: u32, [base, cover]: [u32; 2]| beside(triads & !beside(triads, base), cover);
    let Bands([top, middle, bottom]) = places.map(|band| gather(band, ROWS));
    let in_columns = locked(top | middle << ROWS | bottom << (2 * ROWS), of_columns);
    places
        & Bands::from_fn(
            #[inline(always)]
            |band| {
                let in_rows = locked(spread(places.0[band], COLUMNS), of_rows);
                in_rows | repeat(in_columns >> (ROWS * band as u32) & first_along(ROWS), ROWS)
            },
        )
}
