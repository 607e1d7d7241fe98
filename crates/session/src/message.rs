//! What a page and its session say to each other.

use std::fmt::Display;

use common::words::sentence;
use serde::{Deserialize, Serialize};

use crate::chase::{ChaseView, PuzzleRequest};
use crate::editor::{DraftKind, EditorReply, EditorRequest, EditorView};
use crate::finding::Findings;
use crate::garden::{CampaignRequest, CampaignView, GardenRequest, GardenView};
use crate::home::HomeView;
use crate::link::Links;
use crate::playback::{PlaybackRequest, Timeline};
use crate::race::{
    GuideCard, QuizRequest, QuizView, RaceRequest, RaceSetup, RaceView, ReviewView, RulesCheck,
    RulesChoice,
};
use crate::workshop::WorkshopView;

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SessionRequest"))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Request {
    Home,
    NewRace {
        setup: RaceSetup,
    },
    CheckRules {
        choice: RulesChoice,
    },
    NewGuidedRace,
    /// With no board, the first built-in one. An open workshop takes the board instead.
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
    Workshop,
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
    /// Of a saved game, or else of the open one.
    Share {
        id: Option<i64>,
    },
    /// Asks for a file of all games and results.
    Backup,
    Forget {
        id: i64,
    },
    /// It counts only if `moment` is still the view's.
    Race {
        request: RaceRequest,
        moment: u32,
    },
    Garden {
        request: GardenRequest,
    },
    Puzzle {
        request: PuzzleRequest,
    },
    /// Of a chase, a replay or the workshop's run.
    Playback {
        request: PlaybackRequest,
    },
    /// Of the open race, or of the one being replayed.
    Review,
    /// The same race's mistakes, as questions.
    TryAgain {
        request: QuizRequest,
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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Upload {
    pub(crate) name: String,
    pub(crate) content: Content,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Content {
    /// A file is opened as what it looks like. These four say what to try if that doesn't show.
    Board,
    World,
    Record,
    Backup,
    /// A squirrel's source, whatever its name.
    Code,
    /// A dropped file, of which nothing is expected.
    Any,
    /// An address from `Share`, or its fragment.
    Link,
    /// A draft to try out.
    Trial,
    Editor(EditorRequest),
    /// A [`live::Run`] for the workshop to show.
    Run {
        at: u64,
        is_playing: bool,
    },
    /// The workshop's code, to make a link of.
    CodeToShare,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SessionReply"))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Reply<V = Box<View>> {
    Show {
        view: V,
        #[serde(flatten)]
        frame: Box<Frame>,
    },
    Review(ReviewView),
    Quiz(QuizView),
    Editor {
        reply: EditorReply,
    },
    Rules(RulesCheck),
    RaceGuide {
        cards: Vec<GuideCard>,
    },
    Notice {
        text: String,
    },
    Findings(Findings),
    Links(Links),
    Download {
        name: String,
        text: String,
    },
}

impl Upload {
    pub fn is_link(&self) -> bool {
        matches!(self.content, Content::Link)
    }
}

impl<V> Reply<V> {
    pub fn notice(reason: impl Display) -> Self {
        Self::Notice { text: sentence(reason) }
    }

    /// For a host that has views of its own besides.
    pub fn map_view<W>(self, convert: impl FnOnce(V) -> W) -> Reply<W> {
        match self {
            Self::Show { view, frame } => Reply::Show { view: convert(view), frame },
            Self::Review(review) => Reply::Review(review),
            Self::Quiz(quiz) => Reply::Quiz(quiz),
            Self::Editor { reply } => Reply::Editor { reply },
            Self::Rules(check) => Reply::Rules(check),
            Self::RaceGuide { cards } => Reply::RaceGuide { cards },
            Self::Notice { text } => Reply::Notice { text },
            Self::Findings(findings) => Reply::Findings(findings),
            Self::Links(links) => Reply::Links(links),
            Self::Download { name, text } => Reply::Download { name, text },
        }
    }
}

/// What goes with every view.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    /// Counts the games and pages opened in this session, so that a new one is drawn afresh.
    pub(crate) opening: u32,
    /// Under which the game is saved.
    pub(crate) id: Option<i64>,
    pub(crate) is_replay: bool,
    /// The saved game that a replay is of.
    pub(crate) replayed: Option<i64>,
    /// Whether it is a replay that came from a link.
    pub(crate) is_linked: bool,
    /// The editor to go back to, when the game is a test play.
    pub(crate) trial: Option<DraftKind>,
    /// For what is watched rather than played.
    pub(crate) timeline: Option<Timeline>,
    /// Whether the command line gave the page a squirrel to watch.
    pub(crate) has_bot: bool,
    /// The same for a gardener.
    pub(crate) has_gardener: bool,
    /// The world or the saved game that a demo was asked of, by which a reload finds it.
    pub(crate) demo_of: Option<String>,
    /// The question to answer before the game goes on, and its answers.
    pub(crate) vacancy: Option<(String, Vec<&'static str>)>,
    /// What is wrong with the storage.
    pub(crate) trouble: Option<String>,
    /// A larger file is refused, so the page need send no more than one byte past this.
    pub(crate) most_file_bytes: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SessionView"))]
#[serde(tag = "screen", rename_all = "camelCase")]
pub enum View {
    Home(HomeView),
    Race(RaceView),
    Chase(ChaseView),
    Garden(GardenView),
    Campaign(CampaignView),
    Editor(EditorView),
    Workshop(WorkshopView),
}
