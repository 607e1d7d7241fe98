//! Explains a gardener's first late answer at once, since they make a command seem to hang.

use garden_players::{Bot, Fault, Turn};

use crate::stderr::complain;

#[derive(Default)]
pub(super) struct Lateness {
    is_told: bool,
}

impl Lateness {
    pub(super) fn note(&mut self, turn: &Turn, name: &str, bot: &Bot) {
        if turn.fault == Some(Fault::Late) && !std::mem::replace(&mut self.is_told, true) {
            let faults = bot.outside().and_then(|program| program.tell_faults());
            complain(format_args!("note: {name} is slow: {}", faults.unwrap_or_default()));
        }
    }
}
