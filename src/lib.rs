//! The `hedgerow` command: arguments, wiring and exit status. The binary and the Python package
//! both run it.

mod class;
mod commands;
mod entrants;
mod failure;
mod files;
mod full_screen;
mod logging;
mod output;
mod outside;
mod saving;
mod signals;
mod source;
mod stderr;

use std::ffi::OsString;
use std::path::Path;

use clap::{ArgAction, CommandFactory, Parser, Subcommand};
use commands::{chase, garden, manual, new, race, replay, saved, web};
use failure::Outcome;
pub use files::{LoadError, Loaded, Titled, load, load_board, load_world};
use full_screen::FullScreen;
use saving::saving;
use terminal::Exit;

/// Three garden games: a dice race, a chase to program, and an adventure.
#[derive(Parser)]
#[command(
    version,
    after_help = "\
Examples:
  hedgerow                          Choose a game from the menu
  hedgerow web                      Play in the browser
  hedgerow hedgehogs --players 3    Race with two friends
  hedgerow squirrels two-terriers   Watch a chase
  hedgerow garden                   Save the hedgehog"
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    full_screen: FullScreen,

    /// Log to stderr; twice for more
    #[arg(short, long, global = true, action = ArgAction::Count)]
    verbose: u8,
}

#[derive(Subcommand)]
enum Command {
    #[command(name = "hedgehogs")]
    Race(Box<race::Arguments>),
    #[command(name = "squirrels")]
    Chase(Box<chase::Arguments>),
    Garden(garden::Arguments),
    Web(web::Arguments),
    #[command(flatten)]
    Saved(saved::Command),
    Replay(replay::Arguments),
    New(new::Arguments),
    #[command(flatten)]
    Manual(manual::Command),
}

/// Runs the command line `words`, once in a process, and gives the exit status.
///
/// `python_module` is the file that holds this code, when that is not the running program.
pub fn main(words: impl IntoIterator<Item = OsString>, python_module: Option<&Path>) -> u8 {
    let arguments = Arguments::parse_from(words);
    logging::start(arguments.verbose);
    signals::survive_the_file_size_limit();
    run(arguments, python_module).map_or_else(failure::Failure::report, |()| 0)
}

fn run(Arguments { command, full_screen, .. }: Arguments, python_module: Option<&Path>) -> Outcome {
    match command {
        Some(Command::Race(arguments)) => arguments.run(full_screen),
        Some(Command::Chase(arguments)) => arguments.run(full_screen),
        Some(Command::Garden(arguments)) => arguments.run(full_screen),
        Some(Command::New(arguments)) => arguments.run(python_module),
        Some(Command::Manual(command)) => command.run(Arguments::command()),
        Some(Command::Web(arguments)) => arguments.run(),
        Some(Command::Saved(command)) => command.run(full_screen),
        Some(Command::Replay(arguments)) => arguments.run(full_screen),
        None if FullScreen::is_possible() => {
            match saving(|store| full_screen.show(terminal::menu(native::host(store))))? {
                Exit::Browser => web::serve_as_usual(),
                Exit::Quit => Ok(()),
            }
        }
        None => Ok(Arguments::command().print_help()?),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_examples_that_parse() {
        let mut commands = vec![Arguments::command()];
        while let Some(command) = commands.pop() {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            let examples: Vec<&str> =
                help.lines().filter_map(|line| line.strip_prefix("  ")).collect();
            assert!(!examples.is_empty(), "{}", command.get_name());
            for example in examples.into_iter().filter(|line| line.starts_with("hedgerow")) {
                let line = example.split("  ").next().unwrap().split(" > ").next().unwrap();
                let words = line.split('"').enumerate().flat_map(|(nth, part)| match nth % 2 {
                    0 => part.split_whitespace().collect(),
                    _ => vec![part],
                });
                assert!(Arguments::try_parse_from(words).is_ok(), "{line}");
            }
            commands.extend(command.get_subcommands().cloned());
        }
    }
}
