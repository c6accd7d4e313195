//! A publisher's own picture, for the title page and the cover.

use std::fmt::Display;
use std::io::Cursor;
use std::sync::Arc;

use exif::{In, Tag};
use krilla::geom::{Size, Transform};
use krilla::image::{BitsPerComponent, CustomImage, Image, ImageColorspace};
use krilla::surface::Surface;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::error::PrintError;
use crate::layout::Document;
use crate::paper::INCH;
use crate::path::{Ink, Rect};

/// More than an A3 page has at 300 dots an inch.
const MAX_PIXELS: usize = 50_000_000;

/// What a press asks of a picture.
const LEAST_DPI: f32 = 300.0;

/// A PNG or JPEG picture.
#[derive(Clone, Debug)]
pub struct TitlePicture {
    image: Image,
    pixels: Pixels,
    /// How it is to be turned and reflected, from 1 to 8 as in Exif.
    orientation: u32,
    /// The samples of a PNG that has an alpha channel, as they are stored.
    with_alpha: Option<Arc<Vec<u8>>>,
}

impl TitlePicture {
    /// Reads the whole of a file, so that any damage shows now.
    pub fn read(data: Vec<u8>) -> Result<Self, PrintError> {
        match data[..] {
            [0x89, b'P', b'N', b'G', ..] => Self::read_png(&data),
            [0xFF, 0xD8, ..] => Self::read_jpeg(data),
            _ => Err(PrintError::Unusable(
                "this is not a PNG or JPEG picture".to_owned(),
            )),
        }
    }

    fn read_png(data: &[u8]) -> Result<Self, PrintError> {
        let mut decoder = png::Decoder::new(Cursor::new(data));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(damaged)?;
        let size = reader.info().size();
        check_size(size.0 as usize, size.1 as usize)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut samples).map_err(damaged)?;
        samples.truncate(frame.buffer_size());

        let channels = frame.color_type.samples();
        let (size, samples) = ((frame.width, frame.height), Arc::new(samples));
        if channels.is_multiple_of(2) {
            return Self::flattened(samples, size, Ink::WHITE);
        }
        let pixels = Pixels {
            samples,
            size,
            is_grey: channels == 1,
        };
        Self::of_pixels(pixels, None)
    }

    fn of_pixels(pixels: Pixels, with_alpha: Option<Arc<Vec<u8>>>) -> Result<Self, PrintError> {
        Ok(Self {
            image: Image::from_custom(pixels.clone(), false).map_err(damaged)?,
            pixels,
            orientation: 1,
            with_alpha,
        })
    }

    /// A press takes no transparency, so the background is mixed into the pixels.
    fn flattened(
        with_alpha: Arc<Vec<u8>>,
        size: (u32, u32),
        ink @ Ink(red, green, blue): Ink,
    ) -> Result<Self, PrintError> {
        let channels = with_alpha.len() / (size.0 * size.1) as usize;
        let is_grey = channels == 2 && ink.is_grey();
        let background = &[red, green, blue][..if is_grey { 1 } else { 3 }];
        let mut samples = Vec::new();
        for pixel in with_alpha.chunks_exact(channels) {
            let (&alpha, colour) = pixel.split_last().expect("a pixel has samples");
            let mix = |(&own, &behind): (&u8, &u8)| {
                let [own, behind, alpha] = [own, behind, alpha].map(u32::from);
                ((own * alpha + behind * (255 - alpha)) / 255) as u8
            };
            samples.extend(colour.iter().cycle().zip(background).map(mix));
        }
        let pixels = Pixels {
            samples: Arc::new(samples),
            size,
            is_grey,
        };
        Self::of_pixels(pixels, Some(with_alpha))
    }

    /// The same picture with this colour, and not white, where it is transparent.
    pub(super) fn on(&self, background: Ink) -> Result<Self, PrintError> {
        match &self.with_alpha {
            Some(samples) => Self::flattened(Arc::clone(samples), self.pixels.size, background),
            None => Ok(self.clone()),
        }
    }

    pub(crate) fn is_grey(&self) -> bool {
        self.pixels.is_grey
    }

    fn read_jpeg(data: Vec<u8>) -> Result<Self, PrintError> {
        let most = u16::MAX.into();
        let options = DecoderOptions::default().set_strict_mode(true);
        let options = options.set_max_width(most).set_max_height(most);
        let mut decoder = JpegDecoder::new_with_options(Cursor::new(&data), options);
        decoder.decode_headers().map_err(damaged)?;
        let (width, height) = decoder.dimensions().unwrap_or_default();
        check_size(width, height)?;
        let samples = decoder.decode().map_err(damaged)?;
        let pixels = Pixels {
            is_grey: samples.len() == width * height,
            samples: Arc::new(samples),
            size: (width as u32, height as u32),
        };
        let orientation = decoder.exif().and_then(|exif| orientation(exif));
        Ok(Self {
            image: Image::from_jpeg(data.into(), false).map_err(damaged)?,
            pixels,
            orientation: orientation.unwrap_or(1),
            with_alpha: None,
        })
    }

    /// The pixels across and down, as it is shown.
    pub(crate) fn shown_size(&self) -> (u32, u32) {
        let (width, height) = self.pixels.size;
        match self.orientation {
            5..=8 => (height, width),
            _ => (width, height),
        }
    }

    /// The red, green and blue of a pixel, as it is shown.
    pub(crate) fn shown_pixel(&self, x: u32, y: u32) -> [u8; 3] {
        let (width, height) = self.shown_size();
        let [column, row] = self.axes().map(|axis| match axis {
            [1, _] => x,
            [-1, _] => width - 1 - x,
            [_, 1] => y,
            _ => height - 1 - y,
        });
        let index = (row * self.pixels.size.0 + column) as usize;
        match self.pixels.is_grey {
            true => [self.pixels.samples[index]; 3],
            false => self.pixels.samples.as_chunks().0[index],
        }
    }

    /// Where the stored rows run, and then the stored columns: to the right, and down.
    fn axes(&self) -> [[i8; 2]; 2] {
        match self.orientation {
            2 => [[-1, 0], [0, 1]],
            3 => [[-1, 0], [0, -1]],
            4 => [[1, 0], [0, -1]],
            5 => [[0, 1], [1, 0]],
            6 => [[0, 1], [-1, 0]],
            7 => [[0, -1], [-1, 0]],
            8 => [[0, -1], [1, 0]],
            _ => [[1, 0], [0, 1]],
        }
    }

    fn pixels(&self) -> (f32, f32) {
        let (width, height) = self.shown_size();
        (width as f32, height as f32)
    }

    /// Its largest place in some room.
    pub(crate) fn fitted(&self, room: Rect) -> Rect {
        let (width, height) = self.pixels();
        let scale = (room.width / width).min(room.height / height);
        room.centred(width * scale, height * scale)
    }

    pub(super) fn draw(&self, surface: &mut Surface, place: Rect) {
        let [[a, b], [c, d]] = self.axes().map(|axis| axis.map(f32::from));
        let Rect { width, height, .. } = place;
        let x = place.left - width * (a + c).min(0.0);
        let y = place.top - height * (b + d).min(0.0);
        let transform = Transform::from_row(a * width, b * height, c * width, d * height, x, y);
        surface.push_transform(&transform);
        let unit = Size::from_wh(1.0, 1.0).expect("a square has an area");
        surface.draw_image(self.image.clone(), unit);
        surface.pop();
    }
}

