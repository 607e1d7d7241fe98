//! The chase in words.

use ground::Cell;
use ground::words::counted;
use squirrels::{Chase, Direction, Fate, Intent};

/// Why an animal that is now on `cell` moved as it did. Its `enemy` is the other kind's name.
pub fn tell_intent(intent: Intent, cell: Cell, enemy: &str) -> String {
    let at = |cell: Cell| format!("({}, {})", cell.row, cell.column);
    let seen = match intent.closest {
        Some(closest) => format!("its closest {enemy} was at {}", at(closest)),
        None => format!("it saw no {enemy}"),
    };
    let was_blocked = cell == intent.from && intent.direction != Direction::Stay;
    let outcome = if was_blocked { ", but the way was blocked" } else { "" };
    format!("At {}, {seen}. It chose {}{outcome}.", at(intent.from), intent.direction.name())
}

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
