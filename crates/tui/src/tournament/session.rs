//! The tournament as both modes see it: the store's host, with the clock, the seeds and the words.

use std::time::Duration;

use ninefold_core::grid::Shape;
use ninefold_core::rules::Rules;
use ninefold_formats::native::Symbols;
use ninefold_game::tournament::{
    Admission, Attempt, Entry, Nickname, NoPlace, Tournament, WantedSettings, Wrong,
};
use ninefold_store::{Host, Store, steady_clock};
use ninefold_words::Words;

use crate::error::GameError;
use crate::symbols::TerminalSymbols;
use crate::system::fresh_seed;

/// What the command line asks for.
#[derive(Clone, Debug, Default)]
pub struct TournamentRequest {
    /// Start another tournament, and keep the current one as it stands.
    pub new: bool,
    /// The size, level, penalty, limits and symbols.
    pub settings: WantedSettings,
    /// Play one game under this nickname, and end.
    pub player: Option<String>,
    /// Go line by line.
    pub plain: bool,
}

pub(super) struct TournamentSession {
    pub host: Host,
    pub words: Words,
    /// With no choice, they are the tournament's.
    symbols: Option<Symbols>,
}

/// A nickname that nobody has, which a person is asked about before it can take a place.
#[derive(Clone, Debug)]
pub(super) struct NewNickname {
    pub typed: Nickname,
    /// The player whom it may mistype.
    pub meant: Option<Nickname>,
}

pub(super) fn parse_nickname(text: &str, words: Words) -> Result<Nickname, GameError> {
    text.parse()
        .map_err(|error| GameError::Refused(words.bad_nickname(error)))
}

impl NewNickname {
    pub fn question(&self, words: Words) -> String {
        match &self.meant {
            Some(player) => words.about_player("nickname-did-you-mean", player),
            None => words.about_player("nickname-is-new", &self.typed),
        }
    }

    /// Who plays after an answer to that question. Nobody does if a new nickname is spelled wrong.
    pub fn answered(&self, is_yes: bool) -> Option<&Nickname> {
        match (&self.meant, is_yes) {
            (Some(player), true) => Some(player),
            (Some(_), false) | (None, true) => Some(&self.typed),
            (None, false) => None,
        }
    }
}

impl TournamentSession {
    pub fn open(
        store: Store,
        request: &TournamentRequest,
        words: Words,
    ) -> Result<Self, GameError> {
        let open = if request.new {
            Host::start
        } else {
            Host::join_or_start
        };
        let host = open(store, request.settings, fresh_seed()?, steady_clock());
        // A script reads numbers, whatever the tournament was started with.
        let usual = request.plain.then_some(Symbols::Numbers);
        Ok(Self {
            host: host.map_err(|error| GameError::from_host(error, words))?,
            words,
            symbols: request.settings.symbols.or(usual),
        })
    }

    pub fn tournament(&self) -> &Tournament {
        self.host.tournament()
    }

    pub fn rules(&self) -> &Rules {
        self.tournament().rules()
    }

    pub fn shape(&self) -> Shape {
        self.rules().shape()
    }

    pub fn symbols(&self) -> Symbols {
        let symbols = self.symbols.unwrap_or(self.tournament().settings.symbols);
        symbols.fitted_to(self.shape())
    }

    pub fn switch_symbols(&mut self) {
        self.symbols = Some(self.symbols().next(self.shape()));
    }

    /// What to ask about a typed nickname, unless it is a player's. With no room, only a slip is worth asking about.
    pub fn doubt(&mut self, typed: &Nickname) -> Result<Option<NewNickname>, GameError> {
        self.host.refresh()?;
        let tournament = self.tournament();
        let meant = tournament.meant_by(typed).map(|player| &player.nickname);
        let is_doubtful = meant.map_or(tournament.check_room().is_ok(), |meant| meant != typed);
        Ok(is_doubtful.then(|| NewNickname {
            typed: typed.clone(),
            meant: meant.cloned(),
        }))
    }

    /// Admits whoever sits at the terminal, who may not play for a player in a browser.
    pub fn admit(&mut self, nickname: &Nickname) -> Result<Admission, GameError> {
        let admission = self.admit_anyone(nickname)?;
        match self.tournament().named(nickname) {
            Ok(player) if player.device.is_some() => {
                let reason = self
                    .words
                    .about_player("nickname-in-browser", &player.nickname);
                Err(GameError::Refused(reason))
            }
            _ => Ok(admission),
        }
    }

    /// Admits the player whom the command line names. Whoever has that could also edit the file.
    pub fn admit_anyone(&mut self, nickname: &Nickname) -> Result<Admission, GameError> {
        self.host.refresh()?;
        let admission = self.tournament().admit(nickname);
        admission.map_err(|reason| refusal(&reason, self.words))
    }

    /// Seats the player and starts the clock. Another process may have taken the last place meanwhile.
    pub fn deal(&mut self, player: &Admission) -> Result<Admission, GameError> {
        let seed = fresh_seed()?;
        let turn = self.host.update(|tournament| {
            let seat = match player.seat {
                Some(seat) => seat,
                None => tournament.join(&player.nickname, None)?,
            };
            tournament.deal(seat, seed, steady_clock())
        })?;
        turn.map_err(|reason| refusal(&reason, self.words))
    }

    pub fn enter(
        &mut self,
        turn: &Admission,
        entry: Entry,
    ) -> Result<Result<(), Wrong>, GameError> {
        let now = steady_clock();
        let verdict = self.host.update(|tournament| {
            tournament.enter(turn.seat.ok_or(NoPlace::Gone)?, turn.game, entry, now)
        })?;
        verdict.map_err(|reason| refusal(&reason, self.words))
    }

    /// The game of a turn that was dealt. The copy in memory loses it only in a call that refuses the turn.
    pub fn attempt(&self, turn: &Admission) -> &Attempt {
        let attempt = |seat| self.tournament().attempt(seat, turn.game).ok();
        turn.seat.and_then(attempt).expect("the game was dealt")
    }

    pub fn time(&self, turn: &Admission) -> Duration {
        self.tournament().time(self.attempt(turn), steady_clock())
    }

    pub fn heading(&self) -> String {
        let Tournament {
            number, settings, ..
        } = self.tournament();
        self.words.tournament_heading(*number, *settings)
    }

    pub fn introduction(&self) -> String {
        self.words
            .tournament_introduction(self.tournament().settings)
    }

    pub fn verdict(&self, entry: Entry, verdict: Result<(), Wrong>) -> String {
        let symbol = |digit| self.symbols().glyph(digit).to_string();
        let settings = self.tournament().settings;
        self.words.entry_verdict(entry, verdict, settings, symbol)
    }

    pub fn result(&self, turn: &Admission) -> String {
        self.words.turn_result(&turn.nickname, self.time(turn))
    }

    pub fn ranking(&self) -> String {
        self.words.ranking(self.tournament())
    }
}

pub(super) fn refusal(reason: &NoPlace, words: Words) -> GameError {
    GameError::Refused(words.no_place_at_terminal(reason))
}
