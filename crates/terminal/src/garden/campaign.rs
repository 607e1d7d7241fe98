//! Today's garden, the endless run and the campaign's worlds, with a player's results.

use common::words::sentence;
use garden::BuiltInWorld;
use garden_players::Bot;
use live::{Kind, LiveGame, LiveGarden, Progress, Score, tell_time};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use session::{Host, Profile, Slot, Trouble, UnfinishedRun};

use super::sprites;
use crate::game::game_screen;
use crate::players::PlayerScreen;
use crate::screen::{Flow, Input};
use crate::widgets::{Controls, centred, draw_trouble, title_bar};
use crate::{Screen, palette};

const WORLDS: &[BuiltInWorld] = &BuiltInWorld::ALL;
const ROWS: usize = 2 + WORLDS.len();

#[derive(Clone, Copy)]
enum Row {
    Today,
    Run,
    /// A place in [`WORLDS`].
    World(usize),
}

fn rows() -> impl Iterator<Item = Row> {
    [Row::Today, Row::Run].into_iter().chain((0..WORLDS.len()).map(Row::World))
}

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
    run: Option<UnfinishedRun>,
    selected: usize,
    controls: Controls<Command>,
}

impl CampaignScreen {
    pub(crate) fn new(host: Host) -> Self {
        let Profile { garden: progress, trouble, .. } = Profile::present(&*host.storage);
        let next = progress.next_world().name;
        let is_next = |row| matches!(row, Row::World(nth) if WORLDS[nth].name == next);
        let selected = rows().position(is_next).unwrap_or_default();
        let run = UnfinishedRun::of(&progress.player, &*host.storage);
        Self { host, trouble, progress, run, selected, controls: Controls::default() }
    }

    fn selected(&self) -> Row {
        rows().nth(self.selected).unwrap_or(Row::Today)
    }

    fn new_game(&self) -> LiveGarden {
        let player = self.progress.player.clone();
        match self.selected() {
            Row::Today => LiveGarden::of_day(self.host.today()).played_by(player),
            Row::Run => LiveGarden::of_run(self.host.seed(), 1).played_by(player),
            Row::World(nth) => LiveGarden::of_campaign(WORLDS[nth], player, self.host.seed()),
        }
    }

    fn play(&self) -> Flow {
        match (self.selected(), self.run) {
            (Row::Run, Some(run)) => match Slot::resume(&self.host, run.id) {
                Ok((game, slot)) => Flow::Open(game_screen(game, slot)),
                Err(error) => Flow::Tell(sentence(error)),
            },
            _ => self.open(self.new_game()),
        }
    }

    fn open(&self, play: LiveGarden) -> Flow {
        Flow::Open(game_screen(LiveGame::Garden(play), Slot::new(&self.host)))
    }

    fn line(&self, row: Row, is_selected: bool) -> Line<'static> {
        let scored = |best: Option<Score>| {
            (sprites::stars(best.map_or(0, |best| best.stars)), best.map(|best| tell_time(best.ms)))
        };
        let (number, title, (stars, best)) = match row {
            Row::Today => {
                let today = self.progress.best_of_day(self.host.today());
                (String::new(), "Today's garden", scored(today))
            }
            Row::Run => {
                (String::new(), "Endless run", ("     ".into(), self.progress.tell_longest_run()))
            }
            Row::World(nth) => {
                ((nth + 1).to_string(), WORLDS[nth].title, scored(self.progress.best(WORLDS[nth])))
            }
        };
        let (pointer, style) =
            if is_selected { ('►', palette::BAR) } else { (' ', palette::PAGE) };
        Line::from(vec![
            format!(" {pointer}{number:>3}  ").fg(palette::SUN).bold(),
            format!("{title:<30}").bold(),
            stars,
            format!("{:>18}", best.map(|best| format!("best {best}")).unwrap_or_default()).into(),
        ])
        .style(style)
    }

    /// Two lines on the selected row.
    fn about(&self) -> (String, String) {
        let rule = "The fewer steps you take, the more stars you earn.".to_owned();
        let today = self.host.today();
        match self.selected() {
            Row::Today => (
                format!(
                    "The same for everyone on {}, and {}.",
                    today.in_words(),
                    today.difficulty().name()
                ),
                self.progress
                    .tell_streak(today)
                    .map_or(rule, |streak| format!("Your streak: {streak}.")),
            ),
            Row::Run => (
                "Ever harder gardens, until a sting is too much for you.".to_owned(),
                self.run
                    .map(|run| format!("Your run goes on at garden {}.", run.garden))
                    .unwrap_or_default(),
            ),
            Row::World(nth) => (WORLDS[nth].idea.to_owned(), rule),
        }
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

        let count = ROWS as u16;
        let block = centred(page, 76, count + 9);
        let row = |nth: u16| Rect { y: block.y + nth, height: 1, ..block };
        sprites::draw_parade(centred(Rect { height: 2, ..block }, 64, 2), buffer);
        let heading = format!("{} has {}.", self.progress.player, self.progress.tell_stars());
        Line::from(heading).bold().centered().render(row(3), buffer);
        for (nth, listed) in rows().enumerate() {
            let area = centred(row(5 + nth as u16), 64, 1);
            self.line(listed, nth == self.selected).render(area, buffer);
            self.controls.add(area, Command::Play(nth));
        }
        let (idea, more) = self.about();
        Line::from(idea).fg(palette::SUN).centered().render(row(count + 6), buffer);
        Line::from(more).fg(palette::FADED).centered().render(row(count + 7), buffer);
        self.trouble.iter().for_each(|trouble| draw_trouble(trouble, page, buffer));
    }

    fn handle(&mut self, input: Input) -> Flow {
        match self.controls.command(input, |key| command_of(key, self.selected)) {
            Some(Command::Move(by)) => {
                self.selected = (self.selected + ROWS).wrapping_add_signed(by) % ROWS;
                Flow::Stay
            }
            Some(Command::Play(nth)) => {
                self.selected = nth;
                self.play()
            }
            Some(Command::Demo) => self.open(self.new_game().demo_by(Bot::Autopilot)),
            Some(Command::ChangePlayer) => {
                Flow::Open(Box::new(PlayerScreen::new(Kind::Garden, &self.host)))
            }
            Some(Command::Leave) => Flow::Close,
            None => Flow::Stay,
        }
    }

    /// A win in the campaign, or another player, moves the pointer on. Otherwise it stays.
    fn reappear(&mut self) {
        let fresh = Self::new(self.host.clone());
        let moves_on = fresh.progress != self.progress && matches!(self.selected(), Row::World(_));
        *self = Self { selected: if moves_on { fresh.selected } else { self.selected }, ..fresh };
    }
}
