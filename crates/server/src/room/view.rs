//! A room as its visitors see it. No token and no seed ever gets in here.

use common::words::listed;
use live::{LiveRace, Seat, Wording};
use race::Player;
use serde::Serialize;
use session::{Cursor, RaceView, RoomListing};
use store::UserId;

use super::invitation::Invitation;
use super::request::Settings;
use super::state::{Attendance, RoomState};

/// Every change goes to every visitor, so the move list is kept short. The record has it all.
const MOST_TURNS: usize = 24;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct RoomView {
    code: String,
    link: String,
    is_host: bool,
    /// Only its maker may, not a player who stands in as host.
    may_close: bool,
    /// Whether a race before this one can be reviewed.
    has_last_race: bool,
    seats: Vec<SeatView>,
    /// How many are here without a seat.
    watchers: usize,
    settings: Settings,
    lobby: Option<LobbyView>,
    pub(super) race: Option<RaceView>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct SeatView {
    name: String,
    /// The level, if the computer plays.
    computer: Option<&'static str>,
    /// Whether its person is connected. A seat that nobody took has none.
    is_here: Option<bool>,
    is_host: bool,
    is_yours: bool,
}

/// What matters only before the race.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct LobbyView {
    qr: Vec<String>,
    rules: Vec<(String, String)>,
    seat_counts: Vec<usize>,
    has_free_seat: bool,
    levels: Vec<&'static str>,
    longest_name: usize,
}

/// One moment of a room, worked out once for all its visitors.
pub(super) struct Views {
    pub(super) moment: u32,
    pub(super) maker: UserId,
    host: UserId,
    pub(super) is_stored: bool,
    members: Vec<UserId>,
    /// As somebody without a seat sees it.
    common: RoomView,
    onlookers_cursor: Option<Cursor>,
    /// The person whose turn it is, with their view of the race and their choices.
    mover: Option<(UserId, RaceView, Cursor)>,
}

impl Views {
    pub(super) fn of(
        invitation: &Invitation,
        state: &RoomState,
        Attendance { present, host }: Attendance,
        is_stored: bool,
    ) -> Self {
        let members: Vec<UserId> = state.members.iter().map(|member| member.user).collect();
        let planned = state.race.is_none().then(|| state.new_race().ok()).flatten();
        let seats = |race: &LiveRace| {
            let seat = |player: Player| SeatView {
                name: race.name(player),
                computer: race.seat(player).computer(),
                is_here: members.get(player.index()).map(|user| present.contains(user)),
                is_host: members.get(player.index()) == Some(&host),
                is_yours: false,
            };
            race.start().players().iter().map(seat).collect()
        };
        let mut race = state.race.as_ref().map(|race| {
            let mut view = RaceView::abridged(race, MOST_TURNS, state.settings.allows_hints);
            view.moment = state.moment;
            view
        });
        let mover = state.mover().zip(state.race.as_ref()).zip(race.as_ref()).map(
            |((mover, race), view)| {
                let mut view = view.clone().for_the_mover(race);
                view.can_undo = race.can_undo_within_turn();
                (mover.user, view, Cursor::mover(race))
            },
        );
        if let Some((awaited, race)) = state.awaited().zip(race.as_mut()) {
            let ending = if present.contains(&awaited.user) { "..." } else { ", who is away." };
            race.prompt = format!("Waiting for {}{ending}", awaited.name);
        }
        let common = RoomView {
            code: invitation.code.clone(),
            link: invitation.link.clone(),
            is_host: false,
            may_close: false,
            has_last_race: state.last_record.is_some(),
            seats: state.race.as_ref().or(planned.as_ref()).map(seats).unwrap_or_default(),
            watchers: present.iter().filter(|user| !members.contains(user)).count(),
            settings: state.settings.clone(),
            lobby: planned.map(|race| LobbyView::of(invitation, &race, members.len())),
            race,
        };
        let onlookers_cursor = state.race.as_ref().map(Cursor::onlooker);
        Self {
            moment: state.moment,
            maker: state.maker,
            host,
            is_stored,
            members,
            common,
            onlookers_cursor,
            mover,
        }
    }

    pub(super) fn seen_by(&self, who: UserId) -> RoomView {
        let mut view = RoomView {
            is_host: who == self.host,
            may_close: who == self.maker,
            ..self.common.clone()
        };
        for (seat, &member) in view.seats.iter_mut().zip(&self.members) {
            seat.is_yours = member == who;
        }
        if let Some((_, race, _)) = self.turn_of(who) {
            view.race = Some(race.clone());
        }
        view
    }

    /// With what `who` may do now. Only the mover may cut the beat short, as the others need it
    /// to follow the computers.
    pub(super) fn cursor_for(&self, who: UserId) -> Option<Cursor> {
        self.turn_of(who).map(|(.., cursor)| cursor).or(self.onlookers_cursor.as_ref()).cloned()
    }

    fn turn_of(&self, who: UserId) -> Option<&(UserId, RaceView, Cursor)> {
        self.mover.as_ref().filter(|(mover, ..)| *mover == who)
    }

    /// Only for its maker and its players.
    pub(super) fn listing(&self, who: UserId) -> Option<RoomListing> {
        (who == self.maker || self.members.contains(&who)).then(|| {
            let people = &self.common.seats[..self.members.len().min(self.common.seats.len())];
            let names = listed(people.iter().map(|seat| &seat.name), "and");
            let summary = if people.is_empty() { "your room".to_owned() } else { names };
            RoomListing { summary, code: self.common.code.clone() }
        })
    }
}

impl LobbyView {
    fn of(invitation: &Invitation, race: &LiveRace, people: usize) -> Self {
        let counts = race::PlayerCount::ALL.into_iter().map(|count| count.get());
        Self {
            qr: invitation.qr().to_vec(),
            rules: race.rules_in_force(Wording::Plain),
            seat_counts: counts.filter(|&count| count >= people).collect(),
            has_free_seat: people < Player::MOST,
            levels: Seat::offers().filter_map(|seat| seat.computer()).collect(),
            longest_name: live::LONGEST_NAME,
        }
    }
}
