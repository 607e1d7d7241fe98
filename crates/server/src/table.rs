//! What a page has open.

use ::chase::{Board, Chase};
use garden::World;
use live::{
    Brain, Bulk, LiveChase, LiveGame, LiveGarden, LiveRace, Record, Replay, Vacancy, fresh_seed,
};
use store::{Slot, Store};

use crate::chase::{self, ChaseView};
use crate::editor::{DraftKind, EditorView};
use crate::garden::{CampaignView, GardenTable, GardenView};
use crate::home::HomeView;
use crate::message::{Timeline, View};
use crate::race::{RaceTable, RaceView};

pub(crate) enum Table {
    Home,
    Campaign,
    Editor(DraftKind),
    Race(RaceTable),
    Chase(LiveChase),
    Garden(GardenTable),
    Replay(Box<Replay>),
}

impl Table {
    pub(crate) fn playing(game: LiveGame) -> Result<Self, String> {
        chase::check_size(&game)?;
        Ok(match game {
            LiveGame::Race(race) => Self::Race(RaceTable::new(race)),
            LiveGame::Chase(mut chase) => {
                chase::look_ahead(&mut chase);
                Self::Chase(chase)
            }
            LiveGame::Garden(play) => Self::Garden(GardenTable::new(play)),
        })
    }

    /// Without a `brain`, the board's own squirrel runs.
    pub(crate) fn new_chase(
        title: &str,
        board: Board,
        brain: Option<&Brain>,
    ) -> Result<Self, String> {
        let brain = brain.map_or(Brain::Instinct(board.default_instinct()), Brain::afresh);
        Self::playing(LiveGame::Chase(LiveChase::new(title, board, brain, Chase::DEFAULT_ROUNDS)))
    }

    pub(crate) fn new_garden(title: &str, world: World) -> Result<Self, String> {
        Self::playing(LiveGame::Garden(LiveGarden::new(title, world, fresh_seed())))
    }

    pub(crate) fn replaying(replay: Replay) -> Result<Self, String> {
        chase::check_size(replay.shown())?;
        Ok(Self::Replay(Box::new(replay)))
    }

    pub(crate) fn bulk(&self) -> usize {
        match self {
            Self::Home | Self::Campaign | Self::Editor(_) => 0,
            Self::Race(race) => race.game().bulk(),
            Self::Chase(chase) => chase.bulk(),
            Self::Garden(garden) => garden.play().bulk(),
            Self::Replay(replay) => replay.bulk(),
        }
    }

    /// In how many milliseconds it changes by itself, if it does.
    pub(crate) fn next_tick(&self) -> Option<u64> {
        match self {
            Self::Race(race) => race.next_tick(),
            Self::Garden(garden) => garden.next_tick(),
            Self::Home | Self::Campaign | Self::Editor(_) | Self::Chase(_) | Self::Replay(_) => {
                None
            }
        }
    }

    /// Lets `ms` pass, and tells whether there is something new to show.
    pub(crate) fn tick(&mut self, ms: u64) -> bool {
        match self {
            Self::Race(race) => race.tick(ms),
            Self::Garden(garden) => garden.tick(ms),
            Self::Home | Self::Campaign | Self::Editor(_) | Self::Chase(_) | Self::Replay(_) => {
                false
            }
        }
    }

    /// Saves at once, except that a running garden is saved twice a second unless it `is_leaving`.
    pub(crate) fn save(&self, slot: &mut Slot, is_leaving: bool) {
        match self {
            Self::Race(race) => slot.save(race.game().save()),
            Self::Chase(chase) => slot.save_chase(chase),
            Self::Garden(garden) => {
                slot.save_garden(garden.play(), garden.is_running() && !is_leaving)
            }
            Self::Home | Self::Campaign | Self::Editor(_) | Self::Replay(_) => {}
        }
    }

    pub(crate) fn record(&self) -> Option<Record> {
        match self {
            Self::Home | Self::Campaign | Self::Editor(_) => None,
            Self::Race(race) => Some(race.game().record()),
            Self::Chase(chase) => Some(chase.record()),
            Self::Garden(garden) => Some(garden.play().record()),
            Self::Replay(replay) => Some(replay.whole().record()),
        }
    }

    pub(crate) fn vacancy(&self) -> Option<Vacancy> {
        match self {
            Self::Race(race) => race.game().vacancy(),
            Self::Chase(chase) => chase.vacancy(),
            Self::Home | Self::Campaign | Self::Editor(_) | Self::Garden(_) | Self::Replay(_) => {
                None
            }
        }
    }

    pub(crate) fn race(&self) -> Option<&LiveRace> {
        match self {
            Self::Race(race) => Some(race.game()),
            Self::Replay(replay) if let LiveGame::Race(race) = replay.whole() => Some(race),
            _ => None,
        }
    }

    pub(crate) fn view(&mut self, store: &Store) -> View {
        match self {
            Self::Home => View::Home(HomeView::of(store)),
            Self::Campaign => View::Campaign(CampaignView::of(store)),
            Self::Editor(kind) => View::Editor(EditorView::of(*kind)),
            Self::Race(race) => View::Race(race.view()),
            Self::Chase(chase) => View::Chase(ChaseView::of(chase, store)),
            Self::Garden(garden) => View::Garden(garden.view(store)),
            Self::Replay(replay) => match replay.shown() {
                LiveGame::Race(race) => View::Race(RaceView::watched(race)),
                LiveGame::Chase(chase) => View::Chase(ChaseView::of(chase, store)),
                LiveGame::Garden(play) => View::Garden(GardenView::of(
                    play,
                    replay.garden_events(),
                    replay.garden_headline(),
                )),
            },
        }
    }

    pub(crate) fn timeline(&self) -> Option<Timeline> {
        match self {
            Self::Chase(chase) if chase.challenge().is_some() => None,
            Self::Chase(chase) => Some(Timeline {
                at: chase.chase().round().into(),
                last: chase.known_rounds().into(),
                pace: LiveChase::PACE,
            }),
            Self::Replay(replay) => Some(Timeline {
                at: replay.moment(),
                last: replay.last_moment(),
                pace: replay.pace(),
            }),
            Self::Home | Self::Campaign | Self::Editor(_) | Self::Race(_) | Self::Garden(_) => None,
        }
    }
}
