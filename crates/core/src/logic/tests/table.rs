//! The table of techniques, and the sets that are made from it.

use crate::logic::needs::Needs;
use crate::logic::{Level, Technique, TechniqueSet};

fn ids(techniques: impl Iterator<Item = Technique>) -> String {
    techniques.map(Technique::id).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_group_names_its_techniques() {
    let rectangles = "unique-rectangle-1 unique-rectangle-2 unique-rectangle-3 \
                      unique-rectangle-4 unique-rectangle-5 unique-rectangle-6";
    let uniqueness = format!("{rectangles} hidden-rectangle avoidable-rectangle bug-plus-one");
    for (group, expected) in [
        (
            "singles",
            "full-house hidden-single-box hidden-single-region hidden-single-diagonal \
             hidden-single-line naked-single",
        ),
        (
            "hidden-single",
            "hidden-single-box hidden-single-region hidden-single-diagonal hidden-single-line",
        ),
        ("locked-candidates", "intersection pointing claiming"),
        ("pairs", "naked-pair hidden-pair"),
        ("triples", "naked-triple hidden-triple"),
        ("quads", "naked-quad hidden-quad"),
        (
            "fish",
            "x-wing region-x-wing swordfish finned-x-wing sashimi-x-wing jellyfish mixed-fish \
             finned-swordfish sashimi-swordfish finned-jellyfish sashimi-jellyfish",
        ),
        ("wings", "xy-wing xyz-wing w-wing"),
        ("unique-rectangle", rectangles),
        ("uniqueness", &uniqueness),
        ("colouring", "simple-colouring multi-colouring"),
        (
            "chains",
            "remote-pairs x-chain xy-chain alternating-loop alternating-chain grouped-loop \
             grouped-chain",
        ),
        ("als", "sue-de-coq als-xz als-xy-wing"),
        (
            "innies-outies",
            "rule-of-45 rule-of-45-units cage-split virtual-cage innies-minus-outies",
        ),
        (
            "clues",
            "even-odd clue-last-cell clue-range clue-candidates clue-fillings",
        ),
    ] {
        assert_eq!(ids(group.parse::<TechniqueSet>().unwrap().iter()), expected);
    }
}

#[test]
fn the_finders_that_assume_straight_bands_say_so() {
    assert_eq!(
        ids(TechniqueSet::needing(Needs::RectangularBoxes).iter()),
        "hidden-single-box pointing claiming finned-x-wing sashimi-x-wing finned-swordfish \
         sashimi-swordfish finned-jellyfish sashimi-jellyfish"
    );
}

#[test]
fn each_level_holds_its_own_techniques_and_the_easier_ones() {
    for level in Level::ALL {
        for &technique in Technique::ALL {
            assert_eq!(
                TechniqueSet::up_to(level).contains(technique),
                technique.level() <= level
            );
        }
    }
}
