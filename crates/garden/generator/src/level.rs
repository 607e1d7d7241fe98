//! Makes a level of a style's drawing: its ends, its carrots, its dangers and its fallen fruit.

use common::Cell;
use garden::Tile;

use crate::chance::Chance;
use crate::danger;
use crate::distances::Distances;
use crate::plan::{APPLE, CARROTS, CORE, DOOR_BACK, GRASS, HEDGEHOG, LOCKED_DOOR, Plan, TREE};
use crate::recipe::Recipe;
use crate::style::Style;
use crate::tour::Goals;

/// In steps: between two carrots, and from any to an end of the level.
const LEAST_GAP: usize = 6;

/// `nth` counts from 0. A drawing that offers no choice of routes is thrown away.
pub(crate) fn lay_out(style: Style, nth: usize, recipe: &Recipe, chance: &mut Chance) -> Plan {
    loop {
        let mut plan = Plan::of_trees(Recipe::HEIGHT, recipe.width);
        style.draw(&mut plan, chance);
        if furnish(&mut plan, nth, recipe, chance).is_some() {
            return plan;
        }
    }
}

fn furnish(plan: &mut Plan, nth: usize, recipe: &Recipe, chance: &mut Chance) -> Option<()> {
    let (inside, is_last) = (plan.inside(), nth + 1 == recipe.levels);
    let start = cut_path_in(plan, inside.left..=inside.right(), chance)?;
    let from_start = Distances::from(start, &plan.open_cells());
    if inside.cells().any(|cell| plan.is_open(cell) && from_start.to(cell).is_none()) {
        return None;
    }
    let mut spots = chance.shuffled(plan.spots.iter().copied().filter(|&spot| plan.is_open(spot)));
    let goals = if is_last {
        let far = spots.iter().filter_map(|&spot| from_start.to(spot)).max()? * 3 / 4;
        let end = spots.into_iter().find(|&spot| from_start.to(spot) >= Some(far))?;
        plan.letters[end] = HEDGEHOG;
        Goals { start, carrots: Vec::new(), end }
    } else {
        let end = cut_path_in(plan, (inside.left..=inside.right()).rev(), chance)?;
        plan.letters[Cell { column: end.column + 1, ..end }] = LOCKED_DOOR;
        Goals { start, carrots: spread(plan, &mut spots, recipe.carrots, [start, end])?, end }
    };
    plan.paint(goals.carrots.iter().copied(), CARROTS);
    match nth {
        0 => plan.letters[start] = Tile::START,
        _ => plan.letters[Cell { column: 0, ..start }] = DOOR_BACK,
    }

    let routes = danger::add(plan, &goals, recipe, chance)?;
    drop_fruit(plan, &routes.concat(), recipe, chance);
    Some(())
}

/// Joins the first of `columns` to the nearest open ground, and gives the path's outer end.
fn cut_path_in(
    plan: &mut Plan,
    columns: impl Iterator<Item = usize> + Clone,
    chance: &mut Chance,
) -> Option<Cell> {
    let along = |row| columns.clone().map(move |column| Cell::new(row, column));
    let rows = plan.inside().inset(1);
    let depths = chance.shuffled(rows.top..=rows.bottom()).into_iter();
    let depths = depths.filter_map(|row| Some((row, along(row).position(|c| plan.is_open(c))?)));
    let (row, depth) = depths.min_by_key(|&(_, depth)| depth)?;
    plan.paint(along(row).take(depth), GRASS);
    along(row).next()
}

/// So many of `spots`, each as far as can be from the others and from `ends`.
fn spread(plan: &Plan, spots: &mut Vec<Cell>, count: usize, ends: [Cell; 2]) -> Option<Vec<Cell>> {
    let open = plan.open_cells();
    let mut taken = Vec::from(ends.map(|end| Distances::from(end, &open)));
    let mut farthest = || {
        let gap = |spot: Cell| taken.iter().filter_map(|from| from.to(spot)).min();
        spots.retain(|&spot| gap(spot) >= Some(LEAST_GAP));
        let spot = spots.iter().copied().max_by_key(|&spot| gap(spot))?;
        taken.push(Distances::from(spot, &open));
        Some(spot)
    };
    (0..count).map(|_| farthest()).collect()
}

/// Apples and cores lie under trees, and off the `routes`, so that each is the player's own choice.
fn drop_fruit(plan: &mut Plan, routes: &[Cell], recipe: &Recipe, chance: &mut Chance) {
    let mut fallen: Vec<Cell> = Vec::new();
    let mut fruit = [APPLE].repeat(recipe.apples).into_iter().chain([CORE].repeat(recipe.cores));
    for cell in chance.shuffled(plan.inside().cells()) {
        let is_good_place = plan.letters[cell] == GRASS
            && plan.neighbours(cell).any(|next| plan.letters[next] == TREE)
            && !routes.contains(&cell)
            && routes.iter().any(|step| step.squared_distance(cell) <= 4)
            && fallen.iter().all(|other| other.squared_distance(cell) >= 16);
        if is_good_place && let Some(letter) = fruit.next() {
            plan.letters[cell] = letter;
            fallen.push(cell);
        }
    }
}
