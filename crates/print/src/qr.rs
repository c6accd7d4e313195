//! The code that opens a puzzle in the web game.

use ninefold_core::grid::{Grid, Shape};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use crate::mark::{Area, Ink, Path, Point};
use crate::paper::MM;

/// The side of one dot, which an office printer and a phone both manage.
const MODULE: f32 = 0.5 * MM;

/// The white that the standard asks for around a code.
pub(crate) const QUIET_ZONE: f32 = 4.0 * MODULE;

pub(crate) struct Code(QrCode);

impl Code {
    /// All grids of one shape get codes of one size.
    pub(crate) fn new(base: &str, grid: &Grid) -> Self {
        // Cells are dots, digits and capitals, which have a denser encoding than the address.
        let mut segments = vec![
            QrSegment::make_bytes(format!("{base}#p=").as_bytes()),
            QrSegment::make_alphanumeric(&grid.to_string()),
        ];
        let shape = grid.shape();
        if Shape::with_side(shape.side()) != Ok(shape) {
            segments.push(QrSegment::make_bytes(format!("&box={shape}").as_bytes()));
        }
        let code = QrCode::encode_segments(&segments, QrCodeEcc::Low);
        Self(
            code.expect(
                "the longest address and the largest grid fill a quarter of the largest code",
            ),
        )
    }

    pub(crate) fn side(&self) -> f32 {
        self.0.size() as f32 * MODULE
    }

    /// One path for all the dots, since a viewer would show seams between several.
    pub(crate) fn path(&self, top_left: Point) -> Path {
        let mut segments = Vec::new();
        for y in 0..self.0.size() {
            let mut x = 0;
            while x < self.0.size() {
                let run = (x..).take_while(|&x| self.0.get_module(x, y)).count() as i32;
                if run > 0 {
                    let dots = Area {
                        left: x as f32,
                        top: y as f32,
                        width: run as f32,
                        height: 1.0,
                    };
                    segments.extend(dots.outline());
                }
                x += run + 1;
            }
        }
        Path::new(segments, top_left, MODULE).filled(Ink::BLACK)
    }
}
