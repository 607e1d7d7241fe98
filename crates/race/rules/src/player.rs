//! The players and their hedgehogs.

use std::fmt;
use std::num::NonZeroU8;
use std::str::FromStr;

/// How many play: 2 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerCount(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the race is for 2 to 6 players")]
pub struct PlayerCountError;

impl PlayerCount {
    pub const ALL: [Self; 5] = [Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub fn new(count: usize) -> Result<Self, PlayerCountError> {
        let known = Self::ALL.into_iter().find(|known| known.get() == count);
        known.ok_or(PlayerCountError)
    }

    pub fn get(self) -> usize {
        self.0.into()
    }

    /// The players in their order.
    pub fn iter(self) -> impl Iterator<Item = Player> + Clone {
        (0..self.0).map(Player)
    }

    /// The player called `number`, counting from 1.
    pub fn numbered(self, number: usize) -> Option<Player> {
        self.iter().find(|player| player.number() == number)
    }

    pub fn after(self, player: Player) -> Player {
        let next = player.0 + 1;
        Player(if next == self.0 { 0 } else { next })
    }
}

impl FromStr for PlayerCount {
    type Err = PlayerCountError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::new(text.trim().parse().or(Err(PlayerCountError))?)
    }
}

impl fmt::Display for PlayerCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A seat at the table. It displays as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Player(u8);

impl Player {
    pub const FIRST: Self = Self(0);
    pub const MOST: usize = 6;

    /// Counted from 0, for arrays.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Counted from 1, for people.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    pub fn hedgehogs(self) -> [Hedgehog; Hedgehog::EACH] {
        let first = self.0 * Hedgehog::EACH as u8;
        std::array::from_fn(|nth| Hedgehog(NonZeroU8::MIN.saturating_add(first + nth as u8)))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// One playing piece. Never zero, so that an `Option<Hedgehog>` is a single byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hedgehog(NonZeroU8);

impl Hedgehog {
    /// How many each player has at most, and in the standard game.
    pub const EACH: usize = 4;
    pub const MOST: usize = Self::EACH * Player::MOST;

    /// Counted from 0 over all players. It stays the same for a whole game.
    pub fn index(self) -> usize {
        usize::from(self.0.get()) - 1
    }

    /// That of nobody is 0.
    #[inline]
    pub(crate) fn owners_number(hedgehog: Option<Self>) -> usize {
        usize::from(hedgehog.map_or(0, |hedgehog| hedgehog.0.get())).div_ceil(Self::EACH)
    }

    pub fn owner(self) -> Player {
        Player((self.index() / Self::EACH) as u8)
    }
}
