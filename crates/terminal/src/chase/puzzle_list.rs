//! The puzzles to choose from, marked with the player's results.

use live::{Kind, LiveChase, Mark, PuzzleInfo, PuzzleProgress};
use session::{Host, Profile, PuzzleController, RequestError, Slot};

use super::puzzle::PuzzleScreen;
use crate::Screen;
use crate::picker::{Choice, Menu, Picker};
use crate::players::PlayerScreen;
use crate::screen::Flow;

pub fn puzzle_picker(host: Host) -> Box<dyn Screen> {
    Picker::of_menu(Kind::Chase.title(), move || {
        let Profile { puzzles: progress, trouble, .. } = Profile::present(&*host.storage);
        let puzzles = PuzzleInfo::all().iter().map(|&puzzle| choice(puzzle, &progress, &host));
        let for_players = host.clone();
        let players = Choice::new("  Change player", "", move || {
            Ok(Flow::Open(Box::new(PlayerScreen::new(Kind::Chase, &for_players))))
        });
        Menu {
            question: format!("Which puzzle, {}? {}.", progress.player, progress.tell()),
            choices: puzzles.chain([players]).collect(),
            offered: Some(progress.next() - 1),
            trouble,
        }
    })
}

fn choice(puzzle: PuzzleInfo, progress: &PuzzleProgress, host: &Host) -> Choice {
    let mark = match progress.mark(puzzle) {
        Mark::Unsolved => ' ',
        Mark::Solved => '☆',
        Mark::InPar => '★',
    };
    let result = progress.tell_mark(puzzle).unwrap_or_default();
    let host = host.clone();
    Choice::new(format!("{mark} {:<24}{result}", puzzle.title), "", move || {
        let game =
            LiveChase::puzzle(puzzle.number).ok_or(RequestError::NoSuchPuzzle(puzzle.number))?;
        Ok(Flow::Open(Box::new(PuzzleScreen::new(PuzzleController::new(game, Slot::new(&host))))))
    })
}
