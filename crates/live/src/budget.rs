//! Limits the work of playing inputs that arrive all at once, as a script or a record does.
//!
//! Work is counted rather than timed, so the same input is refused on every machine.

use chase::Chase;
use garden::{Event, Game, Input, Status};

use crate::Footprint;

/// What is left of the work that one script or record may take.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    most_footprint: usize,
    most_insect_moves: u64,
    insect_moves: u64,
    /// Of squirrels and terriers.
    animal_moves_left: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OverBudget {
    #[error("this game is too big to replay here")]
    TooBig,
    #[error("after {ms} ms the garden has more than the limit of a million insects")]
    Insects { ms: u64 },
    #[error("after {ms} ms the insects have passed the limit of {} million moves", most / 1_000_000)]
    InsectMoves { ms: u64, most: u64 },
}

impl Budget {
    const MOST_INSECTS: usize = 1_000_000;

    /// For `garden run`.
    pub const SCRIPT: Self = Self::new(usize::MAX, 50_000_000, u64::MAX);

    /// For the user's own records. It is wide, since somebody may have sat through the whole game.
    pub const RECORD: Self = Self::new(usize::MAX, 2_000_000_000, u64::MAX);

    /// For what strangers send: a link, or a guest's record.
    pub const STRANGER: Self = Self::new(500_000, 50_000_000, 2_500_000);

    pub const fn new(most_footprint: usize, most_insect_moves: u64, animal_moves: u64) -> Self {
        Self { most_footprint, most_insect_moves, insect_moves: 0, animal_moves_left: animal_moves }
    }

    /// Plays `input` from one event to the next, and stops as soon as that is too much.
    pub fn play(
        &mut self,
        game: &mut Game,
        input: Input,
        mut note: impl FnMut(Event),
    ) -> Result<(), OverBudget> {
        let Input::Wait(mut ms) = input else {
            game.play(input).into_iter().for_each(note);
            return self.pay_for_insects(game);
        };
        while ms > 0 && game.status() == Status::Playing {
            let span = game.until_next_event().map_or(ms, |until| until.min(ms));
            ms -= span;
            game.wait(span).into_iter().for_each(&mut note);
            self.pay_for_insects(game)?;
        }
        Ok(())
    }

    /// For one pass over the insects of the gardener's level, and over what else a pass looks at.
    pub fn pay_for_insects(&mut self, game: &Game) -> Result<(), OverBudget> {
        let (ms, most, level) = (game.clock(), self.most_insect_moves, game.level());
        self.insect_moves += (level.insects().len() + game.level_count()) as u64;
        let insects: usize = game.levels().iter().map(|level| level.insects().len()).sum();
        if game.footprint() > self.most_footprint {
            Err(OverBudget::TooBig)
        } else if insects > Self::MOST_INSECTS {
            Err(OverBudget::Insects { ms })
        } else if self.insect_moves > most {
            Err(OverBudget::InsectMoves { ms, most })
        } else {
            Ok(())
        }
    }

    pub(crate) fn pay_for_a_round(&mut self, chase: &Chase) -> Result<(), OverBudget> {
        let animals = chase.squirrels().len() + chase.terriers().len();
        let left = self.animal_moves_left.checked_sub(animals as u64);
        let fits = chase.footprint() <= self.most_footprint;
        self.animal_moves_left = left.filter(|_| fits).ok_or(OverBudget::TooBig)?;
        Ok(())
    }
}
