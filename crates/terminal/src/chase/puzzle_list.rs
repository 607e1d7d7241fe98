//! The puzzles to choose from, marked with the player's results.

use live::{Challenge, Kind, LiveChase, Mark, PuzzleProgress};
use store::Store;

use super::puzzle::PuzzleScreen;
use crate::Screen;
use crate::picker::{Choice, Menu, Picker};
use crate::players::PlayerScreen;
use crate::screen::Flow;

pub fn puzzle_picker(store: Store) -> Box<dyn Screen> {
    Picker::of_menu(Kind::Chase.title(), move || {
        let progress = store.puzzle_progress();
        let puzzles = Challenge::all().iter().map(|&puzzle| choice(puzzle, &progress, &store));
        let for_players = store.clone();
        let players = Choice::new("  Change player", "", move || {
            Ok(Flow::Open(Box::new(PlayerScreen::new(Kind::Chase, &for_players))))
        });
        Menu {
            question: format!("Which puzzle, {}? {}.", progress.player, progress.tell()),
            choices: puzzles.chain([players]).collect(),
            offered: Some(progress.next() - 1),
        }
    })
}

fn choice(puzzle: Challenge, progress: &PuzzleProgress, store: &Store) -> Choice {
    let mark = match progress.mark(puzzle) {
        Mark::Unsolved => ' ',
        Mark::Solved => '☆',
        Mark::InPar => '★',
    };
    let result = progress.tell_mark(puzzle).unwrap_or_default();
    let store = store.clone();
    Choice::new(format!("{mark} {:<24}{result}", puzzle.title), "", move || {
        let game = LiveChase::puzzle(puzzle.number).ok_or("There is no such puzzle.")?;
        Ok(Flow::Open(Box::new(PuzzleScreen::new(game, store.new_slot()))))
    })
}
