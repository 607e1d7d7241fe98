//! The autopilot at the controls.
//!
//! It plays a copy of the game in the background, a little ahead, so that its planning never holds
//! up the screen. The same steps at the same times give the same game.

use std::collections::VecDeque;
use std::sync::mpsc::TryRecvError;

use garden::{Event, Game, Heading, STEP_PAUSE, Status};
use garden_players::Autopilot;

use super::LiveGarden;
use crate::task::{Task, Workers};

const TURNS_AHEAD: usize = 32;
const TURNS_A_JOB: usize = 8;

pub(super) struct Demo {
    /// For each coming turn, the step to take, if any.
    choices: VecDeque<Option<Heading>>,
    /// `None` once the autopilot has nothing more to choose.
    planning: Option<Task<Planner>>,
    /// On the game's clock.
    next_turn: u64,
    has_given_up: bool,
}

struct Planner {
    game: Game,
    autopilot: Autopilot,
    /// What its latest job chose.
    chosen: Vec<Option<Heading>>,
}

impl Demo {
    pub(super) fn new(game: &Game) -> Self {
        let (next_turn, game) = (game.clock(), game.clone());
        let planning = Some(Task::short(move || {
            Planner { autopilot: Autopilot::new(&game), game, chosen: Vec::new() }.plan()
        }));
        Self { choices: VecDeque::new(), planning, next_turn, has_given_up: false }
    }

    /// Lets `ms` pass, or less if the autopilot has yet to choose.
    pub(super) fn advance(
        &mut self,
        play: &mut LiveGarden,
        ms: u64,
        workers: &dyn Workers,
    ) -> Vec<Event> {
        self.collect_choices(workers);
        let (end, mut events) = (play.game.clock() + ms, Vec::new());
        while self.next_turn <= end {
            events.extend(play.wait_until(self.next_turn));
            let Some(choice) = self.choices.pop_front() else {
                self.has_given_up =
                    self.planning.is_none() && play.game.status() == Status::Playing;
                return events;
            };
            events.extend(choice.into_iter().flat_map(|heading| play.step(heading)));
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

    fn collect_choices(&mut self, workers: &dyn Workers) {
        let task = self.planning.as_mut().filter(|_| self.choices.len() < TURNS_AHEAD);
        match task.map(|task| task.poll(workers)) {
            Some(Ok(mut planner)) => {
                self.choices.extend(planner.chosen.drain(..));
                self.planning = planner.can_go_on().then(|| Task::short(move || planner.plan()));
            }
            Some(Err(TryRecvError::Disconnected)) => self.planning = None,
            Some(Err(TryRecvError::Empty)) | None => {}
        }
    }
}

impl Planner {
    fn plan(mut self) -> Self {
        while self.chosen.len() < TURNS_A_JOB && self.can_go_on() {
            let choice = self.autopilot.choose(&self.game);
            if let Some(heading) = choice {
                self.game.step(heading);
            }
            self.game.wait(STEP_PAUSE);
            self.chosen.push(choice);
        }
        self
    }

    fn can_go_on(&self) -> bool {
        self.game.status() == Status::Playing && self.autopilot.has_route()
    }
}
