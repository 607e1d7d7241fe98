//! One open page, which is either in a room or at its user's own games.

use std::sync::Arc;

use live::LiveRace;
use session::{GuideCard, Links, Session, Upload};
use store::UserId;

use crate::access::Access;
use crate::message::{Reply, Request, View};
use crate::room::{Refusal, RoomRequest, Rooms, Visit};

pub(crate) struct Client {
    user: UserId,
    /// It rests at home during a visit.
    session: Session,
    access: Arc<Access>,
    visit: Option<Visit>,
}

impl Client {
    pub(crate) fn new(user: UserId, session: Session, access: Arc<Access>) -> Self {
        Self { user, session, access, visit: None }
    }

    pub(crate) fn is_guest(&self) -> bool {
        self.user != UserId::Owner
    }

    pub(crate) fn next_tick(&self) -> Option<u64> {
        self.session.next_tick()
    }

    pub(crate) fn tick(&mut self, ms: u64) -> Vec<Reply> {
        self.ask_session(|session| session.tick(ms))
    }

    /// Waits until the room has changed. Whoever reads slowly skips to its latest state.
    pub(crate) async fn news(&mut self) -> Vec<Reply> {
        match &mut self.visit {
            Some(visit) => visit.changed().await,
            None => std::future::pending().await,
        }
        self.show()
    }

    /// Whether it is a room's business, and quickly done. Any request lets time pass in a game that
    /// is running, which is not.
    pub(crate) fn is_light(&self, request: &Request) -> bool {
        match request {
            Request::Room { .. } | Request::Pulse => self.next_tick().is_none(),
            Request::Session(session::Request::Race { .. }) => self.visit.is_some(),
            Request::Session(_) => false,
        }
    }

    pub(crate) fn handle(&mut self, request: Request) -> Vec<Reply> {
        let replies = match request {
            Request::Pulse => Ok(vec![Reply::Pulse]),
            Request::Room { request } => self.handle_rooms(request),
            Request::Session(request) => self.handle_game(request),
        };
        replies.unwrap_or_else(|reason| {
            // The view goes too, so that a page which asked for a missing room is not left blank.
            self.show().into_iter().chain([Reply::notice(reason)]).collect()
        })
    }

    pub(crate) fn open_file(&mut self, upload: &Upload, bytes: &[u8]) -> Vec<Reply> {
        // A link is an address, and going to an address leaves a room.
        self.visit.take_if(|_| upload.is_link());
        match self.visit {
            Some(_) => vec![Reply::notice("leave the room to open a file")],
            None => self.ask_session(|session| session.open_file(upload, bytes)),
        }
    }

    pub(crate) fn close(mut self) {
        self.session.close();
    }

    fn handle_rooms(&mut self, request: RoomRequest) -> Result<Vec<Reply>, Refusal> {
        match (request, &mut self.visit) {
            (RoomRequest::Share, _) => {
                let token = self.access.share(self.user)?.to_string();
                return Ok([Reply::Shared { token }].into_iter().chain(self.show()).collect());
            }
            // The same request once more, sent before the page saw the room.
            (RoomRequest::Make { .. }, Some(_)) => {}
            (RoomRequest::Make { name, rules }, None) => {
                let code = self.rooms()?.make(self.user, &name, rules)?;
                self.enter(&code)?;
            }
            (RoomRequest::Enter { code }, _) => self.enter(&code)?,
            (RoomRequest::Command { command }, Some(visit)) => visit.command(command)?,
            (RoomRequest::LastRecord, Some(visit)) => return Ok(download(&visit.finished_race()?)),
            (RoomRequest::Command { .. } | RoomRequest::LastRecord, None) => {
                return Err(Refusal::NoSuchRoom);
            }
        }
        Ok(self.show())
    }

    /// A room answers what is about its race. Anything else leaves it.
    fn handle_game(&mut self, request: session::Request) -> Result<Vec<Reply>, Refusal> {
        use session::Request::{Export, Race, RaceGuide, Review, Share, TryAgain};
        Ok(match (request, &mut self.visit) {
            (Race { request, moment }, Some(visit)) => {
                visit.play(request, moment)?;
                self.show()
            }
            (Review, Some(visit)) => vec![self.session.review(&visit.finished_race()?)?.into()],
            (TryAgain { request }, Some(visit)) => {
                vec![self.session.try_again(&visit.finished_race()?, request)?.into()]
            }
            (RaceGuide, Some(visit)) => {
                vec![
                    session::Reply::RaceGuide { cards: GuideCard::all_under(visit.rules()?) }
                        .into(),
                ]
            }
            (Export { id: None }, Some(visit)) => download(&visit.race()?),
            (Share { id: None }, Some(visit)) => {
                vec![session::Reply::Links(Links::of_record(&visit.race()?.record())).into()]
            }
            (request, _) => {
                self.visit = None;
                self.ask_session(|session| session.handle(request))
            }
        })
    }

    fn rooms(&self) -> Result<&Arc<Rooms>, Refusal> {
        self.access.shared().map(|shared| &shared.rooms).ok_or(Refusal::NotShared)
    }

    /// The session knows nothing of rooms, so its home screen gets their list here.
    fn ask_session(&mut self, ask: impl FnOnce(&mut Session) -> Vec<session::Reply>) -> Vec<Reply> {
        let mut replies = ask(&mut self.session);
        for reply in &mut replies {
            if let session::Reply::Show { view, .. } = reply
                && let session::View::Home(home) = &mut **view
            {
                home.rooms = self.rooms().ok().map(|rooms| rooms.listed_for(self.user));
            }
        }
        replies.into_iter().map(Reply::from).collect()
    }

    fn enter(&mut self, code: &str) -> Result<(), Refusal> {
        self.visit = None;
        self.session.close();
        self.visit = Some(Visit::begin(self.rooms()?.room(code)?, self.user)?);
        Ok(())
    }

    fn show(&mut self) -> Vec<Reply> {
        let Some(visit) = &mut self.visit else { return self.ask_session(Session::show) };
        let Some((room, trouble)) = visit.view() else {
            let home = Request::Session(session::Request::Home);
            let replies = tokio::task::block_in_place(|| self.handle(home));
            return replies.into_iter().chain([Reply::notice("the room has closed")]).collect();
        };
        let frame = self.session.frame(trouble);
        vec![Reply::Session(session::Reply::Show { view: View::Room(Box::new(room)), frame })]
    }
}

fn download(race: &LiveRace) -> Vec<Reply> {
    let (name, text) = ("hedgerow.json".to_owned(), race.record().to_file());
    vec![session::Reply::Download { name, text }.into()]
}
