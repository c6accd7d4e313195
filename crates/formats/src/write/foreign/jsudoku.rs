use ninefold_core::grid::Grid;
use ninefold_core::rules::Variant;

use super::cages::CageMap;

/// A cell's number is its cage's sum times 256, plus the index of the cage's first cell.
pub(super) fn code(grid: &Grid) -> String {
    let is_diagonal = grid.rules().variants().contains(&Variant::Diagonal);
    let mut code = String::from(if is_diagonal { "3x3:d:k:" } else { "3x3::k:" });
    if let Some(CageMap { firsts, sums }) = CageMap::of(grid) {
        code.extend(
            firsts
                .iter()
                .map(|&first| format!("{}:", usize::from(sums[first]) * 256 + first)),
        );
    }
    code
}
