//! Somebody at a page, who is either in a room or at their own games.

use std::error::Error;
use std::sync::Arc;

use live::{Brain, LiveRace};
use store::{Keeper, Store};

use crate::access::Access;
use crate::message::{Reply, Request, Upload, View};
use crate::race::GuideCard;
use crate::ration::Ration;
use crate::room::{Hall, Refusal, RoomRequest, Visit};
use crate::session::Session;
use crate::table::Table;

pub(crate) struct Visitor {
    keeper: Keeper,
    /// It rests at home during a visit.
    session: Session,
    access: Arc<Access>,
    visit: Option<Visit>,
}

impl Visitor {
    pub(crate) fn new(
        store: Store,
        squirrel: Option<Brain>,
        access: Arc<Access>,
        ration: Ration,
    ) -> Self {
        Self {
            keeper: store.keeper(),
            session: Session::new(store, squirrel, ration),
            access,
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
        let replies = self.session.tick(ms);
        self.with_rooms(replies)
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
        let replies = self.obey(request).unwrap_or_else(|reason| {
            // The view goes too, so that a page which asked for a missing room is not left blank.
            let mut replies = match self.visit {
                Some(_) => self.show_room(),
                None => vec![self.session.show()],
            };
            replies.push(Reply::notice(reason));
            replies
        });
        self.with_rooms(replies)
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
            (Request::Room { request: RoomRequest::Share }, _) => {
                let token = self.access.share(self.keeper)?.to_string();
                return Ok(vec![Reply::Shared { token }, self.session.show()]);
            }
            // The same wish once more, sent before the page saw the room.
            (Request::Room { request: RoomRequest::Make { .. } }, Some(_)) => {}
            (Request::Room { request: RoomRequest::Make { name, rules } }, None) => {
                let code = self.hall()?.make(self.keeper, &name, rules)?;
                self.enter(&code)?;
            }
            (Request::Room { request: RoomRequest::Enter { code } }, _) => self.enter(&code)?,
            (Request::Room { request: RoomRequest::Party { wish } }, visit) => {
                visit.as_mut().ok_or(Refusal::NoSuchRoom)?.wish(wish)?
            }
            (Request::Race { request }, Some(visit)) => visit.play(request)?,
            (Request::Review, Some(visit)) => {
                return Ok(vec![self.session.review(&visit.finished_race()?)?]);
            }
            (Request::RaceGuide, Some(visit)) => {
                return Ok(vec![Reply::RaceGuide { cards: GuideCard::all_under(visit.rules()?) }]);
            }
            (Request::Export { id: None }, Some(visit)) => return Ok(download(&visit.race()?)),
            (Request::Room { request: RoomRequest::LastRecord }, Some(visit)) => {
                return Ok(download(&visit.finished_race()?));
            }
            (request, _) => {
                self.visit = None;
                return Ok(self.session.handle(request));
            }
        }
        Ok(self.show_room())
    }

    fn hall(&self) -> Result<&Arc<Hall>, Refusal> {
        self.access.shared().map(|shared| &shared.hall).ok_or(Refusal::NotShared)
    }

    /// The session knows nothing of rooms, so its home screen gets their list here.
    fn with_rooms(&self, mut replies: Vec<Reply>) -> Vec<Reply> {
        for reply in &mut replies {
            if let Reply::Show(showing) = reply
                && let View::Home(home) = &mut showing.view
            {
                home.rooms = self.hall().ok().map(|hall| hall.rooms_of(self.keeper));
            }
        }
        replies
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

fn download(race: &LiveRace) -> Vec<Reply> {
    vec![Reply::Download { name: "hedgerow.json".to_owned(), text: race.record().to_file() }]
}
