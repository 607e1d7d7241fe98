//! The screens that lead to a game.

use chase::{BuiltInBoard, Chase, Piece};
use common::words::counted;
use live::{Dice, Kind, LiveChase, LiveGame, Strategy};
use race::Rules;
use session::{Host, Listing, Slot, Trouble};

use crate::chase::puzzle_picker;
use crate::game::game_screen;
use crate::garden::CampaignScreen;
use crate::picker::{Choice, Menu, Picker};
use crate::race::RaceSetup;
use crate::screen::{Exit, Flow, Screen};

pub fn menu(host: Host) -> Box<dyn Screen> {
    Picker::of_menu("Hedgerow", move || {
        let mut choices: Vec<Choice> = Kind::ALL.map(|kind| new_game(kind, host.clone())).into();
        choices.push(Choice::new("Play in the browser", "All three games, with pictures.", || {
            Ok(Flow::Exit(Exit::Browser))
        }));
        let saved = host.storage.list();
        choices.extend(Kind::ALL.into_iter().filter_map(|kind| {
            let latest =
                saved.iter().flatten().find(|game| game.kind == Some(kind) && game.can_go_on())?;
            Some(continuation(kind, latest, host.clone()))
        }));
        let trouble =
            host.storage.failure().map(Trouble::NotSaving).or(saved.err().map(Trouble::NoList));
        Menu {
            question: "What would you like to play?".to_owned(),
            choices,
            offered: None,
            trouble,
        }
    })
}

fn continuation(kind: Kind, &Listing { id, ref description, .. }: &Listing, host: Host) -> Choice {
    Choice::new(format!("Continue {}", kind.title()), description.to_string(), move || {
        let (game, slot) = Slot::resume(&host, id)?;
        Ok(Flow::Open(game_screen(game, slot)))
    })
}

fn new_game(kind: Kind, host: Host) -> Choice {
    let detail = match kind {
        Kind::Race => "A dice race against friends or the computer.",
        Kind::Chase => "Watch a squirrel run for its life, or steer it yourself.",
        Kind::Garden => "Cross the gardens, mind the wasps, find the hedgehog.",
    };
    Choice::new(kind.title(), detail, move || {
        Ok(Flow::Open(match kind {
            Kind::Race => Box::new(RaceSetup::new(
                Dice::seeded(host.seed()),
                Rules::STANDARD,
                None,
                host.clone(),
            )),
            Kind::Chase => board_picker(None, Chase::DEFAULT_ROUNDS, host.clone()),
            Kind::Garden => Box::new(CampaignScreen::new(host.clone())),
        }))
    })
}

/// Asks for a built-in board, and shows its chase. Without a `strategy` the board's own is used.
pub fn board_picker(strategy: Option<Strategy>, rounds: u32, host: Host) -> Box<dyn Screen> {
    Picker::boxed(Kind::Chase.title(), "Which board?", move || {
        let choice = |built_in: BuiltInBoard| {
            let (board, host) = (built_in.board(), host.clone());
            let strategy = strategy.clone().unwrap_or_else(|| Strategy::default_for(&board));
            let (squirrels, terriers) = (board.count(Piece::Squirrel), board.count(Piece::Terrier));
            let detail =
                format!("{}, {}", counted(squirrels, "squirrel"), counted(terriers, "terrier"));
            Choice::new(built_in.title, detail, move || {
                let chase = LiveChase::new(built_in.title, board.clone(), strategy.clone(), rounds);
                Ok(Flow::Open(game_screen(LiveGame::Chase(chase), Slot::new(&host))))
            })
        };
        let for_puzzles = host.clone();
        let puzzles = Choice::new("Puzzles", "Steer the squirrel to a tree yourself.", move || {
            Ok(Flow::Open(puzzle_picker(for_puzzles.clone())))
        });
        BuiltInBoard::ALL.map(choice).into_iter().chain([puzzles]).collect()
    })
}
