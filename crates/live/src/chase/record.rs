//! A chase written down, and read back.

use chase::{Board, Chase, Direction};
use common::text::quoted;
use common::words::counted;
use serde::{Deserialize, Serialize};

use super::{Brain, LiveChase, Reports};
use crate::record::{Body, embedded_file};
use crate::save::Snapshot;
use crate::{Bounds, Record, Save, Stage};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ChaseRecord {
    title: String,
    bot: String,
    limit: u32,
    /// The lines of its board file.
    board: Vec<String>,
    /// For each round, the move of each running squirrel: `UP DOWN_LEFT`.
    rounds: Vec<String>,
}

impl LiveChase {
    pub fn record(&self) -> Record {
        let written = |moves: &Vec<Direction>| {
            moves.iter().map(|way| way.name()).collect::<Vec<_>>().join(" ")
        };
        Record(Body::Chase(ChaseRecord {
            title: self.title.clone(),
            bot: self.brain.kind().to_owned(),
            limit: self.shown.limit(),
            board: self.board.to_string().lines().map(str::to_owned).collect(),
            rounds: self.moves.iter().map(written).collect(),
        }))
    }

    pub fn save(&self) -> Save {
        let round = self.shown.round();
        let (stage, progress) = match round {
            _ if self.is_solved() => (Stage::Over, format!("solved in {round} rounds")),
            _ if self.shown.is_over() && self.challenge.is_some() => {
                (Stage::Over, format!("lost in round {round}"))
            }
            _ if self.shown.is_over() => {
                (Stage::Over, format!("score {}", self.shown.summary().score))
            }
            0 => (Stage::New, "not begun".to_owned()),
            _ => (Stage::Playing, format!("round {round}")),
        };
        Save::new(
            stage,
            format!("{}, {progress}", self.title),
            self.record(),
            Snapshot::Chase { round, reports: self.reports.clone() },
        )
    }

    fn play_written(&mut self, written: &str) -> Result<(), String> {
        let direction = |word| {
            Direction::named(word).ok_or_else(|| format!("{} is not a direction", quoted(word)))
        };
        let moves = written.split_whitespace().map(direction).collect::<Result<Vec<_>, _>>()?;
        let running = self.shown.summary().left;
        if self.shown.is_over() {
            return Err("the chase is over".to_owned());
        } else if moves.len() != running {
            return Err(format!(
                "it has {} for {}",
                counted(moves.len(), "move"),
                counted(running, "squirrel")
            ));
        }
        self.moves.push(moves);
        self.play_round();
        Ok(())
    }
}

impl ChaseRecord {
    /// The chase after its last round, or what is wrong with the first illegal one.
    pub(crate) fn play(&self, bounds: Bounds) -> Result<LiveChase, String> {
        let mut game = self.start()?;
        for (number, written) in (1..).zip(&self.rounds) {
            bounds.check(&game)?;
            game.play_written(written)
                .map_err(|reason| format!("round {number} is illegal: {reason}"))?;
        }
        Ok(game)
    }

    pub(crate) fn resume(&self, round: u32, reports: Option<Reports>) -> Result<LiveChase, String> {
        // If a rule has changed since, the same squirrel plays the rounds anew.
        let played = self.play(Bounds::NONE).map(|game| LiveChase { reports, ..game });
        let mut game = played.or_else(|_| self.start())?;
        game.seek(round);
        Ok(game)
    }

    fn start(&self) -> Result<LiveChase, String> {
        let board = embedded_file("board", &self.board, Board::read)?;
        let brain = Brain::recorded(&self.bot)?;
        if !(1..=Chase::MAX_ROUNDS).contains(&self.limit) {
            return Err(format!("the limit must be from 1 to {} rounds", Chase::MAX_ROUNDS));
        }
        Ok(LiveChase::new(&self.title, board, brain, self.limit))
    }
}
