//! The most that the readers accept. All are far above real files.

/// The bytes in a line, unless it begins a JSON or XML document.
pub const MAX_LINE: usize = 1 << 20;

/// The bytes in one JSON value, pasted array or XML document.
pub const MAX_DOCUMENT: usize = 64 << 20;

/// The depth of brackets or XML elements.
pub const MAX_NESTING: usize = 32;

/// The characters that a compressed link may unpack to.
pub const MAX_UNPACKED: usize = 256 << 10;
