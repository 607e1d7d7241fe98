//! Drives the real binary over loopback: 500 rooms of four players, a chosen move a second in
//! each, and a `kill -9` in the middle. It reads /proc, so it runs on Linux only.
//!
//! With the argument `experts`, 400 more rooms each have six experts at play.

use std::cell::RefCell;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::task::{LocalSet, spawn_local};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

const ROOMS: usize = 500;
const EXPERT_ROOMS: usize = 400;
const SEATS: usize = 4;
const PACE: Duration = Duration::from_secs(1);
const HALF: Duration = Duration::from_secs(30);
const LONGEST_RUN: Duration = Duration::from_secs(180);

type Socket = WebSocketStream<TcpStream>;

#[derive(Deserialize)]
struct Reply {
    view: Option<View>,
}

#[derive(Deserialize)]
struct View {
    race: Option<Race>,
}

#[derive(Deserialize)]
struct Race {
    moment: u32,
    mover: usize,
    phase: String,
    moves: Vec<Move>,
    turns: Vec<Turn>,
}

#[derive(Deserialize)]
struct Move {
    step: String,
}

#[derive(Deserialize)]
struct Turn {
    text: String,
}

/// What a room's four clients know between them.
struct Room {
    code: Value,
    next_move: Instant,
    /// The moment that the latest move answered, its seat, and when it was sent.
    sent: Option<(u32, usize, Instant)>,
    /// The moment after each confirmed move, with the words for its turn.
    confirmed: Vec<(u32, String)>,
}

#[derive(Default)]
struct Tally {
    connected: usize,
    is_restarting: bool,
    confirmed: usize,
    lost: usize,
    delays: Vec<Duration>,
}

/// It ends with the benchmark, however that ends.
struct Server(Child);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(8192).unwrap();
    let result = LocalSet::new().run_until(timeout(LONGEST_RUN, run())).await;
    println!("{}", result.expect("the run ends in time"));
}

async fn run() -> Value {
    let home = tempfile::tempdir().unwrap();
    let (server, port) = Server::start(home.path(), 0);
    let expert_rooms =
        if std::env::args().any(|word| word == "experts") { EXPERT_ROOMS } else { 0 };
    let mut codes = Vec::new();
    for nth in 0..ROOMS + expert_rooms {
        codes.push(set_up(port, nth).await);
    }

    let tally = Rc::new(RefCell::new(Tally::default()));
    let start = Instant::now() + Duration::from_secs(3);
    for (nth, code) in codes.into_iter().enumerate() {
        let next_move = start + PACE * nth as u32 / ROOMS as u32;
        let room =
            Rc::new(RefCell::new(Room { code, next_move, sent: None, confirmed: Vec::new() }));
        for seat in 0..if nth < ROOMS { SEATS } else { 1 } {
            spawn_local(keep_playing(port, nth, seat, room.clone(), tally.clone()));
        }
        sleep(Duration::from_millis(1)).await;
    }

    sleep_until(start + HALF).await;
    let (everyone, first_peak) = (ROOMS * SEATS + expert_rooms, server.peak_mb());
    tally.borrow_mut().is_restarting = true;
    let killed = Instant::now();
    drop(server);
    while tally.borrow().connected > 0 {
        sleep(Duration::from_millis(10)).await;
    }
    let (server, _) = Server::start(home.path(), port);
    while tally.borrow().connected < everyone {
        sleep(Duration::from_millis(10)).await;
    }
    let restart = killed.elapsed();
    tally.borrow_mut().is_restarting = false;
    sleep(HALF).await;

    let Tally { confirmed, lost, mut delays, .. } = tally.take();
    delays.sort();
    let ms =
        |share: f64| delays[(delays.len() as f64 * share) as usize].as_micros() as f64 / 1000.0;
    json!({
        "rooms": ROOMS,
        "confirmed": confirmed,
        "lost": lost,
        "p50_ms": ms(0.5),
        "p99_ms": ms(0.99),
        "peak_mb": first_peak.max(server.peak_mb()),
        "restart_ms": restart.as_millis() as u64,
    })
}

/// Makes a room, fills its seats and starts its race. Gives its code.
async fn set_up(port: u16, room: usize) -> Value {
    let command = |command: Value| json!({"type": "command", "command": command});
    let mut host = connect(port, room, 0).await.unwrap();
    let made =
        ask(&mut host, json!({"type": "make", "name": "Host", "rules": {"variants": []}})).await;
    let code = made["view"]["code"].clone();
    if room < ROOMS {
        for seat in 1..SEATS {
            let mut guest = connect(port, room, seat).await.unwrap();
            ask(&mut guest, json!({"type": "enter", "code": code})).await;
            ask(&mut guest, command(json!({"type": "sit", "name": format!("Guest {seat}")}))).await;
        }
    } else {
        let settings = json!({"seats": 6, "computer": "expert", "allowsHints": false});
        ask(&mut host, command(json!({"type": "stand"}))).await;
        ask(&mut host, command(json!({"type": "arrange", "settings": settings}))).await;
    }
    let started = ask(&mut host, command(json!({"type": "start"}))).await;
    assert!(started["view"]["race"].is_object(), "{started}");
    code
}

/// The last reply before the pulse that follows `request`.
async fn ask(socket: &mut Socket, request: Value) -> Value {
    send(socket, json!({"type": "room", "request": request})).await.unwrap();
    send(socket, json!({"type": "pulse"})).await.unwrap();
    let mut last = Value::Null;
    loop {
        let reply: Value = receive(socket).await.unwrap();
        if reply["type"] == "pulse" {
            return last;
        }
        last = reply;
    }
}

