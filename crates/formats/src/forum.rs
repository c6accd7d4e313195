//! The characters of the forums' string for a killer, which its reader and its writer share.

/// Each character stands for its index here.
pub(crate) const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

/// Each pointer with the rows down and the columns to the right that it leads.
pub(crate) const POINTERS: [(char, (isize, isize)); 8] = [
    ('<', (0, -1)),
    ('^', (-1, 0)),
    ('>', (0, 1)),
    ('v', (1, 0)),
    ('`', (-1, -1)),
    ('\'', (-1, 1)),
    (',', (1, -1)),
    ('.', (1, 1)),
];
