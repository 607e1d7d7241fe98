//! One page's stay in a room.

use std::sync::Arc;

use live::LiveRace;
use race::Rules;
use session::{Cursor, RaceCommand, RaceRequest};
use store::UserId;
use tokio::sync::watch;

use super::open_room::{Room, Update};
use super::refusal::Refusal;
use super::request::RoomCommand;
use super::state::RoomState;
use super::view::{RoomView, Views};

const UNSAVED: &str = "This room is not being saved, as the server cannot use its store. \
    Play on; only a restart of the server would lose moves.";

pub(crate) struct Visit {
    room: Arc<Room>,
    who: UserId,
    updates: watch::Receiver<Update>,
    /// This visitor's own, with the moment of the race that it is for.
    cursor: Option<(u32, Cursor)>,
}

impl Visit {
    pub(crate) fn begin(room: Arc<Room>, who: UserId) -> Result<Self, Refusal> {
        room.admit(who)?;
        Ok(Self { updates: room.watch(), room, who, cursor: None })
    }

    pub(crate) async fn changed(&mut self) {
        // The sender lives as long as the room, which this visit holds.
        _ = self.updates.changed().await;
    }

    /// With the reason why the room is unsaved, if it is. A closed room has no view.
    pub(crate) fn view(&mut self) -> Option<(RoomView, Option<String>)> {
        let views = self.updates.borrow_and_update().views.clone()?;
        self.renew_cursor(&views);
        let mut view = views.seen_by(self.who);
        view.race =
            view.race.zip(self.cursor.as_ref()).map(|(race, (_, cursor))| race.with_cursor(cursor));
        Some((view, (!views.is_stored).then(|| UNSAVED.to_owned())))
    }

    pub(crate) fn race(&self) -> Result<LiveRace, Refusal> {
        self.room.look(|state| state.race().cloned())
    }

    pub(crate) fn finished_race(&self) -> Result<LiveRace, Refusal> {
        self.room.look(RoomState::finished_race)
    }

    pub(crate) fn rules(&self) -> Result<Rules, Refusal> {
        Ok(self.race().or_else(|_| self.room.look(RoomState::new_race))?.start().rules())
    }

    pub(crate) fn command(&mut self, command: RoomCommand) -> Result<(), Refusal> {
        self.room.change(None, |state, attendance| state.apply(self.who, &command, attendance))?;
        if matches!(command, RoomCommand::Close) {
            self.room.close();
        }
        Ok(())
    }

    /// Does nothing when `moment` has passed.
    pub(crate) fn play(&mut self, request: RaceRequest, moment: u32) -> Result<(), Refusal> {
        let views = self.room.views().ok_or(Refusal::NoSuchRoom)?;
        self.renew_cursor(&views);
        let (present, cursor) = self.cursor.as_mut().ok_or(Refusal::NotBegun)?;
        if *present != moment {
            return Ok(());
        }
        let (who, room, moment) = (self.who, &self.room, Some(moment));
        match cursor.interpret(request) {
            Some(RaceCommand::Choose(step)) => {
                room.change(moment, |state, _| state.choose(who, step))
            }
            Some(RaceCommand::Follow(steps)) => {
                room.change(moment, |state, _| state.follow(who, steps))
            }
            Some(RaceCommand::Proceed) => room.change(moment, |state, _| state.proceed()),
            Some(RaceCommand::Undo) => room.change(moment, |state, _| state.undo(who)),
            Some(RaceCommand::Rematch) => {
                room.change(moment, |state, here| state.rematch(who, here.host))
            }
            Some(RaceCommand::Hint) => {
                // The coach thinks outside the room's lock.
                cursor.ask_for_hint(&room.look(|state| state.race_to_hint(who).cloned())?);
                Ok(())
            }
            None => Ok(()),
        }
    }

    fn renew_cursor(&mut self, views: &Views) {
        if self.cursor.as_ref().is_none_or(|&(moment, _)| moment != views.moment) {
            self.cursor = views.cursor_for(self.who).map(|cursor| (views.moment, cursor));
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.room.remove(self.who);
    }
}
