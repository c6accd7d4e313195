//! What the tournament tells its players: greetings, refusals, verdicts and the ranking.

use std::time::Duration;

use ninefold_core::generate::{RequestError, levels};
use ninefold_core::grid::{Digit, Unit};
use ninefold_core::logic::Level;
use ninefold_game::new_game::NoPuzzle;
use ninefold_game::tournament::{
    Admission, Entry, Nickname, NicknameError, NoPlace, Settings, Standing, Tournament, Wrong,
    score,
};
use unicode_width::UnicodeWidthStr;

use crate::Words;

const RANKING_COLUMNS: [&str; 6] = ["rank", "nickname", "score", "games", "best-time", "wrong"];

/// A refusal lists the players of a full tournament only if they are this few.
const MOST_LISTED: usize = 8;

/// The one column that is aligned to the left.
const NICKNAME_COLUMN: usize = 1;

impl Words {
    /// A tournament's number and settings, in one line.
    pub fn tournament_heading(self, number: u32, settings: Settings) -> String {
        let arguments = [
            ("number", number.into()),
            ("side", settings.shape.side().into()),
            ("level", self.level_name(settings.level.number()).into()),
            ("penalty", settings.penalty.as_secs().into()),
        ];
        self.format("tournament-heading", &arguments)
    }

    /// The limits, and that speed wins.
    pub fn tournament_introduction(self, settings: Settings) -> String {
        let limits = [
            ("players", settings.players.into()),
            ("games", settings.games.into()),
        ];
        self.format("tournament-introduction", &limits)
    }

    /// Why a tournament's settings cannot change.
    pub fn tournament_under_way(self, number: u32, settings: Settings) -> String {
        let heading = self.tournament_heading(number, settings);
        let arguments = [
            ("heading", heading.into()),
            ("players", settings.players.into()),
            ("games", settings.games.into()),
        ];
        self.format("tournament-under-way", &arguments)
    }

    /// Why there is no puzzle for a new tournament or game.
    pub fn no_puzzle(self, reason: &NoPuzzle) -> String {
        use RequestError::{Level as NoSuchLevel, SymmetricLevel};
        let name =
            |level: &Level| format!("{} ({})", level.number(), self.level_name(level.number()));
        match reason {
            NoPuzzle::GaveUp => self.get("error-gave-up"),
            NoPuzzle::Refused(NoSuchLevel(shape, _) | SymmetricLevel(shape, ..)) => {
                let names: Vec<String> = levels(*shape).iter().map(name).collect();
                let arguments = [
                    ("side", shape.side().into()),
                    ("levels", names.join(", ").into()),
                ];
                self.format("error-no-such-level", &arguments)
            }
            NoPuzzle::Refused(other) => other.to_string(),
        }
    }

    /// Why some text is not a nickname.
    pub fn bad_nickname(self, error: NicknameError) -> String {
        let id = match error {
            NicknameError::Empty => "nickname-empty",
            NicknameError::Control => "nickname-control",
            NicknameError::TooLong => "nickname-too-long",
        };
        self.format(id, &[("most", Nickname::MAX_WIDTH.into())])
    }

    /// Why somebody cannot join, play or have a nickname.
    pub fn no_place(self, reason: &NoPlace) -> String {
        match reason {
            NoPlace::Full(players) => {
                let names: Vec<&str> = players.iter().map(Nickname::as_str).collect();
                let id = if names.len() > MOST_LISTED {
                    "tournament-full-unlisted"
                } else {
                    "tournament-full"
                };
                self.format(
                    id,
                    &[
                        ("most", names.len().into()),
                        ("players", names.join(", ").into()),
                    ],
                )
            }
            NoPlace::AllPlayed(player, games) => {
                let arguments = [
                    ("most", (*games).into()),
                    ("player", player.as_str().into()),
                ];
                self.format("tournament-all-played", &arguments)
            }
            NoPlace::Closed => self.get("tournament-closed"),
            NoPlace::Ended => self.get("tournament-ended"),
            NoPlace::Taken(player) => self.about_player("nickname-taken", player),
            NoPlace::Unknown(player) => self.about_player("nickname-unknown", player),
            NoPlace::Gone => self.get("tournament-game-gone"),
        }
    }

    /// The same, followed by the commands that help.
    pub fn no_place_at_terminal(self, reason: &NoPlace) -> String {
        let advice: &[&str] = match reason {
            NoPlace::Full(_) => &["tournament-free-a-place", "tournament-start-another"],
            NoPlace::AllPlayed(..) | NoPlace::Closed | NoPlace::Ended => {
                &["tournament-start-another"]
            }
            NoPlace::Taken(_) | NoPlace::Unknown(_) | NoPlace::Gone => &[],
        };
        let mut lines = vec![self.no_place(reason)];
        lines.extend(advice.iter().map(|id| self.get(id)));
        lines.join("\n")
    }

    /// A message whose one variable is `player`.
    pub fn about_player(self, id: &str, player: &Nickname) -> String {
        self.format(id, &[("player", player.as_str().into())])
    }

    /// Welcomes a player, and says which game comes next.
    pub fn turn_greeting(self, turn: &Admission) -> String {
        let id = match (turn.has_played(), turn.resumes) {
            (false, _) => "tournament-welcome",
            (true, false) => "tournament-welcome-back",
            (true, true) => "tournament-resumes",
        };
        self.about_turn(id, turn)
    }

    /// The player and the number of the game.
    pub fn turn_title(self, turn: &Admission) -> String {
        self.about_turn("tournament-turn", turn)
    }

