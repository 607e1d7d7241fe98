//! The conversation with one process, kept in step so that no answer is taken for another's.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use crate::input_writer::BACKLOG;
use crate::process::{PREFIX, Process};
use crate::{Fault, Game, Launch, Problem, Transcript};

const MOST_BEFORE_GREETING: usize = 10_000;

/// How much longer a late answer is waited for, to be thrown away.
const LATE_ANSWER_WAIT: Duration = Duration::from_secs(2);

/// After an unreadable line, how long the real answer is waited for: at first, and once the bot
/// has shown that nothing follows such lines.
const LONG_WAIT: Duration = Duration::from_secs(1);
const SHORT_WAIT: Duration = Duration::from_millis(10);

/// How many of the latest comments are kept.
const MOST_COMMENTS: usize = 20;

/// What the bot may still say about the last request.
#[derive(Clone, Copy)]
enum Pending {
    Nothing,
    LateAnswer,
    AnswerAfterStrayLine,
}

pub(crate) struct Link {
    pub(crate) process: Process,
    transcript: Option<Transcript>,
    pending: Pending,
    stray_line_wait: Duration,
    comments: RefCell<VecDeque<String>>,
    /// Once a line has had the prefix, every line without it is a comment.
    uses_prefix: Cell<bool>,
    pub(crate) name: String,
}

impl Link {
    pub(crate) fn open(launch: &Launch, game: Game) -> Result<Self, Fault> {
        let process = Process::start(launch).map_err(|error| {
            let program = common::text::printable(launch.command.program());
            Fault {
                problem: Problem::NoStart(format!("{program}: {error}")),
                stderr: String::new(),
            }
        })?;
        let transcript = launch.transcript.as_ref().map(Transcript::for_a_new_process);
        let mut link = Self {
            process,
            transcript,
            pending: Pending::Nothing,
            stray_line_wait: LONG_WAIT,
            comments: RefCell::default(),
            uses_prefix: Cell::new(false),
            name: String::new(),
        };
        link.tell(format!("hedgerow 1 {game}\n"));
        link.name = link.greeting(launch.start_time)?;
        Ok(link)
    }

    /// The bot's name. What comes before it is passed over, as a runtime may print warnings first.
    fn greeting(&mut self, limit: Duration) -> Result<String, Fault> {
        let deadline = deadline_in(limit);
        let unreadable = |line| Problem::Unreadable { line, expected: "the greeting 'ready NAME'" };
        let mut first = None;
        for _ in 0..MOST_BEFORE_GREETING {
            let line = match self.receive(deadline, Problem::NoGreeting(limit)) {
                Ok(line) => line,
                Err(fault) if first.is_none() => return Err(fault),
                Err(_) => break,
            };
            let (word, name) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
            if word.eq_ignore_ascii_case("ready") {
                return Ok(common::text::label(name, 40));
            }
            first.get_or_insert(line);
        }
        Err(self.fault(unreadable(first.unwrap_or_default())))
    }

    pub(crate) fn tell(&self, text: String) -> bool {
        self.transcript.iter().for_each(|transcript| transcript.note('>', &text));
        self.process.send(text)
    }

    /// Throws away what is left of earlier answers. It fails when a late answer never comes.
    pub(crate) fn catch_up(&mut self, is_answer: impl Fn(&str) -> bool) -> bool {
        let answer_within = |time: Duration| {
            let deadline = Some(Instant::now() + time);
            std::iter::from_fn(|| self.next_line(deadline).ok()).any(|line| is_answer(&line))
        };
        match self.pending {
            Pending::Nothing => {}
            Pending::LateAnswer if answer_within(LATE_ANSWER_WAIT) => {}
            Pending::LateAnswer => return false,
            Pending::AnswerAfterStrayLine if answer_within(self.stray_line_wait) => {}
            Pending::AnswerAfterStrayLine => self.stray_line_wait = SHORT_WAIT,
        }
        self.pending = Pending::Nothing;
        let extra = std::iter::from_fn(|| self.process.next_line(Some(Instant::now())).ok());
        extra.take(BACKLOG).for_each(|line| self.note(&line));
        true
    }

    pub(crate) fn ask<T>(
        &mut self,
        request: &str,
        limit: Duration,
        read: impl Fn(&str) -> Result<T, Problem>,
    ) -> Result<T, Fault> {
        if !self.tell(format!("{request}go {}\n", limit.as_millis())) {
            return Err(self.fault(Problem::NotReading));
        }
        self.pending = Pending::LateAnswer;
        let answer = read(&self.receive(deadline_in(limit), Problem::Late(limit.as_millis()))?);
        let is_stray_line = matches!(answer, Err(Problem::Unreadable { .. }));
        self.pending = if is_stray_line { Pending::AnswerAfterStrayLine } else { Pending::Nothing };
        answer.map_err(|problem| self.fault(problem))
    }

    pub(crate) fn take_printed(&mut self) -> String {
        let comments: String = self.comments.take().into_iter().map(|line| line + "\n").collect();
        let stderr = self.process.settled_stderr();
        self.process.forget_stderr();
        comments + &stderr
    }

    /// Lets the bot end by itself, which a drop does not.
    pub(crate) fn close(mut self) {
        self.tell("quit\n".to_owned());
        self.process.close_and_wait();
    }

    fn receive(&mut self, deadline: Option<Instant>, if_late: Problem) -> Result<String, Fault> {
        self.next_line(deadline).map_err(|silence| {
            let problem = match silence {
                RecvTimeoutError::Timeout => if_late,
                RecvTimeoutError::Disconnected => Problem::Exited(
                    self.process.close_and_wait().unwrap_or("it closed its stdout".to_owned()),
                ),
            };
            self.fault(problem)
        })
    }

    /// The next line that is neither blank nor a comment.
    fn next_line(&self, deadline: Option<Instant>) -> Result<String, RecvTimeoutError> {
        // A flood always has a line ready, so the deadline is checked here too.
        while deadline.is_none_or(|deadline| Instant::now() <= deadline) {
            let line = self.process.next_line(deadline)?;
            let own = line.strip_prefix(PREFIX).inspect(|_| self.uses_prefix.set(true));
            let is_foreign = own.is_none() && self.uses_prefix.get();
            let line = own.unwrap_or(&line).to_owned();
            self.note(&line);
            if line.trim().is_empty() {
                continue;
            }
            if is_foreign || line.trim_start().starts_with('#') {
                let mut comments = self.comments.borrow_mut();
                comments.push_back(line);
                if comments.len() > MOST_COMMENTS {
                    comments.pop_front();
                }
            } else {
                return Ok(line.trim().to_owned());
            }
        }
        Err(RecvTimeoutError::Timeout)
    }

    fn note(&self, line: &str) {
        self.transcript.iter().for_each(|transcript| transcript.note('<', line));
    }

    fn fault(&self, problem: Problem) -> Fault {
        Fault { problem, stderr: self.process.stderr_tail() }
    }
}

/// A limit of zero is none.
fn deadline_in(limit: Duration) -> Option<Instant> {
    (!limit.is_zero()).then(|| Instant::now() + limit)
}
