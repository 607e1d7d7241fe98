//! The screen on which a person steers the squirrel.

use chase::Direction;
use live::{Kind, LiveChase, PuzzleProgress};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use store::Slot;

use super::board;
use crate::screen::{Flow, Input};
use crate::widgets::{Controls, game_bar};
use crate::{Screen, palette};

/// The moves as they lie on a number pad, from 1 to 9.
const PAD: [Direction; 9] = {
    use Direction::{Down, DownLeft, DownRight, Left, Right, Stay, Up, UpLeft, UpRight};
    [DownLeft, Down, DownRight, Left, Stay, Right, UpLeft, Up, UpRight]
};

#[derive(Clone, Copy)]
enum Command {
    Steer(Direction),
    Undo,
    Restart,
    Next,
    Leave,
}

pub(crate) struct PuzzleScreen {
    game: LiveChase,
    slot: Slot,
    progress: PuzzleProgress,
    controls: Controls<Command>,
}

impl PuzzleScreen {
    pub(crate) fn new(game: LiveChase, slot: Slot) -> Self {
        Self { game, progress: slot.store().puzzle_progress(), slot, controls: Controls::default() }
    }
}

fn command_of(key: KeyCode) -> Option<Command> {
    Some(match key {
        KeyCode::Char(digit @ '1'..='9') => Command::Steer(PAD[digit as usize - '1' as usize]),
        KeyCode::Up => Command::Steer(Direction::Up),
        KeyCode::Down => Command::Steer(Direction::Down),
        KeyCode::Left => Command::Steer(Direction::Left),
        KeyCode::Right => Command::Steer(Direction::Right),
        KeyCode::Char(' ') => Command::Steer(Direction::Stay),
        KeyCode::Backspace | KeyCode::Char('u') => Command::Undo,
        KeyCode::Char('r') => Command::Restart,
        KeyCode::Char('n') => Command::Next,
        KeyCode::Esc | KeyCode::Char('q') => Command::Leave,
        _ => return None,
    })
}

impl Screen for PuzzleScreen {
    fn draw(&mut self, buffer: &mut Buffer) {
        let page = game_bar(Kind::Chase, self.game.title(), &self.slot, buffer);
        let keys = [
            ("1-9", "move", None),
            ("Space", "wait", Some(Command::Steer(Direction::Stay))),
            ("U", "undo", Some(Command::Undo)),
            ("R", "restart", Some(Command::Restart)),
            ("N", "next puzzle", Some(Command::Next)),
            ("Q", "leave", Some(Command::Leave)),
        ];
        self.controls.begin(&keys, buffer);
        let best = self.game.challenge().and_then(|puzzle| self.progress.best(puzzle));
        let best = best.map(|rounds| format!("Your best {rounds}")).unwrap_or_default();
        let field = board::draw(&self.game, 0, &best, page, buffer);
        for (direction, cell) in self.game.options() {
            let (Some(area), Some(key)) =
                (field.area_of(cell), PAD.iter().position(|&way| way == direction))
            else {
                continue;
            };
            if direction != Direction::Stay {
                buffer.set_string(area.x, area.y, (key + 1).to_string(), palette::BUTTON);
            }
            self.controls.add(area, Command::Steer(direction));
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        match self.controls.command(input, command_of) {
            Some(Command::Steer(direction)) => self.game.steer(direction),
            Some(Command::Undo) => self.game.take_back(self.game.chase().round().saturating_sub(1)),
            Some(Command::Restart) => self.game.take_back(0),
            Some(Command::Next) => {
                let this = self.game.challenge();
                let next = this.and_then(|this| self.progress.next_after(this.number));
                let next = next.and_then(LiveChase::puzzle);
                return next.map_or(Flow::Close, |next| {
                    Flow::Replace(Box::new(Self::new(next, self.slot.store().new_slot())))
                });
            }
            Some(Command::Leave) => return Flow::Close,
            None => {}
        }
        self.slot.save_chase(&self.game);
        self.progress = self.slot.store().puzzle_progress();
        Flow::Stay
    }
}
