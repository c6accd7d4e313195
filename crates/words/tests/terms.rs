//! Each thing has one name in each language.

use std::collections::BTreeMap;
use std::fs;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use ninefold_core::logic::Technique;
use ninefold_words::{Language, Words};

/// All that a message can say, without the names of its variables.
fn text_of(pattern: &Pattern<&str>) -> String {
    let piece = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => value.to_lowercase(),
        PatternElement::Placeable {
            expression: Expression::Select { variants, .. },
        } => {
            let texts = variants.iter().map(|variant| text_of(&variant.value));
            Vec::from_iter(texts).join(" ")
        }
        PatternElement::Placeable { .. } => " ".to_owned(),
    };
    pattern.elements.iter().map(piece).collect()
}

/// Every message of a language in small letters, by id.
fn messages(language: Language) -> BTreeMap<String, String> {
    let folder = format!("{}/locales/{}", env!("CARGO_MANIFEST_DIR"), language.tag());
    let mut messages = BTreeMap::new();
    for file in fs::read_dir(folder).unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        for entry in fluent_syntax::parser::parse(source.as_str()).unwrap().body {
            if let Entry::Message(message) = entry {
                let text = messages.entry(message.id.name.to_owned());
                let text: &mut String = text.or_default();
                *text += &format!(" {}", text_of(&message.value.unwrap()));
            }
        }
    }
    messages
}

fn has_word(text: &str, forms: &[&str]) -> bool {
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| forms.contains(&word))
}

#[test]
fn pista_is_a_hint_and_never_a_clue_and_ayuda_is_only_help() {
    let english = messages(Language::English);
    for language in [Language::Spanish, Language::Catalan] {
        for (id, text) in messages(language) {
            if has_word(&text, &["pista", "pistas", "pistes"]) {
                let is_of_hints = has_word(&english[&id], &["hint", "hints"]);
                assert!(is_of_hints || id.starts_with("hint-"), "{id}:{text}");
            }
            if has_word(&text, &["ayuda", "ayudas", "ajuda", "ajudes"]) {
                assert!(
                    !has_word(&english[&id], &["hint"]) || text.contains("pista"),
                    "{id}:{text}"
                );
            }
        }
    }
}

#[test]
fn a_message_calls_a_technique_by_the_name_that_it_has_in_its_language() {
    let name = |language, technique| {
        Words::new(language)
            .technique_name(technique)
            .to_lowercase()
    };
    let english = messages(Language::English);
    for language in [Language::Spanish, Language::Catalan] {
        let translated = messages(language);
        for &technique in Technique::ALL {
            let (original, own) = (
                name(Language::English, technique),
                name(language, technique),
            );
            for (id, text) in &translated {
                assert!(original == own || !text.contains(&original), "{id}:{text}");
                if id.starts_with("lesson-") && english[id].contains(&original) {
                    assert!(text.contains(&own), "{id} lacks {own:?}:{text}");
                }
            }
        }
    }
}
