//! One page's dealings with the server: requests and time in, replies out.

mod files;

use std::error::Error;

use chase::{BuiltInBoard, Direction};
use live::{Brain, LiveChase, LiveGame, LiveRace, OUTSIDE, Replay, fresh_seed};
use race::Rules;
use store::{Slot, Store};

use crate::chase::look_ahead;
use crate::editor::DraftKind;
use crate::garden::{CampaignRequest, GardenRequest, GardenTable};
use crate::message::{Reply, Request, Showing, View};
use crate::race::{GuideCard, RaceRequest, RaceTable, ReviewView};
use crate::ration::Ration;
use crate::table::Table;

pub(crate) struct Session {
    table: Table,
    slot: Slot,
    openings: u32,
    /// The editor whose draft is being tried out. Such a game is not saved.
    trial: Option<DraftKind>,
    /// The saved game that the open replay is of.
    replayed: Option<i64>,
    /// The squirrel that the command line chose.
    squirrel: Option<Brain>,
    ration: Ration,
}

impl Session {
    pub(crate) fn new(store: Store, squirrel: Option<Brain>, ration: Ration) -> Self {
        Self {
            table: Table::Home,
            slot: store.new_slot(),
            openings: 0,
            trial: None,
            replayed: None,
            squirrel,
            ration,
        }
    }

    pub(crate) fn next_tick(&self) -> Option<u64> {
        self.table.next_tick()
    }

    pub(crate) fn tick(&mut self, ms: u64) -> Vec<Reply> {
        let has_changed = self.table.tick(ms);
        self.keep_to_ration()
            .unwrap_or_else(|| if has_changed { self.show_with_news() } else { Vec::new() })
    }

    pub(crate) fn handle(&mut self, request: Request) -> Vec<Reply> {
        tracing::debug!(?request);
        let outcome = self.obey(request);
        self.keep_to_ration().unwrap_or_else(|| match outcome {
            Ok(Some(reply)) => vec![reply],
            Ok(None) => self.show_with_news(),
            // The view goes too, so that a page which asked for a missing game is not left blank.
            Err(reason) => vec![self.show(), Reply::notice(reason)],
        })
    }

