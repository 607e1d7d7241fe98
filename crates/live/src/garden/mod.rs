//! A garden in real time, where walking has a pace.

mod commentary;

pub use commentary::{tell_garden_event, tell_time};
use garden::{Event, Game, Heading, Input, Status, World};

/// Milliseconds from one step to the next.
const STEP_PAUSE: u64 = 125;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveGarden {
    world: World,
    game: Game,
    /// A step that was asked for too early. It is taken as soon as the pace allows.
    wanted: Option<Heading>,
    may_step_from: u64,
}

impl LiveGarden {
    pub fn new(world: World, seed: u64) -> Self {
        tracing::info!(seed, levels = world.levels().len(), "a garden begins");
        Self { game: Game::new(&world, seed), world, wanted: None, may_step_from: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Asks for one step, in place of any that is still waiting.
    pub fn press(&mut self, heading: Heading) -> Vec<Event> {
        self.wanted = Some(heading);
        self.advance(0)
    }

    /// Lets `ms` milliseconds pass, with a wanted step at its exact time.
    pub fn advance(&mut self, ms: u64) -> Vec<Event> {
        let end = self.game.clock() + ms;
        let mut events = Vec::new();
        if let Some(heading) = self.wanted.take_if(|_| self.may_step_from <= end) {
            events.extend(self.wait_until(self.may_step_from));
            events.extend(self.step(heading));
        }
        events.extend(self.wait_until(end));
        events
    }

    fn wait_until(&mut self, time: u64) -> Vec<Event> {
        self.play(Input::Wait(time.saturating_sub(self.game.clock())))
    }

    fn step(&mut self, heading: Heading) -> Vec<Event> {
        let events = self.play(Input::Step(heading));
        if !matches!(events[..], [Event::Refused(_)]) {
            self.may_step_from = self.game.clock() + STEP_PAUSE;
        }
        events
    }

    fn play(&mut self, input: Input) -> Vec<Event> {
        if self.game.status() != Status::Playing {
            return Vec::new();
        }
        let events = self.game.play(input);
        for event in &events {
            tracing::debug!(ms = self.game.clock(), ?event);
        }
        events
    }
}
