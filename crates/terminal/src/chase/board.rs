//! The viewer for Terriers and Squirrels.

use ground::Cell;
use live::{LiveChase, tell_round, tell_summary};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use squirrels::{Chase, Fate, Intent, Piece};

use crate::Screen;
use crate::palette::{BARK, CREAM, FADED, HEDGE, INK, MUD, ORANGE, RED, SOIL, STRAW, SUN};
use crate::screen::{Flow, Input};
use crate::widgets::{Controls, Field, Sprite, centred, title_bar};

pub(crate) const TITLE: &str = "Terriers and Squirrels";

/// Milliseconds a round, from slow to fast.
const PACES: [u64; 7] = [4000, 2000, 1000, 500, 250, 100, 20];
const USUAL_PACE: usize = 1;

/// Facing left, then right.
const SQUIRREL: [Sprite; 2] = [
    Sprite::new([" ^ @", "<o)/"], "<S", [CREAM; 2]).on(ORANGE),
    Sprite::new(["@ ^ ", "\\(o>"], "S>", [CREAM; 2]).on(ORANGE),
];
const TERRIER: [Sprite; 2] = [
    Sprite::new(["=o_/", " /|\\"], "<T", [INK; 2]).on(CREAM),
    Sprite::new(["\\_o=", "/|\\ "], "T>", [INK; 2]).on(CREAM),
];
const MUNCHING: Sprite = Sprite::new(["nom!", "/|\\ "], "T*", [CREAM; 2]).on(RED);
const FENCE: Sprite = Sprite::new(["^^^^", "||||"], "||", [BARK; 2]).on(SOIL);
const HIDING: Sprite = Sprite::new(["^^^^", "|oo|"], "|s", [BARK, MUD]).on(STRAW);
const SAFE: Sprite = Sprite::new(["(oo)", " || "], "@s", [SUN; 2]).on(HEDGE);

#[derive(Clone, Copy)]
enum Command {
    Pause,
    Back,
    Step,
    Restart,
    Slower,
    Faster,
    FollowNext,
    Leave,
}

pub struct ChaseScreen {
    title: String,
    game: LiveChase,
    is_paused: bool,
    pace: usize,
    waited: u64,
    /// On a board too big for the screen, which of the running squirrels is kept in view.
    followed: usize,
    controls: Controls<Command>,
}

impl ChaseScreen {
    pub fn new(title: &str, game: LiveChase) -> Self {
        let (title, controls) = (title.to_owned(), Controls::default());
        Self { title, game, is_paused: false, pace: USUAL_PACE, waited: 0, followed: 0, controls }
    }

    fn wind(&mut self, by: i32) {
        self.game.seek(self.game.chase().round().saturating_add_signed(by));
        self.waited = 0;
    }

    fn focus(&self) -> Cell {
        let squirrels = self.game.chase().squirrels();
        let mut in_turn = squirrels.iter().cycle().skip(self.followed).take(squirrels.len());
        in_turn.find_map(|squirrel| squirrel.running_at()).unwrap_or(squirrels[self.followed].cell)
    }

    fn status(&self) -> Line<'static> {
        let (chase, summary) = (self.game.chase(), self.game.chase().summary());
        let pace = match self.is_running() {
            true => format!("a round every {} s", PACES[self.pace] as f64 / 1000.0),
            false if chase.is_over() => "the end".to_owned(),
            false => "paused".to_owned(),
        };
        let counts = format!(
            "   Running {}   Safe {}   Eaten {}   Score {}   ",
            summary.left, summary.safe, summary.eaten, summary.score
        );
        let round = format!("Round {}/{}", chase.round(), chase.limit()).fg(SUN).bold();
        Line::from(vec![round, counts.into(), pace.fg(FADED)]).centered()
    }
}

fn command_of(key: KeyCode) -> Option<Command> {
    Some(match key {
        KeyCode::Char(' ' | 'p') => Command::Pause,
        KeyCode::Left | KeyCode::Char('a') => Command::Back,
        KeyCode::Right | KeyCode::Char('d') => Command::Step,
        KeyCode::Home | KeyCode::Char('r') => Command::Restart,
        KeyCode::Down | KeyCode::Char('-' | 's') => Command::Slower,
        KeyCode::Up | KeyCode::Char('+' | '=' | 'w') => Command::Faster,
        KeyCode::Tab => Command::FollowNext,
        KeyCode::Esc | KeyCode::Char('q') => Command::Leave,
        _ => return None,
    })
}

