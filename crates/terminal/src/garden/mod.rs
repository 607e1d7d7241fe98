//! The garden's full screen.

mod campaign;
mod ending;
mod sprites;

pub(crate) use campaign::CampaignScreen;
use common::Cell;
use garden::{Event, Game, Heading, Setting, Status};
use live::{Guide, Headline, Kind, LiveGarden, Victory, fresh_seed, tell_time};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use store::Slot;

use crate::screen::{Flow, Input};
use crate::widgets::{Control, Controls, Field, game_bar};
use crate::{Screen, palette};

/// Milliseconds for which a sting shows on the gardener.
const STING_TIME: u64 = 400;

#[derive(Clone, Copy)]
enum Command {
    Walk(Heading),
    Pause,
    Hint,
    Restart,
    NextWorld,
    Leave,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Clock {
    /// Waiting for the first step.
    Ready,
    Running,
    Paused,
}

pub struct GardenScreen {
    play: LiveGarden,
    guide: Guide,
    slot: Slot,
    /// The user's seed, which a restart keeps.
    seed: Option<u64>,
    clock: Clock,
    news: Headline,
    controls: Controls<Command>,
}

impl GardenScreen {
    pub fn new(play: LiveGarden, seed: Option<u64>, slot: Slot) -> Self {
        let clock = if play.is_demo() { Clock::Running } else { Clock::Ready };
        let guide = Guide::new(&play);
        Self {
            play,
            guide,
            slot,
            seed,
            clock,
            news: Headline::default(),
            controls: Controls::default(),
        }
    }

    fn give_way_to(&self, play: LiveGarden) -> Flow {
        Flow::Replace(Box::new(Self::new(play, self.seed, self.slot.store().new_slot())))
    }

    fn is_under_way(&self) -> bool {
        self.clock == Clock::Running && self.play.game().status() == Status::Playing
    }

    fn keys(&self) -> Vec<Control<Command>> {
        let pause = if self.clock == Clock::Paused { "go on" } else { "pause and legend" };
        let again = if self.play.is_demo() { "try it yourself" } else { "restart" };
        let is_on = self.play.game().status() == Status::Playing;
        let is_steered = is_on && !self.play.is_demo();
        let has_next = self.play.victory().is_some_and(|victory| victory.next_world.is_some());
        let keys = [
            is_steered.then_some(("←↑↓→ WASD", "walk", None)),
            is_on.then_some(("Space", pause, Some(Command::Pause))),
            is_steered.then_some(("H", "hint", Some(Command::Hint))),
            has_next.then_some(("N", "next world", Some(Command::NextWorld))),
            Some(("R", again, Some(Command::Restart))),
            Some(("Q", "leave", Some(Command::Leave))),
        ];
        keys.into_iter().flatten().collect()
    }

    fn caption(&self) -> String {
        const WELCOME: &str = "Find the hedgehog! The clock starts with your first step.";
        let welcome = self.play.built_in().map_or(WELCOME, |world| world.idea);
        let news = self.news.tell(self.play.game().clock());
        news.or_else(|| self.guide.tell())
            .or_else(|| (self.clock == Clock::Ready).then(|| welcome.to_owned()))
            .unwrap_or_default()
    }

    fn save(&mut self) {
        self.slot.save_garden(&self.play, self.is_under_way());
    }

