//! The gardens that episodes are drawn from. Making one takes as long as thousands of steps, so all
//! environments share those that have been made.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use common::Random;
use garden::{Game, World};
use garden_generator::{Difficulty, Garden};

use super::view::FreshLevel;

/// The pool is emptied when it has so many.
const MOST_KEPT: usize = 10_000;

static POOL: Mutex<BTreeMap<(Difficulty, i64), Arc<Prepared>>> = Mutex::new(BTreeMap::new());

#[derive(Clone)]
pub struct Gardens(Source);

#[derive(Clone)]
enum Source {
    One(Arc<Prepared>),
    Generated(Difficulty, Range<i64>),
}

/// What all episodes in one world have in common.
pub(super) struct Prepared {
    pub(super) title: String,
    /// That of a generated garden.
    pub(super) seed: Option<i64>,
    pub(super) world: Arc<World>,
    pub(super) start: Game,
    pub(super) levels: Vec<FreshLevel>,
}

impl Gardens {
    pub fn one(title: &str, world: World) -> Self {
        Self(Source::One(Prepared::new(title, None, world)))
    }

    /// `None` unless there are 1 to [`u32::MAX`] seeds, and none is negative.
    pub fn generated(difficulty: Difficulty, seeds: Range<i64>) -> Option<Self> {
        let is_usable =
            seeds.start >= 0 && !seeds.is_empty() && seeds.end - seeds.start <= u32::MAX.into();
        is_usable.then_some(Self(Source::Generated(difficulty, seeds)))
    }

    pub(super) fn first(&self) -> Arc<Prepared> {
        self.picked(|_| 0)
    }

    pub(super) fn draw(&self, random: &mut Random) -> Arc<Prepared> {
        self.picked(|count| random.below(count))
    }

    fn picked(&self, pick: impl FnOnce(usize) -> usize) -> Arc<Prepared> {
        match &self.0 {
            Source::One(garden) => Arc::clone(garden),
            Source::Generated(difficulty, Range { start, end }) => {
                pooled(*difficulty, start + pick((end - start) as usize) as i64)
            }
        }
    }
}

impl Prepared {
    fn new(title: &str, seed: Option<i64>, world: World) -> Arc<Self> {
        let start = Game::new(&world, 0);
        let levels = start.levels().iter().map(FreshLevel::of).collect();
        Arc::new(Self { title: title.to_owned(), seed, world: world.into(), start, levels })
    }
}

fn pooled(difficulty: Difficulty, seed: i64) -> Arc<Prepared> {
    let pool = || POOL.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(kept) = pool().get(&(difficulty, seed)) {
        return Arc::clone(kept);
    }
    // Without the lock, so that other threads go on meanwhile.
    let garden = Garden::generate(difficulty, seed as u64);
    let made = Prepared::new(garden.title(), Some(seed), garden.world());
    let mut pool = pool();
    if pool.len() >= MOST_KEPT {
        pool.clear();
    }
    pool.insert((difficulty, seed), Arc::clone(&made));
    made
}
