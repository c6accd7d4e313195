//! The web page's messages as plain data, so that the page needs no Fluent parser.
//!
//! They keep to what its small formatter knows: text with variables, or one choice between such texts.

use std::collections::BTreeMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use serde::Serialize;

use crate::Language;
use crate::areas::PAGE_PARTS;

/// A message. In its texts a variable is written `{name}`.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum MessageTemplate {
    /// One text.
    Text(String),
    /// Texts that one variable chooses from.
    Choice {
        /// The variable.
        by: &'static str,
        /// By number, plural category or word. The default is `other`.
        variants: BTreeMap<&'static str, String>,
    },
}

/// The names of the parts in which the page loads its messages.
pub fn parts() -> impl Iterator<Item = &'static str> {
    PAGE_PARTS.iter().map(|(name, _)| *name)
}

/// One part's messages by id, or `None` if there is no such part.
///
/// # Panics
///
/// If a message uses more of Fluent than a [`MessageTemplate`] holds, which a test rules out.
pub fn messages(language: Language, part: &str) -> Option<BTreeMap<&'static str, MessageTemplate>> {
    let (_, areas) = PAGE_PARTS.iter().find(|(name, _)| *name == part)?;
    let entries = areas.iter().flat_map(|area| {
        fluent_syntax::parser::parse(area[language as usize])
            .unwrap_or_else(|(partial, _)| partial)
            .body
    });
    let message = |entry: Entry<&'static str>| match entry {
        Entry::Message(message) => Some((message.id.name, template(&message.value?))),
        _ => None,
    };
    Some(entries.filter_map(message).collect())
}

fn template(pattern: &Pattern<&'static str>) -> MessageTemplate {
    let [
        PatternElement::Placeable {
            expression: Expression::Select { selector, variants },
        },
    ] = &pattern.elements[..]
    else {
        return MessageTemplate::Text(text(pattern));
    };
    let variants = variants.iter().map(|variant| {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
            variant.key;
        (
            if variant.default { "other" } else { key },
            text(&variant.value),
        )
    });
    MessageTemplate::Choice {
        by: variable(selector),
        variants: variants.collect(),
    }
}

fn text(pattern: &Pattern<&'static str>) -> String {
    let piece = |element: &PatternElement<&'static str>| match element {
        PatternElement::TextElement { value } => (*value).to_owned(),
        PatternElement::Placeable {
            expression: Expression::Inline(inline),
        } => {
            format!("{{{}}}", variable(inline))
        }
        PatternElement::Placeable { .. } => panic!("a choice must be a whole message: {pattern:?}"),
    };
    pattern.elements.iter().map(piece).collect()
}

fn variable(expression: &InlineExpression<&'static str>) -> &'static str {
    match expression {
        InlineExpression::VariableReference { id } => id.name,
        other => panic!("the page can only fill in variables: {other:?}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_message_becomes_a_template() {
        for language in Language::ALL {
            assert!(parts().all(|part| messages(language, part).is_some()));
        }
        let catalan = messages(Language::Catalan, "play").unwrap();
        assert_eq!(
            catalan["unit-row"],
            MessageTemplate::Text("fila {number}".to_owned())
        );
    }
}
