//! How much of the server a page's own games may take. The owner's have no limit.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use live::{Bounds, LiveRace};

/// In [`live::Bulk`]'s cells: what every guest is sure of, what one may have, and what all
/// together may have beyond the first.
const ASSURED: usize = 10_000;
const MOST: usize = 500_000;
const MOST_TOGETHER: usize = 20 * MOST;

const LONGEST_REPLAYING: Duration = Duration::from_secs(2);

/// The coach takes some 5 ms for each.
const MOST_REVIEWED_TURNS: usize = 2000;

/// What guests have drawn beyond their assured share.
#[derive(Clone, Default)]
pub(crate) struct Pool(Arc<AtomicUsize>);

pub(crate) struct Ration {
    pool: Option<Pool>,
    drawn: usize,
}

impl Pool {
    pub(crate) fn ration(&self) -> Ration {
        Ration { pool: Some(self.clone()), drawn: 0 }
    }
}

impl Ration {
    pub(crate) const UNLIMITED: Self = Self { pool: None, drawn: 0 };

    /// Draws on the pool, or gives back to it, so as to hold a game of this bulk.
    pub(crate) fn cover(&mut self, bulk: usize) -> Result<(), &'static str> {
        let Some(Pool(total)) = &self.pool else { return Ok(()) };
        if bulk > MOST {
            return Err("this game is too big for a guest");
        }
        let wanted = bulk.saturating_sub(ASSURED);
        let redraw = |total| Some(total - self.drawn + wanted).filter(|&new| new <= MOST_TOGETHER);
        total
            .fetch_update(Relaxed, Relaxed, redraw)
            .or(Err("the server has no room for another big game just now"))?;
        self.drawn = wanted;
        Ok(())
    }

    pub(crate) fn bounds(&self) -> Bounds {
        self.pool.as_ref().map_or(Bounds::NONE, |_| Bounds::new(MOST, LONGEST_REPLAYING))
    }

    pub(crate) fn check_review(&self, race: &LiveRace) -> Result<(), &'static str> {
        match self.pool.is_some() && race.finished_turns() > MOST_REVIEWED_TURNS {
            true => Err("this race is too long for a guest to review"),
            false => Ok(()),
        }
    }
}

impl Drop for Ration {
    fn drop(&mut self) {
        _ = self.cover(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn big_games_share_a_pool_and_small_ones_always_fit() {
        let pool = Pool::default();
        let covering = |bulk| {
            let mut ration = pool.ration();
            ration.cover(bulk).ok().map(|()| ration)
        };
        assert!(covering(MOST + 1).is_none());
        let mut big: Vec<_> = (0..100).map_while(|_| covering(MOST)).collect();
        assert_eq!(big.len(), 20);
        assert!(covering(ASSURED).is_some());
        big.pop();
        assert!(covering(MOST).is_some());
    }

    #[test]
    fn only_the_owner_has_an_endless_race_reviewed() {
        let start = "players=2 turn=1 a1=11112222".parse().unwrap();
        let mut race = LiveRace::new(start, live::Dice::fresh());
        let guest = Pool::default().ration();
        for _ in 0..=MOST_REVIEWED_TURNS {
            assert!(guest.check_review(&race).is_ok());
            race.play_turn(Some("4".parse().unwrap()), race::Turn::default()).unwrap();
        }
        assert!(guest.check_review(&race).is_err());
        assert!(Ration::UNLIMITED.check_review(&race).is_ok());
    }
}
