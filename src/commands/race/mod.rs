//! `hedgerow hedgehogs`

mod hint;
mod matches;
mod racers;
mod review;
mod rules;
mod tournament;

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, StdinLock, Stdout};
use std::sync::Arc;

use clap::{ArgGroup, Args, Subcommand, value_parser};
use live::{Dice, LiveGame, LiveRace, Seat};
use native::fresh_seed;
use race::{PlayerCount, Position, Rules, Track};
use serde::Serialize;
use session::{RaceController, Slot};
use store::Store;
use terminal::{Console, RaceSetup};

use self::rules::{PlayOptions, RulesOptions};
use crate::entrants::Entrant;
use crate::failure::{Failure, Outcome};
use crate::full_screen::FullScreen;
use crate::output::Output;
use crate::outside::Named;
use crate::saving::warn;

/// Play Hedgehogs in a Hurry, a dice race for 2 to 6 players
#[derive(Args)]
#[command(
    args_conflicts_with_subcommands = true,
    after_help = "\
Examples:
  hedgerow hedgehogs                        Play on the full screen
  hedgerow hedgehogs --seats human,expert   Take on the computer at its best
  hedgerow hedgehogs --plain --players 4    Play by typing answers
  hedgerow hedgehogs --dice 3,1,4           Fix the first three rolls
  hedgerow hedgehogs --variant tube         Join tracks 1 and 6"
)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    start: Start,

    /// Who plays, in order: human, easy, medium, hard, expert, greedy, random or cmd:COMMAND; NAME= before one names it
    #[arg(long, value_name = "human,expert", value_delimiter = ',')]
    #[arg(value_parser = |text: &str| Entrant::parse(text, |text| Named::<Seat>::parse(text, str::parse)))]
    seats: Vec<Entrant<Named<Seat>>>,

    /// Play in lines of text, as happens anyway without a terminal
    #[arg(long)]
    plain: bool,

    /// Fix the dice
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Give the first rolls
    #[arg(long, value_name = "3,1,4", value_delimiter = ',')]
    dice: Vec<Track>,

    #[command(flatten)]
    options: PlayOptions,
}

#[derive(Args)]
#[group(skip)]
struct Start {
    /// Start from the opening for 2 to 6 players
    #[arg(long, value_name = "N", conflicts_with = "position")]
    players: Option<PlayerCount>,

    /// Start from a position, such as "players=2 turn=1 a1=12 a2=21 a3=1 a4=2 a5=1 a6=2"
    #[arg(long, value_name = "P")]
    position: Option<String>,
}

/// A position and a roll to ask about.
#[derive(Args)]
struct Question {
    #[command(flatten)]
    start: Start,

    /// What the die shows; a placement by choice needs none
    #[arg(long, value_name = "1-6")]
    roll: Option<Track>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    rules: RulesOptions,
}

#[derive(Subcommand)]
enum Command {
    /// List the legal turns for a roll, each with the position after it
    #[command(group = Start::required(), after_help = "\
Examples:
  hedgerow hedgehogs turns --players 2 --roll 3
  hedgerow hedgehogs turns --position \"players=2 turn=2 a1=1122 c3=1122\" --roll 3 --json")]
    Turns(Question),

    /// Count the sequences of rolls and turns, to check another engine against this one
    #[command(group = Start::required(), after_help = "\
Examples:
  hedgerow hedgehogs perft --players 2 --depth 3")]
    Perft {
        #[command(flatten)]
        start: Start,

        /// How many turns to look ahead, at most 7; each takes about 40 times as long
        #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=7))]
        depth: u8,

        #[command(flatten)]
        rules: RulesOptions,
    },

    Hint(hint::Arguments),

    Review(review::Arguments),

    Match(matches::Arguments),

    Tournament(tournament::Arguments),

    /// List the variants
    #[command(after_help = "\
Examples:
  hedgerow hedgehogs variants
  hedgerow hedgehogs --variant placed --variant trampoline --series sets:2")]
    Variants,
}

impl Start {
    fn required() -> ArgGroup {
        ArgGroup::new("start").args(["players", "position"]).required(true)
    }

    fn given(&self, rules: Rules) -> Outcome<Option<Position>> {
        let written = self.position.as_deref().map(|text| Position::read(text, rules)).transpose();
        let written = written.map_err(|error| Failure::Usage(format!("--position: {error}")))?;
        Ok(written.or(self.players.map(|players| Position::opening_under(rules, players))))
    }

