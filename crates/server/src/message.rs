//! What the page and the server say to each other. A test writes these types out for the page.

use std::fmt::Display;

use common::Diagnostic;
use common::words::sentence;
use serde::{Deserialize, Serialize};

use crate::chase::ChaseView;
use crate::editor::{DraftKind, EditorReply, EditorView, Errand};
use crate::garden::{CampaignRequest, CampaignView, GardenRequest, GardenView};
use crate::home::HomeView;
use crate::race::{
    GuideCard, RaceRequest, RaceSetup, RaceView, ReviewView, RulesCheck, RulesChoice,
};
use crate::room::{RoomRequest, RoomView};

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum Request {
    Home,
    NewRace {
        setup: RaceSetup,
    },
    CheckRules {
        choice: RulesChoice,
    },
    NewGuidedRace,
    /// With no board, the first built-in one.
    NewChase {
        board: Option<String>,
    },
    /// With no number, the player's next one.
    NewPuzzle {
        number: Option<usize>,
    },
    /// Says whose stars and puzzles count from now on.
    ChoosePlayer {
        name: String,
    },
    /// Of the open race, or else of the standard one.
    RaceGuide,
    Campaign {
        request: CampaignRequest,
    },
    Edit {
        kind: DraftKind,
    },
    Resume {
        id: i64,
    },
    /// Of a saved game, or else of the open one.
    Replay {
        id: Option<i64>,
    },
    Export {
        id: Option<i64>,
    },
    Forget {
        id: i64,
    },
    Race {
        request: RaceRequest,
    },
    Garden {
        request: GardenRequest,
    },
    Room {
        request: RoomRequest,
    },
    /// Asks for a sign of life.
    Pulse,
    /// Of the open race, or of the one being replayed.
    Review,
    /// Shows this round of a chase, or this moment of a replay.
    Seek {
        to: u32,
    },
    /// The move of a puzzle's squirrel.
    Steer {
        direction: String,
    },
    /// Says who takes the seat of an outside bot.
    Fill {
        offer: String,
    },
    /// Starts the open chase again with another squirrel.
    ChangeBot {
        bot: String,
    },
}

/// What comes before a file's bytes. The name is only ever shown.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Upload {
    pub(crate) name: String,
    pub(crate) content: Content,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Content {
    /// A file is opened as what it looks like. These three say what to try if that doesn't show.
    Board,
    World,
    Record,
    /// A dropped file, of which nothing is expected.
    Any,
    /// A draft to try out.
    Trial,
    Editor(Errand),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum Reply {
    Show(Box<Showing>),
    Review(ReviewView),
    Editor {
        reply: EditorReply,
    },
    Rules(RulesCheck),
    RaceGuide {
        cards: Vec<GuideCard>,
    },
    /// The server is shared now, and knows its owner by this token.
    Shared {
        token: String,
    },
    Pulse,
    Notice {
        text: String,
    },
    /// What the reader found in an uploaded file.
    Findings {
        file: String,
        accepted: bool,
        findings: Vec<Finding>,
    },
    Download {
        name: String,
        text: String,
    },
}

impl Reply {
    pub(crate) fn notice(reason: impl Display) -> Self {
        Self::Notice { text: sentence(reason) }
    }

    pub(crate) fn findings(file: String, accepted: bool, diagnostics: Vec<Diagnostic>) -> Self {
        Self::Findings {
            file,
            accepted,
            findings: diagnostics.into_iter().map(Into::into).collect(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Showing {
    pub(crate) view: View,
    /// Counts the games and pages opened over this socket, so that a new one is drawn afresh.
    pub(crate) opening: u32,
    /// Under which the game is saved.
    pub(crate) id: Option<i64>,
    pub(crate) is_replay: bool,
    /// The saved game that a replay is of.
    pub(crate) replayed: Option<i64>,
    /// The editor to go back to, when the game is a test play.
    pub(crate) trial: Option<DraftKind>,
    /// For what is watched rather than played.
    pub(crate) timeline: Option<Timeline>,
    /// Whether the command line gave the page a squirrel to watch.
    pub(crate) has_bot: bool,
    /// The question to answer before the game goes on, and its answers.
    pub(crate) vacancy: Option<(String, Vec<&'static str>)>,
    /// Why games are not being saved.
    pub(crate) trouble: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "screen", rename_all = "camelCase")]
pub(crate) enum View {
    Home(HomeView),
    Race(RaceView),
    Room(Box<RoomView>),
    Chase(ChaseView),
    Garden(GardenView),
    Campaign(CampaignView),
    Editor(EditorView),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Timeline {
    pub(crate) at: u64,
    pub(crate) last: u64,
    /// Milliseconds a step at the natural speed.
    pub(crate) pace: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Finding {
    #[cfg_attr(test, ts(type = "'error' | 'warning' | 'note'"))]
    severity: &'static str,
    message: String,
    place: Option<Place>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Place {
    line: usize,
    column: usize,
    before: String,
    marked: String,
    after: String,
}

impl From<Diagnostic> for Finding {
    fn from(Diagnostic { severity, message, place, .. }: Diagnostic) -> Self {
        let place = place.map(|common::Place { line, column, before, marked, after }| Place {
            line,
            column,
            before,
            marked,
            after,
        });
        Self { severity: severity.name(), message, place }
    }
}

/// A cell of a board or level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Spot {
    x: usize,
    y: usize,
}

impl From<common::Cell> for Spot {
    fn from(cell: common::Cell) -> Self {
        Self { x: cell.column, y: cell.row }
    }
}
