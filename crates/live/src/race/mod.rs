//! A race at the table: its dice, its history, and undo.

mod coaching;
mod commentary;
mod dice;
mod record;
mod seat;
mod sitters;

pub use coaching::{Advice, tell_advice, tell_chance};
pub use dice::Dice;
use race::{Action, Event, Player, Position, Race, Refusal, Step, Track, Turn};
pub(crate) use record::{RaceRecord, RaceSnapshot};
pub use seat::Seat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveRace {
    seats: Vec<Seat>,
    dice: Dice,
    /// Each action with the race before it.
    history: Vec<(Race, Action)>,
    race: Race,
    /// The turn that a computer or a bot has settled on and begun.
    plan: Option<Turn>,
}

/// One turn as it was played, or as far as it has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnLog {
    pub mover: Player,
    pub roll: Track,
    pub turn: Turn,
    pub events: Vec<Event>,
}

impl LiveRace {
    pub fn new(start: Position, dice: Dice) -> Self {
        tracing::info!(%start, ?dice, "a race begins");
        let seats = vec![Seat::default(); start.players().get()];
        Self { seats, dice, history: Vec::new(), race: Race::new(start), plan: None }
    }

    /// Fills the seats in order, as far as there are both.
    #[must_use]
    pub fn with_seats(mut self, seats: impl IntoIterator<Item = Seat>) -> Self {
        self.seats.iter_mut().zip(seats).for_each(|(place, seat)| *place = seat);
        self
    }

    /// A new race from the same start, for the same seats.
    #[must_use]
    pub fn rematch(&self) -> Self {
        Self::new(*self.start(), Dice::fresh()).with_seats(self.seats.clone())
    }

    pub fn seat(&self, player: Player) -> &Seat {
        &self.seats[player.index()]
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    pub fn start(&self) -> &Position {
        self.history.first().map_or(&self.race, |(first, _)| first).position()
    }

    /// Whether the next action needs no person's choice: a roll, a computer's move, or the only
    /// thing allowed.
    pub fn can_proceed(&self) -> bool {
        self.race.position().winner().is_none()
            && !self.asks_a_person(&self.race)
            && self.vacancy().is_none()
    }

    /// Takes the action that needs no person's choice, if there is one.
    pub fn proceed(&mut self) -> Option<Vec<Event>> {
        let action = self.automatic_action()?;
        self.play(action).ok()
    }

    /// Answers the present decision with a step, or with none.
    pub fn choose(&mut self, step: Option<Step>) -> Result<Vec<Event>, Refusal> {
        self.play(step.map_or(Action::Pass, Action::Step))
    }

    pub fn can_undo(&self) -> bool {
        self.last_choice().is_some()
    }

    /// Goes back to the last decision at which a person had a choice, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(choice) = self.last_choice() else { return false };
        self.rewind(choice);
        tracing::debug!("undo");
        true
    }

    /// Every turn so far, the one under way included.
    pub fn turns(&self) -> Vec<TurnLog> {
        let mut turns: Vec<TurnLog> = Vec::new();
        for &(before, action) in &self.history {
            if let Action::Roll(roll) = action {
                let mover = before.position().mover();
                turns.push(TurnLog { mover, roll, turn: Turn::default(), events: Vec::new() });
            }
            if let Some(log) = turns.last_mut() {
                log.turn = log.turn.then(action);
                log.events.extend(before.events_of(action));
            }
        }
        turns
    }

    /// How many turns have been played to their end.
    pub fn finished_turns(&self) -> usize {
        self.turn_starts().count() - usize::from(self.race.decision().roll().is_some())
    }

    /// This race as it was after `turns` turns.
    pub fn after_turns(&self, turns: usize) -> Self {
        let mut earlier = self.clone();
        if let Some(start) = self.turn_starts().nth(turns) {
            earlier.rewind(start);
        }
        earlier
    }

    /// The places in the history at which the die was rolled.
    fn turn_starts(&self) -> impl Iterator<Item = usize> {
        (0..self.history.len()).filter(|&nth| matches!(self.history[nth].1, Action::Roll(_)))
    }

    fn rewind(&mut self, actions: usize) {
        self.race = self.history[actions].0;
        self.history.truncate(actions);
        self.plan = None;
    }

    fn play(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let before = self.race;
        self.race.play(action)?;
        self.history.push((before, action));
        self.keep_sitters_posted(action);
        let events = before.events_of(action);
        tracing::debug!(position = %self.race.position(), "{}", self.tell_all(before.position().mover(), &events));
        Ok(events)
    }

    /// The actions of the turn under way, from its roll on.
    fn unfinished_turn(&self) -> &[(Race, Action)] {
        let start = self.turn_starts().nth(self.finished_turns());
        &self.history[start.unwrap_or(self.history.len())..]
    }

    /// The position after the last finished turn.
    fn turn_start(&self) -> &Position {
        self.unfinished_turn().first().map_or(&self.race, |(before, _)| before).position()
    }

    fn automatic_action(&mut self) -> Option<Action> {
        match self.race.decision().roll() {
            _ if !self.can_proceed() => None,
            None => Some(Action::Roll(self.dice.roll(self.finished_turns()))),
            Some(roll) => self.planned_action(roll).or_else(|| self.race.choices().next()),
        }
    }

    fn asks_a_person(&self, race: &Race) -> bool {
        self.seat(race.position().mover()).computer().is_none() && race.choices().nth(1).is_some()
    }

    fn last_choice(&self) -> Option<usize> {
        self.history.iter().rposition(|(before, _)| self.asks_a_person(before))
    }
}
