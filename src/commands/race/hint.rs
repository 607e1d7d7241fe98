//! `hedgerow hedgehogs hint`

use std::io;

use clap::{Args, value_parser};
use common::words::counted;
use race::{Position, Track};
use race_players::coach::{self, RatedTurn};
use serde::Serialize;

use super::review::each_players;
use super::{Question, Start};
use crate::failure::Outcome;
use crate::output::Output;
use crate::stderr::progress_bar;

/// Rank the turns for a roll by the chance of winning after each
#[derive(Args)]
#[command(group = Start::required(), after_help = "\
Examples:
  hedgerow hedgehogs hint --players 2 --roll 3
  hedgerow hedgehogs hint --players 2 --roll 3 --rollouts 1000
  hedgerow hedgehogs hint --position \"players=2 turn=2 a1=1122 c3=1122\" --roll 3 --json")]
pub(crate) struct Arguments {
    /// Rate each turn by playing it out so many times, with the luck taken out
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    rollouts: Option<u32>,

    #[command(flatten)]
    question: Question,
}

#[derive(Serialize)]
struct Hint {
    position: String,
    winner: Option<usize>,
    /// Scripts ask for it. It is true under all rules.
    calibrated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    rollouts: Option<u32>,
    turns: Vec<Suggestion>,
}

#[derive(Serialize)]
struct Suggestion {
    turn: String,
    after: String,
    /// In the players' order.
    chances: Vec<f32>,
    /// Of rollouts: how far the 95% interval for the mover's chance reaches to either side.
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<f64>,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let Self { rollouts, question } = self;
        let (position, roll) = question.asked()?;
        let turns = match rollouts {
            None => {
                coach::hint(&position, roll).iter().map(|rated| suggestion(rated, None)).collect()
            }
            Some(games) => rolled_out(&position, roll, games),
        };
        let winner = position.winner().map(|winner| winner.number());
        let hint =
            Hint { position: position.to_string(), winner, calibrated: true, rollouts, turns };
        Output::with(|output| match winner {
            _ if question.json => output.json(&hint),
            Some(winner) => {
                output.line(format_args!("Player {winner} has won, so there are no turns."))
            }
            None => table(&position, &hint, output),
        })
    }
}

fn rolled_out(position: &Position, roll: Option<Track>, games: u32) -> Vec<Suggestion> {
    let progress = progress_bar(0, "turns");
    position.for_each_turn(roll, |_, _| progress.inc_length(1));
    let turns = coach::rolled_out_hint(position, roll, games, || progress.inc(1));
    turns
        .iter()
        .map(|(rated, rollout)| suggestion(rated, rollout.margin(position.mover())))
        .collect()
}

fn suggestion(RatedTurn { turn, after, chances }: &RatedTurn, margin: Option<f64>) -> Suggestion {
    let chances = each_players(*chances, after);
    Suggestion { turn: turn.to_string(), after: after.to_string(), chances, margin }
}

fn table(position: &Position, hint: &Hint, output: &mut Output) -> io::Result<()> {
    let heads: String =
        position.players().iter().map(|player| format!("  Player {player}")).collect();
    let by = hint
        .rollouts
        .map(|games| format!(", by {} of each turn", counted(games as usize, "rollout")));
    let has_margins = hint.turns.iter().any(|turn| turn.margin.is_some());
    output.line(format_args!(
        "Chances of winning, best first for player {}{}",
        position.mover(),
        by.unwrap_or_default()
    ))?;
    output.line(format_args!(
        "{:<11}{heads}{}",
        "Turn",
        if has_margins { "  Margin" } else { "" }
    ))?;
    hint.turns.iter().try_for_each(|Suggestion { turn, chances, margin, .. }| {
        let cells: String =
            chances.iter().map(|chance| format!("{:>9.1}%", 100.0 * chance)).collect();
        let margin = margin.map(|margin| format!("{:>8.1}", 100.0 * margin));
        output.line(format_args!("{turn:<11}{cells}{}", margin.unwrap_or_default()))
    })
}
