//! One seat of a race against computers. An action answers one decision, so a turn takes two.

mod actions;
mod episode;
mod planes;

pub use actions::action_names;
use common::Random;
pub use episode::RaceEpisode;
use live::Record;
use race::{Player, Position, Track};
use race_players::Computer;

use crate::environment::{Environment, Layout, Observation, Outcome};

#[derive(Clone)]
pub struct RaceSetup {
    pub start: Position,
    /// One for each other player, in playing order.
    pub opponents: Vec<Computer>,
    /// Without one, each episode draws the agent's seat.
    pub seat: Option<Player>,
    /// Whether an illegal action is an error, rather than a lost race.
    pub refuses_illegal_actions: bool,
}

#[derive(Clone)]
pub struct RaceEnvironment {
    setup: RaceSetup,
    agent: Player,
    episode: RaceEpisode,
}

impl RaceEnvironment {
    pub fn new(setup: RaceSetup) -> Self {
        let episode = RaceEpisode::new(setup.start);
        Self { setup, agent: Player::FIRST, episode }
    }
}

impl Environment for RaceEnvironment {
    fn layout(&self) -> Layout {
        Layout { info: &["seat", "roll", "is_success", "is_forfeited"], ..self.episode.layout() }
    }

    fn reset(&mut self, random: &mut Random) {
        let players = self.setup.start.players();
        let drawn = players.iter().nth(random.below(players.get()));
        self.agent = self.setup.seat.or(drawn).expect("it was drawn from the players");
        let mut seats = episode::Seats::default();
        let others = players.iter().filter(|&player| player != self.agent);
        for (player, &computer) in others.zip(&self.setup.opponents) {
            seats[player.index()] = Some(computer);
        }
        self.episode.restart_with(seats, random.seed());
    }

    fn refusal(&self, action: usize) -> Option<String> {
        self.setup.refuses_illegal_actions.then(|| self.episode.refusal(action))?
    }

    fn step(&mut self, action: usize) -> Outcome {
        self.episode.play(action);
        let winner = self.episode.position().winner();
        let is_terminated = self.episode.is_forfeited() || winner.is_some();
        let reward = match winner {
            Some(winner) if winner == self.agent => 1.0,
            _ if is_terminated => -1.0,
            _ => 0.0,
        };
        Outcome { reward, is_terminated, is_truncated: self.episode.is_given_up() }
    }

    fn observe(&self, Observation { planes, mask, info, .. }: Observation<'_>) {
        self.episode.draw(self.agent, planes, mask);
        info.copy_from_slice(&[
            self.agent.number() as i64,
            self.episode.roll().map_or(0, Track::number) as i64,
            (self.episode.position().winner() == Some(self.agent)).into(),
            self.episode.is_forfeited().into(),
        ]);
    }

    fn render(&self) -> String {
        format!("{} The agent is player {}.", self.episode.render(), self.agent)
    }

    fn record(&self) -> Record {
        self.episode.record()
    }

    fn footprint(&self) -> usize {
        0
    }

    fn copy(&self) -> Box<dyn Environment> {
        Box::new(self.clone())
    }
}
