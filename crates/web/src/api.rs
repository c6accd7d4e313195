//! Carries requests under `/api/` to their routes, within the limits of docs/manual/hosting.md.

use std::sync::Arc;
use std::thread::available_parallelism;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Extension, Request, State};
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use ninefold_protocol::{Reply, Route, RouteKind};
use tokio::time::timeout;

use crate::connections::Client;
use crate::memory::{HeldBody, MemoryPool, NoRoom};
use crate::queue::{Busy, Queue};

/// How long a body may take to arrive.
const UPLOAD_TIME: Duration = Duration::from_secs(10);

/// How long a program's request may wait for a worker.
const TOOL_WAIT: Duration = Duration::from_secs(10);

/// The same for a player, who would rather wait than start again.
const PLAYER_WAIT: Duration = Duration::from_secs(60);

/// What requests share: one queue for each kind of route, and the memory for large bodies.
pub struct ApiState {
    moves: Queue,
    game: Queue,
    bulk: Queue,
    tools: Queue,
    requests: MemoryPool,
    replies: MemoryPool,
}

impl ApiState {
    /// Programs get half of the cores, which leaves the rest to players. A player's request always
    /// has a place to wait.
    pub fn new(connections: usize) -> Self {
        let cores = available_parallelism().map_or(2, usize::from).clamp(2, 64);
        // Each may hold a large reply, so their number does not grow with a large machine.
        let player_workers = cores.min(4);
        Self {
            moves: Queue::new(player_workers, connections, PLAYER_WAIT),
            game: Queue::new(player_workers, connections, PLAYER_WAIT),
            bulk: Queue::new(1, 64, PLAYER_WAIT),
            tools: Queue::new(cores / 2, 32, TOOL_WAIT),
            requests: MemoryPool::new(32 << 20),
            replies: MemoryPool::new(48 << 20),
        }
    }

    fn queue(&self, kind: RouteKind) -> &Queue {
        match kind {
            RouteKind::Move => &self.moves,
            RouteKind::Game => &self.game,
            RouteKind::Bulk => &self.bulk,
            RouteKind::Tool => &self.tools,
        }
    }
}

pub async fn answer(
    State(state): State<Arc<ApiState>>,
    Extension(client): Extension<Client>,
    request: Request,
) -> Response {
    let (head, body) = request.into_parts();
    let path = head.uri.path();
    let name = path.strip_prefix("/api/v1/").unwrap_or(path);
    let Some(route) = Route::named(name) else {
        return send_reply(Reply::no_route(name));
    };
    if head.method != Method::POST {
        return wrong_method("POST");
    }
    // Only a whole request joins a queue, so a stalled upload holds up nobody.
    let body = match receive(body, route.kind.max_body(), &state.requests).await {
        Ok(body) => body,
        Err(refusal) => return send_reply(refusal),
    };
    let replies = state.replies.clone();
    let work = move || {
        let reply = match str::from_utf8(body.as_ref()) {
            Ok(text) => route.answer(text),
            Err(error) => Reply::refusal(400, "bad-request", error),
        };
        (reply.status, replies.hold(reply.body.into_bytes()))
    };
    match client.keep_waiting(state.queue(route.kind).run(work)).await {
        // The pool gets the bytes back when the last of them has been sent.
        Ok(Ok((status, Ok(body)))) => respond(status, Bytes::from_owner(body)),
        Ok(Ok((_, Err(NoRoom)))) | Err(Busy) => send_reply(busy()),
        Ok(Err(_panic)) => send_reply(internal_failure()),
    }
}

pub async fn receive(body: Body, limit: usize, pool: &MemoryPool) -> Result<HeldBody, Reply> {
    if body.size_hint().lower() > limit as u64 {
        return Err(Reply::too_large(limit));
    }
    let mut frames = Limited::new(body, limit);
    let collect = async {
        let mut held = pool.hold(Vec::new()).map_err(|NoRoom| busy())?;
        while let Some(frame) = frames.frame().await {
            let frame = frame.map_err(|error| match error.downcast::<LengthLimitError>() {
                Ok(_) => Reply::too_large(limit),
                Err(error) => Reply::refusal(400, "bad-request", error),
            })?;
            let bytes = frame.into_data().unwrap_or_default();
            held.extend(&bytes).map_err(|NoRoom| busy())?;
        }
        Ok(held)
    };
    timeout(UPLOAD_TIME, collect).await.unwrap_or_else(|_| {
        let cause = format_args!("the body took over {UPLOAD_TIME:?}");
        Err(Reply::refusal(408, "too-slow", cause))
    })
}

/// The response to a request that does not have this method.
pub fn wrong_method(method: &'static str) -> Response {
    let refusal = Reply::refusal(405, "bad-method", format_args!("this route takes {method}"));
    ([(header::ALLOW, method)], send_reply(refusal)).into_response()
}

pub fn internal_failure() -> Reply {
    Reply::refusal(500, "internal", "ninefold failed on this request")
}

pub fn busy() -> Reply {
    let cause = "too many requests are waiting; try again shortly";
    Reply::refusal(429, "busy", cause)
}

pub fn send_reply(reply: Reply) -> Response {
    respond(reply.status, reply.body.into())
}

fn respond(status: u16, body: Bytes) -> Response {
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let retry = (status == StatusCode::TOO_MANY_REQUESTS).then_some([(header::RETRY_AFTER, "1")]);
    let media_type = [(header::CONTENT_TYPE, "application/json")];
    (status, media_type, retry, body).into_response()
}
