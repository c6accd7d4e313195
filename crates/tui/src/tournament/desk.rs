//! The tournament as both front ends see it: each call is stored before its outcome is worded.

use std::time::Duration;

use ninefold_core::grid::{Shape, Unit};
use ninefold_game::tournament::{
    Admission, Attempt, Entry, MAX_GAMES, MAX_PLAYERS, Nickname, NicknameError, NoPlace, Settings,
    Tournament, Wrong, score,
};
use ninefold_store::Store;
use ninefold_words::Words;

use super::{Request, table};
use crate::clock::{self, now};
use crate::{Error, Symbols, dealer};

const DEFAULT_SHAPE: Shape = match Shape::new(2, 2) {
    Ok(shape) => shape,
    Err(_) => unreachable!(),
};

pub(super) struct Desk {
    store: Store,
    pub words: Words,
    pub symbols: Symbols,
    pub number: u32,
    /// As it was at the last call. Other processes may have moved on since.
    pub tournament: Tournament,
}

pub(super) fn nickname(text: &str, words: Words) -> Result<Nickname, Error> {
    text.parse().map_err(|error| {
        let id = match error {
            NicknameError::Empty => "nickname-empty",
            NicknameError::Control => "nickname-control",
            NicknameError::TooLong => "nickname-too-long",
        };
        Error::Refused(words.format(id, &[("most", Nickname::MAX_WIDTH.into())]))
    })
}

impl Request {
    fn agrees_with(&self, settings: Settings) -> bool {
        self.shape.is_none_or(|shape| shape == settings.shape)
            && self.level.is_none_or(|level| level == settings.level)
            && self
                .penalty
                .is_none_or(|penalty| penalty == settings.penalty)
    }

    fn settings(&self, words: Words) -> Result<Settings, Error> {
        let shape = self.shape.unwrap_or(DEFAULT_SHAPE);
        let level = dealer::level_for(shape, self.level, words)?;
        Ok(Settings {
            shape,
            level,
            penalty: self.penalty.unwrap_or_default(),
        })
    }
}

impl Desk {
    /// Joins the current tournament, or starts one.
    pub fn open(mut store: Store, request: &Request, words: Words) -> Result<Self, Error> {
        let mut number = store.latest_tournament()?;
        let needs_new = number == 0 || request.new || {
            let current = store.tournament(number)?;
            current.players.is_empty() && !request.agrees_with(current.settings)
        };
        if needs_new {
            number += 1;
            let settings = request.settings(words)?;
            store.start_tournament(
                number,
                settings,
                &dealer::tournament_puzzles(settings)?,
                now(),
            )?;
        }
        let tournament = store.tournament(number)?;
        if !request.agrees_with(tournament.settings) {
            let heading = table::heading(number, tournament.settings, words);
            return Err(Error::Refused(
                words.format("tournament-under-way", &[("heading", heading.into())]),
            ));
        }
        Ok(Self {
            store,
            words,
            symbols: request.symbols,
            number,
            tournament,
        })
    }

    pub fn shape(&self) -> Shape {
        self.tournament.settings.shape
    }

    /// In the order in which the players joined.
    pub fn nicknames(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.tournament
            .players
            .iter()
            .map(|player| player.nickname.as_str())
    }

    /// Catches up with other processes, which may even have started another tournament.
    pub fn refresh(&mut self) -> Result<(), Error> {
        self.number = self.store.latest_tournament()?;
        self.tournament = self.store.tournament(self.number)?;
        Ok(())
    }

    pub fn admit(&mut self, nickname: &Nickname) -> Result<Admission, Error> {
        self.refresh()?;
        self.tournament
            .admit(nickname)
            .map_err(|refusal| self.no_place(refusal))
    }

    /// Starts the clock. The place is asked for again, since another process may have taken it.
    pub fn deal(&mut self, nickname: &Nickname) -> Result<Admission, Error> {
        let dealt =
            self.update(|tournament| tournament.deal(nickname, dealer::fresh_seed(), now()))?;
        dealt.map_err(|refusal| self.no_place(refusal))
    }

    pub fn attempt(&self, turn: &Admission) -> &Attempt {
        &self.tournament.players[turn.seat].games[turn.game]
    }

    pub fn time(&self, turn: &Admission) -> Duration {
        self.attempt(turn)
            .time(self.tournament.settings.penalty, now())
    }

