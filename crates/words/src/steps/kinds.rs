//! What two cells can share so that they must differ: a row, a region, a cage, a knight's move.

use ninefold_core::grid::{Cell, Unit};
use ninefold_core::rules::{Rule, Variant};

use super::Narrator;
use super::phrases::OR;

/// The variants that make peers without a unit.
const WITHOUT_UNITS: [Variant; 4] = [
    Variant::Killer,
    Variant::Renban,
    Variant::AntiKnight,
    Variant::AntiKing,
];

impl Narrator {
    /// The kinds of unit that the rules have, such as "row, column or box".
    pub(super) fn unit_kinds(&self) -> String {
        self.kinds(&[])
    }

    /// All that two cells can share under the rules.
    pub(super) fn shared(&self) -> String {
        self.kinds(&WITHOUT_UNITS)
    }

    /// Extra regions are called windows only if they all are.
    pub(super) fn extra_regions(&self) -> Variant {
        if self.variants.contains(&Variant::ExtraRegion) {
            Variant::ExtraRegion
        } else {
            Variant::Windoku
        }
    }

    fn kinds(&self, others: &[Variant]) -> String {
        let boxes = self.rules.regions().map_or("box", |_| Variant::Jigsaw.id());
        let units = [
            Variant::Diagonal,
            self.extra_regions(),
            Variant::DisjointGroups,
        ];
        let more = units
            .iter()
            .chain(others)
            .filter(|variant| self.variants.contains(variant));
        self.kind_names(
            OR,
            ["row", "column", boxes]
                .into_iter()
                .chain(more.map(|variant| variant.id())),
        )
    }

    pub(super) fn kind_names<'a>(
        &self,
        joiner: &str,
        kinds: impl IntoIterator<Item = &'a str>,
    ) -> String {
        let name = |kind| self.words.get(&["step-kind-", kind].concat());
        self.list(joiner, kinds.into_iter().map(name))
    }

    /// The first kind of thing that two cells share, if they are peers.
    pub(super) fn kind_shared_by(&self, cells @ [one, other]: [Cell; 2]) -> Option<&'static str> {
        self.rules.peers(one).find(|&peer| peer == other)?;
        let mut units = self.rules.units_of(one);
        let has_both = |rule: &&Rule| {
            let own = rule.cells(self.rules.shape());
            WITHOUT_UNITS.contains(&rule.variant()) && cells.iter().all(|cell| own.contains(cell))
        };
        let variant = match units.find(|&unit| self.rules.units_of(other).any(|own| own == unit)) {
            Some(Unit::Region(_)) => Variant::Jigsaw,
            Some(Unit::ExtraRegion(_)) => self.extra_regions(),
            Some(Unit::DisjointGroup(_)) => Variant::DisjointGroups,
            Some(unit) => return Some(unit.kind()),
            None if let Some(rule) = self.rules.added().iter().find(has_both) => rule.variant(),
            None if one.row().abs_diff(other.row()) == one.column().abs_diff(other.column()) => {
                Variant::AntiKing
            }
            None => Variant::AntiKnight,
        };
        Some(variant.id())
    }
}
