use std::fmt;
use std::str::FromStr;

/// Points in an inch.
pub(crate) const INCH: f32 = 72.0;

/// Points in a millimetre.
pub(crate) const MM: f32 = INCH / 25.4;

/// The size of a page.
///
/// It parses from a name (`a3`, `a4`, `a5`, `letter`, `legal`) or from a width and height in `in`,
/// `mm` or `cm`, such as `6x9in`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    width: f32,
    height: f32,
}

/// Why some text is not a [`Paper`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PaperError {
    /// Neither a name nor a size.
    #[error("expected a3, a4, a5, letter, legal, or a size such as 6x9in, 148x210mm or 20x20cm")]
    Syntax,
    /// Too small or too large.
    #[error("each side of the paper must measure from 70 mm to 2000 mm")]
    Size,
}

const NAMED: [(&str, Paper); 5] = [
    (
        "A3",
        Paper {
            width: 297.0 * MM,
            height: 420.0 * MM,
        },
    ),
    ("A4", Paper::A4),
    (
        "A5",
        Paper {
            width: 148.0 * MM,
            height: 210.0 * MM,
        },
    ),
    ("Letter", Paper::LETTER),
    (
        "Legal",
        Paper {
            width: 8.5 * INCH,
            height: 14.0 * INCH,
        },
    ),
];

/// 419 is Latin America as a whole, where most Spanish speakers use Letter.
const LETTER_REGIONS: [&str; 15] = [
    "419", "BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE",
];

impl Paper {
    /// 210 by 297 millimetres.
    pub const A4: Self = Self {
        width: 210.0 * MM,
        height: 297.0 * MM,
    };

    /// 8.5 by 11 inches.
    const LETTER: Self = Self {
        width: 8.5 * INCH,
        height: 11.0 * INCH,
    };

    /// The usual paper in the region of a locale (`en_US.UTF-8`) or tag (`es-MX`): Letter or A4.
    pub fn for_locale(locale: &str) -> Self {
        let name = locale.split(['.', '@']).next().unwrap_or_default();
        let uses_letter = |part: &str| {
            LETTER_REGIONS
                .iter()
                .any(|region| region.eq_ignore_ascii_case(part))
        };
        // A single letter starts an extension, in which `ca` is the calendar and not Canada.
        let mut parts = name
            .split(['_', '-'])
            .skip(1)
            .take_while(|part| part.len() > 1);
        if parts.any(uses_letter) {
            Self::LETTER
        } else {
            Self::A4
        }
    }

    /// The width in points, of which an inch has 72.
    pub fn width(self) -> f32 {
        self.width
    }

    /// The height in points.
    pub fn height(self) -> f32 {
        self.height
    }
}

impl Default for Paper {
    fn default() -> Self {
        Self::A4
    }
}

impl FromStr for Paper {
    type Err = PaperError;

    fn from_str(text: &str) -> Result<Self, PaperError> {
        let text = text.trim().to_ascii_lowercase();
        if let Some(&(_, paper)) = NAMED
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(&text))
        {
            return Ok(paper);
        }
        let (size, unit) = [("in", INCH), ("mm", MM), ("cm", 10.0 * MM)]
            .into_iter()
            .find_map(|(suffix, unit)| Some((text.strip_suffix(suffix)?, unit)))
            .ok_or(PaperError::Syntax)?;
        let (width, height) = size.split_once(['x', '×']).ok_or(PaperError::Syntax)?;
        let points = |number: &str| {
            let number: f32 = number
                .trim()
                .replace(',', ".")
                .parse()
                .map_err(|_| PaperError::Syntax)?;
            let points = number * unit;
            (70.0 * MM..=2000.0 * MM)
                .contains(&points)
                .then_some(points)
                .ok_or(PaperError::Size)
        };
        Ok(Self {
            width: points(width)?,
            height: points(height)?,
        })
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sides = [self.width, self.height];
        let are_whole = |unit: f32| {
            let is_whole = |side: &f32| (side / unit - (side / unit).round()).abs() < 0.01;
            sides.iter().all(is_whole)
        };
        // In the unit in which it was most likely given.
        let [width, height] = sides;
        let inches = |side: f32| (side / INCH * 1000.0).round() / 1000.0;
        match NAMED.iter().find(|(_, paper)| paper == self) {
            Some((name, _)) => f.write_str(name),
            None if !are_whole(MM) && are_whole(INCH / 200.0) => {
                write!(f, "{}x{}in", inches(width), inches(height))
            }
            None => write!(f, "{}x{}mm", (width / MM).round(), (height / MM).round()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points(text: &str) -> (f32, f32) {
        let paper: Paper = text.parse().unwrap();
        (paper.width().round(), paper.height().round())
    }

    #[test]
    fn names_and_sizes_give_the_standard_points() {
        assert_eq!(points("A4"), (595.0, 842.0));
        assert_eq!(points("21 x 29,7 cm"), (595.0, 842.0));
        assert_eq!(points("a5"), (420.0, 595.0));
        assert_eq!(points("letter"), (612.0, 792.0));
        assert_eq!(points("legal"), (612.0, 1008.0));
        assert_eq!(points("6x9in"), (432.0, 648.0));
        assert_eq!(points("297x210mm"), (842.0, 595.0));
    }

    #[test]
    fn a_size_is_shown_in_the_unit_that_it_was_given_in() {
        for text in ["6x9in", "6.14x9.21in", "4.125x6.875in", "297x210mm", "A5"] {
            assert_eq!(text.parse::<Paper>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn odd_sizes_are_refused() {
        for text in ["", "b7", "6x9", "6in", "6x9x2in", "xin"] {
            assert_eq!(text.parse::<Paper>(), Err(PaperError::Syntax), "{text}");
        }
        for text in ["0x9in", "-6x9in", "6x9mm", "nanx9in", "infx9in", "6x900in"] {
            assert_eq!(text.parse::<Paper>(), Err(PaperError::Size), "{text}");
        }
    }

    #[test]
    fn the_region_picks_the_paper_and_the_language_does_not() {
        for locale in [
            "en_US.UTF-8",
            "es-MX",
            "es-419",
            "es_419.UTF-8",
            "fr_CA",
            "zh-Hans-US",
            "und-US",
        ] {
            assert_eq!(Paper::for_locale(locale), Paper::LETTER, "{locale}");
        }
        for locale in [
            "",
            "C.UTF-8",
            "en_GB",
            "ca",
            "ca_ES@valencia",
            "sv_SE",
            "es-AR",
            "en-GB-u-ca-gregory",
        ] {
            assert_eq!(Paper::for_locale(locale), Paper::A4, "{locale}");
        }
    }
}
