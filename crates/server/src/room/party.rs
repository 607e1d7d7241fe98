//! The people in a room and their race: who sits where, and who may do what.

use live::{LiveGame, LiveRace, Replay, Seat};
use race::{Player, PlayerCount, Step, Turn};
use serde::{Deserialize, Serialize};
use store::Keeper;

use super::Refusal;
use crate::race::RulesChoice;

/// What somebody asks of the party, other than a move.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum Wish {
    Sit {
        name: String,
    },
    /// Gives up one's seat: for good before the race, and to the computer during it.
    Stand,
    /// Takes one's seat back from the computer.
    Return,
    /// The host does [`Wish::Stand`] for an absent player.
    Unseat {
        name: String,
    },
    Arrange {
        settings: Settings,
    },
    Start,
    Close,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Settings {
    pub(super) seats: usize,
    /// The level that fills the seats which nobody takes.
    pub(super) computer: String,
    pub(super) allows_hints: bool,
}

#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Member {
    pub(super) keeper: Keeper,
    pub(super) name: String,
}

/// Who is in the room now.
#[derive(Clone, Copy)]
pub(super) struct Attendance<'a> {
    /// Once for each open page.
    pub(super) present: &'a [Keeper],
    /// Whoever made the room, or a player who stands in while they are away.
    pub(super) host: Keeper,
}

/// Its JSON is part of the store's format.
#[derive(Deserialize, Serialize)]
pub(super) struct Party {
    #[serde(rename = "host")]
    pub(super) maker: Keeper,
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

impl Party {
    pub(super) fn new(maker: Keeper, name: &str, rules: RulesChoice) -> Result<Self, Refusal> {
        let settings = Settings {
            seats: PlayerCount::ALL[0].get(),
            computer: Seat::USUAL_RIVAL.name().to_owned(),
            allows_hints: false,
        };
        let (members, moment, last_record, race) = Default::default();
        let mut party = Self { maker, members, settings, rules, moment, last_record, race };
        party.new_race()?;
        party.sit(maker, name)?;
        Ok(party)
    }

