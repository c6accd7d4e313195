use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::{any, get};
use axum::serve::ListenerExt;

use crate::{api, files};

/// Serves the page and the JSON API on a socket that is already bound, until Ctrl-C.
///
/// `on_ready` is called once both requests and Ctrl-C are heard.
pub fn serve(listener: TcpListener, on_ready: impl FnOnce()) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let outcome = runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| {
            // Only an optimisation: a short reply leaves without waiting for more.
            let _ = stream.set_nodelay(true);
        });
        tokio::spawn(axum::serve(listener, routes()).into_future());
        let interrupt = tokio::spawn(tokio::signal::ctrl_c());
        // The signal's handler is installed when its task first runs.
        tokio::task::yield_now().await;
        on_ready();
        interrupt.await?
    });
    // The server keeps nothing, and the page keeps a move until it is answered, so no work is awaited.
    runtime.shutdown_background();
    outcome
}

fn routes() -> Router {
    Router::new()
        .route(
            "/api/v1/openapi.json",
            get(files::send_openapi).fallback(async || api::wrong_method("GET")),
        )
        .route("/api/{*route}", any(api::answer))
        .fallback(get(files::send_page_file))
        .layer(map_response(forbid_sniffing))
        .with_state(Arc::new(api::Queues::new()))
}

async fn forbid_sniffing(mut response: Response) -> Response {
    response.headers_mut().insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    response
}
