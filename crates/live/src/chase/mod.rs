//! A chase that can be wound back and forth.

mod commentary;
mod progress;
mod record;
mod report;
mod run;
mod steering;
mod strategy;

use chase::{Board, Chase, Direction, Sight};
use chase_players::Puzzle;
pub use commentary::{tell_intent, tell_round, tell_summary, tell_unreported_move};
pub use progress::{Mark, PuzzleProgress};
pub(crate) use report::Reports;
pub use report::{Answer, Report};
pub use run::{Run, RunError};
pub use steering::PuzzleInfo;
pub use strategy::{Strategy, UnknownStrategy};

use crate::Vacancy;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveChase {
    title: String,
    board: Board,
    strategy: Strategy,
    puzzle_info: Option<PuzzleInfo>,
    /// The squirrels' moves in each round that has been played, which are the chase's only inputs.
    moves: Vec<Vec<Direction>>,
    /// How many of them have been shown. The others were only looked ahead to, and are not kept.
    played_rounds: u32,
    /// Once the end has been shown, whichever round is shown now.
    final_score: Option<u64>,
    shown: Chase,
    reports: Option<Reports>,
}

impl LiveChase {
    /// Milliseconds for which a round is shown, as in the assignment.
    pub const PACE: u64 = 2000;

    pub fn new(title: &str, board: Board, strategy: Strategy, rounds: u32) -> Self {
        tracing::info!(bot = strategy.kind(), rounds, "a chase begins");
        let puzzle = (strategy == Strategy::Person).then(|| Puzzle::with_board(&board)).flatten();
        let puzzle_info = puzzle.map(|puzzle| PuzzleInfo::all()[puzzle.number - 1]);
        let title = crate::kind::title(title);
        Self {
            title,
            shown: Chase::new(&board, rounds),
            board,
            strategy,
            puzzle_info,
            moves: Vec::new(),
            played_rounds: 0,
            final_score: None,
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
            self.play_to(shown.round().saturating_add(rounds));
            self.shown = shown;
        }
    }

    pub fn chase(&self) -> &Chase {
        &self.shown
    }

    pub fn strategy(&self) -> &Strategy {
        &self.strategy
    }

    pub fn vacancy(&self) -> Option<Vacancy> {
        (self.strategy == Strategy::Vacant && !self.shown.is_over()).then(|| Vacancy {
            question: "An outside bot moved these squirrels. Who takes over?".to_owned(),
            offers: Strategy::BUILT_IN.each_ref().map(Strategy::kind).into(),
        })
    }

    pub fn fill(&mut self, offer: &str) -> Result<(), UnknownStrategy> {
        if self.strategy == Strategy::Vacant {
            self.strategy = offer.parse()?;
        }
        Ok(())
    }

    /// What there is to say about the shown round. It may be nothing.
    pub fn news(&self) -> String {
        let told =
            if self.shown.is_over() { tell_summary(&self.shown) } else { tell_round(&self.shown) };
        self.tell_puzzle().unwrap_or(told)
    }

    /// Shows the chase after `round`, or at its end if that comes first.
    pub fn seek(&mut self, round: u32) {
        if round < self.shown.round() {
            self.shown = Chase::new(&self.board, self.shown.limit());
        }
        self.play_to(round);
        self.played_rounds = self.played_rounds.max(self.shown.round());
        if self.shown.is_over() {
            self.final_score = Some(self.shown.summary().score);
        }
    }

    /// Plays a round after the shown one, in place of any that followed it. `choose` moves each squirrel.
    pub fn play_chosen(&mut self, choose: impl FnMut(&Sight) -> Direction) {
        let mut next = self.shown.clone();
        next.play_round(choose);
        self.play_moves(moves_of_last_round(&next));
    }

    fn play_to(&mut self, round: u32) {
        while self.shown.round() < round && !self.shown.is_over() && self.play_round() {}
    }

    /// Adds a round after the shown one, in place of any that followed it, and shows that.
    fn play_moves(&mut self, moves: Vec<Direction>) {
        self.take_back(self.shown.round());
        self.moves.push(moves);
        self.seek(self.shown.round() + 1);
    }

    /// Tells whether the round's moves were known, or could be had.
    fn play_round(&mut self) -> bool {
        if let Some(moves) = self.moves.get(self.shown.round() as usize) {
            let mut moves = moves.iter().copied();
            self.shown.play_round(|_| moves.next().unwrap_or(Direction::Stay));
            return true;
        }
        if let Some((bot, reports)) = self.strategy.bot().zip(self.reports.as_mut()) {
            let report = Report::of_a_round(bot, &mut self.shown);
            reports.insert(self.shown.round(), report);
        } else if !self.strategy.play_round(&mut self.shown) {
            return false;
        }
        self.moves.push(moves_of_last_round(&self.shown));
        tracing::debug!(round = self.shown.round(), "{}", tell_round(&self.shown));
        true
    }
}

fn moves_of_last_round(chase: &Chase) -> Vec<Direction> {
    chase.squirrels().iter().filter_map(|squirrel| Some(squirrel.intent?.direction)).collect()
}
