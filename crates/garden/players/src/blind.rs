//! A player that walks the solver's route whatever the insects do.

use std::collections::VecDeque;

use garden::{Game, Heading};

use crate::route;

pub(crate) struct Blind(VecDeque<Heading>);

impl Blind {
    pub(crate) fn new(game: &Game) -> Self {
        Self(route(game).unwrap_or_default().into())
    }

    pub(crate) fn has_route(&self) -> bool {
        !self.0.is_empty()
    }

    /// It stands only while the next step is too dear.
    pub(crate) fn choose(&mut self, game: &Game) -> Option<Heading> {
        let tiles = game.level().terrain().tiles();
        let to = self.0.front()?.neighbour(game.gardener().cell(), tiles)?;
        self.0.pop_front_if(|_| game.rest_before(tiles[to].ground) == Some(0))
    }
}
