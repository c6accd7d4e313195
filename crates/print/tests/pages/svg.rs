use ninefold_formats::native::Symbols;
use ninefold_print::{DocumentKind, PrintOptions};

use crate::reader::read;
use crate::samples::{classics, document, on};

const NAME: &str = r#"<b>Tom & "Jo"</b> ]]>"#;

fn class_pack(symbols: Symbols) -> PrintOptions {
    PrintOptions {
        kind: DocumentKind::Class(vec![NAME.to_owned()]),
        title: Some("Friday".to_owned()),
        qr_base: Some("https://example.org/".to_owned()),
        symbols,
        ..on("a4")
    }
}

#[test]
fn svg_and_pdf_put_the_same_text_in_the_same_places() {
    let document = document(&classics(4), class_pack(Symbols::Numbers));
    let pages = read(&document);
    assert_eq!(document.svg_pages().len(), pages.len());
    for (svg, page) in document.svg_pages().zip(pages) {
        let svg = svg.to_string();
        let svg = roxmltree::Document::parse(&svg).unwrap();
        let mut glyphs = page.runs.iter().flatten();
        for node in svg.descendants().filter(|node| node.has_tag_name("text")) {
            let inherited = |name| {
                node.ancestors()
                    .find_map(|node| node.attribute(name))
                    .unwrap()
            };
            let number = |name| inherited(name).parse::<f32>().unwrap();
            let text = node.text().unwrap();
            let run: Vec<_> = glyphs.by_ref().take(text.chars().count()).collect();
            assert_eq!(
                run.iter()
                    .map(|glyph| glyph.text.as_str())
                    .collect::<String>(),
                text
            );

            let (left, right) = (run[0].left, run[run.len() - 1].right);
            let x = match inherited("text-anchor") {
                "start" => left,
                "end" => right,
                _ => (left + right) / 2.0,
            };
            for (name, in_pdf) in [("x", x), ("y", run[0].baseline), ("font-size", run[0].size)] {
                assert!((number(name) - in_pdf).abs() < 0.02, "{name} of {text}");
            }
            assert_eq!(inherited("font-weight") == "700", run[0].bold);
        }
        assert!(glyphs.next().is_none());
        assert_eq!(
            svg.descendants()
                .filter(|node| node.has_tag_name("path"))
                .count(),
            page.drawings.len()
        );
    }
}

#[test]
fn svg_has_only_shapes_and_text_with_no_style() {
    for svg in document(&classics(2), class_pack(Symbols::Colours)).svg_pages() {
        let svg = svg.to_string();
        let svg = roxmltree::Document::parse(&svg).unwrap();
        for element in svg.descendants().filter(roxmltree::Node::is_element) {
            assert!(["svg", "g", "path", "text"].contains(&element.tag_name().name()));
            assert!(!element.has_attribute("style") && !element.has_attribute("id"));
        }
        assert!(svg.descendants().any(|node| node.text() == Some(NAME)));
    }
}

#[test]
fn svg_keeps_characters_that_the_pdf_font_lacks() {
    let options = PrintOptions {
        title: Some("数独".to_owned()),
        ..on("a4")
    };
    assert!(
        document(&classics(1), options)
            .svg_pages()
            .next()
            .unwrap()
            .to_string()
            .contains(">数独<")
    );
}
