//! What the agent sees round the gardener.

use garden::{Bonus, Door, Game, Ground, Species, Tile};

/// How many cells it sees in each direction.
const REACH: usize = 4;
const SIDE: usize = 2 * REACH + 1;

/// Grass is a cell with no plane of ground.
#[derive(Clone, Copy)]
enum Plane {
    Outside,
    Tree,
    Flowers,
    Dirt,
    WaspNest,
    HornetNest,
    Hedgehog,
    ClosedDoor,
    DoorForward,
    DoorBack,
    Carrots,
    Apple,
    Core,
    Bomb,
    Wasp,
    Hornet,
}

const PLANES: usize = Plane::Hornet as usize + 1;
pub(super) const SHAPE: [usize; 3] = [SIDE, SIDE, PLANES];

pub(super) fn draw(game: &Game, planes: &mut [u8]) {
    let (window, _) = planes.as_chunks_mut::<PLANES>();
    let (centre, terrain) = (game.gardener().cell(), game.level().terrain());
    let (tiles, is_unlocked) = (terrain.tiles(), terrain.is_unlocked());
    let in_view =
        |centre: usize, size: usize| centre.saturating_sub(REACH)..size.min(centre + REACH + 1);
    let (rows, columns) =
        (in_view(centre.row, tiles.height()), in_view(centre.column, tiles.width()));

    if rows.len() * columns.len() < window.len() {
        window.fill(only(Plane::Outside).to_le_bytes());
    }
    for row in rows {
        let first = (row + REACH - centre.row) * SIDE + columns.start + REACH - centre.column;
        for (cell, &tile) in window[first..].iter_mut().zip(&tiles.row(row)[columns.clone()]) {
            *cell = planes_of(tile, is_unlocked).to_le_bytes();
        }
    }
    for insect in game.level().insects() {
        let row = (insect.cell.row + REACH).wrapping_sub(centre.row);
        let column = (insect.cell.column + REACH).wrapping_sub(centre.column);
        if row < SIDE && column < SIDE {
            let plane = match insect.species {
                Species::Wasp => Plane::Wasp,
                Species::Hornet => Plane::Hornet,
            };
            window[row * SIDE + column][plane as usize] = 1;
        }
    }
}

/// All planes of a cell as one number, a byte each, so that a cell takes one write.
const fn only(plane: Plane) -> u128 {
    1 << (8 * plane as u32)
}

fn planes_of(tile: Tile, is_unlocked: bool) -> u128 {
    let ground = match tile.ground {
        Ground::Grass => 0,
        Ground::Dirt => only(Plane::Dirt),
        Ground::Tree => only(Plane::Tree),
        Ground::Flowers => only(Plane::Flowers),
        Ground::Nest(Species::Wasp) => only(Plane::WaspNest),
        Ground::Nest(Species::Hornet) => only(Plane::HornetNest),
        Ground::Hedgehog => only(Plane::Hedgehog),
        Ground::Door(Door::Locked) if !is_unlocked => only(Plane::ClosedDoor),
        Ground::Door(Door::Locked | Door::Forward) => only(Plane::DoorForward),
        Ground::Door(Door::Back) => only(Plane::DoorBack),
    };
    let bonus = match tile.bonus {
        None => 0,
        Some(Bonus::Carrots) => only(Plane::Carrots),
        Some(Bonus::Apple) => only(Plane::Apple),
        Some(Bonus::Core) => only(Plane::Core),
        Some(Bonus::Bomb) => only(Plane::Bomb),
    };
    ground | bonus
}
