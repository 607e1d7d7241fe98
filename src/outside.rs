//! Starts the bots that arguments name, reports their faults, and lets none outlive the command.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Once;
use std::time::Duration;

use bots::{Bot, CommandLine, Game, Launch, Transcript};
use clap::Args;
use ground::text::printable;
use ground::words::counted;
use live::Brain;

use crate::failure::{Failure, Outcome};
use crate::output::complain;

/// A built-in player, or `cmd:COMMAND`.
#[derive(Clone)]
pub(crate) enum Named<T> {
    BuiltIn(T),
    Command(CommandLine),
}

impl<T> Named<T> {
    pub(crate) fn parse(
        text: &str,
        built_in: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<Self, String> {
        match text.strip_prefix(CommandLine::PREFIX) {
            Some(command) => command.parse().map(Self::Command).map_err(|error| error.to_string()),
            None => built_in(text)
                .map(Self::BuiltIn)
                .map_err(|reason| format!("{reason}, or cmd:COMMAND")),
        }
    }
}

pub(crate) fn squirrel(text: &str) -> Result<Named<Brain>, String> {
    Named::parse(text, Brain::named)
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Outside bots")]
pub(crate) struct BotOptions {
    /// The time limit for each answer; 0 for none, under a debugger
    #[arg(long, value_name = "MS", default_value_t = Launch::MOVE_TIME_MS)]
    move_time: u32,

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
        Ok(Outside {
            move_time,
            transcript: transcript.transpose()?.map(Transcript::new),
            started: Vec::new(),
        })
    }
}

/// When it is dropped, it warns of each bot's faults, or else shows what the bot printed last.
pub(crate) struct Outside {
    move_time: Duration,
    transcript: Option<Transcript>,
    /// Each command with its processes.
    started: Vec<(CommandLine, Vec<Bot>)>,
}

impl Outside {
    pub(crate) fn launch(&self, command: CommandLine) -> Launch {
        static WATCHING: Once = Once::new();
        WATCHING.call_once(end_bots_on_a_signal);
        Launch {
            move_time: self.move_time,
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
        let start = |_| Bot::start(self.launch(command.clone()), game);
        let bots = (0..count).map(start).collect::<Result<Vec<Bot>, _>>();
        let bots = bots.map_err(|fault| Failure::Unusable(format!("{command}: {fault}")))?;
        self.started.push((command.clone(), bots.clone()));
        Ok(bots)
    }

    pub(crate) fn brain(&mut self, named: &Named<Brain>) -> Outcome<Brain> {
        match named {
            Named::BuiltIn(brain) => Ok(brain.clone()),
            Named::Command(command) => {
                Ok(Brain::Outside(self.start(command, Game::Squirrels, 1)?.remove(0)))
            }
        }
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

/// Bots have process groups of their own, which a Ctrl-C does not reach.
#[cfg(unix)]
fn end_bots_on_a_signal() {
    use signal_hook::consts::{SIGHUP, TERM_SIGNALS};

    let Ok(mut signals) = signal_hook::iterator::Signals::new(TERM_SIGNALS.iter().chain(&[SIGHUP]))
    else {
        return complain("warning: signals cannot be watched, so a bot may outlive a Ctrl-C");
    };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            bots::end_all(|| {
                // The full screen ends by itself, once it has restored the terminal.
                if signal == SIGHUP || !crate::full_screen::is_showing() {
                    _ = signal_hook::low_level::emulate_default_handler(signal);
                }
            });
        }
    });
}

#[cfg(not(unix))]
fn end_bots_on_a_signal() {}
