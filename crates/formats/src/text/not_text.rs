//! Advice for a file that could not be read because it is not text.

/// The first bytes of a file that [`advice`] needs.
pub(super) const SIGNATURE_LENGTH: usize = 4;

/// What to do with a file that begins like this, if it is of a well-known kind.
pub(super) fn advice(signature: &[u8]) -> Option<&'static str> {
    Some(match signature {
        [0x1f, 0x8b, ..] => "this is a gzip file; unpack it first",
        b"\xfd7zX" => "this is an xz file; unpack it first",
        b"\x28\xb5\x2f\xfd" => "this is a zstd file; unpack it first",
        b"PK\x03\x04" => "this is a zip archive or a workbook; unpack it, or save the sheet as CSV",
        b"\xd0\xcf\x11\xe0" => "this is an Office document; save the sheet as CSV",
        b"%PDF" => "this is a PDF file, not text",
        b"\x89PNG" | [0xff, 0xd8, 0xff, ..] => "this is a picture, not text",
        b"PAR1" => "this is a Parquet file; export it as CSV",
        // The mark of little-endian UTF-32 begins with that of UTF-16, which has been removed.
        [0, 1..=255, 0, 1..=255] | b"\0\0\xfe\xff" => "this is UTF-32; save it as UTF-8",
        _ => return None,
    })
}
