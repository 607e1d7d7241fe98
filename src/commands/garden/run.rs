//! `hedgerow garden run`

use common::words::counted;
use garden::{Game, Script, Species, World};
use live::{Budget, tell_garden_event};
use serde::Serialize;

use crate::failure::{Failure, Outcome};
use crate::output::Output;

pub(super) fn run(world: &World, script: &Script, seed: u64, json: bool) -> Outcome {
    tracing::info!(seed, "running");
    let mut game = Game::new(world, seed);
    let mut budget = Budget::SCRIPT;
    for &input in script.inputs() {
        let played =
            budget.play(&mut game, input, |event| tracing::debug!("{}", tell_garden_event(event)));
        played.map_err(|limit| {
            Failure::Unusable(format!("--script: {limit}; wait less, or use fewer nests"))
        })?;
    }
    let state = State::of(&game);
    Output::with(|output| if json { output.json(&state) } else { output.line(state.in_words()) })
}

#[derive(Serialize)]
struct State {
    status: &'static str,
    ms: u64,
    level: usize,
    x: usize,
    y: usize,
    energy: u32,
    disease: usize,
    bombs: u32,
    carrots_left: usize,
    wasps: usize,
    hornets: usize,
    bombs_on_ground: usize,
}

impl State {
    fn of(game: &Game) -> Self {
        let (gardener, level) = (game.gardener(), game.level());
        let count =
            |species| level.insects().iter().filter(|insect| insect.species == species).count();
        Self {
            status: game.status().name(),
            ms: game.clock(),
            level: game.level_number(),
            x: gardener.cell().column,
            y: gardener.cell().row,
            energy: gardener.energy(),
            disease: gardener.disease_level(),
            bombs: gardener.bombs(),
            carrots_left: level.terrain().carrots_left(),
            wasps: count(Species::Wasp),
            hornets: count(Species::Hornet),
            bombs_on_ground: level.terrain().bombs_on_ground(),
        }
    }

    fn in_words(&self) -> String {
        let Self { status, ms, level, x, y, energy, disease, .. } = self;
        format!(
            "Status: {status}, after {ms} ms.\n\
             Gardener: level {level}, x={x}, y={y}, energy {energy}, fatigue {disease}, {}.\n\
             Level: {} left, {}, {}, {} on the ground.",
            counted(self.bombs as usize, "bomb"),
            counted(self.carrots_left, "carrot"),
            counted(self.wasps, "wasp"),
            counted(self.hornets, "hornet"),
            counted(self.bombs_on_ground, "bomb"),
        )
    }
}
