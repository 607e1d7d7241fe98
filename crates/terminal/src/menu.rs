//! The screens that lead to a game.

use std::cell::Cell;
use std::rc::Rc;

use chase::{BuiltInBoard, Chase, Piece};
use common::words::{counted, sentence};
use live::{Brain, Dice, Kind, LiveChase, LiveGame, Vacancy};
use race::Rules;
use store::{Slot, Store};

use crate::chase::{ChaseScreen, PuzzleScreen, puzzle_picker};
use crate::garden::CampaignScreen;
use crate::picker::{Choice, Picker};
use crate::screen::{Exit, Flow};
use crate::{GardenScreen, RaceScreen, RaceSetup, Screen};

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
        Kind::Race => "A dice race against friends or the computer.",
        Kind::Chase => "Watch a squirrel run for its life, or steer it yourself.",
        Kind::Garden => "Cross the gardens, mind the wasps, find the hedgehog.",
    };
    Choice::new(kind.title(), detail, move || {
        Ok(Flow::Open(match kind {
            Kind::Race => {
                Box::new(RaceSetup::new(Dice::fresh(), Rules::STANDARD, None, store.clone()))
            }
            Kind::Chase => board_picker(None, Chase::DEFAULT_ROUNDS, store.clone()),
            Kind::Garden => Box::new(CampaignScreen::new(store.clone())),
        }))
    })
}

/// The screen on which `game` goes on.
pub fn game_screen(game: LiveGame, slot: Slot) -> Box<dyn Screen> {
    if let Some(vacancy) = game.vacancy() {
        return vacancy_picker(vacancy, game, slot);
    }
    match game {
        LiveGame::Chase(chase) if chase.challenge().is_some() => {
            Box::new(PuzzleScreen::new(chase, slot))
        }
        LiveGame::Race(race) => Box::new(RaceScreen::new(race, slot)),
        LiveGame::Chase(chase) => Box::new(ChaseScreen::new(chase, slot)),
        LiveGame::Garden(play) => Box::new(GardenScreen::new(play, None, slot)),
    }
}

fn vacancy_picker(vacancy: Vacancy, game: LiveGame, slot: Slot) -> Box<dyn Screen> {
    let title = game.kind().title();
    let waiting = Rc::new(Cell::new(Some((game, slot))));
    let choice = move |offer: &'static str| {
        let waiting = Rc::clone(&waiting);
        Choice::new(offer, "", move || {
            let Some((mut game, slot)) = waiting.take() else { return Ok(Flow::Close) };
            game.fill(offer)?;
            Ok(Flow::Replace(game_screen(game, slot)))
        })
    };
    Picker::boxed(title, vacancy.question, move || {
        vacancy.offers.iter().copied().map(&choice).collect()
    })
}

/// Asks for a built-in board, and shows its chase. Without a `brain` the board's own is used.
pub fn board_picker(brain: Option<Brain>, rounds: u32, store: Store) -> Box<dyn Screen> {
    Picker::boxed(Kind::Chase.title(), "Which board?", move || {
        let choice = |built_in: BuiltInBoard| {
            let (board, store) = (built_in.board(), store.clone());
            let brain = brain.clone().unwrap_or(Brain::Instinct(board.default_instinct()));
            let (squirrels, terriers) = (board.count(Piece::Squirrel), board.count(Piece::Terrier));
            let detail =
                format!("{}, {}", counted(squirrels, "squirrel"), counted(terriers, "terrier"));
            Choice::new(built_in.title, detail, move || {
                let chase = LiveChase::new(built_in.title, board.clone(), brain.clone(), rounds);
                Ok(Flow::Open(game_screen(LiveGame::Chase(chase), store.new_slot())))
            })
        };
        let for_puzzles = store.clone();
        let puzzles = Choice::new("Puzzles", "Steer the squirrel to a tree yourself.", move || {
            Ok(Flow::Open(puzzle_picker(for_puzzles.clone())))
        });
        BuiltInBoard::ALL.map(choice).into_iter().chain([puzzles]).collect()
    })
}
