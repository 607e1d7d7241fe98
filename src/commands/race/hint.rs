//! `hedgerow hedgehogs hint`

use std::io;

use race::{Position, Track};
use race_players::coach::{self, RatedTurn};
use serde::Serialize;

use crate::failure::Outcome;
use crate::output::Output;

pub(crate) const EXAMPLES: &str = "\
Examples:
  hedgerow hedgehogs hint --players 2 --roll 3
  hedgerow hedgehogs hint --position \"players=2 turn=2 a1=1122 c3=1122\" --roll 3 --json";

#[derive(Serialize)]
struct Hint {
    position: String,
    winner: Option<usize>,
    /// Without this, the chances are good only for ranking.
    calibrated: bool,
    turns: Vec<Suggestion>,
}

#[derive(Serialize)]
struct Suggestion {
    turn: String,
    after: String,
    /// In the players' order.
    chances: Vec<f32>,
}

pub(crate) fn run(position: &Position, roll: Option<Track>, json: bool) -> Outcome {
    let turns = coach::hint(position, roll);
    let calibrated = coach::is_calibrated(position.rules());
    let winner = position.winner().map(|winner| winner.number());
    Output::with(|output| match winner {
        _ if json => {
            let turns = turns.iter().map(suggestion).collect();
            output.json(&Hint { position: position.to_string(), winner, calibrated, turns })
        }
        Some(winner) => {
            output.line(format_args!("Player {winner} has won, so there are no turns."))
        }
        None if calibrated => table(position, &turns, output),
        None => {
            output.line(format_args!(
                "Best first for player {}; under variants there are no sure chances",
                position.mover()
            ))?;
            turns.iter().try_for_each(|rated| output.line(rated.turn))
        }
    })
}

fn suggestion(RatedTurn { turn, after, chances }: &RatedTurn) -> Suggestion {
    let chances = after.players().iter().map(|player| chances[player]).collect();
    Suggestion { turn: turn.to_string(), after: after.to_string(), chances }
}

fn table(position: &Position, turns: &[RatedTurn], output: &mut Output) -> io::Result<()> {
    let players = || position.players().iter();
    let heads: String = players().map(|player| format!("  Player {player}")).collect();
    output.line(format_args!("Chances of winning, best first for player {}", position.mover()))?;
    output.line(format_args!("{:<11}{heads}", "Turn"))?;
    turns.iter().try_for_each(|RatedTurn { turn, chances, .. }| {
        let cells: String =
            players().map(|player| format!("{:>9.1}%", 100.0 * chances[player])).collect();
        output.line(format_args!("{:<11}{cells}", turn.to_string()))
    })
}
