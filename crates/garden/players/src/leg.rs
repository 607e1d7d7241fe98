//! The first stretch of the solver's route, which is what a hint shows.

use common::Cell;
use garden::{Bonus, Game, Ground, Heading, Tile};
use serde::{Deserialize, Serialize};

use crate::route;

/// What a route is for. Between two of these, any way will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Landmark {
    Carrots,
    Door,
    Hedgehog,
}

impl Landmark {
    pub(crate) fn on(tile: Tile) -> Option<Self> {
        match (tile.bonus, tile.ground) {
            (Some(Bonus::Carrots), _) => Some(Self::Carrots),
            (_, Ground::Door(_)) => Some(Self::Door),
            (_, Ground::Hedgehog) => Some(Self::Hedgehog),
            _ => None,
        }
    }
}

/// The way from the gardener to the next landmark, which lies in the same level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leg {
    /// Each with the cell that it is taken from.
    pub steps: Vec<(Cell, Heading)>,
    pub landmark: Landmark,
    pub end: Cell,
}

/// `None` if the game is over or can't be won.
pub fn next_leg(game: &Game) -> Option<Leg> {
    let tiles = game.level().terrain().tiles();
    let (mut steps, mut at) = (Vec::new(), game.gardener().cell());
    for heading in route(game)? {
        steps.push((at, heading));
        at = heading.neighbour(at, tiles)?;
        if let Some(landmark) = Landmark::on(tiles[at]) {
            return Some(Leg { steps, landmark, end: at });
        }
    }
    None
}
