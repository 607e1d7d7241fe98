//! The screens that lead to a game.

use garden::BuiltInWorld;
use ground::words::{counted, sentence};
use live::{Dice, Kind, LiveChase, LiveGame, LiveGarden, fresh_seed};
use squirrels::{BuiltInBoard, Chase, Instinct, Piece};
use store::{Slot, Store};

use crate::picker::{Choice, Picker};
use crate::screen::{Exit, Flow};
use crate::{ChaseScreen, GardenScreen, RaceScreen, RaceSetup, Screen};

pub fn menu(store: Store) -> Box<dyn Screen> {
    Picker::boxed("Hedgerow", "What would you like to play?", move || {
        let mut choices: Vec<Choice> = Kind::ALL.map(|kind| new_game(kind, store.clone())).into();
        choices.push(Choice::new("Play in the browser", "All three games, with pictures.", || {
            Ok(Flow::Exit(Exit::Browser))
        }));
        let saved = store.list().unwrap_or_default();
        for kind in Kind::ALL {
            let Some(latest) = saved.iter().find(|game| game.kind == kind && !game.is_over) else {
                continue;
            };
            let (store, id) = (store.clone(), latest.id);
            choices.push(Choice::new(
                format!("Continue {}", kind.title()),
                &latest.summary,
                move || {
                    let (game, slot) = store.resume(id).map_err(sentence)?;
                    Ok(Flow::Open(game_screen(game, slot)))
                },
            ));
        }
        choices
    })
}

fn new_game(kind: Kind, store: Store) -> Choice {
    let detail = match kind {
        Kind::Hedgehogs => "A dice race against friends or the computer.",
        Kind::Squirrels => "Watch a squirrel run for its life.",
        Kind::Garden => "Cross the gardens, mind the wasps, find the hedgehog.",
    };
    Choice::new(kind.title(), detail, move || {
        Ok(Flow::Open(match kind {
            Kind::Hedgehogs => Box::new(RaceSetup::new(Dice::fresh(), store.clone())),
            Kind::Squirrels => board_picker(None, Chase::DEFAULT_ROUNDS, store.clone()),
            Kind::Garden => {
                let built_in = BuiltInWorld::DEFAULT;
                let play = LiveGarden::new(built_in.title, built_in.world(), fresh_seed());
                game_screen(LiveGame::Garden(play), store.new_slot())
            }
        }))
    })
}

/// The screen on which `game` goes on.
pub fn game_screen(game: LiveGame, slot: Slot) -> Box<dyn Screen> {
    match game {
        LiveGame::Race(race) => Box::new(RaceScreen::new(race, slot)),
        LiveGame::Chase(chase) => Box::new(ChaseScreen::new(chase, slot)),
        LiveGame::Garden(play) => Box::new(GardenScreen::new(play, None, slot)),
    }
}

/// Asks for a built-in board, and shows its chase. Without an `instinct` the board's own is used.
pub fn board_picker(instinct: Option<Instinct>, rounds: u32, store: Store) -> Box<dyn Screen> {
    let choice = move |built_in: BuiltInBoard| {
        let (board, store) = (built_in.board(), store.clone());
        let count = |kind| board.pieces().cells_where(|&piece| piece == kind).count();
        let (squirrels, terriers) = (count(Piece::Squirrel), count(Piece::Terrier));
        let detail =
            format!("{}, {}", counted(squirrels, "squirrel"), counted(terriers, "terrier"));
        Choice::new(built_in.title, detail, move || {
            let instinct = instinct.unwrap_or(board.default_instinct());
            let chase = LiveChase::new(built_in.title, board.clone(), instinct, rounds);
            Ok(Flow::Open(Box::new(ChaseScreen::new(chase, store.new_slot()))))
        })
    };
    Picker::boxed(Kind::Squirrels.title(), "Which board?", move || {
        BuiltInBoard::ALL.map(&choice).into()
    })
}
