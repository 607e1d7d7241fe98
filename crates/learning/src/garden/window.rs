//! What the agent sees round the gardener.

use std::sync::LazyLock;

use common::Cell;
use garden::{Bonus, Door, Ground, Insect, Level, Species, Terrain, Tile};

use crate::prefetch::prefetch;

/// How many cells it sees in each direction.
const REACH: usize = 3;
const SIDE: usize = 2 * REACH + 1;

#[derive(Clone, Copy)]
enum Plane {
    BlocksGardener,
    BlocksInsects,
    Dirt,
    /// 1 for wasps, 2 for hornets.
    Nest,
    /// 1 for carrots, 2 for a door forward, 3 for a door back, 4 for the hedgehog.
    Landmark,
    /// 1 for an apple, 2 for a bomb.
    Help,
    Core,
    /// 1 for wasps, 2 for hornets, 3 for both.
    Insects,
}

const PLANES: usize = Plane::Insects as usize + 1;
pub(super) const SHAPE: [usize; 3] = [SIDE, SIDE, PLANES];
pub(super) const HIGHEST: u8 = 4;

/// A cell in one byte: the number of its tile, with the value of its insects' plane above that.
type Code = u8;
const TILE_BITS: u32 = 6;
const TILE_MASK: Code = (1 << TILE_BITS) - 1;

const GROUNDS: [Ground; 10] = [
    Ground::Grass,
    Ground::Dirt,
    Ground::Tree,
    Ground::Flowers,
    Ground::Nest(Species::Wasp),
    Ground::Nest(Species::Hornet),
    Ground::Hedgehog,
    Ground::Door(Door::Locked),
    Ground::Door(Door::Forward),
    Ground::Door(Door::Back),
];
const BONUSES: [Option<Bonus>; 5] =
    [None, Some(Bonus::Carrots), Some(Bonus::Apple), Some(Bonus::Core), Some(Bonus::Bomb)];

/// The planes of each code. Looking them up is ten times as quick as reading the game's tiles.
static PLANES_OF: LazyLock<[[u8; PLANES]; 256]> = LazyLock::new(|| {
    let mut table = [[0; _]; _];
    for (ground, bonus) in GROUNDS.into_iter().flat_map(|one| BONUSES.map(|other| (one, other))) {
        for insects in 0..=Code::MAX >> TILE_BITS {
            let tile = Tile { ground, bonus };
            let planes = &mut table[usize::from(code_of(tile) | insects << TILE_BITS)];
            *planes = planes_of(tile);
            planes[Plane::Insects as usize] = insects;
        }
    }
    table
});

/// The codes of one level, in reading order, within a border of trees as wide as the gardener sees.
#[derive(Clone, Default)]
pub(super) struct Scene {
    codes: Vec<Code>,
    width: usize,
    /// Where insects are drawn.
    insects: Vec<u32>,
}

impl Scene {
    pub(super) fn of(level: &Level) -> Self {
        let tiles = level.terrain().tiles();
        let width = tiles.width() + 2 * REACH;
        let codes = vec![code_of(Tile::plain(Ground::Tree)); (tiles.height() + 2 * REACH) * width];
        let mut scene = Self { codes, width, insects: Vec::new() };
        tiles.iter().for_each(|(cell, _)| scene.redraw(cell, level.terrain()));
        scene
    }

    /// Goes back to `other`, without allocating.
    pub(super) fn copy(&mut self, other: &Self) {
        self.codes.clone_from(&other.codes);
        self.insects.clone_from(&other.insects);
        self.width = other.width;
    }

    /// Leaves the cell without insects.
    pub(super) fn redraw(&mut self, cell: Cell, terrain: &Terrain) {
        let place = self.place(cell);
        self.codes[place] = code_of(terrain.seen(cell));
    }

    pub(super) fn redraw_insects(&mut self, insects: &[Insect]) {
        self.insects.drain(..).for_each(|place| self.codes[place as usize] &= TILE_MASK);
        for insect in insects {
            let place = self.place(insect.cell);
            self.insects.push(place as u32);
            self.codes[place] |= value_of(insect.species) << TILE_BITS;
        }
    }

    pub(super) fn draw_window(&self, centre: Cell, planes: &mut [u8]) {
        let table = &*PLANES_OF;
        let (rows, _) = planes.as_chunks_mut::<PLANES>().0.as_chunks_mut::<SIDE>();
        for (nth, row) in rows.iter_mut().enumerate() {
            let codes = &self.codes[(centre.row + nth) * self.width + centre.column..][..SIDE];
            for (cell, &code) in row.iter_mut().zip(codes) {
                *cell = table[usize::from(code)];
            }
        }
    }

    pub(super) fn prefetch_window(&self, centre: Cell) {
        let from_its_corner = &self.codes[centre.row * self.width + centre.column..];
        prefetch(&from_its_corner[..(SIDE - 1) * self.width + SIDE]);
    }

    pub(super) fn prefetch_all(&self) {
        prefetch(&self.insects[..]);
        prefetch(&self.codes[REACH * self.width..self.codes.len() - REACH * self.width]);
    }

    fn place(&self, cell: Cell) -> usize {
        (cell.row + REACH) * self.width + cell.column + REACH
    }
}

fn code_of(tile: Tile) -> Code {
    let ground = GROUNDS.iter().position(|&ground| ground == tile.ground);
    let bonus = BONUSES.iter().position(|&bonus| bonus == tile.bonus);
    let (ground, bonus) = ground.zip(bonus).expect("every kind is listed");
    (ground * BONUSES.len() + bonus) as Code
}

fn planes_of(Tile { ground, bonus }: Tile) -> [u8; PLANES] {
    let of_ground = match ground {
        Ground::Grass | Ground::Tree | Ground::Flowers => None,
        Ground::Dirt => Some((Plane::Dirt, 1)),
        Ground::Nest(species) => Some((Plane::Nest, value_of(species))),
        Ground::Door(Door::Locked | Door::Forward) => Some((Plane::Landmark, 2)),
        Ground::Door(Door::Back) => Some((Plane::Landmark, 3)),
        Ground::Hedgehog => Some((Plane::Landmark, HIGHEST)),
    };
    let of_bonus = bonus.map(|bonus| match bonus {
        Bonus::Carrots => (Plane::Landmark, 1),
        Bonus::Apple => (Plane::Help, 1),
        Bonus::Bomb => (Plane::Help, 2),
        Bonus::Core => (Plane::Core, 1),
    });
    let mut planes = [0; PLANES];
    let is_closed = ground == Ground::Door(Door::Locked);
    planes[Plane::BlocksGardener as usize] = (ground.cost().is_err() || is_closed).into();
    planes[Plane::BlocksInsects as usize] = (!ground.lets_insects_pass()).into();
    of_ground.into_iter().chain(of_bonus).for_each(|(plane, value)| planes[plane as usize] = value);
    planes
}

fn value_of(species: Species) -> u8 {
    match species {
        Species::Wasp => 1,
        Species::Hornet => 2,
    }
}
