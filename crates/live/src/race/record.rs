//! A race written down, and read back.

use std::error::Error;

use ground::text::quoted;
use ground::words::listed;
use race::{Action, Position, Refusal, Track, Turn};
use serde::{Deserialize, Serialize};

use super::{Dice, LiveRace, Seat};
use crate::record::Body;
use crate::save::Snapshot;
use crate::{Record, Save, Stage};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RaceRecord {
    seats: Vec<SeatRecord>,
    start: String,
    /// Each finished turn with its roll: `3: a3-a4 a4-b4`.
    turns: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SeatRecord {
    name: String,
    /// Left out for a person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    computer: Option<String>,
}

/// What a save adds to the record. The dice are here, so that no record tells a coming roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RaceSnapshot {
    dice: Dice,
    /// After the last finished turn.
    position: String,
    /// Once the next turn's die has been rolled, the answers so far: a step or `pass` each.
    answers: Option<Vec<String>>,
}

impl LiveRace {
    pub fn record(&self) -> Record {
        let players = self.start().players().iter();
        let turns = self.turns().into_iter().take(self.finished_turns());
        Record(Body::Hedgehogs(RaceRecord {
            seats: players
                .map(|player| SeatRecord {
                    name: self.name(player),
                    computer: self.seat(player).computer().map(str::to_owned),
                })
                .collect(),
            start: self.start().to_string(),
            turns: turns.map(|log| format!("{}: {}", log.roll, log.turn)).collect(),
        }))
    }

    pub fn save(&self) -> Save {
        let answers = self.unfinished_turn().split_first().map(|(_roll, answers)| {
            answers.iter().map(|&(_, action)| Turn::default().then(action).to_string()).collect()
        });
        let position = self.turn_start().to_string();
        let snapshot = RaceSnapshot { dice: self.dice.clone(), position, answers };

        let names = listed(self.start().players().iter().map(|player| self.name(player)), "and");
        let (stage, progress) = match self.race.position().winner() {
            Some(winner) => (Stage::Over, format!("won by {}", self.name(winner))),
            None if self.can_undo() => {
                (Stage::Playing, format!("turn {}", self.finished_turns() + 1))
            }
            None => (Stage::New, "not begun".to_owned()),
        };
        Save::new(
            stage,
            format!("{names}, {progress}"),
            self.record(),
            Snapshot::Hedgehogs(snapshot),
        )
    }

    /// Plays a whole written turn, such as `3: a3-a4 a4-b4`.
    fn play_written(&mut self, written: &str) -> Result<(), Box<dyn Error>> {
        let (roll, turn) = written.split_once(':').ok_or("a turn is written as 3: a3-a4 a4-b4")?;
        Ok(self.play_turn(roll.parse()?, turn.parse()?)?)
    }

    /// Plays a whole turn with a roll that was made elsewhere.
    pub fn play_turn(&mut self, roll: Track, turn: Turn) -> Result<(), Refusal> {
        self.play(Action::Roll(roll))?;
        let mut steps = turn.steps().peekable();
        while self.race.decision().roll().is_some() {
            let action = self.race.action_towards(steps.peek().copied());
            self.play(action)?;
            steps.next_if(|&step| action == Action::Step(step));
        }
        steps.next().map_or(Ok(()), |step| Err(Refusal::AfterTheTurn(step)))
    }
}

impl RaceRecord {
    /// The race after its last turn, or what is wrong with the first illegal one.
    pub(crate) fn play(&self, dice: Dice) -> Result<LiveRace, String> {
        let mut game = self.seated(&self.start, dice)?;
        for (number, written) in (1..).zip(&self.turns) {
            let illegal =
                |reason| format!("turn {number}, {}, is illegal: {reason}", quoted(written));
            game.play_written(written).map_err(illegal)?;
        }
        Ok(game)
    }

    pub(crate) fn resume(&self, snapshot: RaceSnapshot) -> Result<LiveRace, String> {
        let RaceSnapshot { dice, position, answers } = snapshot;
        let mut game = match self.play(dice.clone()) {
            Ok(game) if game.race.position().to_string() == position => game,
            // A rule has changed since. The race goes on from where it stood, without its past.
            _ => self.seated(&position, dice.after(self.turns.len()))?,
        };
        if let Some(answers) = answers {
            game.proceed();
            for turn in answers.iter().map_while(|answer| answer.parse::<Turn>().ok()) {
                // An answer that is no longer legal is simply asked for again.
                _ = game.choose(turn.steps().next());
            }
        }
        Ok(game)
    }

    fn seated(&self, position: &str, dice: Dice) -> Result<LiveRace, String> {
        let start: Position = position.parse().map_err(|error| format!("in the start, {error}"))?;
        if self.seats.len() != start.players().get() {
            return Err(format!(
                "{} players start, but seats lists {}",
                start.players(),
                self.seats.len()
            ));
        }
        let seat = |seat: &SeatRecord| {
            Ok(Seat::recorded(seat.computer.as_deref().unwrap_or(crate::HUMAN))?.named(&seat.name))
        };
        let seats: Result<Vec<Seat>, String> = self.seats.iter().map(seat).collect();
        Ok(LiveRace::new(start, dice).with_seats(seats?))
    }
}
