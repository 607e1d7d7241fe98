//! A tab of the site opens whatever its database holds.
#![no_main]

use browser::{Browser, Entry, Message, Tab};

const REQUESTS: [&str; 4] = [
    r#"{"type":"home"}"#,
    r#"{"type":"resume","id":1}"#,
    r#"{"type":"newPuzzle"}"#,
    r#"{"type":"backup"}"#,
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(entries) = serde_json::from_slice::<Vec<Entry>>(bytes) else { return };
    let (now, local_time) = (|| 1_800_000_000_000, |_| "2027-01-15 08:00".to_owned());
    let mut tab = Tab::new(Browser { elapsed: now, date: now, local_time, seed: || 1 });
    tab.exchange(entries);
    tab.end_exchange(None);
    for request in REQUESTS {
        tab.deliver(Message::Request(request));
        tab.exchange(Vec::new());
        tab.end_exchange(None);
        serde_json::to_string(&tab.take_replies()).expect("every reply can be sent");
    }
});