    fn note(&mut self, events: Vec<Event>) {
        self.news.note(&events, self.play.game().clock());
    }
}

/// Draws the status bar, the level and the news, and gives the field that shows the level.
pub(crate) fn draw(
    game: &Game,
    arrows: &[(Cell, Heading)],
    news: &str,
    is_stung: bool,
    page: Rect,
    buffer: &mut Buffer,
) -> Field {
    status_bar(game).render(page, buffer);
    let (level, gardener) = (game.level(), game.gardener());
    let room = Rect { y: page.y + 1, height: page.height - 2, ..page };
    let tiles = level.terrain().tiles();
    let field = Field::new(room, tiles.height(), tiles.width(), gardener.cell());
    for cell in field.cells() {
        sprites::layers(level.terrain(), cell).for_each(|sprite| field.draw(sprite, cell, buffer));
    }
    // An arrow would hide what lies on its cell.
    for &(cell, heading) in arrows.iter().filter(|(cell, _)| tiles[*cell].is_bare()) {
        field.draw(sprites::arrow(heading), cell, buffer);
    }
    for insect in level.insects() {
        field.draw(sprites::insect(insect.species, insect.facing), insect.cell, buffer);
    }
    field.draw(sprites::gardener(gardener.facing(), is_stung), gardener.cell(), buffer);
    let below = Rect { y: room.bottom(), height: 1, ..page };
    Line::from(news).fg(palette::SUN).bold().centered().render(below, buffer);
    field
}

fn command_of(key: KeyCode) -> Option<Command> {
    Some(match key {
        KeyCode::Up | KeyCode::Char('w') => Command::Walk(Heading::Up),
        KeyCode::Down | KeyCode::Char('s') => Command::Walk(Heading::Down),
        KeyCode::Left | KeyCode::Char('a') => Command::Walk(Heading::Left),
        KeyCode::Right | KeyCode::Char('d') => Command::Walk(Heading::Right),
        KeyCode::Char(' ' | 'p' | '?') => Command::Pause,
        KeyCode::Char('h') => Command::Hint,
        KeyCode::Char('n') | KeyCode::Enter => Command::NextWorld,
        KeyCode::Char('r') => Command::Restart,
        KeyCode::Esc | KeyCode::Char('q') => Command::Leave,
        _ => return None,
    })
}

impl Screen for GardenScreen {
    fn draw(&mut self, buffer: &mut Buffer) {
        let mark = if self.play.is_demo() { "Demo: " } else { "" };
        let page =
            game_bar(Kind::Garden, &format!("{mark}{}", self.play.title()), &self.slot, buffer);
        self.controls.begin(&self.keys(), buffer);
        let game = self.play.game();
        let is_stung = matches!(
            self.news.within(STING_TIME, game.clock()),
            Some(Event::Stung { .. } | Event::Lost)
        );
        let field = draw(game, self.guide.arrows(), &self.caption(), is_stung, page, buffer);
        match game.status() == Status::Playing && self.clock == Clock::Paused {
            true => sprites::draw_legend(field.zoom, page, buffer),
            false => ending::draw(&self.play, self.slot.store(), page, buffer),
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        let seed = || self.seed.unwrap_or_else(fresh_seed);
        match self.controls.command(input, command_of) {
            Some(Command::Walk(heading)) => {
                self.clock = Clock::Running;
                let events = self.play.press(heading);
                self.note(events);
            }
            Some(Command::Pause) => {
                self.clock = match self.clock {
                    Clock::Ready | Clock::Running => Clock::Paused,
                    Clock::Paused if self.play.game().clock() == 0 => Clock::Ready,
                    Clock::Paused => Clock::Running,
                };
            }
            Some(Command::Restart) => return self.give_way_to(self.play.restart(seed())),
            Some(Command::Hint) => {
                self.news = Headline::default();
                self.guide.ask_for_hint(&self.play);
            }
            Some(Command::NextWorld) => {
                if let Some(Victory { player, next_world: Some(next), .. }) = self.play.victory() {
                    return self.give_way_to(LiveGarden::of_campaign(next, player, seed()));
                }
            }
            Some(Command::Leave) => return Flow::Close,
            None => {}
        }
        self.save();
        Flow::Stay
    }

    fn tick(&mut self, ms: u64) {
        if self.is_running() {
            let ms = if self.is_under_way() { ms } else { 0 };
            let events = self.guide.advance(&mut self.play, ms);
            self.note(events);
            self.save();
        }
    }

    fn is_running(&self) -> bool {
        self.is_under_way() || self.guide.is_thinking()
    }

    fn close(&mut self) {
        self.slot.save_garden(&self.play, false);
    }
}

fn status_bar(game: &Game) -> Line<'static> {
    const GAUGE: u64 = 8;
    let gardener = game.gardener();
    let full = u64::from(game.settings()[Setting::GardenerEnergy]);
    let filled = (u64::from(gardener.energy()) * GAUGE).div_ceil(full);
    let gauge = "█".repeat(filled as usize) + &"·".repeat((GAUGE - filled) as usize);
    let warn_if = |is_bad: bool, otherwise| if is_bad { palette::ALARM } else { otherwise };
    let others = format!(
        "  Bombs {}  Level {}/{}  Carrots {}  Time {}",
        gardener.bombs(),
        game.level_number(),
        game.level_count(),
        game.level().terrain().carrots_left(),
        tell_time(game.clock())
    );
    let fatigue = gardener.disease_level();
    Line::from(vec![
        format!("Energy {:>3} ", gardener.energy()).bold(),
        gauge.fg(warn_if(filled <= GAUGE / 4, palette::SPROUT)),
        format!("  Fatigue ×{fatigue}").fg(warn_if(fatigue > 1, palette::CREAM)),
        others.into(),
    ])
    .centered()
}
