use ninefold_core::grid::Grid;

/// The seed for one choice about one grid. It does not depend on where the grid stands in its file.
pub(crate) fn seed_for(seed: u64, grid: &Grid, choice: u64) -> u64 {
    let mix = |hash: u64, word: u64| {
        let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 32
    };
    let cells = grid.values().iter().map(|&value| value.into());
    [seed].into_iter().chain(cells).chain([choice]).fold(1, mix)
}
