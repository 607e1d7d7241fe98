//! Turns keys and clicks into a screen's commands, and shows the keys.

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::palette;
use crate::screen::Input;

/// An entry of the bottom row: the key as it is shown, what it does, and its command if clicked.
pub(crate) type Control<C> = (&'static str, &'static str, Option<C>);

/// What can be clicked on the screen as it was last drawn.
pub(crate) struct Controls<C> {
    spots: Vec<(Rect, C)>,
}

impl<C> Default for Controls<C> {
    fn default() -> Self {
        Self { spots: Vec::new() }
    }
}

impl<C: Copy> Controls<C> {
    /// Forgets the last drawing, and draws the bottom row.
    pub(crate) fn begin(&mut self, row: &[Control<C>], buffer: &mut Buffer) {
        self.spots.clear();
        let mut rest = Rect { y: buffer.area.height - 1, height: 1, ..buffer.area };
        buffer.set_style(rest, palette::BAR);
        for &(key, effect, command) in row {
            let key = format!(" {key} ").fg(palette::SUN).bold();
            let line = Line::from(vec![key, effect.into(), " ".into()]);
            let area = Rect { width: rest.width.min(line.width() as u16), ..rest };
            line.render(area, buffer);
            self.spots.extend(command.map(|command| (area, command)));
            rest = Rect { x: area.right(), width: rest.width - area.width, ..rest };
        }
    }

    /// A later spot lies over an earlier one.
    pub(crate) fn add(&mut self, area: Rect, command: C) {
        self.spots.push((area, command));
    }

    pub(crate) fn command(&self, input: Input, of_key: impl Fn(KeyCode) -> Option<C>) -> Option<C> {
        match input {
            Input::Key(key) => of_key(key),
            Input::Click(at) => {
                self.spots.iter().rfind(|spot| spot.0.contains(at)).map(|spot| spot.1)
            }
        }
    }
}
