//! The screens that lead to a game.

use ::garden::BuiltInWorld;
use ::race::{PlayerCount, Position};
use ground::words::counted;
use live::{Dice, LiveChase, LiveRace, fresh_seed};
use squirrels::{BuiltInBoard, Chase, Instinct, Piece};

use crate::picker::{Choice, Picker};
use crate::screen::Flow;
use crate::{ChaseScreen, GardenScreen, RaceScreen, Screen, chase, garden, race};

pub fn menu() -> impl Screen {
    let choice = |key, label: &str, detail: &str, open: fn() -> Box<dyn Screen>| Choice {
        key,
        label: label.to_owned(),
        detail: detail.to_owned(),
        pick: Box::new(move || Flow::Open(open())),
    };
    let choices = vec![
        choice('1', race::TITLE, "A dice race for 2 to 6 players.", || {
            Box::new(player_picker(Dice::new(fresh_seed(), Vec::new())))
        }),
        choice('2', chase::TITLE, "Watch a squirrel run for its life.", || {
            Box::new(board_picker(None, Chase::DEFAULT_ROUNDS))
        }),
        choice('3', garden::TITLE, "Cross the gardens, mind the wasps, find the hedgehog.", || {
            let built_in = BuiltInWorld::DEFAULT;
            Box::new(GardenScreen::new(built_in.title, built_in.world(), None))
        }),
    ];
    Picker::new("Hedgerow", "What would you like to play?", choices)
}

/// Asks for the number of players, and starts a race with `dice`.
pub fn player_picker(dice: Dice) -> impl Screen {
    let choice = |(key, players): (char, PlayerCount)| {
        let dice = dice.clone();
        let start =
            move || RaceScreen::new(LiveRace::new(Position::opening(players), dice.clone()));
        Choice {
            key,
            label: counted(players.get(), "player"),
            detail: String::new(),
            pick: Box::new(move || Flow::Replace(Box::new(start()))),
        }
    };
    Picker::new(
        race::TITLE,
        "How many players?",
        ('2'..).zip(PlayerCount::ALL).map(choice).collect(),
    )
}

/// Asks for a built-in board, and shows its chase. Without an `instinct` the board's own is used.
pub fn board_picker(instinct: Option<Instinct>, rounds: u32) -> impl Screen {
    let choice = |(key, built_in): (char, BuiltInBoard)| {
        let board = built_in.board();
        let count = |kind| board.pieces().cells_where(|&piece| piece == kind).count();
        let (squirrels, terriers) = (count(Piece::Squirrel), count(Piece::Terrier));
        Choice {
            key,
            label: built_in.title.to_owned(),
            detail: format!("{}, {}", counted(squirrels, "squirrel"), counted(terriers, "terrier")),
            pick: Box::new(move || {
                let instinct = instinct.unwrap_or(board.default_instinct());
                let chase = LiveChase::new(board.clone(), instinct, rounds);
                Flow::Open(Box::new(ChaseScreen::new(built_in.title, chase)))
            }),
        }
    };
    Picker::new(chase::TITLE, "Which board?", ('1'..).zip(BuiltInBoard::ALL).map(choice).collect())
}
