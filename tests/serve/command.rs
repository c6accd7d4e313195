//! Starting and stopping.

use std::net::TcpListener;

use serde_json::json;

use crate::client::{Server, ninefold};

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

#[test]
fn the_page_learns_the_address_that_is_printed_for_others() {
    let private = Server::start();
    assert_eq!(private.get("/addresses.json").json(), json!([]));

    let mut public = Server::of(ninefold().args(["serve", "--host", "0.0.0.0"]));
    let line = public.message_with("thers can");
    let addresses = public.get("/addresses.json").json();
    match addresses[0].as_str() {
        Some(address) => {
            assert_eq!(line, format!("Others can play at {address}"));
            assert!(address.ends_with(&format!(":{}/", public.port)));
            assert!(!address.contains("//127.") && !address.contains("0.0.0.0"));
        }
        None => assert!(line.contains("on no network"), "{line}"),
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_the_server_cleanly() {
    let mut server = Server::start();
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
    let mut server = Server::of(
        ninefold()
            .args(["serve", "--open"])
            .env("PATH", empty.path()),
    );
    server.message_with("cannot start a browser");
    assert_eq!(server.get("/").status, 200);
}
