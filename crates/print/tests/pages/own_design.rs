//! A publisher's own font and picture.

use ninefold_print::{Book, Cover, Document, Font, FontFile, PrintOptions, TitlePicture};
use ninefold_words::Words;

use crate::reader::{load, read};
use crate::samples::{classics, on, section};

pub const BOLD: &[u8] = include_bytes!("../../fonts/Inter-Bold.otf");

/// 16 by 8 pixels, which Exif says to turn clockwise.
pub const TURNED_JPEG: &[u8] = include_bytes!("turned.jpg");

pub fn book(book: Book, options: PrintOptions) -> Document {
    Document::book(book, vec![section(&classics(1))], options, Words::default()).unwrap()
}

#[test]
fn text_is_measured_and_set_in_the_font_and_digits_are_not() {
    let wide = FontFile::read(BOLD.into(), Words::default()).unwrap();
    let pages = |font| {
        let design = Book {
            introduction: Some("t".repeat(300)),
            ..Book::default()
        };
        read(&book(
            design,
            PrintOptions {
                font,
                ..on("6x9in")
            },
        ))
    };
    let (usual, own) = (pages(Font::default()), pages(Font::own(wide, wide)));
    assert!(own[4].lines()[1].len() < usual[4].lines()[1].len());
    for page in &own {
        page.assert_tidy("own font");
        assert!(page.prose().into_iter().flatten().all(|glyph| glyph.bold));
    }
    assert!(
        own[7].grids()[0]
            .glyphs
            .iter()
            .flatten()
            .all(|glyph| !glyph.bold)
    );
}

#[test]
fn a_damaged_or_restricted_font_is_refused() {
    let refusal = |data: &[u8]| {
        FontFile::read(data.into(), Words::default())
            .unwrap_err()
            .to_string()
    };
    assert!(refusal(b"").contains("not a TrueType"));
    assert!(refusal(TURNED_JPEG).contains("not a TrueType"));
    for length in [20, 300, 5_000, BOLD.len() / 2] {
        assert!(refusal(&BOLD[..length]).contains("font"));
    }
    let record = BOLD.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let table = u32::from_be_bytes(BOLD[record + 8..][..4].try_into().unwrap()) as usize;
    let mut restricted = BOLD.to_vec();
    restricted[table + 9] = 2;
    assert!(refusal(&restricted).contains("licence"));
}

/// Opaque red, half-transparent black and transparent blue.
pub fn png() -> Vec<u8> {
    let mut data = Vec::new();
    let mut encoder = png::Encoder::new(&mut data, 3, 1);
    encoder.set_color(png::ColorType::Rgba);
    let pixels = [255, 0, 0, 255, 0, 0, 0, 127, 0, 0, 255, 0];
    (encoder.write_header().unwrap().write_image_data(&pixels)).unwrap();
    data
}

pub fn with_picture(data: &[u8]) -> Document {
    let design = Book {
        picture: Some(TitlePicture::read(data.into()).unwrap()),
        ..Book::default()
    };
    book(
        design,
        PrintOptions {
            press: true,
            ..on("6x9in")
        },
    )
}

/// The samples of each image, which would include any mask.
fn images(pdf: &lopdf::Document) -> Vec<Vec<u8>> {
    let streams = pdf.objects.values().filter_map(|one| one.as_stream().ok());
    let images = streams.filter(|stream| stream.dict.has(b"Width"));
    Vec::from_iter(images.map(|image| image.get_plain_content().unwrap()))
}

#[test]
fn the_colour_of_the_cover_shows_through_a_png() {
    let design = Book {
        picture: Some(TitlePicture::read(png()).unwrap()),
        cover: Some(Cover {
            colour: [0, 100, 200],
            ..Cover::default()
        }),
        ..Book::default()
    };
    let cover = book(design, on("6x9in")).cover_pdf().unwrap().unwrap();
    assert_eq!(
        images(&lopdf::Document::load_mem(&cover).unwrap()),
        [[255, 0, 0, 0, 50, 100, 0, 100, 200]]
    );
}

#[test]
fn a_png_keeps_its_shape_loses_its_transparency_and_is_too_coarse() {
    let book = with_picture(&png());
    let [(left, top), (right, bottom)] = read(&book)[0].pictures[0];
    assert!(((right - left) / (bottom - top) - 3.0).abs() < 0.01 && left < right);
    assert_eq!(
        images(&load(&book)),
        [[255, 0, 0, 128, 128, 128, 255, 255, 255]]
    );
    assert!(book.press_faults()[1].contains("300 dots an inch"));
}

#[test]
fn a_photograph_is_turned_the_right_way_up() {
    let [first, last] = read(&with_picture(TURNED_JPEG))[0].pictures[0];
    // Its first pixel is then at the top right.
    let (width, height) = (first.0 - last.0, last.1 - first.1);
    assert!(width > 0.0 && (height / width - 2.0).abs() < 0.01);
}

#[test]
fn a_picture_that_is_cut_short_is_refused() {
    for whole in [&png()[..], TURNED_JPEG] {
        for length in [0, 3, 20, whole.len() / 2, whole.len() - 25] {
            assert!(
                TitlePicture::read(whole[..length].into()).is_err(),
                "{length}"
            );
        }
    }
}
