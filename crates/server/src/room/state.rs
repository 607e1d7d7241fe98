//! The people in a room and their race: who sits where, and who may do what.

use live::{LiveGame, LiveRace, Replay, Seat, look_alike};
use native::fresh_seed;
use race::{Player, PlayerCount, Step, Turn};
use serde::{Deserialize, Serialize};
use session::{RulesChoice, SetupError};
use store::UserId;

use super::refusal::Refusal;
use super::request::{RoomCommand, Settings};

#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Member {
    #[serde(rename = "keeper")]
    pub(super) user: UserId,
    pub(super) name: String,
}

/// Who is in the room now.
#[derive(Clone, Copy)]
pub(super) struct Attendance<'a> {
    /// Once for each open page.
    pub(super) present: &'a [UserId],
    /// Whoever made the room, or a player who stands in while they are away.
    pub(super) host: UserId,
}

/// Its JSON is part of the store's format.
#[derive(Deserialize, Serialize)]
pub(super) struct RoomState {
    #[serde(rename = "host")]
    pub(super) maker: UserId,
    /// They have the first seats, in this order.
    pub(super) members: Vec<Member>,
    pub(super) settings: Settings,
    pub(super) rules: RulesChoice,
    /// Counts the changes. A move names the moment that it answers, so it acts only once.
    pub(super) moment: u32,
    /// The record of the race before this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) last_record: Option<String>,
    /// None until the host starts it.
    #[serde(skip)]
    pub(super) race: Option<LiveRace>,
}

impl RoomState {
    pub(super) fn new(maker: UserId, name: &str, rules: RulesChoice) -> Result<Self, Refusal> {
        let settings = Settings {
            seats: PlayerCount::ALL[0].get(),
            computer: Seat::USUAL_RIVAL.name().to_owned(),
            allows_hints: false,
        };
        let (members, moment, last_record, race) = Default::default();
        let mut state = Self { maker, members, settings, rules, moment, last_record, race };
        state.new_race()?;
        state.sit(maker, name)?;
        Ok(state)
    }

    /// [`RoomCommand::Close`] is only checked here.
    pub(super) fn apply(
        &mut self,
        who: UserId,
        command: &RoomCommand,
        Attendance { present, host }: Attendance,
    ) -> Result<(), Refusal> {
        match command {
            RoomCommand::Sit { name } => self.sit(who, name),
            RoomCommand::Stand => self.stand(who),
            RoomCommand::Return => self.reseat(who, Seat::default()),
            _ if who != host => Err(Refusal::NotHost),
            RoomCommand::Unseat { name } => {
                let member = self.members.iter().find(|member| member.name == *name);
                let absent = member.filter(|member| !present.contains(&member.user));
                self.stand(absent.ok_or(Refusal::NotAbsent)?.user)
            }
            RoomCommand::Arrange { settings } => self.arrange(settings),
            RoomCommand::Start => {
                self.check_not_begun()?;
                self.race = Some(self.new_race()?);
                Ok(())
            }
            RoomCommand::Close => (who == self.maker).then_some(()).ok_or(Refusal::NotMaker),
        }
    }

    pub(super) fn race(&self) -> Result<&LiveRace, Refusal> {
        self.race.as_ref().ok_or(Refusal::NotBegun)
    }

    /// The present race if it is over, and else the one before.
    pub(super) fn finished_race(&self) -> Result<LiveRace, Refusal> {
        let earlier =
            || match Replay::read(self.last_record.as_ref()?.as_bytes()).ok()?.value.whole() {
                LiveGame::Race(race) => Some(race.clone()),
                LiveGame::Chase(_) | LiveGame::Garden(_) => None,
            };
        self.race.clone().filter(LiveRace::is_over).or_else(earlier).ok_or(Refusal::NotOver)
    }

    /// The person whose turn it is.
    pub(super) fn mover(&self) -> Option<&Member> {
        let race = self.race.as_ref().filter(|race| !race.is_over())?;
        let mover = race.race().position().mover();
        self.members.get(mover.index()).filter(|_| race.seat(mover).computer().is_none())
    }

    /// The person without whose choice the race cannot go on.
    pub(super) fn awaited(&self) -> Option<&Member> {
        self.mover().filter(|_| self.race.as_ref().is_some_and(LiveRace::awaits_a_choice))
    }

    pub(super) fn choose(&mut self, who: UserId, step: Option<Step>) -> Result<(), Refusal> {
        self.check_awaited(who)?;
        Ok(self.race_mut()?.choose(step).map(drop)?)
    }

    pub(super) fn follow(&mut self, who: UserId, steps: Turn) -> Result<(), Refusal> {
        self.check_awaited(who)?;
        Ok(self.race_mut()?.choose_steps(steps)?)
    }

