//! One page's session: requests and time in, replies out.

mod exports;
mod files;
mod gardens;
mod opening;
mod reviews;
mod workshop;

use garden_players::Bot;
use live::{LiveRace, Strategy};
use race::Rules;

use crate::activity::Activity;
use crate::controller::Controller;
use crate::editor::DraftKind;
use crate::error::RequestError;
use crate::garden::GardenView;
use crate::host::Host;
use crate::message::{Frame, Reply, Request};
use crate::playback::PlaybackRequest;
use crate::profile::Profile;
use crate::quota::{OverQuota, Quota};
use crate::race::{GuideCard, Quiz, RulesCheck};
use crate::slot::Handled;
use crate::storage::{Moved, Trouble};

/// The bots that the command line chose.
#[derive(Clone, Default)]
pub struct OwnBots {
    pub squirrel: Option<Strategy>,
    pub gardener: Option<Bot>,
}

pub struct Session {
    host: Host,
    quota: Box<dyn Quota>,
    bots: OwnBots,
    activity: Activity,
    openings: u32,
    /// The editor whose draft is being tried out. Such a game is not saved.
    trial: Option<DraftKind>,
    /// Whether the replay came from a link.
    is_linked: bool,
    /// The world or the saved game that the open demo was asked of.
    demo_of: Option<String>,
    quiz: Option<Box<Quiz>>,
    /// The garden as the page has it. Most of its ticks change nothing that shows.
    shown_garden: Option<Box<GardenView>>,
}

impl Session {
    /// It starts at the home screen.
    pub fn new(host: Host, quota: Box<dyn Quota>, bots: OwnBots) -> Self {
        Self {
            host,
            quota,
            bots,
            activity: Activity::Home,
            openings: 0,
            trial: None,
            is_linked: false,
            demo_of: None,
            quiz: None,
            shown_garden: None,
        }
    }

    /// In how many milliseconds it changes by itself, if it does.
    pub fn next_tick(&self) -> Option<u64> {
        self.activity.next_tick()
    }

    /// Lets `ms` pass. The host calls it before each request too.
    pub fn tick(&mut self, ms: u64) -> Vec<Reply> {
        if !self.activity.tick(ms) {
            return Vec::new();
        }
        match self.keep_to_quota() {
            Err(reason) => self.refuse(reason),
            Ok(()) if self.is_shown_already() => Vec::new(),
            Ok(()) => self.show(),
        }
    }

    pub fn handle(&mut self, request: Request) -> Vec<Reply> {
        tracing::debug!(?request);
        let answer = self.answer(request);
        match self.keep_to_quota().map_err(RequestError::from).and(answer) {
            Ok(replies) if replies.is_empty() => self.show(),
            Ok(replies) => replies,
            Err(reason) => self.refuse(reason),
        }
    }

    /// Saves and closes what is open, and rests at the home screen.
    pub fn close(&mut self) {
        self.open(Activity::Home, None);
    }

    /// Whether a race is open for which the host has yet to fetch the network.
    pub fn wants_network(&self) -> bool {
        self.activity.race().is_some_and(LiveRace::lacks_network)
    }

    /// Keeps the open game or replay with its save.
    pub fn follow(&mut self, moved: Moved) {
        match &mut self.activity {
            Activity::Game(game) => game.slot_mut().follow(moved),
            Activity::Replay(_, Some(id)) if *id == moved.from => *id = moved.to,
            _ => {}
        }
    }

    /// The present view, and any notice about the open game.
    pub fn show(&mut self) -> Vec<Reply> {
        self.shown_garden = match self.activity.game() {
            Some(Controller::Garden(garden)) => Some(Box::new(GardenView::of(garden))),
            _ => None,
        };
        let (view, unread) = self.activity.view(&self.host);
        let unsaved = match self.activity.game() {
            Some(game) => game.slot().trouble(),
            None => self.host.storage.failure().map(Trouble::NotSaving),
        };
        let frame = self.frame(unsaved.or(unread).map(|trouble| trouble.to_string()));
        let notice = self.activity.game().and_then(|game| game.slot().take_notice());
        let showing = Reply::Show { view: Box::new(view), frame };
        [showing].into_iter().chain(notice.map(Reply::notice)).collect()
    }

    pub fn frame(&self, trouble: Option<String>) -> Box<Frame> {
        let game = self.activity.game();
        Box::new(Frame {
            opening: self.openings,
            id: self.activity.id(),
            is_replay: matches!(self.activity, Activity::Replay(..)),
            replayed: self.activity.replayed(),
            is_linked: self.is_linked,
            trial: self.trial,
            timeline: self.activity.timeline(),
            has_bot: self.has_bot(),
            has_gardener: self.bots.gardener.as_ref().and_then(Bot::outside).is_some(),
            demo_of: self.demo_of.clone(),
            vacancy: game.and_then(Controller::vacancy).map(|one| (one.question, one.offers)),
            trouble,
            most_file_bytes: self.quota.most_file_bytes(),
        })
    }

