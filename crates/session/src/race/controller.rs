//! A race at one screen: its players' requests, the beat between automatic actions, and saving.

use live::{LiveRace, Save, Stage, UnknownSeat};
use race::{Decision, Event, Step, Turn};

use super::cursor::Cursor;
use super::request::{RaceCommand, RaceRefusal, RaceRequest};
use crate::slot::{Handled, Slot};

/// Milliseconds before a roll, and before any other action that needs no choice.
const BEFORE_ROLL: u64 = 650;
const BEFORE_FORCED: u64 = 1000;

/// How many milliseconds pass before the next action, if it needs nobody's choice. A lesson waits
/// until it has been read.
pub fn beat(game: &LiveRace) -> Option<u64> {
    let ms = if game.race().decision() == Decision::Roll { BEFORE_ROLL } else { BEFORE_FORCED };
    (game.can_proceed() && game.lesson().is_none()).then_some(ms)
}

pub struct RaceController {
    game: LiveRace,
    slot: Slot,
    cursor: Cursor,
    /// Counts the changes to the game.
    moment: u32,
    waited: u64,
}

impl RaceController {
    pub fn new(game: LiveRace, slot: Slot) -> Self {
        Self { cursor: Cursor::mover(&game), game, slot, moment: 0, waited: 0 }
    }

    pub fn game(&self) -> &LiveRace {
        &self.game
    }

    pub fn slot(&self) -> &Slot {
        &self.slot
    }

    pub(crate) fn slot_mut(&mut self) -> &mut Slot {
        &mut self.slot
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub(crate) fn moment(&self) -> u32 {
        self.moment
    }

    /// A refusal shows in the cursor.
    pub fn handle(&mut self, request: RaceRequest) -> Handled {
        let refusal = match self.cursor.interpret(request) {
            Some(RaceCommand::Choose(step)) => self.choose(step).err(),
            Some(RaceCommand::Follow(steps)) => self.follow(steps).err(),
            Some(RaceCommand::Undo) => self.undo().err(),
            Some(RaceCommand::Proceed) => {
                self.proceed();
                None
            }
            Some(RaceCommand::Hint) => {
                self.cursor.ask_for_hint(&self.game);
                None
            }
            Some(RaceCommand::Rematch) => return self.rematch(),
            None => None,
        };
        if let Some(refusal) = refusal {
            self.cursor.refuse(refusal);
        }
        Handled::SameGame
    }

    pub fn next_tick(&self) -> Option<u64> {
        Some(beat(&self.game)?.saturating_sub(self.waited))
    }

    /// Lets `ms` pass, and tells whether the race has changed.
    pub fn tick(&mut self, ms: u64) -> bool {
        self.waited += ms;
        self.next_tick() == Some(0) && self.proceed().is_some()
    }

    /// Takes the action that needs no person's choice, if there is one.
    pub fn proceed(&mut self) -> Option<Vec<Event>> {
        let events = self.game.proceed()?;
        self.note_change();
        // What a computer does within its turn would happen again after a crash.
        if self.game.race().decision().is_between_turns() || !self.game.can_proceed() {
            self.save();
        }
        Some(events)
    }

    pub fn choose(&mut self, step: Option<Step>) -> Result<Vec<Event>, RaceRefusal> {
        self.change_by_choice(|game| match game.lesson() {
            Some(lesson) if !lesson.allows(step) => Err(RaceRefusal::Lesson),
            _ => Ok(game.choose(step)?),
        })
    }

    pub fn undo(&mut self) -> Result<(), RaceRefusal> {
        if !(self.may_undo() && self.game.undo()) {
            return Err(RaceRefusal::NothingToUndo);
        }
        self.note_change();
        self.save();
        Ok(())
    }

    /// Once the race is over, begins the next of its series, or else the same again.
    pub fn rematch(&mut self) -> Handled {
        if !self.game.is_over() {
            return Handled::SameGame;
        }
        // Until now, a finished race was still to be continued if its series was.
        self.slot.save(Save { stage: Stage::Over, ..self.game.save() }, &self.game.summary());
        *self = Self::new(self.game.rematch(self.slot.host().seed()), self.slot.next());
        self.save();
        Handled::NewGame
    }

    /// Says who takes the seat that an outside bot had.
    pub fn fill(&mut self, offer: &str) -> Result<(), UnknownSeat> {
        self.game.fill(offer)?;
        self.note_change();
        self.save();
        Ok(())
    }

    pub fn save(&mut self) {
        self.slot.save(self.game.save(), &self.game.summary());
    }

    pub(super) fn may_undo(&self) -> bool {
        self.game.can_undo() && !self.game.undo_reaches_the_lesson()
    }

    fn follow(&mut self, steps: Turn) -> Result<(), RaceRefusal> {
        self.change_by_choice(|game| match game.lesson() {
            Some(_) => Err(RaceRefusal::Lesson),
            None => Ok(game.choose_steps(steps)?),
        })
    }

    fn change_by_choice<T>(
        &mut self,
        choose: impl FnOnce(&mut LiveRace) -> Result<T, RaceRefusal>,
    ) -> Result<T, RaceRefusal> {
        if !self.game.awaits_a_choice() {
            return Err(RaceRefusal::NoChoice);
        }
        let outcome = choose(&mut self.game)?;
        self.note_change();
        self.save();
        Ok(outcome)
    }

    fn note_change(&mut self) {
        (self.cursor, self.moment, self.waited) = (Cursor::mover(&self.game), self.moment + 1, 0);
    }
}
