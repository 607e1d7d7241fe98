//! A saved game in one line. The store keeps these facts, and the words are made when it is shown.

use std::fmt;

use common::words::listed;
use serde::{Deserialize, Serialize};

use crate::{PlayerName, tell_time};

/// Its JSON is part of the store's format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub(crate) subject: Subject,
    pub(crate) standing: Standing,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) series: Option<SeriesStanding>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Subject {
    Players(Vec<String>),
    Board(String),
    World {
        title: String,
        player: Option<String>,
        /// Which garden of an endless run it is.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        run: Option<u32>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Standing {
    NotBegun,
    Turn(usize),
    WonBy(String),
    Unfinished,
    Round(u32),
    SolvedInRound(u32),
    LostInRound(u32),
    Score(u64),
    Level { number: usize, ms: u64 },
    WonAfterMs(u64),
    LostInLevel(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SeriesStanding {
    Points { game: u16, games: u8 },
    Sets { game: u16, wins: u8 },
    WonBy(String),
    SharedBy(Vec<String>),
}

impl Summary {
    /// If it is an endless run of `name`, how many gardens that has won.
    pub fn run_length_of(&self, name: &PlayerName) -> Option<u32> {
        let Subject::World { player: Some(player), run: Some(number), .. } = &self.subject else {
            return None;
        };
        let is_won = matches!(self.standing, Standing::WonAfterMs(_));
        let length = number.saturating_sub((!is_won).into());
        player.eq_ignore_ascii_case(&name.to_string()).then_some(length)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.subject {
            Subject::Players(names) => write!(f, "{}, ", listed(names, "and")),
            Subject::World { title, player: Some(player), .. } => {
                write!(f, "{player} in {title}, ")
            }
            Subject::Board(title) | Subject::World { title, .. } => write!(f, "{title}, "),
        }?;
        match &self.standing {
            Standing::NotBegun => write!(f, "not begun"),
            Standing::Turn(turn) => write!(f, "turn {turn}"),
            Standing::WonBy(name) if self.series.is_some() => write!(f, "game won by {name}"),
            Standing::WonBy(name) => write!(f, "won by {name}"),
            Standing::Unfinished => write!(f, "unfinished"),
            Standing::Round(round) => write!(f, "round {round}"),
            Standing::SolvedInRound(round) => write!(f, "solved in {round} rounds"),
            Standing::LostInRound(round) => write!(f, "lost in round {round}"),
            Standing::Score(score) => write!(f, "score {score}"),
            Standing::Level { number, ms } => write!(f, "level {number} at {}", tell_time(*ms)),
            Standing::WonAfterMs(ms) => write!(f, "won in {}", tell_time(*ms)),
            Standing::LostInLevel(level) => write!(f, "lost in level {level}"),
        }?;
        self.series.iter().try_for_each(|series| write!(f, ". {series}"))
    }
}

impl fmt::Display for SeriesStanding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Points { game, games } => write!(f, "Game {game} of {games}"),
            Self::Sets { game, wins } => write!(f, "Game {game}, first to {wins}"),
            Self::WonBy(name) => write!(f, "The series goes to {name}"),
            Self::SharedBy(names) => write!(f, "{} share the series", listed(names, "and")),
        }
    }
}
