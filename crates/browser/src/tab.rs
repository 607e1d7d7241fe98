//! One tab's session, with its time and its storage.

use std::sync::Arc;

use live::Day;
use session::{Host, OwnBots, Reply, Session, Unlimited};

use crate::entry::Entry;
use crate::failure::Failure;
use crate::mirror::Mirror;
use crate::workers::HintWorker;

/// What only the browser knows.
#[derive(Clone, Copy)]
pub struct Browser {
    /// Milliseconds on a clock that never goes back.
    pub elapsed: fn() -> u64,
    /// Milliseconds since 1970.
    pub date: fn() -> u64,
    /// So many seconds since 1970, as `2026-03-01 17:05`.
    pub local_time: fn(u32) -> String,
    pub seed: fn() -> u64,
}

impl Browser {
    fn today(self) -> Day {
        let now = (self.local_time)(((self.date)() / 1000) as u32);
        now.split(' ')
            .next()
            .unwrap_or_default()
            .parse()
            .expect("a local time begins with its date")
    }
}

/// The same as on a socket.
#[derive(Clone, Copy)]
pub enum Message<'a> {
    Request(&'a str),
    /// A line of JSON, then the file's bytes.
    File(&'a [u8]),
}

pub struct Tab {
    session: Session,
    mirror: Arc<Mirror>,
    hints: Arc<HintWorker>,
    browser: Browser,
    last_tick: u64,
    /// They wait until what they show is stored.
    replies: Vec<Reply>,
    /// Until then a view would take the place of what the address names.
    has_been_asked: bool,
}

impl Tab {
    pub fn new(browser: Browser) -> Self {
        let (mirror, hints) = (Arc::new(Mirror::new(browser)), Arc::new(HintWorker::default()));
        let host = Host {
            storage: mirror.clone(),
            seeds: Arc::new(browser.seed),
            calendar: Arc::new(move || browser.today()),
            workers: hints.clone(),
        };
        let session = Session::new(host, Box::new(Unlimited), OwnBots::default());
        let last_tick = (browser.elapsed)();
        Self {
            session,
            mirror,
            hints,
            browser,
            last_tick,
            replies: Vec::new(),
            has_been_asked: false,
        }
    }

    pub fn mirror(&self) -> &Mirror {
        &self.mirror
    }

    /// In how many milliseconds it changes by itself, if it does.
    pub fn next_tick(&self) -> Option<u64> {
        Some((self.last_tick + self.session.next_tick()?).saturating_sub((self.browser.elapsed)()))
    }

    pub fn tick(&mut self) {
        let ms = self.lap();
        self.replies.extend(self.session.tick(ms));
    }

    pub fn deliver(&mut self, message: Message) {
        self.tick();
        let was_still = self.session.next_tick().is_none();
        let replies = match message {
            Message::Request(text) => {
                serde_json::from_str(text).map(|request| self.session.handle(request))
            }
            Message::File(bytes) => {
                let heading =
                    bytes.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
                let file = &bytes[heading.len()..];
                serde_json::from_slice(heading).map(|upload| self.session.open_file(&upload, file))
            }
        };
        self.replies.extend(replies.unwrap_or_else(|error| {
            vec![Reply::notice(format!("Hedgerow did not understand the page: {error}"))]
        }));
        // The time that it took to open a game has not passed in that game.
        if was_still {
            self.lap();
        }
        self.has_been_asked = true;
    }

    /// A race opens without the network, and its computers wait for it.
    pub fn wants_network(&self) -> bool {
        self.session.wants_network()
    }

    pub fn network_has_come(&mut self) {
        self.show_again();
    }

    pub fn take_replies(&mut self) -> Vec<Reply> {
        std::mem::take(&mut self.replies)
    }

    /// Takes in the entries after [`Mirror::sequence`], and gives those to write.
    pub fn exchange(&mut self, newer: Vec<Entry>) -> Vec<Entry> {
        let (entries, moved) = self.mirror.exchange(newer);
        moved.iter().for_each(|&moved| self.session.follow(moved));
        if !moved.is_empty() {
            self.show_again();
        }
        entries
    }

    /// A [`Failure::Silent`] exchange may still end in another way.
    pub fn end_exchange(&mut self, failure: Option<Failure>) {
        if self.mirror.end_exchange(failure) {
            self.show_again();
        }
    }

    /// For [`live::HintJob::answer`], in another Worker.
    pub fn take_question(&self) -> Option<String> {
        self.hints.take_question()
    }

    pub fn finish_hint(&self, answer: &str) {
        self.hints.finish(answer);
    }

    fn show_again(&mut self) {
        if self.has_been_asked {
            self.replies.extend(self.session.show());
        }
    }

    fn lap(&mut self) -> u64 {
        let now = (self.browser.elapsed)();
        now - std::mem::replace(&mut self.last_tick, now)
    }
}
