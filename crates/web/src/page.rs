//! The files of the page: those in `page/`, and those that are made from other crates' data.

use std::borrow::Cow;

use ninefold_words::{Language, page};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::comments::without_comments;

const FIGURES_PATH: &str = "board/figures.json";

/// The files that are sent without their comments and indentation.
const CODE: [&str; 3] = [".js", ".css", ".html"];

/// A debug build reads these from the folder, so a change shows at the next reload.
#[derive(rust_embed::Embed)]
#[folder = "page"]
struct Sources;

/// A file that is sent whole, with a tag of its content.
pub struct StaticFile {
    /// Its bytes.
    pub content: Cow<'static, [u8]>,
    pub(crate) media_type: String,
    pub(crate) sha256: [u8; 32],
}

impl StaticFile {
    pub(crate) fn json(content: impl Into<Cow<'static, [u8]>>) -> Self {
        let content = content.into();
        Self {
            media_type: "application/json".to_owned(),
            sha256: Sha256::digest(&content).into(),
            content,
        }
    }

    fn code(mut file: rust_embed::EmbeddedFile) -> Self {
        file.data = without_comments(&String::from_utf8_lossy(&file.data))
            .into_bytes()
            .into();
        Self::embedded(file)
    }

    fn embedded(file: rust_embed::EmbeddedFile) -> Self {
        let mut media_type = file.metadata.mimetype().to_owned();
        if media_type.starts_with("text/") {
            media_type += "; charset=utf-8";
        }
        Self {
            media_type,
            sha256: file.metadata.sha256_hash(),
            content: file.data,
        }
    }
}

/// The path of every file of the game, relative to its address. The tournament's need a server, and
/// are left out.
pub fn paths() -> impl Iterator<Item = String> {
    let words = Language::ALL.into_iter().flat_map(|language| {
        page::parts().map(move |part| format!("words/{language}/{part}.json"))
    });
    let sources = Sources::iter().map(Cow::into_owned);
    let all = sources.chain(words).chain([FIGURES_PATH.to_owned()]);
    all.filter(|path| !path.contains("tournament"))
}

/// The game's document on a server that hosts a tournament, which shows the way to it.
pub(crate) fn game_with_invitation() -> Option<StaticFile> {
    const SCRIPT: &str = r#"<script type="module" src="tournament/invitation.js"></script></head>"#;
    let game = file("index.html")?;
    let content = String::from_utf8_lossy(&game.content).replacen("</head>", SCRIPT, 1);
    Some(StaticFile {
        sha256: Sha256::digest(&content).into(),
        content: content.into_bytes().into(),
        ..game
    })
}

/// The file at this path, if the page has one.
pub fn file(path: &str) -> Option<StaticFile> {
    match path.strip_prefix("words/") {
        Some(name) => words(name),
        None if path == FIGURES_PATH => Some(figures()),
        None if CODE.iter().any(|ending| path.ends_with(ending)) => {
            Sources::get(path).map(StaticFile::code)
        }
        None => Sources::get(path).map(StaticFile::embedded),
    }
}

/// One part of the page's words in one language, named as in `en/play.json`.
fn words(name: &str) -> Option<StaticFile> {
    let (tag, part) = name.strip_suffix(".json")?.split_once('/')?;
    let messages = page::messages(tag.parse().ok()?, part)?;
    serde_json::to_vec(&messages).ok().map(StaticFile::json)
}

/// The figures and colours that stand for digits, which are those of printed sheets.
fn figures() -> StaticFile {
    let symbols = json!({
        "figures": Vec::from_iter(ninefold_print::figures()),
        "colours": Vec::from_iter(ninefold_print::colours()),
    });
    StaticFile::json(symbols.to_string().into_bytes())
}