impl Screen for ChaseScreen {
    fn draw(&mut self, buffer: &mut Buffer) {
        let detail = format!("{}, with the {} squirrel", self.title, self.game.instinct().name());
        let page = title_bar(TITLE, &detail, buffer);
        let keys = [
            ("Space", if self.is_paused { "play" } else { "pause" }, Some(Command::Pause)),
            ("←", "back", Some(Command::Back)),
            ("→", "step", Some(Command::Step)),
            ("+", "faster", Some(Command::Faster)),
            ("-", "slower", Some(Command::Slower)),
            ("R", "restart", Some(Command::Restart)),
            ("Q", "leave", Some(Command::Leave)),
        ];
        self.controls.begin(&keys, buffer);

        let chase = self.game.chase();
        let room = Rect { y: page.y + 1, height: page.height - 4, ..page };
        let field =
            Field::new(room, chase.scenery().height(), chase.scenery().width(), self.focus());
        self.status().render(page, buffer);
        draw_board(chase, &field, buffer);

        let news = match tell_round(chase) {
            _ if chase.is_over() => tell_summary(chase),
            news if news.is_empty() && !field.is_whole => {
                "Tab follows the next squirrel.".to_owned()
            }
            news => news,
        };
        let below = Rect { y: room.bottom(), height: 1, ..page };
        Line::from(news).fg(SUN).bold().centered().render(below, buffer);
        draw_legend(&field, Rect { y: below.y + 1, height: 2, ..page }, buffer);
    }

    fn handle(&mut self, input: Input) -> Flow {
        let Some(command) = self.controls.command(input, command_of) else { return Flow::Stay };
        self.is_paused |= matches!(command, Command::Back | Command::Step);
        match command {
            Command::Pause => self.is_paused = !self.is_paused,
            Command::Back => self.wind(-1),
            Command::Step => self.wind(1),
            Command::Restart => self.wind(i32::MIN),
            Command::Slower => self.pace = self.pace.saturating_sub(1),
            Command::Faster => self.pace = (self.pace + 1).min(PACES.len() - 1),
            Command::FollowNext => {
                let (squirrels, focus) = (self.game.chase().squirrels(), self.focus());
                let shown =
                    squirrels.iter().position(|squirrel| squirrel.running_at() == Some(focus));
                self.followed = (shown.unwrap_or(self.followed) + 1) % squirrels.len();
            }
            Command::Leave => return Flow::Close,
        }
        Flow::Stay
    }

    fn tick(&mut self, ms: u64) {
        if self.is_running() {
            self.waited += ms;
            if self.waited >= PACES[self.pace] {
                self.wind(1);
            }
        }
    }

    fn is_running(&self) -> bool {
        !self.is_paused && !self.game.chase().is_over()
    }
}

fn draw_board(chase: &Chase, field: &Field, buffer: &mut Buffer) {
    for cell in field.cells() {
        let sprite = match chase.scenery()[cell] {
            Piece::Fence => FENCE,
            Piece::Tree => Sprite::TREE,
            _ => Sprite::lawn(cell),
        };
        field.draw(sprite, cell, buffer);
    }
    let facing =
        |intent: Option<Intent>| usize::from(intent.is_none_or(|i| i.direction.offset().1 >= 0));
    for squirrel in chase.squirrels() {
        let sprite = match squirrel.fate {
            Fate::Running if chase.hides(squirrel.cell) => HIDING,
            Fate::Running => SQUIRREL[facing(squirrel.intent)],
            Fate::Safe { .. } => SAFE,
            Fate::Eaten { .. } => continue,
        };
        field.draw(sprite, squirrel.cell, buffer);
    }
    for terrier in chase.terriers() {
        let sprite = if terrier.munching { MUNCHING } else { TERRIER[facing(terrier.intent)] };
        field.draw(sprite, terrier.cell, buffer);
    }
}

fn draw_legend(field: &Field, area: Rect, buffer: &mut Buffer) {
    const WIDTH: u16 = 15;
    let entries = [
        (SQUIRREL[1], "squirrel"),
        (TERRIER[1], "terrier"),
        (MUNCHING, "munching"),
        (FENCE, "fence"),
        (Sprite::TREE, "tree"),
    ];
    let area = centred(area, WIDTH * entries.len() as u16, area.height);
    for (x, (sprite, name)) in (area.x..).step_by(WIDTH.into()).zip(entries) {
        sprite.draw(x, area.y, field.zoom, buffer);
        buffer.set_string(x + field.zoom.cell_size().width + 1, area.y, name, FADED);
    }
}
