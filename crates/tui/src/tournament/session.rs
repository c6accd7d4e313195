//! The tournament as both modes see it: the store's host, with the clock, the seeds and the words.

use std::time::Duration;

use ninefold_core::grid::Shape;
use ninefold_core::rules::Rules;
use ninefold_formats::native::Symbols;
use ninefold_game::tournament::{Admission, Entry, Nickname, WantedSettings, Wrong};
use ninefold_store::{Host, Store};
use ninefold_words::Words;

use crate::error::GameError;
use crate::symbols::TerminalSymbols;
use crate::system::{fresh_seed, now};

/// What the command line asks for.
#[derive(Clone, Debug, Default)]
pub struct TournamentRequest {
    /// Start another tournament, and keep the current one as it stands.
    pub new: bool,
    /// The size, level and penalty.
    pub settings: WantedSettings,
    /// Play one game under this nickname, and end.
    pub player: Option<String>,
    /// How digits are drawn.
    pub symbols: Symbols,
    /// Go line by line.
    pub plain: bool,
}

pub(super) struct TournamentSession {
    pub host: Host,
    pub words: Words,
    symbols: Symbols,
}

pub(super) fn parse_nickname(text: &str, words: Words) -> Result<Nickname, GameError> {
    text.parse()
        .map_err(|error| GameError::Refused(words.bad_nickname(error)))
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
        let host = open(store, request.settings, fresh_seed()?, now());
        Ok(Self {
            host: host.map_err(|error| GameError::from_host(error, words))?,
            words,
            symbols: request.symbols,
        })
    }

    pub fn rules(&self) -> &Rules {
        self.host.tournament().rules()
    }

    pub fn shape(&self) -> Shape {
        self.rules().shape()
    }

    pub fn symbols(&self) -> Symbols {
        self.symbols.fitted_to(self.shape())
    }

    pub fn switch_symbols(&mut self) {
        self.symbols = self.symbols.next(self.shape());
    }

    pub fn admit(&mut self, nickname: &Nickname) -> Result<Admission, GameError> {
        let admission = self.host.admit(nickname);
        admission.map_err(|error| GameError::from_host(error, self.words))
    }

    pub fn deal(&mut self, nickname: &Nickname) -> Result<Admission, GameError> {
        let turn = self.host.deal(nickname, fresh_seed()?, now());
        turn.map_err(|error| GameError::from_host(error, self.words))
    }

    pub fn enter(
        &mut self,
        turn: &Admission,
        entry: Entry,
    ) -> Result<Result<(), Wrong>, GameError> {
        let verdict = self.host.enter(turn, entry, now());
        verdict.map_err(|error| GameError::from_host(error, self.words))
    }

    pub fn time(&self, turn: &Admission) -> Duration {
        self.host.time(turn, now())
    }

    pub fn heading(&self) -> String {
        let settings = self.host.tournament().settings;
        self.words.tournament_heading(self.host.number(), settings)
    }

    pub fn verdict(&self, entry: Entry, verdict: Result<(), Wrong>) -> String {
        let symbol = |digit| self.symbols().glyph(digit).to_string();
        let settings = self.host.tournament().settings;
        self.words.entry_verdict(entry, verdict, settings, symbol)
    }

    pub fn result(&self, turn: &Admission) -> String {
        self.words.turn_result(turn, self.time(turn))
    }

    pub fn ranking(&self) -> String {
        self.words.ranking(&self.host.tournament().ranking())
    }
}
