//! Somebody at a page, who is either in a room or at their own games.

use std::error::Error;
use std::sync::Arc;

use live::Brain;
use store::{Keeper, Store};

use crate::message::{Reply, Request, Upload, View};
use crate::ration::Ration;
use crate::room::{Hall, Refusal, RoomRequest, Visit};
use crate::session::Session;
use crate::table::Table;

pub(crate) struct Visitor {
    keeper: Keeper,
    /// It rests at home during a visit.
    session: Session,
    hall: Option<Arc<Hall>>,
    visit: Option<Visit>,
}

impl Visitor {
    pub(crate) fn new(
        store: Store,
        squirrel: Option<Brain>,
        hall: Option<Arc<Hall>>,
        ration: Ration,
    ) -> Self {
        Self {
            keeper: store.keeper(),
            session: Session::new(store, squirrel, ration),
            hall,
            visit: None,
        }
    }

    pub(crate) fn keeper(&self) -> Keeper {
        self.keeper
    }

    pub(crate) fn next_tick(&self) -> Option<u64> {
        self.session.next_tick()
    }

    pub(crate) fn tick(&mut self, ms: u64) -> Vec<Reply> {
        self.session.tick(ms)
    }

    /// Waits until the room has changed. Whoever reads slowly skips to its latest state.
    pub(crate) async fn news(&mut self) -> Vec<Reply> {
        match &mut self.visit {
            Some(visit) => visit.changed().await,
            None => std::future::pending().await,
        }
        self.show_room()
    }

    /// Whether it is a room's business, and quickly done. Any request lets time pass in a game that
    /// is running, which is not.
    pub(crate) fn is_light(&self, request: &Request) -> bool {
        match request {
            Request::Room { .. } | Request::Pulse => self.next_tick().is_none(),
            Request::Race { .. } => self.visit.is_some(),
            _ => false,
        }
    }

    pub(crate) fn handle(&mut self, request: Request) -> Vec<Reply> {
        self.obey(request).unwrap_or_else(|reason| {
            // The view goes too, so that a page which asked for a missing room is not left blank.
            let mut replies = match self.visit {
                Some(_) => self.show_room(),
                None => self.session.handle(Request::Home),
            };
            replies.push(Reply::notice(reason));
            replies
        })
    }

    pub(crate) fn open_file(&mut self, upload: &Upload, bytes: &[u8]) -> Vec<Reply> {
        match self.visit {
            Some(_) => vec![Reply::notice("leave the room to open a file")],
            None => self.session.open_file(upload, bytes),
        }
    }

    pub(crate) fn leave(mut self) {
        self.session.leave();
    }

    fn obey(&mut self, request: Request) -> Result<Vec<Reply>, Box<dyn Error>> {
        match (request, &mut self.visit) {
            (Request::Pulse, _) => return Ok(vec![Reply::Pulse]),
            (Request::Room { request: RoomRequest::List }, _) => {
                let rooms = self.hall.as_ref().map(|hall| hall.rooms_of(self.keeper));
                return Ok(vec![Reply::Rooms { rooms }]);
            }
            (Request::Room { request: RoomRequest::Make { name, rules } }, _) => {
                let code = self.hall()?.make(self.keeper, &name, rules)?;
                self.enter(&code)?;
            }
            (Request::Room { request: RoomRequest::Enter { code } }, _) => self.enter(&code)?,
            (Request::Room { request: RoomRequest::Party { wish } }, visit) => {
                visit.as_mut().ok_or(Refusal::NoSuchRoom)?.wish(wish)?
            }
            (Request::Race { request }, Some(visit)) => visit.play(request)?,
            (Request::Review, Some(visit)) => {
                let race = Some(visit.race()?).filter(|race| race.is_over());
                return Ok(vec![self.session.review(&race.ok_or(Refusal::NotOver)?)?]);
            }
            (Request::Export { id: None }, Some(visit)) => {
                let text = visit.race()?.record().to_file();
                return Ok(vec![Reply::Download { name: "hedgerow.json".to_owned(), text }]);
            }
            (request, _) => {
                self.visit = None;
                return Ok(self.session.handle(request));
            }
        }
        Ok(self.show_room())
    }

    fn hall(&self) -> Result<&Arc<Hall>, Refusal> {
        self.hall.as_ref().ok_or(Refusal::NotShared)
    }

    fn enter(&mut self, code: &str) -> Result<(), Refusal> {
        self.visit = None;
        self.session.open(Table::Home);
        self.visit = Some(Visit::begin(self.hall()?.room(code)?, self.keeper)?);
        Ok(())
    }

    fn show_room(&mut self) -> Vec<Reply> {
        match self.visit.as_mut().and_then(Visit::view) {
            Some((view, trouble)) => vec![self.session.frame(View::Room(Box::new(view)), trouble)],
            None => {
                let mut replies = tokio::task::block_in_place(|| self.handle(Request::Home));
                replies.push(Reply::notice("the room has closed"));
                replies
            }
        }
    }
}
