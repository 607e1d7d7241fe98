//! A garden in real time, where walking has a pace.

mod commentary;
mod day;
mod demo;
mod guide;
mod headline;
mod hint;
mod hint_job;
mod origin;
mod progress;
mod record;
mod victory;

use std::sync::Arc;

pub use commentary::{tell_garden_event, tell_time};
pub use day::{Day, DayError};
pub use demo::{BotReport, tell_bot};
use garden::{Event, Game, Heading, STEP_PAUSE, Status, World};
use garden_players::Bot;
pub use guide::Guide;
pub use headline::Headline;
pub use hint_job::HintJob;
use origin::Origin;
pub use progress::Progress;
pub use victory::{Score, Victory};

use crate::PlayerName;

/// Milliseconds before a key held from a standstill repeats, so that a slow tap is one step.
const FIRST_REPEAT: u64 = 190;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Move {
    time: u64,
    heading: Heading,
    only_turned: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveGarden {
    title: String,
    world: Arc<World>,
    origin: Origin,
    /// Who gets the stars.
    player: Option<PlayerName>,
    /// Who plays it, if it is a demo.
    bot: Option<Bot>,
    seed: u64,
    game: Game,
    moves: Vec<Move>,
    /// A step that was asked for too early. It is taken as soon as the pace allows.
    pressed: Option<Heading>,
    /// The way to keep walking, and when to try it next.
    held: Option<(Heading, u64)>,
}

impl LiveGarden {
    pub fn new(title: &str, world: impl Into<Arc<World>>, seed: u64) -> Self {
        let (title, world) = (crate::kind::title(title), world.into());
        tracing::info!(seed, levels = world.levels().len(), "a garden begins");
        let game = Game::new(&world, seed);
        Self {
            title,
            origin: Origin::of(&world),
            world,
            player: None,
            bot: None,
            seed,
            game,
            moves: Vec::new(),
            pressed: None,
            held: None,
        }
    }

    #[must_use]
    pub fn played_by(self, player: PlayerName) -> Self {
        Self { player: Some(player), ..self }
    }

    /// The same world from its start, for its player.
    fn restart(&self, seed: u64) -> Self {
        Self {
            player: self.player.clone(),
            origin: self.origin,
            ..Self::new(&self.title, Arc::clone(&self.world), seed)
        }
    }

    /// The same game from its start, for a [`Guide`] to play. It takes no keys and earns nothing.
    #[must_use]
    pub fn demo_by(&self, bot: Bot) -> Self {
        // A person who takes over must not find themselves in the middle of a run.
        let origin = if self.number_in_run().is_some() { Origin::Other } else { self.origin };
        Self { bot: Some(bot), origin, title: self.title_of_world(), ..self.unplayed() }
    }

    /// Who plays it, if it is a demo.
    pub fn bot(&self) -> Option<&Bot> {
        self.bot.as_ref()
    }

    pub fn is_demo(&self) -> bool {
        self.bot.is_some()
    }

    /// Who is credited with it.
    pub fn player(&self) -> Option<&PlayerName> {
        self.player.as_ref().filter(|_| !self.is_demo())
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// Whether a step has been taken or tried.
    pub fn has_begun(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Those that were not refused.
    pub fn steps(&self) -> usize {
        self.moves.iter().filter(|step| !step.only_turned).count()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Asks for one step, in place of any that is still waiting.
    pub fn press(&mut self, heading: Heading) -> Vec<Event> {
        self.pressed = Some(heading);
        self.advance(0)
    }

    /// Asks for a step and keeps walking that way, or with `None` stops after any waiting step.
    pub fn hold(&mut self, heading: Option<Heading>) -> Vec<Event> {
        let delay = if self.held.is_none() { FIRST_REPEAT } else { 0 };
        self.held = heading.map(|heading| (heading, self.game.clock() + delay));
        heading.map_or_else(Vec::new, |heading| self.press(heading))
    }

    /// Lets `ms` milliseconds pass, with each wanted step at its exact time.
    pub fn advance(&mut self, ms: u64) -> Vec<Event> {
        let end = self.game.clock() + ms;
        let mut events = Vec::new();
        while let Some((heading, time)) = self.next_step().filter(|&(_, time)| time <= end) {
            events.extend(self.wait_until(time));
            let is_repeat = self.pressed.take().is_none()
                && self.moves.last().is_some_and(|last| last.only_turned);
            let outcome = self.step(heading);
            // A key held against a wall is told so once.
            events.extend(
                outcome
                    .into_iter()
                    .filter(|event| !(is_repeat && matches!(event, Event::Refused(_)))),
            );
            self.held = self.held.map(|(heading, from)| (heading, from.max(time + STEP_PAUSE)));
        }
        events.extend(self.wait_until(end));
        events
    }

    /// Writes down a turn that a bot has played in a copy of this game.
    pub fn play_turn(&mut self, choice: Option<Heading>) {
        choice.into_iter().for_each(|heading| _ = self.step(heading));
        self.wait_until(self.game.clock() + STEP_PAUSE);
    }

    fn next_step(&self) -> Option<(Heading, u64)> {
        let (heading, time) =
            self.pressed.map(|heading| (heading, self.game.clock())).or(self.held)?;
        let takes_keys = self.game.status() == Status::Playing && !self.is_demo();
        takes_keys.then_some((heading, time.max(self.game.next_step_time())))
    }

    fn wait_until(&mut self, time: u64) -> Vec<Event> {
        let events = self.game.wait(time.saturating_sub(self.game.clock()));
        self.logged(events)
    }

    fn step(&mut self, heading: Heading) -> Vec<Event> {
        if self.game.status() != Status::Playing {
            return Vec::new();
        }
        let (time, was_facing) = (self.game.next_step_time(), self.game.gardener().facing());
        let events = self.game.paced_step(heading);
        let only_turned = matches!(events[..], [Event::Refused(_)]);
        let is_repeat =
            was_facing == heading && self.moves.last().is_some_and(|last| last.only_turned);
        if !(only_turned && is_repeat) {
            self.moves.push(Move { time, heading, only_turned });
        }
        self.logged(events)
    }

    fn logged(&self, events: Vec<Event>) -> Vec<Event> {
        for event in &events {
            tracing::debug!(ms = self.game.clock(), ?event);
        }
        events
    }
}
