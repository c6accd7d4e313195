use std::fmt::Display;
use std::io::{self, Write};

use ninefold_core::GaveUp;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::limits::MAX_REPLY;

/// The answer to a request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The HTTP status: 200, or that of a failure.
    pub status: u16,
    /// JSON. A failure is `{"code": "bad-link", "error": "the cause, in English"}`.
    pub body: String,
}

/// Why a request has no answer.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Failure"))]
pub(crate) struct RouteFailure {
    /// An id for programs, such as `bad-puzzle`.
    code: &'static str,
    /// The cause, in English.
    error: String,
}

impl RouteFailure {
    /// From a handler, it has status 422: the request was understood, but cannot be carried out.
    pub fn new(code: &'static str, cause: impl Display) -> Self {
        Self {
            code,
            error: cause.to_string(),
        }
    }

    pub fn gave_up() -> Self {
        Self::new(
            "gave-up",
            "the search ran out of the work that one request may do",
        )
    }

    /// The same failure, with the part of the request that caused it.
    pub fn at(self, place: impl Display) -> Self {
        Self::new(self.code, format_args!("{place}: {}", self.error))
    }

    /// Refuses more than `limit` of something.
    pub fn check_count(count: usize, limit: usize, things: &str) -> Result<(), Self> {
        if count <= limit {
            return Ok(());
        }
        Err(Self::new(
            "too-many",
            format_args!("a request takes at most {limit} {things}, not {count}"),
        ))
    }
}

impl From<GaveUp> for RouteFailure {
    fn from(_: GaveUp) -> Self {
        Self::gave_up()
    }
}

impl From<RouteFailure> for Reply {
    fn from(failure: RouteFailure) -> Self {
        Self::json(422, &failure)
    }
}

impl Reply {
    /// The reply to a route that does not exist.
    pub fn no_route(route: &str) -> Self {
        Self::refusal(404, "no-route", format_args!("there is no route {route:?}"))
    }

    /// The reply to a request of more than `limit` bytes.
    pub fn too_large(limit: usize) -> Self {
        Self::refusal(
            413,
            "too-large",
            format_args!("a request holds at most {limit} bytes"),
        )
    }

    /// A failure, with a code for programs and a cause for people.
    pub fn refusal(status: u16, code: &'static str, cause: impl Display) -> Self {
        Self::json(status, &RouteFailure::new(code, cause))
    }

    /// Reads a request, runs its handler and writes the outcome.
    pub(crate) fn of<Request: DeserializeOwned, Answer: Serialize>(
        body: &str,
        handler: impl FnOnce(Request) -> Result<Answer, RouteFailure>,
    ) -> Self {
        match serde_json::from_str(body).map(handler) {
            Ok(Ok(answer)) => Self::json(200, &answer),
            Ok(Err(failure)) => failure.into(),
            Err(error) => Self::refusal(400, "bad-request", error),
        }
    }

    fn json(status: u16, value: &impl Serialize) -> Self {
        let mut body = ReplyBody(Vec::new());
        if serde_json::to_writer(&mut body, value).is_err() {
            let cause = format_args!("a reply holds at most {MAX_REPLY} bytes");
            return Self::refusal(422, "too-long", cause);
        }
        let body = String::from_utf8(body.0).expect("JSON is UTF-8");
        Self { status, body }
    }
}

/// Fails as soon as a reply is too long. Printed pages are drawn only as they are written, so that
/// also ends the work.
struct ReplyBody(Vec<u8>);

impl Write for ReplyBody {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_REPLY {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.0.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
