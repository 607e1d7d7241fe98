//! A chase written down, and read back.

use chase::{Board, Chase, Direction};

use super::{LiveChase, Reports, Strategy};
use crate::record::embedded_file;
use crate::record_body::{Body, ChaseRecord};
use crate::record_error::RoundError;
use crate::save::Snapshot;
use crate::summary::{Standing, Subject};
use crate::{Budget, Record, RecordError, Save, Stage, Summary};

impl LiveChase {
    pub fn record(&self) -> Record {
        Record(Body::Chase(self.chase_record()))
    }

    pub(super) fn chase_record(&self) -> ChaseRecord {
        let played = &self.moves[..self.played_rounds as usize];
        ChaseRecord {
            title: self.title.clone(),
            bot: self.strategy.kind().to_owned(),
            limit: self.shown.limit(),
            board: self.board.to_string().lines().map(str::to_owned).collect(),
            rounds: played.iter().map(|moves| written(moves)).collect(),
        }
    }

    pub fn save(&self) -> Save {
        let mut reports = self.reports.clone();
        reports.iter_mut().for_each(|all| all.retain(|&round, _| round <= self.played_rounds));
        let snapshot = Snapshot::Chase { round: self.shown.round(), reports };
        Save::new(self.standing().0, self.record(), snapshot)
    }

    pub fn summary(&self) -> Summary {
        let subject = Subject::Board(self.title.clone());
        Summary { subject, standing: self.standing().1, series: None }
    }

    fn standing(&self) -> (Stage, Standing) {
        match self.shown.round() {
            round if self.is_solved() => (Stage::Over, Standing::SolvedInRound(round)),
            round if self.shown.is_over() && self.puzzle_info.is_some() => {
                (Stage::Over, Standing::LostInRound(round))
            }
            _ if let Some(score) = self.final_score => (Stage::Over, Standing::Score(score)),
            _ if self.played_rounds == 0 => (Stage::New, Standing::NotBegun),
            round => (Stage::Playing, Standing::Round(round)),
        }
    }

    fn play_written(&mut self, written: &str) -> Result<(), RoundError> {
        let direction = |word: &str| word.parse().map_err(|_| RoundError::Direction(word.into()));
        let moves = written.split_whitespace().map(direction).collect::<Result<Vec<_>, _>>()?;
        let squirrels = self.shown.summary().left;
        if self.shown.is_over() {
            return Err(RoundError::Over);
        } else if moves.len() != squirrels {
            return Err(RoundError::MoveCount { moves: moves.len(), squirrels });
        }
        self.play_moves(moves);
        Ok(())
    }
}

pub(super) fn written(moves: &[Direction]) -> String {
    moves.iter().map(|way| way.name()).collect::<Vec<_>>().join(" ")
}

impl ChaseRecord {
    /// The chase after its last round, or what is wrong with the first illegal one.
    pub(crate) fn play(&self, mut budget: Budget) -> Result<LiveChase, RecordError> {
        let mut game = self.start()?;
        for (number, written) in (1..).zip(&self.rounds) {
            budget.pay_for_a_round(game.chase())?;
            game.play_written(written).map_err(|cause| RecordError::Round { number, cause })?;
        }
        Ok(game)
    }

    /// Also says why the chase is without its recorded rounds, if it is.
    pub(crate) fn resume(
        &self,
        round: u32,
        reports: Option<Reports>,
    ) -> Result<(LiveChase, Option<RecordError>), RecordError> {
        let (mut game, lost) = match self.play(Budget::RECORD) {
            Ok(game) => (LiveChase { reports, ..game }, None),
            // A rule has changed since, so the same squirrel plays the rounds anew.
            Err(lost) => (self.start()?, Some(lost)),
        };
        game.seek(round);
        Ok((game, lost))
    }

    pub(crate) fn start(&self) -> Result<LiveChase, RecordError> {
        let board = embedded_file("board", &self.board, Board::read)?;
        let strategy =
            Strategy::recorded(&self.bot).map_err(|unknown| RecordError::Player(unknown.into()))?;
        if !(1..=Chase::MAX_ROUNDS).contains(&self.limit) {
            return Err(RecordError::RoundLimit);
        }
        Ok(LiveChase::new(&self.title, board, strategy, self.limit))
    }
}
