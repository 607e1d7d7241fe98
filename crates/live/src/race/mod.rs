//! A race in play: its dice, its history, and undo.

mod coaching;
mod commentary;
mod computers;
mod dice;
mod lesson;
mod picture;
mod record;
mod review;
mod seat;
mod series;
mod wording;

pub use coaching::{Advice, tell_chance};
pub use dice::Dice;
pub use lesson::Lesson;
pub use picture::{RACE_PICTURE_KEY, race_picture};
use race::{
    Action, Decision, Event, MOST_TURNS, Player, Position, Race, Refusal, Series, Step, Track, Turn,
};
pub use review::tell_rated;
pub use seat::{Seat, UnknownSeat};
pub use wording::Wording;

use crate::footprint::{CELLS_A_THING, Footprint};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveRace {
    seats: Vec<Seat>,
    dice: Dice,
    /// Each action with the race before it.
    history: Vec<(Race, Action)>,
    race: Race,
    /// The turn that a computer or a bot has settled on and begun.
    plan: Option<Turn>,
    /// The standing before this race, if it is one of a series.
    series: Option<Series>,
    /// Whether its series has gone on without it, so that it is only to be looked at.
    is_superseded: bool,
    /// Whether it is a single turn that is tried again, which no lesson speaks of.
    is_exercise: bool,
}

/// One turn as it was played, or as far as it has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnLog {
    pub mover: Player,
    /// A placement may have none.
    pub roll: Option<Track>,
    pub turn: Turn,
    pub events: Vec<Event>,
}

impl LiveRace {
    pub fn new(start: Position, dice: Dice) -> Self {
        tracing::info!(%start, ?dice, "a race begins");
        let seats = vec![Seat::default(); start.players().get()];
        let (history, plan, series, is_superseded, is_exercise) = Default::default();
        Self {
            seats,
            dice,
            history,
            race: Race::new(start),
            plan,
            series,
            is_superseded,
            is_exercise,
        }
    }

    /// Fills the seats in order, as far as there are both.
    #[must_use]
    pub fn with_seats(mut self, seats: impl IntoIterator<Item = Seat>) -> Self {
        self.seats.iter_mut().zip(seats).for_each(|(place, seat)| *place = seat);
        self.tell_bots_of_the_start();
        self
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

    /// Whether it is won, or given up because nobody has had a say for [`MOST_TURNS`] turns.
    pub fn is_over(&self) -> bool {
        let is_stalled = || {
            let unattended =
                self.history.iter().rev().take_while(|(before, _)| !self.asks_a_person(before));
            unattended.filter(|(before, _)| before.decision().is_between_turns()).count()
                >= MOST_TURNS
        };
        self.race.position().winner().is_some()
            || self.race.decision() == Decision::Roll
                && self.history.len() >= MOST_TURNS
                && is_stalled()
    }

    /// Whether the next action needs no person's choice: a roll, a computer's move, or the only
    /// thing allowed.
    pub fn can_proceed(&self) -> bool {
        !self.is_over()
            && !self.asks_a_person(&self.race)
            && self.vacancy().is_none()
            && !self.waits_for_network()
    }

    /// Whether it stands still until a person has chosen.
    pub fn awaits_a_choice(&self) -> bool {
        !self.is_over() && self.asks_a_person(&self.race) && self.vacancy().is_none()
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

    /// Makes the steps of `turn`, and declines any sidestep that comes before one of them. If one
    /// is refused, none is made.
    pub fn choose_steps(&mut self, turn: Turn) -> Result<(), Refusal> {
        let mut tried = self.clone();
        for step in turn.steps() {
            let mut action = Action::Pass;
            while action == Action::Pass {
                let has_begun = tried.history.len() > self.history.len();
                if has_begun && tried.race.decision().is_between_turns() {
                    return Err(Refusal::AfterTheTurn(step));
                }
                action = tried.race.action_towards(Some(step));
                tried.play(action)?;
            }
        }
        *self = tried;
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.last_choice().is_some()
    }

    /// Whether an undo would stay within the turn under way, and so take back nobody else's move.
    pub fn can_undo_within_turn(&self) -> bool {
        self.unfinished_turn().iter().any(|(before, _)| self.asks_a_person(before))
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
        self.turns_since(0)
    }

    /// The last `most` of [`Self::turns`], without the work of telling the others.
    pub fn latest_turns(&self, most: usize) -> Vec<TurnLog> {
        let start = self.turn_starts().rev().take(most).last();
        self.turns_since(start.unwrap_or(self.history.len()))
    }

    /// How many turns there have been, the one under way included.
    pub fn turns_begun(&self) -> usize {
        self.turn_starts().count()
    }

    /// The number of the turn that is under way or due. Once the race is over, that of the last.
    pub fn turn_number(&self) -> usize {
        (self.finished_turns() + usize::from(!self.is_over())).max(1)
    }

    /// Every roll so far.
    pub fn rolls(&self) -> impl Iterator<Item = Track> {
        self.history.iter().filter_map(|&(_, action)| match action {
            Action::Roll(roll) => Some(roll),
            Action::Step(_) | Action::Pass => None,
        })
    }

    fn turns_since(&self, action: usize) -> Vec<TurnLog> {
        let mut turns: Vec<TurnLog> = Vec::new();
        for &(before, action) in &self.history[action..] {
            if before.decision().is_between_turns() {
                let mover = before.position().mover();
                let roll = if let Action::Roll(roll) = action { Some(roll) } else { None };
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
        self.turns_begun() - usize::from(!self.race.decision().is_between_turns())
    }

    /// This race as it was after `turns` turns.
    pub fn after_turns(&self, turns: usize) -> Self {
        let mut earlier = self.clone();
        if let Some(start) = self.turn_starts().nth(turns) {
            earlier.rewind(start);
        }
        earlier
    }

    /// Plays the next turn of `whole`, of which this is an earlier state. Unlike
    /// [`Self::after_turns`], it costs the same however long the race is.
    pub(crate) fn follow_a_turn(&mut self, whole: &Self) {
        for &(_, action) in &whole.history[self.history.len()..] {
            if self.play(action).is_err() || self.race.decision().is_between_turns() {
                break;
            }
        }
    }

    /// The places in the history at which a turn began.
    fn turn_starts(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.history.len()).filter(|&nth| self.history[nth].0.decision().is_between_turns())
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
        self.after_action();
        let events = before.events_of(action);
        tracing::debug!(position = %self.race.position(), "{}", self.tell_all(before.position().mover(), &events, Wording::Notation));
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
        match self.race.decision() {
            _ if !self.can_proceed() => None,
            Decision::Roll => Some(Action::Roll(self.dice.roll(self.rolls().count()))),
            _ => self.planned_action().or_else(|| self.race.choices().next()),
        }
    }

    fn has_people(&self) -> bool {
        self.seats.iter().any(|seat| seat.computer().is_none())
    }

    fn asks_a_person(&self, race: &Race) -> bool {
        self.seat(race.position().mover()).computer().is_none() && race.choices().nth(1).is_some()
    }

    fn last_choice(&self) -> Option<usize> {
        let last = self.history.iter().rposition(|(before, _)| self.asks_a_person(before));
        last.filter(|_| !self.is_superseded)
    }
}

impl Footprint for LiveRace {
    fn footprint(&self) -> usize {
        CELLS_A_THING * self.finished_turns()
    }
}
