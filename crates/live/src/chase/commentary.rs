//! The chase in words.

use chase::{Chase, Direction, Fate, Intent};
use common::Cell;
use common::words::counted;

/// Why an animal that is now on `cell` moved as it did. Its `enemy` is the other kind's name.
pub fn tell_intent(intent: Intent, cell: Cell, enemy: &str) -> String {
    let seen = match intent.closest {
        Some(closest) => format!("its closest {enemy} was at {}", tell_cell(closest)),
        None => format!("it saw no {enemy}"),
    };
    format!("At {}, {seen}. {}", tell_cell(intent.from), tell_choice(intent, cell))
}

/// An outside bot's move, of which a record keeps no more than the direction.
pub fn tell_unreported_move(intent: Intent, cell: Cell) -> String {
    format!("It stood at {}. {}", tell_cell(intent.from), tell_choice(intent, cell))
}

pub(super) fn tell_cell(cell: Cell) -> String {
    format!("({}, {})", cell.row, cell.column)
}

pub(super) fn tell_choice(intent: Intent, cell: Cell) -> String {
    let was_blocked = cell == intent.from && intent.direction != Direction::Stay;
    let outcome = if was_blocked { ", but the way was blocked" } else { "" };
    format!("It chose {}{outcome}.", intent.direction.name())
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
