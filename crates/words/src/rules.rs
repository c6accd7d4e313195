//! The names of variants, and the sentences that state a puzzle's rules.
//!
//! The sentences name a line by its colour and by its stroke, so that they hold in black and white.
//! A whisper is dashed, a renban is double, a region sum line is dotted, and a palindrome is plain.

use ninefold_core::rules::{Diagonal, DotKind, Negative, Rule, Rules, Variant, Whisper};

use crate::Words;

/// What a sentence calls the things that go in the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Noun {
    /// "Each digit from 1 to 9", for a grid that is shown in numbers.
    Digit,
    /// "Each symbol", which holds for any style. Rules that need numbers speak of digits anyway.
    Symbol,
}

impl Words {
    /// The name of a combination, such as "Jigsaw + Killer". With no variant it is "Classic".
    pub fn variants_title(self, variants: &[Variant]) -> String {
        if variants.is_empty() {
            return self.get("variant-classic");
        }
        let name = |id| self.get(&format!("variant-{id}"));
        Vec::from_iter(title_ids(variants).into_iter().map(name)).join(" + ")
    }

    /// The names of the rules that no drawing shows, such as "Anti-knight".
    pub fn undrawn_names(self, rules: &Rules) -> Vec<String> {
        let name = |id| self.get(&format!("variant-{id}"));
        undrawn_ids(rules).into_iter().map(name).collect()
    }

    /// All of some rules for a newcomer, one short sentence each. They hold for any style of symbols
    /// that the rules allow.
    pub fn rules_of(self, rules: &Rules) -> Vec<String> {
        if !rules.is_classic() {
            let mut sentences = self.brief_rules(rules, Noun::Symbol);
            sentences.push(self.get("rules-givens"));
            return sentences;
        }
        let shape = rules.shape();
        let arguments = [
            ("side", shape.side().into()),
            ("height", shape.box_height().into()),
            ("width", shape.box_width().into()),
        ];
        [
            "rules-goal",
            "rules-row",
            "rules-column",
            "rules-box",
            "rules-givens",
        ]
        .map(|id| self.format(id, &arguments))
        .into()
    }

    /// All of some rules as a newspaper puts them. The first sentence is about rows, columns and
    /// boxes or regions, and the others state the added rules.
    pub fn brief_rules(self, rules: &Rules, noun: Noun) -> Vec<String> {
        let is_digit = noun == Noun::Digit || rules.needs_numbers();
        let noun = if is_digit { "digit" } else { "symbol" };
        let terms = [("noun", noun.into()), ("side", rules.shape().side().into())];
        let Statement { ids, gap } = Statement::of(rules);
        let arguments = [
            (
                "each",
                self.format(&format!("stated-each-{noun}"), &terms).into(),
            ),
            ("same", self.format("stated-same", &terms).into()),
            ("gap", gap.into()),
        ];
        let sentence = |id| self.format(&format!("stated-{id}"), &arguments);
        ids.into_iter().map(sentence).collect()
    }
}

/// The names in the title of a combination, each as the end of a message's id: `killer` for
/// `variant-killer`. The web page words them itself.
pub fn title_ids(variants: &[Variant]) -> Vec<&'static str> {
    use Variant::{Kropki, NegativeRatio, NegativeXv, NonConsecutive, Xv};
    let has = |variant| variants.contains(&variant);
    let is_negative_kropki = has(Kropki) && has(NonConsecutive) && has(NegativeRatio);
    let id = |&variant: &Variant| match variant {
        Kropki if is_negative_kropki => Some("negative-kropki"),
        NonConsecutive | NegativeRatio if is_negative_kropki => None,
        Xv if has(NegativeXv) => None,
        _ => Some(variant.id()),
    };
    variants.iter().filter_map(id).collect()
}

/// Those of the [`title_ids`] whose rules hold all over the grid, so that no drawing shows them.
pub fn undrawn_ids(rules: &Rules) -> Vec<&'static str> {
    let is_undrawn = |name: &&str| {
        let holds_all_over =
            |rule: &Rule| rule.variant().id() == *name && rule.cells(rules.shape()).is_empty();
        // Negative kropki is one name for several variants.
        name.parse::<Variant>().is_err() || rules.added().iter().any(holds_all_over)
    };
    let names = title_ids(&rules.variants());
    names.into_iter().filter(is_undrawn).collect()
}

/// Which sentences state some rules, in no language yet. The web page words them itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    /// Each is the end of a message's id: `cages` for `stated-cages`.
    pub ids: Vec<&'static str>,
    /// The value of their `$gap`.
    pub gap: u8,
}

impl Statement {
    /// What [`Words::brief_rules`] says.
    pub fn of(rules: &Rules) -> Self {
        let mut ids = vec![rules.regions().map_or("boxes", |_| "regions")];
        for variant in rules.variants() {
            ids.extend(sentence_ids(rules, variant));
        }
        // Windows and other extra regions look alike, and share their sentence.
        ids.dedup();
        let gap = common_gap(rules).unwrap_or(Whisper::usual_gap(rules.shape()));
        Self { ids, gap }
    }
}

