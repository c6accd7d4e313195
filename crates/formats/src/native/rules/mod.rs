//! The rules of a variant as one word, which lines, links, JSON and saves all hold.
//!
//! `~` separates kinds of rule, `.` the clues of one kind, and `-` the parts of a clue. A cell is its
//! row and its column, each `1`-`9` or `a`-`p`. No character needs an escape in a URL or in CSV.
//!
//! ```
//! use ninefold_formats::native::{parse_clues, rules_text};
//!
//! let clues = parse_clues("1...............", None, "killer.7-1213.3-2131~diagonal")?;
//! assert_eq!(clues.rules().added().len(), 4);
//! assert_eq!(rules_text(clues.rules()), "diagonal~killer.7-1213.3-2131");
//! # Ok::<(), ninefold_formats::native::RulesTextError>(())
//! ```

mod error;
mod parse;
mod write;

pub use error::{RulesFault, RulesTextError};
pub(crate) use parse::RulesText;
pub use parse::{check_rules, parse_clues};
pub use write::rules_text;
pub(crate) use write::{DIRECTIONS, line_ending};
