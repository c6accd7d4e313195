//! Hosts the current tournament: its two pages, and the routes under `/api/v1/tournament/`.

mod guard;
mod host_access;
mod writer;

use std::io;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::{Extension, Request, State};
use axum::http::{HeaderMap, Method};
use axum::response::Response;
use axum::routing::{any, get};
use ninefold_game::tournament::Token;
use ninefold_protocol::Reply;
use ninefold_protocol::tournament::{Caller, HOST_PREFIX, TournamentRoute, next_tournament};
use ninefold_store::{Host, StoreError, steady_clock};
use ninefold_words::Words;
use tokio::task::spawn_blocking;

use self::host_access::HostAccess;
use self::writer::{Writer, lock};
use crate::api::{self, internal_failure};
use crate::connections::Client;
use crate::memory::MemoryPool;
use crate::{files, page};

/// The path of the players' page.
pub const PLAYER_PAGE: &str = "join";

const HOST_PAGE: &str = "host";
const ROUTES: &str = "/api/v1/tournament/";

/// The largest request. Most of one is the names of the symbols.
const MAX_BODY: usize = 8 << 10;

/// A tournament that a server hosts.
pub struct HostedTournament {
    host: Arc<Mutex<Host>>,
    writer: Writer,
    access: Mutex<HostAccess>,
    tell_host: Box<dyn Fn(&str) + Send + Sync>,
    words: Words,
}

impl HostedTournament {
    /// `tell_host` shows a [`host_link`](Self::host_link) where only the host sees it. The `words` are for
    /// faults of the stored data.
    pub fn new(
        mut host: Host,
        words: Words,
        tell_host: impl Fn(&str) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let access = HostAccess::load(host.store()).map_err(io::Error::other)?;
        let host = Arc::new(Mutex::new(host));
        Ok(Self {
            writer: Writer::start(Arc::clone(&host), words)?,
            host,
            access: Mutex::new(access),
            tell_host: Box::new(tell_host),
            words,
        })
    }

    /// The end of an address that opens the host's screen, once.
    pub fn host_link(&self) -> io::Result<String> {
        Ok(format!("{HOST_PAGE}#{}", lock(&self.access).key()?))
    }

    /// The routes that need more than the current tournament: the host's link, or the store. They may block.
    fn answer_server_route(&self, name: &str, caller: Caller, body: &str) -> Result<(), Reply> {
        let failure = |error| store_failure(&error, self.words);
        match name {
            "unlock" => {
                let key = serde_json::from_str::<serde_json::Value>(body).ok();
                let key: Option<Token> = key.and_then(|body| body["key"].as_str()?.parse().ok());
                let mut host = lock(&self.host);
                let is_host = lock(&self.access).unlock(key, caller.device, host.store());
                is_host.map_err(failure)?.then_some(()).ok_or_else(not_host)
            }
            // While a link is unused no other is made, so nobody can flood the host's terminal.
            "link" if lock(&self.access).has_key() => Ok(()),
            "link" => {
                (self.tell_host)(&self.host_link().map_err(|_| internal_failure())?);
                Ok(())
            }
            "host/start" => {
                let next = next_tournament(body, caller.seed)?;
                let mut host = lock(&self.host);
                if next.number - 1 == host.store().latest_tournament().map_err(failure)? {
                    host.store()
                        .start_tournament(&next, steady_clock())
                        .map_err(failure)?;
                }
                Ok(())
            }
            _ => Err(Reply::no_route(name)),
        }
    }
}

/// These send no CORS headers, whatever `--allow-origin` says.
pub fn routes<S>(hosted: HostedTournament) -> Router<S> {
    let document = |path: &'static str| {
        get(async move |headers: HeaderMap| files::send_document(page::file(path), &headers))
    };
    let game = get(async |headers: HeaderMap| {
        files::send_document(page::game_with_invitation(), &headers)
    });
    Router::new()
        .route("/", game)
        .route(&format!("/{PLAYER_PAGE}"), document("tournament/join.html"))
        .route(&format!("/{HOST_PAGE}"), document("tournament/host.html"))
        .route(&format!("{ROUTES}{{*route}}"), any(respond))
        .with_state(Arc::new(hosted))
}

async fn respond(
    State(hosted): State<Arc<HostedTournament>>,
    Extension(client): Extension<Client>,
    request: Request,
) -> Response {
    if request.method() != Method::POST {
        return api::wrong_method("POST");
    }
    let (Ok(reply) | Err(reply)) = answer(hosted, &client, request).await;
    api::send_reply(reply)
}

async fn answer(
    hosted: Arc<HostedTournament>,
    client: &Client,
    request: Request,
) -> Result<Reply, Reply> {
    let (head, body) = request.into_parts();
    let name = head.uri.path().trim_start_matches(ROUTES).to_owned();
    let device = guard::device_of(&head.headers)?;
    // A body this small takes nothing from a pool.
    let body = api::receive(body, MAX_BODY, &MemoryPool::new(0)).await?;
    let body = String::from_utf8(body.as_ref().to_vec())
        .map_err(|error| Reply::refusal(400, "bad-request", error))?;
    if name.starts_with(HOST_PREFIX) && !lock(&hosted.access).is_host(device) {
        return Err(not_host());
    }
    let caller = Caller {
        device,
        // The wait for the disk is not the player's time.
        now: steady_clock(),
        seed: getrandom::u64().map_err(|_| internal_failure())?,
    };
    if let Some(route) = TournamentRoute::named(&name) {
        return Ok(client
            .keep_waiting(hosted.writer.answer(route, caller, body))
            .await);
    }
    let work = spawn_blocking(move || hosted.answer_server_route(&name, caller, &body));
    client
        .keep_waiting(work)
        .await
        .map_err(|_| internal_failure())??;
    Ok(Reply {
        status: 200,
        body: "{}".to_owned(),
    })
}

fn not_host() -> Reply {
    Reply::refusal(403, "not-host", "only the host may do this")
}

fn store_failure(error: &StoreError, words: Words) -> Reply {
    Reply::refusal(503, "not-stored", error.message(words))
}
