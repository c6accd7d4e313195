//! The rules of variant puzzles in words, and where they stand.

use std::collections::BTreeSet;

use ninefold_core::rules::Rules;
use ninefold_formats::native::Symbols;
use ninefold_words::{Noun, Words};

use crate::draw::has_lettered_pieces;
use crate::entry::PrintEntry;
use crate::options::PrintOptions;

/// Where a document states the rules of its variant puzzles.
#[derive(Clone, Debug)]
pub(crate) enum StatedRules {
    /// Every puzzle has these, so they stand once at the top of each page.
    OnEachPage(String),
    /// Each variant puzzle has one of these under it. Classic puzzles have none.
    UnderEachGrid(Vec<String>),
}

impl StatedRules {
    pub(super) const NONE: Self = Self::UnderEachGrid(Vec::new());

    pub(super) fn of(entries: &[PrintEntry], options: &PrintOptions, words: Words) -> Self {
        let text = |entry: &PrintEntry| rules_text(entry.rules(), options, words);
        let texts: BTreeSet<Option<String>> = entries.iter().map(text).collect();
        match texts.first() {
            Some(Some(text)) if texts.len() == 1 => Self::OnEachPage(text.clone()),
            _ => Self::UnderEachGrid(texts.into_iter().flatten().collect()),
        }
    }

    pub(super) fn on_each_page(&self) -> Option<&str> {
        match self {
            Self::OnEachPage(text) => Some(text),
            Self::UnderEachGrid(_) => None,
        }
    }

    pub(crate) fn under_grids(&self) -> &[String] {
        match self {
            Self::OnEachPage(_) => &[],
            Self::UnderEachGrid(texts) => texts,
        }
    }
}

/// One paragraph, or `None` for the classic rules.
pub(crate) fn rules_text(rules: &Rules, options: &PrintOptions, words: Words) -> Option<String> {
    (!rules.is_classic()).then(|| rules_sentences(rules, options, words).join(" "))
}

pub(crate) fn rules_sentences(rules: &Rules, options: &PrintOptions, words: Words) -> Vec<String> {
    let noun = match options.symbols {
        Symbols::Numbers => Noun::Digit,
        Symbols::Digits if rules.shape().side() <= 9 => Noun::Digit,
        _ => Noun::Symbol,
    };
    let mut sentences = words.brief_rules(rules, noun);
    if has_lettered_pieces(rules) {
        sentences.push(words.get("print-pieces"));
    }
    sentences
}