/// The messages that state one variant as these rules have it.
fn sentence_ids(rules: &Rules, variant: Variant) -> Vec<&'static str> {
    let any = |test: &dyn Fn(&Rule) -> bool| rules.added().iter().any(test);
    let has = |rule| rules.added().contains(&rule);
    let is_marked = |marks| any(&|rule| rule.variant() == marks);
    let either = |condition: bool, yes, no| vec![if condition { yes } else { no }];
    match variant {
        Variant::Jigsaw => Vec::new(),
        Variant::Diagonal if !has(Rule::Diagonal(Diagonal::Rising)) => vec!["falling-diagonal"],
        Variant::Diagonal if !has(Rule::Diagonal(Diagonal::Falling)) => vec!["rising-diagonal"],
        Variant::Diagonal => vec!["diagonals"],
        Variant::Windoku | Variant::ExtraRegion => {
            let is_region = |rule: &&Rule| matches!(rule, Rule::ExtraRegion(_));
            let count = rules.added().iter().filter(is_region).count();
            either(count == 1, "shaded-region", "shaded-regions")
        }
        Variant::EvenOdd => {
            let has_mark =
                |even| any(&|rule| matches!(rule, Rule::Parity(mark) if mark.is_even == even));
            those_that_apply([(has_mark(true), "even"), (has_mark(false), "odd")])
        }
        Variant::Killer => cage_ids(rules),
        Variant::Kropki | Variant::Xv => dot_ids(rules, variant),
        Variant::NonConsecutive if is_marked(Variant::Kropki) => vec!["non-consecutive-marked"],
        Variant::NegativeRatio if is_marked(Variant::Kropki) => vec!["negative-ratio-marked"],
        Variant::NegativeXv if is_marked(Variant::Xv) => vec!["negative-xv-marked"],
        Variant::Whisper if common_gap(rules).is_none() => vec!["whisper-numbered"],
        Variant::Arrow => {
            let is_pill =
                |rule: &Rule| matches!(rule, Rule::Arrow(arrow) if arrow.circle.len() > 1);
            either(any(&is_pill), "arrow-pills", "arrow")
        }
        _ => vec![variant.id()],
    }
}

fn cage_ids(rules: &Rules) -> Vec<&'static str> {
    let (mut with_sum, mut without_sum) = (false, false);
    let mut is_caged = vec![false; rules.shape().cell_count()];
    for rule in rules.added() {
        if let Rule::Cage(cage) = rule {
            with_sum |= cage.sum.is_some();
            without_sum |= cage.sum.is_none();
            for &cell in &cage.cells {
                is_caged[rules.shape().index_of(cell)] = true;
            }
        }
    }
    those_that_apply([
        (!without_sum, "cages"),
        (with_sum && without_sum, "cages-some-sums"),
        (!with_sum, "cages-no-sums"),
        (is_caged.contains(&false), "cages-partial"),
    ])
}

/// For kropki dots, or for X and V.
fn dot_ids(rules: &Rules, variant: Variant) -> Vec<&'static str> {
    let any = |test: fn(DotKind) -> bool| {
        let passes = |rule: &Rule| matches!(rule, Rule::Dot(dot) if test(dot.kind));
        rules.added().iter().any(passes)
    };
    let lacks = |negative| !rules.added().contains(&Rule::Negative(negative));
    if variant == Variant::Xv {
        return those_that_apply([
            (any(|kind| kind == DotKind::X), "x"),
            (any(|kind| kind == DotKind::V), "v"),
            (lacks(Negative::Xv), "xv-partial"),
        ]);
    }
    let numbered_white = any(|kind| matches!(kind, DotKind::White(2..)));
    let numbered_black = any(|kind| matches!(kind, DotKind::Black(3..)));
    let plain_white = !numbered_white && any(|kind| kind == DotKind::White(1));
    let plain_black = !numbered_black && any(|kind| kind == DotKind::Black(2));
    let has_no_negative = lacks(Negative::Consecutive) && lacks(Negative::Ratio);
    those_that_apply([
        (plain_white, "white-dots"),
        (numbered_white, "white-dots-numbered"),
        (plain_black, "black-dots"),
        (numbered_black, "black-dots-numbered"),
        (has_no_negative, "dots-partial"),
    ])
}

/// The gap of the whisper lines, if they all have the same one.
fn common_gap(rules: &Rules) -> Option<u8> {
    let mut gaps = rules.added().iter().filter_map(|rule| match rule {
        Rule::Whisper(whisper) => Some(whisper.gap),
        _ => None,
    });
    let first = gaps.next()?;
    gaps.all(|gap| gap == first).then_some(first)
}

fn those_that_apply<const N: usize>(ids: [(bool, &'static str); N]) -> Vec<&'static str> {
    let applying = ids.into_iter().filter(|&(applies, _)| applies);
    applying.map(|(_, id)| id).collect()
}
