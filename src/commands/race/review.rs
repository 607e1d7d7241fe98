//! `hedgerow hedgehogs review`

use std::io;
use std::path::PathBuf;

use clap::Args;
use common::words::counted;
use live::{LiveGame, LiveRace, Replay, Wording};
use race::{Player, Position, Track};
use race_players::Chances;
use race_players::coach::{self, Reason, Review, ReviewedTurn};
use serde::Serialize;

use crate::failure::{Failure, Outcome};
use crate::files;
use crate::output::Output;

/// Judge each turn of a race: what it cost, what was better, and how lucky the roll was
#[derive(Args)]
#[command(after_help = "\
Examples:
  hedgerow hedgehogs review final.json
  hedgerow hedgehogs review final.json --json")]
pub(crate) struct Arguments {
    /// A race's record, from `hedgerow export`, --records or the page
    #[arg(value_name = "RECORD")]
    file: PathBuf,

    /// Print JSON, with every turn
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    winner: Option<usize>,
    players: Vec<Fortune>,
    turns: Vec<Judged>,
}

#[derive(Serialize)]
struct Fortune {
    name: String,
    luck: f32,
    cost: f32,
}

#[derive(Serialize)]
struct Judged {
    player: usize,
    position: String,
    roll: Option<usize>,
    turn: String,
    best: String,
    cost: f32,
    /// The mover's.
    luck: f32,
    /// After the turn, in the players' order.
    chances: Vec<f32>,
    reasons: Vec<Why>,
}

#[derive(Serialize)]
struct Why {
    /// `best` or `turn`.
    of: &'static str,
    state: &'static str,
    change: &'static str,
    owner: usize,
    square: String,
}

impl Arguments {
    pub(crate) fn run(self) -> Outcome {
        let replay = files::reported(files::load(&self.file, Replay::read))?.value;
        let LiveGame::Race(race) = replay.whole() else {
            let game = replay.whole().kind().title();
            return Err(Failure::of_file(
                &self.file,
                format!("it is a record of {game}, and only a race has a review"),
            ));
        };
        let review = race.review();
        Output::with(|output| match self.json {
            true => output.json(&report(race, &review)),
            false => print(race, &review, output),
        })
    }
}

/// In the players' order.
pub(super) fn each_players(chances: Chances, position: &Position) -> Vec<f32> {
    position.players().iter().map(|player| chances[player]).collect()
}

fn report(race: &LiveRace, review: &Review) -> Report {
    let fortune = |player| Fortune {
        name: race.name(player),
        luck: review.luck(player),
        cost: review.cost(player),
    };
    let why = |Reason { is_credit, state, change, owner, square }| Why {
        of: if is_credit { "best" } else { "turn" },
        state: state.into(),
        change: change.into(),
        owner: owner.number(),
        square: square.to_string(),
    };
    let judged = |turn: &ReviewedTurn| Judged {
        player: turn.mover.number(),
        position: turn.before.to_string(),
        roll: turn.roll.map(Track::number),
        turn: turn.turn.to_string(),
        best: turn.best.turn.to_string(),
        cost: turn.cost,
        luck: turn.luck[turn.mover],
        chances: each_players(turn.chances, &turn.after),
        reasons: coach::reasons(turn).into_iter().map(why).collect(),
    };
    Report {
        winner: race.race().position().winner().map(Player::number),
        players: race.start().players().iter().map(fortune).collect(),
        turns: review.turns.iter().map(judged).collect(),
    }
}

fn print(race: &LiveRace, review: &Review, output: &mut Output) -> io::Result<()> {
    match race.race().position().winner() {
        Some(_) => output.line(race.prompt())?,
        None => output.line(format_args!(
            "The record stops after {}, with no winner.",
            counted(review.turns.len(), "turn")
        ))?,
    }
    output.line("\nIn points of winning chance\n Luck  Mistakes  Player")?;
    for player in race.start().players().iter() {
        let [luck, mistakes] = race.tell_fortune(review, player);
        output.line(format_args!("{luck:>5}{mistakes:>10}  {}", race.name(player)))?;
    }
    let mistakes = race.mistakes(review);
    output.line(if mistakes.is_empty() {
        "\nNo mistake worth a mention."
    } else {
        "\nThe costliest mistakes"
    })?;
    mistakes.into_iter().try_for_each(|(nth, mistake)| {
        output.line(race.tell_mistake(nth, mistake, Wording::Notation))?;
        race.tell_why(mistake).into_iter().try_for_each(|why| output.line(format_args!("  {why}")))
    })
}
