use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use lopdf::content::{Content, Operation};
use lopdf::{Dictionary, Document, Object};

use super::{Coordinates, Glyph, SeenPage, SeenPath};

thread_local! {
    /// Parsing is slow in a test build, and most lines of a page's content recur on other pages.
    static PARSED_LINES: RefCell<BTreeMap<Vec<u8>, Vec<Operation>>> = RefCell::default();
}

pub fn pages(pdf: &Document) -> Vec<SeenPage> {
    let fonts = pdf.objects.values().filter_map(|one| one.as_dict().ok());
    let fonts = fonts.filter(|one| one.has(b"DescendantFonts"));
    let fonts = Vec::from_iter(fonts.map(|font| (font, Font::read(pdf, font))));
    let font_of = |wanted: &Dictionary| &fonts.iter().find(|one| one.0 == wanted).unwrap().1;
    let pages = pdf.page_iter().map(|id| {
        let media_box = numbers(
            pdf.get_dictionary(id)
                .unwrap()
                .get(b"MediaBox")
                .unwrap()
                .as_array()
                .unwrap(),
        );
        let fonts = pdf.get_page_fonts(id).unwrap();
        let fonts = fonts
            .into_iter()
            .map(|(name, font)| (name, font_of(font)))
            .collect();
        let page = SeenPage {
            width: media_box[2],
            height: media_box[3],
            ..SeenPage::default()
        };
        let mut pen = Pen {
            page,
            fonts,
            states: vec![GraphicsState::default()],
            ..Pen::default()
        };
        PARSED_LINES.with_borrow_mut(|parsed| {
            for line in pdf.get_page_content(id).split(|&byte| byte == b'\n') {
                let parse = || Content::decode_strict(line).unwrap().operations;
                for operation in parsed.entry(line.into()).or_insert_with(parse) {
                    pen.apply(operation);
                }
            }
        });
        pen.page
    });
    pages.collect()
}

fn numbers(objects: &[Object]) -> Vec<f32> {
    objects
        .iter()
        .filter_map(|object| object.as_float().ok())
        .collect()
}

struct Font {
    bold: bool,
    texts: HashMap<u16, String>,
    widths: HashMap<u16, f32>,
}

impl Font {
    fn read(pdf: &Document, font: &Dictionary) -> Self {
        let map = font
            .get_deref(b"ToUnicode", pdf)
            .unwrap()
            .as_stream()
            .unwrap()
            .get_plain_content()
            .unwrap();
        let units = |hex: &str| -> Vec<u16> {
            (0..hex.len())
                .step_by(4)
                .map(|at| u16::from_str_radix(&hex[at..at + 4], 16).unwrap())
                .collect()
        };
        let texts = String::from_utf8(map).unwrap();
        let texts = texts.lines().filter_map(|line| {
            let (code, text) = line
                .strip_prefix('<')?
                .strip_suffix('>')?
                .split_once("> <")?;
            Some((units(code)[0], String::from_utf16(&units(text)).unwrap()))
        });

        let descendant = &font.get(b"DescendantFonts").unwrap().as_array().unwrap()[0];
        let descendant = pdf
            .get_dictionary(descendant.as_reference().unwrap())
            .unwrap();
        let widths = numbers(descendant.get(b"W").unwrap().as_array().unwrap());
        let widths = widths.chunks(3).flat_map(|range| {
            (range[0] as u16..=range[1] as u16).map(|code| (code, range[2] / 1000.0))
        });

        let name = String::from_utf8_lossy(font.get(b"BaseFont").unwrap().as_name().unwrap());
        Self {
            bold: name.contains("Bold"),
            texts: texts.collect(),
            widths: widths.collect(),
        }
    }
}

#[derive(Clone)]
struct GraphicsState {
    matrix: [f32; 6],
    line_width: f32,
    is_dashed: bool,
    fill: Vec<f32>,
}

impl Default for GraphicsState {
    fn default() -> Self {
        Self {
            matrix: [1.0, 0.0, 0.0, 1.0, 0.0, 0.0],
            line_width: 1.0,
            is_dashed: false,
            fill: vec![0.0],
        }
    }
}

#[derive(Default)]
struct Pen<'a> {
    page: SeenPage,
    fonts: HashMap<Vec<u8>, &'a Font>,
    states: Vec<GraphicsState>,
    subpaths: Vec<Vec<Coordinates>>,
    font: Vec<u8>,
    size: f32,
    text_at: Coordinates,
}

impl Pen<'_> {
    fn apply(&mut self, operation: &Operation) {
        let n = numbers(&operation.operands);
        match operation.operator.as_str() {
            "q" => self.states.push(self.states.last().unwrap().clone()),
            "Q" => drop(self.states.pop()),
            "cm" => {
                assert_eq!(self.state().matrix, GraphicsState::default().matrix);
                self.state().matrix.copy_from_slice(&n);
            }
            "Do" => {
                let corners = [(0.0, 1.0), (1.0, 0.0)].map(|corner| self.on_page(corner));
                self.page.pictures.push(corners);
            }
            "w" => self.state().line_width = n[0],
            "d" => self.state().is_dashed = true,
            "g" | "rg" => self.state().fill = n,
            "m" | "l" | "c" => {
                if operation.operator == "m" {
                    self.subpaths.push(Vec::new());
                }
                let end = self.on_page((n[n.len() - 2], n[n.len() - 1]));
                self.subpaths.last_mut().unwrap().push(end);
            }
            paint @ ("f" | "S" | "B") => {
                let GraphicsState {
                    matrix,
                    line_width,
                    is_dashed,
                    fill,
                    ..
                } = self.state().clone();
                self.page.drawings.push(SeenPath {
                    subpaths: std::mem::take(&mut self.subpaths),
                    fill: (paint != "S").then_some(fill),
                    stroke: (paint != "f").then_some(line_width * matrix[0]),
                    is_dashed,
                });
            }
            "BT" => self.page.runs.push(Vec::new()),
            "Tf" => {
                (self.font, self.size) = (operation.operands[0].as_name().unwrap().to_vec(), n[0])
            }
            "Tm" => self.text_at = self.on_page((n[4], n[5])),
            "Tj" => self.show(&operation.operands),
            "TJ" => self.show(operation.operands[0].as_array().unwrap()),
            "h" | "G" | "RG" | "J" | "j" | "M" | "Tr" | "ET" | "BDC" | "EMC" => {}
            other => panic!("the reader does not know the operator {other}"),
        }
    }

    fn show(&mut self, items: &[Object]) {
        let font = self.fonts[&self.font];
        for item in items {
            let Ok(codes) = item.as_str() else {
                self.text_at.0 -= item.as_float().unwrap() / 1000.0 * self.size;
                continue;
            };
            for code in codes
                .chunks(2)
                .map(|pair| u16::from_be_bytes([pair[0], pair[1]]))
            {
                assert_ne!(code, 0, "a missing glyph is drawn");
                let (left, baseline) = self.text_at;
                self.text_at.0 += font.widths[&code] * self.size;
                let text = font.texts.get(&code).cloned().unwrap_or_default();
                let glyph = Glyph {
                    text,
                    left,
                    right: self.text_at.0,
                    baseline,
                    size: self.size,
                    bold: font.bold,
                };
                self.page.runs.last_mut().unwrap().push(glyph);
            }
        }
    }

    fn state(&mut self) -> &mut GraphicsState {
        self.states.last_mut().unwrap()
    }

    fn on_page(&mut self, (x, y): Coordinates) -> Coordinates {
        let [a, b, c, d, e, f] = self.state().matrix;
        (a * x + c * y + e, self.page.height - (b * x + d * y + f))
    }
}
