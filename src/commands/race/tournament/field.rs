//! Who takes part in a tournament: the players named, and those of a class who build and start.

use std::path::{Path, PathBuf};

use bots::{Bot, Game, Launch};
use common::text::{label, printable, quoted};
use coursework::{BotBuilder, Built, Language, NotBuilt, Role, Starter, Submission};
use race_players::Computer;
use rayon::prelude::*;
use serde::Serialize;

use crate::class::ClassOptions;
use crate::commands::race::racers;
use crate::entrants::{self, Entrant, Origin};
use crate::failure::{Failure, Outcome};
use crate::outside::{Named, NamingError, Outside};
use crate::source;
use crate::stderr::{complain, progress_bar};

/// The pairs grow with the square of this.
const MOST_PLAYERS: usize = 500;
const LONGEST_STUDENT: usize = 80;

/// An argument.
#[derive(Clone)]
pub(super) enum Entry {
    One(Named<Computer>),
    Class(PathBuf),
}

pub(super) enum Member {
    BuiltIn(Computer),
    /// It has shown that it starts, and is stopped again. A student's lives in a scratch folder.
    Outside {
        bot: Bot,
        origin: String,
        _built: Option<Box<Built>>,
    },
}

/// A student whose racer cannot play.
#[derive(Serialize)]
pub(super) struct Absent {
    pub(super) name: String,
    pub(super) reason: String,
}

pub(super) struct Field {
    pub(super) names: Vec<String>,
    pub(super) members: Vec<Member>,
    pub(super) absent: Vec<Absent>,
}

impl Entry {
    pub(super) fn parse(text: &str) -> Result<Self, NamingError> {
        match racers::parse(text) {
            // With a `=` it is more likely a name and a player.
            Err(NamingError::Unknown(_)) if !text.contains('=') || Path::new(text).exists() => {
                Ok(Self::Class(text.into()))
            }
            named => named.map(Self::One),
        }
    }
}

impl Origin for Member {
    fn origin(&self) -> Option<String> {
        if let Self::Outside { origin, .. } = self { Some(origin.clone()) } else { None }
    }
}

impl Member {
    fn start(launch: Launch, built: Option<Built>) -> Result<Self, bots::Fault> {
        let origin = printable(&launch.command.to_string());
        let bot = Bot::start(launch, Game::Race)?;
        bot.stop();
        Ok(Self::Outside { bot, origin, _built: built.map(Box::new) })
    }

    fn own_name(&self) -> &str {
        match self {
            Self::BuiltIn(computer) => computer.name(),
            Self::Outside { bot, .. } => bot.name(),
        }
    }
}

impl Field {
    pub(super) fn gather(
        entries: &[Entrant<Entry>],
        options: &ClassOptions,
        outside: &Outside,
        records: Option<&Path>,
    ) -> Outcome<Self> {
        let (mut entrants, mut absent) = (Vec::new(), Vec::new());
        for Entrant { name, bot } in entries {
            let bot = match bot {
                Entry::One(Named::BuiltIn(computer)) => Member::BuiltIn(*computer),
                Entry::One(Named::Command(command)) => {
                    Member::start(outside.launch(command.clone()), None).map_err(|fault| {
                        Failure::Unusable(format!("{}: {fault}", printable(&command.to_string())))
                    })?
                }
                Entry::Class(path) if !path.exists() => {
                    let (path, known) = (
                        quoted(&path.to_string_lossy()),
                        Computer::ALL.map(Computer::name).join(", "),
                    );
                    return Err(Failure::Usage(format!(
                        "there is no player or file {path}; choose {known}, cmd:COMMAND, or a class's folder or zip"
                    )));
                }
                Entry::Class(_) if name.is_some() => {
                    return Err(Failure::Usage(
                        "a class takes no NAME=, as its students have their own".to_owned(),
                    ));
                }
                Entry::Class(path) => {
                    entrants.extend(class(path, options, outside, records, &mut absent)?);
                    continue;
                }
            };
            entrants.push(Entrant { name: name.clone(), bot });
        }
        check_size(entrants.len())?;
        if entrants.len() < 2 {
            let failure = if absent.is_empty() { Failure::Usage } else { Failure::Unusable };
            return Err(failure("a tournament needs at least two players".to_owned()));
        }
        let own: Vec<&str> = entrants.iter().map(|entrant| entrant.bot.own_name()).collect();
        let names = entrants::names(&entrants, &own);
        Ok(Self {
            names,
            members: entrants.into_iter().map(|entrant| entrant.bot).collect(),
            absent,
        })
    }
}

fn check_size(players: usize) -> Outcome {
    match players <= MOST_PLAYERS {
        true => Ok(()),
        false => Err(Failure::Usage(format!(
            "a tournament has at most {MOST_PLAYERS} players, not {players}"
        ))),
    }
}

/// The students who can play. The others are added to `absent`.
fn class(
    path: &Path,
    options: &ClassOptions,
    outside: &Outside,
    records: Option<&Path>,
    absent: &mut Vec<Absent>,
) -> Outcome<Vec<Entrant<Member>>> {
    let is_no_zip =
        path.is_file() && path.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case("zip"));
    let is_a_starter = |language| {
        Starter::new(Role::Racer, language)
            .files()
            .iter()
            .all(|file| path.join(file.name).is_file())
    };
    if is_no_zip || [Language::Java, Language::Python, Language::Rust].into_iter().any(is_a_starter)
    {
        let path = printable(&path.to_string_lossy());
        return Err(Failure::Usage(format!(
            "{path} looks like one racer, and no class; give the command that runs it, as cmd:COMMAND"
        )));
    }
    let setup = options.setup(Role::Racer).ok_or_else(|| {
        let path = printable(&path.to_string_lossy());
        Failure::Usage(format!("{path} is taken for a class, which needs --lang or --run"))
    })?;
    let class = options.open(path, records.as_slice())?.submissions;
    check_size(class.len())?;
    let builder = source::builder(setup, |command| outside.launch(command), [path])?;
    let progress = progress_bar(class.len() as u64, "submissions");
    let prepared = class.par_iter().map(|one| prepare(one, &builder)).inspect(|_| progress.inc(1));
    let prepared = prepared.collect::<Outcome<Vec<_>>>()?;
    drop(progress);

    let mut entrants = Vec::new();
    for (submission, (member, notes)) in class.iter().zip(prepared) {
        let name = label(&submission.student, LONGEST_STUDENT);
        notes.iter().for_each(|note| complain(format_args!("note: {name}: {}", printable(note))));
        match member {
            Ok(bot) => entrants.push(Entrant { name: Some(name), bot }),
            Err(reason) => {
                complain(format_args!("warning: {name} cannot play: {reason}"));
                absent.push(Absent { name, reason });
            }
        }
    }
    match entrants.is_empty() {
        true => Err(Failure::of_file(
            path,
            format!("not one submission started, so check {}", options.suspects()),
        )),
        false => Ok(entrants),
    }
}

/// The student's racer or why there is none, and the choices that were made among their files.
fn prepare(
    submission: &Submission,
    builder: &BotBuilder,
) -> Outcome<(Result<Member, String>, Vec<String>)> {
    let mut notes = Vec::new();
    let member = match builder.build(submission, &mut notes) {
        Ok(built) => {
            Member::start(built.launch.clone(), Some(built)).map_err(|fault| fault.to_string())
        }
        Err(NotBuilt::Setup(error)) => return Err(error.into()),
        Err(NotBuilt::NoSource(reason)) => Err(printable(&reason)),
        Err(NotBuilt::BuildFailed(error)) => Err(error.to_string()),
    };
    Ok((member, notes))
}