    fn position(&self, rules: Rules) -> Outcome<Position> {
        Ok(self.given(rules)?.expect("the command requires one of the two"))
    }
}

impl Question {
    fn asked(&self) -> Outcome<(Position, Option<Track>)> {
        let position = self.start.position(self.rules.rules()?)?;
        let roll = position.rolls().find(|&roll| roll.is_none() || roll == self.roll);
        let roll = roll.ok_or_else(|| Failure::Usage("this turn needs a --roll".to_owned()))?;
        Ok((position, roll))
    }
}

impl Arguments {
    pub(crate) fn run(self, full_screen: FullScreen) -> Outcome {
        match self.command {
            Some(Command::Turns(question)) => turns(&question),
            Some(Command::Hint(arguments)) => arguments.run(),
            Some(Command::Review(arguments)) => arguments.run(),
            Some(Command::Tournament(arguments)) => arguments.run(),
            Some(Command::Perft { start, depth, rules }) => {
                let count = race::perft(&start.position(rules.rules()?)?, depth);
                Output::with(|output| output.line(count))
            }
            Some(Command::Match(arguments)) => arguments.run(),
            Some(Command::Variants) => rules::list(),
            None => self.play(full_screen),
        }
    }

    /// Where the race starts, if the arguments say.
    fn opening(&self, rules: Rules) -> Outcome<Option<Position>> {
        let given = self.start.given(rules)?;
        if self.seats.is_empty() {
            return Ok(given);
        }
        let seated = PlayerCount::new(self.seats.len())
            .map_err(|error| Failure::Usage(format!("--seats: {error}")))?;
        let start = given.unwrap_or_else(|| Position::opening_under(rules, seated));
        if start.players() != seated {
            return Err(Failure::Usage(format!(
                "--seats names {seated} players, but {} play",
                start.players()
            )));
        }
        Ok(Some(start))
    }

    fn play(self, full_screen: FullScreen) -> Outcome {
        let rules = self.options.rules.rules()?;
        let (start, series) = (self.opening(rules)?, self.options.series);
        let mut outside = self.options.bots.open()?;
        let seat = |Entrant { name, bot }| {
            let seat = match bot {
                Named::BuiltIn(seat) => seat,
                Named::Command(command) => {
                    Seat::outside(Arc::new(outside.start(&command, bots::Game::Race, 1)?.remove(0)))
                }
            };
            Ok(seat.named(&name.unwrap_or_default()))
        };
        let seats = self.seats.into_iter().map(seat).collect::<Outcome<Vec<Seat>>>()?;
        let dice = Dice::new(self.seed.unwrap_or_else(fresh_seed), self.dice);
        let race = |start| {
            LiveRace::new(start, dice.clone())
                .with_seats(seats)
                .with_distinct_names()
                .opening_a_series(series)
        };
        if !self.plain && FullScreen::is_possible() {
            return full_screen.play(|host| match start {
                Some(start) => terminal::game_screen(LiveGame::Race(race(start)), Slot::new(&host)),
                None => Box::new(RaceSetup::new(dice.clone(), rules, series, host)),
            });
        }
        let mut console = console();
        let start = match start {
            Some(start) => Some(start),
            None => console.ask_players()?.map(|players| Position::opening_under(rules, players)),
        };
        let Some(start) = start else { return Ok(()) };
        let slot = Slot::new(&native::host(Store::open()));
        Ok(console.play(&mut RaceController::new(race(start), slot))?)
    }
}

pub(super) fn console() -> Console<StdinLock<'static>, Stdout> {
    Console::new(io::stdin().lock(), io::stdout(), !io::stdin().is_terminal(), warn)
}

#[derive(Serialize)]
struct Turns {
    position: String,
    winner: Option<usize>,
    turns: BTreeMap<String, String>,
}

fn turns(question: &Question) -> Outcome {
    let (position, roll) = question.asked()?;
    let mut turns = BTreeMap::new();
    position
        .for_each_turn(roll, |turn, after| _ = turns.insert(turn.to_string(), after.to_string()));
    let winner = position.winner().map(|winner| winner.number());
    Output::with(|output| match winner {
        _ if question.json => output.json(&Turns { position: position.to_string(), winner, turns }),
        Some(winner) => {
            output.line(format_args!("Player {winner} has won, so there are no turns."))
        }
        None => turns
            .iter()
            .try_for_each(|(turn, after)| output.line(format_args!("{turn:<13}{after}"))),
    })
}
