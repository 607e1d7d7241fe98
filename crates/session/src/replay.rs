//! Plays a record of any game.

use live::Replay;

use crate::playback::{Playback, PlaybackRequest, Timeline};

pub struct ReplayController {
    replay: Replay,
    playback: Playback,
}

impl ReplayController {
    pub fn new(replay: Replay) -> Self {
        let mut controller = Self { playback: Playback::new(replay.pace()), replay };
        controller.playback.stop_if(controller.is_at_end());
        controller
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn handle(&mut self, request: PlaybackRequest) {
        let moment = self.playback.handle(request, self.replay.moment(), self.is_at_end());
        self.seek(moment);
    }

    pub fn next_tick(&self) -> Option<u64> {
        self.playback.next_tick()
    }

    /// Lets `ms` pass, and tells whether there is something new to show.
    pub fn tick(&mut self, ms: u64) -> bool {
        let steps = self.playback.tick(ms);
        // One by one, so that the garden's news is not skipped.
        (0..steps).for_each(|_| self.seek(self.replay.moment() + 1));
        steps > 0
    }

    pub(crate) fn timeline(&self) -> Timeline {
        self.playback.timeline(self.replay.moment(), self.replay.last_moment())
    }

    fn seek(&mut self, moment: u64) {
        if moment.min(self.replay.last_moment()) != self.replay.moment() {
            self.replay.seek(moment);
        }
        self.playback.stop_if(self.is_at_end());
    }

    fn is_at_end(&self) -> bool {
        self.replay.moment() == self.replay.last_moment()
    }
}
