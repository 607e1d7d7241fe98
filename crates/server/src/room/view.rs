//! A room as its visitors see it. No token and no seed ever gets in here.

use common::words::listed;
use live::{LiveRace, Seat, Wording};
use race::Player;
use serde::Serialize;
use store::Keeper;

use super::invitation::Invitation;
use super::party::{Attendance, Party, Settings};
use crate::race::RaceView;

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

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoomListing {
    summary: String,
    code: String,
}

/// One moment of a room, worked out once for all its visitors.
pub(super) struct Scene {
    pub(super) moment: u32,
    pub(super) maker: Keeper,
    host: Keeper,
    pub(super) is_stored: bool,
    members: Vec<Keeper>,
    /// As somebody without a seat sees it.
    common: RoomView,
    /// The person whose turn it is, and their race with its choices.
    mover: Option<(Keeper, RaceView)>,
}

impl Scene {
    pub(super) fn of(
        invitation: &Invitation,
        party: &Party,
        Attendance { present, host }: Attendance,
        is_stored: bool,
    ) -> Self {
        let members: Vec<Keeper> = party.members.iter().map(|member| member.keeper).collect();
        let planned = party.race.is_none().then(|| party.new_race().ok()).flatten();
        let seats = |race: &LiveRace| {
            let seat = |player: Player| SeatView {
                name: race.name(player),
                computer: race.seat(player).computer(),
                is_here: members.get(player.index()).map(|keeper| present.contains(keeper)),
                is_host: members.get(player.index()) == Some(&host),
                is_yours: false,
            };
            race.start().players().iter().map(seat).collect()
        };
        let mut race = party.race.as_ref().map(|race| {
            let mut view = RaceView::abridged(race, MOST_TURNS, party.settings.allows_hints);
            view.moment = party.moment;
            view
        });
        let mover = party.mover().zip(party.race.as_ref()).zip(race.as_ref()).map(
            |((mover, race), view)| {
                let mut view = view.clone().for_the_mover(race);
                view.can_undo = race.can_undo_within_turn();
                (mover.keeper, view)
            },
        );
        if let Some((awaited, race)) = party.awaited().zip(race.as_mut()) {
            let ending = if present.contains(&awaited.keeper) { "..." } else { ", who is away." };
            race.prompt = format!("Waiting for {}{ending}", awaited.name);
        }
        let common = RoomView {
            code: invitation.code.clone(),
            link: invitation.link.clone(),
            is_host: false,
            may_close: false,
            has_last_race: party.last_record.is_some(),
            seats: party.race.as_ref().or(planned.as_ref()).map(seats).unwrap_or_default(),
            watchers: present.iter().filter(|keeper| !members.contains(keeper)).count(),
            settings: party.settings.clone(),
            lobby: planned.map(|race| LobbyView::of(invitation, &race, members.len())),
            race,
        };
        Self { moment: party.moment, maker: party.maker, host, is_stored, members, common, mover }
    }

    pub(super) fn seen_by(&self, who: Keeper) -> RoomView {
        let mut view = RoomView {
            is_host: who == self.host,
            may_close: who == self.maker,
            ..self.common.clone()
        };
        for (seat, &member) in view.seats.iter_mut().zip(&self.members) {
            seat.is_yours = member == who;
        }
        if let Some((_, race)) = self.mover.as_ref().filter(|(mover, _)| *mover == who) {
            view.race = Some(race.clone());
        }
        view
    }

    /// Only for its maker and its players.
    pub(super) fn listing(&self, who: Keeper) -> Option<RoomListing> {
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
            longest_name: Seat::LONGEST_NAME,
        }
    }
}
