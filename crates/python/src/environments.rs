//! Makes each environment from its arguments, as a batch of one.

use std::path::PathBuf;

use chase::{Board, Chase};
use chase_players::Population;
use common::text::quoted;
use common::words::listed;
use garden_generator::Difficulty;
use hedgerow::Titled;
use learning::{
    Boards, GardenEnvironment, Gardens, RaceEnvironment, RaceSetup, SquirrelEnvironment,
};
use pyo3::prelude::*;
use race::{PlayerCount, Position};
use race_players::Computer;

use crate::arguments::{bad_value, names, rules, whole};
use crate::batch::Batch;
use crate::files;

type Any<'a, 'py> = &'a Bound<'py, PyAny>;

#[pyfunction]
pub(crate) fn given_garden(py: Python<'_>, world: PathBuf) -> PyResult<Batch> {
    let Titled { title, value } = files::reported(py, || hedgerow::load_world(&world))?;
    Ok(Batch::single(GardenEnvironment::new(Gardens::one(&title, value))))
}

#[pyfunction]
pub(crate) fn generated_gardens(difficulty: Any, seeds: Any) -> PyResult<Batch> {
    let difficulty =
        Difficulty::ALL[whole("difficulty", difficulty, 1..=Difficulty::ALL.len())? - 1];
    let part = |name| seeds.getattr(name).and_then(|part| part.extract::<i64>()).ok();
    let range = part("start").zip(part("stop")).filter(|_| part("step") == Some(1));
    match range.and_then(|(start, stop)| Gardens::generated(difficulty, start..stop)) {
        Some(gardens) => Ok(Batch::single(GardenEnvironment::new(gardens))),
        None => Err(bad_value(format!(
            "gardens is 'train', 'test' or a range of 1 to {} seeds in steps of 1, from 0 to below 2**63, not {}",
            u32::MAX,
            seeds.repr()?
        ))),
    }
}

#[pyfunction]
pub(crate) fn race_against(
    opponents: Any,
    seat: Option<Any>,
    variants: Option<Any>,
    black: Option<Any>,
    refuses_illegal_actions: bool,
) -> PyResult<Batch> {
    let computer = |name: &String| {
        let known = || listed(Computer::ALL.map(Computer::name), "or");
        let unknown =
            |_| bad_value(format!("there is no opponent {}; choose {}", quoted(name), known()));
        name.parse().map_err(unknown)
    };
    let opponents: Vec<Computer> =
        names("opponents", opponents)?.iter().map(computer).collect::<PyResult<_>>()?;
    let players = PlayerCount::new(opponents.len() + 1)
        .map_err(|error| bad_value(format!("{error}, so not for {} opponents", opponents.len())))?;
    let seat = seat.map(|seat| whole("seat", seat, 1..=players.get())).transpose()?;
    Ok(Batch::single(RaceEnvironment::new(RaceSetup {
        start: Position::opening_under(rules(variants, black)?, players),
        opponents,
        seat: seat.and_then(|number| players.numbered(number)),
        refuses_illegal_actions,
    })))
}

#[pyfunction]
pub(crate) fn race_actions() -> Vec<String> {
    learning::action_names().collect()
}

#[pyfunction]
pub(crate) fn given_board(py: Python<'_>, board: PathBuf, rounds: Any) -> PyResult<Batch> {
    let Titled { title, value } = files::reported(py, || hedgerow::load_board(&board))?;
    squirrel_on(Boards::one(&title, value), rounds)
}

#[pyfunction]
pub(crate) fn seeded_boards(
    rows: Any,
    columns: Any,
    terriers: Any,
    fences: Any,
    trees: Any,
    rounds: Any,
) -> PyResult<Batch> {
    let side = |name, value| whole(name, value, 1..=Board::LONGEST_SIDE);
    let (rows, columns) = (side("rows", rows)?, side("columns", columns)?);
    let mut room = rows * columns - 1;
    let mut count = |name, value| whole(name, value, 0..=room).inspect(|count| room -= count);
    let population = Population {
        squirrels: 1,
        terriers: count("on this board, terriers", terriers)?,
        fences: count("on this board, fences", fences)?,
        trees: count("on this board, trees", trees)?,
    };
    squirrel_on(Boards::seeded(rows, columns, population), rounds)
}

fn squirrel_on(boards: Boards, rounds: Any) -> PyResult<Batch> {
    let rounds = whole("rounds", rounds, 1..=Chase::MAX_ROUNDS as usize)? as u32;
    Ok(Batch::single(SquirrelEnvironment::new(boards, rounds)))
}
