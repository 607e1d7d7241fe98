//! A garden in which each action takes one turn of 125 ms.

mod pool;
mod view;
mod way;
mod window;

use std::sync::Arc;

use common::Random;
use garden::{Bonus, Event, Game, Heading, STEP_PAUSE, Setting, Species, Status};
use live::{Footprint, LiveGarden, Record};
pub use pool::Gardens;
use pool::Prepared;
use view::View;

use crate::environment::{Environment, Layout, Observation, Outcome};
use crate::prefetch::{Stage, prefetch};

const ACTIONS: [Option<Heading>; 5] =
    [None, Some(Heading::Up), Some(Heading::Down), Some(Heading::Left), Some(Heading::Right)];

const INFO: [&str; 9] =
    ["energy", "fatigue", "bombs", "level", "carrots", "ms", "distance", "garden", "is_success"];

/// The reward for carrots, and for a level's first visit. A win gives 1, and a loss takes 1.
const PROGRESS: f64 = 0.1;
/// Without this, a learner that begins at random hardly ever finds any carrots.
const A_STEP_NEARER: f64 = 0.01;

/// Nests make insects for ever, so a level with more than this ends the episode.
const MOST_INSECTS: usize = 100_000;

#[derive(Clone)]
pub struct GardenEnvironment {
    gardens: Gardens,
    garden: Arc<Prepared>,
    /// -1 unless it is generated.
    garden_seed: i64,
    insects_seed: u64,
    game: Game,
    view: View,
    choices: Vec<Option<Heading>>,
    /// Only room to work in.
    events: Vec<Event>,
}

impl GardenEnvironment {
    pub fn new(gardens: Gardens) -> Self {
        let garden = gardens.first();
        let game = garden.start.clone();
        let (garden_seed, insects_seed, view, choices, events) = Default::default();
        Self { gardens, garden, garden_seed, insects_seed, game, view, choices, events }
    }

    fn insects_act_next_turn(&self) -> bool {
        self.game.until_next_event().is_some_and(|ms| ms <= STEP_PAUSE)
    }

    /// Energy, fatigue, bombs, the level, its carrots, and milliseconds.
    fn status_bar(&self) -> [i64; 6] {
        let (game, gardener) = (&self.game, self.game.gardener());
        [
            gardener.energy().into(),
            gardener.disease_level() as i64,
            gardener.bombs().into(),
            game.level_number() as i64,
            game.level().terrain().carrots_left() as i64,
            game.clock() as i64,
        ]
    }
}

impl Environment for GardenEnvironment {
    fn layout(&self) -> Layout {
        let (actions, planes) = (ACTIONS.len(), window::SHAPE);
        Layout {
            actions,
            has_mask: false,
            planes,
            highest: window::HIGHEST,
            numbers: 11,
            info: &INFO,
        }
    }

    fn reset(&mut self, random: &mut Random) {
        self.garden = self.gardens.draw(random);
        self.garden_seed = self.garden.seed.unwrap_or(-1);
        self.insects_seed = random.seed();
        self.game = self.garden.start.with_seed(self.insects_seed);
        self.view.begin(&self.game, &self.garden);
        self.choices.clear();
    }

    fn step(&mut self, action: usize) -> Outcome {
        self.choices.push(ACTIONS[action]);
        let insects_act = self.insects_act_next_turn();
        let visited = self.view.levels_visited();
        self.game.play_turn_into(ACTIONS[action], &mut self.events);
        let nearer = self.view.follow(&self.game, &self.garden, &self.events, insects_act);

        let mut outcome = Outcome { reward: A_STEP_NEARER * nearer as f64, ..Outcome::default() };
        for event in self.events.drain(..) {
            outcome.reward += match event {
                Event::PickedUp(Bonus::Carrots) => PROGRESS,
                Event::Entered(level) if level > visited => PROGRESS,
                Event::Won => 1.0,
                Event::Lost => -1.0,
                _ => 0.0,
            };
            outcome.is_terminated |= matches!(event, Event::Won | Event::Lost);
        }
        outcome.is_truncated = self.game.level().insects().len() > MOST_INSECTS;
        outcome
    }

    fn prefetch(&self, stage: Stage, action: usize) {
        let (level, gardener) = (self.game.level(), self.game.gardener().cell());
        match stage {
            Stage::First => {
                prefetch(level);
                self.choices.last().into_iter().for_each(prefetch);
                self.view.prefetch_around(gardener);
            }
            Stage::Second if self.insects_act_next_turn() => {
                prefetch(level.insects());
                prefetch(level.terrain().flight_memory());
                self.view.prefetch_insects();
            }
            Stage::Second => {
                let tiles = level.terrain().tiles();
                let to = ACTIONS.get(action).and_then(|&way| way?.neighbour(gardener, tiles));
                [gardener, to.unwrap_or(gardener)].into_iter().for_each(|at| prefetch(&tiles[at]));
            }
        }
    }

    fn observe(&self, Observation { planes, numbers, info, .. }: Observation<'_>) {
        let is_won = self.game.status() == Status::Won;
        let way = self.view.way();
        self.view.draw_window(self.game.gardener().cell(), planes);
        let bar @ [energy, fatigue, bombs, level, carrots, ms] = self.status_bar();
        let [up, down, left, right] = way.is_shortest.map(f32::from);
        numbers.copy_from_slice(&[
            energy as f32 / self.game.settings()[Setting::GardenerEnergy] as f32,
            squashed(fatigue - 1, 1.0),
            squashed(bombs, 1.0),
            level as f32 / self.game.level_count() as f32,
            squashed(carrots, 4.0),
            squashed(ms, 60_000.0),
            up,
            down,
            left,
            right,
            squashed(way.steps.into(), 10.0),
        ]);
        let (first, rest) = info.split_at_mut(bar.len());
        first.copy_from_slice(&bar);
        rest.copy_from_slice(&[way.steps.into(), self.garden_seed, is_won.into()]);
    }

    fn render(&self) -> String {
        let mut letters = self.game.level().terrain().letters().map(|&letter| match letter {
            'G' => '.',
            'L' => ':',
            other => other,
        });
        for insect in self.game.level().insects() {
            letters[insect.cell] = match insect.species {
                Species::Wasp => 'w',
                Species::Hornet => 'W',
            };
        }
        letters[self.game.gardener().cell()] = '@';
        let [energy, fatigue, bombs, level, carrots, ms] = self.status_bar();
        let rows: Vec<String> = letters.rows().map(String::from_iter).collect();
        format!(
            "{}\nenergy {energy}, fatigue {fatigue}, bombs {bombs}, level {level} of {}, \
             carrots {carrots}, {:.3} s, {}",
            rows.join("\n"),
            self.game.level_count(),
            ms as f64 / 1000.0,
            self.game.status().name(),
        )
    }

    fn record(&self) -> Record {
        let Prepared { title, world, .. } = &*self.garden;
        let mut live = LiveGarden::new(title, Arc::clone(world), self.insects_seed);
        self.choices.iter().for_each(|&choice| live.play_turn(choice));
        live.record()
    }

    fn footprint(&self) -> usize {
        self.game.footprint()
    }

    fn copy(&self) -> Box<dyn Environment> {
        Box::new(self.clone())
    }
}

/// Brings a count into 0 to 1, where networks learn best. At `half` it is 0.5.
fn squashed(count: i64, half: f32) -> f32 {
    let count = count as f32;
    count / (count + half)
}
