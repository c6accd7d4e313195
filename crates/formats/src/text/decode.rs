//! Encodings: UTF-8, UTF-16 with a byte order mark, and Windows-1252, which covers Latin-1.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{UTF_8, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// So large that it comes straight from the system, and costs nothing unless the input is UTF-16.
const UTF16_BUFFER: usize = 256 << 10;

/// The text of a whole file, or of one line. A byte order mark decides the encoding, and is
/// removed.
///
/// ```
/// use ninefold_formats::text::decode;
///
/// assert_eq!(decode("Núria".as_bytes()), "Núria");
/// assert_eq!(decode(b"N\xfaria \x96 4\xb7"), "Núria – 4·");
/// assert_eq!(decode(b"\xff\xfeN\0\xfa\0"), "Nú");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // A detector such as chardetng expects prose, and takes a row of `·` or `–` for Korean or
    // Russian.
    let unmarked = str::from_utf8(bytes).map_or(WINDOWS_1252, |_| UTF_8);
    unmarked.decode(bytes).0
}

/// The stream without its byte order mark and with UTF-16 as UTF-8, so that it can be cut into
/// lines to [`decode`]. Other bytes pass untouched.
pub(crate) fn transcode_utf16(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build_with_buffer(input, vec![0; UTF16_BUFFER])
        .expect("the buffer holds a character")
}
