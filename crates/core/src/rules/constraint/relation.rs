use crate::bits::set_bits;
use crate::grid::Shape;

/// How the digit of one cell relates to that of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    /// They differ, which makes the cells peers.
    Different,
    Equal,
    /// The first is the smaller.
    Less,
    Greater,
    Difference(u8),
    /// They differ by at least this much.
    Gap(u8),
    /// They differ by less than this much.
    Closer(u8),
    /// One is so many times the other.
    Ratio(u8),
    Sum(u8),
    NotConsecutive,
    NotDouble,
    /// They add up to neither 5 nor 10.
    NotXv,
}

impl Relation {
    /// The same relation, seen from the second cell.
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::Greater => Self::Less,
            symmetric => symmetric,
        }
    }

    /// Whether the two digits must differ.
    pub(crate) fn is_irreflexive(self) -> bool {
        use Relation::*;
        matches!(
            self,
            Different | Less | Greater | Difference(_) | Gap(_) | Ratio(_)
        )
    }

    /// The digits, up to the largest of any grid, that the second cell may hold with some of these
    /// in the first.
    pub(crate) fn partners(self, digits: u32) -> u32 {
        let partners = set_bits(digits).map(|digit| self.partners_of(digit as i32 + 1));
        partners.fold(0, |all, partners| all | partners)
    }

    fn partners_of(self, value: i32) -> u32 {
        const MAX: i32 = Shape::MAX_SIDE as i32;
        let up_to = |value: i32| (1 << value.clamp(0, MAX)) - 1;
        let only = |value: i32| up_to(value) ^ up_to(value - 1);
        let not = |relation: Self| !relation.partners_of(value);
        let digits = match self {
            Self::Different => not(Self::Equal),
            Self::Equal => only(value),
            Self::Less => !up_to(value),
            Self::Greater => up_to(value - 1),
            Self::Difference(by) => only(value - i32::from(by)) | only(value + i32::from(by)),
            Self::Gap(by) => up_to(value - i32::from(by)) | !up_to(value + i32::from(by) - 1),
            Self::Closer(by) => not(Self::Gap(by)),
            Self::Ratio(times) => {
                let times = i32::from(times);
                only(value * times)
                    | if value % times == 0 {
                        only(value / times)
                    } else {
                        0
                    }
            }
            Self::Sum(sum) => only(i32::from(sum) - value),
            Self::NotConsecutive => not(Self::Difference(1)),
            Self::NotDouble => not(Self::Ratio(2)),
            Self::NotXv => not(Self::Sum(5)) & not(Self::Sum(10)),
        };
        digits & up_to(MAX)
    }
}
