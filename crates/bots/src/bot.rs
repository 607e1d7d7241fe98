//! An outside bot over a whole command: it is started again when it dies, and its faults are counted.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::link::Link;
use crate::protocol::NEW_GAME;
use crate::{Fault, Game, Launch, Problem};

/// After this many new starts without one good answer, the bot is no longer asked.
const MOST_RESTARTS: u32 = 2;

/// Clones share one process, which ends with the last of them.
#[derive(Clone)]
pub struct Bot {
    name: String,
    state: Arc<Mutex<State>>,
}

struct State {
    launch: Launch,
    game: Game,
    /// How the present game began, which a new process is told again.
    announcement: String,
    link: Option<Link>,
    restarts: u32,
    faults: u64,
    first_fault: Option<Fault>,
    last_fault: Option<Fault>,
    /// The end of what a process printed before it exited or stopped reading.
    final_stderr: String,
}

impl Bot {
    /// Starts the program and waits for its greeting.
    pub fn start(launch: Launch, game: Game) -> Result<Self, Fault> {
        tracing::info!(command = %launch.command, "starting a bot");
        let link = Link::open(&launch, game)?;
        let name = if link.name.is_empty() { "bot".to_owned() } else { link.name.clone() };
        Ok(Self { name, state: Arc::new(Mutex::new(State::new(launch, game, Some(link)))) })
    }

    /// The same program with no faults, which starts when it is first asked, as it is on disk then.
    #[must_use]
    pub fn afresh(&self) -> Self {
        let state = self.state();
        let state = State::new(state.launch.clone(), state.game, None);
        Self { name: self.name.clone(), state: Arc::new(Mutex::new(state)) }
    }

    /// Ends its process, until it is asked again.
    pub fn stop(&self) {
        self.state().link.take().into_iter().for_each(Link::close);
    }

    /// What it called itself.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn begin(&self, announcement: String) {
        self.tell(&announcement);
        self.state().announcement = announcement;
    }

    /// Lets a bot that has used up its restarts be started again.
    pub fn reset_restarts(&self) {
        self.state().restarts = 0;
    }

    pub fn faults(&self) -> u64 {
        self.state().faults
    }

    pub fn first_fault(&self) -> Option<Fault> {
        self.state().first_fault.clone()
    }

    /// The end of what it has written to stderr.
    pub fn stderr(&self) -> String {
        self.state().link.as_ref().map(|link| link.process.settled_stderr()).unwrap_or_default()
    }

    /// What it writes to stderr during `act`, which is not run if it has written nothing so far.
    pub fn stderr_during(&self, act: impl FnOnce()) -> String {
        if self.stderr().is_empty() {
            return String::new();
        }
        self.state().link.iter().for_each(|link| link.process.forget_stderr());
        act();
        self.stderr()
    }

    /// The end of its comments and its stderr since this was last called.
    pub fn take_printed(&self) -> String {
        let mut state = self.state();
        let current = state.link.as_mut().map(Link::take_printed).unwrap_or_default();
        std::mem::take(&mut state.final_stderr) + &current
    }

    /// One line on its faults so far, if it has any.
    pub fn complaint(&self) -> Option<String> {
        let state = self.state();
        let faults = common::words::counted(state.faults as usize, "fault");
        state.last_fault.as_ref().map(|fault| format!("{faults}; {}", fault.problem))
    }

    pub(crate) fn tell(&self, line: &str) {
        self.state().link.iter().for_each(|link| _ = link.tell(format!("{line}\n")));
    }

    pub(crate) fn ask<T>(
        &self,
        request: &str,
        read: impl Fn(&str) -> Result<T, Problem>,
    ) -> Result<T, Fault> {
        let mut state = self.state();
        let answer = state.ask(request, read);
        match &answer {
            Ok(_) => state.restarts = 0,
            Err(fault) => {
                tracing::info!(problem = %fault.problem, "a fault");
                state.faults += 1;
                state.first_fault.get_or_insert_with(|| fault.clone());
                state.last_fault = Some(fault.clone());
                if state.link.is_none() {
                    state.final_stderr.clone_from(&fault.stderr);
                }
            }
        }
        answer
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn new(launch: Launch, game: Game, link: Option<Link>) -> Self {
        let (restarts, faults, first_fault, last_fault, final_stderr) = Default::default();
        let announcement = NEW_GAME.to_owned();
        Self {
            launch,
            game,
            announcement,
            link,
            restarts,
            faults,
            first_fault,
            last_fault,
            final_stderr,
        }
    }

    fn ask<T>(
        &mut self,
        request: &str,
        read: impl Fn(&str) -> Result<T, Problem>,
    ) -> Result<T, Fault> {
        let is_answer = |line: &str| !matches!(read(line), Err(Problem::Unreadable { .. }));
        let in_step =
            self.link.take().and_then(|mut link| link.catch_up(is_answer).then_some(link));
        let mut link = in_step.map_or_else(|| self.restart(), Ok)?;
        let answer = link.ask(request, self.launch.move_time, &read);
        let is_lost =
            matches!(answer, Err(Fault { problem: Problem::Exited(_) | Problem::NotReading, .. }));
        self.link = (!is_lost).then_some(link);
        answer
    }

    fn restart(&mut self) -> Result<Link, Fault> {
        if let Some(fault) = self.last_fault.clone().filter(|_| self.restarts == MOST_RESTARTS) {
            return Err(fault);
        }
        self.restarts += 1;
        let link = Link::open(&self.launch, self.game)?;
        link.tell(format!("{}\n", self.announcement));
        Ok(link)
    }
}

impl Drop for State {
    fn drop(&mut self) {
        self.link.take().into_iter().for_each(Link::close);
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Bot").field(&self.name).finish()
    }
}

/// Two handles are equal when they share a process.
impl PartialEq for Bot {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.state, &other.state)
    }
}

impl Eq for Bot {}
