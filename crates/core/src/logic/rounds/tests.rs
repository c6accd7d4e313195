//! The classic board against the general finders, round by round.

use super::*;
use crate::grid::Shape;
use crate::logic::closure::{self, Contribution};
use crate::logic::test_data::{committed, puzzle};
use crate::logic::tests::random_puzzles::random_puzzle;

fn puzzles() -> impl Iterator<Item = Puzzle> {
    let restricted = (0..100).map(|seed| random_puzzle(Shape::CLASSIC, seed, true));
    let lines = ["rare-techniques.txt", "typical.txt"]
        .into_iter()
        .flat_map(committed);
    lines.map(puzzle).chain(restricted)
}

fn candidates(rounds: &Rounds) -> Vec<u32> {
    match &rounds.board {
        Board::Classic(board) => board.candidates().into(),
        Board::General(board) => Vec::from_iter((0..81).map(|cell| board.candidates(cell))),
    }
}

/// Takes one step on a classic board and on a general one, which must then agree.
fn on_both<T: PartialEq + std::fmt::Debug>(
    [classic, general]: &mut [Rounds; 2],
    puzzle: &Puzzle,
    step: impl Fn(&mut Rounds) -> T,
) -> T {
    let outcome = step(general);
    assert_eq!(step(classic), outcome, "{puzzle}");
    assert_eq!(
        candidates(classic),
        candidates(general),
        "{outcome:?} in {puzzle}"
    );
    outcome
}

fn both_boards(puzzle: &Puzzle) -> [Rounds; 2] {
    let both = [Rounds::of(puzzle), Rounds::of_grid(puzzle.grid()).unwrap()];
    assert!(matches!(both[0].board, Board::Classic(_)));
    both
}

#[test]
fn both_boards_take_the_same_rounds_with_every_technique() {
    let mut unused = TechniqueSet::CLASSIC - TechniqueSet::SINGLES;
    for puzzle in &Vec::from_iter(puzzles()) {
        for order in [Order::quick, Order::easiest_first].map(|order| order(TechniqueSet::ALL)) {
            let both = &mut both_boards(puzzle);
            while !both[1].is_solved() {
                if on_both(both, puzzle, Rounds::place_easiest_singles) != [0; 3] {
                    continue;
                }
                let used = on_both(both, puzzle, |rounds| {
                    rounds.eliminate(order, &mut { Budget::UNLIMITED })
                });
                if used == Ok(None) {
                    on_both(both, puzzle, |rounds| {
                        rounds.reveal_a_cell(puzzle.solution())
                    });
                }
                unused = unused - used.unwrap().unwrap_or(Technique::Trial).into();
            }
        }
    }
    assert_eq!(unused, TechniqueSet::EMPTY);
}

#[test]
fn both_boards_place_the_same_singles_of_each_kind() {
    for puzzle in &Vec::from_iter(puzzles()) {
        let both = &mut both_boards(puzzle);
        for single in TechniqueSet::SINGLES.iter() {
            on_both(both, puzzle, |rounds| {
                rounds.place_singles(TechniqueSet::through(single))
            });
        }
    }
}

#[test]
fn where_chains_suffice_the_general_rounds_need_nothing_after_them() {
    for puzzle in &Vec::from_iter(puzzles()) {
        let [_, mut general] = both_boards(puzzle);
        let order = Order::quick(TechniqueSet::ALL);
        let hardest = general.finish(order, &mut { Budget::UNLIMITED }).unwrap();
        let hardest = hardest.unwrap_or(Technique::FullHouse);
        if closure::work_of_chains(puzzle).is_some() {
            assert!(general.is_solved(), "{puzzle}");
            assert!(hardest <= Technique::GroupedChain, "{puzzle}");
        } else {
            assert!(
                !general.is_solved() || hardest > Technique::HiddenPair,
                "{puzzle}"
            );
        }
        match closure::contribution(puzzle, Technique::Trial) {
            Contribution::NotNeeded(named) => assert_eq!(named, hardest, "{puzzle}"),
            _ => assert!(!general.is_solved(), "{puzzle}"),
        }
    }
}
