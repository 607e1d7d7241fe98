//! The long way through a world, for the tests and the benchmark.

use garden::{Game, Heading, World};

/// The shortest route that never comes beside a nest, even diagonally.
pub(crate) fn round_the_nests(world: &World) -> Option<Vec<Heading>> {
    let game = Game::new(world, 0);
    let mut file = String::new();
    for (nth, (level, rows)) in game.levels().iter().zip(world.letters()).enumerate() {
        file += &format!("\nlevel{} = ", nth + 1);
        for ((cell, _), letter) in level.terrain().tiles().iter().zip(rows.concat().chars()) {
            let is_near = level.nests().iter().any(|(nest, _)| nest.squared_distance(cell) <= 2);
            file.push(if is_near { 'T' } else { letter });
            file.extend((cell.column + 1 == rows[0].len()).then_some('x'));
        }
    }
    garden_players::route(&Game::new(&World::read(file.as_bytes()).ok()?.value, 0))
}
