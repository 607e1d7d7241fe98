//! One page's dealings with the server: requests and time in, replies out.

use std::error::Error;
use std::path::Path;

use garden::World;
use ground::text::label;
use ground::{Accepted, Rejected};
use live::{Brain, LiveChase, LiveGame, LiveGarden, LiveRace, OUTSIDE, Replay, fresh_seed};
use squirrels::{Board, BuiltInBoard, Chase, Direction};
use store::{Slot, Store};

use crate::chase::look_ahead;
use crate::editor::{self, DraftKind, Playable};
use crate::garden::{GardenRequest, GardenTable};
use crate::message::{Content, Reply, Request, Showing, Upload, View};
use crate::race::{RaceRequest, RaceTable, ReviewView};
use crate::ration::Ration;
use crate::table::Table;

pub(crate) struct Session {
    table: Table,
    slot: Slot,
    openings: u32,
    /// The editor whose draft is being tried out. Such a game is not saved.
    trial: Option<DraftKind>,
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
            .unwrap_or_else(|| has_changed.then(|| self.show()).into_iter().collect())
    }

    pub(crate) fn handle(&mut self, request: Request) -> Vec<Reply> {
        tracing::debug!(?request);
        let outcome = self.obey(request);
        self.keep_to_ration().unwrap_or_else(|| match outcome {
            Ok(Some(reply)) => vec![reply],
            Ok(None) => vec![self.show()],
            // The view goes too, so that a page which asked for a missing game is not left blank.
            Err(reason) => vec![self.show(), Reply::notice(reason)],
        })
    }

    pub(crate) fn open_file(&mut self, upload: &Upload, bytes: &[u8]) -> Vec<Reply> {
        let title = Path::new(&upload.name).file_stem().unwrap_or_default().to_string_lossy();
        let mut trial = None;
        let opened = match &upload.content {
            Content::Board => table_of(Board::read(bytes), |board| {
                new_chase(&title, board, self.squirrel.clone())
            }),
            Content::World => table_of(World::read(bytes), |world| new_garden(&title, world)),
            Content::Record => {
                table_of(Replay::read_within(bytes, self.ration.bounds()), Table::replaying)
            }
            Content::Trial => table_of(editor::playable(bytes), |playable| {
                trial = Some(playable.kind());
                match playable {
                    Playable::World(world) => new_garden(&upload.name, world),
                    Playable::Board(board) => new_chase(&upload.name, board, self.squirrel.clone()),
                }
            }),
            Content::Editor(errand) => return editor::run(errand, &upload.name, bytes),
        };
        let opened = opened.and_then(|opened| {
            self.ration.cover(opened.value.bulk()).map(|()| opened).map_err(Rejected::because)
        });
        let mut replies = Vec::new();
        let (accepted, diagnostics) = match opened {
            Ok(Accepted { value: table, diagnostics }) => {
                self.open(table);
                self.trial = trial;
                replies.push(self.show());
                (true, diagnostics)
            }
            Err(Rejected { diagnostics }) => (false, diagnostics),
        };
        if !diagnostics.is_empty() {
            replies.push(Reply::findings(label(&upload.name, 60), accepted, diagnostics));
        }
        replies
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
            (Request::NewGuidedRace, _) => self.open(Table::Race(RaceTable::guided())),
            (Request::NewChase { board }, _) => {
                let named =
                    board.map_or(Some(BuiltInBoard::ALL[0]), |name| BuiltInBoard::named(&name));
                let built_in = named.ok_or("there is no such board")?;
                self.open(new_chase(built_in.title, built_in.board(), self.squirrel.clone())?);
            }
            (Request::NewPuzzle { number }, _) => {
                self.open(Table::Chase(LiveChase::puzzle(number).ok_or("there is no such puzzle")?))
            }
            (Request::Campaign { request }, _) => self.open(request.obey(&store)?),
            (Request::Edit { kind }, _) => self.open(Table::Editor(kind)),
            (Request::Resume { id }, _) => {
                self.open(Table::Home);
                let (game, slot) = store.resume(id)?;
                (self.table, self.slot) = (Table::playing(game)?, slot);
            }
            (Request::Replay { id }, _) => {
                let replay = Replay::read_within(self.record(id)?.as_bytes(), self.ration.bounds());
                let replay = replay.map_err(|rejected| rejected.diagnostics[0].message.clone())?;
                self.reopen(Table::replaying(replay.value)?);
            }
            (Request::Export { id }, _) => {
                let number = id.or(self.slot.id()).map(|id| format!("-{id}")).unwrap_or_default();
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
                let again = new_chase(chase.title(), chase.board().clone(), Some(brain))?;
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
        self.trial = None;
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

    /// Saves first, so that the page never shows a turn that a crash could lose.
    fn show(&mut self) -> Reply {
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
            trial: self.trial,
            timeline: self.table.timeline(),
            has_bot: self.squirrel.as_ref().and_then(Brain::bot).is_some(),
            vacancy: self.table.vacancy().map(|vacancy| (vacancy.question, vacancy.offers)),
            trouble,
        }))
    }
}

fn new_chase(title: &str, board: Board, brain: Option<Brain>) -> Result<Table, String> {
    let brain = brain.unwrap_or(Brain::Instinct(board.default_instinct()));
    Table::playing(LiveGame::Chase(LiveChase::new(title, board, brain, Chase::DEFAULT_ROUNDS)))
}

fn new_garden(title: &str, world: World) -> Result<Table, String> {
    Table::playing(LiveGame::Garden(LiveGarden::new(title, world, fresh_seed())))
}

fn table_of<T>(
    read: Result<Accepted<T>, Rejected>,
    lay: impl FnOnce(T) -> Result<Table, String>,
) -> Result<Accepted<Table>, Rejected> {
    let Accepted { value, diagnostics } = read?;
    Ok(Accepted { value: lay(value).map_err(Rejected::because)?, diagnostics })
}
