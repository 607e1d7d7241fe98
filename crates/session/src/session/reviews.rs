//! Looking back on a race: its review, and its mistakes as questions.

use live::LiveRace;

use super::Session;
use crate::error::RequestError;
use crate::message::Reply;
use crate::quota::OverQuota;
use crate::race::{Quiz, QuizRequest, ReviewView};

impl Session {
    pub fn review(&self, race: &LiveRace) -> Result<Reply, RequestError> {
        self.check_review(race)?;
        Ok(Reply::Review(ReviewView::of(race)))
    }

    /// Once started, the questions stay those of the `race` that was given then.
    pub fn try_again(
        &mut self,
        race: &LiveRace,
        request: QuizRequest,
    ) -> Result<Reply, RequestError> {
        if let QuizRequest::Start { found, shown } = &request {
            self.check_review(race)?;
            let quiz = self.quiz.insert(Box::new(Quiz::new(race, &self.host, found)));
            if *shown {
                quiz.go_on();
            }
        }
        let quiz = self.quiz.as_mut().ok_or(RequestError::NoRaceOpen)?;
        let is_start = matches!(request, QuizRequest::Start { .. });
        quiz.handle(request);
        Ok(Reply::Quiz(quiz.view(is_start)))
    }

    fn check_review(&self, race: &LiveRace) -> Result<(), RequestError> {
        match () {
            () if race.lacks_network() => Err(RequestError::NoNetwork),
            () if race.finished_turns() > self.quota.most_reviewed_turns() => {
                Err(OverQuota::LongReview.into())
            }
            () => Ok(()),
        }
    }
}
