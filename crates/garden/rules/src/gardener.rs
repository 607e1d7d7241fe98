//! The gardener: energy, rest, disease and held bombs.

use std::collections::VecDeque;

use common::Cell;
use serde::{Deserialize, Serialize};

use crate::{Bonus, Heading, Refusal, Setting, Settings};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gardener {
    pub(crate) cell: Cell,
    pub(crate) facing: Heading,
    energy: u32,
    bombs: u32,
    /// When each active core ends on the game's clock, soonest first.
    core_ends: VecDeque<u64>,
    /// Milliseconds of rest towards the next point of energy.
    rested: u64,
    overcome: bool,
}

impl Gardener {
    pub(crate) fn new(cell: Cell, settings: &Settings) -> Self {
        Self {
            cell,
            facing: Heading::Down,
            energy: settings[Setting::GardenerEnergy],
            bombs: 0,
            core_ends: VecDeque::new(),
            rested: 0,
            overcome: false,
        }
    }

    /// Whether it could be as it is when the game's clock shows `now`.
    pub(crate) fn fits(&self, now: u64, settings: &Settings) -> bool {
        let ends = now..=now + u64::from(settings[Setting::DiseaseDuration]);
        self.energy <= settings[Setting::GardenerEnergy]
            && self.rested < settings[Setting::EnergyRecoverDuration].into()
            && self.bombs <= u32::MAX / 2
            && self.core_ends.iter().all(|end| ends.contains(end))
            && self.core_ends.iter().is_sorted()
    }

    pub fn cell(&self) -> Cell {
        self.cell
    }

    pub fn facing(&self) -> Heading {
        self.facing
    }

    pub fn energy(&self) -> u32 {
        self.energy
    }

    pub fn bombs(&self) -> u32 {
        self.bombs
    }

    /// What every step's cost is multiplied by.
    pub fn disease_level(&self) -> usize {
        1 + self.core_ends.len()
    }

    /// Whether a sting was more than the energy left.
    pub(crate) fn is_overcome(&self) -> bool {
        self.overcome
    }

    /// Pays for a step onto ground of this cost, which also ends the rest.
    pub(crate) fn pay(&mut self, ground_cost: u32) -> Result<(), Refusal> {
        let cost = u64::from(ground_cost) * self.disease_level() as u64;
        let left = u64::from(self.energy).checked_sub(cost).ok_or(Refusal::Tired { cost })?;
        self.energy = left as u32;
        self.rested = 0;
        Ok(())
    }

    /// The shortest rest from `now` after which [`Self::pay`] succeeds.
    pub(crate) fn rest_before(
        &self,
        ground_cost: u32,
        now: u64,
        settings: &Settings,
    ) -> Option<u64> {
        let period = u64::from(settings[Setting::EnergyRecoverDuration]);
        let until_affordable = |disease_level: usize| {
            let cost = u64::from(ground_cost) * disease_level as u64;
            let missing = cost.saturating_sub(self.energy.into());
            (cost <= settings[Setting::GardenerEnergy].into())
                .then(|| (missing * period).saturating_sub(self.rested))
        };
        // Each core that ends during the rest makes the step cheaper.
        let mut disease_level = self.disease_level();
        let mut rest = until_affordable(disease_level);
        for until_end in self.core_ends.iter().map(|end| end - now) {
            if rest.is_some_and(|rest| rest <= until_end) {
                break;
            }
            disease_level -= 1;
            rest = until_affordable(disease_level).map(|rest| rest.max(until_end));
        }
        rest
    }

    pub(crate) fn pick_up(&mut self, bonus: Bonus, now: u64, settings: &Settings) {
        match bonus {
            Bonus::Carrots => {}
            Bonus::Apple => {
                self.gain(settings[Setting::EnergyBoost].into(), settings);
                self.core_ends.clear();
            }
            Bonus::Core => {
                self.core_ends.push_back(now + u64::from(settings[Setting::DiseaseDuration]));
                self.end_cores(now);
            }
            Bonus::Bomb => self.bombs += 1,
        }
    }

    /// Stands still for the `span` milliseconds that end at `now`.
    pub(crate) fn rest(&mut self, span: u64, now: u64, settings: &Settings) {
        self.end_cores(now);
        let period = u64::from(settings[Setting::EnergyRecoverDuration]);
        self.rested += span;
        self.gain(self.rested / period, settings);
        self.rested %= period;
    }

    /// Spends a held bomb, if there is one.
    pub(crate) fn use_bomb(&mut self) -> bool {
        let has_one = self.bombs > 0;
        self.bombs -= u32::from(has_one);
        has_one
    }

    pub(crate) fn take_sting(&mut self, damage: u32) {
        self.overcome |= damage > self.energy;
        self.energy = self.energy.saturating_sub(damage);
    }

    fn gain(&mut self, energy: u64, settings: &Settings) {
        let room = settings[Setting::GardenerEnergy] - self.energy;
        self.energy += energy.min(room.into()) as u32;
    }

    fn end_cores(&mut self, now: u64) {
        while self.core_ends.pop_front_if(|end| *end <= now).is_some() {}
    }
}
