//! The files of the page: those in `page/`, and its words in each language.

use std::borrow::Cow;

use ninefold_words::{Language, page};

/// A debug build reads these from the folder, so a change shows at the next reload.
#[derive(rust_embed::Embed)]
#[folder = "page"]
struct Sources;

/// The path of every file, relative to the page's address.
pub fn paths() -> impl Iterator<Item = String> {
    let words = Language::ALL.into_iter().flat_map(|language| {
        page::parts().map(move |part| format!("words/{language}/{part}.json"))
    });
    Sources::iter().map(Cow::into_owned).chain(words)
}

/// The content of a file, or `None` if the page has no such file.
pub fn file(path: &str) -> Option<Cow<'static, [u8]>> {
    let Some(name) = path.strip_prefix("words/") else {
        return Sources::get(path).map(|file| file.data);
    };
    let (tag, part) = name.strip_suffix(".json")?.split_once('/')?;
    let messages = page::messages(tag.parse().ok()?, part)?;
    serde_json::to_vec(&messages).ok().map(Cow::Owned)
}

/// The media type of a file.
pub(crate) fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        _ => "text/plain; charset=utf-8",
    }
}
