//! Minlex forms, against a brute force and against published values.

use ninefold_core::Budget;
use ninefold_core::generate::Disguise;
use ninefold_core::grid::{Cell, Digit, Grid, Shape};
use ninefold_core::rules::Variant;
use ninefold_core::solve::Solver;
use ninefold_core::transform::{Minlex, MinlexError};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;

fn minlex(grid: &Grid) -> Minlex {
    Minlex::of(grid, Minlex::DEFAULT_BUDGET).unwrap()
}

/// Every order of the lines that keeps each group together.
fn line_orders(side: usize, lines_each: usize) -> Vec<Vec<usize>> {
    let mut orders = vec![Vec::new()];
    for place in 0..side {
        let longer = |order: Vec<usize>| {
            let fits = |line: &usize| {
                !order.contains(line)
                    && (place % lines_each == 0
                        || line / lines_each == order[place - 1] / lines_each)
            };
            let lines = (0..side).filter(fits);
            Vec::from_iter(lines.map(|line| [&order[..], &[line]].concat()))
        };
        orders = orders.into_iter().flat_map(longer).collect();
    }
    orders
}

/// The smallest of all disguises, and how many orders of the cells give it.
fn brute_force(grid: &Grid) -> (Vec<u8>, u128) {
    let (shape, side, values) = (grid.shape(), grid.shape().side(), grid.values());
    let (height, width) = (shape.box_height(), shape.box_width());
    let (row_orders, column_orders) = (line_orders(side, height), line_orders(side, width));
    let (mut best, mut count) = (vec![u8::MAX; side * side], 0);
    let mut copy = best.clone();
    for &(down, right) in &[(side, 1), (1, side)][..if height == width { 2 } else { 1 }] {
        for rows in &row_orders {
            'order: for columns in &column_orders {
                let (mut labels, mut used, mut is_smaller) = ([0; 26], 0, false);
                for at in 0..side * side {
                    let digit =
                        values[rows[at / side] * down + columns[at % side] * right] as usize;
                    if digit != 0 && labels[digit] == 0 {
                        used += 1;
                        labels[digit] = used;
                    }
                    copy[at] = labels[digit];
                    is_smaller |= copy[at] < best[at];
                    if !is_smaller && copy[at] > best[at] {
                        continue 'order;
                    }
                }
                if is_smaller {
                    (best, count) = (copy.clone(), 0);
                }
                count += 1;
            }
        }
    }
    (best, count)
}

#[track_caller]
fn assert_matches_brute_force(grid: &Grid) {
    let form = minlex(grid);
    let found = (form.grid().values().to_vec(), form.automorphisms());
    assert_eq!(found, brute_force(grid), "{grid} with {}", grid.shape());
}

/// From empty to full: parts of solutions, and random givens of a few digits, which clash.
fn random_grids(shape: Shape, count: u64) -> impl Iterator<Item = Grid> {
    let solution = Solver::new().any(&Grid::empty(shape)).unwrap().unwrap();
    (0..count).map(move |seed| {
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        let mut below = |bound: usize| (random.next_u64() % bound as u64) as usize;
        let (fifths, digits) = (below(6), 1 + below(shape.side()));
        let mut values = Disguise::new(shape, seed)
            .grid(solution.grid())
            .values()
            .to_vec();
        for value in &mut values {
            if below(25) >= (fifths * fifths).max(1) {
                *value = 0;
            } else if seed % 2 == 1 {
                *value = 1 + below(digits) as u8;
            }
        }
        Grid::from_values(shape, &values).unwrap()
    })
}

#[test]
fn forms_and_automorphisms_are_those_of_a_brute_force() {
    for (height, width, count) in [(2, 2, 3000), (2, 3, 300), (3, 2, 300), (2, 4, 4), (3, 3, 4)] {
        let shape = Shape::new(height, width).unwrap();
        random_grids(shape, count).for_each(|grid| assert_matches_brute_force(&grid));
    }
}

fn assert_forms(table: &str) {
    for line in table.lines() {
        let (grid, form) = line.split_once('\t').unwrap();
        assert_eq!(minlex(&grid.parse().unwrap()).grid().to_string(), form);
    }
}

