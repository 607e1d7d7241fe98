//! A real server on loopback, and real clients of it.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};
use server::{Event, Server, Sharing};
use store::{Store, Token};
use tempfile::TempDir;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

pub(crate) struct Running {
    pub(crate) host: String,
    pub(crate) folder: TempDir,
    pub(crate) owner: Token,
    pub(crate) warnings: Receiver<String>,
}

pub(crate) struct Client(pub(crate) WebSocket<TcpStream>);

pub(crate) fn start() -> Running {
    run(TempDir::new().unwrap(), |_| Server::bind(0))
}

pub(crate) fn share(folder: TempDir, url: Option<&str>) -> Running {
    let url = url.map(|url| url.parse().unwrap());
    run(folder, |owner| Server::share(0, Sharing { listen: Ipv4Addr::LOCALHOST, url, owner }))
}

fn run(folder: TempDir, bind: impl FnOnce(Token) -> std::io::Result<Server>) -> Running {
    let store = Store::in_folder(folder.path());
    let owner = store.owner_token();
    let server = bind(owner).unwrap();
    let host = server.location().listening_on.to_string();
    let (sender, warnings) = channel();
    let report = move |event: Event| {
        if let Event::NotRestored(reason) = event {
            _ = sender.send(reason.to_string());
        }
    };
    let bots = session::OwnBots { squirrel: "dodger".parse().ok(), gardener: None };
    std::thread::spawn(move || server.run(store, bots, report));
    Running { host, folder, owner, warnings }
}

impl Running {
    pub(crate) fn get(&self, path: &str, host: &str) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    pub(crate) fn connect_with(
        &self,
        origin: Option<&str>,
        protocols: Option<&str>,
    ) -> Option<Client> {
        let mut request = format!("ws://{}/socket", self.host).into_client_request().unwrap();
        for (name, value) in [("origin", origin), ("sec-websocket-protocol", protocols)] {
            value.map(|value| request.headers_mut().insert(name, value.parse().unwrap()));
        }
        let stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        stream.set_nodelay(true).unwrap();
        let connected = tungstenite::client(request, stream);
        connected.ok().map(|(socket, _)| Client(socket))
    }

    pub(crate) fn connect_from(&self, origin: Option<&str>) -> Option<Client> {
        self.connect_with(origin, None)
    }

    pub(crate) fn connect(&self) -> Client {
        self.connect_from(Some(&format!("http://{}", self.host))).unwrap()
    }

    /// `tokens` are such as `guest.TOKEN`.
    pub(crate) fn connect_as(&self, tokens: &str) -> Option<Client> {
        let protocols = format!("owner, guest, {tokens}");
        self.connect_with(Some(&format!("http://{}", self.host)), Some(&protocols))
    }

    /// The same number is the same guest.
    pub(crate) fn guest(&self, number: usize) -> Client {
        self.connect_as(&format!("guest.{number:032x}")).unwrap()
    }

    pub(crate) fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder.path().join("hedgerow.sqlite")).unwrap()
    }
}

impl Client {
    /// `None` when the server hangs up instead.
    pub(crate) fn exchange(&mut self, message: Message) -> Option<Value> {
        self.0.send(message).ok()?;
        self.next()
    }

    pub(crate) fn next(&mut self) -> Option<Value> {
        loop {
            match self.0.read().ok()? {
                Message::Ping(_) => {}
                message => return serde_json::from_str(message.to_text().ok()?).ok(),
            }
        }
    }

    /// Why the server hangs up, once it does.
    pub(crate) fn parting_words(&mut self) -> String {
        loop {
            if let Message::Close(frame) = self.0.read().unwrap() {
                return frame.unwrap().reason.to_string();
            }
        }
    }

    pub(crate) fn ask(&mut self, request: Value) -> Value {
        self.exchange(Message::text(request.to_string())).unwrap()
    }

    pub(crate) fn upload(&mut self, name: &str, content: &str, bytes: &[u8]) -> Option<Value> {
        let header = json!({"name": name, "content": content}).to_string();
        self.exchange(Message::binary([header.as_bytes(), b"\n", bytes].concat()))
    }

    /// Everything that arrives until the server has dealt with `request`.
    pub(crate) fn replies_to(&mut self, request: Value) -> Vec<Value> {
        for message in [request, json!({"type": "pulse"})] {
            self.0.send(Message::text(message.to_string())).unwrap();
        }
        std::iter::from_fn(|| Some(self.next().unwrap()).filter(|reply| reply["type"] != "pulse"))
            .collect()
    }

    /// The view after `request`, which must not be refused.
    pub(crate) fn does(&mut self, request: Value) -> Value {
        let last = self.replies_to(request).pop().unwrap();
        assert_eq!(last["type"], "show", "{last}");
        last["view"].clone()
    }

    /// Why `request` is refused.
    pub(crate) fn refusal(&mut self, request: Value) -> String {
        let replies = self.replies_to(request.clone());
        let notice = replies.iter().find_map(|reply| reply["text"].as_str());
        notice.unwrap_or_else(|| panic!("{request} was not refused")).to_owned()
    }

    pub(crate) fn until(&mut self, holds: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| self.next().unwrap()).find(holds).unwrap()
    }
}

pub(crate) fn make(name: &str, rules: Value) -> Value {
    json!({"type": "room", "request": {"type": "make", "name": name, "rules": rules}})
}

pub(crate) fn seek(to: u64) -> Value {
    json!({"type": "playback", "request": {"type": "seek", "to": to}})
}

pub(crate) fn standard() -> Value {
    json!({"variants": []})
}

pub(crate) fn enter(code: &Value) -> Value {
    json!({"type": "room", "request": {"type": "enter", "code": code}})
}

pub(crate) fn command(command: Value) -> Value {
    json!({"type": "room", "request": {"type": "command", "command": command}})
}
