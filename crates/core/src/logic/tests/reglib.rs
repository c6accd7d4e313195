//! HoDoKu's regression library: positions, each with what one technique must find there.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use crate::logic::Technique::{self, *};
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::CellDigit;
use crate::logic::techniques::{self, Complements};
use crate::logic::test_data::external;

type Candidates = BTreeSet<CellDigit>;

/// Whether a case is what one instance does, or what several do together.
#[derive(Clone, Copy, PartialEq)]
enum Match {
    One,
    Several,
}

fn techniques_of(code: &str, variant: &str) -> Option<(&'static [Technique], Match)> {
    use Match::*;
    Some(match (code, variant) {
        ("0000", _) => (&[FullHouse], One),
        ("0002", _) => (&[HiddenSingleBox, HiddenSingleLine], One),
        ("0003", _) => (&[NakedSingle], One),
        ("0100", _) => (&[Pointing], One),
        ("0101", _) => (&[Claiming], One),
        // A locked set is a naked set in a line and in a box at once.
        ("0110", _) => (&[NakedPair], Several),
        ("0111", _) => (&[NakedTriple], Several),
        ("0200", _) => (&[NakedPair], One),
        ("0201", _) => (&[NakedTriple], One),
        ("0202", _) => (&[NakedQuad], One),
        ("0210", _) => (&[HiddenPair], One),
        ("0211", _) => (&[HiddenTriple], One),
        ("0212", _) => (&[HiddenQuad], One),
        ("0300", _) => (&[XWing], One),
        ("0301", _) => (&[Swordfish], One),
        ("0302", _) => (&[Jellyfish], One),
        ("0310", _) => (&[FinnedXWing], One),
        ("0311", _) => (&[FinnedSwordfish], One),
        ("0312", _) => (&[FinnedJellyfish], One),
        ("0320", _) => (&[SashimiXWing], One),
        ("0321", _) => (&[SashimiSwordfish], One),
        ("0322", _) => (&[SashimiJellyfish], One),
        // Siamese and dual patterns are two that share cells.
        ("03111" | "03211", _) => (&[FinnedSwordfish, SashimiSwordfish], Several),
        ("03121" | "03221", _) => (&[FinnedJellyfish, SashimiJellyfish], Several),
        ("0400", _) => (&[Skyscraper], One),
        ("0401", _) => (&[TwoStringKite], One),
        ("0402", _) => (&[EmptyRectangle], One),
        ("0403", _) => (&[TurbotFish, Skyscraper, TwoStringKite], One),
        ("0404", _) => (&[TwoStringKite], Several),
        ("0405", _) => (&[EmptyRectangle], Several),
        ("0500" | "0501", _) => (&[SimpleColouring], One),
        // The library joins all that one pair of colours does with any other cluster.
        ("0502", _) => (&[MultiColouring], Several),
        ("0503", _) => (&[MultiColouring], One),
        ("0600", _) => (&[UniqueRectangle1], One),
        ("0601", _) => (&[UniqueRectangle2], One),
        // The subset may lie in a line and in a box at once.
        ("0602", _) => (&[UniqueRectangle3], Several),
        ("0603", _) => (&[UniqueRectangle4], One),
        ("0604", _) => (&[UniqueRectangle5], One),
        ("0605", _) => (&[UniqueRectangle6], One),
        ("0606", _) => (&[HiddenRectangle], One),
        ("0607" | "0608", _) => (&[AvoidableRectangle], One),
        ("0610", _) => (&[BugPlusOne], One),
        // The library's chains are not always the shortest, and its loops may pass a cell twice.
        ("0701", _) => (&[XChain], Several),
        ("0702", _) => (&[XyChain], Several),
        ("0703", _) => (&[RemotePairs], Several),
        ("0706", _) => (&[AlternatingLoop], Several),
        ("0707" | "0708", _) => (&[AlternatingChain], Several),
        ("0709", "1") => (&[GroupedLoop], Several),
        ("0710" | "0711", "1" | "2") => (&[GroupedChain], Several),
        ("0800", _) => (&[XyWing], One),
        ("0801", _) => (&[XyzWing], One),
        ("0803", _) => (&[WWing], One),
        ("0901", "1") => (&[AlsXz], One),
        // In one case the same two sets remove more than the library lists.
        ("0901", "2") => (&[AlsXz], Several),
        ("0902", _) => (&[AlsXyWing], One),
        ("1101", _) => (&[SueDeCoq], One),
        _ => return None,
    })
}

