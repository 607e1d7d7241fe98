//! Tells whether two saves are of one game, and which has come further.

use std::cmp::Ordering;

use crate::record_body::Body;
use crate::save::Snapshot;
use crate::{Dice, Record, Save, Stage};

/// A save that has gone on from another is greater. Two that have parted ways have no order.
#[derive(Debug, PartialEq)]
pub struct Course {
    /// The record without its inputs.
    start: Body,
    dice: Option<Dice>,
    inputs: Vec<String>,
    /// What has come after them: the parts of an unfinished turn, or a garden's time.
    beyond: u64,
    is_over: bool,
}

impl Save {
    /// `None` if it is damaged.
    pub fn course(&self) -> Option<Course> {
        let mut start = Record::parse(&self.record).ok()?.0;
        let (inputs, beyond, dice) = match (&mut start, serde_json::from_str(&self.snapshot).ok()?)
        {
            (Body::Race(record), Snapshot::Race(state)) => {
                let parts = state.answers.map_or(0, |answers| answers.len() as u64 + 1);
                (std::mem::take(&mut record.turns), parts, Some(state.dice))
            }
            (Body::Chase(record), Snapshot::Chase { .. }) => {
                (std::mem::take(&mut record.rounds), 0, None)
            }
            (Body::Garden(record), Snapshot::Garden(_)) => {
                let (steps, end) = record.timed_steps()?;
                record.script.clear();
                (steps, end, None)
            }
            _ => return None,
        };
        Some(Course { start, dice, inputs, beyond, is_over: self.stage == Stage::Over })
    }
}

impl PartialOrd for Course {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        if let (Body::Garden(one), Body::Garden(other)) = (&self.start, &other.start)
            && let (Some(number), Some(others_number)) = (one.run, other.run)
            && (&one.seed, &one.player) == (&other.seed, &other.player)
            && number != others_number
        {
            return Some(number.cmp(&others_number));
        }
        let is_one_game = self.dice == other.dice
            && self.start == other.start
            && self.inputs.iter().zip(&other.inputs).all(|(one, other)| one == other);
        let reach = |course: &Self| (course.inputs.len(), course.beyond, course.is_over);
        is_one_game.then(|| reach(self).cmp(&reach(other)))
    }
}
