//! What a student is told of a wrong answer: what was expected, what came, and the rule.

use std::fmt;

use chase::Direction;
use chase_players::SquirrelAnswer;
use common::Cell;

use crate::mistakes;
use crate::observation::Observation;
use crate::scene::{at, pair};
use crate::topic::Topic;

pub struct WrongAnswer {
    /// The first step of the reasoning that went wrong.
    pub topic: Topic,
    pub answer: SquirrelAnswer,
    pub closest: Option<Cell>,
    pub right_move: Direction,
    /// Where a game has gone astray, rather than a case of one topic.
    pub is_in_a_game: bool,
    /// The usual mistake that accounts for every answer of the test.
    pub hint: Option<&'static str>,
    /// At this question.
    pub printed: String,
    away: Direction,
}

impl WrongAnswer {
    pub(crate) fn in_a_case(
        topic: Topic,
        wrong: &Observation,
        all: &[Observation],
        printed: String,
    ) -> Self {
        let hint = mistakes::recognise(topic, all);
        Self { topic, is_in_a_game: false, hint, ..Self::in_a_game(wrong, printed) }
    }

    pub(crate) fn in_a_game(seen: &Observation, printed: String) -> Self {
        let topic = match () {
            () if seen.answer.closest.is_some() && !seen.is_right(Topic::Closest) => Topic::Closest,
            () if seen.expected == seen.away() => Topic::Away,
            () => Topic::Edges,
        };
        Self {
            topic,
            answer: seen.answer,
            closest: seen.closest,
            right_move: seen.expected,
            is_in_a_game: true,
            hint: None,
            printed,
            away: seen.away(),
        }
    }

    pub fn expected(&self) -> String {
        let right_move = self.right_move.name();
        match self.topic {
            Topic::Closest => terrier(self.closest.map(pair)),
            Topic::Away => right_move.to_owned(),
            Topic::Edges => format!("{right_move} (away from the terrier is {})", self.away.name()),
        }
    }

    pub fn got(&self) -> String {
        match self.topic {
            Topic::Closest => terrier(self.answer.closest),
            Topic::Away | Topic::Edges => self.answer.direction.name().to_owned(),
        }
    }

    /// Where a game has gone astray.
    pub fn tell_move(&self) -> Option<String> {
        let (went, should) = (self.answer.direction.name(), self.right_move.name());
        self.is_in_a_game.then(|| format!("It went {went} instead of {should}."))
    }
}

/// Without what was printed.
impl fmt::Display for WrongAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tell_move().map_or(Ok(()), |told| writeln!(f, "{told}"))?;
        let rule = self.topic.rule().replace('\n', "\n          ");
        write!(f, "Expected: {}\nGot:      {}\nRule:     {rule}", self.expected(), self.got())?;
        self.hint.map_or(Ok(()), |hint| write!(f, "\nHint:     {hint}"))
    }
}

fn terrier(place: Option<(i64, i64)>) -> String {
    place.map_or("no terrier".to_owned(), |place| format!("the terrier at {}", at(place)))
}
