//! The routes of a tournament in browsers. They act on a [`Tournament`] that the server keeps.
//!
//! Unlike the game's routes, they never take the time from the page and never send it a solution.
//! A request may also hold `locale`, and `tournament`: the number of the one that it is meant for.
//! A failure's `error` is a sentence for the player.

mod host;
mod player;
mod ranking;
mod start;

use ninefold_game::Timestamp;
use ninefold_game::tournament::{Nickname, NoPlace, Token, Tournament};
use ninefold_words::Words;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::start::next_tournament;
use crate::game::locale::Locale;
use crate::reply::{Reply, RouteFailure};
#[cfg(feature = "schema")]
use crate::schema::{self, RouteDescription};

/// Lists routes as `"name" => handler`, each under a summary of one line. A handler is a
/// `fn(&mut Call, Request) -> Result<Answer, RouteFailure>`.
macro_rules! routes {
    ($(#[doc = $summary:literal] $name:literal => $handler:path;)+) => {
        &[$(TournamentRoute {
            name: $name,
            handler: |call, body| call.reply(body, $handler),
            #[cfg(feature = "schema")]
            description: RouteDescription {
                summary: $summary.trim_ascii(),
                example: "",
                request: |generator| schema::of_request(generator, without_call($handler)),
                answer: |generator| schema::of_answer(generator, without_call($handler)),
            },
        }),+]
    };
}

/// The server lets only the host call a route whose name starts with this.
pub const HOST_PREFIX: &str = "host/";

/// Every route that acts on the current tournament.
pub const ROUTES: &[TournamentRoute] = routes! {
    /// What a player's screen shows
    "view" => player::view;
    /// Whose nickname some text is, or may be
    "identify" => player::identify;
    /// Take a place under a new nickname
    "join" => player::join;
    /// Ask the host for a player's place, or stop asking
    "claim" => player::claim;
    /// Get a board and start its clock
    "deal" => player::deal;
    /// Make an entry
    "enter" => player::enter;
    /// What the host's screen shows
    "host/view" => host::view;
    /// Change the roster, or what the tournament allows
    "host/change" => host::change;
    /// The ranking as CSV
    "host/results" => host::results;
    /// The QR code of an address
    "host/code" => host::code;
};

/// One row of the table.
#[derive(Debug)]
pub struct TournamentRoute {
    /// The part of the address after `/api/v1/tournament/`.
    pub name: &'static str,
    handler: fn(&mut Call, &str) -> Reply,
    /// What `cargo xtask describe` needs to know of it.
    #[cfg(feature = "schema")]
    pub description: RouteDescription,
}

/// What the server knows of a request besides its body.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    /// The browser that sent it.
    pub device: Token,
    /// When it arrived.
    pub now: Timestamp,
    /// Randomness that the browser does not know.
    pub seed: u64,
}

#[derive(serde::Deserialize)]
struct Envelope {
    #[serde(default)]
    locale: Locale,
    tournament: Option<u32>,
}

struct Call<'a> {
    tournament: &'a mut Tournament,
    caller: Caller,
    locale: Locale,
}

type Handler<Request, Answer> = fn(&mut Call, Request) -> Result<Answer, RouteFailure>;

impl TournamentRoute {
    /// The route with this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        ROUTES.iter().find(|route| route.name == name)
    }

    /// Answers a request, given as JSON. Sending it again changes nothing more, so a page may repeat it.
    pub fn answer(&self, tournament: &mut Tournament, caller: Caller, body: &str) -> Reply {
        let envelope: Envelope = match serde_json::from_str(body) {
            Ok(envelope) => envelope,
            Err(error) => return Reply::refusal(400, "bad-request", error),
        };
        let locale = envelope.locale;
        if envelope
            .tournament
            .is_some_and(|meant| meant != tournament.number)
        {
            return Reply::refusal(422, "replaced", locale.words().get("tournament-ended"));
        }
        (self.handler)(
            &mut Call {
                tournament,
                caller,
                locale,
            },
            body,
        )
    }
}

impl Call<'_> {
    fn reply<Request: DeserializeOwned, Answer: Serialize>(
        &mut self,
        body: &str,
        handler: Handler<Request, Answer>,
    ) -> Reply {
        Reply::of(body, |request| handler(self, request))
    }

    fn words(&self) -> Words {
        self.locale.words()
    }

    fn heading(&self) -> String {
        self.words()
            .tournament_heading(self.tournament.number, self.tournament.settings)
    }

    fn nickname(&self, text: &str) -> Result<Nickname, RouteFailure> {
        let refusal = |error| RouteFailure::new("bad-nickname", self.words().bad_nickname(error));
        text.parse().map_err(refusal)
    }

    fn refusal(&self, reason: NoPlace) -> RouteFailure {
        let code = match reason {
            NoPlace::Full(_) => "full",
            NoPlace::AllPlayed(..) => "all-played",
            NoPlace::Closed => "closed",
            NoPlace::Ended => "ended",
            NoPlace::Taken(_) => "taken",
            NoPlace::Unknown(_) | NoPlace::Gone => "gone",
        };
        RouteFailure::new(code, self.words().no_place(&reason))
    }
}

/// A function with a handler's request and answer, which is only there to name those types.
#[cfg(feature = "schema")]
fn without_call<Request, Answer>(
    _handler: Handler<Request, Answer>,
) -> fn(Request) -> Result<Answer, RouteFailure> {
    |_| Err(RouteFailure::gave_up())
}
