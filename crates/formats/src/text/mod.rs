//! From bytes to lines of text. Nothing here knows what a puzzle is.

mod decode;
mod line;
mod lines;
mod not_text;
mod source;
pub(crate) mod words;

pub use decode::decode;
pub(crate) use decode::transcode_utf16;
pub(crate) use line::Line;
pub(crate) use lines::Lines;
pub(crate) use source::Source;
