use ninefold_core::logic::Level;
use ninefold_print::{Document, DocumentKind, PrintEntry, PrintError, PrintOptions};
use ninefold_words::{Language, Words};

use crate::reader::{load, read};
use crate::samples::{classics, document, on, try_document};

fn titled(title: &str) -> PrintOptions {
    PrintOptions {
        title: Some(title.to_owned()),
        ..on("a5")
    }
}

#[test]
fn latin_names_read_back() {
    for name in [
        "Núria Col·lell i Güell",
        "¿Ñoño Çà?",
        "Łukasz Żółć",
        "Nguyễn Thị Ánh",
        "Ştefan Þór",
        "Jose\u{301}",
    ] {
        assert_eq!(
            read(&document(&classics(1), titled(name)))[0].lines()[0],
            name
        );
    }
}

#[test]
fn a_character_that_the_font_lacks_is_reported() {
    let class = PrintOptions {
        kind: DocumentKind::Class(vec!["Ana".to_owned(), "Li 明".to_owned()]),
        ..on("a4")
    };
    let error = document(&classics(1), class).pdf().unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with(r#"cannot print '明' (U+660E) in "Li 明""#),
        "{error}"
    );
    assert!(matches!(
        document(&classics(1), titled("Hi 🙂")).pdf(),
        Err(PrintError::Character {
            character: '🙂',
            ..
        })
    ));
    assert!(matches!(
        try_document(&classics(1), titled("a\u{7}")),
        Err(PrintError::Character { .. })
    ));
}

#[test]
fn a_long_title_shrinks_then_wraps_and_loses_no_word() {
    let heading = |words: usize| {
        let title = vec!["Sudoku"; words].join(" ");
        let page = read(&document(&classics(1), titled(&title))).remove(0);
        page.assert_tidy(&title);
        let lines: Vec<String> = page
            .lines()
            .into_iter()
            .filter(|line| line.contains("Sudoku"))
            .collect();
        assert_eq!(lines.join(" "), title);
        (lines.len(), page.runs[0][0].size)
    };
    let (short, longer, longest) = (heading(1), heading(7), heading(28));
    assert!(longer.0 == 1 && longer.1 < short.1, "{short:?} {longer:?}");
    assert!(longest.0 > 2 && longest.1 >= 8.0, "{longest:?}");
    assert!(matches!(
        try_document(&classics(1), titled(&"a".repeat(201))),
        Err(PrintError::TextTooLong(_))
    ));
}

#[test]
fn sheets_speak_each_language() {
    let expected = [
        ["Name", "Date", "Easy", "Answers"],
        ["Nombre", "Fecha", "Fácil", "Soluciones"],
        ["Nom", "Data", "Fàcil", "Solucions"],
    ];
    for (language, lines) in Language::ALL.into_iter().zip(expected) {
        let entries = vec![PrintEntry::new(classics(1).remove(0), Level::Easy)];
        let options = PrintOptions {
            kind: DocumentKind::Class(vec![String::new()]),
            ..on("a4")
        };
        let pages = read(&Document::new(entries, options, Words::new(language)).unwrap());
        assert!(
            lines
                .iter()
                .all(|line| pages.iter().any(|page| page.says(line))),
            "{language}"
        );
    }
}

#[test]
fn fonts_are_embedded_as_subsets() {
    let pdf = load(&document(&classics(1), titled("Sudoku")));
    let files = pdf
        .objects
        .values()
        .filter_map(|object| object.as_dict().ok()?.get_deref(b"FontFile3", &pdf).ok());
    let sizes: Vec<usize> = files
        .map(|file| file.as_stream().unwrap().get_plain_content().unwrap().len())
        .collect();
    assert!(
        sizes.len() == 2 && sizes.iter().all(|size| (200..10_000).contains(size)),
        "{sizes:?}"
    );
}
