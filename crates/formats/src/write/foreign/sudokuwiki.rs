use ninefold_core::grid::{Grid, Shape};
use ninefold_core::rules::Variant;

use super::cages::CageMap;

/// Enough for any connected cages, as for any map.
const COLOURS: u8 = 4;

/// Cages in pieces may have no colouring, and proving so could take very long.
const MAX_STEPS: usize = 1_000_000;

/// The site's number for a jigsaw that brings its own regions.
const OWN_SHAPE: u8 = 33;

pub(super) fn link(grid: &Grid) -> Option<String> {
    if grid.shape() != Shape::CLASSIC {
        return None;
    }
    let digits = |values: &[u8], first: u8| {
        String::from_iter(values.iter().map(|&value| char::from(first + value)))
    };
    let givens = digits(grid.values(), b'0');
    let page = match grid.rules().variants()[..] {
        [] => format!("sudoku.htm?bd={givens}"),
        [Variant::Diagonal] => format!("sudokux.aspx?bd={givens}"),
        [Variant::Windoku] => format!("windoku.aspx?bd={givens}"),
        [Variant::Jigsaw] => {
            let map = digits(grid.rules().regions()?, b'1');
            format!("jigsaw.aspx?shape={OWN_SHAPE}&bd={givens}&jigmap={map}")
        }
        [Variant::Killer] => {
            let cages = CageMap::of(grid)?;
            let sums: String = cages.sums.iter().map(|sum| format!("{sum:02}")).collect();
            format!(
                "killersudoku.aspx?bd={},{sums}",
                digits(&colours(&cages.firsts)?, b'0')
            )
        }
        _ => return None,
    };
    Some(format!("https://www.sudokuwiki.org/{page}"))
}

/// A colour from 1 for each cell, so that cages that touch differ. It backtracks over the cages.
fn colours(firsts: &[usize]) -> Option<Vec<u8>> {
    let mut earlier = vec![Vec::new(); firsts.len()];
    for cell in 0..firsts.len() {
        for other in [(cell % 9 > 0).then(|| cell - 1), cell.checked_sub(9)]
            .into_iter()
            .flatten()
        {
            let (one, other) = (firsts[cell], firsts[other]);
            if one != other {
                earlier[one.max(other)].push(one.min(other));
            }
        }
    }
    let cages: Vec<usize> = (0..firsts.len())
        .filter(|&cell| firsts[cell] == cell)
        .collect();
    let (mut colours, mut depth) = (vec![0; firsts.len()], 0);
    for _ in 0..MAX_STEPS {
        let Some(&cage) = cages.get(depth) else {
            return Some(firsts.iter().map(|&first| colours[first]).collect());
        };
        let is_free = |&colour: &u8| earlier[cage].iter().all(|&other| colours[other] != colour);
        let next = (colours[cage] + 1..=COLOURS).find(is_free);
        colours[cage] = next.unwrap_or(0);
        depth = if next.is_some() {
            depth + 1
        } else {
            depth.checked_sub(1)?
        };
    }
    None
}
