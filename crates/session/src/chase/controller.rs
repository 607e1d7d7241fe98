//! A chase that is watched: its playback, and saving.

use chase::Chase;
use live::{LiveChase, UnknownStrategy};

use crate::playback::{Playback, PlaybackRequest, Timeline};
use crate::slot::Slot;

pub struct ChaseController {
    game: LiveChase,
    slot: Slot,
    playback: Playback,
    looks_ahead: bool,
}

impl ChaseController {
    pub fn new(game: LiveChase, slot: Slot) -> Self {
        let mut playback = Playback::new(LiveChase::PACE);
        playback.stop_if(game.chase().is_over());
        Self { game, slot, playback, looks_ahead: false }
    }

    pub fn game(&self) -> &LiveChase {
        &self.game
    }

    pub fn slot(&self) -> &Slot {
        &self.slot
    }

    pub(crate) fn slot_mut(&mut self) -> &mut Slot {
        &mut self.slot
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn handle(&mut self, request: PlaybackRequest) {
        let round = self.playback.handle(request, self.round(), self.game.chase().is_over());
        self.seek(round);
        self.save();
    }

    pub fn next_tick(&self) -> Option<u64> {
        self.playback.next_tick().filter(|_| self.game.vacancy().is_none())
    }

    /// Lets `ms` pass, and tells whether a round has been played.
    pub fn tick(&mut self, ms: u64) -> bool {
        if self.next_tick().is_none() {
            return false;
        }
        let is_save_due = self.slot.is_due_after(ms);
        // One round at most, so that a board too slow for the speed still answers its keys.
        let is_round_due = self.playback.tick(ms) > 0;
        if is_round_due {
            self.seek(self.round() + 1);
            if is_save_due || !self.playback.is_playing() {
                self.save();
            }
        }
        is_round_due
    }

    pub fn save(&mut self) {
        self.slot.save(self.game.save(), &self.game.summary());
    }

    /// Says who takes over from an outside bot.
    pub(crate) fn fill(&mut self, offer: &str) -> Result<(), UnknownStrategy> {
        self.game.fill(offer)?;
        self.seek(self.round());
        self.save();
        Ok(())
    }

    /// From now on it works rounds out in advance, for a slider, and keeps an outside bot's reports.
    pub(crate) fn look_ahead(&mut self) {
        self.looks_ahead = true;
        self.seek(self.round());
    }

    /// Whether `request` would play this chase from its start.
    pub(crate) fn starts_over_on(&self, request: PlaybackRequest) -> bool {
        let is_at_either_end = self.round() == 0 || self.game.chase().is_over();
        request == PlaybackRequest::Toggle && !self.playback.is_playing() && is_at_either_end
    }

    pub(crate) fn timeline(&self) -> Timeline {
        self.playback.timeline(self.round(), self.game.known_rounds().into())
    }

    fn round(&self) -> u64 {
        self.game.chase().round().into()
    }

    /// It plays one new round at most, so that no request takes long.
    fn seek(&mut self, round: u64) {
        let furthest = u64::from(self.game.known_rounds()).max(self.round() + 1);
        self.game.seek(round.min(furthest) as u32);
        self.playback.stop_if(self.game.chase().is_over());
        if self.looks_ahead {
            self.game.keep_reports();
            // An outside bot may be slow.
            let is_outside = self.game.strategy().bot().is_some();
            self.game.look_ahead(if is_outside { 1 } else { Chase::DEFAULT_ROUNDS });
        }
    }
}
