//! A bot at the controls.
//!
//! It plays a copy of the game in the background, a little ahead, so that its thinking never holds
//! up the screen. The same steps at the same times give the same game.

use std::collections::VecDeque;
use std::sync::mpsc::TryRecvError;

use common::words::sentence;
use garden::{Event, Game, Heading, STEP_PAUSE, Script, Status};
use garden_players::{Attempt, Bot};

use super::LiveGarden;
use crate::task::{Task, Workers};

const TURNS_AHEAD: usize = 32;
const TURNS_A_JOB: usize = 8;

pub(super) struct Demo {
    bot: Bot,
    coming: VecDeque<Planned>,
    /// `None` once the bot has nothing more to choose.
    planning: Option<Task<Planner>>,
    /// On the game's clock.
    next_turn: u64,
    has_stopped: bool,
    report: BotReport,
}

/// What an outside bot has had to say up to some turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BotReport {
    /// One line on its faults, if it has made any.
    pub faults: Option<String>,
    /// From the turn of its latest fault. A program that has crashed says why there.
    pub printed_at_fault: String,
    /// From the latest other turn in which it printed anything.
    pub printed: String,
}

struct Planned {
    choice: Option<Heading>,
    report: BotReport,
}

struct Planner {
    attempt: Attempt,
    bot: Bot,
    report: BotReport,
    /// What its latest job chose.
    chosen: Vec<Planned>,
}

impl Demo {
    pub(super) fn new(game: &Game, bot: &Bot) -> Self {
        // A built-in bot ends by itself, however large the world.
        let time_limit = bot.outside().map_or(Script::LONGEST, |_| Attempt::USUAL_TIME_LIMIT);
        let (next_turn, game, its_bot) = (game.clock(), game.clone(), bot.clone());
        let planning = Some(Task::short(move || {
            let (attempt, report) =
                (Attempt::new(game, &its_bot, time_limit), BotReport::default());
            Planner { attempt, bot: its_bot, report, chosen: Vec::new() }.plan()
        }));
        let (coming, has_stopped, report) = Default::default();
        Self { bot: bot.clone(), coming, planning, next_turn, has_stopped, report }
    }

    /// Lets `ms` pass, or less if the bot has yet to choose.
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
            let Some(Planned { choice, report }) = self.coming.pop_front() else {
                self.has_stopped = self.planning.is_none() && play.game.status() == Status::Playing;
                return events;
            };
            events.extend(choice.into_iter().flat_map(|heading| play.step(heading)));
            (self.next_turn, self.report) = (self.next_turn + STEP_PAUSE, report);
        }
        events.extend(play.wait_until(end));
        events
    }

    pub(super) fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    pub(super) fn report(&self) -> Option<&BotReport> {
        self.bot.outside().map(|_| &self.report)
    }

    pub(super) fn tell(&self) -> String {
        let name = tell_bot(&self.bot);
        let is_out_of_time = self.next_turn >= Attempt::USUAL_TIME_LIMIT;
        sentence(match (self.has_stopped, self.bot.outside()) {
            (false, _) => format!("{name} is playing"),
            (true, None) => format!("{name} finds no way to the hedgehog"),
            (true, Some(_)) if is_out_of_time => format!("{name} has run out of time"),
            (true, Some(_)) => format!("{name} keeps making faults, and is no longer asked"),
        })
    }

    fn collect_choices(&mut self, workers: &dyn Workers) {
        let task = self.planning.as_mut().filter(|_| self.coming.len() < TURNS_AHEAD);
        match task.map(|task| task.poll(workers)) {
            Some(Ok(mut planner)) => {
                self.coming.extend(planner.chosen.drain(..));
                self.planning = planner.can_go_on().then(|| Task::short(move || planner.plan()));
            }
            Some(Err(TryRecvError::Disconnected)) => self.planning = None,
            Some(Err(TryRecvError::Empty)) | None => {}
        }
    }
}

/// What a sentence calls it: `The autopilot`.
pub fn tell_bot(bot: &Bot) -> &str {
    match bot {
        Bot::Autopilot => "The autopilot",
        Bot::Blind => "The blind walker",
        Bot::Outside(program) => program.own_name(),
    }
}

impl Planner {
    fn plan(mut self) -> Self {
        // An outside bot may take seconds over a turn, and a job cannot be called off.
        let turns = self.bot.outside().map_or(TURNS_A_JOB, |_| 1);
        while self.chosen.len() < turns && self.can_go_on() {
            let choice = self.attempt.next().and_then(|turn| turn.choice);
            if let Some(program) = self.bot.outside() {
                let (faults, printed) = (program.tell_faults(), program.take_output());
                if faults != self.report.faults {
                    (self.report.faults, self.report.printed_at_fault) = (faults, printed);
                } else if !printed.trim().is_empty() {
                    self.report.printed = printed;
                }
            }
            self.chosen.push(Planned { choice, report: self.report.clone() });
        }
        self
    }

    fn can_go_on(&self) -> bool {
        !self.attempt.is_over() && !self.attempt.has_given_up()
    }
}
