//! `hedgerow garden`

mod run;
mod solve;

use std::collections::BTreeMap;
use std::convert::identity;
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use common::words::counted;
use garden::{BuiltInWorld, Compression, Script, Setting, World};
use live::{LiveGame, LiveGarden};
use native::fresh_seed;
use serde::Serialize;
use session::Slot;

use self::run::run;
use self::solve::solve;
use super::built_in;
use crate::failure::{Failure, Outcome};
use crate::files::{self, Titled};
use crate::full_screen::FullScreen;
use crate::output::Output;
use crate::stderr::complain;

/// Play Save the Hedgehog!, an adventure in real time
#[derive(Args)]
#[command(after_help = "\
Examples:
  hedgerow garden                            Play the default world
  hedgerow garden wasp-meadow                Play a world of the campaign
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

    /// Play a script of steps and waits, and print the state that it ends in
    #[command(after_help = "\
Examples:
  hedgerow garden run default --script \"RRD 5000 L\" --seed 1 --json")]
    Run {
        /// A world file, or the name of a built-in world
        world: PathBuf,

        /// U, D, L and R are steps; a number waits that many milliseconds
        #[arg(long)]
        script: Script,

        /// Fix where insects fly and bombs land
        #[arg(long, value_name = "N")]
        seed: Option<u64>,

        /// Print JSON
        #[arg(long)]
        json: bool,
    },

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

    /// Watch the autopilot play a world
    #[command(after_help = "\
Examples:
  hedgerow garden demo
  hedgerow garden demo hornet-wood --seed 7")]
    Demo {
        /// A world file, or the name of a built-in world
        #[arg(default_value = BuiltInWorld::DEFAULT.name)]
        world: PathBuf,

        /// Fix where insects fly and bombs land
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
}

fn load(path: &Path) -> Outcome<Titled<World>> {
    let built_in = path.to_str().and_then(BuiltInWorld::named);
    let built_in =
        built_in.map(|found| Titled { title: found.title.to_owned(), value: found.world() });
    files::load(path, World::read, built_in, &BuiltInWorld::ALL.map(|world| world.name))
}

impl Arguments {
    pub(crate) fn run(self, full_screen: FullScreen) -> Outcome {
        match self.command {
            Some(Command::Check { world, json }) => check(&load(&world)?.value, json),
            Some(Command::Run { world, script, seed, json }) => run(
                &load(&world)?.value,
                &script,
                seed.or(self.seed).unwrap_or_else(fresh_seed),
                json,
            ),
            Some(Command::Export { world, compress, course }) => {
                export(load(&world)?.value, compress, course)
            }
            Some(Command::List { json }) => {
                built_in::list(&BuiltInWorld::ALL.map(|world| (world.name, world.title)), json)
            }
            Some(Command::Solve { world, json }) => solve(&load(&world)?.value, json),
            Some(Command::Demo { world, seed }) => {
                show(&world, seed.or(self.seed), full_screen, LiveGarden::into_demo)
            }
            None => show(&self.world, self.seed, full_screen, identity),
        }
    }
}

fn show(
    world: &Path,
    seed: Option<u64>,
    full_screen: FullScreen,
    prepare: fn(LiveGarden) -> LiveGarden,
) -> Outcome {
    let Titled { title, value: world } = load(world)?;
    if !FullScreen::is_possible() {
        let advice = "playing needs a terminal; without one, try `hedgerow garden run`";
        return Err(Failure::Usage(advice.to_owned()));
    }
    full_screen.play(|host| {
        // A restart keeps the user's seed.
        let host = seed.map_or(host.clone(), |seed| host.with_seed(seed));
        let player = host.storage.player().unwrap_or_default();
        let play = prepare(LiveGarden::new(&title, world, host.seed())).played_by(player);
        terminal::game_screen(LiveGame::Garden(play), Slot::new(&host))
    })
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
