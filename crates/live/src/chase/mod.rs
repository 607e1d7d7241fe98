//! A chase that can be wound back and forth.

mod commentary;
mod record;

pub use commentary::{tell_intent, tell_round, tell_summary};
pub(crate) use record::ChaseRecord;
use squirrels::{Board, Chase, Direction, Instinct};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveChase {
    title: String,
    board: Board,
    instinct: Instinct,
    /// The squirrels' moves in each round that has been played, which are the chase's only inputs.
    moves: Vec<Vec<Direction>>,
    shown: Chase,
}

impl LiveChase {
    /// Milliseconds for which a round is shown, as in the assignment.
    pub const PACE: u64 = 2000;

    pub fn new(title: &str, board: Board, instinct: Instinct, rounds: u32) -> Self {
        tracing::info!(bot = instinct.name(), rounds, "a chase begins");
        let title = crate::game::title(title);
        Self { title, shown: Chase::new(&board, rounds), board, instinct, moves: Vec::new() }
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

    pub fn instinct(&self) -> Instinct {
        self.instinct
    }

    /// Shows the chase after `round`, or at its end if that comes first.
    pub fn seek(&mut self, round: u32) {
        if round < self.shown.round() {
            self.shown = Chase::new(&self.board, self.shown.limit());
        }
        while self.shown.round() < round && !self.shown.is_over() {
            self.play_round();
        }
    }

    fn play_round(&mut self) {
        if let Some(moves) = self.moves.get(self.shown.round() as usize) {
            let mut moves = moves.iter().copied();
            self.shown.play_round(|_| moves.next().unwrap_or(Direction::Stay));
            return;
        }
        self.shown.play_round(|sight| self.instinct.choose(sight));
        let intents = self.shown.squirrels().iter().filter_map(|squirrel| squirrel.intent);
        self.moves.push(intents.map(|intent| intent.direction).collect());
        tracing::debug!(round = self.shown.round(), "{}", tell_round(&self.shown));
    }
}
