//! Starting and stopping.

use std::net::TcpListener;

use crate::client::ninefold;

#[test]
fn a_busy_port_is_named_with_the_way_out() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let output = ninefold()
        .args(["serve", "--port", &port])
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(
        message.contains(&format!("port {port} is in use")) && message.contains("--port"),
        "{message}"
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_the_server_cleanly() {
    let mut server = crate::client::Server::start();
    let id = server.process.id().to_string();
    assert!(
        std::process::Command::new("sh")
            .args(["-c", "kill -INT $0", &id])
            .status()
            .unwrap()
            .success()
    );
    server.message_with("Stopped.");
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_browser_the_server_says_so_and_goes_on() {
    let empty = tempfile::tempdir().unwrap();
    let mut server = crate::client::Server::of(
        ninefold()
            .args(["serve", "--open"])
            .env("PATH", empty.path()),
    );
    server.message_with("cannot start a browser");
    assert_eq!(server.get("/").status, 200);
}
