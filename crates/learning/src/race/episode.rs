//! One race, which runs by itself until an agent has a decision.

use common::{Random, Stream};
use live::{Dice, LiveRace, Record, Seat, race_picture};
use race::{Action, Decision, MOST_TURNS, Player, Position, Race, Track, Turn};
use race_players::{Computer, Entrant};

use super::{actions, planes};
use crate::Layout;

/// Each player in order: a computer, or else an agent.
pub(super) type Seats = [Option<Computer>; Player::MOST];

#[derive(Clone)]
pub struct RaceEpisode {
    start: Position,
    seats: Seats,
    race: Race,
    dice: Random,
    computers_random: Random,
    turns: Vec<(Option<Track>, Turn)>,
    /// The steps of the turn under way.
    turn: Turn,
    /// Whether the mover has tried an illegal action.
    is_forfeited: bool,
}

impl RaceEpisode {
    /// With an agent in every seat.
    pub fn new(start: Position) -> Self {
        let (dice, computers_random) = generators(0);
        let (seats, turns, turn, is_forfeited) = Default::default();
        Self {
            start,
            seats,
            race: Race::new(start),
            dice,
            computers_random,
            turns,
            turn,
            is_forfeited,
        }
    }

    pub fn restart(&mut self, seed: u64) {
        self.restart_with(self.seats, seed);
    }

    pub(super) fn restart_with(&mut self, seats: Seats, seed: u64) {
        (self.dice, self.computers_random) = generators(seed);
        (self.seats, self.race, self.turn) = (seats, Race::new(self.start), Turn::default());
        self.turns.clear();
        self.is_forfeited = false;
        self.proceed();
    }

    pub fn position(&self) -> &Position {
        self.race.position()
    }

    pub fn roll(&self) -> Option<Track> {
        self.race.decision().roll().filter(|_| !self.is_forfeited)
    }

    /// Whether it has been given up, as nobody has won in [`MOST_TURNS`] turns.
    pub fn is_given_up(&self) -> bool {
        self.turns.len() >= MOST_TURNS && self.position().winner().is_none()
    }

    pub(super) fn is_forfeited(&self) -> bool {
        self.is_forfeited
    }

    fn is_over(&self) -> bool {
        self.position().winner().is_some() || self.is_given_up() || self.is_forfeited
    }

    /// Why the mover may not take the action with this `number`, if that is so.
    pub fn refusal(&self, number: usize) -> Option<String> {
        let (action, mut tried) = (actions::numbered(number), self.race);
        let reason = tried.play(action).err()?;
        Some(format!("action {number} ({}) is not legal: {reason}", actions::name_of(action)))
    }

    /// Takes the action with this `number` for the mover. An illegal one forfeits the race.
    pub fn play(&mut self, number: usize) {
        let (action, roll) = (actions::numbered(number), self.roll());
        if self.race.play(action).is_err() {
            self.is_forfeited = true;
            return;
        }
        self.turn = self.turn.then(action);
        if self.race.decision().is_between_turns() {
            self.turns.push((roll, std::mem::take(&mut self.turn)));
            self.proceed();
        }
    }

    pub fn layout(&self) -> Layout {
        Layout {
            actions: actions::count(),
            has_mask: true,
            planes: planes::shape(self.start.players()),
            highest: planes::HIGHEST,
            numbers: 0,
            info: &[],
        }
    }

    /// `planes` and `mask` are all zero.
    pub fn draw(&self, viewer: Player, planes: &mut [u8], mask: &mut [bool]) {
        planes::draw(&self.race, viewer, planes);
        if self.is_over() {
            // A policy cannot draw from an empty mask, and a batch asks it once more.
            mask[actions::PASS] = true;
        } else if self.position().mover() == viewer {
            self.race.choices().for_each(|action| mask[actions::number_of(action)] = true);
        }
    }

    pub fn render(&self) -> String {
        let mover = self.position().mover();
        let next = match self.race.decision() {
            _ if self.is_forfeited => format!("Player {mover} has forfeited."),
            Decision::Over { winner } => format!("Player {winner} has won."),
            Decision::Sidestep { roll } => {
                format!("Player {mover} rolled {roll}, and may sidestep.")
            }
            Decision::Advance { roll } => format!("Player {mover} advances on track {roll}."),
            Decision::Place { .. } => format!("Player {mover} places a hedgehog."),
            Decision::Roll => "Nobody has won.".to_owned(),
        };
        format!("{}\n{next}", race_picture(&self.race))
    }

    /// Its finished turns.
    pub fn record(&self) -> Record {
        // A record holds no result but what its moves give.
        let agent = if self.is_forfeited { "agent, forfeited" } else { "agent" };
        let seats = self.seats.map(|computer| match computer {
            Some(_) => Seat::new("", computer),
            None => Seat::vacant().named(agent),
        });
        let live = LiveRace::new(self.start, Dice::seeded(0)).with_seats(seats);
        let mut live = live.with_distinct_names();
        for &(roll, turn) in &self.turns {
            live.play_turn(roll, turn).expect("it has been played before");
        }
        live.record()
    }

    /// Rolls, and plays the computers' turns.
    fn proceed(&mut self) {
        while !self.is_over() {
            let is_rolled = self.race.decision() == Decision::Roll;
            let roll = is_rolled.then(|| Track::ALL[self.dice.below(Track::ALL.len())]);
            let Some(computer) = self.seats[self.position().mover().index()] else {
                if let Some(roll) = roll {
                    self.race.play(Action::Roll(roll)).expect("the race waits for the roll");
                }
                return;
            };
            let turn =
                Entrant::play_turn(&computer, &mut self.race, roll, &mut self.computers_random);
            self.turns.push((roll, turn.expect("a computer never forfeits")));
        }
    }
}

fn generators(seed: u64) -> (Random, Random) {
    (Random::new(seed, Stream::Dice), Random::new(seed, Stream::Players))
}
