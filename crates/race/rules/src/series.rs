//! Several races that count as one contest.

use std::fmt;
use std::str::FromStr;

use common::text::quoted;
use common::words::counted;

use crate::{Player, PlayerCount, Position};

/// How a series is scored, written `points:3` or `sets:2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// A point for each hedgehog in the goal, over so many games.
    Points(u8),
    /// Whoever first wins so many games.
    Sets(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a series: write points:N or sets:N, with N from 1 to {}", quoted(.0), Scoring::LONGEST)]
pub struct ScoringError(String);

impl Scoring {
    pub const LONGEST: u8 = 99;

    /// Its rule in a line.
    pub fn rule(self) -> String {
        match self {
            Self::Points(games) => {
                format!("A point for each hedgehog home, over {}.", counted(games.into(), "game"))
            }
            Self::Sets(wins) => {
                format!("The first to win {} takes the series.", counted(wins.into(), "game"))
            }
        }
    }
}

/// The standing of a series between two of its games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    scoring: Scoring,
    players: PlayerCount,
    played: u16,
    scores: [u16; Player::MOST],
}

impl Series {
    pub fn new(scoring: Scoring, players: PlayerCount) -> Self {
        Self { scoring, players, played: 0, scores: [0; Player::MOST] }
    }

    /// A series that is under way, unless no `played` games can lead to these `scores`.
    pub fn resumed(scoring: Scoring, played: u16, scores: &[u16]) -> Option<Self> {
        let mut series =
            Self { played, ..Self::new(scoring, PlayerCount::new(scores.len()).ok()?) };
        series.scores[..scores.len()].copy_from_slice(scores);
        let is_possible = match scoring {
            Scoring::Points(_) => scores.iter().all(|&score| score <= played.saturating_mul(3)),
            Scoring::Sets(_) => scores.iter().copied().map(u32::from).sum::<u32>() == played.into(),
        };
        (is_possible && !series.is_over()).then_some(series)
    }

    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    pub fn played(&self) -> u16 {
        self.played
    }

    /// In the players' order.
    pub fn scores(&self) -> &[u16] {
        &self.scores[..self.players.get()]
    }

    /// The standing once the game at `position` is counted, which it is only if it has a winner.
    #[must_use]
    pub fn counting(mut self, position: &Position) -> Self {
        let Some(winner) = position.winner() else { return self };
        for player in self.players.iter() {
            self.scores[player.index()] += match self.scoring {
                Scoring::Points(_) => position.in_goal(player) as u16,
                Scoring::Sets(_) => u16::from(player == winner),
            };
        }
        Self { played: self.played + 1, ..self }
    }

    pub fn is_over(&self) -> bool {
        match self.scoring {
            Scoring::Points(games) => self.played >= games.into(),
            Scoring::Sets(wins) => self.scores.iter().any(|&score| score >= wins.into()),
        }
    }

    /// Who has won it outright.
    pub fn winner(&self) -> Option<Player> {
        if let [only] = self.leaders()[..]
            && self.is_over()
        {
            Some(only)
        } else {
            None
        }
    }

    /// The players with the highest score. At the end, they share the series.
    pub fn leaders(&self) -> Vec<Player> {
        let best = self.scores.iter().max();
        self.players.iter().filter(|player| Some(&self.scores[player.index()]) == best).collect()
    }
}

impl FromStr for Scoring {
    type Err = ScoringError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (kind, count) = text.split_once(':').unwrap_or_default();
        match (kind.trim().to_lowercase().as_str(), count.trim().parse()) {
            ("points", Ok(games @ 1..=Self::LONGEST)) => Ok(Self::Points(games)),
            ("sets", Ok(wins @ 1..=Self::LONGEST)) => Ok(Self::Sets(wins)),
            _ => Err(ScoringError(text.to_owned())),
        }
    }
}

impl fmt::Display for Scoring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Points(games) => write!(f, "points:{games}"),
            Self::Sets(wins) => write!(f, "sets:{wins}"),
        }
    }
}
