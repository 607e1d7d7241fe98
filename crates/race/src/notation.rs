//! Positions as text: `players=2 turn=1 a1=12 a2=21 a3=1 a4=2 a5=1 a6=2`.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use ground::text::quoted;
use ground::words::counted;

use crate::{
    Board, Hedgehog, Player, PlayerCount, PlayerCountError, Position, Square, SquareError,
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
    #[error("player {player} has {}, but needs {}", counted(*count, "hedgehog"), Hedgehog::EACH)]
    HedgehogCount { player: Player, count: usize },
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

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut fields = fields(text)?;
        let mut take = |key| fields.remove(key).ok_or(PositionError::Missing(key));
        let players: PlayerCount = take("players")?.parse()?;
        let mover = player_named(take("turn")?, "turn", players)?;

        let mut placements = Vec::new();
        for (key, owners) in &fields {
            let square: Square = key.parse()?;
            for name in owners.split_inclusive(|_| true) {
                placements.push((square, player_named(name, key, players)?));
            }
        }
        let position = Self::new(players, mover, board_of(&placements, players)?);

        let mut winners = players.iter().filter(|&player| position.has_won(player));
        match winners.next().zip(winners.next()) {
            Some((first, second)) => Err(PositionError::TwoWinners(first, second)),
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

/// Stacks up `placements`, which list each square's owners from the bottom.
fn board_of(placements: &[(Square, Player)], players: PlayerCount) -> Result<Board, PositionError> {
    for player in players.iter() {
        let count = placements.iter().filter(|(_, owner)| *owner == player).count();
        if count != Hedgehog::EACH {
            return Err(PositionError::HedgehogCount { player, count });
        }
    }
    let mut board = Board::EMPTY;
    let mut placed = [0; Player::MOST];
    for &(square, owner) in placements {
        board.put(owner.hedgehogs()[placed[owner.index()]], square);
        placed[owner.index()] += 1;
    }
    Ok(board)
}