    /// Gives no replies when the answer is the view.
    fn answer(&mut self, request: Request) -> Result<Vec<Reply>, RequestError> {
        match request {
            Request::Home => self.close(),
            Request::Edit { kind } => self.open(Activity::Editor(kind), None),
            Request::Workshop => _ = self.open_workshop(),
            Request::NewRace { setup } => self.start_race(setup.race(self.host.seed())?)?,
            Request::NewGuidedRace => self.start_race(LiveRace::guided(self.host.seed()))?,
            Request::NewChase { board } => self.start_chase(board)?,
            Request::NewPuzzle { number } => self.start_puzzle(number)?,
            Request::Campaign { request } => return self.answer_campaign(request),
            Request::Resume { id } => self.resume(id)?,
            Request::Replay { id } => self.open_replay(id)?,
            Request::ChangeBot { bot } => self.change_bot(&bot)?,
            Request::ChoosePlayer { name } => {
                Profile::choose(name.parse()?, &*self.host.storage)?;
                match self.activity.game() {
                    Some(Controller::Puzzle(_)) => self.start_puzzle(None)?,
                    _ => self.open(Activity::Campaign, None),
                }
            }
            Request::Forget { id } => self.host.storage.delete(id)?,

            Request::CheckRules { choice } => {
                return Ok(vec![Reply::Rules(RulesCheck::of(&choice))]);
            }
            Request::RaceGuide => {
                let rules =
                    self.activity.race().map_or(Rules::STANDARD, |race| race.start().rules());
                return Ok(vec![Reply::RaceGuide { cards: GuideCard::all_under(rules) }]);
            }
            Request::Review => {
                let race = self.activity.race().ok_or(RequestError::NoRaceOpen)?;
                return Ok(vec![self.review(race)?]);
            }
            Request::TryAgain { request } => {
                let race = self.activity.race().ok_or(RequestError::NoRaceOpen)?.clone();
                return Ok(vec![self.try_again(&race, request)?]);
            }
            Request::Export { id } => return self.export(id),
            Request::Share { id } => return self.share(id),
            Request::Backup => return self.back_up(),

            Request::Playback { request } => self.control_playback(request)?,
            Request::Race { .. }
            | Request::Puzzle { .. }
            | Request::Garden { .. }
            | Request::Fill { .. } => {
                self.pass_to_the_game(request)?;
            }
        }
        Ok(Vec::new())
    }

    fn pass_to_the_game(&mut self, request: Request) -> Result<(), RequestError> {
        let mut handled = Handled::SameGame;
        match (request, self.activity.game_mut()) {
            (Request::Race { request, moment }, Some(Controller::Race(race)))
                if moment == race.moment() =>
            {
                handled = race.handle(request);
            }
            (Request::Garden { request }, Some(Controller::Garden(garden))) => {
                handled = garden.handle(request)
            }
            (Request::Puzzle { request }, Some(Controller::Puzzle(puzzle))) => {
                puzzle.handle(request)
            }
            (Request::Fill { offer }, Some(game)) => game.fill(&offer)?,
            // It was on its way when the page moved on.
            _ => {}
        }
        self.openings += u32::from(handled == Handled::NewGame);
        Ok(())
    }

    fn control_playback(&mut self, request: PlaybackRequest) -> Result<(), RequestError> {
        if let Activity::Replay(player, _) = &mut self.activity {
            player.handle(request);
        } else if let Some(workshop) = self.activity.workshop() {
            workshop.handle(request);
        } else if let Some(Controller::Chase(chase)) = self.activity.game_mut() {
            // The rounds that are known came from an outside bot's program as it was then.
            if chase.starts_over_on(request) && chase.game().strategy().bot().is_some() {
                return self.change_bot(live::OUTSIDE);
            }
            chase.handle(request);
        }
        Ok(())
    }

    /// The view goes too, so that a page which asked for a missing game is not left blank.
    fn refuse(&mut self, reason: impl Into<RequestError>) -> Vec<Reply> {
        let mut replies = self.show();
        replies.push(Reply::notice(reason.into()));
        replies
    }

    fn is_shown_already(&self) -> bool {
        matches!(self.activity.game(), Some(Controller::Garden(garden))
            if !garden.has_events() && self.shown_garden.as_deref() == Some(&GardenView::of(garden)))
    }

    fn has_bot(&self) -> bool {
        self.bots.squirrel.as_ref().and_then(Strategy::bot).is_some()
    }

    /// Closes a game that has outgrown the quota.
    fn keep_to_quota(&mut self) -> Result<(), OverQuota> {
        self.quota.reserve(self.activity.footprint()).inspect_err(|_| {
            // Dropped unsaved, so that the storage keeps it as it was while it fitted.
            self.activity = Activity::Home;
            self.close();
        })
    }
}