fn candidates(list: &str) -> Candidates {
    let indexes = |triple: &str| {
        let [digit, row, column] = [0, 1, 2].map(|at| usize::from(triple.as_bytes()[at] - b'1'));
        (row * 9 + column, digit)
    };
    list.split_whitespace().map(indexes).collect()
}

/// A `+` marks a cell that was solved, not given.
fn board(cells: &str, deleted: &str) -> CandidateBoard {
    let (mut givens, mut solved) = (String::new(), Vec::new());
    let mut symbols = cells.bytes();
    while let Some(symbol) = symbols.next() {
        if symbol == b'+' {
            solved.push((givens.len(), usize::from(symbols.next().unwrap() - b'1')));
        }
        givens.push(if symbol == b'+' { '.' } else { symbol.into() });
    }
    let mut board = CandidateBoard::new(&givens.parse().unwrap()).unwrap();
    solved
        .into_iter()
        .for_each(|(cell, digit)| board.place(cell, digit));
    candidates(deleted)
        .into_iter()
        .for_each(|(cell, digit)| board.remove(cell, digit));
    board
}

/// What each instance removes, or places. The library writes some placements as removals.
fn instances(
    techniques: &[Technique],
    board: &CandidateBoard,
    as_removals: bool,
) -> Vec<Candidates> {
    let mut instances = Vec::new();
    for &technique in techniques {
        let _ = techniques::find::<()>(technique, board, Complements::Keep, &mut |pattern| {
            let mut effects = Candidates::new();
            pattern.removals(board, &mut |cell, digit| effects.extend([(cell, digit)]));
            match pattern.placement() {
                Some((cell, digit)) if as_removals => {
                    board.each_excluded_by(cell, digit, |other, excluded| {
                        if other == cell || technique != BugPlusOne {
                            effects.insert((other, excluded));
                        }
                    })
                }
                placement => effects.extend(placement),
            }
            instances.push(effects);
            ControlFlow::Continue(())
        });
    }
    instances
}

#[test]
#[ignore = "needs HoDoKu's library, which is under the GPL, in NINEFOLD_TEST_DATA"]
fn every_case_of_a_known_technique_is_found_or_not_as_it_says() {
    let library = external("logic/reglib-1.3.txt");
    let (mut passed, mut failed, mut not_covered) = (0, Vec::new(), BTreeMap::new());
    for case in library.iter().filter(|line| line.starts_with(':')) {
        let fields: Vec<&str> = case.split(':').collect();
        let (code, variant) = fields[1].split_once('-').unwrap_or((fields[1], ""));
        let Some((techniques, how)) = techniques_of(code, variant) else {
            *not_covered.entry(fields[1]).or_insert(0) += 1;
            continue;
        };
        let expected = &candidates(fields[5]) | &candidates(fields[6]);
        let found = instances(
            techniques,
            &board(fields[3], fields[4]),
            fields[6].is_empty(),
        );
        let is_right = match how {
            _ if variant == "x" => found.is_empty(),
            Match::One => found.contains(&expected),
            Match::Several => expected.is_subset(&found.iter().flatten().copied().collect()),
        };
        if is_right {
            passed += 1;
        } else {
            failed.push(format!(
                "{case}\n  expected {expected:?}\n  found {found:?}"
            ));
        }
    }
    println!("{passed} cases pass; not covered: {not_covered:?}");
    assert!(
        failed.is_empty(),
        "{} cases fail:\n{}",
        failed.len(),
        failed.join("\n")
    );
    assert_eq!(passed, 975);
}
