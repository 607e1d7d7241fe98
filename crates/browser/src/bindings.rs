//! What the Workers' scripts call. `page/site/browser.d.ts` has the same for their type checker.

use js_sys::Date;
use serde_json::Value;
use session::Storage;
use wasm_bindgen::prelude::*;

use crate::{Browser, Failure, Message};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

const BROWSER: Browser = Browser {
    elapsed: || now() as u64,
    date: || Date::now() as u64,
    local_time,
    seed: || getrandom::u64().expect("the browser provides randomness"),
};

fn local_time(seconds: u32) -> String {
    let date = Date::new(&(f64::from(seconds) * 1000.0).into());
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{year}-{month:02}-{day:02} {:02}:{:02}", date.get_hours(), date.get_minutes())
}

/// A panic reaches the script as an error with its message.
#[wasm_bindgen(start)]
pub fn start() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

#[wasm_bindgen(js_name = answerHint)]
pub fn answer_hint(question: &str) -> String {
    live::HintJob::answer(question)
}

#[wasm_bindgen]
pub struct Tab(crate::Tab);

#[wasm_bindgen]
impl Tab {
    pub fn open() -> Self {
        Self(crate::Tab::new(BROWSER))
    }

    #[wasm_bindgen(js_name = nextTick)]
    pub fn next_tick(&self) -> Option<f64> {
        self.0.next_tick().map(|ms| ms as f64)
    }

    pub fn tick(&mut self) {
        self.0.tick();
    }

    pub fn request(&mut self, json: &str) {
        self.0.deliver(Message::Request(json));
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, bytes: &[u8]) {
        self.0.deliver(Message::File(bytes));
    }

    #[wasm_bindgen(js_name = wantsNetwork)]
    pub fn wants_network(&self) -> bool {
        self.0.wants_network()
    }

    #[wasm_bindgen(js_name = supplyNetwork)]
    pub fn supply_network(&mut self, weights: &[u8]) -> bool {
        let is_taken = race_players::evaluator::supply(weights).is_ok();
        self.0.network_has_come();
        is_taken
    }

    #[wasm_bindgen(js_name = takeReplies)]
    pub fn take_replies(&mut self) -> String {
        serde_json::to_string(&self.0.take_replies()).expect("a reply is only text and numbers")
    }

    #[wasm_bindgen(js_name = isChanged)]
    pub fn is_changed(&self) -> bool {
        self.0.mirror().is_changed()
    }

    #[wasm_bindgen(js_name = isFailing)]
    pub fn is_failing(&self) -> bool {
        self.0.mirror().failure().is_some()
    }

    pub fn sequence(&self) -> f64 {
        self.0.mirror().sequence() as f64
    }

    /// Both ways, the entries are a list in JSON. What is no entry is passed over.
    pub fn exchange(&mut self, newer: &str) -> String {
        let rows: Vec<Value> = serde_json::from_str(newer).expect("the script sends a list");
        let newer = rows.into_iter().filter_map(|row| serde_json::from_value(row).ok()).collect();
        serde_json::to_string(&self.0.exchange(newer)).expect("an entry is only text and numbers")
    }

    #[wasm_bindgen(js_name = endExchange)]
    pub fn end_exchange(&mut self) {
        self.0.end_exchange(None);
    }

    #[wasm_bindgen(js_name = failExchange)]
    pub fn fail_exchange(&mut self, error_name: &str, message: &str) {
        self.0.end_exchange(Some(Failure::of(error_name, message)));
    }

    #[wasm_bindgen(js_name = takeQuestion)]
    pub fn take_question(&self) -> Option<String> {
        self.0.take_question()
    }

    #[wasm_bindgen(js_name = finishHint)]
    pub fn finish_hint(&self, answer: &str) {
        self.0.finish_hint(answer);
    }
}
