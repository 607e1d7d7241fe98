//! What the Worker's script calls. `page/site/workshop/program.d.ts` has the same for its type checker.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::{Ending, Job, Outcome, Question};

/// A panic reaches the script as an error with its message.
#[wasm_bindgen(start)]
pub fn start() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// `ask` takes a question and its milliseconds, and gives an outcome. All of these are JSON.
#[wasm_bindgen(js_name = doJob)]
pub fn do_job(job: &str, ask: &Function) -> Result<String, JsError> {
    let mut python = |question: &Question| {
        let json = serde_json::to_string(question).expect("it is only text and numbers");
        let outcome = ask.call2(&JsValue::NULL, &json.into(), &question.most_ms().into());
        // The student's code can reach the harness, and so spoil its answer.
        let read = outcome.ok().and_then(|json| serde_json::from_str(&json.as_string()?).ok());
        read.unwrap_or(Outcome { ending: Ending::Crashed, ..Outcome::default() })
    };
    Ok(serde_json::to_string(&serde_json::from_str::<Job>(job)?.run(&mut python)?)?)
}
