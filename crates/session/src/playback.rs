//! Play, pause, step and speed, for whatever is watched rather than played.

use serde::{Deserialize, Serialize};

use crate::host::LONGEST_TICK;

/// In percent of the natural speed.
const SPEEDS: [u64; 7] = [50, 100, 200, 400, 800, 2000, 10_000];
const NATURAL: u64 = 100;

/// Milliseconds. At a quicker pace, one tick takes several steps.
const SHORTEST_TICK: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PlaybackRequest {
    /// Pauses, or else plays on. At the end, it plays from the start.
    Toggle,
    Pause,
    Back,
    Step,
    /// Pauses at this step.
    Seek {
        to: u64,
    },
    /// Plays from the start.
    Restart,
    /// Goes back to how it was before a reload.
    Restore {
        at: u64,
        is_playing: bool,
    },
    Speed {
        percent: u64,
    },
    Slower,
    Faster,
}

pub struct Playback {
    /// Milliseconds a step at the natural speed.
    natural_pace: u64,
    speed: u64,
    waited: u64,
    is_playing: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Timeline {
    at: u64,
    last: u64,
    is_playing: bool,
    /// Milliseconds a step at the chosen speed.
    pace: u64,
    /// Both in percent.
    speed: u64,
    speeds: Vec<u64>,
}

impl Playback {
    pub(crate) fn new(natural_pace: u64) -> Self {
        Self { natural_pace, speed: NATURAL, waited: 0, is_playing: true }
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// Milliseconds a step at the chosen speed.
    pub fn pace(&self) -> u64 {
        (self.natural_pace * NATURAL / self.speed).max(1)
    }

    /// Gives the step to show next, when the one shown is `at`.
    pub(crate) fn handle(&mut self, request: PlaybackRequest, at: u64, is_at_end: bool) -> u64 {
        use PlaybackRequest::*;
        let mut speeds = SPEEDS.into_iter();
        let speed = match request {
            Speed { percent } => speeds.find(|&speed| speed == percent),
            Slower => speeds.rfind(|&speed| speed < self.speed),
            Faster => speeds.find(|&speed| speed > self.speed),
            _ => None,
        };
        let (to, is_playing) = match request {
            Toggle if self.is_playing => (at, false),
            Toggle => (if is_at_end { 0 } else { at + 1 }, true),
            Pause => (at, false),
            Back => (at.saturating_sub(1), false),
            Step => (at + 1, false),
            Seek { to } => (to, false),
            Restart => (0, true),
            Restore { at, is_playing } => (at, is_playing),
            Speed { .. } | Slower | Faster => (at, self.is_playing),
        };
        (self.speed, self.is_playing, self.waited) = (speed.unwrap_or(self.speed), is_playing, 0);
        to
    }

    pub(crate) fn stop_if(&mut self, is_at_end: bool) {
        self.is_playing &= !is_at_end;
    }

    pub(crate) fn next_tick(&self) -> Option<u64> {
        self.is_playing.then(|| self.pace().max(SHORTEST_TICK).saturating_sub(self.waited))
    }

    /// Lets `ms` pass, and gives how many steps are due.
    pub(crate) fn tick(&mut self, ms: u64) -> u64 {
        if !self.is_playing {
            return 0;
        }
        let waited = (self.waited + ms).min(self.pace().max(LONGEST_TICK));
        self.waited = waited % self.pace();
        waited / self.pace()
    }

    pub(crate) fn timeline(&self, at: u64, last: u64) -> Timeline {
        let Self { speed, is_playing, .. } = *self;
        Timeline { at, last, is_playing, pace: self.pace(), speed, speeds: SPEEDS.into() }
    }
}