    /// [`Wish::Close`] is only checked here.
    pub(super) fn grant(
        &mut self,
        who: Keeper,
        wish: &Wish,
        Attendance { present, host }: Attendance,
    ) -> Result<(), Refusal> {
        match wish {
            Wish::Sit { name } => self.sit(who, name),
            Wish::Stand => self.stand(who),
            Wish::Return => self.reseat(who, Seat::default()),
            _ if who != host => Err(Refusal::NotHost),
            Wish::Unseat { name } => {
                let member = self.members.iter().find(|member| member.name == *name);
                let absent = member.filter(|member| !present.contains(&member.keeper));
                self.stand(absent.ok_or(Refusal::NotAbsent)?.keeper)
            }
            Wish::Arrange { settings } => self.arrange(settings),
            Wish::Start => {
                self.check_not_begun()?;
                self.race = Some(self.new_race()?);
                Ok(())
            }
            Wish::Close => (who == self.maker).then_some(()).ok_or(Refusal::NotMaker),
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
        self.mover().filter(|_| self.race.as_ref().is_some_and(|race| !race.can_proceed()))
    }

    pub(super) fn choose(&mut self, who: Keeper, step: Option<&str>) -> Result<(), Refusal> {
        self.check_awaited(who)?;
        let step: Option<Step> = step.map(str::parse).transpose().map_err(Refusal::by_the_rules)?;
        self.race_mut()?.choose(step).map(drop).map_err(Refusal::by_the_rules)
    }

    pub(super) fn follow(&mut self, who: Keeper, steps: &str) -> Result<(), Refusal> {
        self.check_awaited(who)?;
        let steps: Turn = steps.parse().map_err(Refusal::by_the_rules)?;
        self.race_mut()?.choose_steps(steps).map_err(Refusal::by_the_rules)
    }

    pub(super) fn undo(&mut self, who: Keeper) -> Result<(), Refusal> {
        let is_own_turn = self.is_turn_of(who);
        let race = self.race_mut()?;
        (is_own_turn && race.can_undo_within_turn() && race.undo())
            .then_some(())
            .ok_or(Refusal::NoUndo)
    }

    /// The race, for the coach to look at on behalf of `who`.
    pub(super) fn race_to_hint(&self, who: Keeper) -> Result<&LiveRace, Refusal> {
        self.check_awaited(who)?;
        self.race().ok().filter(|_| self.settings.allows_hints).ok_or(Refusal::NoHints)
    }

    /// A series goes straight on. Otherwise the seats open again, so that those who watched can join.
    pub(super) fn rematch(&mut self, who: Keeper, host: Keeper) -> Result<(), Refusal> {
        (self.last_record, self.race) = match self.race()? {
            _ if who != host => return Err(Refusal::NotHost),
            race if !race.is_over() => return Err(Refusal::NotOver),
            race => (Some(race.record().to_file()), race.has_sequel().then(|| race.rematch())),
        };
        Ok(())
    }

    /// Only the mover may cut the beat short. The others need it to follow the computers.
    pub(super) fn hurry(&mut self, who: Keeper) -> Result<(), Refusal> {
        if self.is_turn_of(who) { self.proceed() } else { Err(Refusal::NotYourMove) }
    }

    /// Takes the action that needs nobody's choice.
    pub(super) fn proceed(&mut self) -> Result<(), Refusal> {
        self.race_mut()?.proceed().map(drop).ok_or(Refusal::NotYourMove)
    }

    /// The race as it would start now.
    pub(super) fn new_race(&self) -> Result<LiveRace, Refusal> {
        let players = PlayerCount::new(self.settings.seats).map_err(Refusal::by_the_rules)?;
        let computer = self.settings.computer()?;
        let seat = |player: Player| match self.members.get(player.index()) {
            Some(member) => Seat::new(&member.name, None),
            None => computer.clone().named(&computer_name(player)),
        };
        let race = self.rules.race(players).map_err(Refusal::by_the_rules)?;
        Ok(race.with_seats(players.iter().map(seat)))
    }

    /// Sitting again only changes the name.
    fn sit(&mut self, who: Keeper, name: &str) -> Result<(), Refusal> {
        self.check_not_begun()?;
        let name = Seat::new(name, None).name().ok_or(Refusal::NoName)?.to_owned();
        let people = self.members.iter().filter(|other| other.keeper != who);
        let computers =
            PlayerCount::ALL.into_iter().flat_map(|count| count.iter()).map(computer_name);
        let mut taken = people.map(|other| other.name.clone()).chain(computers);
        if taken.any(|other| other.to_lowercase() == name.to_lowercase()) {
            return Err(Refusal::NameTaken);
        }
        match self.place_of(who) {
            Ok(place) => self.members[place].name = name,
            Err(_) if self.members.len() == Player::MOST => return Err(Refusal::NoSeatLeft),
            Err(_) => self.members.push(Member { keeper: who, name }),
        }
        self.settings.seats = self.settings.seats.max(self.members.len());
        Ok(())
    }

    fn stand(&mut self, who: Keeper) -> Result<(), Refusal> {
        if self.race.is_some() {
            return self.reseat(who, self.settings.computer()?);
        }
        self.members.remove(self.place_of(who)?);
        Ok(())
    }

    fn reseat(&mut self, who: Keeper, seat: Seat) -> Result<(), Refusal> {
        let place = self.place_of(who)?;
        let seat = seat.named(&self.members[place].name);
        let race = self.race_mut()?;
        let player = race.start().players().iter().nth(place).ok_or(Refusal::NotSeated)?;
        race.reseat(player, seat);
        Ok(())
    }

    fn arrange(&mut self, settings: &Settings) -> Result<(), Refusal> {
        self.check_not_begun()?;
        PlayerCount::new(settings.seats).map_err(Refusal::by_the_rules)?;
        settings.computer()?;
        if settings.seats < self.members.len() {
            return Err(Refusal::TooFewSeats);
        }
        self.settings = settings.clone();
        Ok(())
    }

    fn is_turn_of(&self, who: Keeper) -> bool {
        self.mover().is_some_and(|mover| mover.keeper == who)
    }

    fn place_of(&self, who: Keeper) -> Result<usize, Refusal> {
        self.members.iter().position(|member| member.keeper == who).ok_or(Refusal::NotSeated)
    }

    fn race_mut(&mut self) -> Result<&mut LiveRace, Refusal> {
        self.race.as_mut().ok_or(Refusal::NotBegun)
    }

    fn check_awaited(&self, who: Keeper) -> Result<(), Refusal> {
        self.awaited().filter(|member| member.keeper == who).map(drop).ok_or(Refusal::NotYourMove)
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
        seat.ok_or_else(|| Refusal::by_the_rules("the computer has no such level"))
    }
}
