//! A trail of arrows from the solver, which works in the background because a huge world takes it seconds.

use std::sync::mpsc::TryRecvError;

use common::Cell;
use garden::{Game, Heading, Status};
use garden_players::{Landmark, Leg};

use super::{HintJob, LiveGarden};
use crate::task::{Job, Task, Workers};

/// More than any screen shows at once.
const MOST_ARROWS: usize = 200;

#[derive(Default)]
pub(super) enum Hint {
    #[default]
    Unasked,
    Thinking {
        answer: Task<Option<Leg>>,
        level_number: usize,
    },
    Trail {
        leg: Leg,
        level_number: usize,
        is_begun: bool,
    },
    NoWay,
}

impl Hint {
    /// Does nothing while it is thinking, so that a held key starts only one solver.
    pub(super) fn ask(&mut self, play: &LiveGarden) {
        if !self.is_thinking() && play.game.status() == Status::Playing {
            let answer = Task::new(|result| Job::Hint(Box::new(HintJob::new(play, result))));
            *self = Self::Thinking { answer, level_number: play.game.level_number() };
        }
    }

    pub(super) fn is_thinking(&self) -> bool {
        matches!(self, Self::Thinking { .. })
    }

    /// Starts the solver, takes its answer if it has come, and drops the arrows that have been followed.
    pub(super) fn update(&mut self, game: &Game, workers: &dyn Workers) {
        if let Self::Thinking { answer, level_number } = self {
            *self = match answer.poll(workers) {
                Ok(Some(leg)) => Self::Trail { leg, level_number: *level_number, is_begun: false },
                Ok(None) if game.status() != Status::Playing => Self::Unasked,
                Ok(None) | Err(TryRecvError::Disconnected) => Self::NoWay,
                Err(TryRecvError::Empty) => return,
            };
        }
        let Self::Trail { leg, level_number, is_begun } = self else { return };
        let here = game.gardener().cell();
        let followed = leg.steps.iter().position(|&(from, _)| from == here);
        *is_begun |= followed != Some(0);
        leg.steps.drain(..followed.unwrap_or(0));
        // The way back through a door may end on the very cell that it starts from.
        let has_arrived = followed.is_none() && here == leg.end;
        if has_arrived || *level_number != game.level_number() || game.status() != Status::Playing {
            *self = Self::Unasked;
        }
    }

    pub(super) fn arrows(&self) -> &[(Cell, Heading)] {
        match self {
            Self::Trail { leg, .. } => &leg.steps[..leg.steps.len().min(MOST_ARROWS)],
            Self::Unasked | Self::Thinking { .. } | Self::NoWay => &[],
        }
    }

    pub(super) fn tell(&self) -> Option<String> {
        match self {
            Self::Unasked => None,
            Self::Thinking { .. } => Some("Looking for the way...".to_owned()),
            Self::NoWay => Some("No way leads to the hedgehog from here.".to_owned()),
            Self::Trail { leg, is_begun: true, .. } => {
                Some(format!("Follow the arrows to the {}.", landmark_name(leg.landmark)))
            }
            Self::Trail { leg, is_begun: false, .. } => Some(format!(
                "Go {}, and follow the arrows to the {}.",
                leg.steps.first()?.1.name(),
                landmark_name(leg.landmark)
            )),
        }
    }
}

fn landmark_name(landmark: Landmark) -> &'static str {
    match landmark {
        Landmark::Carrots => "carrots",
        Landmark::Door => "door",
        Landmark::Hedgehog => "hedgehog",
    }
}
