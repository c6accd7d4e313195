//! Starts the server, and speaks just enough HTTP to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

pub fn ninefold() -> Command {
    Command::new(env!("CARGO_BIN_EXE_ninefold"))
}

pub struct Server {
    pub process: Child,
    pub messages: BufReader<ChildStderr>,
    pub port: u16,
}

pub struct HttpResponse {
    pub status: u16,
    head: String,
    pub body: Vec<u8>,
}

impl Server {
    pub fn start() -> Self {
        Self::of(ninefold().arg("serve"))
    }

    /// A server with the 256 files of macOS, and on Linux with 300 MB of memory.
    #[cfg(unix)]
    pub fn capped() -> Self {
        let memory = if cfg!(target_os = "linux") {
            "-d 300000"
        } else {
            "-n 256"
        };
        let script = format!(r#"ulimit -n 256 && ulimit {memory} && exec "$0" serve "$@""#);
        Self::of(Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_ninefold")]))
    }

    #[cfg(not(unix))]
    pub fn capped() -> Self {
        Self::start()
    }

    pub fn of(command: &mut Command) -> Self {
        let mut process = command
            .args(["--port", "0"])
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let messages = BufReader::new(process.stderr.take().unwrap());
        let mut server = Self {
            process,
            messages,
            port: 0,
        };
        let line = server.message_with("The game is at");
        let (_, port) = line
            .split_once("http://127.0.0.1:")
            .expect("loopback is the default");
        server.port = port.trim_end_matches('/').parse().unwrap();
        server
    }

    /// Waits for a line of standard error that holds this text.
    pub fn message_with(&mut self, text: &str) -> String {
        let mut lines = self.messages.by_ref().lines().map(Result::unwrap);
        lines
            .find(|line| line.contains(text))
            .unwrap_or_else(|| panic!("no message holds {text:?}"))
    }

    /// Each of the `headers` ends in CR LF.
    pub fn send(&self, method: &str, path: &str, headers: &str, body: &[u8]) -> HttpResponse {
        self.send_as("HTTP/1.1", method, path, headers, body)
    }

    /// A reply in HTTP/1.0 never comes in chunks, so its body is as it was compressed.
    pub fn get_accepting(&self, path: &str, encodings: &str) -> HttpResponse {
        let header = format!("Accept-Encoding: {encodings}\r\n");
        self.send_as("HTTP/1.0", "GET", path, &header, b"")
    }

    fn send_as(
        &self,
        version: &str,
        method: &str,
        path: &str,
        headers: &str,
        body: &[u8],
    ) -> HttpResponse {
        let head = format!(
            "{method} {path} {version}\r\nHost: localhost\r\nConnection: close\r\n{headers}\r\n"
        );
        HttpResponse::read(self.connect(&[head.as_bytes(), body].concat()))
    }

    /// A connection on which these bytes have been sent.
    pub fn connect(&self, bytes: &[u8]) -> TcpStream {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(180)))
            .unwrap();
        // A server that refuses a request may close the connection before all of it is sent.
        let _ = stream.write_all(bytes);
        stream
    }

    /// Sends a request that announces `length` bytes, and leaves its reply unread.
    pub fn begin_post(&self, route: &str, length: usize, body: &[u8]) -> TcpStream {
        let head = format!(
            "POST /api/v1/{route} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\
             Content-Length: {length}\r\n\r\n"
        );
        self.connect(&[head.as_bytes(), body].concat())
    }

    pub fn get(&self, path: &str) -> HttpResponse {
        self.send("GET", path, "", b"")
    }

    pub fn post_bytes(&self, route: &str, body: &[u8]) -> HttpResponse {
        HttpResponse::read(self.begin_post(route, body.len(), body))
    }

    pub fn post(&self, route: &str, request: &Value) -> HttpResponse {
        self.post_bytes(route, request.to_string().as_bytes())
    }

    /// The answer to a request that must succeed.
    pub fn ask(&self, route: &str, request: &Value) -> Value {
        let response = self.post(route, request);
        assert_eq!(
            response.status,
            200,
            "{route} {request}: {}",
            response.json()
        );
        response.json()
    }

    /// Loads the page, takes a hint and makes its move, as a player would.
    pub fn play(&self) {
        assert_eq!(self.get("/").status, 200);
        let game = self.ask("game/welcome", &json!({"seed": 1, "now": 0}));
        let hint = self.ask("game/hint", &json!({"save": game["save"]}));
        let actions = json!([{"action": hint["action"], "at": 1}]);
        let played = self.ask(
            "game/play",
            &json!({"save": game["save"], "actions": actions, "now": 1}),
        );
        assert_eq!(played["view"]["can_undo"], true);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl HttpResponse {
    /// Reads to the end of the connection.
    pub fn read(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        // A server that refuses a request unread may reset the connection after its reply.
        let outcome = stream.read_to_end(&mut bytes);
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n");
        let end = end.unwrap_or_else(|| panic!("no reply: {outcome:?}"));
        let head = String::from_utf8(bytes[..end].to_vec()).unwrap();
        Self {
            status: head[9..12].parse().unwrap(),
            head,
            body: bytes.split_off(end + 4),
        }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.head
            .lines()
            .find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn json(&self) -> Value {
        assert_eq!(self.header("content-type"), Some("application/json"));
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    pub fn assert_refusal(&self, status: u16, code: &str, cause: &str) {
        let failure = self.json();
        assert_eq!(
            (self.status, failure["code"].as_str()),
            (status, Some(code)),
            "{failure}"
        );
        assert!(
            failure["error"].as_str().unwrap().contains(cause),
            "{failure}"
        );
    }
}
