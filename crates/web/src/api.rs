//! Carries requests under `/api/` to their routes, within the limits of docs/manual/hosting.md.

use std::sync::Arc;
use std::thread::available_parallelism;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{Request, State};
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use ninefold_protocol::{Reply, Route, RouteKind};
use tokio::time::timeout;

use crate::queue::Queue;

/// How long a body may take to arrive.
const UPLOAD_TIME: Duration = Duration::from_secs(10);

/// One queue for each kind of route.
pub struct Queues {
    moves: Queue,
    game: Queue,
    bulk: Queue,
    tools: Queue,
}

impl Queues {
    /// Programs get half of the cores, which leaves the rest to players.
    pub fn new() -> Self {
        let cores = available_parallelism().map_or(2, usize::from).clamp(2, 64);
        Self {
            moves: Queue::new(cores, 64),
            game: Queue::new(cores, 32),
            bulk: Queue::new(1, 32),
            tools: Queue::new(cores / 2, 32),
        }
    }

    fn of(&self, kind: RouteKind) -> &Queue {
        match kind {
            RouteKind::Move => &self.moves,
            RouteKind::Game => &self.game,
            RouteKind::Bulk => &self.bulk,
            RouteKind::Tool => &self.tools,
        }
    }
}

pub async fn answer(State(queues): State<Arc<Queues>>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let path = head.uri.path();
    let name = path.strip_prefix("/api/v1/").unwrap_or(path);
    let Some(route) = Route::named(name) else {
        return send(Reply::no_route(name));
    };
    if head.method != Method::POST {
        return wrong_method("POST");
    }
    let Some(slot) = queues.of(route.kind).enter() else {
        return busy();
    };
    let body = match read(body, route.kind.max_body()).await {
        Ok(body) => body,
        Err(refusal) => return send(refusal),
    };
    match slot.run(move || route.answer(&body)).await {
        Some(Ok(reply)) => send(reply),
        Some(Err(_panic)) => send(Reply::refusal(
            500,
            "internal",
            "ninefold failed on this request",
        )),
        None => busy(),
    }
}

async fn read(body: Body, limit: usize) -> Result<String, Reply> {
    if body.size_hint().lower() > limit as u64 {
        return Err(Reply::too_large(limit));
    }
    match timeout(UPLOAD_TIME, Limited::new(body, limit).collect()).await {
        Ok(Ok(body)) => String::from_utf8(body.to_bytes().into())
            .map_err(|error| Reply::refusal(400, "bad-request", error)),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(Reply::too_large(limit)),
        Ok(Err(error)) => Err(Reply::refusal(400, "bad-request", error)),
        Err(_) => Err(Reply::refusal(
            408,
            "too-slow",
            format_args!("the body took over {UPLOAD_TIME:?}"),
        )),
    }
}

/// The response to a request that does not have this method.
pub fn wrong_method(method: &'static str) -> Response {
    let refusal = Reply::refusal(405, "bad-method", format_args!("this route takes {method}"));
    ([(header::ALLOW, method)], send(refusal)).into_response()
}

fn busy() -> Response {
    let refusal = Reply::refusal(
        429,
        "busy",
        "too many requests are waiting; try again shortly",
    );
    ([(header::RETRY_AFTER, "1")], send(refusal)).into_response()
}

fn send(reply: Reply) -> Response {
    let status = StatusCode::from_u16(reply.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let media_type = [(header::CONTENT_TYPE, "application/json")];
    (status, media_type, reply.body).into_response()
}
