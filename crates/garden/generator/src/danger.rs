//! Puts mud and nests on the shortest route, only where a longer way leads round them.

use std::iter::successors;

use common::{Cell, Grid};
use garden::Heading;

use crate::chance::Chance;
use crate::distances::Distances;
use crate::plan::{CARROTS, DIRT, HORNET_NEST, Plan, WASP_NEST};
use crate::recipe::Recipe;
use crate::tour::Goals;

/// The fewest steps that the dangerous route saves.
const LEAST_SAVING: usize = 6;

/// The widest gate or lane, in cells, that gets a patch.
const WIDEST_GATE: usize = 3;

/// Gives the short route and the safe one, or `None` if the level offers no such choice.
pub(crate) fn add(
    plan: &mut Plan,
    goals: &Goals,
    recipe: &Recipe,
    chance: &mut Chance,
) -> Option<[Vec<Cell>; 2]> {
    let open = plan.open_cells();
    let short = goals.tour(&open)?;
    let (mut safe, mut dry, mut patches) = (short.clone(), open.clone(), Vec::new());
    // The first insects take five seconds to come, so the start of the route is left in peace.
    let later = short.array_windows().skip(short.len() / 5);
    let gates = later.filter(|&&[from, to]| width_at(from, to, &open) <= WIDEST_GATE);
    let is_reserved = |cell: Cell| {
        cell.squared_distance(goals.start) < 16 || goals.cells().any(|goal| goal == cell)
    };
    for &[_, centre] in chance.shuffled(gates) {
        if patches.len() == recipe.most_mud_patches {
            break;
        }
        let patch = patch_round(centre, &open);
        if patch.iter().any(|&cell| !dry[cell] || is_reserved(cell)) {
            continue;
        }
        let is_shortcut =
            || goals.tour(&without(&open, &patch)).is_some_and(|other| other.len() > short.len());
        if let Some(detour) = goals.tour(&without(&dry, &patch))
            && detour.len() <= 2 * short.len()
            && is_shortcut()
        {
            (dry, safe) = (without(&dry, &patch), detour);
            patches.push(patch);
        }
    }
    if safe.len() < short.len() + LEAST_SAVING {
        return None;
    }
    // Mud that ran into a bed would spoil its shape.
    let beds: Vec<Cell> =
        plan.letters.cells_where(|&letter| [DIRT, CARROTS].contains(&letter)).collect();
    let is_clear = |cell: &Cell| beds.iter().all(|bed| bed.squared_distance(*cell) > 2);
    plan.paint(patches.concat().into_iter().filter(is_clear), DIRT);
    add_nests(plan, &patches, &safe, recipe, chance)?;
    Some([short, safe])
}

/// How many open cells lie side by side where a step ends.
fn width_at(from: Cell, to: Cell, open: &Grid<bool>) -> usize {
    let sides = match from.row == to.row {
        true => [Heading::Up, Heading::Down],
        false => [Heading::Left, Heading::Right],
    };
    let room = |side: Heading| {
        successors(Some(to), |&cell| side.neighbour(cell, open).filter(|&next| open[next])).count()
    };
    room(sides[0]) + room(sides[1]) - 1
}

/// A round patch, which does not reach through a hedge.
fn patch_round(centre: Cell, open: &Grid<bool>) -> Vec<Cell> {
    let from_centre = Distances::from(centre, open);
    let is_near = |&cell: &Cell| {
        cell.squared_distance(centre) <= 5 && from_centre.to(cell).is_some_and(|steps| steps <= 3)
    };
    open.cells_where(|&is_open| is_open).filter(is_near).collect()
}

fn without(open: &Grid<bool>, patch: &[Cell]) -> Grid<bool> {
    let mut open = open.clone();
    patch.iter().for_each(|&cell| open[cell] = false);
    open
}

/// The patches take turns to get a nest. None is beside another, or beside the `safe` route.
fn add_nests(
    plan: &mut Plan,
    patches: &[Vec<Cell>],
    safe: &[Cell],
    recipe: &Recipe,
    chance: &mut Chance,
) -> Option<()> {
    let kinds = [[WASP_NEST].repeat(recipe.wasp_nests), [HORNET_NEST].repeat(recipe.hornet_nests)];
    let mut places: Vec<Vec<Cell>> =
        patches.iter().map(|patch| nest_places(plan, patch, chance)).collect();
    let mut kept_clear = safe.to_vec();
    for (nth, kind) in chance.shuffled(kinds.concat()).into_iter().enumerate() {
        let is_clear = |place: &Cell| kept_clear.iter().all(|c| c.squared_distance(*place) > 2);
        places.iter_mut().for_each(|places| places.retain(is_clear));
        places.retain(|places| !places.is_empty());
        let Some(turn) = nth.checked_rem(places.len()) else {
            return (nth >= recipe.fewest_nests()).then_some(());
        };
        let place = places[turn].pop()?;
        plan.letters[place] = kind;
        kept_clear.push(place);
    }
    Some(())
}

/// The best come last: those against a hedge, where a nest looks at home and bars no way.
fn nest_places(plan: &Plan, patch: &[Cell], chance: &mut Chance) -> Vec<Cell> {
    let is_in_the_open = |cell: &Cell| plan.neighbours(*cell).all(|next| plan.is_open(next));
    let (open, sheltered): (Vec<Cell>, _) =
        chance.shuffled(patch.iter().copied()).into_iter().partition(is_in_the_open);
    [open, sheltered].concat()
}