    pub fn enter(&mut self, turn: &Admission, entry: Entry) -> Result<Result<(), Wrong>, Error> {
        // Waiting for the disk is not the player's time.
        let moment = now();
        let verdict = self.update(|tournament| {
            let attempt = tournament
                .players
                .get_mut(turn.seat)?
                .games
                .get_mut(turn.game)?;
            Some(attempt.enter(entry, moment))
        })?;
        verdict.ok_or_else(|| Error::Refused(self.words.get("tournament-game-gone")))
    }

    fn update<T>(&mut self, change: impl FnOnce(&mut Tournament) -> T) -> Result<T, Error> {
        let (result, tournament) = self.store.update_tournament(self.number, |tournament| {
            (change(tournament), tournament.clone())
        })?;
        self.tournament = tournament;
        Ok(result)
    }

    fn no_place(&self, refusal: NoPlace) -> Error {
        let reason = match refusal {
            NoPlace::Full(players) => {
                let names = players
                    .iter()
                    .map(Nickname::as_str)
                    .collect::<Vec<_>>()
                    .join(", ");
                self.words.format(
                    "tournament-full",
                    &[("most", MAX_PLAYERS.into()), ("players", names.into())],
                )
            }
            NoPlace::AllPlayed(player) => self.words.format(
                "tournament-all-played",
                &[
                    ("most", MAX_GAMES.into()),
                    ("player", player.as_str().into()),
                ],
            ),
        };
        Error::Refused(format!(
            "{reason} {}",
            self.words.get("tournament-start-another")
        ))
    }

    pub fn heading(&self) -> String {
        table::heading(self.number, self.tournament.settings, self.words)
    }

    /// The limits and the formula.
    pub fn introduction(&self) -> String {
        self.words.format(
            "tournament-introduction",
            &[("players", MAX_PLAYERS.into()), ("games", MAX_GAMES.into())],
        )
    }

    pub fn greeting(&self, turn: &Admission) -> String {
        let id = match (turn.is_known(), turn.resumes) {
            (false, _) => "tournament-welcome",
            (true, false) => "tournament-welcome-back",
            (true, true) => "tournament-resumes",
        };
        self.about(turn, id)
    }

    /// A message about a player and the number of their game.
    pub fn about(&self, turn: &Admission, id: &str) -> String {
        let arguments = [
            ("player", turn.nickname.as_str().into()),
            ("game", (turn.game + 1).into()),
            ("games", MAX_GAMES.into()),
        ];
        self.words.format(id, &arguments)
    }

    pub fn verdict(&self, entry: Entry, verdict: Result<(), Wrong>, symbols: Symbols) -> String {
        let (id, digit) = match verdict {
            Ok(()) => return self.words.get("entry-correct"),
            Err(Wrong::DigitOutOfRange) => ("entry-digit-out-of-range", None),
            Err(Wrong::CellOutOfRange) => ("entry-cell-out-of-range", None),
            Err(Wrong::Taken(digit)) => ("entry-taken", Some(digit)),
            Err(Wrong::Repeated(digit, Unit::Row(_), _)) => ("entry-in-row", Some(digit)),
            Err(Wrong::Repeated(digit, Unit::Column(_), _)) => ("entry-in-column", Some(digit)),
            Err(Wrong::Repeated(digit, ..)) => ("entry-in-box", Some(digit)),
            Err(Wrong::NotTheSolution(digit)) => ("entry-not-the-solution", Some(digit)),
        };
        let arguments = [
            ("digit", symbols.list(digit.into_iter()).into()),
            ("digits", symbols.list(self.shape().digits().iter()).into()),
            ("side", self.shape().side().into()),
            ("row", entry.row.into()),
            ("column", entry.column.into()),
        ];
        let reason = self.words.format(id, &arguments);
        match self.tournament.settings.penalty.as_secs() {
            0 => reason,
            seconds => {
                format!(
                    "{reason} {}",
                    self.words
                        .format("entry-penalty", &[("seconds", seconds.into())])
                )
            }
        }
    }

    /// The congratulation for a finished game.
    pub fn result(&self, turn: &Admission) -> String {
        let time = self.time(turn);
        let arguments = [
            ("player", turn.nickname.as_str().into()),
            ("time", clock::to_tenths(time, self.words).into()),
            ("score", table::points(score(time), self.words).into()),
        ];
        self.words.format("tournament-result", &arguments)
    }
}
