//! The solver's work on one hint. A browser's workers share no memory, so it can also travel as text.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use garden::{Compression, Game, Snapshot, World};
use garden_players::{Leg, next_leg};

use super::LiveGarden;

pub struct HintJob {
    world: Arc<World>,
    position: Game,
    result: Sender<Option<Leg>>,
}

impl HintJob {
    pub(super) fn new(play: &LiveGarden, result: Sender<Option<Leg>>) -> Self {
        Self { world: Arc::clone(&play.world), position: play.game.without_insects(), result }
    }

    pub(crate) fn run(self) {
        _ = self.result.send(next_leg(&self.position));
    }

    pub fn question(&self) -> String {
        let world = self.world.to_file(Compression::Counted);
        serde_json::to_string(&(world, self.position.snapshot(&self.world)))
            .expect("a question is only text and numbers")
    }

    /// The answer to a job's [`question`](Self::question).
    pub fn answer(question: &str) -> String {
        let (world, snapshot): (String, Snapshot) =
            serde_json::from_str(question).expect("a job wrote the question");
        let world = World::read(world.as_bytes()).expect("a written world reads back").value;
        let position = Game::restore(&world, snapshot).expect("the snapshot is of this world");
        serde_json::to_string(&next_leg(&position)).expect("an answer is only text and numbers")
    }

    pub fn finish(self, answer: &str) {
        _ = self.result.send(serde_json::from_str(answer).expect("a job wrote the answer"));
    }
}