    pub(crate) fn review(&self, race: &LiveRace) -> Result<Reply, &'static str> {
        self.ration.check_review(race)?;
        Ok(Reply::Review(ReviewView::of(race)))
    }

    /// Closes a game that has outgrown the ration, and gives the replies that say so.
    fn keep_to_ration(&mut self) -> Option<Vec<Reply>> {
        let reason = self.ration.cover(self.table.bulk()).err()?;
        // Dropped first, so that the store keeps it as it was while it fitted.
        self.table = Table::Home;
        self.open(Table::Home);
        Some(vec![self.show(), Reply::notice(reason)])
    }

    /// Saves what is open, which is about to go.
    pub(crate) fn leave(&mut self) {
        self.save(true);
    }

    fn save(&mut self, is_leaving: bool) {
        if self.trial.is_none() {
            self.table.save(&mut self.slot, is_leaving);
        }
    }

    /// Gives a reply when the answer is not the view.
    fn obey(&mut self, request: Request) -> Result<Option<Reply>, Box<dyn Error>> {
        let store = self.slot.store().clone();
        match (request, &mut self.table) {
            (Request::Home, _) => self.open(Table::Home),
            (Request::NewRace { setup }, _) => {
                self.open(Table::Race(RaceTable::new(setup.race()?)))
            }
            (Request::CheckRules { choice }, _) => return Ok(Some(Reply::Rules(choice.check()))),
            (Request::NewGuidedRace, _) => {
                self.open(Table::Race(RaceTable::new(LiveRace::guided())))
            }
            (Request::RaceGuide, table) => {
                let rules = table.race().map_or(Rules::STANDARD, |race| race.start().rules());
                return Ok(Some(Reply::RaceGuide { cards: GuideCard::all_under(rules) }));
            }
            (Request::NewChase { board }, _) => {
                let named =
                    board.map_or(Some(BuiltInBoard::ALL[0]), |name| BuiltInBoard::named(&name));
                let built_in = named.ok_or("there is no such board")?;
                self.open(Table::new_chase(
                    built_in.title,
                    built_in.board(),
                    self.squirrel.as_ref(),
                )?);
            }
            (Request::NewPuzzle { number }, _) => {
                let number = number.unwrap_or_else(|| store.puzzle_progress().next());
                self.open(Table::Chase(LiveChase::puzzle(number).ok_or("there is no such puzzle")?))
            }
            (Request::ChoosePlayer { name }, table) => {
                store.choose_player(&name.parse()?)?;
                return match table {
                    Table::Chase(_) => self.obey(Request::NewPuzzle { number: None }),
                    _ => self.obey(Request::Campaign { request: CampaignRequest::Show }),
                };
            }
            (Request::Campaign { request }, _) => self.open(request.obey(&store)?),
            (Request::Edit { kind }, _) => self.open(Table::Editor(kind)),
            (Request::Resume { id }, _) => {
                self.open(Table::Home);
                let (mut game, slot) = store.resume(id)?;
                if let (LiveGame::Chase(chase), Some(squirrel)) = (&mut game, &self.squirrel) {
                    chase.reseat_bot(squirrel.afresh());
                }
                (self.table, self.slot) = (Table::playing(game)?, slot);
            }
            (Request::Replay { id }, _) => {
                let replay = Replay::read_within(self.record(id)?.as_bytes(), self.ration.bounds());
                let replay = replay.map_err(|rejected| rejected.diagnostics[0].message.clone())?;
                let replayed = id.or(self.slot.id());
                self.reopen(Table::replaying(replay.value)?);
                self.replayed = replayed;
            }
            (Request::Export { id }, _) => {
                let number = id
                    .or(self.slot.id())
                    .or(self.replayed)
                    .map(|id| format!("-{id}"))
                    .unwrap_or_default();
                return Ok(Some(Reply::Download {
                    name: format!("hedgerow{number}.json"),
                    text: self.record(id)?,
                }));
            }
            (Request::Review, _) => {
                return Ok(Some(self.review(self.table.race().ok_or("no race is open")?)?));
            }
            (Request::Forget { id }, _) => store.delete(id)?,

            (Request::Race { request: RaceRequest::Rematch }, Table::Race(race))
                if race.game().is_over() =>
            {
                self.table = Table::Race(RaceTable::new(race.game().rematch()));
                self.slot = self.slot.sequel();
                self.openings += 1;
            }
            (Request::Race { request }, Table::Race(race)) => race.obey(request),
            (Request::Garden { request: GardenRequest::Restart }, Table::Garden(garden)) => {
                let again = GardenTable::new(garden.play().restart(fresh_seed()));
                self.reopen(Table::Garden(again));
            }
            (Request::Garden { request }, Table::Garden(garden)) => garden.obey(request),
            (Request::Steer { direction }, Table::Chase(chase)) => {
                chase.steer(Direction::named(&direction).ok_or("there is no such direction")?)
            }
            (Request::Fill { offer }, Table::Race(race)) => race.fill(&offer)?,
            (Request::Fill { offer }, Table::Chase(chase)) => {
                chase.fill(&offer)?;
                look_ahead(chase);
            }
            (Request::Seek { to }, Table::Chase(chase)) if chase.challenge().is_some() => {
                chase.take_back(to)
            }
            (Request::Seek { to }, Table::Chase(chase)) => {
                chase.seek(to.min(chase.known_rounds()));
                look_ahead(chase);
            }
            (Request::Seek { to }, Table::Replay(replay)) => replay.seek(to.into()),
            (Request::ChangeBot { bot }, Table::Chase(chase)) => {
                let brain = self
                    .squirrel
                    .clone()
                    .filter(|_| bot == OUTSIDE)
                    .map_or_else(|| Brain::named(&bot), Ok)?;
                let again = Table::new_chase(chase.title(), chase.board().clone(), Some(&brain))?;
                self.reopen(again);
            }
            // A key that was on its way when the page moved on, or what is the visitor's to answer.
            (
                Request::Room { .. }
                | Request::Pulse
                | Request::Race { .. }
                | Request::Garden { .. }
                | Request::Seek { .. }
                | Request::Steer { .. }
                | Request::Fill { .. }
                | Request::ChangeBot { .. },
                _,
            ) => {}
        }
        Ok(None)
    }

    pub(crate) fn open(&mut self, table: Table) {
        self.leave();
        // This gives back what the last game drew. A shortage is met before the next is shown.
        _ = self.ration.cover(table.bulk());
        (self.table, self.slot) = (table, self.slot.store().new_slot());
        self.openings += 1;
        (self.trial, self.replayed) = (None, None);
    }

    /// Opens the same game in another way, so a test play stays one.
    fn reopen(&mut self, table: Table) {
        let trial = self.trial;
        self.open(table);
        self.trial = trial;
    }

    /// The record of a saved game, or else of the open one.
    fn record(&self, id: Option<i64>) -> Result<String, Box<dyn Error>> {
        match id {
            Some(id) => Ok(self.slot.store().export(id)?),
            None => Ok(self.table.record().ok_or("no game is open")?.to_file()),
        }
    }

    /// The view, and word of it if saving has made the game a copy.
    fn show_with_news(&mut self) -> Vec<Reply> {
        const FORKED: &str =
            "this game has gone on elsewhere too, so this is now a copy; both are under Your games";
        let view = self.show();
        [view].into_iter().chain(self.slot.take_fork().then(|| Reply::notice(FORKED))).collect()
    }

    /// Saves first, so that the page never shows a turn that a crash could lose.
    pub(crate) fn show(&mut self) -> Reply {
        self.save(false);
        let view = self.table.view(self.slot.store());
        self.frame(view, self.slot.trouble())
    }

    pub(crate) fn frame(&self, view: View, trouble: Option<String>) -> Reply {
        Reply::Show(Box::new(Showing {
            view,
            opening: self.openings,
            id: self.slot.id(),
            is_replay: matches!(self.table, Table::Replay(_)),
            replayed: self.replayed,
            trial: self.trial,
            timeline: self.table.timeline(),
            has_bot: self.squirrel.as_ref().and_then(Brain::bot).is_some(),
            vacancy: self.table.vacancy().map(|vacancy| (vacancy.question, vacancy.offers)),
            trouble,
        }))
    }
}
