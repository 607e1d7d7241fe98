//! `hedgerow garden`

mod contest;
mod lateness;
mod play;
mod run;
mod solve;
mod time_limit;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use common::words::counted;
use garden::{BuiltInWorld, Compression, Setting, World};
use garden_generator::{Difficulty, Garden};
use live::{Day, LiveGarden};
use native::fresh_seed;
use serde::Serialize;

use self::solve::solve;
use super::built_in;
use crate::failure::Outcome;
use crate::files::{self, Titled};
use crate::full_screen::FullScreen;
use crate::output::Output;
use crate::outside::{self, BotOptions, Gardener};
use crate::stderr::complain;

/// Play Save the Hedgehog!, an adventure in real time
#[derive(Args)]
#[command(after_help = "\
Examples:
  hedgerow garden                            Play the default world
  hedgerow garden wasp-meadow                Play a world of the campaign
  hedgerow garden today                      Play today's garden
  hedgerow garden mine.properties --seed 7   Play your own, with the same insects each time")]
pub(crate) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    /// A world file, or the name of a built-in world
    #[arg(default_value = BuiltInWorld::DEFAULT.name)]
    world: PathBuf,

    /// Fix where insects fly and bombs land
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Subcommand)]
enum Command {
    /// Read a world, point out its faults, and say whether it can be won
    #[command(after_help = "\
Examples:
  hedgerow garden check mine.properties
  hedgerow garden check default --json")]
    Check {
        /// A world file, or the name of a built-in world
        world: PathBuf,

        /// Print JSON
        #[arg(long)]
        json: bool,
    },

    Run(run::Arguments),

    /// Play today's garden, which is the same for everyone
    #[command(after_help = "\
Examples:
  hedgerow garden today
  hedgerow garden today --share
  hedgerow garden today 2026-03-01   An earlier day's, for practice")]
    Today {
        /// Another day, written as 2026-03-01
        date: Option<Day>,

        /// Only print your line and the link to share
        #[arg(long)]
        share: bool,
    },

    /// Play ever harder gardens until you are overcome, or go on with your unfinished run
    #[command(after_help = "\
Examples:
  hedgerow garden endless
  hedgerow garden endless --seed 7   The same run as a friend")]
    Endless {
        /// Start a new run, with these gardens and insects
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },

    /// Print a newly laid out world as a file
    #[command(after_help = "\
Examples:
  hedgerow garden generate --difficulty 3 --seed 7 > mine.properties")]
    Generate {
        /// From 1 to 5
        #[arg(long, value_name = "N", default_value = "2")]
        difficulty: Difficulty,

        /// The same seed and difficulty always give the same world
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },

    Contest(contest::Arguments),

    /// Print a world as a file, to edit
    #[command(after_help = "\
Examples:
  hedgerow garden export default > mine.properties
  hedgerow garden export mine.properties --compress --course")]
    Export {
        /// A world file, or the name of a built-in world
        world: PathBuf,

        /// Write repeated letters as counts
        #[arg(long)]
        compress: bool,

        /// Leave out placed bombs, which the course's own games cannot read
        #[arg(long)]
        course: bool,
    },

    /// List the built-in worlds, in the campaign's order
    #[command(after_help = "\
Examples:
  hedgerow garden list
  hedgerow garden list --json")]
    List {
        /// Print the names as a JSON array
        #[arg(long)]
        json: bool,
    },

    /// Find the fewest steps that win a world, with its insects ignored
    #[command(after_help = "\
Examples:
  hedgerow garden solve muddy-lane
  hedgerow garden solve mine.properties --json")]
    Solve {
        /// A world file, or the name of a built-in world
        world: PathBuf,

        /// Print JSON
        #[arg(long)]
        json: bool,
    },

