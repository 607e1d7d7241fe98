//! A screen that asks one question and lists the answers.

use common::words::sentence;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;
use session::{RequestError, Trouble};

use crate::screen::{Flow, Input};
use crate::widgets::{Controls, centred, draw_trouble, title_bar};
use crate::{Screen, palette};

const BANNER: [&str; 5] = [
    r"   (@@@)       \\\\\\\                                  (@@)  ",
    r"  (@@@@@)    \\\\\\\\\\\.      H E D G E R O W         (@@@@) ",
    r"   (@@@)    \\\\\\\\\  o `.                             (@@)  ",
    r"    | |     \\\\\\\\\____.-*   three garden games        ||   ",
    r" ,,,| |,,,,,,,,m,,,,m,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,||,,,",
];

pub(crate) struct Choice {
    label: String,
    detail: String,
    /// Its error is shown to the user.
    pick: Box<dyn Fn() -> Result<Flow, RequestError>>,
}

impl Choice {
    pub(crate) fn new(
        label: impl Into<String>,
        detail: impl Into<String>,
        pick: impl Fn() -> Result<Flow, RequestError> + 'static,
    ) -> Self {
        Self { label: label.into(), detail: detail.into(), pick: Box::new(pick) }
    }
}

#[derive(Clone, Copy)]
enum Command {
    Move(isize),
    Pick(usize),
    Leave,
}

pub(crate) struct Menu {
    pub(crate) question: String,
    pub(crate) choices: Vec<Choice>,
    /// The choice to point at. Without one, the pointer stays where it was.
    pub(crate) offered: Option<usize>,
    /// Why choices or marks are missing.
    pub(crate) trouble: Option<Trouble>,
}

pub(crate) struct Picker {
    title: &'static str,
    question: String,
    menu: Box<dyn Fn() -> Menu>,
    choices: Vec<Choice>,
    trouble: Option<Trouble>,
    selected: usize,
    controls: Controls<Command>,
}

impl Picker {
    pub(crate) fn boxed(
        title: &'static str,
        question: impl Into<String>,
        list: impl Fn() -> Vec<Choice> + 'static,
    ) -> Box<dyn Screen> {
        let question = question.into();
        Self::of_menu(title, move || Menu {
            question: question.clone(),
            choices: list(),
            offered: None,
            trouble: None,
        })
    }

    /// `menu` is asked again whenever the user comes back to this screen.
    pub(crate) fn of_menu(
        title: &'static str,
        menu: impl Fn() -> Menu + 'static,
    ) -> Box<dyn Screen> {
        let (question, choices, trouble, selected, controls) = Default::default();
        let mut picker =
            Self { title, question, menu: Box::new(menu), choices, trouble, selected, controls };
        picker.reappear();
        Box::new(picker)
    }

    fn command_of(&self, key: KeyCode) -> Option<Command> {
        match key {
            KeyCode::Up | KeyCode::BackTab | KeyCode::Char('w') => Some(Command::Move(-1)),
            KeyCode::Down | KeyCode::Tab | KeyCode::Char('s') => Some(Command::Move(1)),
            KeyCode::Enter | KeyCode::Char(' ') => Some(Command::Pick(self.selected)),
            KeyCode::Esc | KeyCode::Char('q') => Some(Command::Leave),
            KeyCode::Char(key) => {
                let digit = key.to_digit(10)? as usize;
                (0..self.choices.len()).find(|&nth| nth + 1 == digit).map(Command::Pick)
            }
            _ => None,
        }
    }
}

impl Screen for Picker {
    fn draw(&mut self, buffer: &mut Buffer) {
        let whole = title_bar(self.title, "", buffer);
        let page = centred(whole, 64, 22);
        let keys = [
            ("↑↓", "choose", None),
            ("Enter", "play", Some(Command::Pick(self.selected))),
            ("Q", "leave", Some(Command::Leave)),
        ];
        self.controls.begin(&keys, buffer);
        draw_banner(page, buffer);
        let heading = self.question.as_str().bold();
        buffer.set_span(page.x + 1, page.y + 6, &heading, buffer.area.width - page.x - 1);

        let (top, bottom) =
            (page.y + 8, page.bottom() - if self.trouble.is_some() { 2 } else { 0 });
        let height = ((bottom - top) / self.choices.len() as u16).clamp(1, 3);
        for (nth, choice) in self.choices.iter().enumerate() {
            let area = Rect { y: top + nth as u16 * height, height: height.min(2), ..page };
            let (pointer, style) = match nth == self.selected {
                true => ('►', palette::BAR),
                false => (' ', palette::PAGE),
            };
            let key = format!(" {pointer}{:>2}  ", nth + 1).fg(palette::SUN).bold();
            let label = Line::from(vec![key, choice.label.as_str().bold()]);
            let detail = Line::from(format!("      {}", choice.detail)).fg(palette::FADED);
            Text::from(vec![label, detail]).style(style).render(area, buffer);
            self.controls.add(area, Command::Pick(nth));
        }
        self.trouble.iter().for_each(|trouble| draw_trouble(trouble, whole, buffer));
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
                (self.choices[nth].pick)().unwrap_or_else(|reason| Flow::Tell(sentence(reason)))
            }
            Some(Command::Leave) => Flow::Close,
            None => Flow::Stay,
        }
    }

    fn reappear(&mut self) {
        let Menu { question, choices, offered, trouble } = (self.menu)();
        self.selected = offered.unwrap_or(self.selected).min(choices.len() - 1);
        (self.question, self.choices, self.trouble) = (question, choices, trouble);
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