#[test]
fn classic_grids_from_sparse_to_full_have_their_known_forms() {
    assert_forms(include_str!("data/minlex.tsv"));
}

#[test]
#[ignore = "needs NINEFOLD_TEST_DATA"]
fn every_grid_of_the_whole_table_has_its_known_form() {
    let folder = std::env::var("NINEFOLD_TEST_DATA").unwrap();
    assert_forms(&std::fs::read_to_string(format!("{folder}/puzzles/minlex.tsv")).unwrap());
}

/// The 288 grids of 4x4 are two in essence, and the most symmetric 9x9 grid has 648 automorphisms.
#[test]
fn full_grids_have_their_published_symmetries() {
    let all = Solver::new().solutions(&Grid::empty(Shape::new(2, 2).unwrap()));
    let mut forms = Vec::from_iter(all.map(|full| minlex(full.unwrap().grid()).grid().to_string()));
    forms.sort();
    forms.dedup();
    assert_eq!(forms, ["1234341221434321", "1234341223414123"]);
    let most = "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
    assert_eq!(minlex(&most.parse().unwrap()).automorphisms(), 648);
}

#[test]
fn empty_lines_are_counted_and_not_tried() {
    let quickly = |grid: &Grid| {
        Minlex::of(grid, Budget::steps(1000))
            .unwrap()
            .automorphisms()
    };
    assert_eq!(quickly(&Grid::empty(Shape::CLASSIC)), 2 * 6u128.pow(8));
    let mut grid = Grid::empty(Shape::with_side(25).unwrap());
    assert_eq!(quickly(&grid), 2 * 120u128.pow(12));
    grid.set(Cell::new(7, 11), Digit::new(25));
    assert_eq!(quickly(&grid), 2 * 120u128.pow(12) / 625);
}

/// No grid has more ties than one whose cells are all alike.
#[test]
fn the_default_budget_is_enough_for_the_worst_classic_grid() {
    let ones = Grid::from_values(Shape::CLASSIC, &[1; 81]).unwrap();
    assert_eq!(minlex(&ones).automorphisms(), 2 * 6u128.pow(8));
}

#[test]
fn disguises_of_a_large_puzzle_share_a_form_that_is_its_own() {
    for (height, width) in [(2, 5), (4, 3), (4, 4), (2, 12), (12, 2), (5, 5)] {
        let shape = Shape::new(height, width).unwrap();
        let (side, mut random) = (shape.side(), Pcg64Mcg::seed_from_u64(1));
        let value = |cell: Cell| {
            let digit = (cell.row() % height * width + cell.row() / height + cell.column()) % side;
            if random.next_u32() % 4 == 0 {
                digit as u8 + 1
            } else {
                0
            }
        };
        let grid = Grid::from_values(shape, &Vec::from_iter(shape.cells().map(value))).unwrap();
        let form = minlex(&grid);
        assert_eq!(form.grid().clue_count(), grid.clue_count());
        assert_eq!(minlex(form.grid()), form);
        for seed in 0..3 {
            let copy = Disguise::new(shape, seed).grid(&grid);
            assert!(form.grid().values() <= copy.values());
            assert_eq!(minlex(&copy), form);
        }
    }
}

#[test]
fn variants_restrictions_and_small_budgets_give_no_form() {
    let mut grid = Grid::empty(Shape::CLASSIC);
    assert!(matches!(
        Minlex::of(&grid, Budget::steps(3)),
        Err(MinlexError::GaveUp(_))
    ));
    let diagonal = grid.rules().with_variant(Variant::Diagonal).unwrap();
    assert_eq!(
        Minlex::of(&grid.clone().with_rules(diagonal), Budget::UNLIMITED),
        Err(MinlexError::Variants(vec![Variant::Diagonal]))
    );
    grid.restrict(Cell::new(0, 0), Digit::new(1).unwrap().into());
    assert_eq!(
        Minlex::of(&grid, Budget::UNLIMITED),
        Err(MinlexError::Restricted)
    );
}