    pub(super) fn undo(&mut self, who: UserId) -> Result<(), Refusal> {
        let is_own_turn = self.is_turn_of(who);
        let race = self.race_mut()?;
        (is_own_turn && race.can_undo_within_turn() && race.undo())
            .then_some(())
            .ok_or(Refusal::NoUndo)
    }

    /// The race, for the coach to look at on behalf of `who`.
    pub(super) fn race_to_hint(&self, who: UserId) -> Result<&LiveRace, Refusal> {
        self.check_awaited(who)?;
        self.race().ok().filter(|_| self.settings.allows_hints).ok_or(Refusal::NoHints)
    }

    /// A series goes straight on. Otherwise the seats open again, so that those who watched can join.
    pub(super) fn rematch(&mut self, who: UserId, host: UserId) -> Result<(), Refusal> {
        (self.last_record, self.race) = match self.race()? {
            _ if who != host => return Err(Refusal::NotHost),
            race if !race.is_over() => return Err(Refusal::NotOver),
            race => (
                Some(race.record().to_file()),
                race.has_sequel().then(|| race.rematch(fresh_seed())),
            ),
        };
        Ok(())
    }

    /// Takes the action that needs nobody's choice.
    pub(super) fn proceed(&mut self) -> Result<(), Refusal> {
        self.race_mut()?.proceed().map(drop).ok_or(Refusal::NotYourMove)
    }

    /// The race as it would start now.
    pub(super) fn new_race(&self) -> Result<LiveRace, Refusal> {
        let players = PlayerCount::new(self.settings.seats).map_err(SetupError::from)?;
        let computer = self.settings.computer()?;
        let seat = |player: Player| match self.members.get(player.index()) {
            Some(member) => Seat::new(&member.name, None),
            None => computer.clone().named(&computer_name(player)),
        };
        let race = self.rules.race(players, fresh_seed())?;
        Ok(race.with_seats(players.iter().map(seat)))
    }

    /// Sitting again only changes the name.
    fn sit(&mut self, who: UserId, name: &str) -> Result<(), Refusal> {
        self.check_not_begun()?;
        let name = Seat::new(name, None).name().ok_or(Refusal::NoName)?.to_owned();
        let people = self.members.iter().filter(|other| other.user != who);
        let computers =
            PlayerCount::ALL.into_iter().flat_map(|count| count.iter()).map(computer_name);
        let mut taken = people.map(|other| other.name.clone()).chain(computers);
        if taken.any(|other| look_alike(&other, &name)) {
            return Err(Refusal::NameTaken);
        }
        match self.place_of(who) {
            Ok(place) => self.members[place].name = name,
            Err(_) if self.members.len() == Player::MOST => return Err(Refusal::NoSeatLeft),
            Err(_) => self.members.push(Member { user: who, name }),
        }
        self.settings.seats = self.settings.seats.max(self.members.len());
        Ok(())
    }

    fn stand(&mut self, who: UserId) -> Result<(), Refusal> {
        if self.race.is_some() {
            return self.reseat(who, self.settings.computer()?);
        }
        self.members.remove(self.place_of(who)?);
        Ok(())
    }

    fn reseat(&mut self, who: UserId, seat: Seat) -> Result<(), Refusal> {
        let place = self.place_of(who)?;
        let seat = seat.named(&self.members[place].name);
        let race = self.race_mut()?;
        let player = race.start().players().iter().nth(place).ok_or(Refusal::NotSeated)?;
        race.reseat(player, seat);
        Ok(())
    }

    fn arrange(&mut self, settings: &Settings) -> Result<(), Refusal> {
        self.check_not_begun()?;
        PlayerCount::new(settings.seats).map_err(SetupError::from)?;
        settings.computer()?;
        if settings.seats < self.members.len() {
            return Err(Refusal::TooFewSeats);
        }
        self.settings = settings.clone();
        Ok(())
    }

    fn is_turn_of(&self, who: UserId) -> bool {
        self.mover().is_some_and(|mover| mover.user == who)
    }

    fn place_of(&self, who: UserId) -> Result<usize, Refusal> {
        self.members.iter().position(|member| member.user == who).ok_or(Refusal::NotSeated)
    }

    fn race_mut(&mut self) -> Result<&mut LiveRace, Refusal> {
        self.race.as_mut().ok_or(Refusal::NotBegun)
    }

    fn check_awaited(&self, who: UserId) -> Result<(), Refusal> {
        self.awaited().filter(|member| member.user == who).map(drop).ok_or(Refusal::NotYourMove)
    }

    fn check_not_begun(&self) -> Result<(), Refusal> {
        self.race.is_none().then_some(()).ok_or(Refusal::Begun)
    }
}

fn computer_name(player: Player) -> String {
    format!("Computer {player}")
}

impl Settings {
    fn computer(&self) -> Result<Seat, Refusal> {
        let seat = Seat::offers().find(|seat| seat.computer() == Some(&self.computer));
        seat.ok_or(Refusal::NoSuchLevel)
    }
}
