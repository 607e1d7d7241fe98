//! A player for the real game, held to a person's pace and reaction time.

mod forecast;
mod lookahead;
mod sighting;
mod waypoints;

use garden::{Game, Heading, Setting, Species, Status};

use forecast::Forecast;
use lookahead::{Lookahead, STEP};
use sighting::DelayedSight;
use waypoints::Waypoints;

/// Milliseconds that a rest lasts beyond what is needed, so that it doesn't stop at every step.
const EXTRA_REST: u32 = 1000;

/// Multiplies the caution after each turn without progress, since an insect may never move away.
const CAUTION_DECAY: f32 = 0.97;

/// Follows the solver's route, steps round insects, gathers bombs, and rests before it is too weak
/// to bear a sting.
///
/// ```
/// use garden::{BuiltInWorld, Game, Status};
///
/// let mut game = Game::new(&BuiltInWorld::DEFAULT.world(), 1);
/// let mut autopilot = garden_players::Autopilot::new(&game);
/// while game.status() == Status::Playing {
///     game.play_turn(autopilot.choose(&game));
/// }
/// assert_eq!(game.status(), Status::Won);
/// ```
#[derive(Clone, Debug)]
pub struct Autopilot {
    waypoints: Waypoints,
    sight: DelayedSight,
    /// It rests while its energy is below this.
    wanted_energy: u32,
    /// How much a sting counts, from 1 down to 0.
    caution: f32,
}

impl Autopilot {
    /// Takes over `game` where it stands. If anyone else then takes a step, make a new one.
    pub fn new(game: &Game) -> Self {
        Self {
            waypoints: Waypoints::new(game),
            sight: DelayedSight::default(),
            wanted_energy: 0,
            caution: 1.0,
        }
    }

    /// Whether it knows a way to win.
    pub fn has_route(&self) -> bool {
        self.waypoints.has_stops()
    }

    /// The step to take now, or `None` to stand still, as it always does if there is no way to win.
    ///
    /// Call it once before each [`Game::play_turn`].
    pub fn choose(&mut self, game: &Game) -> Option<Heading> {
        let seen = self.sight.look(game);
        let stop = self.waypoints.next_stop(game).filter(|_| game.status() == Status::Playing)?;
        let is_resting = self.is_resting(game);
        let feared_harm = |species| self.caution * harm(species, game);
        let lookahead = Lookahead {
            game,
            waypoints: &self.waypoints,
            stop,
            forecast: Forecast::new(game, seen.as_ref(), feared_harm),
            bombs_seen: seen.as_ref().map_or(&[], |seen| &seen.bombs),
            is_resting,
        };
        let step = lookahead.best_step();
        let (from, tiles) = (game.gardener().cell(), game.level().terrain().tiles());
        let to = step.and_then(|heading| heading.neighbour(from, tiles));
        if to.is_some_and(|to| game.rest_before(tiles[to].ground) != Some(0)) {
            return None;
        }
        if self.waypoints.comes_nearer_than_ever(to.unwrap_or(from)) {
            self.caution = 1.0;
        } else if !is_resting {
            self.caution *= CAUTION_DECAY;
        }
        step
    }

    /// A rest begins when the energy would hardly bear one sting from this level's nests.
    fn is_resting(&mut self, game: &Game) -> bool {
        let (energy, settings) = (game.gardener().energy(), game.settings());
        let most = settings[Setting::GardenerEnergy];
        let sting = game.level().nests().iter().map(|(_, species)| species.damage()).max();
        let next_steps = 2 * game.gardener().disease_level() as u32;
        let reserve = (sting.unwrap_or(0) + next_steps).min(most.div_ceil(4) * 3);
        if energy < reserve {
            let extra = EXTRA_REST / settings[Setting::EnergyRecoverDuration];
            self.wanted_energy = most.min(reserve + extra);
        } else if energy >= self.wanted_energy {
            self.wanted_energy = 0;
        }
        energy < self.wanted_energy
    }
}

/// The detour that is as bad as meeting an insect.
fn harm(species: Species, game: &Game) -> f32 {
    let gardener = game.gardener();
    let stings_borne = gardener.energy() / species.damage();
    let steps = match stings_borne {
        _ if gardener.bombs() >= species.lives().into() => 3.0,
        0 => 200.0,
        1 => 40.0,
        _ => 15.0,
    };
    steps * STEP
}
