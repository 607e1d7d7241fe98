//! The server's guards and limits, through a real socket on loopback.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};
use store::Store;
use tempfile::TempDir;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

struct Running {
    host: String,
    folder: TempDir,
}

struct Client(WebSocket<TcpStream>);

fn start() -> Running {
    let (server, folder) = (web::Server::bind(0).unwrap(), TempDir::new().unwrap());
    let host = server.address().replace("http://", "").replace('/', "");
    let store = Store::in_folder(folder.path());
    std::thread::spawn(move || server.run(store, None));
    Running { host, folder }
}

impl Running {
    fn get(&self, path: &str, host: &str) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn connect_from(&self, origin: Option<&str>) -> Option<Client> {
        let mut request = format!("ws://{}/socket", self.host).into_client_request().unwrap();
        request.headers_mut().extend(
            origin.map(|origin| (tungstenite::http::header::ORIGIN, origin.parse().unwrap())),
        );
        let stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(30))).unwrap();
        let connected = tungstenite::client(request, stream);
        connected.ok().map(|(socket, _)| Client(socket))
    }

    fn connect(&self) -> Client {
        self.connect_from(Some(&format!("http://{}", self.host))).unwrap()
    }
}

impl Client {
    /// `None` when the server hangs up instead.
    fn exchange(&mut self, message: Message) -> Option<Value> {
        self.0.send(message).ok()?;
        self.next()
    }

    fn next(&mut self) -> Option<Value> {
        serde_json::from_str(self.0.read().ok()?.to_text().ok()?).ok()
    }

    fn ask(&mut self, request: Value) -> Value {
        self.exchange(Message::text(request.to_string())).unwrap()
    }

    fn upload(&mut self, name: &str, content: &str, bytes: &[u8]) -> Option<Value> {
        let header = json!({"name": name, "content": content}).to_string();
        self.exchange(Message::binary([header.as_bytes(), b"\n", bytes].concat()))
    }
}

#[test]
fn the_page_comes_with_its_policy() {
    let server = start();
    let response = server.get("/", &server.host);
    assert!(response.starts_with("HTTP/1.1 200") && response.contains("<title>Hedgerow</title>"));
    assert!(response.contains("content-security-policy: default-src 'self'"));
    assert!(server.get("/art/logo.svg", "localhost:80").contains("content-type: image/svg+xml"));
}

#[test]
fn another_host_name_is_refused() {
    let server = start();
    for host in ["example.test", "localhost.example.test:80", "127.0.0.1:80@example.test", ""] {
        assert!(server.get("/", host).starts_with("HTTP/1.1 403"), "{host}");
    }
}

#[test]
fn a_socket_opens_only_from_the_servers_own_page() {
    let server = start();
    for origin in [None, Some("null"), Some("http://example.test"), Some("http://127.0.0.1:1")] {
        assert!(server.connect_from(origin).is_none(), "{origin:?}");
    }
    assert_eq!(server.connect().ask(json!({"type": "home"}))["view"]["screen"], "home");
}

#[test]
fn no_name_from_a_page_reaches_the_disk() {
    let server = start();
    for path in ["/../browser/support.js", "/%2e%2e/browser/support.js", "/messages.d.ts"] {
        assert!(server.get(path, &server.host).starts_with("HTTP/1.1 404"), "{path}");
    }
    let board = server.folder.path().join("board.txt");
    std::fs::write(&board, "S-T").unwrap();
    let mut client = server.connect();
    assert_eq!(client.upload(board.to_str().unwrap(), "board", b"").unwrap()["accepted"], false);
    assert_eq!(client.ask(json!({"type": "newChase", "board": board}))["view"]["screen"], "home");
    assert_eq!(client.next().unwrap()["text"], "There is no such board.");
}

#[test]
fn sizes_are_capped() {
    const LIMIT: usize = 16 * 1024 * 1024;
    let server = start();
    let padded = |length: usize| Message::text(format!("{:length$}", r#"{"type": "home"}"#));
    assert!(server.connect().exchange(padded(4096)).is_some());
    assert!(server.connect().exchange(padded(4097)).is_none());

    let refused = server.connect().upload("big", "world", &vec![b' '; LIMIT + 1]).unwrap();
    assert_eq!(refused["findings"][0]["message"], "the file is larger than the limit of 16 MiB");
    assert!(server.connect().upload("bigger", "world", &vec![b' '; LIMIT + 5000]).is_none());

    let crowd = server.connect().upload(
        "crowd",
        "board",
        format!("{}\n", "S".repeat(1001)).repeat(12).as_bytes(),
    );
    assert!(crowd.unwrap()["findings"][0]["message"].as_str().unwrap().contains("at most 12000"));
}

#[test]
fn nonsense_gets_a_notice_and_the_socket_stays_open() {
    let mut client = start().connect();
    assert_eq!(client.ask(json!({"type": "dance"}))["type"], "notice");
    client.ask(json!({"type": "newRace", "setup": {"seats": []}}));
    assert_eq!(client.next().unwrap()["text"], "The race is for 2 to 6 players.");
    assert_eq!(client.ask(json!({"type": "seek", "to": 5}))["view"]["screen"], "home");
}

#[test]
fn a_choice_sent_twice_acts_once() {
    let server = start();
    let mut client = server.connect();
    let seats = json!([{"name": "", "kind": "human"}, {"name": "", "kind": "easy"}]);
    client.ask(json!({"type": "newRace", "setup": {"seats": seats}}));
    let moment = client.next().unwrap()["view"]["moment"].clone();
    let decline =
        json!({"type": "race", "request": {"type": "choose", "step": null, "moment": moment}});
    let (first, second) = (client.ask(decline.clone()), client.ask(decline));
    assert!(first["view"]["turns"][0]["text"].as_str().unwrap().ends_with("No sidestep."));
    assert_eq!(second["view"]["notice"], Value::Null);
}
