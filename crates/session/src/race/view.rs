//! The race's view.

use common::words::sentence;
use live::{LiveRace, TurnLog, Wording};
use race::{
    Column, Decision, Event, Group, Position, Rules, Square, SquareSet, Step, Track, Turn, Variant,
    Way,
};
use serde::Serialize;

use super::controller::RaceController;
use super::cursor::{Arrow, Cursor};

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RaceView {
    /// A request names the moment that it answers, so that a double click acts only once.
    pub moment: u32,
    players: Vec<PlayerView>,
    needed_to_win: usize,
    /// How this race differs from the standard game: a name and a line each.
    rules: Vec<(String, String)>,
    /// The name of the black fields' picture.
    black_field: &'static str,
    /// Which game of a series this is, or who took its last.
    series: Option<String>,
    has_sequel: bool,
    squares: Vec<SquareView>,
    /// The index of the column that trapped hedgehogs wait for, if any are trapped.
    awaited_column: Option<usize>,
    mover: usize,
    /// The die of the turn under way.
    roll: Option<usize>,
    phase: Phase,
    pub prompt: String,
    moves: Vec<MoveView>,
    selected: Option<String>,
    arrows: Vec<ArrowView>,
    /// Whether the main button does anything.
    may_confirm: bool,
    may_ask_for_hint: bool,
    pub can_undo: bool,
    turns: Vec<TurnView>,
    /// The latest thing that happened, for the page to sound and show.
    cue: Option<Cue>,
    /// How often each face has come up.
    tally: Vec<usize>,
    /// Each player's place and number, once the race is over.
    ranking: Option<Vec<(usize, usize)>>,
    /// The variant's rule by which somebody has won with too few in the goal.
    winning_rule: Option<&'static str>,
    notice: Option<String>,
    /// What the lesson says at this choice.
    lesson: Option<&'static str>,
    /// The coach's best way, in words.
    hint: Option<String>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct ArrowView {
    #[serde(flatten)]
    step: MoveView,
    /// If it is the coach's: the hint's steps up to this one.
    advised: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Phase {
    /// Nobody at the screen has a choice.
    Waiting,
    Place,
    Sidestep,
    Advance,
    Over,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PlayerView {
    name: String,
    in_goal: usize,
    /// The level, if the computer plays.
    computer: Option<&'static str>,
    chance: Option<f32>,
    series_score: Option<u16>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct SquareView {
    name: String,
    /// Both counted from 0.
    column: usize,
    track: usize,
    is_pit: bool,
    is_goal: bool,
    /// How many of the stack are trapped, from the bottom.
    trapped: usize,
    /// From the bottom up: each hedgehog's lasting id and its owner's number.
    stack: Vec<(usize, usize)>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct MoveView {
    step: String,
    from: String,
    to: String,
    #[cfg_attr(feature = "typescript", ts(type = "'up' | 'down' | 'forward' | 'in'"))]
    way: &'static str,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct TurnView {
    player: usize,
    roll: Option<usize>,
    text: String,
    steps: Vec<MoveView>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Cue {
    Roll,
    Step,
    Nothing,
    Bounce,
    Mishap,
    Goal,
    Win,
}

impl RaceView {
    pub(crate) fn of(race: &RaceController) -> Self {
        let view = Self::watched(race.game()).for_the_mover(race.game()).with_cursor(race.cursor());
        Self { moment: race.moment(), can_undo: race.may_undo(), ..view }
    }

    /// The view of someone who has no say.
    pub(crate) fn watched(game: &LiveRace) -> Self {
        Self::abridged(game, usize::MAX, true)
    }

    /// The same with only the latest `most_turns`, and perhaps without the coach's chances.
    pub fn abridged(game: &LiveRace, most_turns: usize, has_chances: bool) -> Self {
        let (position, turns) = (game.race().position(), game.latest_turns(most_turns));
        let chances = (has_chances && !game.lacks_network()).then(|| game.chances());
        let player = |player: race::Player| PlayerView {
            name: game.name(player),
            in_goal: position.in_goal(player),
            computer: game.seat(player).computer(),
            chance: chances.map(|chances| chances[player]),
            series_score: game.series().map(|series| series.scores()[player.index()]),
        };
        let ranking = || game.places().iter().map(|&(place, one)| (place, one.number())).collect();
        Self {
            moment: game.turns_begun() as u32,
            players: position.players().iter().map(player).collect(),
            needed_to_win: position.rules().needed_to_win(),
            rules: game.rules_in_force(Wording::Plain),
            black_field: black_field_picture(position.rules()),
            series: game.tell_game_of_series(),
            has_sequel: game.has_sequel(),
            squares: SquareSet::ALL.map(|square| SquareView::of(square, position)).collect(),
            awaited_column: (!position.trapped().is_empty())
                .then(|| position.rearmost_column().index()),
            mover: position.mover().number(),
            roll: game.race().decision().roll().map(Track::number),
            phase: if game.is_over() { Phase::Over } else { Phase::Waiting },
            prompt: game.prompt(),
            moves: Vec::new(),
            selected: None,
            arrows: Vec::new(),
            may_confirm: false,
            may_ask_for_hint: false,
            can_undo: false,
            cue: turns.last().and_then(|turn| turn.events.last()).and_then(|&event| Cue::of(event)),
            tally: Track::ALL.map(|face| game.rolls().filter(|&roll| roll == face).count()).into(),
            turns: turns.iter().map(|turn| TurnView::of(turn, game)).collect(),
            ranking: game.is_over().then(ranking),
            winning_rule: winning_rule(position),
            notice: None,
            lesson: None,
            hint: None,
        }
    }

    pub(super) fn advising(self, roll: Option<Track>, turn: Turn) -> Self {
        let arrows = Arrow::along(turn).into_iter().map(ArrowView::of).collect();
        Self { roll: roll.map(Track::number), arrows, ..self }
    }

    /// Adds what the mover is asked.
    #[must_use]
    pub fn for_the_mover(self, game: &LiveRace) -> Self {
        let (race, lesson) = (game.race(), game.lesson());
        let phase = match race.decision() {
            _ if !game.awaits_a_choice() => self.phase,
            Decision::Place { .. } => Phase::Place,
            Decision::Sidestep { .. } => Phase::Sidestep,
            Decision::Advance { .. } => Phase::Advance,
            Decision::Roll | Decision::Over { .. } => self.phase,
        };
        let prompt = match lesson {
            Some(_) if phase == Phase::Waiting => {
                format!("Press Next, and {} moves.", game.name(race.position().mover()))
            }
            _ => self.prompt,
        };
        Self { phase, prompt, lesson: lesson.map(|lesson| lesson.text), ..self }
    }

    /// Adds one person's choices and selection.
    #[must_use]
    pub fn with_cursor(self, cursor: &Cursor) -> Self {
        Self {
            moves: cursor.steps().iter().copied().map(MoveView::of).collect(),
            selected: cursor.selected().map(|square| square.to_string()),
            arrows: cursor.arrows().into_iter().map(ArrowView::of).collect(),
            may_confirm: cursor.confirmation().is_some(),
            may_ask_for_hint: cursor.may_ask_for_hint(),
            notice: cursor.refusal().map(sentence),
            hint: cursor.best_in_words().map(str::to_owned),
            ..self
        }
    }
}

fn winning_rule(position: &Position) -> Option<&'static str> {
    let rules = position.rules();
    position.winner().filter(|&winner| position.in_goal(winner) < rules.needed_to_win())?;
    [Variant::BlackHole, Variant::Lazy].into_iter().find(|&one| rules.has(one)).map(Variant::rule)
}

pub(super) fn black_field_picture(rules: Rules) -> &'static str {
    rules.chosen(Group::BlackFields).map_or("pit", Variant::name)
}

impl ArrowView {
    fn of(Arrow { step, advised }: Arrow) -> Self {
        Self { step: MoveView::of(step), advised: advised.map(|steps| steps.to_string()) }
    }
}

impl SquareView {
    fn of(square: Square, position: &Position) -> Self {
        let mut stack: Vec<_> =
            position.board().stack(square).map(|h| (h.index(), h.owner().number())).collect();
        stack.reverse();
        Self {
            name: square.to_string(),
            column: square.column().index(),
            track: square.track().index(),
            is_pit: position.rules().black_fields().contains(square),
            is_goal: square.column() == Column::GOAL,
            trapped: position.trapped_on(square),
            stack,
        }
    }
}

impl MoveView {
    fn of(step: Step) -> Self {
        let way = step.way().unwrap_or(Way::Forward).name();
        Self { step: step.to_string(), from: step.from.to_string(), to: step.to.to_string(), way }
    }
}

impl TurnView {
    fn of(turn: &TurnLog, game: &LiveRace) -> Self {
        let steps = turn.turn.steps().map(MoveView::of).collect();
        Self {
            player: turn.mover.number(),
            roll: turn.roll.map(Track::number),
            text: game.tell_all(turn.mover, &turn.events, Wording::Plain),
            steps,
        }
    }
}

impl Cue {
    fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Rolled(_) => Self::Roll,
            Event::Placed(_) | Event::Sidestepped(_) | Event::Advanced { .. } | Event::Freed(_) => {
                Self::Step
            }
            Event::Bounced(_) => Self::Bounce,
            Event::NoAdvance(_) => Self::Nothing,
            Event::Trapped(_)
            | Event::SlidBack(_)
            | Event::Swallowed(_)
            | Event::Disqualified(_) => Self::Mishap,
            Event::ReachedGoal(_) => Self::Goal,
            Event::Won(_) => Self::Win,
            Event::SidestepDeclined | Event::NoSidestep => return None,
        })
    }
}
