//! What a page has open, and how that looks.

use live::{Footprint, LiveChase, LiveGame, LiveRace, Record};

use crate::chase::ChaseView;
use crate::controller::Controller;
use crate::editor::{DraftKind, EditorView};
use crate::garden::{CampaignView, GardenView};
use crate::home::HomeView;
use crate::host::Host;
use crate::message::View;
use crate::playback::Timeline;
use crate::profile::Profile;
use crate::race::RaceView;
use crate::replay::ReplayController;
use crate::storage::{Storage, Trouble};
use crate::workshop::WorkshopController;

pub(crate) enum Activity {
    Home,
    Campaign,
    Editor(DraftKind),
    Workshop(Box<WorkshopController>),
    Game(Box<Controller>),
    /// With the saved game that it is of.
    Replay(Box<ReplayController>, Option<i64>),
}

impl Activity {
    pub(crate) fn game(&self) -> Option<&Controller> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }

    pub(crate) fn game_mut(&mut self) -> Option<&mut Controller> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }

    pub(crate) fn workshop(&mut self) -> Option<&mut WorkshopController> {
        if let Self::Workshop(workshop) = self { Some(workshop) } else { None }
    }

    /// Under which the open game is saved.
    pub(crate) fn id(&self) -> Option<i64> {
        self.game()?.slot().id()
    }

    pub(crate) fn replayed(&self) -> Option<i64> {
        if let Self::Replay(_, id) = *self { id } else { None }
    }

    pub(crate) fn footprint(&self) -> usize {
        match self {
            Self::Home | Self::Campaign | Self::Editor(_) => 0,
            Self::Workshop(workshop) => workshop.game().chase().footprint(),
            Self::Game(game) => game.footprint(),
            Self::Replay(player, _) => player.replay().footprint(),
        }
    }

    pub(crate) fn next_tick(&self) -> Option<u64> {
        match self {
            Self::Home | Self::Campaign | Self::Editor(_) => None,
            Self::Workshop(workshop) => workshop.next_tick(),
            Self::Game(game) => game.next_tick(),
            Self::Replay(player, _) => player.next_tick(),
        }
    }

    /// Lets `ms` pass, and tells whether there may be something new to show.
    pub(crate) fn tick(&mut self, ms: u64) -> bool {
        match self {
            Self::Home | Self::Campaign | Self::Editor(_) => false,
            Self::Workshop(workshop) => workshop.tick(ms),
            Self::Game(game) => game.tick(ms),
            Self::Replay(player, _) => player.tick(ms),
        }
    }

    pub(crate) fn record(&self) -> Option<Record> {
        match self {
            Self::Home | Self::Campaign | Self::Editor(_) | Self::Workshop(_) => None,
            Self::Game(game) => Some(game.record()),
            Self::Replay(player, _) => Some(player.replay().whole().record()),
        }
    }

    pub(crate) fn race(&self) -> Option<&LiveRace> {
        match self {
            Self::Game(game) if let Controller::Race(race) = &**game => Some(race.game()),
            Self::Replay(player, _) if let LiveGame::Race(race) = player.replay().whole() => {
                Some(race)
            }
            _ => None,
        }
    }

    pub(crate) fn timeline(&self) -> Option<Timeline> {
        match self {
            Self::Game(game) if let Controller::Chase(chase) = &**game => Some(chase.timeline()),
            Self::Replay(player, _) => Some(player.timeline()),
            Self::Workshop(workshop) => Some(workshop.timeline()),
            _ => None,
        }
    }

    /// With the reason why it is incomplete, if it is. It takes the garden's and the workshop's news.
    pub(crate) fn view(&mut self, host: &Host) -> (View, Option<Trouble>) {
        let storage = &*host.storage;
        match self {
            Self::Home => match storage.list() {
                Ok(saved) => (View::Home(HomeView::of(saved)), None),
                Err(error) => (View::Home(HomeView::of(Vec::new())), Some(Trouble::NoList(error))),
            },
            Self::Campaign => {
                let profile = Profile::present(storage);
                (View::Campaign(CampaignView::of(&profile, host)), profile.trouble)
            }
            Self::Editor(kind) => (View::Editor(EditorView::of(*kind)), None),
            Self::Workshop(workshop) => (View::Workshop(workshop.take_view()), None),
            Self::Game(game) => game_view(game, storage),
            Self::Replay(player, _) => match player.replay().shown() {
                LiveGame::Race(race) => (View::Race(RaceView::watched(race)), None),
                LiveGame::Chase(chase) => chase_view(chase, storage),
                LiveGame::Garden(play) => {
                    (View::Garden(GardenView::of_replay(player.replay(), play)), None)
                }
            },
        }
    }
}

fn game_view(game: &mut Controller, storage: &dyn Storage) -> (View, Option<Trouble>) {
    match game {
        Controller::Race(race) => (View::Race(RaceView::of(race)), None),
        Controller::Chase(chase) => chase_view(chase.game(), storage),
        Controller::Puzzle(puzzle) => chase_view(puzzle.game(), storage),
        Controller::Garden(garden) => {
            let events = garden.take_events();
            let view = GardenView::of(garden).with_news(&events, garden.play().game());
            match garden.ending() {
                Some((ending, profile)) => {
                    (View::Garden(view.with_ending(ending)), profile.trouble)
                }
                None => (View::Garden(view), None),
            }
        }
    }
}

fn chase_view(chase: &LiveChase, storage: &dyn Storage) -> (View, Option<Trouble>) {
    let profile = chase.puzzle_info().map(|_| Profile::present(storage));
    let view = View::Chase(ChaseView::of(chase, profile.as_ref()));
    (view, profile.and_then(|profile| profile.trouble))
}
