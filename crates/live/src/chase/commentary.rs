//! The chase in words.

use ground::words::counted;
use squirrels::{Chase, Fate};

/// Who left the board in the last round. It is empty when nobody did.
pub fn tell_round(chase: &Chase) -> String {
    let round = chase.round();
    let count = |fate| chase.squirrels().iter().filter(|squirrel| squirrel.fate == fate).count();
    let eaten = match count(Fate::Eaten { round }) {
        0 => None,
        1 => Some("A squirrel is eaten.".to_owned()),
        many => Some(format!("{many} squirrels are eaten.")),
    };
    let safe = match count(Fate::Safe { round }) {
        0 => None,
        1 => Some("A squirrel is safe in a tree!".to_owned()),
        many => Some(format!("{many} squirrels are safe in the trees!")),
    };
    eaten.into_iter().chain(safe).collect::<Vec<_>>().join(" ")
}

pub fn tell_summary(chase: &Chase) -> String {
    let summary = chase.summary();
    format!(
        "After {}: {} eaten, {} safe, {} left. Score: {}.",
        counted(summary.rounds as usize, "round"),
        summary.eaten,
        summary.safe,
        summary.left,
        summary.score
    )
}
