//! Starts the bots that arguments name, reports their faults, and lets none outlive the command.

use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use bots::{Bot, CommandError, CommandLine, Game, Launch, Transcript};
use clap::{Args, ValueEnum};
use common::text::printable;
use common::words::counted;
use coursework::{Built, Role, Setup, Submission};
use live::Strategy;

use crate::entrants::{self, Entrant, Origin};
use crate::failure::{Failure, Outcome};
use crate::signals;
use crate::source::{self, Lang};
use crate::stderr::complain;

/// A built-in player, or `cmd:COMMAND`.
#[derive(Clone)]
pub(crate) enum Named<T> {
    BuiltIn(T),
    Command(CommandLine),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum NamingError {
    /// The reason lists the built-in players.
    #[error("{0}, or cmd:COMMAND")]
    Unknown(Box<dyn Error + Send + Sync>),
    #[error(transparent)]
    Command(#[from] CommandError),
}

impl<T> Named<T> {
    pub(crate) fn parse<E: Error + Send + Sync + 'static>(
        text: &str,
        built_in: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Self, NamingError> {
        match text.strip_prefix(CommandLine::PREFIX) {
            Some(command) => Ok(Self::Command(command.parse()?)),
            None => built_in(text)
                .map(Self::BuiltIn)
                .map_err(|reason| NamingError::Unknown(reason.into())),
        }
    }
}

impl<T> Origin for Named<T> {
    fn origin(&self) -> Option<String> {
        let Self::Command(command) = self else { return None };
        Some(printable(&command.to_string()))
    }
}

/// Who moves the squirrels.
#[derive(Clone)]
pub(crate) enum Squirrel {
    Named(Named<Strategy>),
    /// `java:PATH` and the like, which is built as for grading.
    Source(Lang, PathBuf),
}

impl Origin for Squirrel {
    fn origin(&self) -> Option<String> {
        match self {
            Self::Named(named) => named.origin(),
            Self::Source(_, path) => Some(printable(&path.to_string_lossy())),
        }
    }
}

pub(crate) fn squirrel(text: &str) -> Result<Squirrel, NamingError> {
    let source = text
        .split_once(':')
        .and_then(|(lang, path)| Some((Lang::from_str(lang, false).ok()?, path)));
    match source {
        Some((lang, path)) => Ok(Squirrel::Source(lang, path.into())),
        None => Named::parse(text, str::parse).map(Squirrel::Named),
    }
}

/// Who walks the garden.
pub(crate) type Gardener = Named<garden_players::Bot>;

pub(crate) fn gardener(text: &str) -> Result<Gardener, NamingError> {
    Named::parse(text, str::parse)
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Outside bots")]
pub(crate) struct BotOptions {
    /// The time limit for each answer; 0 for none, under a debugger
    #[arg(long, value_name = "MS", default_value_t = common::time_limits::MOVE_MS)]
    move_time: u32,

    /// The time limit for a bot's greeting; 0 for none [default: 10000, or none with --move-time 0]
    #[arg(long, value_name = "MS")]
    start_time: Option<u32>,

    /// Log both directions of the conversation
    #[arg(long, value_name = "FILE")]
    transcript: Option<PathBuf>,
}

impl BotOptions {
    pub(crate) fn open(&self) -> Outcome<Outside> {
        let transcript = self.transcript.as_ref().map(|path| {
            let name = printable(&path.to_string_lossy());
            File::create(path)
                .map_err(|error| Failure::Unusable(format!("cannot create {name}: {error}")))
        });
        let move_time = Duration::from_millis(self.move_time.into());
        let usual = if move_time.is_zero() { 0 } else { common::time_limits::START_MS };
        Ok(Outside {
            move_time,
            start_time: Duration::from_millis(self.start_time.unwrap_or(usual).into()),
            transcript: transcript.transpose()?.map(Transcript::new),
            started: Vec::new(),
            built: Vec::new(),
        })
    }
}

/// When it is dropped, it warns of each bot's faults, or else shows what the bot printed last.
pub(crate) struct Outside {
    move_time: Duration,
    start_time: Duration,
    transcript: Option<Transcript>,
    /// Each bot as the user named it, with its processes.
    started: Vec<(String, Vec<Bot>)>,
    built: Vec<Built>,
}

impl Outside {
    pub(crate) fn launch(&self, command: CommandLine) -> Launch {
        signals::watch();
        Launch {
            move_time: self.move_time,
            start_time: self.start_time,
            transcript: self.transcript.clone(),
            ..Launch::new(command)
        }
    }

    /// Starts `count` processes of one bot.
    pub(crate) fn start(
        &mut self,
        command: &CommandLine,
        game: Game,
        count: usize,
    ) -> Outcome<Vec<Bot>> {
        self.start_as(command.to_string(), &self.launch(command.clone()), game, count)
    }

    fn start_as(
        &mut self,
        name: String,
        launch: &Launch,
        game: Game,
        count: usize,
    ) -> Outcome<Vec<Bot>> {
        let bots =
            (0..count).map(|_| Bot::start(launch.clone(), game)).collect::<Result<Vec<Bot>, _>>();
        let bots = bots.map_err(|fault| Failure::Unusable(format!("{name}: {fault}")))?;
        self.started.push((name, bots.clone()));
        Ok(bots)
    }

    pub(crate) fn strategy(&mut self, squirrel: &Squirrel) -> Outcome<Strategy> {
        let (name, launch) = match squirrel {
            Squirrel::Named(Named::BuiltIn(strategy)) => return Ok(strategy.clone()),
            Squirrel::Named(Named::Command(command)) => {
                (command.to_string(), self.launch(command.clone()))
            }
            Squirrel::Source(lang, path) => {
                (printable(&path.to_string_lossy()), self.build(*lang, path)?)
            }
        };
        Ok(Strategy::outside(Arc::new(self.start_as(name, &launch, Game::Chase, 1)?.remove(0))))
    }

    pub(crate) fn gardener(&mut self, gardener: &Gardener) -> Outcome<garden_players::Bot> {
        Ok(match gardener {
            Named::BuiltIn(bot) => bot.clone(),
            Named::Command(command) => {
                let program = self.start(command, Game::Garden, 1)?.remove(0);
                garden_players::Bot::Outside(Arc::new(program))
            }
        })
    }

    /// Says what the `entrants`, which were started in this order, are called, and has its
    /// warnings call them so too.
    pub(crate) fn name<T: Origin>(&mut self, entrants: &[Entrant<T>], own: &[&str]) -> Vec<String> {
        let names = entrants::names(entrants, own);
        let outsiders =
            entrants.iter().zip(&names).filter(|(entrant, _)| entrant.bot.origin().is_some());
        for ((called, _), (_, name)) in self.started.iter_mut().zip(outsiders) {
            if !name.starts_with(called.as_str()) {
                *called = format!("{name} ({called})");
            } else {
                called.clone_from(name);
            }
        }
        names
    }

    /// Stops the programs that have shown that they start.
    pub(crate) fn stop_all(&self) {
        self.started.iter().flat_map(|(_, bots)| bots).for_each(Bot::stop);
    }

    fn build(&mut self, lang: Lang, path: &Path) -> Outcome<Launch> {
        let submission =
            Submission::at(path.canonicalize().map_err(|error| Failure::of_file(path, error))?);
        let setup = Setup {
            role: Role::Squirrel,
            language: Some(lang.into()),
            build: None,
            run: None,
            confine: true,
        };
        let built = source::builder(setup, |command| self.launch(command), None)?
            .build(&submission, &mut Vec::new());
        let built = built.map_err(|error| Failure::of_file(path, error))?;
        Ok(self.built.push_mut(built).launch.clone())
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        for (command, bots) in &self.started {
            if let Some(first) = bots.iter().find_map(Bot::first_fault) {
                let faults = counted(bots.iter().map(Bot::faults).sum::<u64>() as usize, "fault");
                complain(format_args!("warning: {command}: {faults}. The first: {first}"));
            } else if let Some(printed) =
                bots.first().map(Bot::stderr).filter(|text| !text.trim().is_empty())
            {
                complain(
                    bots::quote_stderr(&format!("{command} printed, at the end:"), &printed)
                        .trim_start(),
                );
            }
        }
    }
}
