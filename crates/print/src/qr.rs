//! The code that opens a puzzle in the web game.

use ninefold_core::grid::Grid;
use ninefold_formats::native::{PuzzleLink, parameter};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use crate::paper::MM;
use crate::path::{Ink, PagePoint, PaintedPath, Rect};

/// The side of one dot, which an office printer and a phone both manage.
const MODULE: f32 = 0.5 * MM;

/// The white that the standard asks for around a code.
pub(crate) const QUIET_ZONE: f32 = 4.0 * MODULE;

pub(crate) struct LinkCode(QrCode);

impl LinkCode {
    /// The part of the address after its `#`, which holds the rules too.
    pub(crate) fn link_to(clues: &Grid) -> String {
        PuzzleLink::to(clues).to_string()
    }

    /// `None` if the link is too long for the largest code.
    pub(crate) fn new(base: &str, link: &str) -> Option<Self> {
        let cells = parameter(link, "p")?.span;
        // Cells are dots, digits and capitals, which have a denser encoding than the rest.
        let mut segments = vec![
            QrSegment::make_bytes(format!("{base}#{}", &link[..cells.start]).as_bytes()),
            QrSegment::make_alphanumeric(&link[cells.clone()]),
        ];
        if cells.end < link.len() {
            segments.push(QrSegment::make_bytes(&link.as_bytes()[cells.end..]));
        }
        let code = QrCode::encode_segments(&segments, QrCodeEcc::Low);
        code.ok().map(Self)
    }

    pub(crate) fn side(&self) -> f32 {
        self.0.size() as f32 * MODULE
    }

    /// One path for all the dots, since a viewer would show seams between several.
    pub(crate) fn path(&self, top_left: PagePoint) -> PaintedPath {
        let mut segments = Vec::new();
        for y in 0..self.0.size() {
            let mut x = 0;
            while x < self.0.size() {
                let run = (x..).take_while(|&x| self.0.get_module(x, y)).count() as i32;
                if run > 0 {
                    let dots = Rect {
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
        PaintedPath::new(segments, top_left, MODULE).filled(Ink::BLACK)
    }
}
