use std::fmt::Display;

use ninefold_core::GaveUp;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::limits::MAX_BODY;

/// The answer to a request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The HTTP status: 200, or a 4xx.
    pub status: u16,
    /// JSON. A failure is `{"code": "bad-link", "error": "the cause, in English"}`.
    pub body: String,
}

/// Why a request has no answer.
#[derive(Debug, Serialize)]
pub(crate) struct Failure {
    #[serde(skip)]
    status: u16,
    code: &'static str,
    error: String,
}

impl Failure {
    /// A request that is understood, but whose content cannot be used.
    pub fn new(code: &'static str, cause: impl Display) -> Self {
        Self {
            status: 422,
            code,
            error: cause.to_string(),
        }
    }

    pub fn with_status(self, status: u16) -> Self {
        Self { status, ..self }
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

impl From<GaveUp> for Failure {
    fn from(_: GaveUp) -> Self {
        Self::new(
            "gave-up",
            "the search ran out of the work that one request may do",
        )
    }
}

impl From<Failure> for Reply {
    fn from(failure: Failure) -> Self {
        Self::json(failure.status, &failure)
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
        Failure::new(code, cause).with_status(status).into()
    }

    /// Reads a request, runs its endpoint and writes the outcome.
    pub(crate) fn of<Request: DeserializeOwned, Answer: Serialize>(
        body: &str,
        endpoint: fn(Request) -> Result<Answer, Failure>,
    ) -> Self {
        if body.len() > MAX_BODY {
            return Self::too_large(MAX_BODY);
        }
        let request = serde_json::from_str(body)
            .map_err(|error| Failure::new("bad-request", error).with_status(400));
        request
            .and_then(endpoint)
            .map_or_else(Self::from, |answer| Self::json(200, &answer))
    }

    fn json(status: u16, value: &impl Serialize) -> Self {
        Self {
            status,
            body: serde_json::to_string(value).expect("replies hold only plain data"),
        }
    }
}
