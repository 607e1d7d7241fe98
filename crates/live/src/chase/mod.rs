//! A chase that can be wound back and forth.

mod brain;
mod commentary;
mod progress;
mod record;
mod report;
mod steering;

pub use brain::Brain;
use chase::{Board, Chase, Direction};
use chase_players::Puzzle;
pub use commentary::{tell_intent, tell_round, tell_summary, tell_unreported_move};
pub use progress::{Mark, PuzzleProgress};
pub(crate) use record::ChaseRecord;
pub(crate) use report::Reports;
pub use report::{Answer, Report};
pub use steering::Challenge;

use crate::Vacancy;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveChase {
    title: String,
    board: Board,
    brain: Brain,
    challenge: Option<Challenge>,
    /// The squirrels' moves in each round that has been played, which are the chase's only inputs.
    moves: Vec<Vec<Direction>>,
    shown: Chase,
    reports: Option<Reports>,
}

impl LiveChase {
    /// Milliseconds for which a round is shown, as in the assignment.
    pub const PACE: u64 = 2000;

    pub fn new(title: &str, board: Board, brain: Brain, rounds: u32) -> Self {
        tracing::info!(bot = brain.kind(), rounds, "a chase begins");
        let puzzle = (brain == Brain::Person).then(|| Puzzle::with_board(&board)).flatten();
        let challenge = puzzle.map(|puzzle| Challenge::all()[puzzle.number - 1]);
        let title = crate::game::title(title);
        Self {
            title,
            shown: Chase::new(&board, rounds),
            board,
            brain,
            challenge,
            moves: Vec::new(),
            reports: None,
        }
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many rounds have been played, whichever of them is shown.
    pub fn known_rounds(&self) -> u32 {
        self.moves.len() as u32
    }

    /// Plays up to `rounds` past the shown one without showing them, when none past it is known.
    pub fn look_ahead(&mut self, rounds: u32) {
        if self.shown.round() == self.known_rounds() {
            let shown = self.shown.clone();
            self.seek(shown.round().saturating_add(rounds));
            self.shown = shown;
        }
    }

    pub fn chase(&self) -> &Chase {
        &self.shown
    }

    pub fn brain(&self) -> &Brain {
        &self.brain
    }

    pub fn vacancy(&self) -> Option<Vacancy> {
        (self.brain == Brain::Vacant && !self.shown.is_over()).then(|| Vacancy {
            question: "An outside bot moved these squirrels. Who takes over?".to_owned(),
            offers: Brain::BUILT_IN.each_ref().map(Brain::kind).into(),
        })
    }

    pub fn fill(&mut self, offer: &str) -> Result<(), String> {
        if self.brain == Brain::Vacant {
            self.brain = Brain::named(offer)?;
        }
        Ok(())
    }

    /// What there is to say about the shown round. It may be nothing.
    pub fn news(&self) -> String {
        let told =
            if self.shown.is_over() { tell_summary(&self.shown) } else { tell_round(&self.shown) };
        self.tell_challenge().unwrap_or(told)
    }

    /// Shows the chase after `round`, or at its end if that comes first.
    pub fn seek(&mut self, round: u32) {
        if round < self.shown.round() {
            self.shown = Chase::new(&self.board, self.shown.limit());
        }
        while self.shown.round() < round && !self.shown.is_over() && self.play_round() {}
    }

    /// Tells whether the round's moves were known, or could be had.
    fn play_round(&mut self) -> bool {
        if let Some(moves) = self.moves.get(self.shown.round() as usize) {
            let mut moves = moves.iter().copied();
            self.shown.play_round(|_| moves.next().unwrap_or(Direction::Stay));
            return true;
        }
        if let Some((bot, reports)) = self.brain.bot().zip(self.reports.as_mut()) {
            let report = Report::of_a_round(bot, &mut self.shown);
            reports.insert(self.shown.round(), report);
        } else if !self.brain.play_round(&mut self.shown) {
            return false;
        }
        let intents = self.shown.squirrels().iter().filter_map(|squirrel| squirrel.intent);
        self.moves.push(intents.map(|intent| intent.direction).collect());
        tracing::debug!(round = self.shown.round(), "{}", tell_round(&self.shown));
        true
    }
}
