//! What a chain costs, and which of two chains Sudoku Explainer prefers.

use crate::logic::se::candidate::SeCandidate;

/// More length increments than any chain needs.
const INCREMENTS: u8 = 56;

/// Among chains of equal rating and length, the earlier kind wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ChainKind {
    Double,
    SingleDigit,
    TwoCandidateCells,
    Mixed,
    Cell,
    Region,
    Contradiction,
}

/// Where the original's search would come upon a chain, so that ours may search in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SearchOrder {
    pub(super) start: SeCandidate,
    /// Which of the searches from that start.
    pub(super) search: u8,
    /// Which of the results of that search.
    pub(super) result: u32,
}

/// The lowest rank is the step to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    rating: FloatRating,
    pub(super) nodes: u32,
    kind: ChainKind,
    order: SearchOrder,
    base_tenths: u8,
}

/// The bits of a positive float, which sort as it does. In floats 6.6 + 0.1 is less than 6.5 + 0.2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct FloatRating(u64);

/// The most nodes that a chain can have if its length adds this many tenths.
pub(super) fn most_nodes(added_tenths: u8) -> u32 {
    let index = usize::from(added_tenths.min(INCREMENTS));
    ([4, 6][index % 2] << (index / 2)) + 2
}

/// For each length increment in turn, the most nodes that it covers and the rating that results.
fn price_list(base_tenths: u8) -> impl Iterator<Item = (u32, FloatRating)> {
    let base = f64::from(base_tenths) / 10.0;
    (0..INCREMENTS).scan(0.0, move |added: &mut f64, index| {
        let rating = FloatRating((base + *added).to_bits());
        *added += 0.1;
        Some((most_nodes(index), rating))
    })
}

impl Rank {
    pub(super) fn new(base_tenths: u8, nodes: u32, kind: ChainKind, order: SearchOrder) -> Self {
        let price = price_list(base_tenths).find(|&(most, _)| nodes <= most);
        Self {
            rating: price.map_or(FloatRating(f64::MAX.to_bits()), |(_, rating)| rating),
            nodes,
            kind,
            order,
            base_tenths,
        }
    }

    pub(super) fn tenths(self) -> u8 {
        (f64::from_bits(self.rating.0) * 10.0).round() as u8
    }

    /// The most nodes with which a chain of this base could still rank lower.
    pub(super) fn rival_limit(self, base_tenths: u8) -> u32 {
        if base_tenths == self.base_tenths {
            return self.nodes;
        }
        let mut limit = 0;
        for (most, rating) in
            price_list(base_tenths).take_while(|&(_, rating)| rating <= self.rating)
        {
            limit = if rating < self.rating {
                most
            } else {
                limit.max(most.min(self.nodes))
            };
        }
        limit
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rank(base_tenths: u8, nodes: u32) -> Rank {
        Rank::new(
            base_tenths,
            nodes,
            ChainKind::Mixed,
            SearchOrder {
                start: SeCandidate::new(0, 0),
                search: 0,
                result: 0,
            },
        )
    }

    #[test]
    fn length_adds_a_tenth_at_each_threshold() {
        for (added, most) in (0..).zip([6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386]) {
            assert_eq!(rank(70, most).tenths(), 70 + added);
            assert_eq!(rank(70, most + 1).tenths(), 71 + added);
        }
    }

    #[test]
    fn no_chain_past_the_rival_limit_ranks_lower() {
        let price = |rank: Rank| (rank.rating, rank.nodes);
        for (best_base, base) in [(65, 66), (66, 65), (66, 70), (70, 65), (85, 85)] {
            for best in (4..60).map(|nodes| rank(best_base, nodes)) {
                let longest = (1..500)
                    .filter(|&nodes| price(rank(base, nodes)) <= price(best))
                    .max();
                assert_eq!(best.rival_limit(base), longest.unwrap_or(0));
            }
        }
    }
}
