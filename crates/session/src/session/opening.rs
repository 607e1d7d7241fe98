//! Starts and resumes games and replays, in place of whatever was open.

use chase::{Board, BuiltInBoard, Chase};
use live::{Footprint, LiveChase, LiveGame, LiveRace, OUTSIDE, Replay, Strategy};

use super::Session;
use crate::activity::Activity;
use crate::chase::check_size;
use crate::controller::Controller;
use crate::editor::DraftKind;
use crate::error::RequestError;
use crate::profile::Profile;
use crate::replay::ReplayController;
use crate::slot::Slot;

pub(super) type Opened = Result<(), RequestError>;

impl Session {
    pub(super) fn start_race(&mut self, race: LiveRace) -> Opened {
        self.start(LiveGame::Race(race), None)
    }

    /// With no name, the first built-in board.
    pub(super) fn start_chase(&mut self, board: Option<String>) -> Opened {
        let named =
            |name: String| BuiltInBoard::named(&name).ok_or(RequestError::NoSuchBoard(name));
        let built_in = board.map_or(Ok(BuiltInBoard::ALL[0]), named)?;
        self.open_board(built_in.title, built_in.board(), None)
    }

    /// In the workshop if that is open, and otherwise as a chase.
    pub(super) fn open_board(
        &mut self,
        title: &str,
        board: Board,
        trial: Option<DraftKind>,
    ) -> Opened {
        match self.activity {
            Activity::Workshop(_) => self.show_in_workshop(title, board),
            _ => self.start(new_chase(title, board, self.bots.squirrel.as_ref()), trial),
        }
    }

    /// With no number, the player's next one.
    pub(super) fn start_puzzle(&mut self, number: Option<usize>) -> Opened {
        let number = number.unwrap_or_else(|| Profile::present(&*self.host.storage).puzzles.next());
        let puzzle = LiveChase::puzzle(number).ok_or(RequestError::NoSuchPuzzle(number))?;
        self.start(LiveGame::Chase(puzzle), None)
    }

    /// Starts the open chase again with another squirrel.
    pub(super) fn change_bot(&mut self, bot: &str) -> Opened {
        let Some(Controller::Chase(open)) = self.activity.game() else { return Ok(()) };
        let strategy = self
            .bots
            .squirrel
            .clone()
            .filter(|_| bot == OUTSIDE)
            .map_or_else(|| bot.parse(), Ok)?;
        let again = new_chase(open.game().title(), open.game().board().clone(), Some(&strategy));
        self.start(again, self.trial)
    }

    pub(super) fn resume(&mut self, id: i64) -> Opened {
        // The open game may be the same one, and must be saved before it is read.
        self.close();
        let (mut game, slot) = Slot::resume(&self.host, id)?;
        if let (LiveGame::Chase(chase), Some(squirrel)) = (&mut game, &self.bots.squirrel) {
            chase.reseat_bot(squirrel.afresh());
        }
        self.open_game(game, slot, None)
    }

    /// Of a saved game, or else of the open one.
    pub(super) fn open_replay(&mut self, id: Option<i64>) -> Opened {
        let replay = Replay::read_within(self.record(id)?.as_bytes(), self.quota.budget());
        self.watch(
            replay.map_err(RequestError::Record)?.value,
            id.or(self.activity.id()),
            self.trial,
        )
    }

    pub(super) fn watch(
        &mut self,
        replay: Replay,
        id: Option<i64>,
        trial: Option<DraftKind>,
    ) -> Opened {
        self.check(replay.shown())?;
        self.quota.reserve(replay.footprint())?;
        self.open(Activity::Replay(Box::new(ReplayController::new(replay)), id), trial);
        Ok(())
    }

    pub(super) fn start(&mut self, game: LiveGame, trial: Option<DraftKind>) -> Opened {
        let slot = if trial.is_some() { Slot::unsaved(&self.host) } else { Slot::new(&self.host) };
        self.open_game(game, slot, trial)
    }

    pub(super) fn open(&mut self, activity: Activity, trial: Option<DraftKind>) {
        self.save();
        // This gives back what the last game took. A shortage is met before the next is shown.
        _ = self.quota.reserve(activity.footprint());
        (self.activity, self.trial, self.openings) = (activity, trial, self.openings + 1);
        (self.is_linked, self.demo_of) = (false, None);
        // At once, so that it has a number by which a reload finds it.
        self.save();
    }

    fn open_game(&mut self, game: LiveGame, slot: Slot, trial: Option<DraftKind>) -> Opened {
        self.check(&game)?;
        self.quota.reserve(game.footprint())?;
        let mut controller = Controller::new(game, slot);
        if let Controller::Chase(chase) = &mut controller {
            chase.look_ahead();
        }
        self.open(Activity::Game(Box::new(controller)), trial);
        Ok(())
    }

    /// Whether the page can show `game`.
    fn check(&mut self, game: &LiveGame) -> Opened {
        if let LiveGame::Chase(chase) = game {
            check_size(chase)?;
        }
        Ok(())
    }

    fn save(&mut self) {
        if let Some(game) = self.activity.game_mut() {
            game.save();
        }
    }
}

/// Without a `strategy`, the board's own squirrel runs.
pub(super) fn new_chase(title: &str, board: Board, strategy: Option<&Strategy>) -> LiveGame {
    let strategy = strategy.map_or_else(|| Strategy::default_for(&board), Strategy::afresh);
    LiveGame::Chase(LiveChase::new(title, board, strategy, Chase::DEFAULT_ROUNDS))
}
