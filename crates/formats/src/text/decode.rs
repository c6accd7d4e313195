//! Encodings: UTF-8, UTF-16, and Windows-1252, which covers Latin-1.

use std::borrow::Cow;
use std::io::{Cursor, Read};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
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
/// lines to [`decode`]. Other bytes pass untouched. It waits for the first two characters.
pub(crate) fn transcode_utf16(mut input: impl Read) -> impl Read {
    let mut start = Vec::new();
    // A failure to read comes again at the next read, which reports it.
    let peeked = input.by_ref().take(4).read_to_end(&mut start);
    // After the end of its input, a terminal would wait for more.
    let rest = input.take(if matches!(peeked, Ok(..4)) {
        0
    } else {
        u64::MAX
    });
    // The libraries know UTF-16 only by its byte order mark, which some programs leave out.
    let unmarked = match start[..] {
        [1..=255, 0, 1..=255, 0] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255] => Some(UTF_16BE),
        _ => None,
    };
    DecodeReaderBytesBuilder::new()
        .encoding(unmarked)
        .utf8_passthru(true)
        .strip_bom(true)
        .build_with_buffer(Cursor::new(start).chain(rest), vec![0; UTF16_BUFFER])
        .expect("the buffer holds a character")
}
