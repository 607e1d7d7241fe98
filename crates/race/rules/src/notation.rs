//! Positions as text: `players=2 turn=1 a1=12 a2=21 a3=1 a4=2 a5=1 a6=2`.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use common::text::quoted;
use common::words::counted;

use crate::{
    Board, Column, Group, Player, PlayerCount, PlayerCountError, Position, Rules, Square,
    SquareError, SquareSet, Variant,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("{} should look like players=2, turn=1 or a1=12", quoted(.0))]
    Shape(String),
    #[error("{} is given twice", quoted(.0))]
    Repeated(String),
    #[error("{0}= is missing")]
    Missing(&'static str),
    #[error(transparent)]
    Players(#[from] PlayerCountError),
    #[error(transparent)]
    Square(#[from] SquareError),
    #[error("{key} names {}, but the players are 1 to {players}", quoted(name))]
    NoSuchPlayer { key: String, name: String, players: PlayerCount },
    #[error("player {player} has {}, but needs {needed}", counted(*count, "hedgehog"))]
    HedgehogCount { player: Player, count: usize, needed: usize },
    #[error("no hedgehog can stand on {0} under these rules")]
    NoFooting(Square),
    #[error("under doping, none is in the goal until one has been removed")]
    NobodyDisqualified,
    #[error("players {0} and {1} have both won")]
    TwoWinners(Player, Player),
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "players={} turn={}", self.players(), self.mover())?;
        for square in self.board().occupied() {
            write!(f, " {square}=")?;
            self.board().owners(square).iter().try_for_each(|owner| write!(f, "{owner}"))?;
        }
        Ok(())
    }
}

/// Reads a position of the standard game.
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(text, Rules::STANDARD)
    }
}

impl Position {
    /// The text leaves out hedgehogs that are removed or not yet placed. Where they could be either,
    /// they are not yet placed.
    pub fn read(text: &str, rules: Rules) -> Result<Self, PositionError> {
        let mut fields = fields(text)?;
        let mut take = |key| fields.remove(key).ok_or(PositionError::Missing(key));
        let players: PlayerCount = take("players")?.parse()?;
        let mover = player_named(take("turn")?, "turn", players)?;

        let mut placements = Vec::new();
        for (key, owners) in &fields {
            let square: Square = key.parse()?;
            if rules.landing(square) != Some(square) || rules.walls().contains(square) {
                return Err(PositionError::NoFooting(square));
            }
            for name in owners.split_inclusive(|_| true) {
                placements.push((square, player_named(name, key, players)?));
            }
        }
        let unplaced = unplaced(&placements, rules, players, mover);
        if unplaced == 0 {
            check_counts(&placements, rules, players)?;
        }
        let position = Self::new(rules, players, mover, board_of(&placements), unplaced);

        let mut winners = position.winners();
        match winners.next().zip(winners.next()) {
            Some((first, second)) => Err(PositionError::TwoWinners(first, second)),
            None if position.board().occupied().any(|square| position.disqualifies(square)) => {
                Err(PositionError::NobodyDisqualified)
            }
            None => Ok(position),
        }
    }
}

fn fields(text: &str) -> Result<BTreeMap<String, &str>, PositionError> {
    let mut fields = BTreeMap::new();
    for field in text.split_whitespace() {
        let pair = field.split_once('=').filter(|(_, value)| !value.is_empty());
        let (key, value) = pair.ok_or_else(|| PositionError::Shape(field.to_owned()))?;
        if fields.insert(key.to_lowercase(), value).is_some() {
            return Err(PositionError::Repeated(key.to_lowercase()));
        }
    }
    Ok(fields)
}

fn player_named(name: &str, key: &str, players: PlayerCount) -> Result<Player, PositionError> {
    let player = name.parse().ok().and_then(|number| players.numbered(number));
    player.ok_or_else(|| PositionError::NoSuchPlayer {
        key: key.to_owned(),
        name: name.to_owned(),
        players,
    })
}

fn count(placements: &[(Square, Player)], player: Player) -> usize {
    placements.iter().filter(|(_, owner)| *owner == player).count()
}

/// How many hedgehogs are still to come, if the players could have made just these `placements`.
fn unplaced(
    placements: &[(Square, Player)],
    rules: Rules,
    players: PlayerCount,
    mover: Player,
) -> usize {
    let (rounds, next) = (placements.len() / players.get(), placements.len() % players.get());
    let is_setting_up = rules.chosen(Group::Setup).is_some()
        && mover.index() == next
        && placements.iter().all(|(square, _)| square.column() == Column::START)
        && players
            .iter()
            .all(|player| count(placements, player) == rounds + usize::from(player < mover));
    if is_setting_up {
        (players.get() * rules.hedgehogs_each()).saturating_sub(placements.len())
    } else {
        0
    }
}

fn check_counts(
    placements: &[(Square, Player)],
    rules: Rules,
    players: PlayerCount,
) -> Result<(), PositionError> {
    let needed = rules.hedgehogs_each();
    let may_be_missing = rules.has(Variant::BlackHole)
        || rules.has(Variant::Doping) && placements.len() + 1 == needed * players.get();
    for player in players.iter() {
        let count = count(placements, player);
        if count > needed || count < needed && !may_be_missing {
            return Err(PositionError::HedgehogCount { player, count, needed });
        }
    }
    Ok(())
}

/// Stacks up `placements`, which list each square's owners from the bottom.
fn board_of(placements: &[(Square, Player)]) -> Board {
    let mut board = Board::EMPTY;
    for &(square, owner) in placements {
        board.put(owner.hedgehogs()[board.count(owner, SquareSet::ALL)], square);
    }
    board
}
