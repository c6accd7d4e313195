//! Connections that are held and not used keep nobody out.

use std::io::Read;
use std::net::TcpStream;

use crate::client::{HttpResponse, Server};

const KEEP_ALIVE: &[u8] = b"GET /icon.svg HTTP/1.1\r\nHost: localhost\r\n\r\n";

/// Whether the server still holds a connection on which it has nothing more to say.
fn is_open(mut stream: &TcpStream) -> bool {
    stream.set_nonblocking(true).unwrap();
    let outcome = stream.read_to_end(&mut Vec::new());
    outcome.is_err_and(|error| error.kind() == std::io::ErrorKind::WouldBlock)
}

#[test]
fn sixty_tabs_of_six_connections_share_256_files() {
    let server = Server::capped();
    let open = |_| {
        let mut stream = server.connect(KEEP_ALIVE);
        let mut start = [0; 12];
        stream.read_exact(&mut start).unwrap();
        assert_eq!(&start, b"HTTP/1.1 200");
        stream
    };
    let held = Vec::from_iter((0..60 * 6).map(open));
    server.play();
    assert!(held.iter().filter(|stream| is_open(stream)).count() < 256);
}

#[test]
fn stalled_uploads_hold_up_no_move() {
    let server = Server::capped();
    // Together they are more than the memory that large bodies share.
    let large = |_| server.begin_post("game/play", 1 << 20, &vec![b' '; (1 << 20) - 1]);
    let _large = Vec::from_iter((0..40).map(large));
    let small = Vec::from_iter((0..70).map(|_| server.begin_post("game/play", 500, b"{")));
    server.play();
    assert!(
        is_open(&small[69]),
        "the player waited for the uploads to end"
    );
}

#[test]
fn a_silent_client_is_sent_away() {
    let server = Server::start();
    let silent = [&b""[..], b"GET / HT", KEEP_ALIVE].map(|bytes| server.connect(bytes));
    let upload = server.begin_post("solve", 500, b"{");
    HttpResponse::read(upload).assert_refusal(408, "too-slow", "10s");
    for mut stream in silent {
        stream.read_to_end(&mut Vec::new()).expect("it is closed");
    }
}
