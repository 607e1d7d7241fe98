use std::cell::Cell;
use std::collections::BTreeMap;

use browser::{Browser, Entry, Message, Tab};
use serde_json::{Value, json};

thread_local! {
    /// Milliseconds since 1970.
    pub(crate) static NOW: Cell<u64> = const { Cell::new(1_800_000_000_000) };
}

#[derive(Default)]
pub(crate) struct Database(pub(crate) BTreeMap<String, Entry>);

impl Database {
    pub(crate) fn of(json: &str) -> Self {
        let entries: Vec<Entry> = serde_json::from_str(json).unwrap();
        Self(entries.into_iter().map(|entry| (entry.key.clone(), entry)).collect())
    }

    pub(crate) fn open_tab(&mut self) -> Tab {
        let now = || NOW.get();
        let mut tab = Tab::new(Browser {
            elapsed: now,
            date: now,
            local_time: |it| it.to_string(),
            seed: || 1,
        });
        self.exchange(&mut tab);
        tab
    }

    /// The first half of an exchange, which gives what the tab would write.
    pub(crate) fn read_into(&self, tab: &mut Tab) -> Vec<Entry> {
        let mut newer: Vec<Entry> = self.0.values().cloned().collect();
        newer.retain(|entry| entry.sequence > tab.mirror().sequence());
        newer.sort_by_key(|entry| entry.sequence);
        tab.exchange(newer)
    }

    pub(crate) fn write(&mut self, tab: &mut Tab, entries: Vec<Entry>) {
        self.0.extend(entries.into_iter().map(|entry| (entry.key.clone(), entry)));
        tab.end_exchange(None);
    }

    /// Gives the replies that have waited for it.
    pub(crate) fn exchange(&mut self, tab: &mut Tab) -> Vec<Value> {
        let entries = self.read_into(tab);
        self.write(tab, entries);
        replies(tab)
    }

    /// The last reply, once all is saved.
    pub(crate) fn ask(&mut self, tab: &mut Tab, request: Value) -> Value {
        send(tab, request);
        self.exchange(tab).pop().unwrap()
    }

    /// What a new tab lists.
    pub(crate) fn games(&mut self) -> Vec<(i64, String)> {
        let listed = session::Storage::list(self.open_tab().mirror()).unwrap();
        listed.into_iter().map(|game| (game.id, game.description.to_string())).collect()
    }
}

pub(crate) fn send(tab: &mut Tab, request: Value) {
    tab.deliver(Message::Request(&request.to_string()));
}

pub(crate) fn replies(tab: &mut Tab) -> Vec<Value> {
    tab.take_replies().iter().map(|reply| json!(reply)).collect()
}

pub(crate) fn puzzle(number: usize) -> Value {
    json!({"type": "newPuzzle", "number": number})
}

pub(crate) fn steer(direction: &str) -> Value {
    json!({"type": "puzzle", "request": {"type": "steer", "direction": direction}})
}

pub(crate) fn first_puzzle_at(id: i64, round: u32) -> (i64, String) {
    (id, format!("Puzzle 1: First Steps, round {round}"))
}
