use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Files that are no text at all, by their first bytes.
const NOT_TEXT: [(&[u8], &str); 11] = [
    (b"\x1f\x8b", "this is a gzip file; unpack it first"),
    (b"\xfd7zX", "this is an xz file; unpack it first"),
    (b"\x28\xb5\x2f\xfd", "this is a zstd file; unpack it first"),
    (
        b"PK\x03\x04",
        "this is a zip archive or a workbook; unpack it, or save the sheet as CSV",
    ),
    (
        b"\xd0\xcf\x11\xe0",
        "this is an Office document; save the sheet as CSV",
    ),
    (b"%PDF", "this is a PDF file, not text"),
    (b"\x89PNG", "this is a picture, not text"),
    (b"\xff\xd8\xff", "this is a picture, not text"),
    (b"PAR1", "this is a Parquet file; export it as CSV"),
    (b"\xff\xfe\0\0", "this is UTF-32; save it as UTF-8"),
    (b"\0\0\xfe\xff", "this is UTF-32; save it as UTF-8"),
];

/// The bytes that tell the encoding.
const SIGNATURE: usize = 4;

/// A stream with its byte order mark removed and UTF-16 turned into UTF-8. Other bytes pass as they are.
pub(crate) struct Decoded<R> {
    input: R,
    is_sniffed: bool,
    utf16: Option<Decoder>,
}

impl<R: Read> Decoded<R> {
    pub(crate) fn new(input: R) -> Self {
        Self {
            input,
            is_sniffed: false,
            utf16: None,
        }
    }

    /// Reads the start of the stream, and learns the encoding from it.
    fn sniff(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut length = 0;
        while length < SIGNATURE {
            match self.input.read(&mut buffer[length..]) {
                Ok(0) => break,
                Ok(count) => length += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.is_sniffed = true;
        let start = &buffer[..length];
        if let Some((_, cause)) = NOT_TEXT.iter().find(|(magic, _)| start.starts_with(magic)) {
            return Err(io::Error::new(io::ErrorKind::InvalidData, *cause));
        }
        let (encoding, mark) = Encoding::for_bom(start).unwrap_or(match start {
            [1..=255, 0, 1..=255, 0, ..] => (UTF_16LE, 0),
            [0, 1..=255, 0, 1..=255, ..] => (UTF_16BE, 0),
            _ => (UTF_8, 0),
        });
        self.utf16 = (encoding != UTF_8).then(|| encoding.new_decoder_without_bom_handling());
        buffer.copy_within(mark..length, 0);
        Ok(length - mark)
    }
}

impl<R: Read> Read for Decoded<R> {
    /// The buffer must be far longer than a few characters, as that of a `Source` is.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            // Two bytes of UTF-16 become at most three of UTF-8.
            let half = buffer.len() / 2;
            let length = match (self.is_sniffed, &self.utf16) {
                (false, _) => self.sniff(&mut buffer[..half])?,
                (true, Some(_)) => self.input.read(&mut buffer[..half])?,
                (true, None) => return self.input.read(buffer),
            };
            let Some(decoder) = &mut self.utf16 else {
                return Ok(length);
            };
            let raw = buffer[..length].to_vec();
            let (_, _, written, _) = decoder.decode_to_utf8(&raw, buffer, false);
            if written > 0 || length == 0 {
                return Ok(written);
            }
        }
    }
}
