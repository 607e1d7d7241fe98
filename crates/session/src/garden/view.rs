//! The garden's view: the part of the level round the gardener.

use common::Cell;
use garden::{Bonus, Door, Event, Game, Ground, Heading, Setting, Species, Tile};
use garden_players::Bot;
use live::{LiveGarden, OUTSIDE, Replay, tell_bot, tell_time};
use serde::Serialize;

use super::controller::{Caption, Clock, GardenController, MOST_EVENTS};
use super::ending::GardenEnding;
use crate::spot::Spot;

/// How many cells a view reaches from the gardener. The page never shows further, and this
/// much shows any level of the campaign whole.
const REACH: usize = 34;

#[derive(PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GardenView {
    title: String,
    /// In place of the game's name.
    heading: Option<String>,
    demo: Option<DemoView>,
    /// Whether it is a day's garden, and whether it is part of an endless run.
    is_of_a_day: bool,
    is_run: bool,
    clock: Clock,
    #[cfg_attr(feature = "typescript", ts(type = "'playing' | 'won' | 'lost'"))]
    status: &'static str,
    width: usize,
    height: usize,
    reach: usize,
    dirt: Vec<Spot>,
    /// Each with the name of its picture, in reading order.
    things: Vec<(Spot, &'static str)>,
    gardener: Walker,
    insects: Vec<Walker>,
    energy: u32,
    full_energy: u32,
    fatigue: usize,
    bombs: u32,
    carrots: usize,
    level: usize,
    levels: usize,
    time: String,
    /// What has happened since the last view, to sound and show.
    news: Vec<News>,
    caption: Caption,
    /// The hint's steps, each on the cell that it is taken from.
    #[cfg_attr(feature = "typescript", ts(type = "[Spot, 'up' | 'down' | 'left' | 'right'][]"))]
    arrows: Vec<(Spot, Heading)>,
    ending: Option<GardenEnding>,
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct DemoView {
    /// A built-in bot's name, or `outside`.
    bot: String,
    /// What a sentence calls it.
    called: String,
    built_in_bots: Vec<String>,
    faults: Option<String>,
    printed_at_fault: String,
    printed: String,
}

impl DemoView {
    fn of(garden: &GardenController) -> Option<Self> {
        let bot = garden.play().bot()?;
        let report = garden.guide().bot_report().cloned().unwrap_or_default();
        Some(Self {
            bot: bot.outside().map_or(bot.name(), |_| OUTSIDE).to_owned(),
            called: tell_bot(bot).to_owned(),
            built_in_bots: Bot::BUILT_IN.map(|bot| bot.name().to_owned()).into(),
            faults: report.faults,
            printed_at_fault: report.printed_at_fault,
            printed: report.printed,
        })
    }
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Walker {
    id: u64,
    name: &'static str,
    at: Spot,
    #[cfg_attr(feature = "typescript", ts(type = "'up' | 'down' | 'left' | 'right'"))]
    facing: Heading,
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct News {
    kind: NewsKind,
    at: Spot,
    /// The energy that a sting took.
    damage: Option<u32>,
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum NewsKind {
    Refused,
    Carrots,
    Apple,
    Core,
    Bomb,
    Opened,
    Entered,
    Recovered,
    Appeared,
    Wounded,
    Stung,
    Won,
    Lost,
}

impl GardenView {
    /// Without news, so that two can be compared.
    pub(crate) fn of(garden: &GardenController) -> Self {
        let arrows = garden.guide().arrows().iter().map(|&(cell, heading)| (cell.into(), heading));
        let (clock, caption, arrows) = (garden.clock(), garden.caption(), arrows.collect());
        Self { clock, caption, arrows, demo: DemoView::of(garden), ..Self::of_game(garden.play()) }
    }

    pub(crate) fn of_replay(replay: &Replay, shown: &LiveGarden) -> Self {
        let text = replay.garden_news().unwrap_or_default();
        let view = Self { caption: Caption { text, idea: None }, ..Self::of_game(shown) };
        view.with_news(replay.garden_events(), shown.game())
    }

    pub(crate) fn with_news(self, events: &[Event], game: &Game) -> Self {
        let latest = &events[events.len().saturating_sub(MOST_EVENTS)..];
        Self { news: latest.iter().map(|&event| News::of(event, game)).collect(), ..self }
    }

    pub(crate) fn with_ending(self, ending: GardenEnding) -> Self {
        Self { ending: Some(ending), ..self }
    }

    fn of_game(play: &LiveGarden) -> Self {
        let game = play.game();
        let (gardener, terrain) = (game.gardener(), game.level().terrain());
        let (here, tiles) = (gardener.cell(), terrain.tiles());
        let span =
            |middle: usize, size: usize| middle.saturating_sub(REACH)..size.min(middle + REACH + 1);
        let (rows, columns) = (span(here.row, tiles.height()), span(here.column, tiles.width()));
        let cells =
            rows.clone().flat_map(|row| columns.clone().map(move |column| Cell::new(row, column)));
        let insects = game
            .level()
            .insects()
            .iter()
            .filter(|i| rows.contains(&i.cell.row) && columns.contains(&i.cell.column));
        Self {
            title: play.title().to_owned(),
            heading: play.heading(),
            demo: None,
            is_of_a_day: play.day().is_some(),
            is_run: play.number_in_run().is_some(),
            clock: Clock::Running,
            status: game.status().name(),
            width: tiles.width(),
            height: tiles.height(),
            reach: REACH,
            dirt: cells
                .clone()
                .filter(|&cell| tiles[cell].ground == Ground::Dirt)
                .map(Spot::from)
                .collect(),
            things: cells
                .filter_map(|cell| {
                    Some((cell.into(), picture(tiles[cell], terrain.is_unlocked())?))
                })
                .collect(),
            gardener: Walker {
                id: 0,
                name: "gardener",
                at: here.into(),
                facing: gardener.facing(),
            },
            insects: insects
                .map(|insect| Walker {
                    id: insect.serial,
                    name: insect.species.name(),
                    at: insect.cell.into(),
                    facing: insect.facing,
                })
                .collect(),
            energy: gardener.energy(),
            full_energy: game.settings()[Setting::GardenerEnergy],
            fatigue: gardener.disease_level(),
            bombs: gardener.bombs(),
            carrots: terrain.carrots_left(),
            level: game.level_number(),
            levels: game.level_count(),
            time: tell_time(game.clock()),
            news: Vec::new(),
            caption: Caption::default(),
            arrows: Vec::new(),
            ending: None,
        }
    }
}

pub(crate) fn picture(tile: Tile, is_unlocked: bool) -> Option<&'static str> {
    Some(match (tile.bonus, tile.ground) {
        (Some(Bonus::Carrots), _) => "carrots",
        (Some(Bonus::Apple), _) => "apple",
        (Some(Bonus::Core), _) => "core",
        (Some(Bonus::Bomb), _) => "bomb",
        (None, Ground::Grass | Ground::Dirt) => return None,
        (None, Ground::Tree) => "tree",
        (None, Ground::Flowers) => "flowers",
        (None, Ground::Nest(Species::Wasp)) => "wasp-nest",
        (None, Ground::Nest(Species::Hornet)) => "hornet-nest",
        (None, Ground::Hedgehog) => "hedgehog",
        (None, Ground::Door(Door::Locked)) if !is_unlocked => "door-closed",
        (None, Ground::Door(Door::Locked | Door::Forward)) => "door-open",
        (None, Ground::Door(Door::Back)) => "door-back",
    })
}

impl News {
    fn of(event: Event, game: &Game) -> Self {
        let (mut at, mut taken) = (game.gardener().cell(), None);
        let kind = match event {
            Event::Refused(_) => NewsKind::Refused,
            Event::PickedUp(Bonus::Carrots) => NewsKind::Carrots,
            Event::PickedUp(Bonus::Apple) => NewsKind::Apple,
            Event::PickedUp(Bonus::Core) => NewsKind::Core,
            Event::PickedUp(Bonus::Bomb) => NewsKind::Bomb,
            Event::DoorsOpened => NewsKind::Opened,
            Event::Entered(_) => NewsKind::Entered,
            Event::Recovered => NewsKind::Recovered,
            Event::Appeared { .. } => NewsKind::Appeared,
            Event::Wounded { cell, .. } => {
                at = cell;
                NewsKind::Wounded
            }
            Event::Stung { damage, .. } => {
                taken = Some(damage);
                NewsKind::Stung
            }
            Event::Won => NewsKind::Won,
            Event::Lost => NewsKind::Lost,
        };
        Self { kind, at: at.into(), damage: taken }
    }
}
