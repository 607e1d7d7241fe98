//! A race written down, and read back.

use race::{Action, Decision, Position, Refusal, Rules, Series, Track, Turn, Variant};

use super::{Dice, LiveRace, Seat};
use crate::record_body::{Body, RaceRecord, SeatRecord, SeriesRecord};
use crate::record_error::{Cause, TurnError};
use crate::save::{RaceSnapshot, Snapshot};
use crate::summary::{Standing, Subject};
use crate::{Record, RecordError, Save, Stage, Summary};

/// The most turns that are replayed.
const LONGEST: usize = 20_000;

impl LiveRace {
    pub fn record(&self) -> Record {
        let players = self.start().players().iter();
        let turns = self.turns().into_iter().take(self.finished_turns());
        Record(Body::Race(RaceRecord {
            seats: players
                .map(|player| SeatRecord {
                    name: self.name(player),
                    computer: self.seat(player).computer().map(str::to_owned),
                })
                .collect(),
            variants: self.start().rules().variants().map(|variant| variant.to_string()).collect(),
            black: self.start().rules().own_fields().map(|fields| fields.to_string()),
            series: self.series.map(|series| SeriesRecord {
                scoring: series.scoring().to_string(),
                played: series.played(),
                scores: series.scores().to_vec(),
            }),
            start: self.start().to_string(),
            turns: turns
                .map(|log| {
                    log.roll.map_or(log.turn.to_string(), |roll| format!("{roll}: {}", log.turn))
                })
                .collect(),
        }))
    }

    pub fn save(&self) -> Save {
        let answers = self.unfinished_turn().split_first().map(|(_roll, answers)| {
            answers.iter().map(|&(_, action)| Turn::default().then(action).to_string()).collect()
        });
        let position = self.turn_start().to_string();
        let snapshot = RaceSnapshot { dice: self.dice.clone(), position, answers };
        Save::new(self.standing().0, self.record(), Snapshot::Race(snapshot))
    }

    pub fn summary(&self) -> Summary {
        let names = self.start().players().iter().map(|player| self.name(player));
        let (subject, series) = (Subject::Players(names.collect()), self.series_standing());
        Summary { subject, standing: self.standing().1, series }
    }

    fn standing(&self) -> (Stage, Standing) {
        let is_sequel = self.series.is_some_and(|series| series.played() > 0);
        let is_watched = !self.has_people() && self.finished_turns() > 0;
        match self.race.position().winner() {
            Some(winner) => {
                let stage = if self.has_sequel() { Stage::Playing } else { Stage::Over };
                (stage, Standing::WonBy(self.name(winner)))
            }
            None if self.is_over() => (Stage::Over, Standing::Unfinished),
            None if self.can_undo() || is_sequel || is_watched || self.dice.has_been_used() => {
                (Stage::Playing, Standing::Turn(self.turn_number()))
            }
            None => (Stage::New, Standing::NotBegun),
        }
    }

    /// Plays a whole written turn, such as `3: a3-a4 a4-b4`.
    fn play_written(&mut self, written: &str) -> Result<(), TurnError> {
        match written.split_once(':') {
            Some((roll, turn)) => Ok(self.play_turn(Some(roll.parse()?), turn.parse()?)?),
            None if self.race.decision() == Decision::Roll => Err(TurnError::NoRoll),
            None => Ok(self.play_turn(None, written.parse()?)?),
        }
    }

    /// Plays a whole turn with a roll that was made elsewhere.
    pub fn play_turn(&mut self, roll: Option<Track>, turn: Turn) -> Result<(), Refusal> {
        roll.map(|roll| self.play(Action::Roll(roll))).transpose()?;
        let mut steps = turn.steps().peekable();
        loop {
            let action = self.race.action_towards(steps.peek().copied());
            self.play(action)?;
            steps.next_if(|&step| action == Action::Step(step));
            if self.race.decision().is_between_turns() {
                break;
            }
        }
        steps.next().map_or(Ok(()), |step| Err(Refusal::AfterTheTurn(step)))
    }
}

impl RaceRecord {
    /// The race after its last turn, or what is wrong with the first illegal one.
    pub(crate) fn play(&self, dice: Dice) -> Result<LiveRace, RecordError> {
        if self.turns.len() > LONGEST {
            return Err(RecordError::TooManyTurns);
        }
        let mut game = self.seated(&self.start, dice)?;
        for (number, written) in (1..).zip(&self.turns) {
            let illegal = |cause| RecordError::Turn { number, written: written.clone(), cause };
            game.play_written(written).map_err(illegal)?;
        }
        Ok(game)
    }

    /// Also says why the race is without its earlier turns, if it is.
    pub(crate) fn resume(
        &self,
        snapshot: RaceSnapshot,
    ) -> Result<(LiveRace, Option<RecordError>), RecordError> {
        let RaceSnapshot { dice, position, answers } = snapshot;
        if !dice.are_possible() {
            return Err(RecordError::Dice);
        }
        let (mut game, lost) = match self.play(dice.clone()) {
            Ok(game) if game.race.position().to_string() == position => (game, None),
            // A rule has changed since, so the race goes on from where it stood.
            played => {
                let rolls = self.turns.iter().filter(|turn| turn.contains(':')).count();
                let lost = played.err().unwrap_or(RecordError::OtherPosition);
                (self.seated(&position, dice.after(rolls))?, Some(lost))
            }
        };
        if let Some(answers) = answers {
            game.proceed();
            for turn in answers.iter().map_while(|answer| answer.parse::<Turn>().ok()) {
                // An answer that is no longer legal is simply asked for again.
                _ = game.choose(turn.steps().next());
            }
        }
        Ok((game.with_the_lessons_rival(), lost))
    }

    pub(crate) fn seated(&self, position: &str, dice: Dice) -> Result<LiveRace, RecordError> {
        let rules = self.rules().map_err(RecordError::in_field("rules"))?;
        let start = Position::read(position, rules).map_err(RecordError::in_field("start"))?;
        let (players, seats) = (start.players().get(), self.seats.len());
        if players != seats {
            return Err(RecordError::SeatCount { players, seats });
        }
        let seat = |seat: &SeatRecord| {
            let kind = Seat::recorded(seat.computer.as_deref().unwrap_or(crate::HUMAN));
            Ok(kind.map_err(|unknown| RecordError::Player(unknown.into()))?.named(&seat.name))
        };
        let seats: Result<Vec<Seat>, RecordError> = self.seats.iter().map(seat).collect();
        let series =
            self.series.as_ref().map(|series| series.standing(self.seats.len())).transpose()?;
        Ok(LiveRace::new(start, dice).with_seats(seats?).in_series(series))
    }

    fn rules(&self) -> Result<Rules, Cause> {
        let variants =
            self.variants.iter().map(|name| name.parse()).collect::<Result<Vec<Variant>, _>>()?;
        Ok(Rules::new(&variants, self.black.as_deref().map(str::parse).transpose()?)?)
    }
}

impl SeriesRecord {
    fn standing(&self, players: usize) -> Result<Series, RecordError> {
        let scoring = self.scoring.parse().map_err(RecordError::in_field("series"))?;
        let series = Series::resumed(scoring, self.played, &self.scores)
            .filter(|_| self.scores.len() == players);
        series.ok_or(RecordError::SeriesScores)
    }
}
