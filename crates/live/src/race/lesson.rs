//! A guided start: five arranged turns that show each rule once, and then an ordinary race.
//!
//! How far the lesson has come is read from the race itself, so saves and records carry it too.

use std::sync::LazyLock;

use race::{Action, Position, Step, Track};
use race_players::Computer;

use super::{Dice, LiveRace, Seat};

static START: LazyLock<Position> = LazyLock::new(|| {
    let start = "players=2 turn=1 a2=1 a4=2 b5=2 c1=2 c3=1 d6=1 e4=2 i4=1";
    start.parse().expect("a test plays the lesson")
});
const ROLLS: [usize; 5] = [3, 2, 5, 6, 1];

/// What is said at one choice, and the answer that must follow.
pub struct Lesson {
    pub text: &'static str,
    /// A step, or `pass`. The last lesson leaves it to the rival.
    answer: Option<&'static str>,
}

const LESSONS: [Lesson; 7] = [
    Lesson {
        text: "You are Red. Bring three hedgehogs over the finishing line; one is there already. \
               The die picks a track, and a hedgehog on it advances. Yours is on track 3, so choose \
               No sidestep.",
        answer: Some("pass"),
    },
    Lesson {
        text: "Blue has rolled 2. Advancing is a must, and the only hedgehog on that track is yours, \
               so Blue has to move it for you.",
        answer: Some("pass"),
    },
    Lesson {
        text: "You have rolled 5, where only Blue stands. But first you may sidestep one of your own \
               hedgehogs. Follow the arrow onto track 5.",
        answer: Some("d6-d5"),
    },
    Lesson {
        text: "Now there are two on track 5, and you choose. Advance your own.",
        answer: Some("d5-e5"),
    },
    Lesson {
        text: "Hedgehogs stack, and only the top one can move. Watch Blue sidestep onto yours. Track 6 \
               is empty, so nothing will advance.",
        answer: Some("e4-e5"),
    },
    Lesson {
        text: "You have rolled 1, and there Blue stands right before a pit. Choose No sidestep, and in \
               it goes.",
        answer: Some("pass"),
    },
    Lesson {
        text: "That one is stuck until every hedgehog has left the columns behind it. You know all the \
               rules now, and the computer plays on for Blue.",
        answer: None,
    },
];

impl Lesson {
    pub fn allows(&self, step: Option<Step>) -> bool {
        self.action() == Some(step.map_or(Action::Pass, Action::Step))
    }

    pub(super) fn action(&self) -> Option<Action> {
        self.answer.map(|answer| answer.parse().map_or(Action::Pass, Action::Step))
    }
}

impl LiveRace {
    pub fn guided(seed: u64) -> Self {
        let dice = Dice::new(seed, ROLLS.into_iter().filter_map(Track::numbered).collect());
        Self::new(*START, dice).with_seats([Seat::new("Red", None)]).with_the_lessons_rival()
    }

    /// What the lesson says at the present choice, while there is one.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        self.race.choices().nth(1).and_then(|_| self.next_lesson())
    }

    /// Whether the choice that an undo would take back was dictated.
    pub fn undo_reaches_the_lesson(&self) -> bool {
        self.dictated_choices().any(|nth| Some(nth) == self.last_choice())
    }

    /// Blue is a person in the lessons that store version 1 holds, so this follows a resume too.
    pub(super) fn with_the_lessons_rival(mut self) -> Self {
        if self.next_lesson().is_some() {
            self.seats[1] = Seat::new("Blue", Some(Computer::Easy));
        }
        self
    }

    pub(super) fn began_as_a_lesson(&self) -> bool {
        !self.is_exercise
            && *self.start() == *START
            && self.rolls().zip(ROLLS).all(|(roll, arranged)| roll.number() == arranged)
    }

    /// How many of the first turns the lesson dictated.
    pub(super) fn dictated_turns(&self) -> usize {
        let last = self.dictated_choices().last();
        self.turn_starts().take_while(|&start| Some(start) <= last).count()
    }

    fn next_lesson(&self) -> Option<&'static Lesson> {
        let followed = self.began_as_a_lesson().then(|| self.dictated_choices().count())?;
        LESSONS.get(followed).filter(|_| self.choices_made().count() == followed)
    }

    fn dictated_choices(&self) -> impl Iterator<Item = usize> {
        let lessons = if self.began_as_a_lesson() { &LESSONS[..] } else { &[] };
        let pairs = lessons.iter().zip(self.choices_made());
        pairs.map_while(|(lesson, nth)| (lesson.action()? == self.history[nth].1).then_some(nth))
    }

    /// The places in the history at which there was more than one answer.
    fn choices_made(&self) -> impl Iterator<Item = usize> {
        (0..self.history.len()).filter(|&nth| self.history[nth].0.choices().nth(1).is_some())
    }
}
