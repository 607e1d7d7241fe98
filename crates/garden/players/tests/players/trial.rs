//! Whole games at a live game's pace, for the tests and the benchmark.

use garden::{Event, Game, Heading, STEP_PAUSE, Status, World};
use garden_players::Autopilot;

/// A game that takes longer counts as not won.
const TIME_LIMIT: u64 = 10 * 60 * 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Trial {
    pub(crate) is_won: bool,
    pub(crate) steps: usize,
    pub(crate) stings: usize,
    pub(crate) ms: u64,
    /// Milliseconds of turns without a step: all of them, and the most in a row.
    pub(crate) standing: u64,
    pub(crate) longest_stand: u64,
}

impl Trial {
    pub(crate) fn by_autopilot(world: &World, seed: u64) -> Self {
        let game = Game::new(world, seed);
        let mut autopilot = Autopilot::new(&game);
        Self::play(game, |game| autopilot.choose(game))
    }

    /// Walks `route` whatever the insects do, and stands only while the next step is too dear.
    pub(crate) fn blind(world: &World, route: &[Heading], seed: u64) -> Self {
        let mut route = route.iter().copied().peekable();
        Self::play(Game::new(world, seed), |game| {
            let tiles = game.level().terrain().tiles();
            let to = route.peek()?.neighbour(game.gardener().cell(), tiles)?;
            route.next_if(|_| game.rest_before(tiles[to].ground) == Some(0))
        })
    }

    fn play(mut game: Game, mut choose: impl FnMut(&Game) -> Option<Heading>) -> Self {
        let (mut trial, mut stand) = (Self::default(), 0);
        while game.status() == Status::Playing && game.clock() < TIME_LIMIT {
            let mut events = Vec::new();
            if let Some(heading) = choose(&game) {
                events = game.step(heading);
                assert!(!matches!(events[..], [Event::Refused(_)]), "{events:?}");
                trial.steps += 1;
                stand = 0;
            } else {
                stand += STEP_PAUSE;
                trial.standing += STEP_PAUSE;
                trial.longest_stand = trial.longest_stand.max(stand);
            }
            events.extend(game.wait(STEP_PAUSE));
            trial.stings +=
                events.iter().filter(|event| matches!(event, Event::Stung { .. })).count();
        }
        Self { is_won: game.status() == Status::Won, ms: game.clock(), ..trial }
    }
}
