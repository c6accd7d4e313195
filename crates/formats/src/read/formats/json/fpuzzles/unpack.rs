//! Unpacks lz-string's Base64 form.
//!
//! The crate `lz-str` has no limit on its output, which can grow with the square of the input.

use std::ops::Range;

use crate::cause::Cause;
use crate::limits::MAX_UNPACKED;

/// The codes below the first entry of the dictionary: a new character of 8 or 16 bits, and the end.
const NARROW: usize = 0;
const WIDE: usize = 1;
const END: usize = 2;
const FIRST_ENTRY: usize = 3;

/// The text that these characters begin with.
pub(super) fn unpack(packed: impl Iterator<Item = u8>) -> Result<String, Cause> {
    let mut bits = packed
        .map_while(sextet)
        .flat_map(|sextet| (0..6).rev().map(move |bit| usize::from(sextet >> bit & 1)));
    let mut number = |width: u32| {
        let sum = (0..width).try_fold(0, |sum, place| Some(sum | bits.next()? << place));
        sum.ok_or(Cause::DamagedLink)
    };
    let mut text: Vec<u16> = Vec::new();
    // Each entry is a part of the text so far.
    let mut entries: Vec<Range<usize>> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    loop {
        let start = text.len();
        let highest_code = FIRST_ENTRY + entries.len();
        match number(highest_code.ilog2() + 1)? {
            END => return Ok(String::from_utf16_lossy(&text)),
            code @ (NARROW | WIDE) => {
                text.push(number(8 << code)? as u16);
                entries.push(start..start + 1);
            }
            // This entry is made by this very step: the previous part and its own first character.
            code if code == highest_code => {
                let previous = previous.clone().ok_or(Cause::DamagedLink)?;
                text.extend_from_within(previous.clone());
                text.push(text[previous.start]);
            }
            code => {
                let entry = entries.get(code - FIRST_ENTRY).ok_or(Cause::DamagedLink)?;
                text.extend_from_within(entry.clone());
            }
        }
        if text.len() > MAX_UNPACKED {
            return Err(Cause::LargeLink);
        }
        entries.extend(previous.map(|previous| previous.start..start + 1));
        previous = Some(start..text.len());
    }
}

/// A form turns `+` into a space, and lz-string's other alphabet has `-` for `/`.
fn sextet(symbol: u8) -> Option<u8> {
    Some(match symbol {
        b'A'..=b'Z' => symbol - b'A',
        b'a'..=b'z' => symbol - b'a' + 26,
        b'0'..=b'9' => symbol - b'0' + 52,
        b'+' | b' ' => 62,
        b'/' | b'-' => 63,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn what_the_crate_packs_is_unpacked(text in "[ab]{0,300}[a-z{}é→😀]{0,300}") {
            let packed = lz_str::compress_to_base64(text.as_str());
            prop_assert_eq!(unpack(packed.bytes()), Ok(text));
        }
    }

    #[test]
    fn the_limit_is_on_what_comes_out() {
        let length = |length| {
            let packed = lz_str::compress_to_base64(" ".repeat(length).as_str());
            unpack(packed.bytes()).map(|text| text.len())
        };
        assert_eq!(length(MAX_UNPACKED), Ok(MAX_UNPACKED));
        assert_eq!(length(MAX_UNPACKED + 1), Err(Cause::LargeLink));
    }
}
