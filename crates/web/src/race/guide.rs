//! A guided start: five arranged turns that show each rule once, and then an ordinary race.

use live::{Dice, LiveRace, Seat, fresh_seed};
use race::{Step, Track};

const START: &str = "players=2 turn=1 a2=1 a4=2 b5=2 c1=2 c3=1 d6=1 e4=2 i4=1";
const ROLLS: [usize; 5] = [3, 2, 5, 6, 1];

/// What the guide says at one choice, and the answer that it waits for.
pub(super) struct Lesson {
    pub(super) text: &'static str,
    pub(super) task: Task,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Task {
    /// The learner takes this step, or declines.
    Do(Option<&'static str>),
    /// The rival does so, when the learner has read the text.
    Watch(Option<&'static str>),
    PlayOn,
}

const LESSONS: [Lesson; 7] = [
    Lesson {
        text: "You are Red. Bring three hedgehogs to the goal on the right; one is there already. \
               The die picks a track, and a hedgehog on it advances. Yours is on track 3, so choose \
               No sidestep.",
        task: Task::Do(None),
    },
    Lesson {
        text: "Blue has rolled 2. Advancing is a must, and the only hedgehog on that track is yours, \
               so Blue has to move it for you.",
        task: Task::Watch(None),
    },
    Lesson {
        text: "You have rolled 5, where only Blue stands. But first you may sidestep one of your own \
               hedgehogs. Move yours up onto track 5.",
        task: Task::Do(Some("d6-d5")),
    },
    Lesson {
        text: "Now there are two on track 5, and you choose. Advance your own.",
        task: Task::Do(Some("d5-e5")),
    },
    Lesson {
        text: "Hedgehogs stack, and only the top one can move. Watch Blue sidestep onto yours. Track 6 \
               is empty, so nothing will advance.",
        task: Task::Watch(Some("e4-e5")),
    },
    Lesson {
        text: "You have rolled 1, and there Blue stands right before a pit. Choose No sidestep, and in \
               it goes.",
        task: Task::Do(None),
    },
    Lesson {
        text: "That one is stuck until every hedgehog has left the columns behind it. You know all the \
               rules now, and the computer plays on for Blue.",
        task: Task::PlayOn,
    },
];

impl Lesson {
    pub(super) fn allows(&self, step: Option<Step>) -> bool {
        match self.task {
            Task::Do(wanted) | Task::Watch(wanted) => {
                step.map(|step| step.to_string()).as_deref() == wanted
            }
            Task::PlayOn => true,
        }
    }
}

pub(super) struct Guide(usize);

impl Guide {
    pub(super) fn start() -> (Self, LiveRace) {
        let dice = Dice::new(fresh_seed(), ROLLS.into_iter().filter_map(Track::numbered).collect());
        let start = START.parse().expect("a test plays the guide");
        (
            Self(0),
            LiveRace::new(start, dice)
                .with_seats([Seat::new("Red", None), Seat::new("Blue", None)]),
        )
    }

    /// After the last lesson, the gentlest computer takes Blue's seat.
    pub(super) fn hand_over(game: LiveRace) -> LiveRace {
        game.with_seats(Seat::offers().zip(["Red", "Blue"]).map(|(seat, name)| seat.named(name)))
    }

    pub(super) fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.0]
    }

    pub(super) fn next(self) -> Option<Self> {
        Some(Self(self.0 + 1)).filter(|next| next.0 < LESSONS.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_lesson_is_legal_for_the_right_player_and_they_end_as_told() {
        let (_, mut game) = Guide::start();
        for lesson in &LESSONS {
            while game.proceed().is_some() {}
            let (Task::Do(step) | Task::Watch(step)) = lesson.task else { break };
            let mover = game.name(game.race().position().mover());
            assert_eq!(mover, if lesson.task == Task::Do(step) { "Red" } else { "Blue" });
            game.choose(step.map(|step| step.parse().unwrap())).unwrap();
        }
        let after_five = game.turns()[4].clone();
        assert_eq!(
            game.tell_turn(&after_five),
            "Red rolls 1. No sidestep. Advance c1-d1, for Blue. Trapped on d1!"
        );
        assert_eq!(game.race().position().board().owners("e5".parse().unwrap()).len(), 2);
    }
}
