use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::{any, get};
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{NotForContentType, Predicate, SizeAbove};

use crate::origins::{self, Origin};
use crate::tournament::{self, HostedTournament};
use crate::{api, connections, files};

/// Replies are compressed on these threads. With two, a long reply does not hold up the others.
const ASYNC_THREADS: usize = 2;

/// Below this many bytes, the headers of compression cost what it saves.
const MIN_COMPRESSED_BYTES: u16 = 256;

/// Serves the page and the JSON API on a socket that is already bound, until Ctrl-C.
///
/// The pages of `origins` may call the API. Without a `tournament` it keeps nothing. `on_ready` is
/// called once both requests and Ctrl-C are heard.
pub fn serve(
    listener: TcpListener,
    origins: &[Origin],
    tournament: Option<HostedTournament>,
    on_ready: impl FnOnce(),
) -> io::Result<()> {
    let capacity = connections::capacity()?;
    let routes = routes(listener.local_addr()?, capacity, origins, tournament);
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(ASYNC_THREADS)
        .enable_all()
        .build()?;
    let outcome = runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        tokio::spawn(connections::accept(listener, capacity, routes));
        // The signal's handler is installed when its future is first polled, so that comes first.
        let (interrupt, ()) = tokio::join!(biased; tokio::signal::ctrl_c(), async { on_ready() });
        interrupt
    });
    // No work is awaited: a tournament is stored before it answers, and the page keeps a move until then.
    runtime.shutdown_background();
    outcome
}

fn routes(
    listening: SocketAddr,
    connections: usize,
    origins: &[Origin],
    hosted: Option<HostedTournament>,
) -> Router {
    // Browsers offer nothing better than gzip over plain HTTP. The font is compressed already.
    let is_worth_compressing =
        SizeAbove::new(MIN_COMPRESSED_BYTES).and(NotForContentType::const_new("font/"));
    let mut api = Router::new()
        .route(
            "/api/v1/openapi.json",
            get(files::send_openapi).fallback(async || api::wrong_method("GET")),
        )
        .route("/api/{*route}", any(api::answer));
    if !origins.is_empty() {
        api = api.route_layer(origins::allow(origins));
    }
    if let Some(hosted) = hosted {
        api = api.merge(tournament::routes(hosted));
    }
    let addresses = get(async move |headers| files::send_addresses(listening, &headers));
    api.route("/addresses.json", addresses)
        .fallback(get(files::send_page_file))
        .layer(map_response(forbid_sniffing))
        .layer(CompressionLayer::new().compress_when(is_worth_compressing))
        .with_state(Arc::new(api::ApiState::new(connections)))
}

async fn forbid_sniffing(mut response: Response) -> Response {
    response.headers_mut().insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    response
}
