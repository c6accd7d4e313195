//! From a stream of bytes in any encoding to lines of text.

mod decode;
mod line;
mod lines;
mod source;

pub(crate) use decode::Decoded;
pub(crate) use line::Line;
pub(crate) use lines::{Lines, text_of};
pub(crate) use source::Source;
