//! Wasps and hornets: their traits, and when they move.

mod combat;

use common::Cell;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{Heading, Setting, Settings};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Species {
    Wasp,
    Hornet,
}

pub(crate) struct Traits {
    /// Milliseconds between two insects from one nest.
    pub(crate) nest_period: u64,
    pub(crate) bombs_dropped: usize,
    damage: u32,
    /// It dies after this many stings, or this many wounds.
    lives: u8,
    frequency: Setting,
}

impl Species {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The energy that one sting takes.
    pub fn damage(self) -> u32 {
        self.traits().damage
    }

    /// How many bombs kill an unhurt one.
    pub fn lives(self) -> u8 {
        self.traits().lives
    }

    /// How often each of them moves after `from` and up to `to` on its level's clock.
    ///
    /// Nests spawn on whole seconds, so all insects of a species move at the same moments.
    pub fn moves_between(self, from: u64, to: u64, settings: &Settings) -> u64 {
        let frequency = u64::from(settings[self.traits().frequency]);
        let moves_by = |time: u64| ((time + 1) * frequency).div_ceil(1000);
        moves_by(to) - moves_by(from)
    }

    pub(crate) fn traits(self) -> Traits {
        match self {
            Self::Wasp => Traits {
                nest_period: 5_000,
                bombs_dropped: 1,
                damage: 20,
                lives: 1,
                frequency: Setting::WaspMoveFrequency,
            },
            Self::Hornet => Traits {
                nest_period: 10_000,
                bombs_dropped: 2,
                damage: 30,
                lives: 2,
                frequency: Setting::HornetMoveFrequency,
            },
        }
    }
}

/// Its times are on its level's clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Insect {
    /// Different for each insect that its level has had, so that a front end can follow one.
    pub serial: u64,
    pub species: Species,
    pub cell: Cell,
    pub facing: Heading,
    appeared: u64,
    moves: u64,
    next_move: Option<u64>,
    wounds: u8,
    stings: u8,
    may_sting_from: u64,
}

impl Insect {
    pub(crate) fn new(
        serial: u64,
        species: Species,
        cell: Cell,
        now: u64,
        settings: &Settings,
    ) -> Self {
        let mut insect = Self {
            serial,
            species,
            cell,
            facing: Heading::Down,
            appeared: now,
            moves: 0,
            next_move: None,
            wounds: 0,
            stings: 0,
            may_sting_from: 0,
        };
        insect.schedule_move(settings);
        insect
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.wounds.max(self.stings) < self.species.traits().lives
    }

    /// Whether it could be as it is when its level's clock shows `now`.
    pub(crate) fn fits(&self, now: u64, settings: &Settings) -> bool {
        self.is_alive()
            && self.appeared <= now
            && self.moves <= now
            && self.next_move == self.time_of_next_move(settings)
            && self.next_move.is_none_or(|at| at >= now)
    }

    pub(crate) fn is_due(&self, now: u64) -> bool {
        self.next_move == Some(now)
    }

    pub(crate) fn schedule_move(&mut self, settings: &Settings) {
        self.moves += 1;
        self.next_move = self.time_of_next_move(settings);
    }

    /// Each move is timed from the insect's appearance, so that rounding never adds up.
    fn time_of_next_move(&self, settings: &Settings) -> Option<u64> {
        let frequency = settings[self.species.traits().frequency];
        let age = (self.moves * 1000).checked_div(frequency.into());
        age.map(|age| self.appeared + age)
    }

    /// When it next moves, or stings a gardener who stays on `gardener`.
    pub(crate) fn next_event(&self, gardener: Cell) -> Option<u64> {
        let next_sting = (self.cell == gardener).then_some(self.may_sting_from);
        earlier(self.next_move, next_sting)
    }
}

/// The earlier of two times, either of which may never come.
#[inline]
pub(crate) fn earlier(one: Option<u64>, other: Option<u64>) -> Option<u64> {
    one.zip(other).map(|(one, other)| one.min(other)).or(one).or(other)
}
