use std::fmt;
use std::str::FromStr;

/// A language that ninefold speaks.
///
/// It parses from a tag (`es`, `ca-ES`) or a locale (`es_MX.UTF-8`), and displays as its tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `es`
    Spanish,
    /// `ca`
    Catalan,
}

/// A tag that names no [`Language`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the languages are en, es and ca")]
pub struct UnknownLanguage;

impl Language {
    /// Every language.
    pub const ALL: [Self; 3] = [Self::English, Self::Spanish, Self::Catalan];

    /// The two-letter tag.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
            Self::Catalan => "ca",
        }
    }

    /// The first of these tags or locales that ninefold speaks, or else English.
    pub fn first_known<'a>(tags: impl IntoIterator<Item = &'a str>) -> Self {
        tags.into_iter()
            .find_map(|tag| tag.parse().ok())
            .unwrap_or_default()
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(text: &str) -> Result<Self, UnknownLanguage> {
        let tag = text
            .trim()
            .split(['-', '_', '.', '@', ';'])
            .next()
            .unwrap_or_default();
        Self::ALL
            .into_iter()
            .find(|language| language.tag().eq_ignore_ascii_case(tag))
            .ok_or(UnknownLanguage)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_and_locales_name_their_language() {
        assert_eq!("ES".parse(), Ok(Language::Spanish));
        assert_eq!("ca_ES.UTF-8@valencia".parse(), Ok(Language::Catalan));
        assert_eq!("en-GB".parse(), Ok(Language::English));
        for other in ["", "C", "cak_GT", "est"] {
            assert_eq!(other.parse::<Language>(), Err(UnknownLanguage));
        }
    }

    #[test]
    fn the_first_known_language_wins() {
        assert_eq!(
            Language::first_known(["fr", "ca;q=0.8", "es"]),
            Language::Catalan
        );
        assert_eq!(Language::first_known(["fr"]), Language::English);
    }
}
