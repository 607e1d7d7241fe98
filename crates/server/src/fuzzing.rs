//! The fuzzer's way in: messages without a network or a store.

use std::path::Path;

use axum::extract::ws::Message;
use store::{Store, Token, UserId};

use crate::access::Access;
use crate::admission::Admission;
use crate::incoming::Incoming;

/// Each line is a message: the owner's, or after `>` a guest's. One with a `|` is a file, in which
/// that sign ends lines. `CODE` stands for the latest room's code.
pub fn run_script(script: &str) {
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_time().build();
    let runtime = runtime.expect("a thread starts");
    let _within = runtime.enter();
    let store = Store::in_folder(Path::new("\0"));
    let (access, _) = Access::new();
    access.admit_guests(
        Token::fresh(),
        "http://localhost/".parse().expect("it is a URL"),
        &store,
        drop,
    );
    let admission = Admission::new(store, session::OwnBots::default(), access);
    let mut clients =
        [UserId::Owner, UserId::Guest(Token::fresh())].map(|user| admission.client(user));
    let mut code = String::new();
    for line in script.lines() {
        let (is_guest, line) = line.strip_prefix('>').map_or((false, line), |rest| (true, rest));
        let message = match line.contains('|') {
            true => Message::binary(line.replace('|', "\n")),
            false => Message::text(line.replace("CODE", &code)),
        };
        let client = &mut clients[usize::from(is_guest)];
        let mut replies = client.tick(700);
        if let Ok(Some(incoming)) = Incoming::read(&message, is_guest) {
            replies.extend(incoming.deliver(client));
        }
        for reply in replies {
            let reply = serde_json::to_value(reply).expect("every reply can be sent");
            reply["view"]["code"].as_str().inspect(|latest| code = (*latest).to_owned());
        }
    }
}
