//! Accepts connections, and closes those that a client holds without using them.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::sleep;
use tower_http::add_extension::AddExtension;

/// A browser's tab holds six.
const MAX_CONNECTIONS: u64 = 1024;

/// The open files that the process needs besides its connections.
const OTHER_FILES: u64 = 32;

/// How long a connection may wait for the head of its next request.
const HEAD_TIME: Duration = Duration::from_secs(10);

/// How long a client may neither send nor receive. A stalled upload gets its refusal before this.
const SILENCE: Duration = Duration::from_secs(15);

/// The same while every place is taken, so that others may be waiting to connect.
const SILENCE_WHEN_FULL: Duration = Duration::from_secs(1);

const WATCH_INTERVAL: Duration = Duration::from_millis(250);

/// The most that a connection buffers in each direction, and so the longest head.
const BUFFER_BYTES: usize = 32 << 10;

/// How many connections can be open at once. It raises the system's limit on open files if it may.
pub fn capacity() -> io::Result<usize> {
    let files = rlimit::increase_nofile_limit(MAX_CONNECTIONS + OTHER_FILES)?;
    Ok(files.saturating_sub(OTHER_FILES).clamp(1, MAX_CONNECTIONS) as usize)
}

/// Serves connections for ever. Each request carries its [`Client`] as an extension.
pub async fn accept(mut listener: TcpListener, capacity: usize, routes: Router) {
    let places = Arc::new(Semaphore::new(capacity));
    loop {
        let (stream, _) = Listener::accept(&mut listener).await;
        let place = Arc::clone(&places).acquire_owned().await;
        let (places, routes) = (Arc::clone(&places), routes.clone());
        tokio::spawn(async move {
            serve(stream, routes, &places).await;
            drop(place);
        });
    }
}

async fn serve(stream: TcpStream, routes: Router, places: &Semaphore) {
    // Only an optimisation: a short reply leaves without waiting for more.
    let _ = stream.set_nodelay(true);
    let client = Client::new();
    let service = TowerToHyperService::new(AddExtension::new(routes, client.clone()));
    let watched = WatchedStream {
        stream,
        client: client.clone(),
    };
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIME)
        .max_buf_size(BUFFER_BYTES)
        .serve_connection(TokioIo::new(watched), service);
    let allowed_silence = || match places.available_permits() {
        0 => SILENCE_WHEN_FULL,
        _ => SILENCE,
    };
    let stall = async {
        while client.silence() < allowed_silence() {
            sleep(WATCH_INTERVAL).await;
        }
    };
    // The connection is polled first, so bytes that have arrived count even if this task ran late.
    tokio::select! {
        biased;
        _ = connection => {}
        () = stall => {}
    }
}

/// The other end of a connection. It holds when bytes last moved, or `None` while the client is the
/// one that waits.
#[derive(Clone)]
pub struct Client(Arc<Mutex<Option<Instant>>>);

impl Client {
    fn new() -> Self {
        Self(Arc::new(Mutex::new(Some(Instant::now()))))
    }

    /// Awaits the server's own work, during which the client's silence does not count.
    pub async fn keep_waiting<T>(&self, work: impl Future<Output = T>) -> T {
        *self.last_active() = None;
        let outcome = work.await;
        *self.last_active() = Some(Instant::now());
        outcome
    }

    fn note_activity(&self) {
        if let Some(instant) = &mut *self.last_active() {
            *instant = Instant::now();
        }
    }

    fn silence(&self) -> Duration {
        self.last_active()
            .map_or(Duration::ZERO, |instant| instant.elapsed())
    }

    fn last_active(&self) -> MutexGuard<'_, Option<Instant>> {
        self.0.lock().expect("no holder of the lock panics")
    }
}

/// A stream that tells its [`Client`] whenever bytes move.
struct WatchedStream {
    stream: TcpStream,
    client: Client,
}

impl WatchedStream {
    fn noted<T>(&self, poll: Poll<T>) -> Poll<T> {
        if poll.is_ready() {
            self.client.note_activity();
        }
        poll
    }
}

impl AsyncRead for WatchedStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let poll = Pin::new(&mut self.stream).poll_read(context, buffer);
        self.noted(poll)
    }
}

impl AsyncWrite for WatchedStream {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let poll = Pin::new(&mut self.stream).poll_write_vectored(context, slices);
        self.noted(poll)
    }

    /// Otherwise hyper would copy a whole reply into a buffer that nothing counts.
    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