async fn keep_playing(
    port: u16,
    nth: usize,
    seat: usize,
    room: Rc<RefCell<Room>>,
    tally: Rc<RefCell<Tally>>,
) {
    loop {
        let confirmed_so_far = room.borrow().confirmed.last().map_or(0, |(moment, _)| *moment);
        if let Some((socket, race)) = enter(port, nth, seat, &room).await {
            let lost = room.borrow_mut().check(&race, confirmed_so_far);
            tally.borrow_mut().lost += lost;
            tally.borrow_mut().connected += 1;
            play(socket, race, if nth < ROOMS { seat } else { usize::MAX }, &room, &tally).await;
            tally.borrow_mut().connected -= 1;
        }
        // As the page does.
        sleep(Duration::from_secs(1)).await;
    }
}

async fn enter(port: u16, nth: usize, seat: usize, room: &RefCell<Room>) -> Option<(Socket, Race)> {
    let mut socket = connect(port, nth, seat).await?;
    let request = json!({"type": "room", "request": {"type": "enter", "code": room.borrow().code}});
    send(&mut socket, request).await?;
    let reply: Reply = receive(&mut socket).await?;
    Some((socket, reply.view?.race.expect("the room is still there")))
}

/// Hurries through its rolls and forced moves, so that a choice is waiting when the next is due.
async fn play(
    mut socket: Socket,
    mut race: Race,
    seat: usize,
    room: &RefCell<Room>,
    tally: &RefCell<Tally>,
) -> Option<()> {
    let mut answered = None;
    loop {
        let is_mine =
            race.mover - 1 == seat && race.phase != "over" && answered != Some(race.moment);
        let due = if race.moves.is_empty() { Instant::now() } else { room.borrow().next_move };
        tokio::select! {
            () = sleep_until(due), if is_mine => {
                answered = Some(race.moment);
                let request = room.borrow_mut().answer(&race, seat);
                send(&mut socket, json!({"type": "race", "moment": race.moment, "request": request})).await?;
            }
            reply = receive::<Reply>(&mut socket) => {
                let before = race.moment;
                race = reply?.view?.race?;
                room.borrow_mut().note(before, &race, seat, &mut tally.borrow_mut());
            }
        }
    }
}

impl Room {
    fn answer(&mut self, race: &Race, seat: usize) -> Value {
        if race.moves.is_empty() {
            return json!({"type": "confirm"});
        }
        let now = Instant::now();
        self.sent = Some((race.moment, seat, now));
        while self.next_move <= now {
            self.next_move += PACE;
        }
        let step = &race.moves[race.moment as usize % race.moves.len()].step;
        json!({"type": "choose", "step": step})
    }

    /// `seat`'s client has gone from the moment `before` to `race`.
    fn note(&mut self, before: u32, race: &Race, seat: usize, tally: &mut Tally) {
        match self.sent.filter(|&(moment, ..)| (before..race.moment).contains(&moment)) {
            Some((_, mover, _)) if mover == seat => {
                tally.confirmed += 1;
                self.confirmed.push((race.moment, race.turns.last().unwrap().text.clone()));
            }
            Some((.., at)) if !tally.is_restarting => tally.delays.push(at.elapsed()),
            _ => {}
        }
    }

    /// How many of the moves confirmed `up_to` a moment the newly entered room lacks: by its own
    /// moment, or in its move list. Later ones may be newer than this view.
    fn check(&mut self, race: &Race, up_to: u32) -> usize {
        let confirmed: Vec<_> =
            self.confirmed.extract_if(.., |(moment, _)| *moment <= up_to).collect();
        let is_listed = |text: &String| race.turns.iter().any(|turn| turn.text.starts_with(text));
        let unlisted = confirmed.last().is_some_and(|(_, text)| !is_listed(text));
        confirmed.iter().filter(|(moment, _)| *moment > race.moment).count().max(unlisted.into())
    }
}

async fn connect(port: u16, room: usize, seat: usize) -> Option<Socket> {
    let mut request = format!("ws://127.0.0.1:{port}/socket").into_client_request().unwrap();
    for (name, value) in [
        ("origin", format!("http://127.0.0.1:{port}")),
        ("sec-websocket-protocol", format!("guest, guest.{:032x}", room * SEATS + seat)),
    ] {
        request.headers_mut().insert(name, value.parse().unwrap());
    }
    let stream = TcpStream::connect(("127.0.0.1", port)).await.ok()?;
    stream.set_nodelay(true).ok()?;
    let config = WebSocketConfig::default().read_buffer_size(16 * 1024);
    Some(client_async_with_config(request, stream, Some(config)).await.ok()?.0)
}

async fn send(socket: &mut Socket, message: Value) -> Option<()> {
    socket.send(Message::text(message.to_string())).await.ok()
}

async fn receive<T: for<'a> Deserialize<'a>>(socket: &mut Socket) -> Option<T> {
    loop {
        if let Message::Text(text) = socket.next().await?.ok()? {
            return Some(serde_json::from_str(&text).unwrap());
        }
    }
}

impl Server {
    fn start(home: &Path, port: u16) -> (Self, u16) {
        let mut process = Command::new(env!("CARGO_BIN_EXE_hedgerow"))
            .args([
                "web",
                "--share",
                "--listen",
                "127.0.0.1",
                "--no-open",
                "--port",
                &port.to_string(),
            ])
            .env("HEDGEROW_HOME", home)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let link = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        (Self(process), link.split([':', '/']).nth(4).unwrap().parse().unwrap())
    }

    fn peak_mb(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        let kib = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
        kib.unwrap().parse::<u64>().unwrap() * 1024 / 1_000_000
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
