//! One page's stay in a room.

use std::sync::Arc;

use common::words::sentence;
use live::LiveRace;
use race::{Rules, Square};
use store::Keeper;
use tokio::sync::watch;

use super::party::{Party, Wish};
use super::stage::{Showing, Stage};
use super::{Refusal, RoomView};
use crate::race::{Hint, RaceRequest};

const UNSAVED: &str = "This room is not being saved, as the server cannot use its store. \
    Play on; only a restart of the server would lose moves.";

pub(crate) struct Visit {
    room: Arc<Stage>,
    who: Keeper,
    showings: watch::Receiver<Showing>,
    /// What only this visitor is told, each with the moment that it is about.
    hint: Option<(u32, Hint)>,
    notice: Option<(u32, String)>,
}

impl Visit {
    pub(crate) fn begin(room: Arc<Stage>, who: Keeper) -> Result<Self, Refusal> {
        room.admit(who)?;
        Ok(Self { showings: room.watch(), room, who, hint: None, notice: None })
    }

    pub(crate) async fn changed(&mut self) {
        // The sender lives as long as the room, which this visit holds.
        _ = self.showings.changed().await;
    }

    /// With the reason why the room is unsaved, if it is. A closed room has no view.
    pub(crate) fn view(&mut self) -> Option<(RoomView, Option<String>)> {
        let scene = self.showings.borrow_and_update().scene.clone()?;
        self.hint.take_if(|(moment, _)| *moment != scene.moment);
        self.notice.take_if(|(moment, _)| *moment != scene.moment);
        let mut view = scene.seen_by(self.who);
        if let Some(race) = &mut view.race {
            race.hint = self.hint.clone().map(|(_, hint)| hint);
            race.notice = self.notice.clone().map(|(_, notice)| notice);
        }
        Some((view, (!scene.is_stored).then(|| UNSAVED.to_owned())))
    }

    pub(crate) fn race(&self) -> Result<LiveRace, Refusal> {
        self.room.look(|party| party.race().cloned())
    }

    pub(crate) fn finished_race(&self) -> Result<LiveRace, Refusal> {
        self.room.look(Party::finished_race)
    }

    pub(crate) fn rules(&self) -> Result<Rules, Refusal> {
        Ok(self.race().or_else(|_| self.room.look(Party::new_race))?.start().rules())
    }

    pub(crate) fn wish(&mut self, wish: Wish) -> Result<(), Refusal> {
        self.room.change(None, |party, attendance| party.grant(self.who, &wish, attendance))?;
        if matches!(wish, Wish::Close) {
            self.room.close();
        }
        Ok(())
    }

    pub(crate) fn play(&mut self, request: RaceRequest) -> Result<(), Refusal> {
        let who = self.who;
        self.notice = None;
        match request {
            RaceRequest::Choose { step, moment } => {
                self.room.change(Some(moment), |party, _| party.choose(who, step.as_deref()))
            }
            RaceRequest::Follow { steps, moment } => {
                self.room.change(Some(moment), |party, _| party.follow(who, &steps))
            }
            RaceRequest::Undo { moment } => {
                self.room.change(Some(moment), |party, _| party.undo(who))
            }
            RaceRequest::Rematch => {
                self.room.change(None, |party, attendance| party.rematch(who, attendance.host))
            }
            RaceRequest::Ask { square } => self.ask(&square),
            RaceRequest::Hint => self.ask_the_coach(),
            RaceRequest::Hurry { moment } => {
                self.room.change(Some(moment), |party, _| party.hurry(who))
            }
        }
    }

    fn ask(&mut self, square: &str) -> Result<(), Refusal> {
        let square: Square = square.parse().map_err(Refusal::by_the_rules)?;
        self.notice = self.room.look(|party| {
            let refusal = party.race.as_ref()?.race().check_hedgehog(square).err()?;
            Some((party.moment, sentence(refusal)))
        });
        Ok(())
    }

    /// The coach thinks outside the room's lock, and only once a moment.
    fn ask_the_coach(&mut self) -> Result<(), Refusal> {
        let (moment, race) = self
            .room
            .look(|party| party.race_to_hint(self.who).map(|race| (party.moment, race.clone())))?;
        if self.hint.as_ref().is_none_or(|(known, _)| *known != moment) {
            self.hint = Hint::of(&race, &race.advice()).map(|hint| (moment, hint));
        }
        Ok(())
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.room.see_off(self.who);
    }
}
