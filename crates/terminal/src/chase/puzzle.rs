//! The screen on which a person steers the squirrel.

use chase::Direction;
use live::{Kind, LiveChase, PuzzleProgress};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use session::{Profile, PuzzleController, PuzzleRequest, Slot};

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
    Send(PuzzleRequest),
    Next,
    Leave,
}

pub(crate) struct PuzzleScreen {
    controller: PuzzleController,
    progress: PuzzleProgress,
    controls: Controls<Command>,
}

impl PuzzleScreen {
    pub(crate) fn new(controller: PuzzleController) -> Self {
        Self { progress: progress(controller.slot()), controller, controls: Controls::default() }
    }

    fn next_puzzle(&self) -> Option<Self> {
        let this = self.controller.game().puzzle_info()?;
        let next = LiveChase::puzzle(self.progress.next_after(this.number)?)?;
        Some(Self::new(PuzzleController::new(next, Slot::new(self.controller.slot().host()))))
    }
}

/// The list of puzzles says so if it cannot be read.
fn progress(slot: &Slot) -> PuzzleProgress {
    Profile::present(&*slot.host().storage).puzzles
}

fn steer(direction: Direction) -> Command {
    Command::Send(PuzzleRequest::Steer { direction })
}

fn command_of(key: KeyCode) -> Option<Command> {
    Some(match key {
        KeyCode::Char(digit @ '1'..='9') => steer(PAD[digit as usize - '1' as usize]),
        KeyCode::Up => steer(Direction::Up),
        KeyCode::Down => steer(Direction::Down),
        KeyCode::Left => steer(Direction::Left),
        KeyCode::Right => steer(Direction::Right),
        KeyCode::Char(' ') => steer(Direction::Stay),
        KeyCode::Backspace | KeyCode::Char('u') => Command::Send(PuzzleRequest::Undo),
        KeyCode::Char('r') => Command::Send(PuzzleRequest::Restart),
        KeyCode::Char('n') => Command::Next,
        KeyCode::Esc | KeyCode::Char('q') => Command::Leave,
        _ => return None,
    })
}

impl Screen for PuzzleScreen {
    fn draw(&mut self, buffer: &mut Buffer) {
        let page =
            game_bar(Kind::Chase, self.controller.game().title(), self.controller.slot(), buffer);
        let keys = [
            ("1-9", "move", None),
            ("Space", "wait", Some(steer(Direction::Stay))),
            ("U", "undo", Some(Command::Send(PuzzleRequest::Undo))),
            ("R", "restart", Some(Command::Send(PuzzleRequest::Restart))),
            ("N", "next puzzle", Some(Command::Next)),
            ("Q", "leave", Some(Command::Leave)),
        ];
        self.controls.begin(&keys, buffer);
        let best =
            self.controller.game().puzzle_info().and_then(|puzzle| self.progress.best(puzzle));
        let best = best.map(|rounds| format!("Your best {rounds}")).unwrap_or_default();
        let field = board::draw(self.controller.game(), 0, &best, page, buffer);
        for (direction, cell) in self.controller.game().options() {
            let (Some(area), Some(key)) =
                (field.area_of(cell), PAD.iter().position(|&way| way == direction))
            else {
                continue;
            };
            if direction != Direction::Stay {
                buffer.set_string(area.x, area.y, (key + 1).to_string(), palette::BUTTON);
            }
            self.controls.add(area, steer(direction));
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        match self.controls.command(input, command_of) {
            Some(Command::Send(request)) => {
                self.controller.handle(request);
                if self.controller.game().is_solved() {
                    self.progress = progress(self.controller.slot());
                }
                Flow::Stay
            }
            Some(Command::Next) => {
                self.next_puzzle().map_or(Flow::Close, |next| Flow::Replace(Box::new(next)))
            }
            Some(Command::Leave) => Flow::Close,
            None => Flow::Stay,
        }
    }

    fn slot(&self) -> Option<&Slot> {
        Some(self.controller.slot())
    }
}