    /// Watch the autopilot, or a bot of your own, play a world
    #[command(after_help = "\
Examples:
  hedgerow garden demo
  hedgerow garden demo hornet-wood --seed 7
  hedgerow garden demo wasp-meadow --bot \"cmd:python3 main.py\"")]
    Demo {
        /// A world file, or the name of a built-in world
        #[arg(default_value = BuiltInWorld::DEFAULT.name)]
        world: PathBuf,

        /// autopilot, blind or cmd:COMMAND
        #[arg(long, default_value = "autopilot", value_parser = outside::gardener)]
        bot: Gardener,

        /// Fix where insects fly and bombs land
        #[arg(long, value_name = "N")]
        seed: Option<u64>,

        #[command(flatten)]
        bot_options: BotOptions,
    },
}

fn load(path: &Path) -> Outcome<Titled<World>> {
    files::reported(files::load_world(path))
}

impl Arguments {
    pub(crate) fn run(self, full_screen: FullScreen) -> Outcome {
        match self.command {
            Some(Command::Check { world, json }) => check(&load(&world)?.value, json),
            Some(Command::Run(arguments)) => arguments.run(self.seed),
            Some(Command::Today { date, share }) => play::today(date, share, full_screen),
            Some(Command::Endless { seed }) => play::endless(seed.or(self.seed), full_screen),
            Some(Command::Generate { difficulty, seed }) => {
                let garden =
                    Garden::generate(difficulty, seed.or(self.seed).unwrap_or_else(short_seed));
                Output::with(|output| output.line(garden.to_file().trim_end()))
            }
            Some(Command::Contest(arguments)) => arguments.run(self.seed),
            Some(Command::Export { world, compress, course }) => {
                export(load(&world)?.value, compress, course)
            }
            Some(Command::List { json }) => {
                built_in::list(&BuiltInWorld::ALL.map(|world| (world.name, world.title)), json)
            }
            Some(Command::Solve { world, json }) => solve(&load(&world)?.value, json),
            Some(Command::Demo { world, bot, seed, bot_options }) => {
                let Titled { title, value: world } = load(&world)?;
                let mut outside = bot_options.open()?;
                let bot = outside.gardener(&bot)?;
                let demo = |seed| LiveGarden::new(&title, world, seed).demo_by(bot);
                play::show(seed.or(self.seed), full_screen, demo)
            }
            None => {
                let Titled { title, value: world } = load(&self.world)?;
                play::show(self.seed, full_screen, |seed| LiveGarden::new(&title, world, seed))
            }
        }
    }
}

/// A fresh seed that is easy to type again.
fn short_seed() -> u64 {
    fresh_seed() % 1_000_000_000
}

#[derive(Serialize)]
struct Check {
    levels: Vec<Vec<String>>,
    settings: BTreeMap<&'static str, u32>,
    winnable: bool,
}

fn check(world: &World, json: bool) -> Outcome {
    let settings = Setting::ALL.map(|setting| (setting.key(), world.settings()[setting]));
    let obstacle = world.obstacle();
    Output::with(|output| {
        if json {
            let winnable = obstacle.is_none();
            return output.json(&Check {
                levels: world.letters(),
                settings: settings.into(),
                winnable,
            });
        }
        for (number, rows) in (1..).zip(world.letters()) {
            output.line(format_args!("Level {number}, {} by {}:", rows[0].len(), rows.len()))?;
            rows.iter().try_for_each(|row| output.line(format_args!("  {row}")))?;
        }
        settings
            .iter()
            .try_for_each(|(key, value)| output.line(format_args!("{key} = {value}")))?;
        match obstacle {
            None => output.line("This world can be won."),
            Some(obstacle) => output.line(format_args!("This world cannot be won: {obstacle}.")),
        }
    })
}

fn export(world: World, compress: bool, is_for_the_course: bool) -> Outcome {
    let mut for_the_course = world.clone();
    match (for_the_course.remove_bombs(), is_for_the_course) {
        (0, _) => {}
        (count, true) => complain(format_args!("note: left out {}", counted(count, "placed bomb"))),
        (count, false) => complain(format_args!(
            "warning: this world has {} (I), which the course's own games cannot read; --course leaves bombs out",
            counted(count, "placed bomb")
        )),
    }
    let compression = if compress { Compression::Counted } else { Compression::Plain };
    let file = if is_for_the_course { for_the_course } else { world }.to_file(compression);
    Output::with(|output| output.line(file.trim_end()))
}
