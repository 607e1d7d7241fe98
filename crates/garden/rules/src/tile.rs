//! What a cell of the map is, and who may enter it.

use common::Cell;
use serde::{Deserialize, Serialize};

use crate::{Refusal, Species};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Grass,
    Dirt,
    Tree,
    Flowers,
    Nest(Species),
    Hedgehog,
    Door(Door),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    /// Leads forward once its level has no carrots left.
    Locked,
    Forward,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Bonus {
    Carrots,
    Apple,
    Core,
    Bomb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub ground: Ground,
    pub bonus: Option<Bonus>,
}

impl Ground {
    /// The energy that a healthy gardener pays to enter, or what is in the way.
    pub fn cost(self) -> Result<u32, Refusal> {
        match self {
            Self::Grass | Self::Nest(_) | Self::Hedgehog | Self::Door(_) => Ok(1),
            Self::Dirt => Ok(2),
            Self::Tree => Err(Refusal::Tree),
            Self::Flowers => Err(Refusal::Flowers),
        }
    }

    pub fn lets_insects_pass(self) -> bool {
        match self {
            Self::Grass | Self::Dirt | Self::Flowers | Self::Nest(_) | Self::Hedgehog => true,
            Self::Tree | Self::Door(_) => false,
        }
    }

    pub fn is_forward_door(self) -> bool {
        matches!(self, Self::Door(Door::Locked | Door::Forward))
    }
}

impl Door {
    /// The index of the level and the cell that this door of level `here` leads to.
    ///
    /// `last_exit` and `entrance` look those cells up for a level's index.
    pub fn destination(
        self,
        here: usize,
        carrots_left: usize,
        last_exit: impl Fn(usize) -> Option<Cell>,
        entrance: impl Fn(usize) -> Option<Cell>,
    ) -> Result<(usize, Cell), Refusal> {
        let destination = match self {
            Self::Back => here.checked_sub(1).and_then(|nth| Some((nth, last_exit(nth)?))),
            Self::Locked | Self::Forward => entrance(here + 1).map(|cell| (here + 1, cell)),
        };
        let destination = destination.ok_or(Refusal::DoorToNowhere)?;
        if self == Self::Locked && carrots_left > 0 {
            return Err(Refusal::Locked { carrots: carrots_left });
        }
        Ok(destination)
    }
}

impl Tile {
    /// The letter of the gardener's start, which is plain grass.
    pub const START: char = 'P';

    const LETTERS: [(char, Self); 14] = [
        ('G', Self::plain(Ground::Grass)),
        ('L', Self::plain(Ground::Dirt)),
        ('T', Self::plain(Ground::Tree)),
        ('O', Self::plain(Ground::Flowers)),
        ('n', Self::plain(Ground::Nest(Species::Wasp))),
        ('N', Self::plain(Ground::Nest(Species::Hornet))),
        ('H', Self::plain(Ground::Hedgehog)),
        ('D', Self::plain(Ground::Door(Door::Locked))),
        ('>', Self::plain(Ground::Door(Door::Forward))),
        ('<', Self::plain(Ground::Door(Door::Back))),
        ('F', Self { ground: Ground::Dirt, bonus: Some(Bonus::Carrots) }),
        ('+', Self { ground: Ground::Grass, bonus: Some(Bonus::Apple) }),
        ('-', Self { ground: Ground::Grass, bonus: Some(Bonus::Core) }),
        ('I', Self { ground: Ground::Grass, bonus: Some(Bonus::Bomb) }),
    ];

    pub const fn plain(ground: Ground) -> Self {
        Self { ground, bonus: None }
    }

    pub fn lettered(letter: char) -> Option<Self> {
        let letter = match letter {
            'B' => 'I',
            Self::START => 'G',
            _ => letter,
        };
        Self::LETTERS.iter().find(|known| known.0 == letter).map(|known| known.1)
    }

    /// `None` for a bomb on dirt, which only play can make.
    pub fn letter(self) -> Option<char> {
        Self::LETTERS.iter().find(|known| known.1 == self).map(|known| known.0)
    }

    /// Grass or dirt with nothing on it.
    pub fn is_bare(self) -> bool {
        matches!(self.ground, Ground::Grass | Ground::Dirt) && self.bonus.is_none()
    }
}
