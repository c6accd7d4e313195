//! Sheets, class packs and books: one page layout, drawn as SVG or, with the `pdf` feature, as PDF or PNG.
//!
//! This crate is internal to ninefold: its API may change in any release.
//!
//! [`Document::new`] settles what goes on each page and refuses what would not be readable. A page
//! then becomes a display list (text and paths, in points), which is all that the writers see.
//!
//! ```
//! use ninefold_core::{logic::Level, solve::Solver};
//! use ninefold_print::{Document, PrintEntry, PrintOptions};
//! use ninefold_words::Words;
//!
//! let puzzle = Solver::new().check(&"1... ..2. .3.. ...4".parse()?)?.unique().expect("one solution");
//! let options = PrintOptions { answers: true, ..PrintOptions::default() };
//! let document = Document::new(vec![PrintEntry::new(puzzle, Level::Beginner)], options, Words::default())?;
//! let pages: Vec<String> = document.svg_pages().map(|page| page.to_string()).collect();
//! assert_eq!(pages.len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// What only books and PDF files need of the layout is left to the linker to drop.
#![cfg_attr(not(feature = "pdf"), allow(dead_code, unused_imports))]

#[cfg(feature = "pdf")]
mod book;
mod display_list;
mod draw;
mod entry;
mod error;
mod font;
mod layout;
mod limits;
mod options;
mod paper;
mod paragraph;
mod path;
#[cfg(feature = "pdf")]
mod pdf;
mod picture;
mod press;
mod qr;
mod svg;
mod text;

#[cfg(feature = "pdf")]
pub use book::{Book, Chapter, Cover, Isbn, PaperStock, Section};
pub use entry::PrintEntry;
pub use error::{BookPart, PrintError};
pub use font::{Font, FontFile};
pub use layout::{Document, Substitute};
pub use limits::{MAX_PUPILS, MAX_PUZZLES, MAX_TEXT_LENGTH};
pub use options::{DocumentKind, PrintOptions, check_per_page};
pub use paper::{Paper, PaperError};
#[cfg(feature = "pdf")]
pub use pdf::TitlePicture;
#[cfg(feature = "pdf")]
pub use picture::DPI_RANGE;
pub use picture::{GridPicture, Picture};
pub use svg::{colours, figures};

/// The copyright notice and licence of the embedded fonts, which must go with every copy of them.
#[cfg(feature = "pdf")]
pub const FONT_LICENCE: &str = include_str!("../fonts/OFL.txt");
