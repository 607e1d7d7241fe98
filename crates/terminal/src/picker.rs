//! A screen that asks one question and lists the answers.

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::screen::{Flow, Input};
use crate::widgets::{Controls, centred, title_bar};
use crate::{Screen, palette};

const BANNER: [&str; 5] = [
    r"   (@@@)       \\\\\\\                                  (@@)  ",
    r"  (@@@@@)    \\\\\\\\\\\.      H E D G E R O W         (@@@@) ",
    r"   (@@@)    \\\\\\\\\  o `.                             (@@)  ",
    r"    | |     \\\\\\\\\____.-*   three garden games        ||   ",
    r" ,,,| |,,,,,,,,m,,,,m,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,||,,,",
];

pub(crate) struct Choice {
    /// The key that picks it.
    pub(crate) key: char,
    pub(crate) label: String,
    pub(crate) detail: String,
    pub(crate) pick: Box<dyn Fn() -> Flow>,
}

#[derive(Clone, Copy)]
enum Command {
    Move(isize),
    Pick(usize),
    Leave,
}

pub(crate) struct Picker {
    title: &'static str,
    question: &'static str,
    choices: Vec<Choice>,
    selected: usize,
    controls: Controls<Command>,
}

impl Picker {
    pub(crate) fn new(title: &'static str, question: &'static str, choices: Vec<Choice>) -> Self {
        Self { title, question, choices, selected: 0, controls: Controls::default() }
    }

    fn command_of(&self, key: KeyCode) -> Option<Command> {
        match key {
            KeyCode::Up | KeyCode::BackTab | KeyCode::Char('w') => Some(Command::Move(-1)),
            KeyCode::Down | KeyCode::Tab | KeyCode::Char('s') => Some(Command::Move(1)),
            KeyCode::Enter | KeyCode::Char(' ') => Some(Command::Pick(self.selected)),
            KeyCode::Esc | KeyCode::Char('q') => Some(Command::Leave),
            KeyCode::Char(key) => self.choices.iter().position(|c| c.key == key).map(Command::Pick),
            _ => None,
        }
    }
}

impl Screen for Picker {
    fn draw(&mut self, buffer: &mut Buffer) {
        let page = centred(title_bar(self.title, "", buffer), 64, 22);
        let keys = [
            ("↑↓", "choose", None),
            ("Enter", "play", Some(Command::Pick(self.selected))),
            ("Q", "leave", Some(Command::Leave)),
        ];
        self.controls.begin(&keys, buffer);
        draw_banner(Rect { y: page.y + 1, ..page }, buffer);
        buffer.set_line(page.x + 1, page.y + 7, &self.question.bold().into(), page.width);

        let top = page.y + 9;
        let height = ((page.bottom() + 1 - top) / self.choices.len() as u16).min(3);
        for (nth, choice) in self.choices.iter().enumerate() {
            let area = Rect { y: top + nth as u16 * height, height: height.min(2), ..page };
            let (pointer, style) = match nth == self.selected {
                true => ('►', palette::BAR),
                false => (' ', palette::PAGE),
            };
            let key = format!(" {pointer} {}  ", choice.key).fg(palette::SUN).bold();
            let label = Line::from(vec![key, choice.label.as_str().bold()]);
            let detail = Line::from(format!("      {}", choice.detail)).fg(palette::FADED);
            Text::from(vec![label, detail]).style(style).render(area, buffer);
            self.controls.add(area, Command::Pick(nth));
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        match self.controls.command(input, |key| self.command_of(key)) {
            Some(Command::Move(by)) => {
                let count = self.choices.len();
                self.selected = (self.selected + count).wrapping_add_signed(by) % count;
                Flow::Stay
            }
            Some(Command::Pick(nth)) => {
                self.selected = nth;
                (self.choices[nth].pick)()
            }
            Some(Command::Leave) => Flow::Close,
            None => Flow::Stay,
        }
    }
}

fn draw_banner(area: Rect, buffer: &mut Buffer) {
    for (y, row) in (area.y..).zip(BANNER) {
        for (x, letter) in (area.x..).zip(row.chars()) {
            let colour = match letter {
                '(' | '@' | ')' | ',' => palette::SPROUT,
                '\\' | '|' => palette::SOIL,
                'A'..='Z' => palette::SUN,
                _ => palette::CREAM,
            };
            buffer[(x, y)].set_char(letter).set_fg(colour);
        }
    }
}
