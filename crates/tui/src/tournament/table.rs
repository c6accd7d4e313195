//! The ranking as text.

use ninefold_game::tournament::{MAX_GAMES, Settings, Standing};
use ninefold_words::Words;
use unicode_width::UnicodeWidthStr;

use crate::clock;

const NICKNAME_COLUMN: usize = 1;

/// A tournament's number and settings, in one line.
pub fn heading(number: u32, settings: Settings, words: Words) -> String {
    let arguments = [
        ("number", number.into()),
        ("side", settings.shape.side().into()),
        ("level", words.level_name(settings.level.number()).into()),
        ("penalty", settings.penalty.as_secs().into()),
    ];
    words.format("tournament-heading", &arguments)
}

/// The ranking as a table, or a sentence if nobody has played.
pub fn ranking_text(ranking: &[Standing], words: Words) -> String {
    if ranking.is_empty() {
        words.get("ranking-empty")
    } else {
        rows(ranking, words).join("\n")
    }
}

/// A line of titles, then a line for each player, all equally wide.
pub(super) fn rows(ranking: &[Standing], words: Words) -> Vec<String> {
    let titles = ["rank", "nickname", "score", "games", "best-time"]
        .map(|id| words.get(&format!("ranking-{id}")));
    let cells = |standing: &Standing| {
        [
            standing.rank.to_string(),
            standing.nickname.to_string(),
            points(standing.score, words),
            format!("{}/{MAX_GAMES}", standing.games),
            standing
                .best_time
                .map_or("-".to_owned(), |time| clock::to_tenths(time, words)),
        ]
    };
    let table: Vec<[String; 5]> = std::iter::once(titles)
        .chain(ranking.iter().map(cells))
        .collect();
    let pad = |(column, cell): (usize, &String)| {
        let widest = table
            .iter()
            .map(|row| row[column].width())
            .max()
            .unwrap_or(0);
        let padding = " ".repeat(widest - cell.width());
        if column == NICKNAME_COLUMN {
            format!("{cell}{padding}")
        } else {
            format!("{padding}{cell}")
        }
    };
    table
        .iter()
        .map(|row| {
            row.iter()
                .enumerate()
                .map(pad)
                .collect::<Vec<_>>()
                .join("   ")
        })
        .collect()
}

pub(super) fn points(score: f64, words: Words) -> String {
    format!("{score:.2}").replace('.', &words.get("decimal-mark"))
}
