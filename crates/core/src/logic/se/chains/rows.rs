//! The rows of the scale that search forcing chains over all digits.

pub(super) struct ForcingRow {
    pub(super) base_tenths: u8,
    pub(super) is_dynamic: bool,
    /// What is tried, in order, when the links give nothing more.
    pub(super) inside: &'static [Inner],
}

#[derive(Clone, Copy)]
pub(super) enum Inner {
    /// Pointing and claiming, hidden pairs, naked pairs and X-Wings.
    Patterns,
    SimpleChains,
    Forcing(&'static ForcingRow),
}

const STATIC: ForcingRow = ForcingRow {
    base_tenths: 80,
    is_dynamic: false,
    inside: &[],
};
const DYNAMIC: ForcingRow = ForcingRow::dynamic(85, &[]);
const WITH_PATTERNS: ForcingRow = ForcingRow::dynamic(90, &[Inner::Patterns]);
const WITH_SIMPLE: ForcingRow = ForcingRow::dynamic(95, &[Inner::Patterns, Inner::SimpleChains]);
const WITH_STATIC: ForcingRow = ForcingRow::dynamic(
    100,
    &[
        Inner::Patterns,
        Inner::SimpleChains,
        Inner::Forcing(&STATIC),
    ],
);

pub(super) const ROWS: [ForcingRow; 9] = [
    STATIC,
    DYNAMIC,
    WITH_PATTERNS,
    WITH_SIMPLE,
    WITH_STATIC,
    ForcingRow::dynamic(105, &[Inner::Patterns, Inner::Forcing(&DYNAMIC)]),
    ForcingRow::dynamic(105, &[Inner::Patterns, Inner::Forcing(&WITH_PATTERNS)]),
    ForcingRow::dynamic(105, &[Inner::Patterns, Inner::Forcing(&WITH_SIMPLE)]),
    ForcingRow::dynamic(105, &[Inner::Patterns, Inner::Forcing(&WITH_STATIC)]),
];

impl ForcingRow {
    const fn dynamic(base_tenths: u8, inside: &'static [Inner]) -> Self {
        Self {
            base_tenths,
            is_dynamic: true,
            inside,
        }
    }
}
