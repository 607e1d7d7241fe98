//! The autopilot at the controls.
//!
//! It plays a copy of the game in a thread, a little ahead, so that its planning never holds up the
//! screen. The same steps at the same times give the same game.

use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::thread;

use garden::{Event, Game, Heading, STEP_PAUSE, Status};
use garden_players::Autopilot;

use super::LiveGarden;
use super::permit::Permit;

const TURNS_AHEAD: usize = 32;

pub(super) struct Demo {
    /// For each turn, the step to take, if any.
    choices: Receiver<Option<Heading>>,
    /// The other end of `choices`, until a [`Permit`] lets the autopilot start.
    sender: Option<SyncSender<Option<Heading>>>,
    /// On the game's clock.
    next_turn: u64,
    has_given_up: bool,
}

impl Demo {
    pub(super) fn new(game: &Game) -> Self {
        let (sender, choices) = sync_channel(TURNS_AHEAD);
        Self { choices, sender: Some(sender), next_turn: game.clock(), has_given_up: false }
    }

    /// Lets `ms` pass, or less if the autopilot has yet to choose.
    pub(super) fn advance(&mut self, play: &mut LiveGarden, ms: u64) -> Vec<Event> {
        if self.sender.is_some()
            && let Some(permit) = Permit::take()
            && let Some(sender) = self.sender.take()
        {
            let copy = play.game.clone();
            thread::spawn(move || play_ahead(copy, permit, &sender));
        }
        let (end, mut events) = (play.game.clock() + ms, Vec::new());
        while self.next_turn <= end {
            events.extend(play.wait_until(self.next_turn));
            match self.choices.try_recv() {
                Ok(choice) => events.extend(choice.into_iter().flat_map(|way| play.step(way))),
                Err(error) => {
                    self.has_given_up = error == TryRecvError::Disconnected
                        && play.game.status() == Status::Playing;
                    return events;
                }
            }
            self.next_turn += STEP_PAUSE;
        }
        events.extend(play.wait_until(end));
        events
    }

    pub(super) fn tell(&self) -> &'static str {
        match self.has_given_up {
            true => "The autopilot finds no way to the hedgehog.",
            false => "The autopilot is playing.",
        }
    }
}

/// Ends with the game, or as soon as nobody is watching.
fn play_ahead(mut game: Game, permit: Permit, choices: &SyncSender<Option<Heading>>) {
    let mut autopilot = permit.spend(|| Autopilot::new(&game));
    while game.status() == Status::Playing && autopilot.has_route() {
        let choice = autopilot.choose(&game);
        if choices.send(choice).is_err() {
            return;
        }
        if let Some(heading) = choice {
            game.step(heading);
        }
        game.wait(STEP_PAUSE);
    }
}
