//! Small sets held in the bits of an unsigned integer.

/// An unsigned integer in which bit `n` says whether `n` is in a set.
pub(crate) trait BitMask: Copy {
    fn is_zero(self) -> bool;
    fn lowest(self) -> usize;
    fn without_lowest(self) -> Self;
}

macro_rules! impl_bit_mask {
    ($($integer:ty),*) => {$(
        impl BitMask for $integer {
            #[inline(always)]
            fn is_zero(self) -> bool {
                self == 0
            }

            #[inline(always)]
            fn lowest(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    )*};
}

impl_bit_mask!(u16, u32, u64, u128);

/// The indexes of the set bits, lowest first.
#[inline(always)]
pub(crate) fn set_bits<M: BitMask>(mask: M) -> impl Iterator<Item = usize> + Clone {
    SetBits(mask)
}

#[derive(Clone)]
struct SetBits<M>(M);

impl<M: BitMask> Iterator for SetBits<M> {
    type Item = usize;

    // The SIMD kernel gets its CPU's bit instructions only in code that is inlined into it.
    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0.is_zero() {
            return None;
        }
        let index = self.0.lowest();
        self.0 = self.0.without_lowest();
        Some(index)
    }
}

/// The index of the lowest set bit of a mask that has one.
#[inline(always)]
pub(crate) fn lowest(mask: impl BitMask) -> usize {
    mask.lowest()
}

/// Whether two or more bits are set. Baseline x86-64 has no instruction that counts them.
#[inline(always)]
pub(crate) fn has_several(mask: impl BitMask) -> bool {
    !mask.without_lowest().is_zero()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn set_bits_come_lowest_first_up_to_the_top_bit_of_each_width() {
        assert!(set_bits(0_u32).eq([]));
        assert!(set_bits(0x8005_u16).eq([0, 2, 15]));
        assert!(set_bits(0x8000_0010_u32).eq([4, 31]));
        assert!(set_bits(u64::MAX).eq(0..64));
        assert!(set_bits(1_u128 << 127 | 1 << 64).eq([64, 127]));
    }
}
