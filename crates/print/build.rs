//! Copies the fonts' character widths into a table, so that layout needs neither font nor font reader.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use ttf_parser::Face;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=fonts");
    let (regular, bold) = (
        fs::read("fonts/Inter-Regular.otf")?,
        fs::read("fonts/Inter-Bold.otf")?,
    );
    let (regular, bold) = (Face::parse(&regular, 0)?, Face::parse(&bold, 0)?);

    let mut table = String::from("&[");
    for character in '\0'..='\u{FFFF}' {
        if let (Some(regular), Some(bold)) = (width(&regular, character), width(&bold, character)) {
            write!(table, "({}, [{regular}, {bold}]),", u32::from(character))?;
        }
    }
    table.push(']');
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("widths.rs"),
        table,
    )?)
}

/// In 128ths of an em, rounded up so that measured text is never narrower than drawn text.
fn width(face: &Face, character: char) -> Option<u32> {
    let advance = face.glyph_hor_advance(face.glyph_index(character)?)?;
    Some((u32::from(advance) * 128).div_ceil(face.units_per_em().into()))
}
