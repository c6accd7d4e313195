//! Pictures as PNG.

use std::io::Write;
use std::ops::RangeInclusive;

use png::{ColorType, Compression, PixelDimensions, Unit};
use tiny_skia::{
    Color, FillRule, FilterQuality, IntSize, LineCap, LineJoin, Paint, PathBuilder, Pixmap,
    PixmapPaint, Stroke, Transform,
};

use super::Picture;
use super::bitmap::Bitmap;
use crate::error::PrintError;
use crate::paper::{INCH, Paper};
use crate::path::{Cap, Ink, PaintedPath, build_path};

/// The resolutions of a PNG, in dots an inch.
pub const DPI_RANGE: RangeInclusive<u32> = 30..=1200;

/// Enough for A4 or Letter at 1,200 dpi. Many programs open nothing much larger.
const MAX_PIXELS: u64 = 150_000_000;

const METRES_AN_INCH: f32 = 0.0254;

/// A large picture is drawn in bands of about this many pixels, so that it takes little memory.
const BAND_PIXELS: u32 = 1 << 23;

impl Paper {
    /// Refuses at once a resolution at which a page would be too large for a PNG.
    pub fn check_dpi(self, dpi: u32) -> Result<(), PrintError> {
        pixels(self.width(), self.height(), dpi).map(drop)
    }
}

impl Picture {
    /// A PNG that records its resolution, so that a word processor gives it its true size. It is
    /// greyscale unless it has colour.
    pub fn png(&self, dpi: u32) -> Result<Vec<u8>, PrintError> {
        let (width, height) = pixels(self.width, self.height, dpi)?;
        let mut file = Vec::new();
        self.encode(&mut file, (width, height), dpi)
            .expect("memory takes any rows that fit the header");
        Ok(file)
    }

    fn encode(
        &self,
        file: &mut Vec<u8>,
        (width, height): (u32, u32),
        dpi: u32,
    ) -> Result<(), png::EncodingError> {
        let image = (self.image.as_ref()).map(|(image, place)| {
            let bitmap = Bitmap::of(image, *place, dpi);
            let to_page = Transform::from_translate(place.left, place.top).pre_scale(
                place.width / bitmap.width as f32,
                place.height / bitmap.height as f32,
            );
            (pixmap(&bitmap), to_page)
        });
        let is_grey = self.is_grey();
        let per_metre = (dpi as f32 / METRES_AN_INCH).round() as u32;
        let mut encoder = png::Encoder::new(file, width, height);
        encoder.set_color(if is_grey {
            ColorType::Grayscale
        } else {
            ColorType::Rgb
        });
        encoder.set_compression(Compression::Balanced);
        encoder.set_pixel_dims(Some(PixelDimensions {
            xppu: per_metre,
            yppu: per_metre,
            unit: Unit::Meter,
        }));
        let mut writer = encoder.write_header()?;
        let mut rows = writer.stream_writer()?;

        let (scale, band_height) = (dpi as f32 / INCH, BAND_PIXELS.div_ceil(width));
        for top in (0..height).step_by(band_height as usize) {
            let band = Pixmap::new(width, band_height.min(height - top));
            let mut band = band.expect("a band has an area");
            band.fill(Color::WHITE);
            let transform = Transform::from_scale(scale, scale).post_translate(0.0, -(top as f32));
            for path in &self.paths {
                draw_path(&mut band, path, transform);
            }
            if let Some((image, to_page)) = &image {
                let paint = PixmapPaint {
                    quality: FilterQuality::Bilinear,
                    ..PixmapPaint::default()
                };
                band.draw_pixmap(
                    0,
                    0,
                    image.as_ref(),
                    &paint,
                    transform.pre_concat(*to_page),
                    None,
                );
            }
            let pixels = band.data().as_chunks::<4>().0.iter();
            rows.write_all(&match is_grey {
                true => Vec::from_iter(pixels.map(|&[grey, ..]| grey)),
                false => {
                    Vec::from_iter(pixels.flat_map(|&[red, green, blue, _]| [red, green, blue]))
                }
            })?;
        }
        rows.finish()?;
        writer.finish()
    }

    fn is_grey(&self) -> bool {
        let inks = |path: &PaintedPath| path.fill.into_iter().chain([path.stroke_ink]);
        (self.image.as_ref()).is_none_or(|(image, _)| image.is_grey())
            && self.paths.iter().flat_map(inks).all(Ink::is_grey)
    }
}

/// A width and a height in points, in pixels.
fn pixels(width: f32, height: f32, dpi: u32) -> Result<(u32, u32), PrintError> {
    let size_at =
        |dpi: u32| [width, height].map(|points| (points * dpi as f32 / INCH).round() as u32);
    let fits = |&dpi: &u32| size_at(dpi).map(u64::from).iter().product::<u64>() <= MAX_PIXELS;
    if DPI_RANGE.contains(&dpi) && fits(&dpi) {
        return Ok(size_at(dpi).into());
    }
    let least = *DPI_RANGE.start();
    let most = DPI_RANGE.rev().find(fits).unwrap_or(least);
    Err(PrintError::Resolution { dpi, least, most })
}

fn pixmap(
    Bitmap {
        width,
        height,
        pixels,
    }: &Bitmap,
) -> Pixmap {
    let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, u8::MAX];
    IntSize::from_wh(*width, *height)
        .and_then(|size| Pixmap::from_vec(pixels.iter().flat_map(opaque).collect(), size))
        .expect("a bitmap has an area")
}

fn draw_path(band: &mut Pixmap, path: &PaintedPath, to_band: Transform) {
    let outline = build_path!(PathBuilder, path.segments);
    let transform = to_band
        .pre_translate(path.origin.x, path.origin.y)
        .pre_scale(path.scale, path.scale);
    if let Some(ink) = path.fill {
        band.fill_path(&outline, &paint(ink), FillRule::Winding, transform, None);
    }
    if let Some(width) = path.stroke {
        let stroke = Stroke {
            width: width / path.scale,
            line_join: if path.round_corners {
                LineJoin::Round
            } else {
                LineJoin::Miter
            },
            line_cap: match path.cap {
                Cap::Butt => LineCap::Butt,
                Cap::Round => LineCap::Round,
                Cap::Square => LineCap::Square,
            },
            ..Stroke::default()
        };
        band.stroke_path(&outline, &paint(path.stroke_ink), &stroke, transform, None);
    }
}

fn paint(Ink(red, green, blue): Ink) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}