    /// Warns that the clock of an unfinished game is still running.
    pub fn turn_left(self, turn: &Admission) -> String {
        self.about_turn("tournament-left", turn)
    }

    fn about_turn(self, id: &str, turn: &Admission) -> String {
        let arguments = [
            ("player", turn.nickname.as_str().into()),
            ("game", (turn.game + 1).into()),
            ("games", turn.games.into()),
        ];
        self.format(id, &arguments)
    }

    /// The congratulation for a game that was finished in this time.
    pub fn turn_result(self, player: &Nickname, time: Duration) -> String {
        let arguments = [
            ("player", player.as_str().into()),
            ("time", self.time_to_tenths(time).into()),
            ("score", self.points(score(time)).into()),
        ];
        self.format("tournament-result", &arguments)
    }

    /// Says that an entry is correct, or why it is wrong and what that costs. `symbol` names a digit.
    pub fn entry_verdict(
        self,
        entry: Entry,
        verdict: Result<(), Wrong>,
        settings: Settings,
        symbol: impl Fn(Digit) -> String,
    ) -> String {
        let Err(wrong) = verdict else {
            return self.get("entry-correct");
        };
        let about = |id, digit, row: usize, column: usize| {
            let arguments = [
                ("digit", symbol(digit).into()),
                ("row", row.into()),
                ("column", column.into()),
            ];
            self.format(id, &arguments)
        };
        let reason = match wrong {
            Wrong::DigitOutOfRange => {
                let digits: Vec<String> = settings.shape.digits().iter().map(&symbol).collect();
                self.format(
                    "entry-digit-out-of-range",
                    &[("digits", digits.join(" ").into())],
                )
            }
            Wrong::CellOutOfRange => self.format(
                "entry-cell-out-of-range",
                &[("side", settings.shape.side().into())],
            ),
            Wrong::Taken(digit) => about("entry-taken", digit, entry.row, entry.column),
            Wrong::NotTheSolution(digit) => {
                about("entry-not-the-solution", digit, entry.row, entry.column)
            }
            Wrong::Repeated(digit, unit, other) => {
                let id = match unit {
                    Unit::Row(_) => "entry-in-row",
                    Unit::Column(_) => "entry-in-column",
                    Unit::Box(_) => "entry-in-box",
                    _ => "entry-in-cell",
                };
                about(id, digit, other.row() + 1, other.column() + 1)
            }
        };
        match settings.penalty.as_secs() {
            0 => reason,
            seconds => {
                let penalty = self.format("entry-penalty", &[("seconds", seconds.into())]);
                format!("{reason} {penalty}")
            }
        }
    }

    /// The ranking as a table, or a sentence if nobody has played.
    pub fn ranking(self, tournament: &Tournament) -> String {
        if tournament.players.is_empty() {
            self.get("ranking-empty")
        } else {
            self.ranking_lines(&tournament.ranking(), tournament.settings)
                .join("\n")
        }
    }

    /// A line of titles, then a line for each player, all equally wide on a terminal.
    pub fn ranking_lines(self, ranking: &[Standing], settings: Settings) -> Vec<String> {
        let mut table = vec![self.ranking_titles()];
        table.extend(
            ranking
                .iter()
                .map(|standing| self.ranking_fields(standing, settings)),
        );
        let pad = |column: usize, field: &str| {
            let widest = table.iter().map(|fields| fields[column].width()).max();
            let padding = " ".repeat(widest.unwrap_or(0) - field.width());
            match column {
                NICKNAME_COLUMN => format!("{field}{padding}"),
                _ => format!("{padding}{field}"),
            }
        };
        let line = |fields: &[String; 6]| {
            let padded = fields
                .iter()
                .enumerate()
                .map(|(column, field)| pad(column, field));
            padded.collect::<Vec<_>>().join("  ")
        };
        table.iter().map(line).collect()
    }

    /// The titles of the ranking's columns.
    pub fn ranking_titles(self) -> [String; 6] {
        RANKING_COLUMNS.map(|id| self.get(&format!("ranking-{id}")))
    }

    /// One player's entries in those columns.
    pub fn ranking_fields(self, standing: &Standing, settings: Settings) -> [String; 6] {
        let best_time = standing.best_time.map(|time| self.time_to_tenths(time));
        [
            standing.rank.to_string(),
            standing.nickname.to_string(),
            self.points(standing.score),
            format!("{}/{}", standing.games, settings.games),
            best_time.unwrap_or_else(|| "-".to_owned()),
            standing.wrong_entries.to_string(),
        ]
    }

    fn points(self, score: f64) -> String {
        format!("{score:.2}").replace('.', &self.get("decimal-mark"))
    }
}

#[cfg(test)]
mod tests {
    use ninefold_core::grid::Cell;
    use ninefold_game::tournament::WantedSettings;

    use super::*;

    #[test]
    fn a_repeated_digit_is_placed_by_the_unit_that_holds_it() {
        let entry = Entry {
            digit: 3,
            row: 1,
            column: 2,
        };
        let (digit, settings) = (
            Digit::new(3).unwrap(),
            WantedSettings::default().or_defaults(),
        );
        for (unit, other, place) in [
            (Unit::Row(0), Cell::new(0, 3), "row 1"),
            (Unit::Column(1), Cell::new(3, 1), "column 2"),
            (Unit::Box(0), Cell::new(1, 0), "that box"),
        ] {
            let verdict = Err(Wrong::Repeated(digit, unit, other));
            let text =
                Words::default().entry_verdict(entry, verdict, settings, |digit| digit.to_string());
            assert_eq!(text, format!("Wrong: 3 is already in {place}."));
        }
    }
}
