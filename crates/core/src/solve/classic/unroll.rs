//! Loops written out in full, so that every index is a constant and vectors stay in registers.

/// `unroll!(3, |index| body)` is the array of `body` for each index. The length is 3, 8 or 9.
macro_rules! unroll {
    (3, |$index:ident| $body:expr) => { unroll!(@each $index, $body; 0 1 2) };
    (8, |$index:ident| $body:expr) => { unroll!(@each $index, $body; 0 1 2 3 4 5 6 7) };
    (9, |$index:ident| $body:expr) => { unroll!(@each $index, $body; 0 1 2 3 4 5 6 7 8) };
    (@each $index:ident, $body:expr; $($value:literal)*) => { [$({ let $index: usize = $value; $body }),*] };
}

pub(super) use unroll;

/// Calls `action` for cells 0 to 80.
#[inline(always)]
pub(super) fn for_each_cell(mut action: impl FnMut(usize)) {
    unroll!(9, |row| unroll!(9, |column| action(row * 9 + column)));
}
