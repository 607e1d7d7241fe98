//! The campaign's worlds, with a player's stars and best times.

use garden::BuiltInWorld;
use live::{Kind, LiveGarden, Progress, tell_time};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use session::{GardenController, Host, Profile, Slot, Trouble};

use super::screen::GardenScreen;
use super::sprites;
use crate::players::PlayerScreen;
use crate::screen::{Flow, Input};
use crate::widgets::{Controls, centred, draw_trouble, title_bar};
use crate::{Screen, palette};

const WORLDS: &[BuiltInWorld] = &BuiltInWorld::ALL;

#[derive(Clone, Copy)]
enum Command {
    Move(isize),
    Play(usize),
    Demo,
    ChangePlayer,
    Leave,
}

pub(crate) struct CampaignScreen {
    host: Host,
    trouble: Option<Trouble>,
    progress: Progress,
    selected: usize,
    controls: Controls<Command>,
}

impl CampaignScreen {
    pub(crate) fn new(host: Host) -> Self {
        let Profile { garden: progress, trouble, .. } = Profile::present(&*host.storage);
        let next = progress.next_world().name;
        let selected = WORLDS.iter().position(|world| world.name == next).unwrap_or_default();
        Self { host, trouble, progress, selected, controls: Controls::default() }
    }

    fn game(&self) -> LiveGarden {
        LiveGarden::of_campaign(
            WORLDS[self.selected],
            self.progress.player.clone(),
            self.host.seed(),
        )
    }

    fn open(&self, play: LiveGarden) -> Flow {
        Flow::Open(Box::new(GardenScreen::new(GardenController::new(play, Slot::new(&self.host)))))
    }

    fn row(&self, nth: usize) -> Line<'static> {
        let world = WORLDS[nth];
        let (pointer, style) =
            if nth == self.selected { ('►', palette::BAR) } else { (' ', palette::PAGE) };
        let best = self.progress.best(world).map(|best| format!("best {}", tell_time(best.ms)));
        Line::from(vec![
            format!(" {pointer}{:>3}  ", nth + 1).fg(palette::SUN).bold(),
            format!("{:<30}", world.title).bold(),
            sprites::stars(self.progress.stars(world)),
            format!("{:>18}", best.unwrap_or_default()).into(),
        ])
        .style(style)
    }
}

fn command_of(key: KeyCode, selected: usize) -> Option<Command> {
    Some(match key {
        KeyCode::Up | KeyCode::BackTab | KeyCode::Char('w') => Command::Move(-1),
        KeyCode::Down | KeyCode::Tab | KeyCode::Char('s') => Command::Move(1),
        KeyCode::Enter | KeyCode::Char(' ') => Command::Play(selected),
        KeyCode::Char('d') => Command::Demo,
        KeyCode::Char('p') => Command::ChangePlayer,
        KeyCode::Esc | KeyCode::Char('q') => Command::Leave,
        _ => return None,
    })
}

impl Screen for CampaignScreen {
    fn draw(&mut self, buffer: &mut Buffer) {
        let page = title_bar(Kind::Garden.title(), "Campaign", buffer);
        let keys = [
            ("↑↓", "choose", None),
            ("Enter", "play", Some(Command::Play(self.selected))),
            ("D", "demo", Some(Command::Demo)),
            ("P", "change player", Some(Command::ChangePlayer)),
            ("Q", "leave", Some(Command::Leave)),
        ];
        self.controls.begin(&keys, buffer);

        let count = WORLDS.len() as u16;
        let block = centred(page, 76, count + 9);
        let row = |nth: u16| Rect { y: block.y + nth, height: 1, ..block };
        sprites::draw_parade(centred(Rect { height: 2, ..block }, 64, 2), buffer);
        let heading = format!("{} has {}.", self.progress.player, self.progress.tell_stars());
        Line::from(heading).bold().centered().render(row(3), buffer);
        for nth in 0..WORLDS.len() {
            let area = centred(row(5 + nth as u16), 64, 1);
            self.row(nth).render(area, buffer);
            self.controls.add(area, Command::Play(nth));
        }
        let idea = WORLDS[self.selected].idea;
        Line::from(idea).fg(palette::SUN).centered().render(row(count + 6), buffer);
        let rule = "The fewer steps you take, the more stars you earn.";
        Line::from(rule).fg(palette::FADED).centered().render(row(count + 7), buffer);
        self.trouble.iter().for_each(|trouble| draw_trouble(trouble, page, buffer));
    }

    fn handle(&mut self, input: Input) -> Flow {
        match self.controls.command(input, |key| command_of(key, self.selected)) {
            Some(Command::Move(by)) => {
                self.selected =
                    (self.selected + WORLDS.len()).wrapping_add_signed(by) % WORLDS.len();
                Flow::Stay
            }
            Some(Command::Play(nth)) => {
                self.selected = nth;
                self.open(self.game())
            }
            Some(Command::Demo) => self.open(self.game().into_demo()),
            Some(Command::ChangePlayer) => {
                Flow::Open(Box::new(PlayerScreen::new(Kind::Garden, &self.host)))
            }
            Some(Command::Leave) => Flow::Close,
            None => Flow::Stay,
        }
    }

    /// A win or another player moves the pointer on. Otherwise it stays where it was left.
    fn reappear(&mut self) {
        let fresh = Self::new(self.host.clone());
        if fresh.progress != self.progress {
            *self = fresh;
        }
    }
}
