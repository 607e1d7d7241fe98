//! The view of a race's review.

use live::{LiveRace, Wording};
use serde::Serialize;

use super::view::RaceView;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewView {
    players: Vec<FortuneView>,
    /// The costliest first.
    mistakes: Vec<MistakeView>,
    caveat: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct FortuneView {
    name: String,
    /// At the start, and after each turn.
    chances: Vec<f32>,
    luck: String,
    mistakes: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct MistakeView {
    /// Counted from 1.
    turn: usize,
    text: String,
    /// Before the turn, with the better one as its advice.
    board: RaceView,
}

impl ReviewView {
    pub(crate) fn of(game: &LiveRace) -> Self {
        let review = game.review();
        let fortune = |player| {
            let history =
                [review.start].into_iter().chain(review.turns.iter().map(|turn| turn.chances));
            let [luck, mistakes] = game.tell_fortune(&review, player);
            FortuneView {
                name: game.name(player),
                chances: history.map(|all| all[player]).collect(),
                luck,
                mistakes,
            }
        };
        let mistakes = game.mistakes(&review).into_iter().map(|(nth, mistake)| MistakeView {
            turn: nth + 1,
            text: game.tell_mistake(nth, mistake, Wording::Plain),
            board: RaceView::watched(&game.after_turns(nth))
                .advising(mistake.roll, mistake.best.turn),
        });
        Self {
            players: game.start().players().iter().map(fortune).collect(),
            mistakes: mistakes.collect(),
            caveat: game.caveat(),
        }
    }
}