impl Document {
    /// That the title picture is too coarse for a press, if it is.
    pub(crate) fn picture_fault(&self) -> Option<String> {
        let (pixels, _) = self.book.picture.as_ref()?.pixels();
        let on_cover = self.cover().and_then(|cover| cover.ok()?.picture);
        let places = self.pages[0].picture.into_iter().chain(on_cover);
        let inches = places.map(|place| place.width).reduce(f32::max)? / INCH;
        (pixels / inches < LEAST_DPI).then(|| {
            format!(
                "a press needs pictures of {LEAST_DPI} dots an inch, and the title picture has {}: use \
                 one that is {} pixels wide",
                (pixels / inches).floor(),
                (LEAST_DPI * inches).ceil()
            )
        })
    }
}

fn damaged(cause: impl Display) -> PrintError {
    let cause = cause.to_string();
    PrintError::Unusable(format!("the picture is damaged: {}", cause.trim_end()))
}

fn check_size(width: usize, height: usize) -> Result<(), PrintError> {
    match width.saturating_mul(height) {
        1..=MAX_PIXELS => Ok(()),
        _ => Err(PrintError::Unusable(format!(
            "a picture has at most {} million pixels, and this has {width} by {height}",
            MAX_PIXELS / 1_000_000
        ))),
    }
}

/// A camera stores a picture as its sensor lay, and this tag says which way is up.
fn orientation(exif: &[u8]) -> Option<u32> {
    // Cameras often write other tags wrongly.
    let mut reader = exif::Reader::new();
    let read = reader.continue_on_error(true).read_raw(exif.to_vec());
    let tags = read
        .or_else(|error| error.distill_partial_result(drop))
        .ok()?;
    tags.get_field(Tag::Orientation, In::PRIMARY)?
        .value
        .get_uint(0)
}

#[derive(Clone, Debug, Hash)]
struct Pixels {
    samples: Arc<Vec<u8>>,
    size: (u32, u32),
    is_grey: bool,
}

impl CustomImage for Pixels {
    fn color_channel(&self) -> &[u8] {
        &self.samples
    }

    fn alpha_channel(&self) -> Option<&[u8]> {
        None
    }

    fn bits_per_component(&self) -> BitsPerComponent {
        BitsPerComponent::Eight
    }

    fn size(&self) -> (u32, u32) {
        self.size
    }

    fn icc_profile(&self) -> Option<&[u8]> {
        None
    }

    fn color_space(&self) -> ImageColorspace {
        match self.is_grey {
            true => ImageColorspace::Luma,
            false => ImageColorspace::Rgb,
        }
    }
}
