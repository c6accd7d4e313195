//! The most that a workbook may hold.

/// The size of the file.
pub const MAX_WORKBOOK_BYTES: u64 = 16 << 20;

/// The size of all its parts when they are unpacked, and also of the text in all its cells.
pub(super) const MAX_UNPACKED_BYTES: u64 = 32 << 20;

/// The files in its archive.
pub(super) const MAX_PARTS: usize = 2_000;

/// The cells of all its sheets, each counted from A1 to its last row and column that hold a value.
pub(super) const MAX_CELLS: u64 = 1_000_000;
