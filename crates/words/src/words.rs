use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::areas::AREAS;
use crate::{Argument, Language};

/// The messages of one language. It is free to make and copy, and any thread may use it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Words {
    language: Language,
}

impl Words {
    /// The messages of this language, which are parsed on first use.
    pub const fn new(language: Language) -> Self {
        Self { language }
    }

    /// The language that these words are in.
    pub const fn language(self) -> Language {
        self.language
    }

    /// A message with no variables.
    pub fn get(self, id: &str) -> String {
        self.format(id, &[])
    }

    /// A message with its variables filled in.
    ///
    /// # Panics
    ///
    /// In a debug build, if the id is unknown or a variable is missing. A release build shows their names.
    pub fn format(self, id: &str, arguments: &[(&str, Argument<'_>)]) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {id} in {}", self.language);
        let Some(pattern) = pattern else {
            return id.to_owned();
        };

        let arguments: FluentArgs = arguments
            .iter()
            .map(|(name, value)| (*name, value.0.clone()))
            .collect();
        let mut errors = Vec::new();
        let text = bundle
            .format_pattern(pattern, Some(&arguments), &mut errors)
            .into_owned();
        debug_assert!(
            errors.is_empty(),
            "message {id} in {}: {errors:?}",
            self.language
        );
        text
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        BUNDLES[self.language as usize].get_or_init(|| load(self.language))
    }
}

/// The tests of `areas` prove that every file parses and that no id repeats.
fn load(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
    // Terminals and PDF fonts would draw the isolation marks, and no language here needs them.
    bundle.set_use_isolating(false);
    for area in AREAS {
        let source = area[language as usize].to_owned();
        bundle.add_resource_overriding(
            FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial),
        );
    }
    bundle
}
