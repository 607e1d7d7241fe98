//! "Try again": a race's costly mistakes, set as questions in the order in which they were made.

use common::words::counted;
use live::{LiveRace, Wording, tell_chance, tell_rated};
use race::Turn;
use race_players::coach::{RatedTurn, ReviewedTurn};
use serde::{Deserialize, Serialize};

use super::{RaceController, RaceRequest, RaceView};
use crate::{Host, Slot};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum QuizRequest {
    /// Begins after the questions that are done, of which `found` says which were found. The next
    /// one's answer may have been `shown`.
    Start {
        found: Vec<bool>,
        #[serde(default)]
        shown: bool,
    },
    /// A key or a click. Like the next, it counts only if `moment` is still the view's.
    Play { request: RaceRequest, moment: u32 },
    /// Shows the answer, or once that is known goes on to the next question.
    GoOn { moment: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Answer {
    None,
    /// It has been taken back, for another try.
    Wrong(RatedTurn),
    Right(RatedTurn),
    Shown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum QuizStage {
    Asking,
    Wrong,
    Right,
    Shown,
    Over,
}

pub struct Quiz {
    game: LiveRace,
    host: Host,
    /// Each with its turn's index.
    mistakes: Vec<(usize, ReviewedTurn)>,
    /// For each earlier question, whether a good turn was found.
    found: Vec<bool>,
    /// `None` after the last question.
    attempt: Option<RaceController>,
    answer: Answer,
    moment: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct QuizView {
    /// Whether it answers a start.
    is_start: bool,
    moment: u32,
    stage: QuizStage,
    count: usize,
    found: Vec<bool>,
    question: String,
    remark: String,
    board: Option<Box<RaceView>>,
}

impl Quiz {
    pub fn new(game: &LiveRace, host: &Host, found: &[bool]) -> Self {
        let review = game.review();
        let mut mistakes: Vec<_> =
            game.mistakes(&review).into_iter().map(|(nth, turn)| (nth, *turn)).collect();
        mistakes.sort_by_key(|&(nth, _)| nth);
        let found = found.iter().copied().take(mistakes.len()).collect();
        let (game, host) = (game.clone(), host.clone());
        let mut quiz =
            Self { game, host, mistakes, found, attempt: None, answer: Answer::None, moment: 0 };
        quiz.ask(Answer::None);
        quiz
    }

    pub fn attempt(&self) -> Option<&RaceController> {
        self.attempt.as_ref()
    }

    /// How many questions are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.found.len(), self.mistakes.len())
    }

    pub fn stage(&self) -> QuizStage {
        match self.answer {
            _ if self.attempt.is_none() => QuizStage::Over,
            Answer::None => QuizStage::Asking,
            Answer::Wrong(_) => QuizStage::Wrong,
            Answer::Right(_) => QuizStage::Right,
            Answer::Shown => QuizStage::Shown,
        }
    }

    /// The best turn, once it has been asked for.
    pub fn shown_turn(&self) -> Option<Turn> {
        self.mistake()
            .filter(|_| self.answer == Answer::Shown)
            .map(|(_, mistake)| mistake.best.turn)
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.stage(), QuizStage::Asking | QuizStage::Wrong)
    }

    /// What leaves no choice follows at once, and a whole turn is judged.
    pub fn play(&mut self, request: RaceRequest) {
        let Some((_, mistake)) = self.mistake().filter(|_| self.is_asking()) else { return };
        let Some(attempt) = self.attempt.as_mut() else { return };
        let before = attempt.moment();
        if !matches!(request, RaceRequest::Hint | RaceRequest::Rematch) {
            attempt.handle(request);
        }
        while attempt.game().finished_turns() == 0 && attempt.proceed().is_some() {}
        self.moment += u32::from(attempt.moment() != before);
        if attempt.game().finished_turns() > 0 {
            let tried = mistake.instead(attempt.game().turns()[0].turn).expect("the rules took it");
            match mistake.is_mended_by(&tried) {
                true => self.answer = Answer::Right(tried),
                false => self.ask(Answer::Wrong(tried)),
            }
        }
    }

    /// Shows the answer, or once that is known goes on to the next question.
    pub fn go_on(&mut self) {
        match self.stage() {
            QuizStage::Asking | QuizStage::Wrong => self.ask(Answer::Shown),
            QuizStage::Right | QuizStage::Shown => {
                self.found.push(self.answer != Answer::Shown);
                self.ask(Answer::None);
            }
            QuizStage::Over => {}
        }
    }

    /// What was played, or after the last question how it went.
    pub fn question(&self, wording: Wording) -> String {
        let found = self.found.iter().filter(|&&found| found).count();
        match self.mistake() {
            Some((nth, mistake)) => self.game.tell_played(nth, &mistake, wording),
            None if self.mistakes.is_empty() => {
                "No mistake worth a mention. Well played!".to_owned()
            }
            None => format!(
                "You found a better turn for {found} of {}.",
                counted(self.mistakes.len(), "mistake")
            ),
        }
    }

    /// What the coach makes of the answer so far.
    pub fn remark(&self, wording: Wording) -> String {
        let Some((_, mistake)) = self.mistake() else { return String::new() };
        let told = |rated| tell_rated(&mistake, rated, wording);
        let with_why = |first: String, better: RatedTurn| {
            let why = self.game.tell_why(&ReviewedTurn { best: better, ..mistake });
            [vec![first], why].concat().join(" ")
        };
        match &self.answer {
            Answer::None => "Find a better turn.".to_owned(),
            Answer::Wrong(tried) if tried.after == mistake.after => {
                "That is the same again. Try another turn.".to_owned()
            }
            Answer::Wrong(tried) => format!("Not yet: {}. There is a better turn.", told(tried)),
            Answer::Right(tried) if tried.after == mistake.best.after => with_why(
                format!(
                    "Yes! That is the best turn, for {}.",
                    tell_chance(tried.chances[mistake.mover])
                ),
                *tried,
            ),
            Answer::Right(tried) => with_why(
                format!("Yes! That is nearly as good as the best: {}.", told(&mistake.best)),
                *tried,
            ),
            Answer::Shown => {
                with_why(format!("The best turn: {}.", told(&mistake.best)), mistake.best)
            }
        }
    }

    pub(crate) fn handle(&mut self, request: QuizRequest) {
        match request {
            QuizRequest::Play { request, moment } if moment == self.moment => self.play(request),
            QuizRequest::GoOn { moment } if moment == self.moment => self.go_on(),
            _ => {}
        }
    }

    pub(crate) fn view(&self, is_start: bool) -> QuizView {
        let board = |attempt: &RaceController| match self.shown_turn() {
            _ if self.is_asking() => RaceView::of(attempt),
            Some(best) => RaceView::watched(attempt.game())
                .advising(attempt.game().race().decision().roll(), best),
            None => RaceView::watched(attempt.game()),
        };
        QuizView {
            is_start,
            moment: self.moment,
            stage: self.stage(),
            count: self.mistakes.len(),
            found: self.found.clone(),
            question: self.question(Wording::Plain),
            remark: self.remark(Wording::Plain),
            board: self.attempt().map(board).map(Box::new),
        }
    }

    fn mistake(&self) -> Option<(usize, ReviewedTurn)> {
        self.mistakes.get(self.found.len()).copied()
    }

    /// Sets the board up for the present question.
    fn ask(&mut self, answer: Answer) {
        let race = self.mistake().map(|(_, mistake)| self.game.before_mistake(&mistake));
        self.attempt = race.map(|race| RaceController::new(race, Slot::unsaved(&self.host)));
        (self.answer, self.moment) = (answer, self.moment + 1);
    }
}
